// One run of a program, from its plan to its ending, with the page as its terminal.
import type { Disk, Ending, Launch, Running, Terminal } from "./api.ts";
import type { Build } from "./machine/builder.ts";
import type { Plan, Results } from "./machine/plan.ts";
import type { Sanitizer } from "./machine/sanitizers.ts";
import type { News, Pause, Player } from "./player.ts";
import { Remote } from "./remote.ts";

/** What a session needs of the workshops. */
export interface Production {
  readonly script: URL;
  /** A game is too long to run twice. */
  readonly seeksUnset: boolean;
  plan(): Promise<Plan>;
  build(plan: Plan, sanitizer: Sanitizer): Promise<Build>;
  judge(results: Results): Promise<Ending>;
}

const OUTPUT_PAUSE_MS = 15;
const SECOND_RUN_MS = 5000;

function isSame(first: Disk, second: Disk): boolean {
  const names = Object.keys(first);
  return (
    names.length === Object.keys(second).length &&
    names.every(
      (name) =>
        first[name]?.length === second[name]?.length &&
        first[name]?.every((byte, i) => byte === second[name]?.[i]),
    )
  );
}

export class Session implements Running {
  readonly ended: Promise<Ending>;
  private readonly player: Remote<Player>;
  private readonly typed: string[] = [];
  private readonly stopped: Promise<Ending>;
  private onStop: (ending: Ending) => void = () => undefined;
  private onInput: () => void = () => undefined;
  private unwritten = "";

  constructor(
    private readonly production: Production,
    private readonly launch: Launch,
    private readonly terminal: Terminal,
  ) {
    this.player = new Remote(production.script, this.hear.bind(this));
    this.stopped = new Promise((resolve) => (this.onStop = resolve));
    this.ended = Promise.race([this.stopped, this.produce()]).finally(() => {
      this.player.close(new Error("The program has ended."));
      this.flush();
    });
  }

  type(text: string): void {
    if (text !== "") {
      this.typed.push(text);
      this.onInput();
    }
  }

  endInput(): void {
    this.typed.push("");
    this.onInput();
  }

  stop(): void {
    this.onStop({ marks: [] });
  }

  // A program may print thousands of lines a second, which the page gets a few at a time.
  private hear(news: News): void {
    if ("wave" in news) {
      this.terminal.sound(news.wave);
      return;
    }
    if (this.unwritten === "") {
      setTimeout(this.flush.bind(this), OUTPUT_PAUSE_MS);
    }
    this.unwritten += news.text;
  }

  private flush(): void {
    if (this.unwritten !== "") {
      this.terminal.write(this.unwritten);
      this.unwritten = "";
    }
  }

  private perform(program: WebAssembly.Module, plan: Plan, isSilent: boolean): Promise<Pause> {
    const { disk = {}, input = this.typed } = this.launch;
    return this.player.call("perform", { program, plan, disk, input, isSilent });
  }

  private async attend(
    program: WebAssembly.Module,
    plan: Plan,
  ): Promise<NonNullable<Pause["end"]>> {
    let kept = this.launch.disk ?? {};
    for (;;) {
      const given = this.typed.length;
      const { disk, end } = await this.perform(program, plan, false);
      this.flush();
      if (!isSame(disk, kept)) {
        this.terminal.keep((kept = disk));
      }
      if (end !== undefined) {
        return end;
      }
      if (this.typed.length === given) {
        await new Promise<void>((resolve) => {
          this.onInput = resolve;
          this.terminal.awaitInput();
        });
      }
    }
  }

  // Nothing in this run stops a write outside an array, so it may fail in any way, or never end.
  private seekUnset(program: WebAssembly.Module, plan: Plan): Promise<Uint8Array | undefined> {
    return new Promise((resolve) => {
      setTimeout(resolve, SECOND_RUN_MS, undefined);
      this.perform(program, plan, true).then(
        ({ end }) => {
          resolve(end?.ending);
        },
        () => {
          resolve(undefined);
        },
      );
    });
  }

  private async produce(): Promise<Ending> {
    const plan = await this.production.plan();
    const second = this.production.seeksUnset ? this.production.build(plan, "unset") : undefined;
    second?.catch(() => undefined); // it is awaited below, unless the first has failed
    const { program, messages } = await this.production.build(plan, "address");
    if (program === undefined) {
      return this.production.judge({ messages });
    }
    const { status, ending } = await this.attend(program, plan);
    const other = (await second)?.program;
    const unset = other && (await this.seekUnset(other, plan));
    const told = await this.production.judge({
      messages,
      address: ending ?? new Uint8Array(),
      unset,
    });
    return told.story === undefined ? { ...told, status } : told;
  }
}
