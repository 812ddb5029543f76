// The table of contents, with the learner's progress.
import type { ExerciseSummary, Game } from "../../site.ts";
import { type App, follow, type View } from "../app.ts";
import { aside, type Child, fill, link, make, paragraph } from "../dom.ts";
import { AUTHORITY } from "../parts/report.ts";
import { prose } from "../parts/story.ts";
import {
  isBegun,
  isDrillDone,
  isPassed,
  numberOf,
  titleOf,
  titleOfGame,
  unfinished,
} from "../progress.ts";
import { to } from "../routes.ts";

function stateOf(app: App, exercise: ExerciseSummary): string {
  const progress = app.keeping.progress(exercise.slug);
  if (progress?.status === "passed") {
    return "✓ Passed";
  }
  if (progress !== undefined) {
    return `${progress.passed.length} of ${exercise.tasks.length} tasks`;
  }
  return isBegun(app, exercise) ? "Begun" : "";
}

function drawEntry(app: App, exercise: ExerciseSummary): HTMLElement {
  const { slug, title, optional, drills } = exercise;
  const drilled = drills.filter((name) => isDrillDone(app, name)).length;
  const tally = drilled === 0 ? `${drills.length}` : `${drilled} of ${drills.length}`;
  const entry = link(
    to.lesson(slug),
    make("span", { class: "number" }, numberOf(exercise)),
    make("span", { class: "name" }, title, optional && make("em", {}, " (optional)")),
    make("span", { class: isPassed(app, slug) ? "state good" : "state" }, stateOf(app, exercise)),
    drills.length > 0 && make("span", { class: "state tally" }, `${tally} drills`),
  );
  return make("li", {}, entry);
}

function drawGame(app: App, game: Game): HTMLElement {
  const lacking = unfinished(app, game.needs).length;
  const state =
    lacking === 0 ? "Ready" : `${lacking} ${lacking === 1 ? "lesson" : "lessons"} to go`;
  const entry = link(
    to.game(game.name),
    make("span", { class: "number", "aria-hidden": "true" }, "▸"),
    make("span", { class: "name" }, `Play ${titleOfGame(game)}`),
    make("span", { class: lacking === 0 ? "state good" : "state" }, state),
  );
  return make("li", { class: "game-entry" }, entry);
}

function partOf({ kind, part }: ExerciseSummary): string {
  return kind === "assignment" ? "Assignments" : part === "" ? "Lessons" : part;
}

// A game stands in the part of the last lesson that it needs.
function drawPart(app: App, part: string): HTMLElement {
  const { exercises, games } = app.site;
  const members = exercises.filter((exercise) => partOf(exercise) === part);
  const own = games.filter(({ needs }) =>
    members.some((member) => member === exercises.findLast(({ slug }) => needs.includes(slug))),
  );
  const entries = [
    ...members.map((exercise) => drawEntry(app, exercise)),
    ...own.map((game) => drawGame(app, game)),
  ];
  return make("section", {}, make("h2", {}, part), make("ol", { class: "entries" }, ...entries));
}

function drawStanding(app: App): Child[] {
  const { exercises } = app.site;
  const left = exercises.filter(({ slug }) => !isPassed(app, slug));
  const last = app.keeping.setting("lesson");
  const next = left.find(({ slug }) => slug === last) ?? left[0];
  const passed = exercises.length - left.length;
  const verb = last === undefined && passed === 0 ? "Begin with" : "Go on with";
  return [
    next && make("a", { href: to.lesson(next.slug), class: "primary" }, `${verb} ${titleOf(next)}`),
    make("progress", { value: `${passed}`, max: `${exercises.length}`, "aria-label": "Progress" }),
    make("span", { class: "state" }, `${passed} of ${exercises.length} passed`),
  ];
}

export function mapView(app: App): View {
  const { title, exercises } = app.site;
  const element = make("div", { class: "sheet-page map" });
  let drawn = "";
  follow(app, () => {
    const page = make(
      "div",
      {},
      make("h1", {}, title),
      make("p", { class: "lead" }, "Read, write and run C in this page, with nothing to install."),
      make("div", { class: "standing" }, ...drawStanding(app)),
      ...[...new Set(exercises.map(partOf))].map((part) => drawPart(app, part)),
      make(
        "div",
        { class: "colophon" },
        aside(app.keeping.safety().message, " ", link(to.work, "Download or load your work"), "."),
        aside(...prose(AUTHORITY)),
        paragraph(link("licences.txt", "Licences")),
      ),
    );
    // Drawing it afresh would lose the focus.
    if (page.textContent !== drawn) {
      drawn = page.textContent;
      fill(element, page);
    }
  });
  return { title, element };
}
