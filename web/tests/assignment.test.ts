// An assignment of several files, judged by its cases. It is in planted/.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Report } from "../src/engine/api.ts";
import type { Files } from "../src/site.ts";
import { openEngine, perform } from "./engine.ts";

const bench = await openEngine(process.env.RELEASED_SITE);
after(() => bench.close());

const WORK = {
  "starter/adding/sum.h": "int sum(int first, int second);\n",
  "starter/adding/sum.c":
    '#include "sum.h"\nint sum(int first, int second) {\n    return first + second;\n}\n',
  "starter/adding/my main.c": `#include "sum.h"
#include "total.h"
#include <stdio.h>
int main(void) {
    int first, second;
    scanf("%d %d", &first, &second);
    print_total(sum(first, second));
}
`,
};

function check(work: Files): Promise<Report> {
  return bench.page.evaluate((files) => engine.check("adding", files), work);
}

function told({ story }: Report): string {
  return story?.passages.map(({ text }) => text).join("\n") ?? "";
}

test("any files make the program, the given ones win, and no hidden case is run", async () => {
  const report = await check({ ...WORK, "starter/adding/total.c": "spoilt" });
  assert.deepEqual([report.status, report.tasks.length], ["passed", 1], told(report));
  const { screen } = await perform(bench.page, { lesson: "adding", work: WORK, lines: ["5 6"] });
  assert.equal(screen, "5 6\ntotal 11\n");
});

test("a fault is told in the file that has it", async () => {
  const path = "starter/adding/sum.c";
  const { marks } = await check({
    ...WORK,
    [path]: WORK[path].replace("+ second", "/ (second - 2)"),
  });
  assert.deepEqual([marks[0]?.path, marks[0]?.line], [path, 3]);
});

test("two mains, a missing file and no file at all are each named", async () => {
  assert.match(
    told(await check({ ...WORK, "starter/adding/old.c": "int main(void) {}\n" })),
    /old\.c/,
  );
  const others = Object.entries(WORK).filter(([path]) => !path.endsWith("sum.c"));
  assert.match(told(await check(Object.fromEntries(others))), /sum\.c/);
  assert.equal((await check({})).status, "missing");
});
