// Opens the course, and shows the view that the address names.
import { createEngine } from "../engine/client.ts";
import { reasonOf } from "../engine/remote.ts";
import { openKeeping } from "../keeping/keeping.ts";
import { keepOffline } from "../keeping/offline.ts";
import { loadSite } from "../site.ts";
import type { App, View } from "./app.ts";
import { button, fill, make } from "./dom.ts";
import { drawFrame, notify } from "./frame.ts";
import { currentRoute, type Route } from "./routes.ts";
import { drillView } from "./views/drill.ts";
import { gameView } from "./views/game.ts";
import { helpView } from "./views/help.ts";
import { lessonView } from "./views/lesson.ts";
import { mapView } from "./views/map.ts";
import { missingView, troubleView } from "./views/trouble.ts";
import { workView } from "./views/work.ts";

type Course = Omit<App, "leaving">;

const VIEWS = new Map<string, (app: App, name: string) => View | Promise<View>>([
  ["", mapView],
  ["lesson", lessonView],
  ["drill", drillView],
  ["play", gameView],
  ["work", workView],
  ["help", helpView],
]);

function failureView(error: unknown): View {
  const retry = button("Try again", location.reload.bind(location));
  return troubleView("This could not be opened", reasonOf(error), retry);
}

async function viewOf(app: App, route: Route): Promise<View> {
  try {
    return await (VIEWS.get(route.page) ?? missingView)(app, route.name);
  } catch (error) {
    return failureView(error);
  }
}

/** Resolves when the first view is on the page. */
async function followRoutes(course: Course, stage: HTMLElement): Promise<void> {
  let visit: { key: string; end: AbortController; view?: View } | undefined;
  const go = async (): Promise<void> => {
    const route = currentRoute();
    const key = `${route.page}/${route.name}`;
    if (visit?.key === key) {
      visit.view?.show?.(route);
      return;
    }
    visit?.end.abort();
    const end = new AbortController();
    visit = { key, end };
    stage.inert = true;
    const view = await viewOf({ ...course, leaving: end.signal }, route);
    if (!end.signal.aborted) {
      visit.view = view;
      document.title = [...new Set([view.title, course.site.title])].join(" · ");
      fill(stage, view.element);
      stage.inert = false;
      stage.scrollTop = 0;
      stage.focus();
      view.show?.(currentRoute());
    }
  };
  addEventListener("hashchange", () => void go());
  // A link to where the learner already is changes no address, but should still lead there.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) {
      void go();
    }
  });
  await go();
}

async function open(): Promise<void> {
  const top = new URL(".", location.href);
  const site = await loadSite(top);
  const keeping = await openKeeping(top, site);
  const course = { top, site, keeping, engine: createEngine(top), notify };
  await followRoutes(course, drawFrame(course));
  // The text comes first. The masthead tells of a failure here.
  course.engine.load().catch(() => undefined);
  keepOffline(top, notify);
}

open().catch((error: unknown) => {
  fill(document.body, make("main", {}, failureView(error).element));
});
