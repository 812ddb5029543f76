// What the pages may ask of the place where a learner's work is kept. Reading is from memory.
// A change shows at once, and is on the disk moments later. Every message is plain text.
import type { Disk, Report } from "../engine/api.ts";
import type { Files } from "../site.ts";

/** The last check of an exercise or a drill. */
export interface Progress {
  readonly status: Report["status"];
  /** The ids of the tasks that passed. */
  readonly passed: readonly string[];
  readonly score: number;
}

export interface Backup {
  readonly path: string;
  readonly text: string;
  /** As from Date.now(). */
  readonly time: number;
  /** What took its place: a reset, a loaded zip, another backup, or typing in another tab. */
  readonly reason: "reset" | "load" | "restore" | "tab";
}

export interface Safety {
  /** `evictable`: saved, but the browser may clear it. `unsaved`: it ends with this tab. */
  readonly state: "kept" | "evictable" | "unsaved";
  /** Where the work lives, and what to do about it. */
  readonly message: string;
}

export interface Change {
  /** Files whose text was replaced, not by this tab's `write`. An open editor must show them. */
  readonly paths: readonly string[];
  /** Something to tell the learner. */
  readonly notice?: string;
}

export interface Loaded {
  /** The exercises whose files changed. They have no progress until they are checked again. */
  readonly slugs: readonly string[];
  readonly message: string;
}

export interface Keeping {
  /** Every file that the learner has changed or added, drills too: the engine's `work`. */
  work(): Files;
  /** Undefined for an untouched file: show this edition's skeleton. */
  read(path: string): string | undefined;
  /** Call it at each keystroke. `start` is the skeleton or the drill's start, if there is one. */
  write(path: string, text: string, start?: string): void;
  /** Back to the skeleton, or gone if there is none, with a backup. Forgets their progress. */
  reset(paths: readonly string[]): void;
  /** Newest first. */
  backups(path?: string): readonly Backup[];
  /** What it replaces becomes a backup in turn. */
  restore(backup: Backup): void;

  progress(slug: string): Progress | undefined;
  record(slug: string, report: Report): void;
  drillProgress(name: string): Progress | undefined;
  recordDrill(name: string, report: Report): void;
  /** How many of a task's hints have been shown. */
  hintsSeen(slug: string, task: string): number;
  seeHints(slug: string, task: string, count: number): void;
  /** `owner` is a game's name, or an exercise's slug. */
  disk(owner: string): Disk;
  keepDisk(owner: string, disk: Disk): void;
  /** Small things of the pages' own: the theme, the last lesson, a changed example. */
  setting(name: string): string | undefined;
  keepSetting(name: string, value: string): void;

  /** submission.zip, as from `make submit`. Rejects with an Error fit to show. */
  download(): Promise<File>;
  /** Takes in such a zip, with backups. Rejects with an Error fit to show, and no change. */
  load(zip: File): Promise<Loaded>;

  safety(): Safety;
  /** Calls `listener` after any change, of safety too, here or in another tab. Returns its undo. */
  watch(listener: (change: Change) => void): () => void;
  /** Resolves when every change so far is on the disk, or has failed to get there. */
  settled(): Promise<void>;
}
