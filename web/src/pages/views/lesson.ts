// A lesson or an assignment: what there is to read, beside the learner's code.
import { loadExercise } from "../../site.ts";
import type { App, View } from "../app.ts";
import { link, make } from "../dom.ts";
import { Bench } from "../parts/bench.ts";
import type { Subject } from "../parts/links.ts";
import { drawDebrief, drawDrills, drawHeaders, drawText } from "../parts/reader.ts";
import { titleOf } from "../progress.ts";
import { type Route, type Tab, to } from "../routes.ts";
import { missingView } from "./trouble.ts";

interface Pane {
  readonly tab: Tab;
  readonly anchor: HTMLElement;
  readonly element: HTMLElement;
}

/** How far down each pane was read, so that the learner comes back to their place. */
const depths = new Map<string, number>();

function makePanes(app: App, subject: Subject): Pane[] {
  const { summary, exercise } = subject;
  const hasHeaders = Object.keys(exercise.headers).length > 0;
  const kinds = [
    ["text", summary.kind === "lesson" ? "Lesson" : "Assignment", drawText, true],
    ["header", "Header", drawHeaders, hasHeaders],
    ["drills", "Drills", drawDrills, exercise.drills.length > 0],
    ["debrief", "Debrief", drawDebrief, true],
  ] as const;
  return kinds
    .filter(([, , , isWanted]) => isWanted)
    .map(([tab, label, draw]) => {
      const attributes = { class: "reader", "aria-label": label, tabindex: "0" };
      const element = make("section", attributes, draw(app, subject));
      element.addEventListener("scroll", () => {
        if (element.offsetHeight > 0) {
          depths.set(`${summary.slug}/${tab}`, element.scrollTop);
        }
      });
      return { tab, element, anchor: link(to.lesson(summary.slug, tab), label) };
    });
}

function turnTo(pane: Pane, { name, place }: Route): void {
  const heading = [...pane.element.querySelectorAll<HTMLElement>("[data-place]")].find(
    ({ dataset }) => encodeURIComponent(dataset.place ?? "") === place,
  );
  pane.element.focus({ preventScroll: true });
  if (heading === undefined) {
    pane.element.scrollTop = depths.get(`${name}/${pane.tab}`) ?? 0;
  } else {
    heading.scrollIntoView();
  }
}

export async function lessonView(app: App, slug: string): Promise<View> {
  const summary = app.site.exercises.find((exercise) => exercise.slug === slug);
  if (summary === undefined) {
    return missingView();
  }
  const subject = { summary, exercise: await loadExercise(app.top, slug) };
  app.leaving.throwIfAborted();
  const panes = makePanes(app, subject);
  const bench = new Bench(app, subject);
  const code = make("a", { href: to.lesson(slug, "code"), class: "code-tab" }, "Your code");
  const tabs = make("nav", { class: "tabs", "aria-label": "This lesson" });
  tabs.append(...panes.map(({ anchor }) => anchor), code);
  const element = make("div", { class: "spread" }, tabs);
  element.append(...panes.map((pane) => pane.element), bench.element);

  // A narrow screen shows one half at a time.
  bench.element.addEventListener("wanted", () => {
    if (bench.element.offsetHeight === 0) {
      code.click();
    }
  });
  let open = panes[0];
  const show = (route: Route): void => {
    const isWriting = route.tab === "code";
    open = isWriting ? open : (panes.find(({ tab }) => tab === route.tab) ?? panes[0]);
    element.classList.toggle("writing", isWriting);
    for (const pane of panes) {
      pane.element.hidden = pane !== open;
      pane.anchor.ariaCurrent = pane === open ? "page" : null;
    }
    if (isWriting) {
      bench.desk.editor.focus();
    } else if (open !== undefined) {
      turnTo(open, route);
    }
  };
  app.keeping.keepSetting("lesson", slug);
  // Only to save time later: a check tells of whatever goes wrong here.
  setTimeout(() => void app.engine.prepare(slug, bench.desk.work).catch(() => undefined));
  return { title: titleOf(summary), element, show };
}
