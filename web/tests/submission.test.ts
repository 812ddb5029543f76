// "Download my work" beside `make submit` and `make grade`, and loading zips of all sorts.
import { strToU8, unzipSync, zipSync } from "fflate";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Loaded } from "../src/keeping/api.ts";
import { TOP, writeFolder } from "../tools/files.ts";
import { openChromium, SITE } from "./engine.ts";
import { backupsOf, DRILL, FILE, reload, SKELETON, visit, workOf, write } from "./small-site.ts";

const browser = await openChromium();
after(() => browser.close());

interface Results {
  readonly students: readonly { lessons: readonly { id: string; status: string }[] }[];
}

function zipped(files: Readonly<Record<string, string | Uint8Array>>): Uint8Array {
  const entries = Object.entries(files).map(
    ([name, data]) => [name, typeof data === "string" ? strToU8(data) : data] as const,
  );
  return zipSync(Object.fromEntries(entries));
}

async function download(page: Page): Promise<Uint8Array> {
  return page.evaluate(async () => new Uint8Array(await (await keeping.download()).arrayBuffer()));
}

function load(page: Page, zip: Uint8Array): Promise<Loaded> {
  return page.evaluate((bytes) => keeping.load(new File([bytes.slice()], "my.zip")), zip);
}

test("the zip is that of make submit, make grade takes it, and either loads", async (t) => {
  const { openTab, site } = await visit(t, browser);
  cpSync(join(SITE, "data"), join(site, "data"), { recursive: true });
  const course = mkdtempSync(join(tmpdir(), "submitting-"));
  t.after(() => {
    rmSync(course, { recursive: true });
  });
  for (const part of ["course.ini", ".clang-format", "games", "grader", "lessons", "tests"]) {
    cpSync(join(TOP, part), join(course, part), { recursive: true });
  }
  cpSync(join(TOP, "solutions"), join(course, "solutions"), { recursive: true });
  const make = (...words: string[]): Buffer =>
    execFileSync(join(TOP, "build/course"), words, { cwd: course, stdio: "pipe" });
  const work = {
    "starter/01-first-program/first_program.c":
      readFileSync(join(TOP, "solutions/01-first-program/first_program.c"), "utf8") + "// Zoë\n",
    "starter/02-numbers/numbers.c": "not C\n",
  };
  const drill = { "starter/01-first-program/drills/knock-knock.c": "an answer" };

  const page = await openTab();
  await assert.rejects(download(page), /nothing to download yet/);
  await write(page, { ...work, ...drill });
  const ours = await download(page);
  writeFolder(course, { ...work, ...drill, "class/ada.zip": ours });
  make("submit");
  const native = Uint8Array.from(readFileSync(join(course, "submission.zip")));
  assert.deepEqual(unzipSync(ours), unzipSync(native));

  make("grade", "CLASS=class", "LESSONS=1-2");
  const results = JSON.parse(readFileSync(join(course, "reports/results.json"), "utf8")) as Results;
  assert.deepEqual(
    results.students.map(({ lessons }) => lessons.map(({ status }) => status)),
    [["passed", "compile_error"]],
  );

  for (const zip of [ours, native]) {
    await page.evaluate(() => {
      keeping.reset(Object.keys(keeping.work()));
    });
    assert.deepEqual((await load(page, zip)).slugs, ["first-program", "numbers"]);
    await reload(page);
    assert.deepEqual(await workOf(page), work);
  }
});

test("an assignment goes whole, and a change of spacing alone is not a start", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await write(page, { [FILE]: `\n${SKELETON}`, "starter/shop/till/till.h": "mine" });
  const zip = await download(page);
  assert.deepEqual(Object.keys(unzipSync(zip)), [
    "starter/shop/main.c",
    "starter/shop/till/till.h",
  ]);
  await write(page, { [FILE]: SKELETON.replace("a b", "ab"), "starter/shop/extra.c": "extra" });
  assert.ok(FILE in unzipSync(await download(page)));
  await load(page, zip);
  assert.deepEqual(Object.keys(await workOf(page)), [FILE, "starter/shop/till/till.h"]);
  assert.deepEqual(await backupsOf(page), ["load: extra"]);
});

test("a folder zipped by hand loads too, and its skeletons replace nothing", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await write(page, { [FILE]: "old", "starter/shop/main.c": "mine" });
  const { message } = await load(
    page,
    zipped({
      "My course\\Starter\\07-dice\\Dice.C": "\uFEFFone\r\ntwo\r\n",
      "My course/starter/07-dice/drills/roll.c": "answer",
      "My course/starter/shop/main.c": SKELETON,
      "My course/starter/shop/../outside.c": "litter",
      "My course/starter/09-cards/cards.c": "stray",
      "My course/solutions/07-dice/dice.c": "not theirs",
      "__MACOSX/My course/starter/07-dice/._dice.c": Uint8Array.of(255),
    }),
  );
  const work = { [FILE]: "one\ntwo\n", [DRILL]: "answer", "starter/shop/main.c": "mine" };
  assert.deepEqual([await workOf(page), await backupsOf(page)], [work, ["load: old"]]);
  assert.match(message, /^Loaded 2 files\..*backup.*Left out.*09-cards\/cards\.c\.$/);
});

test("any other file is refused with its reason, and changes nothing", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await write(page, { [FILE]: "mine" });
  const good = zipped({ [FILE]: "theirs" });
  const refusals: [Uint8Array, RegExp][] = [
    [Uint8Array.of(), /not a zip/],
    [strToU8("int main(void) { return 0; }\n"), /my\.zip was not loaded\. It is not a zip/],
    [good.slice(0, good.length / 2), /damaged/],
    [zipped({ "essay.docx": "words" }), /no file of this course/],
    [zipped({ [`ada/${FILE}`]: "one", [`bo/${FILE}`]: "two" }), /more than one copy/],
    [zipped({ [DRILL]: "good", [FILE]: Uint8Array.of(0xe9) }), /dice\.c in it is not UTF-8/],
    [zipped({ [FILE]: " ".repeat(6_000_000) }), /over 5 MB of C/],
  ];
  for (const [zip, reason] of refusals) {
    await assert.rejects(load(page, zip), reason);
  }
  await assert.rejects(
    page.evaluate(() => keeping.load(new File([new Uint8Array(6_000_000)], "film.zip"))),
    /It is over 5 MB/,
  );
  assert.deepEqual([await workOf(page), await backupsOf(page)], [{ [FILE]: "mine" }, []]);
});
