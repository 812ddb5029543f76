// The pages' share of the site: web/static/ as it is, and main.js and main.css with their fonts.
import { build } from "esbuild";
import { join } from "node:path";
import { readFolder, TOP, writeFolder } from "./files.ts";

export async function buildPages(_edition: string, site: string): Promise<void> {
  writeFolder(site, readFolder(join(TOP, "web/static")));
  await build({
    entryPoints: ["main.ts", "styles/main.css"].map((name) => join(TOP, "web/src/pages", name)),
    entryNames: "[name]",
    assetNames: "fonts/[name]",
    loader: { ".woff2": "file" },
    outdir: site,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
  });
}
