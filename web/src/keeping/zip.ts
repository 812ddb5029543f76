// Zip files of C sources, written and read.
import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import type { Files } from "../site.ts";

const MEGABYTE = 1_000_000;
const LARGEST_MB = 5;
const MOST_SOURCES = 2000;

/** What macOS and editors leave, and a path that climbs with "..". */
const LITTER = /(^|\/)(\.[^/]|__MACOSX\/)/;

/** A reason to refuse a file, to follow its name. */
export class Refusal extends Error {}

export function zipOf(name: string, files: Files): File {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  return new File([zipSync(Object.fromEntries(entries))], name, { type: "application/zip" });
}

function tidyPath(name: string): string {
  return name.replaceAll("\\", "/");
}

/** Chooses the sources, and refuses too much before any of it is unpacked. */
function sourceFilter(): (file: UnzipFileInfo) => boolean {
  let count = 0;
  let bytes = 0;
  return ({ name, size, originalSize }) => {
    if (!/\.[ch]$/i.test(name) || LITTER.test(tidyPath(name))) {
      return false;
    }
    bytes += Math.max(size, originalSize);
    if (++count > MOST_SOURCES || bytes > LARGEST_MB * MEGABYTE) {
      throw new Refusal(`It holds over ${LARGEST_MB} MB of C, or over ${MOST_SOURCES} files.`);
    }
    return true;
  };
}

/** The C files and headers in a zip, by their paths there. */
export async function sourcesIn(zip: File): Promise<[path: string, bytes: Uint8Array][]> {
  if (zip.size > LARGEST_MB * MEGABYTE) {
    throw new Refusal(`It is over ${LARGEST_MB} MB, which is far more than a course's work.`);
  }
  try {
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter: sourceFilter() });
    return Object.entries(files).map(([name, bytes]) => [tidyPath(name), bytes]);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal("It is not a zip file, or it is damaged or has a password.");
  }
}

/** With the editor's line endings. */
export function textOfSource(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Refusal(`${path} in it is not UTF-8 text. Save that as UTF-8, and zip it again.`);
  }
}
