// Steps through a trace that was recorded when the site was built.
import { drawTrace } from "../../../../grader/report/templates/trace/trace.js";
import { reasonOf } from "../../engine/remote.ts";
import type { App } from "../app.ts";
import { button, fill, make, paragraph } from "../dom.ts";
import { openDialog } from "./dialog.ts";

type Trace = Parameters<typeof drawTrace>[1];

async function stepThrough(app: App, address: string, title: string): Promise<void> {
  const root = make("div", {}, paragraph("Fetching the steps…"));
  const dialog = openDialog(app, title, root);
  dialog.classList.add("wide");
  try {
    const response = await fetch(new URL(address, app.top));
    if (!response.ok) {
      throw new Error(`the site answered ${response.status}`);
    }
    const { destroy } = drawTrace(root, (await response.json()) as Trace);
    dialog.addEventListener("close", destroy);
    root.querySelector("input")?.focus();
  } catch (error) {
    fill(root, paragraph(`The steps could not be loaded: ${reasonOf(error)}`));
  }
}

export function stepButton(app: App, address: string, title: string): HTMLButtonElement {
  return button("Step through", () => stepThrough(app, address, title));
}
