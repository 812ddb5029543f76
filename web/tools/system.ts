// Builds the C that runs in the browser, with the compiler that runs there: web/system/ and
// the harness for each sanitizer, and the judge. The result is the compiler's whole disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Builder, type Symbols } from "../src/engine/machine/builder.ts";
import { type Contents, folderOf, textOf } from "../src/engine/machine/disk.ts";
import { built, LIBRARIES, Llvm, type Product, words } from "../src/engine/machine/llvm.ts";
import { pack, unpack } from "../src/engine/machine/pack.ts";
import type { Sanitizer } from "../src/engine/machine/sanitizers.ts";
import { cached, digestOf, readFolder, TOP, under } from "./files.ts";
import { borrowedHeaders, COMPILER_KEY, compilerBytes, libraryFiles } from "./toolchain.ts";

const MACHINE = join(TOP, "web/src/engine/machine");
const BUILDER_KEY = digestOf(pack(readFolder(MACHINE, /^(builder|instrument|sanitizers)\.ts$/)));
const OPTIONS = words(`-std=c17 -D_GNU_SOURCE -Igrader -Itests/harness -Iweb/system`);
const STRICT = words("-Werror -Wall -Wextra -Wshadow -Wstrict-prototypes");
// The folders of the grader that the judge draws on. The linker takes only what it reaches.
const GRADER = /^grader\/((base|course|verdict|check|explain)\/[^/]*|classroom\/score\.c)$/;
const JUDGE_LINKING = words(`/usr/lib/wasm32-wasip1/crt1-reactor.o --entry=_initialize
  --stack-first -z stack-size=1048576 --wrap=check_files --wrap=module_compile_cached`);

class Works {
  readonly llvm: Llvm;

  constructor(
    compiler: WebAssembly.Module,
    disk: Contents,
    readonly sources: Readonly<Record<string, Uint8Array>>,
    /** A digest of all that an object depends on, but for its own source. */
    private readonly key: string,
  ) {
    this.llvm = new Llvm(compiler, folderOf({ ...disk, ...sources }));
  }

  paths(wanted: RegExp): string[] {
    return Object.keys(this.sources).filter((path) => path.endsWith(".c") && wanted.test(path));
  }

  /** Through the cache, which keeps a failure too. */
  product(path: string, how: string, make: () => Product): Product {
    const key = digestOf(this.key, how, path, this.sources[path] ?? "");
    const { bytes, messages } = unpack(
      cached(`object-${key}`, () => {
        const made = make();
        return pack({ messages: made.messages, ...(made.bytes && { bytes: made.bytes }) });
      }),
    );
    return { bytes, messages: textOf(messages ?? Uint8Array.of()) };
  }

  compile(path: string, options: readonly string[]): Product {
    const all = ["-emit-obj", ...OPTIONS, ...options, path];
    return this.product(path, all.join(" "), () => this.llvm.clang(all, {}));
  }

  link(objects: readonly Uint8Array[], options: readonly string[]): Product {
    const files = Object.fromEntries(objects.map((object, i) => [`${i}.o`, object]));
    return this.llvm.link([...Object.keys(files), ...options], files);
  }

  functionsIn(object: string | Uint8Array): string[] {
    const files: Contents = typeof object === "string" ? {} : { "object.o": object };
    const name = typeof object === "string" ? object : "object.o";
    const { messages } = this.llvm.run(["nm", "--defined-only", "--extern-only", name], files);
    return [...messages.matchAll(/ [TW] (\w+)$/gm)].map((found) => found[1] ?? "");
  }
}

function systemObjects(works: Works, folder: string): Uint8Array[] {
  const paths = works.paths(new RegExp(`^web/system/${folder}/`));
  return paths.map((path) => built(works.compile(path, ["-O2", ...STRICT])));
}

