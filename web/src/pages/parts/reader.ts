// What there is to read of an exercise: its text, headers, drills and debrief.
import type { Files } from "../../site.ts";
import { type App, follow } from "../app.ts";
import { aside, button, fileName, fill, link, make, paragraph } from "../dom.ts";
import { DRILL_KINDS, exerciseAfter, isDrillDone, isPassed, titleOf } from "../progress.ts";
import { to } from "../routes.ts";
import { colouredListing } from "./colours.ts";
import type { Subject } from "./links.ts";
import { drawMarkdown } from "./markdown.ts";

// Under a lesson's title, a line of links to its files. Here the tabs do that.
const FILE_LINKS = /^\[Your file\]\(.*?\n\n/ms;

function drawFiles(files: Files): HTMLElement[] {
  return Object.entries(files).flatMap(([path, text]) => [
    make("h2", { "data-place": fileName(path) }, make("code", {}, fileName(path))),
    colouredListing(text),
  ]);
}

export function drawText(app: App, subject: Subject): HTMLElement {
  const text = drawMarkdown(app, subject, subject.exercise.text.replace(FILE_LINKS, ""));
  const headings = [...text.querySelectorAll("h2")];
  const entries = headings.map(({ dataset, textContent }) =>
    make("li", {}, link(to.lesson(subject.summary.slug, "text", dataset.place), textContent)),
  );
  const title = text.querySelector("h1") ?? make("h1", {}, titleOf(subject.summary));
  const contents = make("details", { class: "contents" }, make("summary", {}, "Contents"));
  contents.append(make("ol", {}, ...entries));
  contents.hidden = entries.length < 2;
  text.prepend(make("p", { class: "label" }, subject.summary.part), title, contents);
  if (subject.summary === app.site.exercises[0]) {
    contents.after(
      aside(
        "Here you need no terminal, and have nothing to install. Where a lesson uses nano, gcc or ",
        "make, use the buttons under an example or above your code: ",
        link(to.help, "see which does what"),
        ".",
      ),
    );
  }
  const next = exerciseAfter(app, subject.summary);
  if (next !== undefined) {
    text.append(make("p", { class: "turn" }, link(to.lesson(next.slug), `${titleOf(next)} →`)));
  }
  return text;
}

export function drawHeaders(_app: App, { exercise }: Subject): HTMLElement {
  return make(
    "div",
    { class: "text listings" },
    make("h1", {}, "What your code must do"),
    ...drawFiles(exercise.headers),
  );
}

export function drawDrillList(app: App, { exercise }: Subject, current = ""): HTMLElement {
  const list = make("ol", { class: "entries" });
  const rows = exercise.drills.map(({ name, title, kind }) => {
    const state = make("span", { class: "state" });
    const anchor = link(to.drill(name), make("span", { class: "name" }, title), state);
    anchor.ariaCurrent = name === current ? "page" : null;
    list.append(make("li", {}, anchor));
    return { name, kind, state };
  });
  follow(app, () => {
    for (const { name, kind, state } of rows) {
      state.textContent = isDrillDone(app, name) ? "✓ Done" : DRILL_KINDS[kind];
      state.classList.toggle("good", isDrillDone(app, name));
    }
  });
  return list;
}

export function drawDrills(app: App, subject: Subject): HTMLElement {
  return make(
    "div",
    { class: "text" },
    make("h1", {}, "Drills"),
    paragraph("Each takes a few minutes, and practises one idea. The text says when to do which."),
    drawDrillList(app, subject),
  );
}

export function drawDebrief(app: App, subject: Subject): HTMLElement {
  const { debrief } = subject.exercise;
  const root = make("div", { class: "text" }, make("h1", {}, "Debrief"));
  if (debrief === undefined) {
    root.append(
      paragraph("The debrief shows a model solution, and says why it is written as it is."),
      aside("Your instructor has not released this one."),
    );
    return root;
  }
  const reveal = (): void => {
    const text = drawMarkdown(app, subject, debrief.text);
    fill(root, ...text.childNodes, ...drawFiles(debrief.files));
  };
  const revealAndFocus = (): void => {
    reveal();
    root.parentElement?.focus();
  };
  const anyway = button("Show it anyway", revealAndFocus);
  root.append(paragraph("This shows the solution. You will learn more if you pass first."), anyway);
  follow(app, () => {
    if (root.contains(anyway) && isPassed(app, subject.summary.slug)) {
      reveal();
    }
  });
  return root;
}
