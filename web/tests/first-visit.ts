// For bench.ts: a first visit to a lesson, over a line as slow as a home's.
import { serve } from "../tools/serve.ts";
import { openChromium, SITE } from "./engine.ts";

export const LINE_MEGABITS = 20;
const BYTES_IN_MEGABIT = 125_000;
const LATENCY_MS = 30;

/** The seconds until the text and the editor can be seen, and until the compiler is ready. */
export async function timeFirstVisit(): Promise<{ lesson: number; compiler: number }> {
  const { server, top } = await serve(SITE);
  const browser = await openChromium();
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: LINE_MEGABITS * BYTES_IN_MEGABIT,
    uploadThroughput: -1,
  });
  const began = performance.now();
  await page.goto(`${top.href}#/lesson/first-program`, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "Your first program" }).waitFor();
  await page.getByRole("textbox", { name: "Your code" }).waitFor();
  const lesson = (performance.now() - began) / 1000;
  await page.getByText("Compiler ready").waitFor({ timeout: 120_000 });
  const compiler = (performance.now() - began) / 1000;
  await browser.close();
  server.close();
  return { lesson, compiler };
}
