// One tab's copy of the entries. It answers from memory, writes each change through to the
// database, and takes in what other tabs write.
import { type Database, openDatabase, readEntries, writeEntries } from "./database.ts";
import type { Edit, Key, Kind, Kinds, Value } from "./entries.ts";
import { keyOf, namesOf } from "./entries.ts";
import { Rescue } from "./rescue.ts";

/** Why changes are not reaching the disk. */
export type Trouble = "forbidden" | "failed" | "outdated";

function textsIn(value: Value | null | undefined): string[] {
  return typeof value === "string" ? [value] : [];
}

export class Store {
  trouble: Trouble | undefined;
  /** Told of the entries that came from elsewhere, or of none when `trouble` changes. */
  onChange: (keys: readonly Key[]) => void = () => undefined;

  private readonly entries = new Map<Key, Value>();
  private readonly edits = new Map<Key, Edit>();
  private readonly tabs: BroadcastChannel;
  private readonly rescue: Rescue;
  private database: Database | undefined;
  private sent: ReadonlyMap<Key, Edit> = new Map();
  private queue = Promise.resolve();

  private constructor(name: string) {
    this.tabs = new BroadcastChannel(name);
    this.rescue = new Rescue(name);
  }

  static async open(name: string): Promise<Store> {
    const store = new Store(name);
    store.database = await openDatabase(name, () => {
      store.giveWay();
    });
    store.trouble = store.database === undefined ? "forbidden" : undefined;
    store.listen();
    store.enqueue((database) => store.recover(database));
    store.enqueue((database) => store.refresh(database));
    await store.settled();
    return store;
  }

  get<K extends Kind>(kind: K, name: string): Kinds[K] | undefined {
    return this.entries.get(keyOf(kind, name)) as Kinds[K] | undefined;
  }

  all<K extends Kind>(kind: K): [name: string, value: Kinds[K]][] {
    return namesOf(kind, this.entries.keys()).map((name) => [
      name,
      this.get(kind, name) as Kinds[K],
    ]);
  }

  /** Undefined removes it. Changes made with no `await` between them are stored together. */
  set<K extends Kind>(kind: K, name: string, value: Kinds[K] | undefined): void {
    const key = keyOf(kind, name);
    const old = this.entries.get(key);
    if (value !== old) {
      const known = this.edits.get(key)?.known ?? textsIn(old);
      this.edits.set(key, { value: value ?? null, known });
      this.remember(key, value);
      this.enqueue((database) => this.flush(database));
    }
  }

  settled(): Promise<void> {
    return this.queue;
  }

  private listen(): void {
    this.tabs.onmessage = ({ data }: MessageEvent<Key[]>) => {
      this.enqueue((database) => this.refresh(database, data));
    };
    addEventListener("pagehide", () => {
      this.rescue.leave(this.unsaved());
    });
    addEventListener("beforeunload", (event) => {
      if (this.trouble !== undefined && namesOf("file", this.edits.keys()).length > 0) {
        event.preventDefault();
      }
    });
  }

  private remember(key: Key, value: Value | undefined): void {
    if (value === undefined) {
      this.entries.delete(key);
    } else {
      this.entries.set(key, value);
    }
  }

  private enqueue(job: (database: Database) => Promise<void>): void {
    this.queue = this.queue
      .then(() => this.database && job(this.database))
      .catch(() => {
        this.report("failed");
      });
  }

  private report(trouble: Trouble | undefined): void {
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.onChange([]);
    }
  }

  private async recover(database: Database): Promise<void> {
    for (const { name, edits } of this.rescue.collect()) {
      const backups = await writeEntries(database, edits);
      this.rescue.withdraw(name);
      this.tabs.postMessage([...edits.keys(), ...backups]);
    }
  }

  // After a failure the edits stay, and go with the next.
  private async flush(database: Database): Promise<void> {
    if (this.edits.size === 0) {
      return;
    }
    this.sent = new Map(this.edits);
    const backups = await writeEntries(database, this.sent);
    for (const [key, sent] of this.sent) {
      const latest = this.edits.get(key) ?? sent;
      if (latest === sent) {
        this.edits.delete(key);
      } else {
        this.edits.set(key, { ...latest, known: textsIn(sent.value) });
      }
    }
    if (this.edits.size === 0) {
      this.rescue.withdraw();
    }
    this.tabs.postMessage([...this.sent.keys(), ...backups]);
    this.report(undefined);
    await this.refresh(database, backups);
  }

  // The last batch may or may not get there, so either text may be on the disk.
  private unsaved(): [Key, Edit][] {
    return [...this.edits].map(([key, { value, known }]) => [
      key,
      { value, known: [...known, ...textsIn(this.sent.get(key)?.value)] },
    ]);
  }

  // An entry with an edit waiting is left alone: `writeEntries` settles that clash.
  private async refresh(database: Database, keys?: readonly Key[]): Promise<void> {
    const changed = (await readEntries(database, keys)).filter(
      ([key, value]) => !this.edits.has(key) && value !== this.entries.get(key),
    );
    for (const [key, value] of changed) {
      this.remember(key, value);
    }
    if (changed.length > 0) {
      this.onChange(changed.map(([key]) => key));
    }
  }

  private giveWay(): void {
    this.enqueue(async (database) => {
      await this.flush(database).catch(() => undefined);
      database.close();
      this.database = undefined;
      this.report("outdated");
    });
  }
}
