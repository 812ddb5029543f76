// A learner's whole path through the pages. Each step goes on from the one before.
// FIREFOX=PROGRAM takes it through that Firefox instead of Chromium.
import axe from "axe-core";
import { unzipSync, zipSync } from "fflate";
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { firefox, type Locator, type Page } from "playwright-core";
import { readFolder, TOP, under, writeFolder } from "../tools/files.ts";
import { serve } from "../tools/serve.ts";
import { openChromium, SITE } from "./engine.ts";

const FIRST = "01-first-program/first_program.c";
const SOLUTION = readFileSync(join(TOP, "solutions", FIRST), "utf8");
const HANOI = /^\d+-(hanoi-(world|moves|game)|c-strings|text-input)\/[^/]*\.c$/;
const DOUBLER = `#include <stdio.h>
int main(void) {
    int number = 0;
    scanf("%d", &number);
    printf("<b>%d</b>\\n", 2 * number);
}
`;
// On a busy machine, one wait may cover five checks.
const PATIENCE_MS = 180_000;

const { server, top } = await serve(SITE, 0, "/some/path/");
const folder = mkdtempSync(join(tmpdir(), "path-"));
const browser = await (process.env.FIREFOX === undefined
  ? openChromium()
  : firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      downloadsPath: folder,
    }));
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

// Firefox cannot be made to pretend to these preferences.
const context = await browser.newContext({
  viewport: { width: 1280, height: 800 },
  colorScheme: null,
  contrast: null,
  forcedColors: null,
  reducedMotion: null,
});
const requests: string[] = [];
const errors: string[] = [];
context.setDefaultTimeout(PATIENCE_MS);
context.on("request", (request) => requests.push(request.url()));
context.on("weberror", (error) => errors.push(error.error().message));
const page = await context.newPage();

async function go(route: string, tab = page): Promise<void> {
  const address = `${top.href}#/${route}`;
  await (tab.url().startsWith(top.href)
    ? tab.evaluate(`location.assign(${JSON.stringify(address)})`)
    : tab.goto(address));
}

function press(name: string | RegExp, within: Page | Locator = page): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

function bench(): Locator {
  return page.getByRole("region", { name: "Your code" });
}

function editor(tab = page): Locator {
  return tab.getByRole("textbox", { name: "Your code" });
}

async function see(text: string | RegExp, within = page.locator("body")): Promise<void> {
  try {
    await within.filter({ hasText: text }).waitFor();
  } catch {
    assert.fail(`${String(text)} never came. There is: ${await within.innerText()}`);
  }
}

/** Pastes it over all that is there, since typing would indent it. */
async function write(source: string): Promise<void> {
  await editor().click();
  await page.keyboard.press("ControlOrMeta+a");
  await editor().evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, source);
}

async function check(source: string, verdict: RegExp): Promise<void> {
  await write(source);
  await page.keyboard.press("ControlOrMeta+Enter");
  await see(verdict, page.getByRole("region", { name: "Result" }));
}

async function answer(line: string): Promise<void> {
  await see("Type a line");
  await page.getByRole("textbox", { name: "Input for the program" }).fill(line);
  await page.keyboard.press("Enter");
}

/** Playwright hears nothing of this download from Firefox, so there the file is watched for. */
async function downloadWork(): Promise<void> {
  page.once("download", (file) => void file.saveAs(join(folder, file.suggestedFilename())));
  await press("Download my work");
  const deadline = Date.now() + PATIENCE_MS;
  while (!statSync(join(folder, "submission.zip"), { throwIfNoEntry: false })?.size) {
    assert.ok(Date.now() < deadline, "submission.zip never came");
    await page.waitForTimeout(100);
  }
}

async function load(name: string): Promise<void> {
  await go("work");
  await page.getByLabel("Load my work").setInputFiles(join(folder, name));
}

/** In the dark theme only the colours differ. */
async function audit(): Promise<void> {
  await page.evaluate(`${axe.source}; undefined`);
  for (const theme of ["dark", "light"]) {
    await page.getByLabel("Theme").selectOption(theme);
    const options = theme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${JSON.stringify({ ...options, resultTypes: ["violations"] })})
        .then(({ violations }) => violations)`,
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0]?.html ?? ""}`);
    assert.deepEqual(serious, []);
  }
}

