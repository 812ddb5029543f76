// The format of what is stored: one table of entries, each named "KIND NAME". A learner's work
// must open in every later edition, so a change here raises FORMAT and converts in database.ts.
import type { Disk } from "../engine/api.ts";
import type { Backup, Progress } from "./api.ts";

export const FORMAT = 1;

/** A file is known by its place (places.ts), which outlasts its path. */
export type StoredBackup = Omit<Backup, "path"> & { readonly place: string };

export interface Kinds {
  /** By place. Only files that differ from their skeletons. */
  file: string;
  backup: StoredBackup;
  /** By slug. */
  progress: Progress;
  /** By the drill's name. */
  drill: Progress;
  /** By "SLUG/TASK". */
  hints: number;
  disk: Disk;
  setting: string;
}

export type Kind = keyof Kinds;
export type Key = `${Kind} ${string}`;
export type Value = Kinds[Kind];

/** A change that may not have reached the disk. Null stands for no entry. */
export interface Edit {
  readonly value: Value | null;
  /** For a file, the texts that this tab knew of, and so may overwrite. */
  readonly known: readonly string[];
}

export function keyOf(kind: Kind, name: string): Key {
  return `${kind} ${name}`;
}

/** The names of those keys that are of one kind. */
export function namesOf(kind: Kind, keys: Iterable<Key>): string[] {
  const start = keyOf(kind, "");
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** One that no other tab will choose. */
export function freshName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
