// The engine's share of the site: its workers, and what they download.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Downloads, Part } from "../src/engine/download.ts";
import { pack } from "../src/engine/machine/pack.ts";
import { cached, digestOf, PACKAGES, readFolder, TOP, under, writeFolder } from "./files.ts";
import { systemPack } from "./system.ts";
import { compilerBytes } from "./toolchain.ts";

// Small enough for any host, and to lose little when a download breaks.
const PART_BYTES = 8 * 1024 * 1024;
const NAME_LENGTH = 16;
const WORKERS = ["workshop", "formatter", "player"];

// What the judge reads of a handout. The pages have the texts.
const COURSE_FILES =
  /^(course\.ini|(lessons|assignments|solutions|starter|games|tests\/\d|grader\/explain\/cards).*)$/;
const TEXTS = /^(lessons|solutions)\/.*\.md$|\/alternatives\//;

// A name that ends in .gz would have some hosts unpack the part on the way.
function writeParts(site: string, whole: Uint8Array): Part[] {
  const parts: Part[] = [];
  for (let start = 0; start < whole.length; start += PART_BYTES) {
    const bytes = whole.subarray(start, start + PART_BYTES);
    const name = digestOf(bytes).slice(0, NAME_LENGTH);
    const compressed = cached(`part-${name}`, () => gzipSync(bytes, { level: 9 }));
    const address = `toolchain/${name}.bin`;
    writeFolder(site, { [address]: compressed });
    parts.push({ address, size: compressed.length });
  }
  return parts;
}

function coursePack(edition: string): Uint8Array {
  const files = Object.entries(readFolder(edition, COURSE_FILES));
  return pack({
    ...Object.fromEntries(files.filter(([path]) => !TEXTS.test(path))),
    ...under("games/", readFolder(join(TOP, "web/system/games"), /\.c$/)),
  });
}

/** `edition` is a handout: the site gets nothing of the course from anywhere else. */
export async function buildEngine(edition: string, site: string): Promise<void> {
  const downloads: Downloads = {
    compiler: writeParts(site, compilerBytes()),
    system: writeParts(site, await systemPack()),
    course: writeParts(site, coursePack(edition)),
  };
  writeFolder(site, {
    "engine/downloads.json": JSON.stringify(downloads),
    "engine/clang-format.wasm": readFileSync(
      join(PACKAGES, "@wasm-fmt/clang-format/clang-format.wasm"),
    ),
  });
  await build({
    entryPoints: WORKERS.map((name) => join(TOP, `web/src/engine/${name}.ts`)),
    outdir: join(site, "engine"),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    define: { COURSE_STYLE: JSON.stringify(readFileSync(join(edition, ".clang-format"), "utf8")) },
  });
}
