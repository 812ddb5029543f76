// The proof that there is one course: every solution, skeleton, named mistake and drill gets the
// verdict in the browser that it gets from the native grader, and the same first explanation.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Report } from "../src/engine/api.ts";
import type { Exercise, Files, Site } from "../src/site.ts";
import { openEngine, perform, SITE } from "./engine.ts";

/** A line from samples.c. */
interface Sample extends Pick<Report, "status" | "tasks" | "tidy"> {
  readonly name: string;
  readonly isDrill: boolean;
  readonly label: string;
  readonly files: Files;
  readonly headline?: string;
  readonly card?: string;
  readonly line: number;
}

/** docs/site.md gives the reasons. Each must differ in just these ways. */
const EXCEPTIONS: Readonly<Record<string, readonly string[]>> = {
  "vanished-box/question": ["tasks", "card"],
  "last-letter/question": ["card"],
};

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"));
}

const samples = readFileSync(process.env.SAMPLES ?? "", "utf8")
  .split("\n")
  .filter((line) => line !== "")
  .map((line) => JSON.parse(line) as Sample);
const site = readJson(`${SITE}/data/site.json`) as Site;
const bench = await openEngine();
after(() => bench.close());

// The site has no solutions, so a lesson runs on the learner's own for those that it uses.
const solved: Files = Object.assign(
  {},
  ...samples.filter(({ label }) => label === "solution").map(({ files }) => files),
) as Files;

function checkInBrowser({ name, isDrill, files }: Sample): Promise<Report> {
  return isDrill
    ? bench.page.evaluate(([drill, source]) => engine.drill(drill, source), [
        name,
        Object.values(files).join(""),
      ] as const)
    : bench.page.evaluate(([slug, work]) => engine.check(slug, work), [
        name,
        { ...solved, ...files },
      ] as const);
}

// The two compilers word their errors differently, and an endless loop is stopped at any line.
function differences(sample: Sample, report: Report): string[] {
  const cause = report.tasks.find(({ passed }) => !passed)?.cause;
  const marked = report.marks.find(({ severity }) => severity === "error")?.line ?? 0;
  const pairs: [string, unknown, unknown][] = [
    ["status", sample.status, report.status],
    ["tasks", sample.tasks, report.tasks],
  ];
  if (!sample.isDrill) {
    pairs.push(["tidy", sample.tidy, report.tidy]);
  }
  if (sample.status === "failed") {
    pairs.push(["headline", sample.headline, report.story?.headline]);
    pairs.push(["card", sample.card, report.story?.card]);
    pairs.push([
      "line",
      sample.line,
      cause === "timeout" || cause === "limit" ? sample.line : marked,
    ]);
  }
  return pairs
    .map(([what, native, browser]) => [what, JSON.stringify(native), JSON.stringify(browser)])
    .filter(([, native, browser]) => native !== browser)
    .map(([what, native, browser]) => `${what} is ${native} natively, but ${browser} here`);
}

async function checkPrediction(slug: string, name: string): Promise<void> {
  const { drills } = readJson(`${SITE}/data/exercises/${slug}.json`) as Exercise;
  const drill = drills.find((each) => each.name === name && each.kind === "predict");
  assert(drill !== undefined);
  const statusWith = async (prediction: string): Promise<string> => {
    const copy = drill.start.replace(/\*\/\n$/, () => `${prediction}*/\n`);
    const report = await bench.page.evaluate((given) => engine.drill(...given), [name, copy] as [
      string,
      string,
    ]);
    return report.status;
  };
  assert.equal(await statusWith(""), "not_started");
  assert.equal(await statusWith(`no ${drill.output}`), "failed");
  assert.equal(await statusWith(drill.output), "passed");
  // A prediction is judged with no run, but the learner can run the program afterwards.
  const { screen, story } = await perform(bench.page, {
    file: drill.answer,
    launch: { input: drill.input },
  });
  assert.deepEqual(
    [screen.trimEnd().split(/ *\n/), story],
    [drill.output.trimEnd().split(/ *\n/), undefined],
  );
}

for (const { slug, drills } of site.exercises) {
  const own = samples.filter(({ name, isDrill }) =>
    isDrill ? drills.includes(name) : name === slug,
  );

  for (const sample of own) {
    const title = `${sample.name}/${sample.label}`;
    const isPrediction =
      sample.isDrill && own.filter(({ name }) => name === sample.name).length === 1;
    test(title, async () => {
      if (isPrediction) {
        await checkPrediction(slug, sample.name);
        return;
      }
      const report = await checkInBrowser(sample);
      const found = differences(sample, report);
      const story = report.story?.passages.map(({ text }) => text).join("\n") ?? "";
      const ways = found.map((difference) => difference.split(" ")[0]);
      assert.deepEqual(ways, EXCEPTIONS[title] ?? [], [...found, story].join("\n"));
    });
  }
}

test("natively every solution passes and every skeleton fails", () => {
  const statuses = (wanted: string): Set<string> =>
    new Set(samples.filter(({ label }) => label === wanted).map(({ status }) => status));
  assert.deepEqual(
    [statuses("solution"), statuses("skeleton")],
    [new Set(["passed"]), new Set(["failed"])],
  );
});

test("there are at most three exceptions", () => {
  assert(Object.keys(EXCEPTIONS).length <= 3);
});
