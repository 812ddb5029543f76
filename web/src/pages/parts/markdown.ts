// The course's Markdown, as a page. HTML in it stays text, and no picture is fetched.
import { Marked } from "marked";
import type { App } from "../app.ts";
import { link, listing, make } from "../dom.ts";
import { colouredListing } from "./colours.ts";
import { drawExample } from "./example.ts";
import { addressOfCode, addressOfLink, type Subject } from "./links.ts";

const CAPTIONS = new Map([
  ["output", "Output"],
  ["input", "Input"],
  ["arguments", "Arguments"],
  ["errors", "Standard error"],
]);

function escaped({ text }: { text: string }): string {
  return make("span", {}, text).innerHTML;
}

const marked = new Marked({ renderer: { html: escaped, image: escaped } });

function drawBlock(app: App, { exercise }: Subject, code: Element): HTMLElement {
  const language = code.className.replace("language-", "");
  const text = code.textContent.trimEnd();
  if (language === "c") {
    const index = exercise.examples.findIndex((example) => example.code.trimEnd() === text);
    const example = exercise.examples[index];
    return example ? drawExample(app, example, index + 1) : colouredListing(text);
  }
  const caption = CAPTIONS.get(language);
  if (caption === undefined) {
    return make("div", { class: "picture" }, listing(text));
  }
  return make(
    "div",
    { class: "printed" },
    make("span", { class: "label" }, caption),
    listing(text),
  );
}

function redirectLinks(app: App, subject: Subject, root: HTMLElement): void {
  for (const anchor of root.querySelectorAll("a")) {
    const address = addressOfLink(app, subject, anchor.getAttribute("href") ?? "");
    if (address === undefined) {
      anchor.replaceWith(...anchor.childNodes);
    } else {
      anchor.href = address;
      anchor.rel = "noreferrer";
    }
  }
  for (const code of root.querySelectorAll(":not(pre, a) > code")) {
    const address = addressOfCode(app, subject, code.textContent);
    if (address !== undefined) {
      code.replaceWith(link(address, code.cloneNode(true)));
    }
  }
}

/** As GitHub names a heading in a link. */
function placeOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

export function drawMarkdown(app: App, subject: Subject, text: string): HTMLElement {
  const root = make("div", { class: "text" });
  root.innerHTML = marked.parse(text, { async: false });
  redirectLinks(app, subject, root);
  for (const heading of root.querySelectorAll<HTMLElement>("h2, h3, h4")) {
    heading.dataset.place = placeOf(heading.textContent);
  }
  for (const table of root.querySelectorAll("table")) {
    const frame = make("div", { class: "table", tabindex: "0" });
    table.replaceWith(frame);
    frame.append(table);
  }
  for (const code of root.querySelectorAll("pre > code")) {
    code.parentElement?.replaceWith(drawBlock(app, subject, code));
  }
  return root;
}
