// The engine in Debian's Chromium, on a blank page of a site that has been built.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Disk, Ending, Engine, Launch, Running, Terminal } from "../src/engine/api.ts";
import { TOP } from "../tools/files.ts";
import { serve } from "../tools/serve.ts";

declare global {
  /** In the page. */
  const client: typeof import("../src/engine/client.ts");
  var engine: Engine;
}

/** The site that scripts/test-site.sh has built. */
export const SITE = process.env.SITE ?? join(TOP, "build/site");

export interface Bench {
  readonly page: Page;
  readonly top: URL;
  close(): Promise<void>;
}

export function openChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  });
}

export async function openEngine(site = SITE): Promise<Bench> {
  const { server, top } = await serve(site, 0, "/some/path/");
  const browser = await openChromium();
  const page = await browser.newPage();
  const { outputFiles } = await build({
    entryPoints: [join(TOP, "web/src/engine/client.ts")],
    bundle: true,
    globalName: "client",
    write: false,
  });
  await page.goto(new URL("licences.txt", top).href);
  // tsx names the functions that are sent to the page with a helper of its own.
  await page.evaluate(`var __name = (value) => value; ${outputFiles[0]?.text ?? ""}; undefined`);
  await page.evaluate((address) => {
    engine = client.createEngine(new URL(address));
  }, top.href);
  const close = async (): Promise<void> => {
    await browser.close();
    server.close();
  };
  return { page, top, close };
}

export interface Script {
  readonly file?: string;
  readonly lesson?: string;
  readonly game?: string;
  readonly work?: Readonly<Record<string, string>>;
  readonly passed?: readonly string[];
  readonly launch?: Launch;
  /** Typed a line at a time, as the program waits. Then the input is ended. */
  readonly lines?: readonly string[];
}

export interface Transcript extends Ending {
  /** What was printed, with each line that was typed in its place. */
  readonly screen: string;
  readonly sounds: readonly Uint8Array[];
  readonly disk: Disk;
}

/** Runs a file, a lesson's main or a game, at the keyboard. */
export function perform(page: Page, script: Script): Promise<Transcript> {
  return page.evaluate(
    async ({ file, lesson, game, work = {}, passed = [], launch = {}, lines = [] }) => {
      const typing = [...lines];
      const sounds: Uint8Array[] = [];
      let screen = "";
      let disk: Disk = {};
      const terminal: Terminal = {
        write: (text) => (screen += text),
        sound: (wave) => sounds.push(wave),
        keep: (files) => (disk = files),
        awaitInput() {
          const line = typing.shift();
          if (line === undefined) {
            running.endInput();
          } else {
            screen += `${line}\n`;
            running.type(`${line}\n`);
          }
        },
      };
      const running: Running =
        file !== undefined
          ? engine.runFile("starter/example.c", file, { ...launch, work }, terminal)
          : game !== undefined
            ? engine.play(game, work, passed, launch, terminal)
            : engine.run(lesson ?? "", work, launch, terminal);
      const ending = await running.ended;
      return { ...ending, screen, sounds, disk };
    },
    script,
  );
}
