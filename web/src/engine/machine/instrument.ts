// Rewrites LLVM's text form of a compiled file, between clang's two halves. It stands in for
// what Linux gives the grader: objcopy, the linker's --wrap, stack traces and a CPU clock.
// web/system/steps.h has the other side of each call that is put in.
import { bytesOf } from "./disk.ts";

export interface Rewriting {
  /** New names for functions and variables, whether the file defines or uses them. */
  readonly renamed: ReadonlyMap<string, string>;
  /** Counts its calls and the turns of its loops against the limits. */
  readonly countsSteps: boolean;
  /** Keeps the line that is running where a finding can read it. */
  readonly marksLines: boolean;
  /** Functions that may set what their pointers point at, with no sanitizer looking. */
  readonly unwatched: ReadonlySet<string>;
}

interface Place {
  readonly file: string;
  readonly name: string;
  readonly line: number;
}

const DECLARATIONS = `
@system_place = external global ptr
declare ptr @system_enter()
declare void @system_leave(ptr)
declare void @system_step()
declare void @system_assume_set(ptr)
declare void @system_assume_list_set(ptr)
`;
const DEFINITION = /^define (?!internal|private)[^@\n]*@([\w$]+)\(/gm;
const VARIABLE = /^@([\w$]+) = (?!internal|private|external|extern_weak|weak_odr)/gm;
const MAIN = /^define ([^@\n]*?)(\S+) @(main|__main_argc_argv)\((.*)\)/m;
const NAME_OR_STRING = /"[^"]*"|@([\w$.]+)/g;
const CALL = /^ {2}(?:%\S+ = )?call [^@]*?(?:@([\w$.]+)|%[\w.]+)\(/;
const METADATA = /,? ![\w.]+ !\d+/g;

/** The functions and variables that a file offers to others. */
export function definedNames(code: string): string[] {
  return [...code.matchAll(DEFINITION), ...code.matchAll(VARIABLE)].map((found) => found[1] ?? "");
}

class Places {
  private readonly nodes = new Map<string, string>();
  private readonly constants = new Map<string, string>();

  constructor(code: string) {
    for (const [, id = "", node = ""] of code.matchAll(/^(!\d+) = (?:distinct )?!DI(.*)$/gm)) {
      this.nodes.set(id, node);
    }
  }

  /** Where a function begins. Undefined for one that the compiler has added. */
  ofFunction(definition: string): Place | undefined {
    const node = this.nodeOf(definition);
    const name = /name: "([^"]*)"/.exec(node)?.[1];
    const fileNode = this.nodes.get(/file: (!\d+)/.exec(node)?.[1] ?? "") ?? "";
    const file = /filename: "([^"]*)"/.exec(fileNode)?.[1] ?? "";
    return name === undefined ? undefined : { file, name, line: this.lineOf(definition) };
  }

  /** 0 if the instruction belongs to no line. */
  lineOf(instruction: string): number {
    return Number(/line: (\d+)/.exec(this.nodeOf(instruction))?.[1] ?? 0);
  }

  /** An instruction that makes this the running place. */
  mark({ file, name, line }: Place): string {
    const value = `{ ptr ${this.text(file)}, ptr ${this.text(name)}, i32 ${line} }`;
    return `  store ptr ${this.constant(`{ ptr, ptr, i32 } ${value}`)}, ptr @system_place`;
  }

  definitions(): string[] {
    return [...this.constants].map(([value, name]) => `${name} = private constant ${value}`);
  }

  private nodeOf(instruction: string): string {
    return this.nodes.get(/!dbg (!\d+)/.exec(instruction)?.[1] ?? "") ?? "";
  }

  // The text is spelt as LLVM spells it, with \XX for a byte.
  private text(spelt: string): string {
    const size = bytesOf(spelt.replace(/\\(\\|..)/g, "x")).length + 1;
    return this.constant(`[${size} x i8] c"${spelt}\\00"`);
  }

  private constant(value: string): string {
    const name = this.constants.get(value) ?? `@place.${this.constants.size}`;
    this.constants.set(value, name);
    return name;
  }
}

function afterCall(callee: string, instruction: string, rewriting: Rewriting): string[] {
  const pointers = (): string[] =>
    [...instruction.matchAll(/\bptr (?:[\w()]+ )*(%[\w.]+)[,)]/g)].map((found) => found[1] ?? "");
  if (rewriting.unwatched.has(callee)) {
    return pointers().map((pointer) => `  call void @system_assume_set(ptr ${pointer})`);
  }
  if (rewriting.unwatched.size > 0 && /^llvm\.va_(start|copy)/.test(callee)) {
    return [`  call void @system_assume_list_set(ptr ${pointers()[0] ?? "null"})`];
  }
  return [];
}

