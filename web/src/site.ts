// The site's data, as `make site` writes it (grader/author/site.c).
// Paths are the course's own, such as starter/07-pointers/pointers.c.

/** Text files, by path. */
export type Files = Readonly<Record<string, string>>;

/** data/site.json: enough to draw the map. */
export interface Site {
  readonly format: 1;
  readonly title: string;
  /** Lessons in order, then assignments. */
  readonly exercises: readonly ExerciseSummary[];
  readonly games: readonly Game[];
}

export interface ExerciseSummary {
  /** Stays the same when lessons are renumbered: knight-jump. */
  readonly slug: string;
  readonly kind: "lesson" | "assignment";
  /** 0 for an assignment. */
  readonly number: number;
  /** 23-knight-jump */
  readonly folder: string;
  readonly title: string;
  readonly part: string;
  readonly optional: boolean;
  readonly weight: number;
  readonly tasks: readonly string[];
  /** The slugs of the lessons whose code it calls. */
  readonly uses: readonly string[];
  /** The names of its drills, in order. */
  readonly drills: readonly string[];
  /** The paths of the learner's files. A lesson has one. */
  readonly files: readonly string[];
}

export interface Game {
  readonly name: string;
  /** Slugs. It cannot be played until each is passed, or its solution released. */
  readonly needs: readonly string[];
  readonly extras: readonly string[];
}

/** data/exercises/SLUG.json: all that one exercise's page shows. */
export interface Exercise {
  /** Its README, in Markdown, with links as they are in the repository. */
  readonly text: string;
  /** What the learner starts from. */
  readonly skeleton: Files;
  /** To read only: headers, its own first, and given files. */
  readonly headers: Files;
  /** For each task, in Markdown, from the gentlest on. */
  readonly hints: Readonly<Record<string, readonly string[]>>;
  readonly examples: readonly Example[];
  readonly drills: readonly Drill[];
  /** Absent unless the solution is released. */
  readonly debrief?: { readonly text: string; readonly files: Files };
}

/** A whole program in the text. */
export interface Example {
  /** The line of its opening fence, from 1. */
  readonly line: number;
  readonly code: string;
  /** What the text gives its first run; "" for nothing. */
  readonly arguments: string;
  readonly input: string;
  /** The address of its recorded trace, from the top of the site. */
  readonly trace?: string;
}

export interface Drill {
  readonly name: string;
  readonly kind: "predict" | "fix" | "order" | "write";
  readonly title: string;
  readonly path: string;
  /** The learner's copy, question and all, before they touch it. */
  readonly start: string;
  readonly answer: string;
  /** Of its first run. */
  readonly input: string;
  readonly output: string;
  readonly why: string;
  /** For a prediction, the address of the program's trace. */
  readonly trace?: string;
}

async function fetchJson<T>(address: URL): Promise<T> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${address.pathname} could not be loaded (${String(response.status)}).`);
  }
  return (await response.json()) as T;
}

/** `top` is the address of the site's folder. */
export function loadSite(top: URL): Promise<Site> {
  return fetchJson(new URL("data/site.json", top));
}

export function loadExercise(top: URL, slug: string): Promise<Exercise> {
  return fetchJson(new URL(`data/exercises/${encodeURIComponent(slug)}.json`, top));
}
