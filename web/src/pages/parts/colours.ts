// C in colour, outside an editor. The classes are the editor's own.
import { cppLanguage } from "@codemirror/lang-cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { listing, make } from "../dom.ts";

export function colouredListing(code: string): HTMLPreElement {
  const element = listing();
  const text = code.trimEnd();
  highlightCode(
    text,
    cppLanguage.parser.parse(text),
    classHighlighter,
    (piece, classes) => {
      element.append(classes === "" ? piece : make("span", { class: classes }, piece));
    },
    () => {
      element.append("\n");
    },
  );
  return element;
}
