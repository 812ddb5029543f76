// A page that is closing cannot wait for IndexedDB. Its last edits go into localStorage, which
// takes them at once, and the next page to open finishes the job.
import { type Edit, FORMAT, freshName, type Key, namesOf } from "./entries.ts";

/** A browser may forbid localStorage, or it may be full. Then there is no rescue. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Rescue {
  private readonly start: string;
  private readonly own: string;

  constructor(name: string) {
    this.start = `${name} unsaved ${FORMAT} `;
    this.own = this.start + freshName();
  }

  leave(edits: readonly [Key, Edit][]): void {
    // A disk is bytes, which JSON does not hold.
    const texts = edits.filter(([key]) => namesOf("disk", [key]).length === 0);
    if (texts.length > 0) {
      withStorage((storage) => {
        storage.setItem(this.own, JSON.stringify(texts));
      });
    }
  }

  /** What earlier pages left. Each stays there until it is withdrawn. */
  collect(): { name: string; edits: Map<Key, Edit> }[] {
    const found = withStorage((storage) =>
      Object.keys(storage)
        .filter((name) => name.startsWith(this.start))
        .map((name) => ({
          name,
          edits: new Map(JSON.parse(storage.getItem(name) ?? "[]") as [Key, Edit][]),
        })),
    );
    return found ?? [];
  }

  withdraw(name = this.own): void {
    withStorage((storage) => {
      storage.removeItem(name);
    });
  }
}
