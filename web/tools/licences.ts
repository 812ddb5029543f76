// The licences of all that a site holds: the course's, each package's that is not just a tool,
// and those in web/licences/, for what is inside the compiler's package or borrowed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder, TOP } from "./files.ts";

interface Lock {
  readonly packages: Record<string, { version?: string; license?: string; dev?: boolean }>;
}

const RULE = "=".repeat(78);

function section(title: string, text: string): string {
  return `${RULE}\n${title}\n${RULE}\n\n${text.trim()}\n`;
}

function packageSections(): string[] {
  const lock = JSON.parse(readFileSync(join(TOP, "web/package-lock.json"), "utf8")) as Lock;
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path !== "" && dev !== true)
    .map(([path, { version = "", license = "" }]) => {
      const folder = join(TOP, "web", path);
      const texts = readdirSync(folder)
        .filter((name) => /^(licen[cs]e|notice|copying)/i.test(name))
        .map((name) => readFileSync(join(folder, name), "utf8"));
      const title = `${path.replace(/.*node_modules\//, "")} ${version}`;
      return section(title, [`Licence: ${license}`, ...texts].join("\n\n"));
    });
}

export function licences(): string {
  const others = Object.entries(readFolder(join(TOP, "web/licences"))).map(([name, text]) =>
    section(name.replace(/\.txt$/, ""), Buffer.from(text).toString()),
  );
  const own = section("This course", readFileSync(join(TOP, "LICENSE"), "utf8"));
  return [own, ...packageSections(), ...others].join("\n");
}
