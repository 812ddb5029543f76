// A drill: its question and its fellows, beside the place to answer it.
import { loadExercise } from "../../site.ts";
import type { App, View } from "../app.ts";
import { link, make } from "../dom.ts";
import { DrillBench } from "../parts/drill-bench.ts";
import { drawQuestion } from "../parts/prediction.ts";
import { drawDrillList } from "../parts/reader.ts";
import { DRILL_KINDS, titleOf } from "../progress.ts";
import { to } from "../routes.ts";
import { missingView } from "./trouble.ts";

export async function drillView(app: App, name: string): Promise<View> {
  const summary = app.site.exercises.find(({ drills }) => drills.includes(name));
  const exercise = summary && (await loadExercise(app.top, summary.slug));
  const drill = exercise?.drills.find((each) => each.name === name);
  if (summary === undefined || exercise === undefined || drill === undefined) {
    return missingView();
  }
  app.leaving.throwIfAborted();
  const subject = { summary, exercise };
  const position = `${exercise.drills.indexOf(drill) + 1} of ${exercise.drills.length}`;
  const text = make(
    "div",
    { class: "text" },
    make("p", { class: "label" }, `Drill ${position} · ${DRILL_KINDS[drill.kind]}`),
    make("h1", {}, drill.title),
    ...drawQuestion(drill),
    make(
      "div",
      { class: "fellows" },
      make("h2", {}, "This lesson's drills"),
      drawDrillList(app, subject, name),
    ),
  );
  const element = make(
    "div",
    { class: "spread drill" },
    make(
      "nav",
      { class: "tabs", "aria-label": "This lesson" },
      link(to.lesson(summary.slug), `← ${titleOf(summary)}`),
      link(to.lesson(summary.slug, "drills"), "Drills"),
    ),
    make("section", { class: "reader", "aria-label": "Question", tabindex: "0" }, text),
    new DrillBench(app, subject, drill).element,
  );
  return { title: drill.title, element };
}