// AddressSanitizer would put gaps in the list of tests that direct/ reads.
function harnessObjects(works: Works, sanitizer: Sanitizer, symbols: Symbols): Uint8Array[] {
  const builder = new Builder(works.llvm, symbols);
  return works.paths(/^tests\/harness\/(core|direct)\//).map((path) => {
    if (sanitizer === "address" && path.includes("/direct/")) {
      return built(works.compile(path, ["-O1"]));
    }
    const module = { sources: [path], files: {}, options: OPTIONS, given: [], forbids: [] };
    return built(
      works.product(path, sanitizer + BUILDER_KEY + symbols.system.join(), () => {
        const { objects, messages } = builder.compile({ ...module, role: "tests" }, sanitizer);
        return { bytes: objects?.[0], messages };
      }),
    );
  });
}

function buildSystem(works: Works): Contents {
  const join = (objects: Uint8Array[]): Uint8Array => built(works.link(objects, ["--relocatable"]));
  const common = systemObjects(works, "common");
  const tests = systemObjects(works, "tests");
  const symbols = {
    library: works.functionsIn("/usr/lib/wasm32-wasip1/libc.a"),
    system: works.functionsIn(join([...common, ...tests])),
  };
  const files: Record<string, string | Uint8Array> = { "symbols.json": JSON.stringify(symbols) };
  for (const sanitizer of ["address", "unset"] as const) {
    const runtime = [...systemObjects(works, sanitizer), ...common];
    const harness = harnessObjects(works, sanitizer, symbols);
    files[`usr/course/${sanitizer}-tests.o`] = join([...runtime, ...tests, ...harness]);
    files[`usr/course/${sanitizer}-program.o`] = join([
      ...runtime,
      ...systemObjects(works, "program"),
    ]);
  }
  return files;
}

// Some of the grader needs Linux, and does not compile. That matters only if the judge reaches it.
function buildJudge(works: Works): Uint8Array {
  const options = words("-O1 -Iweb/judge/include -Iborrowed -include web/judge/include/linux.h");
  const own = works
    .paths(/^web\/judge\//)
    .map((path) => works.compile(path, [...options, ...STRICT]));
  const lenient = [...options, "-w", "-Wno-implicit-function-declaration", "-Wno-int-conversion"];
  const grader = works.paths(GRADER).map((path) => works.compile(path, lenient));
  const objects = [...own.map(built), ...grader.flatMap(({ bytes }) => (bytes ? [bytes] : []))];
  const { bytes, messages } = works.link(objects, [...JUDGE_LINKING, ...LIBRARIES]);
  return built({ bytes, messages: [...grader.map((each) => each.messages), messages].join("") });
}

export async function systemPack(): Promise<Uint8Array> {
  const from = (folder: string, wanted: RegExp): Record<string, Uint8Array> =>
    under(`${folder}/`, readFolder(join(TOP, folder), wanted));
  const disk = {
    ...libraryFiles(),
    ...under("usr/include/", borrowedHeaders("criterion/criterion.h")),
    ...under("usr/course/include/", readFolder(join(TOP, "web/system/include"))),
    ...under(
      "usr/course/harness/",
      readFolder(join(TOP, "tests/harness"), /^(members\/)?[^/]*\.h$/),
    ),
  };
  const libraries = ["ini.h", "utf8proc.h", "nettle/sha2.h", "uchardet/uchardet.h", "md4c.h"];
  const sources = {
    ...under(
      "borrowed/",
      Object.assign({}, ...libraries.map(borrowedHeaders)) as Record<string, Uint8Array>,
    ),
    ...from("grader", /^(?!tests\/).*\.[ch]$/),
    ...from("tests/harness", /\.[ch]$/),
    ...from("web/system", /\.[ch]$/),
    ...from("web/judge", /\.[ch]$/),
  };
  const headers = Object.entries(sources).filter(([path]) => path.endsWith(".h"));
  const tool = pack(readFolder(MACHINE, /^llvm\.ts$/));
  const key = digestOf(COMPILER_KEY, pack(disk), pack(Object.fromEntries(headers)), tool);
  const recipe = readFileSync(new URL(import.meta.url));
  const compiler = await WebAssembly.compile(compilerBytes());
  return cached(`system-${digestOf(key, BUILDER_KEY, recipe, pack(sources))}`, () => {
    const works = new Works(compiler, disk, sources, key);
    return pack({ ...disk, ...buildSystem(works), "judge.wasm": buildJudge(works) });
  });
}
