// The service worker: one whole edition at a time, with or without the host.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { writeFolder } from "../tools/files.ts";
import { openChromium } from "./engine.ts";
import { publish, reload, visit } from "./small-site.ts";

const browser = await openChromium();
after(() => browser.close());

const LATER = { folder: "02-dice" };

function fetched(page: Page, address: string): Promise<string> {
  return page.evaluate(async (from) => (await fetch(from)).text(), address);
}

/** The state in which the host's latest service worker ends. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
    return worker?.state ?? "";
  });
}

test("an edition stays whole until the next is, and no other tab needs it", async (t) => {
  const { openTab, site, server, top } = await visit(t, browser, "allow");
  const page = await openTab();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await publish(site, LATER);
  writeFolder(site, { "data/exercises/dice.json": "half uploaded" });
  assert.equal(await update(page), "redundant");
  assert.match(await fetched(page, "data/site.json"), /01-dice/);

  const other = await openTab();
  writeFolder(site, { "toolchain/new.bin": "a new part" });
  await publish(site, LATER);
  assert.equal(await update(page), "installed");
  await page.waitForFunction(() => globalThis.news?.includes("new edition"));
  server.close();
  server.closeAllConnections();
  await reload(page);
  await page.waitForFunction(() => globalThis.news);
  assert.match(await fetched(other, "data/exercises/dice.json"), /01-dice/);

  await other.close();
  const takeover = page.waitForEvent("load", {
    predicate: () =>
      fetched(page, "data/site.json").then(
        (text) => text.includes("02-dice"),
        () => false,
      ),
  });
  await page.reload({ waitUntil: "commit" });
  await takeover;
  await page.goto(new URL("index.html?from=mail", top).href);
  assert.match(await fetched(page, "data/exercises/dice.json"), /02-dice/);
  assert.equal(await fetched(page, "toolchain/new.bin"), "a new part");
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});
