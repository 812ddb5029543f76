// A program in a lesson's text, which can be run, changed and stepped through where it stands.
import type { Example } from "../../site.ts";
import type { App } from "../app.ts";
import { button, field, make, VERBATIM } from "../dom.ts";
import { colouredListing } from "./colours.ts";
import { Console } from "./console.ts";
import { Editor } from "./editor.ts";
import { onShortcuts } from "./shortcuts.ts";
import { stepButton } from "./stepper.ts";

class LiveExample {
  readonly element: HTMLElement;
  private readonly code: HTMLElement;
  private readonly console: Console;
  private readonly words = make("input", VERBATIM);
  private readonly input = make("textarea", {
    rows: "3",
    placeholder: "The keyboard",
    ...VERBATIM,
  });
  private readonly changer = button("Change", () => {
    this.edit().focus();
  });
  private readonly restorer = button("Put back", this.putBack.bind(this), { hidden: "" });
  private editor: Editor | undefined;

  constructor(
    private readonly app: App,
    private readonly example: Example,
    private readonly title: string,
  ) {
    this.code = colouredListing(example.code);
    this.console = new Console(app, "examples");
    this.words.value = example.arguments.trim();
    this.input.value = example.input;
    this.element = make(
      "div",
      { class: "example", role: "group", "aria-label": title },
      this.code,
      /\bargv\b/.test(example.code) && field("Arguments", this.words),
      example.input !== "" && field("Input", this.input),
      make(
        "div",
        { class: "buttons" },
        make("span", { class: "label" }, title),
        this.restorer,
        this.changer,
        example.trace !== undefined && stepButton(app, example.trace, `${title}, as printed`),
        button("Run", this.run.bind(this)),
      ),
      this.console.element,
    );
    const run = this.run.bind(this);
    const format = (): unknown => this.editor?.format(app.engine).catch(() => undefined);
    onShortcuts(this.element, { check: run, run, format }, app.leaving);
    if (this.text !== example.code) {
      this.edit();
    }
  }

  // A change is kept under the code that it began as, since a later edition may renumber.
  private get setting(): string {
    return `example ${this.example.code}`;
  }

  private get text(): string {
    const kept = this.app.keeping.setting(this.setting) ?? "";
    return kept === "" ? this.example.code : kept;
  }

  private edit(): Editor {
    this.editor ??= new Editor((text) => {
      this.app.keeping.keepSetting(this.setting, text);
    }, this.app.leaving);
    this.editor.open(`Code of ${this.title}`, this.text.trimEnd());
    this.code.replaceWith(this.editor.element);
    this.changer.hidden = true;
    this.restorer.hidden = false;
    return this.editor;
  }

  private putBack(): void {
    this.app.keeping.keepSetting(this.setting, "");
    this.editor?.element.replaceWith(this.code);
    this.restorer.hidden = true;
    this.changer.hidden = false;
    this.changer.focus();
  }

  private async run(): Promise<void> {
    const { engine, keeping } = this.app;
    const launch = {
      arguments: this.words.value,
      input: this.input.value === "" ? undefined : this.input.value,
      work: keeping.work(),
    };
    const ending = await this.console.run((terminal, disk) =>
      engine.runFile("example.c", `${this.text.trimEnd()}\n`, { ...launch, disk }, terminal),
    );
    this.editor?.mark(ending?.marks.filter(({ path }) => path.endsWith("example.c")) ?? []);
  }
}

/** `number` counts from 1, as `make run EXAMPLE=` does. */
export function drawExample(app: App, example: Example, number: number): HTMLElement {
  return new LiveExample(app, example, `Example ${number}`).element;
}
