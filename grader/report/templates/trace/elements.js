// Makes and measures elements. Whatever comes from a trace goes in as text.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ left: number, top: number, right: number, bottom: number } & Point} Box x and y are its middle
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {DOMRect} origin
 * @returns {Box}
 */
export function boxOf(element, origin) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left - origin.left, top - origin.top];
  return {
    left: x,
    top: y,
    right: x + width,
    bottom: y + height,
    x: x + width / 2,
    y: y + height / 2,
  };
}

/**
 * Scrolls a pane, and nothing around it.
 * @param {HTMLElement} pane
 * @param {Element | null | undefined} element
 * @param {number} margin
 */
export function reveal(pane, element, margin) {
  if (element === null || element === undefined) return;
  const { top, bottom } = boxOf(element, pane.getBoundingClientRect());
  pane.scrollTop += Math.min(top - margin, Math.max(0, bottom + margin - pane.clientHeight));
}
