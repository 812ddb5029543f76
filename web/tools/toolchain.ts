// The compiler's package, and the headers that are borrowed from this machine.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pack, unpack } from "../src/engine/machine/pack.ts";
import { cached, digestOf, PACKAGES, readFolder, under } from "./files.ts";

const CLANG = join(PACKAGES, "@yowasp/clang");

// The package has C++'s library too, and headers for every processor.
const WANTED = new RegExp(
  [
    "^include/wasm32-wasip1/(?!c\\+\\+)",
    "^include/(__std|__float|std|float|limits|inttypes|iso646|tgmath)[^/]*$",
    "^lib/.*/(crt1-(command|reactor).o|libclang_rt.builtins.a)$",
    "^lib/.*/lib(c|c-printscan-long-double|wasi-emulated-(signal|process-clocks)).a$",
  ].join("|"),
);

/** Changes whenever the compiler does. */
export const COMPILER_KEY = digestOf(readFileSync(join(CLANG, "package.json")), WANTED.source);

export function compilerBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(join(CLANG, "gen/llvm.core.wasm"));
}

/** The C library and its headers, under usr/. */
export function libraryFiles(): Record<string, Uint8Array> {
  const packed = cached(`library-${COMPILER_KEY}`, () => {
    const scratch = mkdtempSync(join(tmpdir(), "site-"));
    try {
      execFileSync("tar", ["-xf", join(CLANG, "gen/llvm-resources.tar"), "-C", scratch]);
      return pack(under("usr/", readFolder(scratch, WANTED)));
    } finally {
      rmSync(scratch, { recursive: true });
    }
  });
  return unpack(packed);
}

/** A header where gcc finds it; or, for one such as criterion/criterion.h, its whole folder. */
export function borrowedHeaders(name: string): Record<string, Uint8Array> {
  const rule = execFileSync("gcc", ["-M", "-xc", "-"], { input: `#include <${name}>\n` });
  const path = rule
    .toString()
    .split(/\s+/)
    .find((word) => word.endsWith(`/${name}`));
  if (path === undefined) {
    throw new Error(`gcc does not find ${name}.`);
  }
  return name === basename(name)
    ? { [name]: readFileSync(path) }
    : under(`${dirname(name)}/`, readFolder(dirname(path), /\.h$/));
}
