// Turns the modules of a plan into a program, with one of the sanitizers.
import { textOf } from "./disk.ts";
import { definedNames, instrument } from "./instrument.ts";
import { built, LIBRARIES, type Llvm, START, words } from "./llvm.ts";
import type { Module } from "./plan.ts";
import { type Sanitizer, SANITIZERS, UNDEFINED_BEHAVIOUR } from "./sanitizers.ts";

export interface Build {
  /** Undefined if the learner's code does not compile or link. */
  readonly program: WebAssembly.Module | undefined;
  readonly messages: string;
}

/** The functions that the C library and web/system/ define. */
export interface Symbols {
  readonly library: readonly string[];
  readonly system: readonly string[];
}

export interface Compiled {
  readonly objects: readonly Uint8Array[] | undefined;
  readonly messages: string;
}

export const FORBIDDEN_PREFIX = "forbidden.";
// Faults that gcc only warns of, and one that it warns of and clang does not.
const AS_GCC = words("-Wno-error=return-mismatch -Wno-error=parentheses -Wimplicit-fallthrough");
const REMEMBERED_MODULES = 40;
const LINKING = words(`--stack-first --export=__stack_pointer --export=system_trapped
  --export=system_trap_name --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free
  --wrap=__wasi_fd_write --wrap=__wasi_fd_read`);

function isMain(name: string): boolean {
  return name === "main" || name === "__main_argc_argv";
}

export class Builder {
  private readonly compiled = new Map<string, Compiled>();
  private groups = 0;

  constructor(
    private readonly llvm: Llvm,
    private readonly symbols: Symbols,
  ) {}

  /** With tests, a function that is missing fails only those that call it. */
  build(modules: readonly Module[], sanitizer: Sanitizer, hasTests: boolean): Build {
    const objects: Uint8Array[] = [];
    let messages = "";
    for (const module of modules) {
      const compiled = this.compile(module, sanitizer);
      if (compiled.objects === undefined && module.role === "learner") {
        return { program: undefined, messages: compiled.messages };
      }
      if (compiled.objects === undefined) {
        throw new Error(`The course's own code does not build here:\n${compiled.messages}`);
      }
      objects.push(...compiled.objects);
      messages += module.role === "learner" ? compiled.messages : "";
    }
    const files = Object.fromEntries(objects.map((object, i) => [`${i}.o`, object]));
    const system = `/usr/course/${sanitizer}-${hasTests ? "tests" : "program"}.o`;
    const linked = this.llvm.link(
      [
        ...[...LINKING, ...SANITIZERS[sanitizer].link, ...(hasTests ? ["--import-undefined"] : [])],
        ...[system, START, ...Object.keys(files), ...LIBRARIES],
      ],
      files,
    );
    return {
      program: linked.bytes && new WebAssembly.Module(linked.bytes.slice()),
      messages: messages + linked.messages.replace(/\bown\d+\./g, ""),
    };
  }

  /** Through a cache of the latest. */
  compile(module: Module, sanitizer: Sanitizer): Compiled {
    const key = sanitizer + JSON.stringify(module);
    const compiled = this.compiled.get(key) ?? this.compileAfresh(module, sanitizer);
    this.compiled.delete(key);
    this.compiled.set(key, compiled);
    for (const oldest of [...this.compiled.keys()].slice(0, -REMEMBERED_MODULES)) {
      this.compiled.delete(oldest);
    }
    return compiled;
  }

  private compileAfresh(module: Module, sanitizer: Sanitizer): Compiled {
    const isTests = module.role === "tests";
    const options = [
      ...["-emit-llvm", "-debug-info-kind=line-tables-only", ...SANITIZERS[sanitizer].compile],
      ...(sanitizer === "address" && !isTests ? UNDEFINED_BEHAVIOUR : []),
      ...module.forbids.map((name) => `-fno-builtin-${name}`),
      ...(isTests ? [] : AS_GCC),
      ...module.options.flatMap((option) => option.split(/(?<=^-ferror-limit)=/)),
    ];
    const codes: string[] = [];
    let messages = "";
    for (const path of module.sources) {
      const product = this.llvm.clang([...options, "-x", "c", path], module.files);
      messages += product.messages;
      if (product.bytes === undefined) {
        return { objects: undefined, messages };
      }
      codes.push(textOf(product.bytes));
    }
    const group = `own${this.groups++}.`;
    const isGiven = module.sources.map((path) => module.given.includes(path));
    const defined = codes.map(definedNames);
    const givenHasMain = defined.some((names, i) => isGiven[i] && names.some(isMain));
    const objects = codes.map((code, i) => {
      const renamed = this.libraryNames(module, isGiven[i] ? [] : module.forbids);
      for (const name of defined.flat()) {
        const isShown = isMain(name)
          ? (module.exports?.includes("main") ?? true) && (isGiven[i] === true || !givenHasMain)
          : (module.exports?.includes(name) ?? true);
        renamed.set(name, !isShown ? group + name : isMain(name) ? "learner.main" : name);
      }
      const instrumented = instrument(code, {
        renamed,
        countsSteps: !isTests,
        marksLines: module.role === "learner" && !isGiven[i],
        unwatched: sanitizer === "unset" ? this.unwatched(renamed, isTests) : new Set(),
      });
      return built(this.llvm.clang(["-emit-obj", "code.ll"], { "code.ll": instrumented }));
    });
    return { objects, messages };
  }

  // Where calls of the C library go instead. Later rules win over earlier ones.
  private libraryNames(module: Module, forbids: readonly string[]): Map<string, string> {
    const renamed = new Map<string, string>();
    for (const prefix of module.role === "tests" ? ["checked_"] : ["checked_", "learner_"]) {
      for (const name of this.symbols.system.filter((each) => each.startsWith(prefix))) {
        renamed.set(name.slice(prefix.length), name);
      }
    }
    for (const name of ["memcpy", "memmove", "memset"]) {
      renamed.set(`__asan_${name}`, `checked_${name}`).set(`__msan_${name}`, `checked_${name}`);
    }
    for (const name of forbids) {
      renamed.set(name, FORBIDDEN_PREFIX + name);
    }
    return renamed;
  }

  private unwatched(renamed: ReadonlyMap<string, string>, isTests: boolean): Set<string> {
    const system = this.symbols.system.filter((name) => isTests && name.startsWith("system_"));
    return new Set([...this.symbols.library, ...system].filter((name) => !renamed.has(name)));
  }
}
