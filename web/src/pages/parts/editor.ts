// CodeMirror, set up for the course's C.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Engine, Mark } from "../../engine/api.ts";
import { make } from "../dom.ts";

const MARK_MARGIN_PIXELS = 60;
const INDENT = "    ";
const SETUP: Extension = [
  lineNumbers(),
  lintGutter(),
  EditorView.lineWrapping,
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  search({ top: true }),
  cpp(),
  syntaxHighlighting(classHighlighter),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of(INDENT),
  keymap.of([
    // Mod-Enter is the page's, for a check.
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];

function diagnosticOf(text: Text, { line: number, severity, message }: Mark): Diagnostic {
  const line = text.line(Math.min(Math.max(number, 1), text.lines));
  return { from: line.to - line.text.trimStart().length, to: line.to, severity, message };
}

export class Editor {
  readonly element = make("div", { class: "editor" });
  private readonly view = new EditorView({ parent: this.element });
  private isReplacing = false;

  /** `onEdit` hears of the learner's changes, and not of `replace`. */
  constructor(
    private readonly onEdit: (text: string) => void,
    leaving: AbortSignal,
  ) {
    leaving.addEventListener("abort", this.view.destroy.bind(this.view));
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Begins on another file, with nothing to undo. */
  open(label: string, text: string): void {
    const extensions = [
      SETUP,
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-description": "Tab indents. To leave the editor, press Escape and then Tab.",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged && !this.isReplacing) {
          this.onEdit(this.text);
        }
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Shows a text that was changed elsewhere. */
  replace(text: string): void {
    this.isReplacing = true;
    this.change(text);
    this.isReplacing = false;
    this.mark([]);
  }

  async format(engine: Engine): Promise<void> {
    const before = this.text;
    const after = await engine.format(before);
    if (this.text === before && after !== before) {
      this.change(after);
    }
  }

  /** Brings the first error into sight, once the result has taken its room. */
  mark(marks: readonly Mark[]): void {
    const { state } = this.view;
    const diagnostics = marks.map((mark) => diagnosticOf(state.doc, mark));
    this.view.dispatch(setDiagnostics(state, diagnostics));
    const first = diagnostics.find(({ severity }) => severity === "error");
    if (first !== undefined) {
      const effects = EditorView.scrollIntoView(first.from, { yMargin: MARK_MARGIN_PIXELS });
      this.view.dispatch({ effects });
    }
  }

  goTo(mark: Mark): void {
    const anchor = diagnosticOf(this.view.state.doc, mark).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  perform(command: Command): void {
    command(this.view);
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  // The cursor stays on the line of the same number.
  private change(insert: string): void {
    const { doc, selection } = this.view.state;
    const next = this.view.state.toText(insert);
    const line = next.line(Math.min(doc.lineAt(selection.main.head).number, next.lines));
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: next },
      selection: { anchor: line.to },
    });
  }
}
