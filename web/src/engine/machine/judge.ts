// Puts questions to web/judge/, which is the grader's own C.

import type { Files } from "../../site.ts";
import type { Compiled } from "./builder.ts";
import { addFiles, type Contents, type Folder, folderOf, textOf } from "./disk.ts";
import type { Module, Plan, Results } from "./plan.ts";
import { Process, streamOf, textStream } from "./process.ts";

export interface Question {
  /** As web/judge/main.c takes them. */
  readonly words: readonly [verb: string, name: string, line: string, ...passed: string[]];
  readonly work: Files;
}

export type Reply<Answer> = { readonly plan: Plan } | { readonly answer: Answer };

interface JudgeExports extends WebAssembly.Exports {
  _initialize: () => void;
  reply: () => void;
}

const STARTER = "starter/";
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cn}]/u;

// starter/07-pointers, for any file in or below it.
function exerciseFolder(path: string): string {
  return path.split("/", 2).join("/");
}

function resultFiles(results: Results, number: number): (readonly [string, string | Uint8Array])[] {
  const { messages, address, unset, formatted = [] } = results;
  const files = Object.entries({ messages, address, unset });
  files.push(...formatted.map((text, i): [string, string] => [`formatted-${i}`, text]));
  return files.flatMap(([name, contents]) =>
    contents === undefined ? [] : [[`results/${number}/${name}`, contents] as const],
  );
}

export class Judge {
  private readonly folder: Folder;
  private readonly skeletons: Contents;
  private process: Process | undefined;
  private printed = "";

  constructor(
    private readonly module: WebAssembly.Module,
    course: Contents,
    private readonly compile: (module: Module) => Compiled,
  ) {
    this.folder = folderOf(course);
    this.skeletons = Object.fromEntries(
      Object.entries(course).filter(([path]) => path.startsWith(STARTER)),
    );
  }

  ask<Answer>(question: Question, results: readonly Results[]): Reply<Answer> {
    this.layOut(question, results);
    this.printed = "";
    const process = (this.process ??= this.start());
    this.process = undefined; // one that has crashed is not used again
    if (process.run((process.exports as WebAssembly.Exports as JudgeExports).reply) !== 0) {
      throw new Error(`The judge has stopped: ${this.printed}`);
    }
    this.process = process;
    const reply = JSON.parse(this.printed) as Reply<Answer> | { error: string };
    if ("error" in reply) {
      throw new Error(reply.error);
    }
    return reply;
  }

  private layOut({ words, work }: Question, results: readonly Results[]): void {
    const own = Object.entries(work).filter(([path]) => path.startsWith(STARTER));
    const begun = new Set(
      own.filter(([path]) => !path.includes("/drills/")).map(([path]) => exerciseFolder(path)),
    );
    const untouched = Object.entries(this.skeletons).filter(
      ([path]) => !begun.has(exerciseFolder(path)),
    );
    this.folder.delete("starter");
    this.folder.delete("results");
    addFiles(this.folder, {
      ...Object.fromEntries([...untouched, ...own, ...results.flatMap(resultFiles)]),
      request: words.map((word) => `${word.replace(/[\r\n]/g, " ")}\n`).join(""),
    });
  }

  private start(): Process {
    const output = textStream((text) => (this.printed += text));
    const compiles = (start: number): boolean => {
      const memory = process.memory();
      const module = textOf(memory.subarray(start, memory.indexOf(0, start)));
      const { objects, messages } = this.compile(JSON.parse(module) as Module);
      addFiles(this.folder, { compiler: messages });
      return objects !== undefined;
    };
    const isVisible = (character: number): boolean =>
      character >= 0 && !INVISIBLE.test(String.fromCodePoint(character));
    const process: Process = new Process(
      {
        module: this.module,
        words: [],
        folder: this.folder,
        streams: [streamOf(), output, output],
      },
      { host: { compiles, isVisible } },
    );
    process.run((process.exports as WebAssembly.Exports as JudgeExports)._initialize);
    return process;
  }
}
