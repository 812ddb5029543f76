// The second half of `make site`: build.ts EDITION SITE. The grader has written the edition,
// which is a handout with the pages' data beside it.
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildEngine } from "./engine.ts";
import { readFolder, under, writeFolder } from "./files.ts";
import { licences } from "./licences.ts";
import { buildServiceWorker } from "./offline.ts";
import { buildPages } from "./pages.ts";

const [edition, site] = process.argv.slice(2);
if (edition === undefined || site === undefined) {
  throw new Error("Run this through `make site`.");
}

// The old site stands until the new one is whole.
const draft = `${site}.new`;
rmSync(draft, { recursive: true, force: true });
writeFolder(draft, {
  ...under("data/", readFolder(join(edition, "data"))),
  "licences.txt": licences(),
});
await buildEngine(edition, draft);
await buildPages(edition, draft);
await buildServiceWorker(draft);
rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
