// Says only what failed, and then counts, as the rest of `make test` does.
import type { TestEvent } from "node:test/reporters";

export default async function* report(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (type === "test:pass" && data.skip === undefined) {
      passed++;
    } else if (type === "test:fail") {
      failed++;
      const { cause, message } = data.details.error;
      yield `FAILED ${data.name}\n${cause instanceof Error ? cause.message : message}\n\n`;
    } else if (type === "test:stderr" || type === "test:stdout") {
      yield data.message;
    }
  }
  yield `${passed} passed, ${failed} failed\n`;
}
