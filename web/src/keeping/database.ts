// The entries in IndexedDB, which all the tabs of one site share.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Edit, FORMAT, freshName, type Key, keyOf, namesOf, type Value } from "./entries.ts";

interface Schema extends DBSchema {
  entries: { key: Key; value: Value };
}

export type Database = IDBPDatabase<Schema>;

const NEWER =
  "Your work was saved by a newer edition of this course, which this one cannot read. " +
  "Nothing has been changed. Go online, close the course's other tabs, and reload.";

/** Undefined if the browser allows no storage. `onNewer`: a newer edition wants it closed. */
export async function openDatabase(
  name: string,
  onNewer: () => void,
): Promise<Database | undefined> {
  try {
    return await openDB<Schema>(name, FORMAT, {
      upgrade(database) {
        database.createObjectStore("entries");
      },
      blocking: onNewer,
    });
  } catch (error) {
    if (error instanceof DOMException && error.name === "VersionError") {
      throw new Error(NEWER, { cause: error });
    }
    return undefined;
  }
}

/** The entries of those keys, or all. */
export async function readEntries(
  database: Database,
  keys?: readonly Key[],
): Promise<[Key, Value | undefined][]> {
  const { store } = database.transaction("entries");
  const wanted = keys ?? (await store.getAllKeys());
  const values = await Promise.all(wanted.map((key) => store.get(key)));
  return wanted.map((key, i) => [key, values[i]]);
}

/**
 * Writes all the edits or none. A text that another tab stored unseen becomes a backup first.
 * Returns the keys of those backups.
 */
export async function writeEntries(
  database: Database,
  edits: ReadonlyMap<Key, Edit>,
): Promise<Key[]> {
  const { store, done } = database.transaction("entries", "readwrite", { durability: "strict" });
  const backups: Key[] = [];

  async function write(key: Key, { value, known }: Edit): Promise<void> {
    const [place] = namesOf("file", [key]);
    const text = await store.get(key);
    const isUnseen = typeof text === "string" && text !== value && !known.includes(text);
    if (place !== undefined && isUnseen) {
      const backup = keyOf("backup", freshName());
      backups.push(backup);
      await store.put({ place, text, time: Date.now(), reason: "tab" }, backup);
    }
    await (value === null ? store.delete(key) : store.put(value, key));
  }

  await Promise.all([done, ...[...edits].map(([key, edit]) => write(key, edit))]);
  return backups;
}
