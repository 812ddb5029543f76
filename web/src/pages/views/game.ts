// A game, played on the learner's own code.
import type { Game } from "../../site.ts";
import { type App, follow, type View } from "../app.ts";
import { aside, field, fill, make, VERBATIM } from "../dom.ts";
import { Console } from "../parts/console.ts";
import { drawLessonLinks } from "../parts/report.ts";
import { isPassed, titleOfGame, unfinished } from "../progress.ts";
import { missingView } from "./trouble.ts";

function soundSwitch({ keeping }: App): HTMLElement {
  const box = make("input", { type: "checkbox" });
  box.checked = keeping.setting("sound") !== "off";
  box.addEventListener("change", () => {
    keeping.keepSetting("sound", box.checked ? "on" : "off");
  });
  return make("label", {}, box, " Sound");
}

function drawNeeds(app: App, game: Game): HTMLElement {
  const element = make("div");
  follow(app, () => {
    const [needs, extras] = [unfinished(app, game.needs), unfinished(app, game.extras)];
    const saves = Object.keys(app.keeping.disk(game.name));
    fill(
      element,
      saves.length > 0 && aside(`Saved in this browser: ${saves.join(", ")}.`),
      needs.length > 0 &&
        aside("Pass these first, unless your instructor has released their solutions:"),
      needs.length > 0 && drawLessonLinks(needs),
      extras.length > 0 && aside("These lessons add to the game:"),
      extras.length > 0 && drawLessonLinks(extras),
    );
  });
  return element;
}

export function gameView(app: App, name: string): View {
  const game = app.site.games.find((each) => each.name === name);
  if (game === undefined) {
    return missingView();
  }
  const console = new Console(app, name);
  const flags = make("input", { placeholder: "--help lists them", ...VERBATIM });
  const form = make(
    "form",
    { class: "buttons" },
    make("button", { class: "primary" }, "Play"),
    field("Flags", flags),
    soundSwitch(app),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const passed = app.site.exercises.map(({ slug }) => slug).filter((slug) => isPassed(app, slug));
    void console.run((terminal, disk) =>
      app.engine.play(name, app.keeping.work(), passed, { arguments: flags.value, disk }, terminal),
    );
  });
  const title = titleOfGame(game);
  const element = make(
    "div",
    { class: "sheet-page game" },
    make("h1", {}, title),
    aside("It runs on your own code, from each lesson that you have passed."),
    form,
    console.element,
    drawNeeds(app, game),
  );
  return { title, element };
}
