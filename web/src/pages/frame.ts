// What is on every page: the masthead, the compiler's progress, and notices.
import type { Engine } from "../engine/api.ts";
import type { Keeping } from "../keeping/api.ts";
import type { App } from "./app.ts";
import { button, fill, link, make, paragraph } from "./dom.ts";
import { to } from "./routes.ts";

const MEGABYTE = 1e6;
const notices = make("div", { role: "status" });

export function notify(message: string): void {
  if ([...notices.querySelectorAll("p")].some(({ textContent }) => textContent === message)) {
    return;
  }
  const notice = make("div", { class: "notice" }, paragraph(message));
  notice.append(button("Dismiss", notice.remove.bind(notice)));
  notices.append(notice);
}

function compilerProgress(engine: Engine): HTMLElement {
  const bar = make("progress", { "aria-label": "Download of the compiler" });
  const words = make("span");
  engine.watch((readiness) => {
    document.body.dataset.compiler = readiness.state;
    bar.hidden = readiness.state !== "loading";
    if (readiness.state === "loading") {
      const { loaded, total } = readiness;
      bar.value = loaded / total;
      const amounts = [loaded, total].map((bytes) => Math.round(bytes / MEGABYTE));
      words.textContent = `Getting the compiler${loaded > 0 ? `: ${amounts.join(" of ")} MB` : ""}`;
    } else {
      words.textContent = readiness.state === "ready" ? "Compiler ready" : "";
    }
  });
  return make("div", { class: "compiler" }, words, bar);
}

function compilerFailure(engine: Engine): HTMLElement {
  const element = make("div", { role: "alert" });
  const retry = (): void => void engine.load().catch(() => undefined);
  addEventListener("online", retry);
  engine.watch((readiness) => {
    fill(
      element,
      readiness.state === "failed" &&
        make(
          "div",
          { class: "notice bad" },
          paragraph(readiness.reason, " You can still read and write."),
          button("Try again", retry),
        ),
    );
  });
  return element;
}

function safetyWarning(keeping: Keeping): HTMLElement {
  const words = paragraph();
  const element = make("div", { class: "notice bad", role: "alert" }, words);
  const draw = (): void => {
    const { state, message } = keeping.safety();
    element.hidden = state !== "unsaved";
    words.textContent = element.hidden ? "" : message;
  };
  keeping.watch(draw);
  draw();
  return element;
}

function themeChoice(keeping: Keeping): HTMLElement {
  const themes = { auto: "Auto", light: "Light", dark: "Dark" };
  const options = Object.entries(themes).map(([value, name]) => make("option", { value }, name));
  const choice = make("select", { "aria-label": "Theme" }, ...options);
  const apply = (): void => {
    document.documentElement.dataset.theme = choice.value = keeping.setting("theme") ?? "auto";
  };
  choice.addEventListener("change", () => {
    keeping.keepSetting("theme", choice.value);
    apply();
  });
  keeping.watch(apply);
  apply();
  return choice;
}

/** Returns the place where views go. */
export function drawFrame({ site, engine, keeping }: Omit<App, "leaving">): HTMLElement {
  const stage = make("main", { tabindex: "0" });
  const masthead = make(
    "div",
    { class: "masthead" },
    make("a", { href: to.map, class: "course-title" }, site.title),
    compilerProgress(engine),
    make(
      "nav",
      { "aria-label": "Site" },
      link(to.map, "Map"),
      link(to.work, "My work"),
      link(to.help, "Help"),
    ),
    themeChoice(keeping),
  );
  keeping.watch(({ notice }) => {
    if (notice !== undefined) {
      notify(notice);
    }
  });
  const warnings = [compilerFailure(engine), safetyWarning(keeping), notices];
  fill(document.body, make("header", {}, masthead, ...warnings), stage);
  return stage;
}
