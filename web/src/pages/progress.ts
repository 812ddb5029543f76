// How far the learner has got, and the words for it.
import type { Drill, ExerciseSummary, Game } from "../site.ts";
import type { App } from "./app.ts";

export const DRILL_KINDS: Record<Drill["kind"], string> = {
  predict: "Predict",
  fix: "Fix",
  order: "Put in order",
  write: "Write",
};

const GAME_TITLES: Record<string, string | undefined> = {
  hanoi: "Towers of Hanoi",
  battleship: "Battleship",
  knight: "The knight's game",
};

export function titleOfGame({ name }: Game): string {
  return GAME_TITLES[name] ?? name;
}

export function numberOf({ kind, number }: ExerciseSummary): string {
  return kind === "lesson" ? String(number).padStart(2, "0") : "";
}

export function titleOf(exercise: ExerciseSummary): string {
  return exercise.kind === "lesson" ? `${numberOf(exercise)}. ${exercise.title}` : exercise.title;
}

export function isPassed(app: App, slug: string): boolean {
  return app.keeping.progress(slug)?.status === "passed";
}

export function isDrillDone(app: App, name: string): boolean {
  return app.keeping.drillProgress(name)?.status === "passed";
}

export function isBegun(app: App, exercise: ExerciseSummary): boolean {
  return Object.keys(app.keeping.work()).some((path) =>
    path.startsWith(`starter/${exercise.folder}/`),
  );
}

export function unfinished(app: App, slugs: readonly string[]): ExerciseSummary[] {
  return app.site.exercises.filter(({ slug }) => slugs.includes(slug) && !isPassed(app, slug));
}

export function exerciseAfter(app: App, exercise: ExerciseSummary): ExerciseSummary | undefined {
  return app.site.exercises[app.site.exercises.indexOf(exercise) + 1];
}
