// clang and its linker, which are one program. The driver is left out, as it costs a process.
import { type Contents, fileIn, type Folder, folderOf } from "./disk.ts";
import { Process, streamOf, textStream } from "./process.ts";

export interface Product {
  /** Undefined if the tool failed. */
  readonly bytes: Uint8Array | undefined;
  readonly messages: string;
}

const OUTPUT = "output";
const CLANG = `clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -disable-free
  -fno-temp-file -disable-llvm-verifier -fgnuc-version=4.2.1 -fno-caret-diagnostics
  -internal-isystem /usr/course/include -internal-isystem /usr/include
  -internal-isystem /usr/include/wasm32-wasip1
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS`;

export const START = "/usr/lib/wasm32-wasip1/crt1-command.o";
export const LIBRARIES = words(`-L/usr/lib/wasm32-wasip1 -lc-printscan-long-double -lc
  -lwasi-emulated-signal -lwasi-emulated-process-clocks
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

export function words(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== "");
}

export class Llvm {
  /** Each run sees the `system` folder, which has usr/, and the files that it is given. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly system: Folder,
  ) {}

  clang(options: readonly string[], files: Contents): Product {
    return this.run([...words(CLANG), ...options, "-o", OUTPUT], files);
  }

  link(options: readonly string[], files: Contents): Product {
    return this.run(["wasm-ld", "--strip-all", ...options, "-o", OUTPUT], files);
  }

  run(command: readonly string[], files: Contents): Product {
    const folder = new Map([...folderOf(files), ...this.system]);
    let messages = "";
    const output = textStream((text) => (messages += text));
    const status = new Process({
      module: this.module,
      words: ["llvm", ...command],
      folder,
      streams: [streamOf(), output, output],
    }).run();
    return { bytes: status === 0 ? fileIn(folder, OUTPUT)?.slice() : undefined, messages };
  }
}

/** For the course's own code, which must build. */
export function built({ bytes, messages }: Product): Uint8Array {
  if (bytes === undefined) {
    throw new Error(`The course's own code does not build:\n${messages}`);
  }
  return bytes;
}
