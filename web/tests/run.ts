// Runs the test files that it is given, one at a time. It says only what failed, and then
// counts, as the rest of `make test` does.
import { run } from "node:test";
import type { TestEvent } from "node:test/reporters";

const events: AsyncIterable<TestEvent> = run({ files: process.argv.slice(2), concurrency: 1 });
let passed = 0;
let failed = 0;
for await (const { type, data } of events) {
  if (type === "test:pass" && data.skip === undefined) {
    passed++;
  } else if (type === "test:fail") {
    failed++;
    const { cause, message } = data.details.error;
    console.log(`FAILED ${data.name}\n${cause instanceof Error ? cause.message : message}\n`);
  } else if (type === "test:stderr" || type === "test:stdout") {
    process.stdout.write(data.message);
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
