// A drill's copy, taken apart: its question, its program, and the place for a prediction.
// The copy itself is what is kept and judged, just as in the terminal.
import type { Drill } from "../../site.ts";
import { type App, follow } from "../app.ts";
import { field, listing, make, paragraph, VERBATIM } from "../dom.ts";
import { colouredListing } from "./colours.ts";
import { prose } from "./story.ts";

const OPENING_COMMENT = /^(\/\/.*\n)+/;
const PREDICTION = /^(\/\* MY PREDICTION.*\n)([^]*?)\n?\*\/\s*(?![^])/m;

/** The comment has the title, the question, an instruction, and last the drill's name. */
export function drawQuestion({ start, kind }: Drill): HTMLElement[] {
  const comment = OPENING_COMMENT.exec(start)?.[0] ?? "";
  const paragraphs = comment.replace(/^\/\/ ?/gm, "").split("\n\n");
  return paragraphs
    .slice(1, kind === "predict" ? -2 : -1)
    .map((text) =>
      text.startsWith("    ") ? listing(text.replace(/^ {4}/gm, "")) : paragraph(...prose(text)),
    );
}

export function drawPrediction(app: App, drill: Drill): HTMLElement {
  const answer = make("textarea", { rows: "5", ...VERBATIM });
  const read = (): void => {
    answer.value = PREDICTION.exec(app.keeping.read(drill.path) ?? drill.start)?.[2] ?? "";
  };
  answer.addEventListener("input", () => {
    const write = (_: string, opening: string): string => `${opening}${answer.value}\n*/\n`;
    app.keeping.write(drill.path, drill.start.replace(PREDICTION, write), drill.start);
  });
  follow(app, ({ paths }) => {
    if (paths.includes(drill.path)) {
      read();
    }
  });
  read();
  const program = drill.start.replace(OPENING_COMMENT, "").replace(PREDICTION, "").trim();
  return make(
    "div",
    { class: "prediction" },
    colouredListing(program),
    field("Your prediction, just as it would be printed", answer),
  );
}
