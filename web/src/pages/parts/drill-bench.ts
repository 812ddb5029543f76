// The half of a drill's page where it is answered.
import { deleteLine, moveLineDown, moveLineUp } from "@codemirror/commands";
import type { Mark, Report } from "../../engine/api.ts";
import type { Drill } from "../../site.ts";
import type { App } from "../app.ts";
import { aside, button, type Child, link, listing, make, paragraph } from "../dom.ts";
import { to } from "../routes.ts";
import { offerReset } from "./backups.ts";
import { colouredListing } from "./colours.ts";
import { Console } from "./console.ts";
import { Desk } from "./desk.ts";
import type { Subject } from "./links.ts";
import { drawPrediction } from "./prediction.ts";
import { drawFindings } from "./report.ts";
import { Results } from "./results.ts";
import { ALT, KEYS, onShortcuts } from "./shortcuts.ts";
import { stepButton } from "./stepper.ts";
import { drawError, drawPlaces, prose } from "./story.ts";

function lineTools({ editor }: Desk): HTMLElement[] {
  return [
    button("Line up", editor.perform.bind(editor, moveLineUp), { title: `${ALT}+↑` }),
    button("Line down", editor.perform.bind(editor, moveLineDown), { title: `${ALT}+↓` }),
    button("Delete line", editor.perform.bind(editor, deleteLine)),
  ];
}

export class DrillBench {
  readonly element: HTMLElement;
  /** A prediction has none. */
  private readonly desk: Desk | undefined;
  private readonly results = new Results();
  private readonly console: Console;

  constructor(
    private readonly app: App,
    private readonly subject: Subject,
    private readonly drill: Drill,
  ) {
    const { kind, path, start } = drill;
    const desk = kind === "predict" ? undefined : new Desk(app, { [path]: start });
    this.desk = desk;
    this.console = new Console(app, "drills");
    const check = this.check.bind(this);
    const editing = desk && { run: this.run.bind(this), format: this.format.bind(this) };
    const tools = make(
      "div",
      { class: "buttons" },
      ...(desk && kind === "order" ? lineTools(desk) : []),
      button("Reset", offerReset.bind(undefined, app, path, true)),
      editing && button("Format", editing.format, { title: KEYS.format }),
      editing && button("Run", editing.run, { title: KEYS.run }),
      button("Check", check, { title: KEYS.check, class: "primary" }),
    );
    this.element = make(
      "section",
      { class: "bench", "aria-label": "Your answer" },
      make("div", { class: "toolbar" }, tools),
      desk?.editor.element ?? drawPrediction(app, drill),
      this.results.element,
    );
    this.results.show(aside(`${KEYS.check} checks your answer.`));
    onShortcuts(document, { check, ...editing }, app.leaving);
  }

  private get source(): string {
    return this.app.keeping.read(this.drill.path) ?? this.drill.start;
  }

  // A drill is one file, whatever the engine calls it.
  private mark(marks: readonly Mark[]): Child {
    const { desk } = this;
    const own = marks.map((mark) => ({ ...mark, path: this.drill.path }));
    return desk && drawPlaces(desk.mark(own), desk.goTo.bind(desk));
  }

  private drawAnswer(): Child[] {
    const { kind, output, answer, why } = this.drill;
    return [
      kind === "predict" ? listing(output) : colouredListing(answer),
      paragraph(...prose(why)),
    ];
  }

  private draw(report: Report): Child[] {
    const { trace, title, why } = this.drill;
    const steps = trace !== undefined && stepButton(this.app, trace, title);
    const places = this.mark(report.marks);
    if (report.status !== "passed") {
      const answer = make("details", {}, make("summary", {}, "Show the answer"));
      answer.append(make("div", {}, ...this.drawAnswer()));
      const verdict = make("p", { class: "verdict" }, "Not yet.");
      return [verdict, ...drawFindings(report), places, steps, answer];
    }
    const { drills } = this.subject.exercise;
    const next = drills[drills.indexOf(this.drill) + 1];
    return [
      make("p", { class: "verdict good" }, "Right."),
      paragraph(...prose(why)),
      ...drawFindings(report),
      make(
        "div",
        { class: "buttons onward" },
        link(to.lesson(this.subject.summary.slug), "Back to the lesson"),
        next && link(to.drill(next.name), "Next drill"),
        steps,
      ),
    ];
  }

  private check(): Promise<void> {
    this.console.stop();
    return this.results.await("Checking…", async () => {
      const report = await this.app.engine.drill(this.drill.name, this.source);
      this.app.keeping.recordDrill(this.drill.name, report);
      return this.draw(report);
    });
  }

  private async run(): Promise<void> {
    this.results.hold(this.console.element);
    const ending = await this.console.run((terminal, disk) =>
      this.app.engine.runFile(`${this.drill.name}.c`, this.source, { disk }, terminal),
    );
    this.mark(ending?.marks ?? []);
  }

  private async format(): Promise<void> {
    await this.desk?.editor.format(this.app.engine).catch((error: unknown) => {
      this.results.show(drawError(error));
    });
  }
}
