// Makes elements. A string always goes in as text.

export type Child = Node | string | false | undefined;

/** The children that are there, so that `isWanted && child` can stand in a list. */
function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

export function button(
  label: string,
  action: () => unknown,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => void action());
  return element;
}

export function link(href: string, ...children: Child[]): HTMLAnchorElement {
  return make("a", { href }, ...children);
}

export function paragraph(...children: Child[]): HTMLParagraphElement {
  return make("p", {}, ...children);
}

export function aside(...children: Child[]): HTMLParagraphElement {
  return make("p", { class: "aside" }, ...children);
}

/** Text that keeps its lines. It takes the focus, so that the keys can scroll it. */
export function listing(...children: Child[]): HTMLPreElement {
  return make("pre", { tabindex: "0" }, ...children);
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return make("label", { class: "field" }, make("span", {}, label), control);
}

/** For a field that takes code or commands, which a tablet would otherwise put right. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
