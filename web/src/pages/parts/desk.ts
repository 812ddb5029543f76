// The learner's files of one exercise or drill, in an editor, saved as they are typed.
import type { Mark } from "../../engine/api.ts";
import type { Files } from "../../site.ts";
import { type App, follow } from "../app.ts";
import { aside, button, field, fileName, fill, make, VERBATIM } from "../dom.ts";
import { offerReset } from "./backups.ts";
import { openDialog } from "./dialog.ts";
import { Editor } from "./editor.ts";

const FILE_NAME = /^\w[\w-]{0,59}\.[ch]$/;

export class Desk {
  readonly tabs = make("div", { class: "files" });
  readonly editor: Editor;
  private path = "";
  private marks: readonly Mark[] = [];

  /** With a `folder`, which ends in a slash, the learner may add files there. */
  constructor(
    private readonly app: App,
    private readonly starts: Files,
    private readonly folder?: string,
  ) {
    this.editor = new Editor((text) => {
      app.keeping.write(this.path, text, starts[this.path]);
    }, app.leaving);
    follow(app, ({ paths }) => {
      if (!this.paths.includes(this.path)) {
        this.open(this.paths.find((path) => path.endsWith(".c")) ?? this.paths[0] ?? "");
      } else if (paths.includes(this.path)) {
        this.editor.replace(this.textOf(this.path));
      }
      if (paths.length > 0) {
        this.drawTabs();
      }
    });
  }

  /** All that the engine needs. */
  get work(): Files {
    return { ...this.starts, ...this.app.keeping.work() };
  }

  /** Marks those that are in these files, and returns them. */
  mark(marks: readonly Mark[]): readonly Mark[] {
    this.marks = marks.filter(({ path }) => this.paths.includes(path));
    this.editor.mark(this.marks.filter(({ path }) => path === this.path));
    return this.marks;
  }

  goTo(mark: Mark): void {
    if (mark.path !== this.path) {
      this.open(mark.path);
    }
    this.editor.goTo(mark);
  }

  offerReset(): void {
    offerReset(this.app, this.path, this.path in this.starts);
  }

  // Where there is nothing to start from, main.c is offered.
  private get paths(): string[] {
    const { folder } = this;
    const paths = Object.keys(this.work).filter(
      (path) => path in this.starts || (folder !== undefined && path.startsWith(folder)),
    );
    return paths.length > 0 ? paths : [`${folder ?? ""}main.c`];
  }

  private textOf(path: string): string {
    return this.work[path] ?? "";
  }

  private open(path: string): void {
    this.path = path;
    this.editor.open(`Your code: ${fileName(path)}`, this.textOf(path));
    this.mark(this.marks);
    this.drawTabs();
  }

  private drawTabs(): void {
    const { folder } = this;
    if (folder === undefined) {
      fill(this.tabs, make("span", {}, fileName(this.path)));
      return;
    }
    const tabs = this.paths.map((path) => {
      const choose = (): void => {
        this.open(path);
        this.editor.focus();
      };
      const isOpen = String(path === this.path);
      return button(path.slice(folder.length), choose, { "aria-pressed": isOpen });
    });
    fill(this.tabs, ...tabs, button("Add a file", this.askForFile.bind(this, folder)));
  }

  private askForFile(folder: string): void {
    const name = make("input", { autofocus: "", ...VERBATIM });
    const refusal = aside();
    refusal.role = "alert";
    const add = make("button", { class: "primary" }, "Add");
    const form = make("form", {}, field("File name", name), refusal, add);
    const dialog = openDialog(this.app, "Add a file", form);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const path = folder + name.value.trim();
      if (!FILE_NAME.test(name.value.trim())) {
        refusal.textContent = "Use letters, digits, - and _, and end with .c or .h.";
      } else if (Object.keys(this.work).some((own) => own.toLowerCase() === path.toLowerCase())) {
        refusal.textContent = "You already have a file of that name.";
      } else {
        this.app.keeping.write(path, `// ${fileName(path)}\n`);
        dialog.close();
        this.open(path);
        this.editor.focus();
      }
    });
  }
}
