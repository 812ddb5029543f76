// The worker that compiles, tests and judges. There are two, one for each sanitizer.
import { Builder, type Build, type Symbols } from "./machine/builder.ts";
import { fileIn, folderOf, textOf } from "./machine/disk.ts";
import { runInstance } from "./machine/instance.ts";
import { Judge, type Question, type Reply } from "./machine/judge.ts";
import { Llvm } from "./machine/llvm.ts";
import { unpack } from "./machine/pack.ts";
import type { Plan, Results } from "./machine/plan.ts";
import { streamOf } from "./machine/process.ts";
import type { Sanitizer } from "./machine/sanitizers.ts";
import { serve } from "./remote.ts";

export interface Tools {
  readonly compiler: WebAssembly.Module;
  readonly system: Uint8Array;
  readonly course: Uint8Array;
}

export interface Trial {
  readonly messages: string;
  /** Undefined if the tests could not be built. */
  readonly endings: Uint8Array | undefined;
}

let builder: Builder;
let judge: Judge;

function fromHexadecimal(digits: string): Uint8Array {
  return new Uint8Array(digits.length / 2).map((_, i) =>
    parseInt(digits.slice(2 * i, 2 * i + 2), 16),
  );
}

const workshop = {
  open(tools: Tools): void {
    const { "symbols.json": symbols, "judge.wasm": judging, ...system } = unpack(tools.system);
    if (symbols === undefined || judging === undefined) {
      throw new Error("The site's files are not whole.");
    }
    const llvm = new Llvm(tools.compiler, folderOf(system));
    builder = new Builder(llvm, JSON.parse(textOf(symbols)) as Symbols);
    judge = new Judge(new WebAssembly.Module(judging.slice()), unpack(tools.course), (module) =>
      builder.compile(module, "address"),
    );
  },

  ask(question: Question, results: readonly Results[]): Reply<unknown> {
    return judge.ask(question, results);
  },

  prepare(plan: Plan, sanitizer: Sanitizer): void {
    for (const module of plan.modules) {
      builder.compile(module, sanitizer);
    }
  },

  build(plan: Plan, sanitizer: Sanitizer): Build {
    return builder.build(plan.modules, sanitizer, false);
  },

  test(plan: Plan, sanitizer: Sanitizer): Trial {
    const { program, messages } = builder.build(plan.modules, sanitizer, true);
    if (program === undefined) {
      return { messages, endings: undefined };
    }
    const staged = Object.entries(plan.staged).map(
      ([path, digits]) => [path, fromHexadecimal(digits)] as const,
    );
    const folder = folderOf(Object.fromEntries(staged));
    const streams = [streamOf(), streamOf(), streamOf()] as const;
    runInstance(
      { module: program, words: ["tests"], variables: plan.variables, folder, streams },
      { expected: plan.expected },
    );
    return { messages, endings: fileIn(folder, "endings")?.slice() ?? new Uint8Array() };
  },
};

export type Workshop = typeof workshop;
serve(workshop);
