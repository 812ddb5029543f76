// A path such as starter/07-pointers/pointers.c changes when lessons are renumbered, or a drill
// moves. So a file is stored by its place: "pointers/pointers.c", or "/drills/NAME".
import type { ExerciseSummary, Site } from "../site.ts";

export function folderOf(exercise: ExerciseSummary): string {
  return `starter/${exercise.folder}/`;
}

export class Places {
  private readonly drillPaths = new Map<string, string>();
  private readonly drillNames = new Map<string, string>();

  constructor(readonly site: Site) {
    for (const exercise of site.exercises) {
      for (const name of exercise.drills) {
        const path = `${folderOf(exercise)}drills/${name}.c`;
        this.drillPaths.set(`/drills/${name}`, path);
        this.drillNames.set(path, name);
      }
    }
  }

  /** The name of the drill that has this path, if one has. */
  drillAt(path: string): string | undefined {
    return this.drillNames.get(path);
  }

  /** The exercise that this file is part of. A drill is part of none. */
  exerciseAt(path: string): ExerciseSummary | undefined {
    return this.drillNames.has(path)
      ? undefined
      : this.site.exercises.find((exercise) => path.startsWith(folderOf(exercise)));
  }

  placeOf(path: string): string {
    const drill = this.drillAt(path);
    const exercise = this.exerciseAt(path);
    if (exercise !== undefined) {
      return `${exercise.slug}/${path.slice(folderOf(exercise).length)}`;
    }
    return drill === undefined ? `//${path}` : `/drills/${drill}`;
  }

  /** Undefined for what this edition lacks, which stays stored for one that has it. */
  pathOf(place: string): string | undefined {
    const exercise = this.site.exercises.find(({ slug }) => place.startsWith(`${slug}/`));
    if (exercise !== undefined) {
      return folderOf(exercise) + place.slice(`${exercise.slug}/`.length);
    }
    return place.startsWith("//") ? place.slice("//".length) : this.drillPaths.get(place);
  }
}
