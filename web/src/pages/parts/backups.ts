// Starting again, and the backups that make it safe.
import type { Backup } from "../../keeping/api.ts";
import type { App } from "../app.ts";
import { aside, button, fileName, make, paragraph } from "../dom.ts";
import { colouredListing } from "./colours.ts";
import { openDialog } from "./dialog.ts";

const REASONS: Record<Backup["reason"], string> = {
  reset: "before a reset",
  load: "before a zip was loaded",
  restore: "before a backup was restored",
  tab: "before a change in another tab",
};

function drawBackup(app: App, backup: Backup, onRestore: () => void): HTMLElement {
  const time = new Date(backup.time).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const words = `${fileName(backup.path)}, ${time}, ${REASONS[backup.reason]}`;
  const details = make("details", {}, make("summary", {}, words));
  details.addEventListener("toggle", () => details.appendChild(colouredListing(backup.text)), {
    once: true,
  });
  const restore = (): void => {
    app.keeping.restore(backup);
    onRestore();
  };
  return make("li", {}, details, button("Restore", restore, { "aria-label": `Restore ${words}` }));
}

export function drawBackups(
  app: App,
  backups: readonly Backup[],
  onRestore: () => void,
): HTMLElement {
  const items = backups.map((backup) => drawBackup(app, backup, onRestore));
  return items.length === 0 ? aside("None yet.") : make("ul", { class: "backups" }, ...items);
}

/** A file that the learner added has no start, and so is removed. */
export function offerReset(app: App, path: string, hasStart: boolean): void {
  const close = (): void => {
    dialog.close();
  };
  const reset = (): void => {
    app.keeping.reset([path]);
    close();
  };
  const fate = hasStart ? "goes back to how it began" : "is removed";
  const dialog = openDialog(
    app,
    "Start again",
    paragraph(make("code", {}, fileName(path)), ` ${fate}. What you wrote is kept as a backup.`),
    button(hasStart ? "Reset the file" : "Remove the file", reset, { class: "primary" }),
    make("h3", {}, "Backups"),
    drawBackups(app, app.keeping.backups(path), close),
  );
}
