// The learner's files and their backups, by this edition's paths.
import type { Files } from "../site.ts";
import type { Backup } from "./api.ts";
import { freshName } from "./entries.ts";
import type { Places } from "./places.ts";
import type { Store } from "./store.ts";

export class KeptFiles {
  constructor(
    private readonly store: Store,
    private readonly places: Places,
  ) {}

  all(): Files {
    return Object.fromEntries(
      this.store.all("file").flatMap(([place, text]) => {
        const path = this.places.pathOf(place);
        return path === undefined ? [] : [[path, text]];
      }),
    );
  }

  read(path: string): string | undefined {
    return this.store.get("file", this.places.placeOf(path));
  }

  write(path: string, text: string | undefined): void {
    this.store.set("file", this.places.placeOf(path), text);
  }

  /** Keeps a backup, and forgets the verdict on the old text. False if nothing changes. */
  replace(path: string, text: string | undefined, reason: Backup["reason"]): boolean {
    const old = this.read(path);
    if (old === text) {
      return false;
    }
    if (old !== undefined) {
      this.backUp(this.places.placeOf(path), old, reason);
    }
    this.write(path, text);
    this.store.set("drill", this.places.drillAt(path) ?? "", undefined);
    this.store.set("progress", this.places.exerciseAt(path)?.slug ?? "", undefined);
    return true;
  }

  backups(): Backup[] {
    return this.store
      .all("backup")
      .flatMap(([, { place, ...backup }]) => {
        const path = this.places.pathOf(place);
        return path === undefined ? [] : [{ ...backup, path }];
      })
      .sort((first, second) => second.time - first.time);
  }

  // None is ever dropped, but for an older one with the same text.
  private backUp(place: string, text: string, reason: Backup["reason"]): void {
    const twin = this.store
      .all("backup")
      .find(([, backup]) => backup.place === place && backup.text === text);
    this.store.set("backup", twin?.[0] ?? freshName(), { place, text, time: Date.now(), reason });
  }
}
