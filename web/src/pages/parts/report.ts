// What a check of an exercise came to, and what to do next.
import type { Report } from "../../engine/api.ts";
import { nextHint } from "../../engine/hint.ts";
import type { ExerciseSummary } from "../../site.ts";
import type { App } from "../app.ts";
import { aside, type Child, link, make, paragraph } from "../dom.ts";
import { exerciseAfter, titleOf, titleOfGame, unfinished } from "../progress.ts";
import { to } from "../routes.ts";
import type { Subject } from "./links.ts";
import { drawMarkdown } from "./markdown.ts";
import { KEYS } from "./shortcuts.ts";
import { drawStory, prose } from "./story.ts";

export const AUTHORITY =
  "Checks here are for practice. Your instructor's `make grade` is the authority on your grade.";

export function drawLessonLinks(exercises: readonly ExerciseSummary[]): HTMLElement {
  const links = exercises.map((exercise) => link(to.lesson(exercise.slug), titleOf(exercise)));
  return make("ul", {}, ...links.map((each) => make("li", {}, each)));
}

/** The story and notices, which a drill's report has too. */
export function drawFindings({ status, story, notices }: Report): Child[] {
  return [
    story && drawStory(story, status === "passed" ? "warning" : "bad"),
    ...notices.map((notice) => aside(...prose(notice))),
  ];
}

function drawTasks({ tasks }: Report): HTMLElement {
  const items = tasks.map(({ id, passed }) => {
    const sign = make("span", { role: "img", "aria-label": passed ? "passed" : "failed" });
    sign.textContent = passed ? "✓" : "✗";
    return make("li", { class: passed ? "good" : "" }, sign, ` ${id}`);
  });
  return make("ul", { class: "tasks", "aria-label": "Tasks" }, ...items);
}

function drawOnward(app: App, { summary, exercise }: Subject): HTMLElement {
  const next = exerciseAfter(app, summary);
  const games = app.site.games.filter(
    ({ needs, extras }) =>
      [...needs, ...extras].includes(summary.slug) && unfinished(app, needs).length === 0,
  );
  return make(
    "div",
    { class: "buttons onward" },
    next && link(to.lesson(next.slug), `Next: ${titleOf(next)}`),
    exercise.debrief && link(to.lesson(summary.slug, "debrief"), "Read the debrief"),
    ...games.map((game) => link(to.game(game.name), `Play ${titleOfGame(game)}`)),
  );
}

export function drawReport(app: App, subject: Subject, report: Report, places: Child): Child[] {
  const { tasks, status, tidy } = report;
  if (status === "passed") {
    return [
      make("p", { class: "verdict good" }, "Passed. Every task is done."),
      drawTasks(report),
      ...drawFindings(report),
      places,
      !tidy && paragraph(`The layout is not yet tidy. Format (${KEYS.format}) puts that right.`),
      drawOnward(app, subject),
      aside(...prose(AUTHORITY)),
    ];
  }
  const done = tasks.filter(({ passed }) => passed).length;
  const count = tasks.length === 0 ? "" : ` ${done} of ${tasks.length} tasks pass.`;
  const earlier = unfinished(app, subject.summary.uses);
  return [
    make("p", { class: "verdict" }, `Not yet.${count}`),
    tasks.length > 0 && drawTasks(report),
    ...drawFindings(report),
    places,
    earlier.length > 0 && aside("This calls code from lessons that you have not yet passed:"),
    earlier.length > 0 && drawLessonLinks(earlier),
  ];
}

/** One more hint for the task that is failing. Undefined if no task is. */
export function drawHints(app: App, subject: Subject, report: Report): Child[] | undefined {
  const { slug, tasks } = subject.summary;
  const seen = Object.fromEntries(tasks.map((task) => [task, app.keeping.hintsSeen(slug, task)]));
  const hints = nextHint(subject.exercise, report, seen);
  if (hints === undefined) {
    return undefined;
  }
  const { task, shown, total } = hints;
  if (total === 0) {
    return [aside("This task has no hints."), ...drawFindings(report)];
  }
  app.keeping.seeHints(slug, task, shown.length);
  const items = shown.map((hint) => make("li", {}, drawMarkdown(app, subject, hint)));
  return [
    make(
      "p",
      { class: "verdict" },
      `Hint ${shown.length} of ${total} for `,
      make("code", {}, task),
    ),
    make("ol", { class: "hints" }, ...items),
    shown.length < total && aside("Try with this first. Hint again gives a stronger one."),
  ];
}
