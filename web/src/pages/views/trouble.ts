// Pages for when there is nothing else to show.
import type { View } from "../app.ts";
import { type Child, link, make, paragraph } from "../dom.ts";
import { to } from "../routes.ts";

export function troubleView(title: string, reason: string, remedy: Child): View {
  const heading = make("h1", {}, title);
  const element = make(
    "div",
    { class: "sheet-page" },
    heading,
    paragraph(reason),
    paragraph(remedy),
  );
  return { title, element };
}

export function missingView(): View {
  const reason = "The address may be mistyped, or this part of the course may not be out yet.";
  return troubleView("There is no such page", reason, link(to.map, "Go to the map"));
}
