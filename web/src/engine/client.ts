// The engine, as the pages hold it. It does no work itself: the judge says what is to be
// done, and this hands that to the workers.
import type { Files } from "../site.ts";
import type { Ending, Engine, Launch, Readiness, Report, Running, Terminal } from "./api.ts";
import { download } from "./download.ts";
import type { Formatter } from "./formatter.ts";
import type { Question, Reply } from "./machine/judge.ts";
import type { Plan, Results } from "./machine/plan.ts";
import type { Sanitizer } from "./machine/sanitizers.ts";
import { reasonOf, Remote } from "./remote.ts";
import { Session } from "./session.ts";
import type { Tools, Workshop } from "./workshop.ts";

// Steps are counted, so this is only for a compiler that never finishes.
const LONGEST_TASK_MS = 180_000;
// How long the second pass may go on after the first: a while, and so many times the first's.
const SECOND_PASS_MS = 10_000;
const SECOND_PASS_FACTOR = 4;

class BrowserEngine implements Engine {
  private readiness: Readiness = { state: "idle" };
  private readonly listeners: ((readiness: Readiness) => void)[] = [];
  private tools: Promise<Tools> | undefined;
  private readonly workshops = new Map<Sanitizer, Remote<Workshop>>();
  private formatter: Remote<Formatter> | undefined;

  constructor(private readonly top: URL) {}

  async load(): Promise<void> {
    await this.loadTools();
  }

  watch(listener: (readiness: Readiness) => void): void {
    this.listeners.push(listener);
    listener(this.readiness);
  }

  async prepare(slug: string, work: Files = {}): Promise<void> {
    const reply = await this.ask({ words: ["check", slug, ""], work });
    if ("plan" in reply) {
      await Promise.all([
        this.call("address", "prepare", reply.plan, "address"),
        this.call("unset", "prepare", reply.plan, "unset"),
        this.format(""),
      ]);
    }
  }

  check(slug: string, work: Files): Promise<Report> {
    return this.examine({ words: ["check", slug, ""], work });
  }

  drill(name: string, source: string): Promise<Report> {
    return this.examine({ words: ["drill", name, ""], work: { "starter/drill.c": source } });
  }

  run(slug: string, work: Files, launch: Launch, terminal: Terminal): Running {
    return this.start({ words: ["run", slug, launch.arguments ?? ""], work }, launch, terminal);
  }

  runFile(path: string, source: string, launch: Launch, terminal: Terminal): Running {
    const place = path.startsWith("starter/") ? path : `starter/${path}`;
    const work = { ...launch.work, [place]: source };
    return this.start({ words: ["file", place, launch.arguments ?? ""], work }, launch, terminal);
  }

  play(
    game: string,
    work: Files,
    passed: readonly string[],
    launch: Launch,
    terminal: Terminal,
  ): Running {
    const words = ["play", game, launch.arguments ?? "", ...passed] as const;
    return this.start({ words, work }, launch, terminal);
  }

  format(source: string): Promise<string> {
    if (this.formatter === undefined || this.formatter.isClosed) {
      this.formatter = new Remote(new URL("engine/formatter.js", this.top));
    }
    return this.formatter.call("format", source);
  }

  private become(readiness: Readiness): void {
    this.readiness = readiness;
    for (const listener of this.listeners) {
      listener(readiness);
    }
  }

  private loadTools(): Promise<Tools> {
    this.tools ??= this.fetchTools().catch((error: unknown) => {
      const reason = `The compiler could not be loaded: ${reasonOf(error)}.`.replace(/\.+$/, ".");
      this.tools = undefined;
      this.become({ state: "failed", reason });
      throw new Error(reason);
    });
    return this.tools;
  }

  private async fetchTools(): Promise<Tools> {
    this.become({ state: "loading", loaded: 0, total: 1 });
    const { compiler, system, course } = await download(this.top, (loaded, total) => {
      this.become({ state: "loading", loaded, total });
    });
    const tools = { compiler: await WebAssembly.compile(compiler), system, course };
    this.become({ state: "ready" });
    return tools;
  }

  private async call<Name extends keyof Workshop>(
    which: Sanitizer,
    name: Name,
    ...values: Parameters<Workshop[Name]>
  ): Promise<ReturnType<Workshop[Name]>> {
    const workshop = this.workshop(which, await this.loadTools());
    const timer = setTimeout(() => {
      workshop.close(new Error("This took far too long, and was stopped."));
    }, LONGEST_TASK_MS);
    try {
      return await workshop.call(name, ...values);
    } finally {
      clearTimeout(timer);
    }
  }

  private workshop(which: Sanitizer, tools: Tools): Remote<Workshop> {
    const known = this.workshops.get(which);
    if (known !== undefined && !known.isClosed) {
      return known;
    }
    const workshop = new Remote<Workshop>(new URL("engine/workshop.js", this.top));
    workshop.call("open", tools).catch((error: unknown) => {
      workshop.close(new Error(reasonOf(error)));
    });
    this.workshops.set(which, workshop);
    return workshop;
  }

  private ask<Answer>(
    question: Question,
    results: readonly Results[] = [],
  ): Promise<Reply<Answer>> {
    return this.call("address", "ask", question, results) as Promise<Reply<Answer>>;
  }

  private async carryOut(plan: Plan): Promise<Results> {
    const began = performance.now();
    const second = this.call("unset", "test", plan, "unset").catch(() => undefined);
    const [{ messages, endings }, formatted] = await Promise.all([
      this.call("address", "test", plan, "address"),
      Promise.all(plan.styled.map((source) => this.format(source))),
    ]);
    // Nothing in the second pass stops a write outside an array, after which anything may happen.
    const timer = setTimeout(
      () => {
        this.workshops.get("unset")?.close(new Error("The second pass was abandoned."));
      },
      SECOND_PASS_MS + SECOND_PASS_FACTOR * (performance.now() - began),
    );
    const unset = (await second)?.endings;
    clearTimeout(timer);
    return { messages, address: endings, unset, formatted };
  }

  private async examine(question: Question): Promise<Report> {
    const results: Results[] = [];
    for (;;) {
      const reply = await this.ask<Report>(question, results);
      if ("answer" in reply) {
        return reply.answer;
      }
      results.push(await this.carryOut(reply.plan));
    }
  }

  private start(question: Question, launch: Launch, terminal: Terminal): Running {
    const production = {
      script: new URL("engine/player.js", this.top),
      seeksUnset: question.words[0] !== "play",
      plan: async () => ((await this.ask(question)) as { plan: Plan }).plan,
      build: (plan: Plan, sanitizer: Sanitizer) => this.call(sanitizer, "build", plan, sanitizer),
      judge: async (results: Results) =>
        ((await this.ask(question, [results])) as { answer: Ending }).answer,
    };
    return new Session(production, launch, terminal);
  }
}

/** `top` is the address of the site's folder, ending in a slash. */
export function createEngine(top: URL): Engine {
  return new BrowserEngine(top);
}
