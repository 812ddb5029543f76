// What a site holds, and above all what it must not.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import type { Downloads } from "../src/engine/download.ts";
import { textOf } from "../src/engine/machine/disk.ts";
import { unpack } from "../src/engine/machine/pack.ts";
import type { Exercise, Site } from "../src/site.ts";
import { readFolder, TOP } from "../tools/files.ts";
import { SITE } from "./engine.ts";

// A shorter answer may well stand in a lesson's text too.
const TELLING_LENGTH = 120;

function open(folder: string) {
  const files = readFolder(folder);
  const json = (path: string): unknown => JSON.parse(textOf(files[path] ?? Uint8Array.of()));
  const downloads = json("engine/downloads.json") as Downloads;
  const course = unpack(
    Buffer.concat(downloads.course.map(({ address }) => gunzipSync(files[address] ?? ""))),
  );
  const plain = Object.entries(files).filter(([path]) => !/^toolchain\/|\.wasm$/.test(path));
  const text = [...plain, ...Object.entries(course)].map(([, bytes]) => textOf(bytes)).join();
  return {
    files,
    json,
    downloads,
    course,
    index: json("data/site.json") as Site,
    text: squeezed(text),
  };
}

// The same for code as it is written, and as JSON spells it.
function squeezed(text: string): string {
  return text.replace(/\/\/\|.*?(\n|\\n)/g, "").replace(/\\+n|[\s\\]/g, "");
}

function answersIn(folder: string, wanted: RegExp): string[] {
  return Object.values(readFolder(join(TOP, folder), wanted))
    .flatMap((bytes) => [...textOf(bytes).matchAll(/BEGIN GAP.*\n([^]*?)\/\/ END GAP/g)])
    .map((found) => squeezed(found[1] ?? ""))
    .filter((answer) => answer.length > TELLING_LENGTH);
}

const site = open(SITE);
const released = open(process.env.RELEASED_SITE ?? "");

test("no solution is in a site until it is released", () => {
  const answers = answersIn("solutions", /^[^/]*\/[^/]*\.c$/);
  const shown = (text: string): string[] => answers.filter((answer) => text.includes(answer));
  const ofLoops = answersIn("solutions", /^\d+-loops\/[^/]*\.c$/);
  assert(ofLoops.length > 0);
  assert.deepEqual([shown(site.text), shown(released.text)], [[], ofLoops]);
  assert.deepEqual(
    Object.keys(site.course).filter((path) => /(^|\/)solutions?\//.test(path)),
    [],
  );
  const [before, after] = [site, released].map(
    ({ json }) => json("data/exercises/loops.json") as Exercise,
  );
  assert.deepEqual(
    [before?.debrief, Object.values(before?.hints ?? {})[0]?.length],
    [undefined, 3],
  );
  assert(after?.debrief?.text);
  assert.equal(Object.values(after.hints)[0]?.length, 4);
});

test("no hidden test, hidden case or assignment's solution is in a site", () => {
  const slugs = released.index.exercises.map(({ slug }) => slug);
  assert(
    slugs.includes("first-program") && slugs.includes("adding") && !slugs.includes("pointers"),
  );
  assert(released.text.includes("total3"));
  assert(!released.text.includes("PLANTED_SECRET") && !released.text.includes("total7"));
});

test("nothing of a lesson is in it compiled: that part is the same whatever the lessons", () => {
  assert.deepEqual(site.downloads.system, released.downloads.system);
});

test("each example that stands alone has a trace", () => {
  for (const { slug } of site.index.exercises.filter(({ kind }) => kind === "lesson")) {
    for (const { code, line, trace } of (site.json(`data/exercises/${slug}.json`) as Exercise)
      .examples) {
      if (!code.includes('#include "')) {
        assert(trace !== undefined, `${slug}, line ${line}`);
        assert((site.json(trace) as { steps: unknown[] }).steps.length > 0);
      }
    }
  }
});

test("the licences of what it ships are in it", () => {
  const licences = textOf(site.files["licences.txt"] ?? Uint8Array.of());
  for (const name of [
    "browser_wasi_shim",
    "clang-format",
    "LLVM Exceptions",
    "wasi-libc",
    "Criterion",
  ]) {
    assert(licences.includes(name), name);
  }
});
