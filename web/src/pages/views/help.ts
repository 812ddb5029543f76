// The keys, and what stands here for each command that the lessons name.
import type { View } from "../app.ts";
import { make, paragraph } from "../dom.ts";
import { AUTHORITY } from "../parts/report.ts";
import { ALT, KEYS, MOD } from "../parts/shortcuts.ts";
import { prose } from "../parts/story.ts";

type Rows = readonly (readonly [string, string])[];

const COMMANDS: Rows = [
  ["`make check`, `make watch`", "Check, above your code"],
  ["`make run`", "Run, above your code or under an example"],
  ["`make hint`, `make format`, `make reset`", "Hint, Format and Reset"],
  ["`make drill`", "A lesson's Drills tab, or a drill's name in the text"],
  ["`make trace`", "Step through, under an example or after you check a prediction"],
  ["`make solution`", "The Debrief tab, once your instructor has released it"],
  ["`make play`", "The games are on the map"],
  ["`make submit`", "Download my work, under My work"],
  ["`make debug`, `gcc`, a trace of your own code", "These need a terminal"],
];

const SHORTCUTS: Rows = [
  [`${KEYS.check}, or ${MOD}+S`, "Check. In an example, run it"],
  [KEYS.run, "Run your `main`"],
  [KEYS.format, "Format"],
  ["Escape, then Tab", "Leave the editor, where Tab alone indents"],
  [`${MOD}+Z`, "Undo"],
  [`${MOD}+F`, "Find and replace"],
  ["F8", "Go to the next marked line"],
  [`${ALT}+↑, ${ALT}+↓`, "Move a line"],
  ["Ctrl+D, Ctrl+C", "While a program waits for you: end its input, or stop it"],
  ["←, →", "Step back and on, in Step through"],
];

function drawTable(headings: readonly string[], rows: Rows): HTMLElement {
  const head = make("tr", {}, ...headings.map((heading) => make("th", {}, heading)));
  const body = rows.map((row) =>
    make("tr", {}, ...row.map((cell) => make("td", {}, ...prose(cell)))),
  );
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}

export function helpView(): View {
  const element = make(
    "div",
    { class: "sheet-page" },
    make("h1", {}, "Help"),
    paragraph("The lessons also serve people who work in a terminal, so they name its commands."),
    drawTable(["Where a lesson says", "Here, use"], COMMANDS),
    make("h2", {}, "Keys"),
    drawTable(["Press", "To"], SHORTCUTS),
    make("h2", {}, "Grades"),
    paragraph(...prose(AUTHORITY)),
    paragraph(
      ...prose(
        "It may run more tests than this page has, and uses another compiler. Here a `long` " +
          "and a pointer have 32 bits, and there they have 64.",
      ),
    ),
  );
  return { title: "Help", element };
}
