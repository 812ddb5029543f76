// Runs a program that was built on web/system/, and has it say how it ended.
import { FORBIDDEN_PREFIX } from "./builder.ts";
import { bytesOf, textOf } from "./disk.ts";
import { type Command, Process } from "./process.ts";

/** As in web/system/common/traps.c. */
const TRAP = { other: 0, outOfStack: 1, missing: 2, undefined: 3, forbidden: 4 } as const;
const LONGEST_NAME = 200;

interface SystemExports extends WebAssembly.Exports {
  __stack_pointer: WebAssembly.Global;
  system_trap_name: WebAssembly.Global;
  system_trapped: (trap: number) => unknown;
}

export interface Surroundings {
  /** The functions that the exercise's header declares. */
  readonly expected?: readonly string[];
  readonly sound?: (wave: Uint8Array) => void;
  /** System calls to use in place of the usual ones. */
  readonly calls?: (memory: () => DataView) => WebAssembly.ModuleImports;
}

class AbsentFunction extends Error {}

// The linker leaves a function that exists nowhere to be imported.
function absentFunctions(module: WebAssembly.Module): WebAssembly.ModuleImports {
  const stubs = WebAssembly.Module.imports(module)
    .filter((wanted) => wanted.module === "env")
    .map(({ name }) => {
      const stub = (): never => {
        throw new AbsentFunction(name);
      };
      return [name, stub] as const;
    });
  return Object.fromEntries(stubs);
}

function trapOf(error: unknown, expected: readonly string[]): [trap: number, name: string] {
  if (error instanceof AbsentFunction) {
    const name = error.message;
    if (name.startsWith(FORBIDDEN_PREFIX)) {
      return [TRAP.forbidden, name.slice(FORBIDDEN_PREFIX.length)];
    }
    return [expected.includes(name) ? TRAP.missing : TRAP.undefined, name];
  }
  if (error instanceof WebAssembly.RuntimeError) {
    return [TRAP.other, ""];
  }
  // Browsers differ in what they throw when their own stack is full.
  if (error instanceof Error && /call stack|too much recursion/i.test(error.message)) {
    return [TRAP.outOfStack, ""];
  }
  throw error;
}

/** Returns its exit status. Its ending is in its folder. */
export function runInstance(command: Command, surroundings: Surroundings): number {
  const read = (start: number, size: number): Uint8Array =>
    process.memory().slice(start, start + size);
  const process: Process = new Process(command, {
    env: absentFunctions(command.module),
    wasi_snapshot_preview1:
      surroundings.calls?.(() => new DataView(process.exports.memory.buffer)) ?? {},
    host: {
      start(start: number, size: number): number {
        const words = textOf(read(start, size)).split("\0").slice(0, -1);
        return runInstance({ ...command, words }, surroundings);
      },
      sound(start: number, size: number): void {
        surroundings.sound?.(read(start, size));
      },
    },
  });
  const exports = process.exports as WebAssembly.Exports as SystemExports;
  const stackTop = exports.__stack_pointer.value as number;
  try {
    return process.run();
  } catch (error) {
    const [trap, name] = trapOf(error, surroundings.expected ?? []);
    exports.__stack_pointer.value = stackTop;
    const place = exports.system_trap_name.value as number;
    process.memory().set(bytesOf(name).subarray(0, LONGEST_NAME), place);
    try {
      return process.run(() => exports.system_trapped(trap));
    } catch {
      return 1; // its memory is too spoilt to say more, and the missing ending says that
    }
  }
}
