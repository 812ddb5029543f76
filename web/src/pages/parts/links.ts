// A text's links are written for the repository. This finds where each leads in the site.
import type { Exercise, ExerciseSummary } from "../../site.ts";
import type { App } from "../app.ts";
import { fileName } from "../dom.ts";
import { to } from "../routes.ts";

/** An exercise, as its page has it. */
export interface Subject {
  readonly summary: ExerciseSummary;
  readonly exercise: Exercise;
}

/** Undefined for a file that the site does not show. */
export function addressOfLink(app: App, subject: Subject, href: string): string | undefined {
  if (/^(https?|mailto):/i.test(href)) {
    return href;
  }
  const [path = "", heading] = href.split("#");
  const folders = path.split("/");
  const name = fileName(path);
  const owner = app.site.exercises.find(({ folder }) => folders.includes(folder));
  const { slug } = owner ?? subject.summary;
  if (folders.includes("starter")) {
    return to.lesson(slug, "code");
  }
  if (path === "" || (owner !== undefined && ["", "README.md"].includes(name))) {
    return to.lesson(slug, "text", heading);
  }
  if (Object.keys(subject.exercise.headers).some((header) => fileName(header) === name)) {
    return to.lesson(subject.summary.slug, "header", name);
  }
  return owner !== undefined && name.endsWith(".h") ? to.lesson(slug, "header", name) : undefined;
}

/** Where a drill's name leads, or a command that has a page of its own. */
export function addressOfCode(app: App, subject: Subject, code: string): string | undefined {
  const drill = /^(?:make \w+ DRILL=)?([\w-]+)$/.exec(code)?.[1] ?? "";
  if (subject.summary.drills.includes(drill)) {
    return to.drill(drill);
  }
  const game = app.site.games.find(({ name }) => code.startsWith(`make play GAME=${name}`));
  if (game !== undefined) {
    return to.game(game.name);
  }
  if (/^make drill\b/.test(code)) {
    return to.lesson(subject.summary.slug, "drills");
  }
  return /^make (check|run|trace|watch|hint|format|read|solution|debug)\b/.test(code)
    ? to.help
    : undefined;
}
