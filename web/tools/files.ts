// The disk, for the tools that build the site. Paths are from the top of the course.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Contents } from "../src/engine/machine/disk.ts";

export const TOP = fileURLToPath(new URL("../..", import.meta.url));
export const PACKAGES = join(TOP, "web/node_modules");

const CACHE = join(process.env.COURSE_CACHE ?? join(TOP, "build/cache"), "site");

/** Every file below a folder whose path from there is `wanted`, by that path. */
export function readFolder(folder: string, wanted = /./, below = ""): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const entries = readdirSync(join(folder, below), { withFileTypes: true });
  for (const entry of entries.sort((first, second) => (first.name < second.name ? -1 : 1))) {
    const path = below + entry.name;
    if (entry.isDirectory()) {
      Object.assign(files, readFolder(folder, wanted, `${path}/`));
    } else if (wanted.test(path)) {
      files[path] = readFileSync(join(folder, path));
    }
  }
  return files;
}

export function writeFolder(folder: string, files: Contents): void {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

export function under<T>(prefix: string, files: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [prefix + path, data]));
}

export function digestOf(...pieces: (string | Uint8Array)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash("sha256")).digest("hex");
}

/** What `make` gives, which is kept under `key`. The first line of the file is its digest. */
export function cached(key: string, make: () => Uint8Array): Uint8Array {
  const path = join(CACHE, key);
  const kept = existsSync(path) ? readFileSync(path) : Buffer.of();
  const body = kept.subarray(kept.indexOf("\n") + 1);
  if (kept.toString("latin1", 0, kept.indexOf("\n")) === digestOf(body)) {
    return body;
  }
  const made = make();
  writeFolder(CACHE, {
    [`${key}.${process.pid}`]: Buffer.concat([Buffer.from(`${digestOf(made)}\n`), made]),
  });
  renameSync(`${path}.${process.pid}`, path);
  return made;
}
