// api.ts, put together from its parts.
import type { Disk, Report } from "../engine/api.ts";
import type { Files, Site } from "../site.ts";
import type { Backup, Change, Keeping, Loaded, Progress, Safety } from "./api.ts";
import { type Key, type Kind, type Kinds, namesOf } from "./entries.ts";
import { KeptFiles } from "./files.ts";
import { Places } from "./places.ts";
import { promiseOfStorage, safetyOf } from "./safety.ts";
import { Store } from "./store.ts";
import { packSubmission, unpackSubmission } from "./submission.ts";

const CLASH =
  "Two tabs changed the same file at once. You see the later text, and the other is a backup.";
const STRAYS_NAMED = 3;

function progressOf({ status, tasks, score }: Report): Progress {
  return { status, score, passed: tasks.filter((task) => task.passed).map((task) => task.id) };
}

function loadingMessage(count: number, hasBackups: boolean, strays: readonly string[]): string {
  const more = strays.length > STRAYS_NAMED ? ` and ${strays.length - STRAYS_NAMED} more` : "";
  return [
    count === 0
      ? "That zip has no work that is not here already."
      : `Loaded ${count} ${count === 1 ? "file" : "files"}.`,
    hasBackups && "What was here before is kept as a backup.",
    strays.length > 0 &&
      `Left out, as no part of this site: ${strays.slice(0, STRAYS_NAMED).join(", ")}${more}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

class Keeper implements Keeping {
  private readonly files: KeptFiles;
  private readonly listeners = new Set<(change: Change) => void>();
  private hasAsked = false;

  constructor(
    private readonly top: URL,
    private readonly places: Places,
    private readonly store: Store,
    private isPromised: boolean,
  ) {
    this.files = new KeptFiles(store, places);
    store.onChange = (keys) => {
      this.tell(this.changeOf(keys));
    };
  }

  work(): Files {
    return this.files.all();
  }

  read(path: string): string | undefined {
    return this.files.read(path);
  }

  write(path: string, text: string, start?: string): void {
    this.files.write(path, text === start ? undefined : text);
  }

  reset(paths: readonly string[]): void {
    this.tell({ paths: paths.filter((path) => this.files.replace(path, undefined, "reset")) });
  }

  backups(path?: string): readonly Backup[] {
    return this.files.backups().filter((backup) => path === undefined || backup.path === path);
  }

  restore({ path, text }: Backup): void {
    this.tell({ paths: this.files.replace(path, text, "restore") ? [path] : [] });
  }

  progress(slug: string): Progress | undefined {
    const last = this.store.get("progress", slug);
    // A later edition may have other tasks.
    const tasks = this.places.site.exercises.find((each) => each.slug === slug)?.tasks ?? [];
    const passed = tasks.filter((task) => last?.passed.includes(task));
    const hasGrown = last?.status === "passed" && passed.length < tasks.length;
    return last && { ...last, passed, status: hasGrown ? "failed" : last.status };
  }

  record(slug: string, report: Report): void {
    this.keep("progress", slug, progressOf(report));
    this.askToStay();
  }

  drillProgress(name: string): Progress | undefined {
    return this.store.get("drill", name);
  }

  recordDrill(name: string, report: Report): void {
    this.keep("drill", name, progressOf(report));
  }

  hintsSeen(slug: string, task: string): number {
    return this.store.get("hints", `${slug}/${task}`) ?? 0;
  }

  seeHints(slug: string, task: string, count: number): void {
    this.keep("hints", `${slug}/${task}`, count);
  }

  disk(owner: string): Disk {
    return this.store.get("disk", owner) ?? {};
  }

  keepDisk(owner: string, disk: Disk): void {
    this.keep("disk", owner, disk);
  }

  setting(name: string): string | undefined {
    return this.store.get("setting", name);
  }

  keepSetting(name: string, value: string): void {
    this.keep("setting", name, value);
  }

  download(): Promise<File> {
    return packSubmission(this.top, this.places, this.work());
  }

  async load(zip: File): Promise<Loaded> {
    const { texts, strays } = await unpackSubmission(this.top, this.places, this.work(), zip).catch(
      (cause: unknown) => {
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`${zip.name} was not loaded. ${reason}`, { cause });
      },
    );
    const before = this.work();
    const paths = [...texts.keys()].filter((path) =>
      this.files.replace(path, texts.get(path), "load"),
    );
    this.tell({ paths });
    const slugs = paths.flatMap((path) => this.places.exerciseAt(path)?.slug ?? []);
    const hasBackups = paths.some((path) => path in before);
    return {
      slugs: [...new Set(slugs)],
      message: loadingMessage(paths.length, hasBackups, strays),
    };
  }

  safety(): Safety {
    return safetyOf(this.store.trouble, this.isPromised);
  }

  watch(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  settled(): Promise<void> {
    return this.store.settled();
  }

  private keep<K extends Kind>(kind: K, name: string, value: Kinds[K]): void {
    if (value !== this.store.get(kind, name)) {
      this.store.set(kind, name, value);
      this.tell({ paths: [] });
    }
  }

  private tell(change: Change): void {
    for (const listener of [...this.listeners]) {
      listener(change);
    }
  }

  private changeOf(keys: readonly Key[]): Change {
    const paths = namesOf("file", keys).flatMap((place) => this.places.pathOf(place) ?? []);
    const hasClashed = namesOf("backup", keys).some(
      (name) => this.store.get("backup", name)?.reason === "tab",
    );
    return hasClashed ? { paths, notice: CLASH } : { paths };
  }

  // Firefox puts the question to the learner, so it waits for a check, and never breaks into typing.
  private askToStay(): void {
    if (!this.hasAsked && !this.isPromised) {
      this.hasAsked = true;
      void promiseOfStorage("persist").then((isPromised) => {
        this.isPromised = isPromised;
        this.tell({ paths: [] });
      });
    }
  }
}

/** Each folder of a host has its own work. Rejects only if a newer edition stored it. */
export async function openKeeping(top: URL, site: Site): Promise<Keeping> {
  const [store, isPromised] = await Promise.all([
    Store.open(`work ${top.pathname}`),
    promiseOfStorage("persisted"),
  ]);
  return new Keeper(top, new Places(site), store, isPromised);
}