test("the map leads to a lesson, and Back and Forward work", async () => {
  await go("");
  await page.getByRole("link", { name: /^Begin with/ }).click();
  await see("TODO", editor());
  await page.goBack();
  await see(/\D0 of \d+ passed/);
  await audit();
  await page.goForward();
});

test("a mistake is marked and explained, a hint helps, and the lesson passes", async () => {
  await check(SOLUTION.replace('HANOI\\n");', 'HANOI\\n")'), /Not yet.*semicolon/s);
  await page.locator(".cm-lintRange-error").waitFor();
  await check(SOLUTION.replace('"TOWERS OF HANOI', '"Towers'), /3 of 4 tasks.*Towers/s);
  await audit();
  await press("Hint");
  await see(/Hint 1 of \d for title/);
  await press("Hint");
  await see(/Hint 2 of \d for title/);
  await check(SOLUTION, /Passed/);
});

test("a prediction is judged", async () => {
  await go("drill/knock-knock");
  await page.getByLabel("Your prediction").fill("Nobody.");
  await press("Check");
  await see("Not yet.");
  await page.getByLabel("Your prediction").fill("Knock, knock.\nWho is there?");
  await press("Check");
  await see("Right.");
  await audit();
});

test("the learner's main reads the keyboard, and its output stays text", async () => {
  await go("lesson/numbers");
  await write(DOUBLER);
  await press("Run", bench());
  await answer("21");
  await see("<b>42</b>", bench().getByRole("log"));
  await see("Ended with status 0.");
});

test("work, answers and progress outlast a reload, even in mid-word", async () => {
  await write("// half a thou");
  await page.keyboard.type("ght");
  await page.reload();
  await see("// half a thought", editor());
  await go("drill/knock-knock");
  assert.match(await page.getByLabel("Your prediction").inputValue(), /^Knock, knock\.\nWho/);
  await go("");
  await see(/\D1 of \d+ passed/);
});

test("a second tab shares the work, and a reset can be undone", async () => {
  await go("lesson/numbers");
  const other = await context.newPage();
  await go("lesson/numbers", other);
  await editor(other).click();
  await other.keyboard.press("ControlOrMeta+End");
  await other.keyboard.type(", finished");
  await see("// half a thought, finished", editor());
  await other.close();
  await press("Reset");
  await press("Reset the file");
  await see("TODO", editor());
  await press("Reset");
  await press(/^Restore/);
  await see("// half a thought, finished", editor());
});

test("the work is downloaded, and comes back from its zip", async () => {
  await go("work");
  await downloadWork();
  const files = unzipSync(readFileSync(join(folder, "submission.zip")));
  assert.deepEqual(Object.keys(files), [`starter/${FIRST}`, "starter/02-numbers/numbers.c"]);
  assert.equal(Buffer.from(files[`starter/${FIRST}`] ?? []).toString(), SOLUTION);

  await go("lesson/first-program");
  await write("spoilt");
  writeFolder(folder, { "essay.zip": "words" });
  await load("essay.zip");
  await see("It is not a zip file");
  await load("submission.zip");
  await see(/Loaded 1 file.*The map is up to date/s);
  await audit();
  await go("lesson/first-program");
  await see('printf("TOWERS OF HANOI', editor());
});

test("Hanoi is won on the learner's own code", async () => {
  const lessons = under("starter/", readFolder(join(TOP, "solutions"), HANOI));
  writeFolder(folder, { "hanoi.zip": zipSync(lessons) });
  await load("hanoi.zip");
  await see(/Loaded 5 files.*The map is up to date/s);
  await go("play/hanoi");
  await page.getByLabel("Flags").fill("--discs 2");
  await press("Play");
  for (const tower of ["1", "2", "1", "3", "2", "3"]) {
    await answer(tower);
  }
  await see("You won! Moves: 3", page.getByRole("log"));
  await audit();
});

test("with the host gone, a new lesson opens and is checked", async () => {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  server.close();
  server.closeAllConnections();
  await go("lesson/loops");
  await page.reload();
  await check(readFileSync(join(TOP, "solutions/04-loops/loops.c"), "utf8"), /Passed/);
});

test("nothing went to another host, and no page threw an error", () => {
  const strays = requests.filter(
    (address) => !address.startsWith(top.href) && !/^(blob|data):/.test(address),
  );
  assert.ok(requests.some((address) => address.includes("/toolchain/")));
  assert.deepEqual([strays, errors], [[], []]);
});
