// Runs one WASI program to its end: the compiler, the linker, or what they have built.
import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi as numbers,
} from "@bjorn3/browser_wasi_shim";
import { bytesOf, type Folder } from "./disk.ts";

export type Streams = readonly [input: Fd, output: Fd, errors: Fd];

export interface Command {
  readonly module: WebAssembly.Module;
  readonly words: readonly string[];
  readonly variables?: readonly string[];
  /** All the files that it can see. */
  readonly folder: Folder;
  readonly streams: Streams;
}

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _start: () => unknown;
}

const SHORT_WRITE = 64;

export function streamOf(contents: string | Uint8Array = ""): OpenFile {
  return new OpenFile(new File(bytesOf(contents)));
}

/** A stream that hands what is written to `take` as text. */
export function textStream(take: (text: string) => void): Fd {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => {
    take(decoder.decode(bytes, { stream: true }));
  });
}

export class Process {
  readonly exports: Exports;
  private readonly wasi: WASI;
  private bytes = new Uint8Array();
  private words = new Uint32Array();

  /** `imports` adds to the system calls, and may replace some. */
  constructor(command: Command, imports: WebAssembly.Imports = {}) {
    const files = [...command.streams, new PreopenDirectory("/", command.folder)];
    this.wasi = new WASI([...command.words], [...(command.variables ?? [])], files, {
      debug: false,
    });
    const calls = {
      ...this.wasi.wasiImport,
      args_sizes_get: this.measureArguments.bind(this),
      fd_write: this.write.bind(this),
      ...imports.wasi_snapshot_preview1,
    };
    const instance = new WebAssembly.Instance(command.module, {
      ...imports,
      wasi_snapshot_preview1: calls,
    });
    this.exports = instance.exports as Exports;
  }

  /** Its exit status. A trap is thrown. */
  run(entry: () => unknown = this.exports._start): number {
    return this.wasi.start({ exports: { memory: this.exports.memory, _start: entry } });
  }

  /** Its memory as it is now. The view is empty once the memory has grown. */
  memory(): Uint8Array {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.words = new Uint32Array(this.exports.memory.buffer);
    }
    return this.bytes;
  }

  // The shim counts characters, where bytes are wanted.
  private measureArguments(count: number, size: number): number {
    this.memory();
    this.words[count >>> 2] = this.wasi.args.length;
    this.words[size >>> 2] = this.wasi.args.reduce(
      (sum, word) => sum + bytesOf(word).length + 1,
      0,
    );
    return numbers.ERRNO_SUCCESS;
  }

  // clang writes a few bytes at a time, and the shim copies the whole file at each write.
  // That would be most of a check's time.
  private write(descriptor: number, pieces: number, count: number, written: number): unknown {
    const open = this.wasi.fds[descriptor];
    if (!(open instanceof OpenFile)) {
      return this.wasi.wasiImport.fd_write?.(descriptor, pieces, count, written);
    }
    const memory = this.memory();
    const start = Number(open.file_pos);
    let end = start;
    for (let piece = pieces >>> 2; count > 0; piece += 2, count--) {
      const from = this.words[piece] ?? 0;
      const size = this.words[piece + 1] ?? 0;
      const data = lengthen(open.file, end + size);
      if (size > SHORT_WRITE) {
        data.set(memory.subarray(from, from + size), end);
      } else {
        for (let i = 0; i < size; i++) {
          data[end + i] = memory[from + i] ?? 0;
        }
      }
      end += size;
    }
    open.file_pos = BigInt(end);
    this.words[written >>> 2] = end - start;
    return numbers.ERRNO_SUCCESS;
  }
}

// The file's data is a view of the start of a buffer that doubles when it is full.
function lengthen(file: File, size: number): Uint8Array {
  if (size > file.data.buffer.byteLength) {
    const larger = new Uint8Array(2 * size);
    larger.set(file.data);
    file.data = larger.subarray(0, size);
  } else if (size > file.data.length) {
    file.data = new Uint8Array(file.data.buffer, 0, size);
  }
  return file.data;
}