// Every check of a sanitizer is a call, so a line need only be marked before a call.
function rewriteBody(body: string[], start: Place, places: Places, rewriting: Rewriting): string[] {
  const { countsSteps, marksLines } = rewriting;
  const result: string[] = [];
  const labels = new Set<string>();
  let marked = 0;
  const markLine = (line: number): void => {
    if (marksLines && line !== 0 && line !== marked) {
      result.push(places.mark({ ...start, line }));
      marked = line;
    }
  };
  for (const instruction of body) {
    const label = /^([\w.]+):/.exec(instruction)?.[1];
    const call = CALL.exec(instruction);
    if (label !== undefined) {
      result.push(instruction);
      labels.add(label);
      marked = 0;
      if (labels.size === 1 && countsSteps) {
        result.push("  %caller.place = call ptr @system_enter()");
        markLine(start.line);
      }
    } else if (call !== null) {
      markLine(call[1]?.startsWith("llvm.") ? 0 : places.lineOf(instruction));
      result.push(instruction, ...afterCall(call[1] ?? "", instruction, rewriting));
    } else if (countsSteps && instruction.startsWith("  ret ")) {
      result.push("  call void @system_leave(ptr %caller.place)", instruction);
    } else if (countsSteps && goesBack(instruction, labels)) {
      markLine(places.lineOf(instruction));
      result.push("  call void @system_step()", instruction);
    } else {
      result.push(instruction);
    }
  }
  return result;
}

function goesBack(instruction: string, earlierLabels: ReadonlySet<string>): boolean {
  return (
    /^ {2}(indirect)?br /.test(instruction) &&
    [...instruction.matchAll(/label %([\w.]+)/g)].some((found) => earlierLabels.has(found[1] ?? ""))
  );
}

// WebAssembly traps at a call of the wrong type, and a main has one of several.
function callerOfMain(code: string, renamed: ReadonlyMap<string, string>): string {
  const [, linkage = "", type, name = "", parameters = ""] = MAIN.exec(code) ?? [];
  if (type === undefined || linkage.includes("internal") || renamed.get(name) !== "learner.main") {
    return "";
  }
  const count = parameters.match(/%[\w.]+(,|$)/g)?.length ?? 0;
  const values = ["i32 %count", "ptr %words", "ptr null"].slice(0, count).join(", ");
  const call = `call ${type} @learner.main(${values})`;
  const body = type === "i32" ? `%status = ${call}\n  ret i32 %status` : `${call}\n  ret i32 0`;
  return `define i32 @system_learner_main(i32 %count, ptr %words) {\n  ${body}\n}`;
}

// Criterion finds its tests in a section of their own, which the linker would drop as unused.
function keepingSections(code: string): string {
  const kept = [...code.matchAll(/^(@[\w$]+) = .* section "cr_/gm)].map((found) => found[1]);
  return code.replace(
    /^@llvm\.used = appending global \[(\d+) x ptr\] \[/m,
    (_, count: string) =>
      `@llvm.used = appending global [${Number(count) + kept.length} x ptr] [` +
      kept.map((name) => `ptr ${name ?? ""}, `).join(""),
  );
}

/** The result has no debugging information, which makes the second half quicker. */
export function instrument(code: string, rewriting: Rewriting): string {
  const places = new Places(code);
  const rewritten = keepingSections(code)
    .replace(/^(!|@__main_void = ).*\n/gm, "")
    .replace(/^(define .*)\n([^]*?)\n}$/gm, (whole, definition: string, body: string) => {
      const start = places.ofFunction(definition);
      const lines = start && rewriteBody(body.split("\n"), start, places, rewriting);
      return (lines ? [definition, ...lines, "}"].join("\n") : whole).replace(METADATA, "");
    })
    .replace(/^(@.*?)(, ![\w.]+ !\d+)+$/gm, "$1")
    .replace(NAME_OR_STRING, (whole, name: string | undefined) => {
      const other = name === undefined ? undefined : rewriting.renamed.get(name);
      return other === undefined ? whole : `@${other}`;
    });
  const main = callerOfMain(code, rewriting.renamed);
  return [rewritten, DECLARATIONS, ...places.definitions(), main].join("\n");
}
