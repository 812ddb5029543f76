// What goes into submission.zip, and where the files of such a zip belong in this edition.
import { type ExerciseSummary, type Files, loadExercise } from "../site.ts";
import { folderOf, type Places } from "./places.ts";
import { Refusal, sourcesIn, textOfSource, zipOf } from "./zip.ts";

/** What a zip asks for. An undefined text means the skeleton, or no file. */
export interface Delivery {
  readonly texts: ReadonlyMap<string, string | undefined>;
  /** The names of its sources that have no place here. */
  readonly strays: readonly string[];
}

const STARTER = /(^|\/)starter\//i;
/** White space, or a string, in which it counts. */
const SPACE = /("(?:\\.|[^"\\\n])*")|\s/g;

function filesOf(exercise: ExerciseSummary, places: Places, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).filter(([path]) => places.exerciseAt(path) === exercise),
  );
}

function isStarted(files: Files, skeleton: Files): boolean {
  const squeezed = (text?: string): string | undefined => text?.replace(SPACE, "$1");
  return Object.entries(files).some(([path, text]) => squeezed(text) !== squeezed(skeleton[path]));
}

/** As with `make submit`: all the files of each exercise that has been started, and no drills. */
export async function packSubmission(top: URL, places: Places, work: Files): Promise<File> {
  const packed: Record<string, string> = {};
  for (const exercise of places.site.exercises) {
    const own = filesOf(exercise, places, work);
    if (Object.keys(own).length > 0) {
      // Work must be able to get out even when the host is gone.
      const skeleton = await loadExercise(top, exercise.slug).then(
        (loaded) => loaded.skeleton,
        () => ({}),
      );
      Object.assign(packed, isStarted(own, skeleton) ? { ...skeleton, ...own } : {});
    }
  }
  if (Object.keys(packed).length === 0) {
    throw new Error("There is nothing to download yet: no lesson's file has been changed.");
  }
  return zipOf("submission.zip", packed);
}

function pathIn(exercise: ExerciseSummary, name: string, places: Places): string | undefined {
  const parts = name.split("/");
  if (exercise.kind === "assignment") {
    const depth = parts.findIndex((part) => part.toLowerCase() === exercise.folder.toLowerCase());
    return depth < 0 ? undefined : folderOf(exercise) + parts.slice(depth + 1).join("/");
  }
  // A lesson's file is known by its name, whatever number its folder had.
  const file = (parts.at(-1) ?? "").toLowerCase();
  const drill = `${folderOf(exercise)}drills/${file}`;
  if (parts.at(-2)?.toLowerCase() === "drills") {
    return places.drillAt(drill) === undefined ? undefined : drill;
  }
  return exercise.files.find((path) => path.toLowerCase().endsWith(`/${file}`));
}

async function sortSources(zip: File, places: Places): Promise<[Files, strays: string[]]> {
  const all = await sourcesIn(zip);
  const inStarter = all.filter(([name]) => STARTER.test(name));
  // Assignments come last, and have the first claim: their files may have any name.
  const exercises = places.site.exercises.toReversed();
  const files: Record<string, string> = {};
  const strays: string[] = [];
  for (const [name, bytes] of inStarter.length > 0 ? inStarter : all) {
    const path = exercises.map((exercise) => pathIn(exercise, name, places)).find(Boolean);
    if (path === undefined) {
      strays.push(name);
    } else if (path in files) {
      throw new Refusal(`It has more than one copy of ${path}, such as ${name}.`);
    } else {
      files[path] = textOfSource(name, bytes);
    }
  }
  if (Object.keys(files).length === 0) {
    throw new Refusal("It has no file of this course. Choose a submission.zip.");
  }
  return [files, strays];
}

/** An exercise that the zip has started is replaced whole. The rest of `work` is left alone. */
export async function unpackSubmission(
  top: URL,
  places: Places,
  work: Files,
  zip: File,
): Promise<Delivery> {
  const [files, strays] = await sortSources(zip, places);
  const texts = new Map<string, string | undefined>();
  for (const exercise of places.site.exercises) {
    if (!Object.keys(files).some((path) => path.startsWith(folderOf(exercise)))) {
      continue;
    }
    const { skeleton, drills } = await loadExercise(top, exercise.slug);
    const own = filesOf(exercise, places, files);
    if (isStarted(own, skeleton)) {
      for (const path of Object.keys({ ...filesOf(exercise, places, work), ...own })) {
        texts.set(path, own[path] === skeleton[path] ? undefined : own[path]);
      }
    }
    for (const { path, start } of drills) {
      if ((files[path] ?? start) !== start) {
        texts.set(path, files[path]);
      }
    }
  }
  return { texts, strays };
}
