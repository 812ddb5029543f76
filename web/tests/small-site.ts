// A site of one lesson and one assignment whose page does nothing but open the stored work.
// A test may publish another edition of it at the same address.
import { build } from "esbuild";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";
import type { Browser, BrowserContext, Page } from "playwright-core";
import type { Change, Keeping } from "../src/keeping/api.ts";
import type { ExerciseSummary } from "../src/site.ts";
import { TOP, writeFolder } from "../tools/files.ts";
import { buildServiceWorker } from "../tools/offline.ts";
import { type Host, serve } from "../tools/serve.ts";

declare global {
  /** In the page. */
  var keeping: Keeping;
  var opening: Promise<void>;
  var changes: Change[];
  var news: string | undefined;
}

export const FILE = "starter/01-dice/dice.c";
export const DRILL = "starter/01-dice/drills/roll.c";
export const SKELETON = 'puts("a b"); // TODO\n';

const PAGE = `
  import { openKeeping } from "./keeping/keeping.ts";
  import { keepOffline } from "./keeping/offline.ts";
  import { loadSite } from "./site.ts";
  const top = new URL(".", location.href);
  window.__name = (value) => value; // tsx's helper, in the functions that tests send
  window.changes = [];
  window.opening = loadSite(top).then(async (site) => {
    window.keeping = await openKeeping(top, site);
    keeping.watch((change) => changes.push(change));
    keepOffline(top, (message) => (window.news = message));
  });`;

export interface Edition {
  /** The lesson's. Null leaves it out. */
  readonly folder?: string | null;
  readonly tasks?: readonly string[];
}

export async function publish(site: string, edition: Edition = {}): Promise<void> {
  const { folder = "01-dice", tasks = ["roll"] } = edition;
  const path = `starter/${folder ?? ""}/dice.c`;
  const common = { number: 0, title: "", part: "", optional: false, weight: 100, uses: [], tasks };
  const exercises: ExerciseSummary[] = [
    { ...common, kind: "assignment", slug: "shop", folder: "shop", drills: [], files: [] },
  ];
  if (folder !== null) {
    const lesson = { slug: "dice", folder, drills: ["roll"], files: [path] };
    exercises.unshift({ ...common, ...lesson, kind: "lesson" });
  }
  writeFolder(site, {
    "index.html": '<!doctype html><script src="main.js"></script>',
    "data/site.json": JSON.stringify({ format: 1, title: "Dice", exercises, games: [] }),
    "data/exercises/dice.json": JSON.stringify({
      skeleton: { [path]: SKELETON },
      drills: [{ path: DRILL, start: "" }],
    }),
    "data/exercises/shop.json": JSON.stringify({
      skeleton: { "starter/shop/main.c": SKELETON },
      drills: [],
    }),
  });
  await build({
    stdin: { contents: PAGE, resolveDir: join(TOP, "web/src") },
    bundle: true,
    outfile: join(site, "main.js"),
  });
  await buildServiceWorker(site);
}

export interface Visit extends Host {
  readonly site: string;
  readonly context: BrowserContext;
  readonly openTab: () => Promise<Page>;
}

/** A first visit, which ends with the test. With no service worker, a reload gets a new edition. */
export async function visit(
  test: TestContext,
  browser: Browser,
  serviceWorkers: "allow" | "block" = "block",
): Promise<Visit> {
  const site = mkdtempSync(join(tmpdir(), "small-site-"));
  await publish(site);
  const host = await serve(site, 0, "/some/path/");
  const context = await browser.newContext({ serviceWorkers });
  test.after(async () => {
    await context.close();
    host.server.close();
    rmSync(site, { recursive: true });
  });
  const openTab = async (): Promise<Page> => {
    const page = await context.newPage();
    await page.goto(host.top.href);
    await page.evaluate(() => opening);
    return page;
  };
  return { ...host, site, context, openTab };
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.evaluate(() => opening);
}

export function write(page: Page, files: Readonly<Record<string, string>>): Promise<void> {
  return page.evaluate(
    ([texts, start]) => {
      for (const [path, text] of Object.entries(texts)) {
        keeping.write(path, text, start);
      }
      return keeping.settled();
    },
    [files, SKELETON] as const,
  );
}

export function workOf(page: Page): Promise<Readonly<Record<string, string>>> {
  return page.evaluate(() => keeping.work());
}

export function backupsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => keeping.backups().map(({ reason, text }) => `${reason}: ${text}`));
}
