// What every view is given, and what it gives back.
import type { Engine } from "../engine/api.ts";
import type { Change, Keeping } from "../keeping/api.ts";
import type { Site } from "../site.ts";
import type { Route } from "./routes.ts";

export interface App {
  /** The address of the site's folder. */
  readonly top: URL;
  readonly site: Site;
  readonly engine: Engine;
  readonly keeping: Keeping;
  /** Aborted when the learner leaves the view. */
  readonly leaving: AbortSignal;
  /** Shows a message above every page, until it is dismissed. */
  readonly notify: (message: string) => void;
}

export interface View {
  readonly title: string;
  readonly element: HTMLElement;
  /** Called once it is on the page, and again for each route that stays within it. */
  readonly show?: (route: Route) => void;
}

export function onLeaving(app: App, action: () => void): void {
  app.leaving.addEventListener("abort", action, { once: true });
}

/** Draws now, and after each change to what is kept, for as long as the view lasts. */
export function follow(app: App, draw: (change: Change) => void): void {
  onLeaving(app, app.keeping.watch(draw));
  draw({ paths: [] });
}
