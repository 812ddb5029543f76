// The pages' share of the site. It comes last, when all else is in the folder.
import { build } from "esbuild";
import { join } from "node:path";
import { TOP } from "./files.ts";

export async function buildPages(_edition: string, site: string): Promise<void> {
  await build({
    entryPoints: [join(TOP, "web/src/engine/client.ts")],
    outdir: site,
    bundle: true,
    format: "esm",
    target: "es2022",
  });
}
