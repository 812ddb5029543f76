// Chooses hints as `make hint` does: for the task that is failing, one more each time.
import type { Exercise } from "../site.ts";
import type { Report } from "./api.ts";

export interface Hints {
  readonly task: string;
  /** In Markdown: those seen before, and then the new one. */
  readonly shown: readonly string[];
  readonly total: number;
}

/** `seen` counts the hints shown so far for each task. Undefined if no task is failing. */
export function nextHint(
  exercise: Exercise,
  report: Report,
  seen: Readonly<Record<string, number>>,
): Hints | undefined {
  const task = report.tasks.find(({ passed }) => !passed)?.id;
  if (task === undefined) {
    return undefined;
  }
  const hints = exercise.hints[task] ?? [];
  return { task, shown: hints.slice(0, (seen[task] ?? 0) + 1), total: hints.length };
}
