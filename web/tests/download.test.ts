// The compiler's download: its progress, and how it recovers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Readiness } from "../src/engine/api.ts";
import type { Downloads } from "../src/engine/download.ts";
import { openEngine, SITE } from "./engine.ts";

const bench = await openEngine();
after(() => bench.close());

const downloads = JSON.parse(readFileSync(`${SITE}/engine/downloads.json`, "utf8")) as Downloads;
const parts = [...downloads.course, ...downloads.system, ...downloads.compiler];
const fragile = downloads.compiler[1]?.address ?? "";
const requested: string[] = [];
let damage: ((whole: Buffer) => Buffer) | undefined;

await bench.page.route("**/toolchain/*", (route) => {
  const address = route.request().url().slice(bench.top.href.length);
  requested.push(address);
  return address === fragile && damage !== undefined
    ? route.fulfill({ body: damage(readFileSync(`${SITE}/${address}`)) })
    : route.continue();
});

function load(): Promise<Readiness[]> {
  requested.length = 0;
  return bench.page.evaluate(async () => {
    const seen: Readiness[] = [];
    engine.watch((readiness) => seen.push(readiness));
    await engine.load().catch(() => undefined);
    return seen;
  });
}

test("code can be formatted before the compiler has come", async () => {
  assert.equal(
    await bench.page.evaluate(() => engine.format("int  f( ){return 1;}")),
    "int f() {\n    return 1;\n}",
  );
  assert.deepEqual(requested, []);
});

test("a part that is cut short, or changed, fails the download", async () => {
  for (damage of [
    (whole: Buffer) => whole.subarray(0, whole.length / 2),
    (whole: Buffer) => whole.fill(0, 5000, 5004),
  ]) {
    assert.equal((await load()).at(-1)?.state, "failed");
    assert.equal(requested.filter((address) => address === fragile).length, 3);
  }
});

test("the next try goes on from that part, and its progress rises to the whole", async () => {
  damage = undefined;
  const seen = await load();
  assert.deepEqual(
    requested,
    downloads.compiler.slice(1).map(({ address }) => address),
  );
  const loaded = seen.flatMap((each) => (each.state === "loading" ? [each.loaded] : []));
  assert.deepEqual(
    loaded,
    [...loaded].sort((first, second) => first - second),
  );
  assert.equal(
    loaded.at(-1),
    parts.reduce((sum, { size }) => sum + size, 0),
  );
  assert.equal(seen.at(-1)?.state, "ready");
});

test("a later visit fetches only what has been spoilt in the browser's store", async () => {
  await bench.page.evaluate(
    async ([top, address]) => {
      const store = await caches.open(`toolchain ${new URL(top).pathname}`);
      await store.put(top + address, new Response("spoilt"));
      engine = client.createEngine(new URL(top));
    },
    [bench.top.href, fragile] as const,
  );
  assert.equal((await load()).at(-1)?.state, "ready");
  assert.deepEqual(requested, [fragile]);
});
