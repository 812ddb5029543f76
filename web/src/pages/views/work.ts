// Where the learner's work lives, and how to take it away and bring it back.
import { type App, follow, type View } from "../app.ts";
import { aside, button, type Child, field, fill, make, paragraph } from "../dom.ts";
import { drawBackups } from "../parts/backups.ts";
import { AUTHORITY } from "../parts/report.ts";
import { drawError, prose } from "../parts/story.ts";

// Long enough for any browser to have begun to save the file.
const ADDRESS_LIFE_MS = 60_000;

type Say = (...children: Child[]) => void;

async function download({ keeping }: App, say: Say): Promise<void> {
  const file = await keeping.download();
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), ADDRESS_LIFE_MS, href);
  say(paragraph(`Look for ${file.name} among your downloads.`));
}

// A zip holds no progress, so what it brought is checked.
async function load({ keeping, engine }: App, zip: File, say: Say): Promise<void> {
  const { slugs, message } = await keeping.load(zip);
  try {
    for (const [index, slug] of slugs.entries()) {
      say(paragraph(message), aside(`Checking ${index + 1} of ${slugs.length}…`));
      keeping.record(slug, await engine.check(slug, keeping.work()));
    }
    say(paragraph(message), aside("The map is up to date."));
  } catch (error) {
    say(paragraph(message), drawError(error));
  }
}

export function workView(app: App): View {
  const outcome = make("div", { role: "status" });
  const say: Say = fill.bind(undefined, outcome);
  const complain = (error: unknown): void => {
    say(drawError(error));
  };
  const picker = make("input", { type: "file", accept: ".zip,application/zip" });
  picker.addEventListener("change", () => {
    const zip = picker.files?.[0];
    if (zip !== undefined) {
      void load(app, zip, say)
        .catch(complain)
        .finally(() => (picker.value = ""));
    }
  });
  const safety = paragraph();
  const backups = make("div");
  const restored = (): void => {
    app.notify("The backup is restored. What it replaced is now a backup in its turn.");
  };
  follow(app, () => {
    safety.textContent = app.keeping.safety().message;
    fill(backups, drawBackups(app, app.keeping.backups(), restored));
  });
  const element = make(
    "div",
    { class: "sheet-page" },
    make("h1", {}, "My work"),
    safety,
    make("h2", {}, "Hand it in, or take it with you"),
    paragraph(
      "The zip is what you hand in. It also carries your work to another browser: load it ",
      "there. Any file that it replaces is kept as a backup.",
    ),
    make(
      "div",
      { class: "buttons" },
      button("Download my work", () => download(app, say).catch(complain), { class: "primary" }),
      field("Load my work", picker),
    ),
    outcome,
    aside(...prose(AUTHORITY)),
    make("h2", {}, "Backups"),
    backups,
  );
  return { title: "My work", element };
}
