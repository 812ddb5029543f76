// Bundles the service worker with a list of the site's files, so it comes after all of them.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Edition } from "../src/service-worker.ts";
import { digestOf, readFolder, TOP } from "./files.ts";

const WORKER = "service-worker.js";

function entryOf([path, bytes]: [string, Uint8Array]): [address: string, integrity: string] {
  // Some hosts add to a page, or send index.html on to its folder.
  return path === "index.html"
    ? ["", ""]
    : [encodeURI(path), `sha256-${createHash("sha256").update(bytes).digest("base64")}`];
}

export async function buildServiceWorker(site: string): Promise<void> {
  // Many hosts do not serve a name that begins with a dot.
  const files = Object.entries(readFolder(site, /^[^.]/)).filter(([path]) => path !== WORKER);
  const edition: Edition = {
    name: digestOf(...files.flat()),
    files: Object.fromEntries(files.map(entryOf)),
  };
  await build({
    entryPoints: [join(TOP, "web/src/service-worker.ts")],
    outfile: join(site, WORKER),
    bundle: true,
    target: "es2022",
    define: { EDITION: JSON.stringify(edition) },
  });
}
