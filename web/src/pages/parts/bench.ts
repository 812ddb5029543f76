// The half of an exercise's page where the learner writes, checks and runs.
import type { Report } from "../../engine/api.ts";
import { type App, follow } from "../app.ts";
import { aside, button, type Child, field, make, VERBATIM } from "../dom.ts";
import { Console } from "./console.ts";
import { Desk } from "./desk.ts";
import type { Subject } from "./links.ts";
import { drawHints, drawReport } from "./report.ts";
import { Results } from "./results.ts";
import { KEYS, onShortcuts } from "./shortcuts.ts";
import { drawError, drawPlaces } from "./story.ts";

export class Bench {
  readonly element: HTMLElement;
  readonly desk: Desk;
  private readonly results = new Results();
  private readonly console: Console;
  private readonly words = make("input", VERBATIM);
  private last: { work: string; report: Report } | undefined;

  constructor(
    private readonly app: App,
    private readonly subject: Subject,
  ) {
    const { kind, folder, slug } = subject.summary;
    const room = kind === "assignment" ? `starter/${folder}/` : undefined;
    this.desk = new Desk(app, subject.exercise.skeleton, room);
    this.console = new Console(app, slug);
    const actions = {
      check: this.check.bind(this),
      run: this.run.bind(this),
      format: this.format.bind(this),
    };
    const tools = make(
      "div",
      { class: "buttons" },
      button("Reset", this.desk.offerReset.bind(this.desk)),
      button("Format", actions.format, { title: KEYS.format }),
      button("Hint", this.hint.bind(this)),
      button("Run", actions.run, { title: KEYS.run }),
      button("Check", actions.check, { title: KEYS.check, class: "primary" }),
    );
    this.element = make(
      "section",
      { class: "bench", "aria-label": "Your code" },
      make("div", { class: "toolbar" }, this.desk.tabs, tools),
      this.desk.editor.element,
      this.results.element,
    );
    const welcome = aside(`Your work is saved as you type. ${KEYS.check} checks it.`);
    this.results.show(welcome);
    // A verdict does not outlive the file that it was about.
    follow(app, ({ paths }) => {
      if (paths.some((path) => path.startsWith(`starter/${folder}/`))) {
        this.console.stop();
        this.results.hold(welcome);
      }
    });
    onShortcuts(document, actions, app.leaving);
    this.words.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && !ctrlKey && !metaKey) {
        void this.run();
      }
    });
  }

  private async examine(): Promise<Report> {
    const { slug } = this.subject.summary;
    const { work } = this.desk;
    this.console.stop();
    const report = await this.app.engine.check(slug, work);
    this.app.keeping.record(slug, report);
    this.last = { work: JSON.stringify(work), report };
    return report;
  }

  private draw(report: Report): Child[] {
    const places = drawPlaces(this.desk.mark(report.marks), this.desk.goTo.bind(this.desk));
    return drawReport(this.app, this.subject, report, places);
  }

  private check(): Promise<void> {
    this.element.dispatchEvent(new Event("wanted"));
    return this.results.await("Checking…", async () => this.draw(await this.examine()));
  }

  private hint(): Promise<void> {
    return this.results.await("Finding the task that you are on…", async () => {
      const known = this.last?.work === JSON.stringify(this.desk.work) ? this.last : undefined;
      const report = known?.report ?? (await this.examine());
      return (
        drawHints(this.app, this.subject, report) ?? [
          report.status !== "passed" && aside("Hints begin once the tests can run."),
          ...this.draw(report),
        ]
      );
    });
  }

  private async run(): Promise<void> {
    const { slug } = this.subject.summary;
    this.element.dispatchEvent(new Event("wanted"));
    this.results.hold(field("Arguments", this.words), this.console.element);
    const ending = await this.console.run((terminal, disk) =>
      this.app.engine.run(slug, this.desk.work, { arguments: this.words.value, disk }, terminal),
    );
    this.desk.mark(ending?.marks ?? []);
  }

  private async format(): Promise<void> {
    await this.desk.editor.format(this.app.engine).catch((error: unknown) => {
      this.results.show(drawError(error));
    });
  }
}
