// What the pages may ask of the engine. All the work is done in workers, so no
// call holds up the page. Every string that comes back is plain text.
import type { Files } from "../site.ts";

export type Readiness =
  | { readonly state: "idle" }
  | { readonly state: "loading"; readonly loaded: number; readonly total: number }
  | { readonly state: "ready" }
  | { readonly state: "failed"; readonly reason: string };

/** One problem, told as the terminal tells it (grader/explain/story.h). */
export interface Story {
  readonly headline: string;
  /** Prose may be wrapped. A picture and code keep their lines. */
  readonly passages: readonly {
    readonly kind: "prose" | "picture" | "code";
    readonly text: string;
  }[];
  /** The id of the card that explained it. */
  readonly card?: string;
}

/** Something to mark in the editor. Lines count from 1; so do columns, in bytes, or 0. */
export interface Mark {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** As results.json spells them. */
export type Status =
  "passed" | "failed" | "not_started" | "missing" | "compile_error" | "rejected" | "grader_error";

export interface Report {
  readonly status: Status;
  /** In the exercise's order. None unless the tests ran. */
  readonly tasks: readonly {
    readonly id: string;
    readonly passed: boolean;
    readonly cause?: string;
  }[];
  /** Out of the exercise's weight. */
  readonly score: number;
  readonly tidy: boolean;
  /** The first thing to put right. With a pass, a warning if there is one. */
  readonly story?: Story;
  /** Paragraphs to show after the story: that a broken main was left out, say. */
  readonly notices: readonly string[];
  readonly marks: readonly Mark[];
}

/** Files that a program finds in its folder, and leaves there: saved games, say. */
export type Disk = Readonly<Record<string, Uint8Array>>;

export interface Terminal {
  /** What the program prints, with ANSI codes for colour and for wiping the screen. */
  write(text: string): void;
  /** The program waits for `type` or `endInput`. The engine echoes nothing. */
  awaitInput(): void;
  /** A WAV file to play. */
  sound(wave: Uint8Array): void;
  /** The program has changed its files. Keep them for its next run. */
  keep(disk: Disk): void;
}

export interface Launch {
  /** As typed after a command, with quotes if need be. */
  readonly arguments?: string;
  /** All of its input. Without this it reads the keyboard. */
  readonly input?: string;
  readonly disk?: Disk;
  /** For `runFile`: an example that includes a lesson's header runs on the learner's code. */
  readonly work?: Files;
}

export interface Ending {
  /** The exit status, if the program got as far as one. */
  readonly status?: number;
  /** Why it could not be built, or what stopped it. Absent after `stop`. */
  readonly story?: Story;
  /** A warning, or a word on a habit, for a program that ended well. */
  readonly remark?: Story;
  readonly marks: readonly Mark[];
}

export interface Running {
  /** Include the newline. */
  type(text: string): void;
  endInput(): void;
  stop(): void;
  readonly ended: Promise<Ending>;
}

/**
 * `work` is the learner's files: the exercise's own, and those of the lessons that it uses.
 * More do no harm, and a lesson with none counts as untouched.
 *
 * Each call loads what it needs, and rejects with an Error fit to show if that fails.
 */
export interface Engine {
  /** Fetches the compiler. After a failure, another call goes on from where it broke. */
  load(): Promise<void>;
  /** Calls `listener` now, and at each change. */
  watch(listener: (readiness: Readiness) => void): void;
  /** Builds an exercise's tests ahead, so that its first check is quick. */
  prepare(slug: string, work?: Files): Promise<void>;
  check(slug: string, work: Files): Promise<Report>;
  /** Checks the learner's copy of a drill. */
  drill(name: string, source: string): Promise<Report>;
  /** Runs the `main` of an exercise. */
  run(slug: string, work: Files, launch: Launch, terminal: Terminal): Running;
  /** Runs one file: an example, or a drill. `path`, under starter/, is its name in messages. */
  runFile(path: string, source: string, launch: Launch, terminal: Terminal): Running;
  /** `passed` has the slugs of the lessons for which the learner's own code is to be used. */
  play(
    game: string,
    work: Files,
    passed: readonly string[],
    launch: Launch,
    terminal: Terminal,
  ): Running;
  /** The source as `make format` would leave it. It does not wait for the compiler. */
  format(source: string): Promise<string>;
}
