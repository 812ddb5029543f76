// The judge's account of a problem. It may quote a learner's output, so all of it is text.
import type { Mark, Story } from "../../engine/api.ts";
import { reasonOf } from "../../engine/remote.ts";
import { button, type Child, fileName, listing, make, paragraph } from "../dom.ts";

const MOST_PLACES = 4;

/** Prose, in which `this` is code. */
export function prose(text: string): Child[] {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 === 0 ? piece : make("code", {}, piece)));
}

export function drawStory(story: Story, tone: "bad" | "warning"): HTMLElement {
  return make(
    "div",
    { class: `story ${tone}` },
    make("p", { class: "headline" }, ...prose(story.headline)),
    ...story.passages.map(({ kind, text }) =>
      kind === "prose" ? paragraph(...prose(text)) : listing(text.trimEnd()),
    ),
  );
}

export function drawError(error: unknown): HTMLElement {
  return make("div", { class: "story warning" }, paragraph(...prose(reasonOf(error))));
}

/** Follows a word such as "Checking…". The styles show it only during the download. */
export function compilerNote(): HTMLElement {
  return make("span", { class: "compiler-note" }, " The compiler is still on its way.");
}

/** A button for each of the first few lines that are marked. */
export function drawPlaces(marks: readonly Mark[], goTo: (mark: Mark) => void): HTMLElement {
  const places = new Map(
    marks.map((mark) => [`Go to line ${mark.line} of ${fileName(mark.path)}`, mark]),
  );
  const buttons = [...places].slice(0, MOST_PLACES).map(([label, mark]) =>
    button(label, () => {
      goTo(mark);
    }),
  );
  return make("div", { class: "buttons" }, ...buttons);
}
