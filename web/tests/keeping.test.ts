// The stored work, through reloads, crashes, tabs, editions and browsers that will not keep it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Report } from "../src/engine/api.ts";
import { openChromium } from "./engine.ts";
import { backupsOf, DRILL, FILE, publish, reload, SKELETON } from "./small-site.ts";
import { visit, workOf, write } from "./small-site.ts";

const browser = await openChromium();
after(() => browser.close());

const PASS: Report = {
  status: "passed",
  tasks: [{ id: "roll", passed: true }],
  score: 100,
  tidy: true,
  notices: [],
  marks: [],
};

test("every kind of thing outlasts a crash", async (t) => {
  const { openTab, context } = await visit(t, browser);
  const page = await openTab();
  await page.evaluate((report) => {
    keeping.record("dice", report);
    keeping.recordDrill("roll", report);
    keeping.seeHints("dice", "roll", 2);
    keeping.keepDisk("battleship", { save: Uint8Array.of(0, 255) });
    keeping.keepSetting("theme", "dark");
  }, PASS);
  await write(page, { [FILE]: "mine é", [DRILL]: "" });
  const crash = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => undefined);
  await crash;

  const next = await openTab();
  assert.deepEqual(await workOf(next), { [FILE]: "mine é", [DRILL]: "" });
  const rest = await next.evaluate(() => [
    keeping.progress("dice")?.status,
    keeping.drillProgress("roll")?.status,
    keeping.hintsSeen("dice", "roll"),
    [...(keeping.disk("battleship").save ?? [])],
    keeping.setting("theme"),
  ]);
  assert.deepEqual(rest, ["passed", "passed", 2, [0, 255], "dark"]);
});

test("a key pressed as the page goes is kept", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await write(page, { [FILE]: "first" });
  await page.evaluate((path) => {
    // A transaction that never ends holds up all others, as a slow disk would.
    const request = indexedDB.open("work /some/path/");
    return new Promise<void>((resolve) => {
      request.onsuccess = () => {
        const store = request.result.transaction("entries", "readwrite").objectStore("entries");
        const spin = (): void => void (store.count().onsuccess = spin);
        spin();
        keeping.write(path, "last");
        resolve();
      };
    });
  }, FILE);
  await reload(page);
  assert.deepEqual([await workOf(page), await backupsOf(page)], [{ [FILE]: "last" }, []]);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("two tabs follow each other, and lose nothing when they clash", async (t) => {
  const { openTab } = await visit(t, browser);
  const tabs = [await openTab(), await openTab()] as const;
  await write(tabs[0], { [FILE]: "one" });
  await tabs[1].waitForFunction((path) => changes.some(({ paths }) => paths.includes(path)), FILE);
  await write(tabs[1], { [FILE]: "one two" });
  await tabs[0].waitForFunction((path) => keeping.read(path) === "one two", FILE);
  assert.deepEqual(await backupsOf(tabs[0]), []);

  await tabs[0].evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await write(tabs[0], { [FILE]: "unheard" });
  await write(tabs[1], { [FILE]: "later" });
  for (const tab of tabs) {
    await tab.waitForFunction(() => changes.some(({ notice }) => notice?.includes("Two tabs")));
    assert.deepEqual(await workOf(tab), { [FILE]: "later" });
    assert.deepEqual(await backupsOf(tab), ["tab: unheard"]);
  }
});

test("reset keeps a backup, and so does restoring one", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await write(page, { [FILE]: "old" });
  const progress = await page.evaluate(
    ([path, report]) => {
      keeping.record("dice", report);
      keeping.reset([path]);
      return keeping.progress("dice");
    },
    [FILE, PASS] as const,
  );
  await reload(page);
  assert.deepEqual([progress, await workOf(page)], [undefined, {}]);
  await write(page, { [FILE]: "new" });
  await page.evaluate(() => {
    keeping.backups().forEach((backup) => {
      keeping.restore(backup);
    });
  });
  assert.deepEqual(await workOf(page), { [FILE]: "old" });
  assert.deepEqual(await backupsOf(page), ["restore: new", "reset: old"]);
});

test("work follows its lesson through later editions, and a skeleton is not work", async (t) => {
  const { openTab, site } = await visit(t, browser);
  const page = await openTab();
  await page.evaluate((report) => {
    keeping.record("dice", report);
  }, PASS);
  await write(page, { [FILE]: "mine", [DRILL]: "answer", "starter/shop/main.c": "undone" });
  await write(page, { "starter/shop/main.c": SKELETON });
  await publish(site, { folder: null });
  await reload(page);
  assert.deepEqual(await workOf(page), {});
  await publish(site, { folder: "02-dice", tasks: ["roll", "added"] });
  await reload(page);
  assert.deepEqual(await workOf(page), {
    "starter/02-dice/dice.c": "mine",
    "starter/02-dice/drills/roll.c": "answer",
  });
  const progress = await page.evaluate(() => keeping.progress("dice"));
  assert.deepEqual([progress?.status, progress?.passed], ["failed", ["roll"]]);
});

test("an open tab gives way to a newer format, which is then refused", async (t) => {
  const page = await (await visit(t, browser)).openTab();
  await page.evaluate(() => void indexedDB.open("work /some/path/", 2));
  await page.waitForFunction(() => keeping.safety().message.includes("newer edition"));
  await assert.rejects(reload(page), /saved by a newer edition.*Nothing has been changed/);
});

test("a full disk is told of, and the work is saved once there is room", async (t) => {
  const { openTab } = await visit(t, browser);
  const page = await openTab();
  assert.equal(await page.evaluate(() => keeping.safety().state), "evictable");
  const mend = await page.evaluateHandle(() => {
    const whole = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    return () => void Object.defineProperty(IDBObjectStore.prototype, "put", whole.put);
  });
  await write(page, { [FILE]: "mine" });
  assert.match(await page.evaluate(() => keeping.safety().message), /could not be saved/);
  await mend.evaluate((call) => {
    call();
  });
  await write(page, { [DRILL]: "answer" });
  assert.equal(await page.evaluate(() => keeping.safety().state), "evictable");
  assert.deepEqual(await workOf(await openTab()), { [FILE]: "mine", [DRILL]: "answer" });
});

test("with storage forbidden, work is held for downloading, with a warning", async (t) => {
  const { openTab, context } = await visit(t, browser);
  await context.addInitScript(`for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }`);
  const page = await openTab();
  await write(page, { [FILE]: "mine" });
  const seen = await page.evaluate(async () => [
    keeping.safety().state,
    (await keeping.download()).name,
  ]);
  assert.deepEqual(seen, ["unsaved", "submission.zip"]);
});
