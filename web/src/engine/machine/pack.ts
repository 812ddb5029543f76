// Many files as one: a line of JSON with their paths and sizes, and then their bytes.
import { bytesOf, type Contents, textOf } from "./disk.ts";

const NEWLINE = 10;

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((start, piece) => (whole.set(piece, start), start + piece.length), 0);
  return whole;
}

export function pack(files: Contents): Uint8Array {
  const entries = Object.entries(files).map(([path, data]) => [path, bytesOf(data)] as const);
  const index = JSON.stringify(entries.map(([path, bytes]) => [path, bytes.length]));
  return joinBytes([bytesOf(`${index}\n`), ...entries.map(([, bytes]) => bytes)]);
}

export function unpack(packed: Uint8Array): Record<string, Uint8Array> {
  let end = packed.indexOf(NEWLINE) + 1;
  const index = JSON.parse(textOf(packed.subarray(0, end))) as [string, number][];
  return Object.fromEntries(index.map(([path, size]) => [path, packed.slice(end, (end += size))]));
}
