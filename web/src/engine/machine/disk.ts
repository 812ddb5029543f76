// Files in memory, for the programs that the engine runs.
import { Directory, File, type Inode } from "@bjorn3/browser_wasi_shim";

export type Folder = Map<string, Inode>;
export type Contents = Readonly<Record<string, string | Uint8Array>>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function bytesOf(contents: string | Uint8Array): Uint8Array {
  return typeof contents === "string" ? encoder.encode(contents) : contents;
}

export function textOf(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Adds files by their paths, making the folders on the way. */
export function addFiles(top: Folder, files: Contents): Folder {
  for (const [path, contents] of Object.entries(files)) {
    const parts = path.split("/");
    const name = parts.pop() ?? "";
    let folder = top;
    for (const part of parts) {
      const found = folder.get(part);
      const inner = found instanceof Directory ? found : new Directory([]);
      folder.set(part, inner);
      folder = inner.contents;
    }
    folder.set(name, new File(bytesOf(contents)));
  }
  return top;
}

export function folderOf(files: Contents): Folder {
  return addFiles(new Map(), files);
}

/** Every file in and below a folder, by its path. */
export function filesIn(folder: Folder, prefix = ""): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const [name, entry] of folder) {
    if (entry instanceof File) {
      files[prefix + name] = entry.data.slice();
    } else if (entry instanceof Directory) {
      Object.assign(files, filesIn(entry.contents, `${prefix}${name}/`));
    }
  }
  return files;
}

/** Undefined if the folder has no file of that name. */
export function fileIn(folder: Folder, name: string): Uint8Array | undefined {
  const entry = folder.get(name);
  return entry instanceof File ? entry.data : undefined;
}
