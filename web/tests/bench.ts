// `make bench PART=site`: the size of the site, a first visit, and a warm check beside the native one.
// Both check the same file in the same handout, turn and turn about.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { textOf } from "../src/engine/machine/disk.ts";
import type { Site } from "../src/site.ts";
import { readFolder, TOP, writeFolder } from "../tools/files.ts";
import { openEngine, SITE } from "./engine.ts";
import { LINE_MEGABITS, timeFirstVisit } from "./first-visit.ts";

const EDITION = join(TOP, "build/site-edition");
const ROUNDS = 3;
const MEGABYTE = 1_000_000;

function median(values: readonly number[]): number {
  const sorted = [...values].sort((first, second) => first - second);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

function report(what: string, figure: number, unit: string, target?: number): void {
  const verdict =
    target === undefined ? "" : `target ${target} ${figure <= target ? "ok" : "OVER"}`;
  console.log(`${what.padEnd(52)} ${figure.toFixed(3).padStart(7)} ${unit.padEnd(9)} ${verdict}`);
  if (target !== undefined && !(figure <= target)) {
    process.exitCode = 1;
  }
}

async function seconds(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const files = readFolder(SITE);
const sizes = Object.entries(files).map(([path, bytes]) =>
  path.endsWith(".bin") ? bytes.length : gzipSync(bytes).length,
);
report("The whole site, compressed", sizes.reduce((sum, size) => sum + size) / MEGABYTE, "MB", 35);

const visit = await timeFirstVisit();
report(`A first visit at ${LINE_MEGABITS} Mbit/s, until a lesson can be read`, visit.lesson, "s");
report("The same, until the compiler is ready", visit.compiler, "s");
report(
  "The wait for the lesson, over that for the compiler",
  visit.lesson / visit.compiler,
  "",
  0.25,
);

const work = Object.fromEntries(
  Object.entries(readFolder(join(TOP, "solutions"), /^[^/]*\/[^/]*\.c$/)).map(([path, bytes]) => [
    `starter/${path}`,
    textOf(bytes),
  ]),
);
writeFolder(EDITION, work);
const bench = await openEngine();
report(
  "Loading the compiler, from this machine",
  await seconds(() => bench.page.evaluate(() => engine.load())),
  "s",
);

const { exercises } = JSON.parse(textOf(files["data/site.json"] ?? Uint8Array.of())) as Site;
const times = { first: [] as number[], native: [] as number[], browser: [] as number[] };
for (const {
  slug,
  files: [path = ""],
} of exercises) {
  const native: number[] = [];
  const browser: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const edit = {
      [path]: `${work[path] ?? ""}\nint version(void) {\n    return ${Date.now() % MEGABYTE};\n}\n`,
    };
    writeFolder(EDITION, edit);
    native.push(
      await seconds(() =>
        execFileSync(join(TOP, "build/course"), ["check", `LESSON=${slug}`], { cwd: EDITION }),
      ),
    );
    browser.push(
      await seconds(async () => {
        const { status } = await bench.page.evaluate(([name, own]) => engine.check(name, own), [
          slug,
          { ...work, ...edit },
        ] as const);
        if (status !== "passed") {
          throw new Error(`The solution of ${slug} is ${status}.`);
        }
      }),
    );
  }
  times.first.push(browser[0] ?? NaN);
  times.native.push(median(native.slice(1)));
  times.browser.push(median(browser.slice(1)));
}
await bench.close();

const ratios = times.browser.map((time, i) => time / (times.native[i] ?? NaN));
report("A lesson's first check, with nothing prepared", median(times.first), "s");
report("A warm check of the median lesson", median(times.browser), "s");
report("The same, natively", median(times.native), "s");
report("A warm check, the median of the lessons' ratios", median(ratios), "natives", 2);
report("The highest of those ratios", Math.max(...ratios), "natives");
report("The slowest warm check", Math.max(...times.browser), "s");
