// A window over the page. Escape closes it, and the focus goes back to where it was.
import type { App } from "../app.ts";
import { button, type Child, make } from "../dom.ts";

export function openDialog(app: App, title: string, ...children: Child[]): HTMLDialogElement {
  const dialog = make("dialog", { "aria-label": title });
  const close = (): void => {
    dialog.close();
  };
  const head = make("div", { class: "dialog-head" }, make("h2", {}, title), button("Close", close));
  dialog.append(head, make("div", { class: "dialog-body" }, ...children));
  dialog.addEventListener("close", dialog.remove.bind(dialog));
  app.leaving.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
