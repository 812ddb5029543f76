// Draws memory at one step: a box for each call, and beside them the blocks.
import { drawArrows } from "./arrows.js";
import { drawValue } from "./cells.js";
import { make, reveal } from "./elements.js";
import { isArray, isDead, targetsOf, thingsOf } from "./model.js";

/** @import { Picture, Step, Thing, Trace } from "./model.js" */

const SMALLEST_SCALE = 0.7;

/**
 * @param {Picture} picture
 * @param {string} title
 * @param {string} note
 * @param {Thing[]} things
 */
function drawVariables(picture, title, note, things) {
  const rows = things.flatMap((thing) => {
    const name =
      thing.kind === "result"
        ? make("div", "name result", "returns")
        : make("div", "name", make("span", "type", thing.type), thing.name);
    return [name, drawValue(picture, thing, [], thing.value)];
  });
  const heading = make("div", "heading", title, make("small", "", note));
  return make("div", "call", heading, ...rows);
}

/**
 * @param {Picture} picture
 * @param {Step} step
 */
function drawCalls(picture, step) {
  const things = [...picture.things.values()];
  const globals = things.filter((thing) => thing.kind === "global");
  const column = make("div", "calls", make("div", "label", "Calls"));
  if (globals.length > 0) column.append(drawVariables(picture, "globals", "", globals));
  step.frames.forEach((frame, index) => {
    const omitted = frame.depth - (step.frames[index - 1]?.depth ?? -1) - 1;
    if (omitted > 0) column.append(make("div", "omitted", `⋮ ${omitted} more calls`));
    const isInnermost = index === step.frames.length - 1;
    const note = isInnermost ? "" : `waiting at line ${frame.line}`;
    const own = things.filter((thing) => thing.frame === frame.id);
    const box = drawVariables(picture, frame.function, note, own);
    box.classList.toggle("now", isInnermost);
    column.append(box);
  });
  return column;
}

/**
 * @param {Picture} picture
 * @param {Thing} thing
 */
function drawBlock(picture, thing) {
  const name = thing.kind === "heap" ? `block${thing.id.slice(1)}` : thing.name;
  const type = thing.kind === "literal" ? "string literal" : thing.type;
  const heading = make("div", "name", make("span", "type", type === "void" ? "" : type));
  if (name !== "") heading.prepend(make("b", "", name));
  heading.title = `${thing.size} bytes`;
  let body;
  if (isDead(thing) || type === "void") {
    body = isDead(thing)
      ? make("div", "dead", thing.state === "freed" ? "freed" : "no longer exists")
      : make("div", "cell word", `${thing.size} bytes`);
    picture.places.set(thing.id, body);
  } else {
    body = drawValue(picture, thing, [], thing.value);
  }
  const block = make("div", `block ${thing.kind} ${thing.state}`, heading, body);
  if (thing.state === "lost") block.append(make("div", "note", "lost: a leak"));
  return block;
}

/**
 * Rows of blocks. In a row each points to the next, so a linked list reads from
 * left to right. A row starts where nothing else leads, so it stays as it is
 * while a pointer walks along it.
 * @param {Thing[]} blocks
 * @param {Thing[]} variables
 */
function chainsOf(blocks, variables) {
  const wanted = variables.flatMap((variable) => targetsOf(variable.value));
  const linked = new Set(
    blocks.flatMap((block) => (block.state === "lost" ? [] : targetsOf(block.value))),
  );
  /** @param {Thing} block */
  const rank = (block) => {
    const place = wanted.indexOf(block.id);
    const order = place < 0 ? wanted.length : place;
    return (
      (block.state === "lost" ? 2 : Number(linked.has(block.id))) * (wanted.length + 1) + order
    );
  };
  const left = new Map(blocks.toSorted((a, b) => rank(a) - rank(b)).map((b) => [b.id, b]));
  /** @type {Thing[][]} */
  const chains = [];
  /** @param {Thing} block @param {Thing[]} chain */
  const place = (block, chain) => {
    if (chain.length === 0) chains.push(chain);
    chain.push(block);
    left.delete(block.id);
    for (const id of targetsOf(block.value)) {
      const next = left.get(id);
      const follows = chain.at(-1) === block && !isArray(block.value);
      if (next !== undefined) place(next, follows ? chain : []);
    }
  };
  for (const block of left.values()) place(block, []);
  return chains;
}

/** @param {Picture} picture */
function drawBlocks(picture) {
  const things = [...picture.things.values()];
  const variables = things.filter((thing) => thing.frame !== 0 || thing.kind === "global");
  const groups = {
    Elsewhere: things.filter((thing) => thing.kind === "outside" || thing.kind === "literal"),
    Heap: things.filter((thing) => thing.kind === "heap"),
  };
  const column = make("div", "column");
  for (const [label, blocks] of Object.entries(groups)) {
    if (blocks.length > 0) column.append(make("div", "label", label));
    for (const chain of chainsOf(blocks, variables)) {
      column.append(make("div", "chain", ...chain.map((block) => drawBlock(picture, block))));
    }
  }
  return column;
}

/**
 * @param {HTMLElement} memory
 * @param {Trace} trace
 * @param {number} number
 * @param {Step} step
 */
export function drawMemory(memory, trace, number, step) {
  /** @type {Picture} */
  const picture = {
    things: thingsOf(trace, step),
    earlier: thingsOf(trace, step.gap ? undefined : trace.steps[number - 1]),
    places: new Map(),
    pointers: [],
  };
  const [calls, blocks] = [drawCalls(picture, step), drawBlocks(picture)];
  const sheet = make("div", "sheet", calls, blocks);
  const scrolled = memory.scrollTop;
  memory.replaceChildren(sheet);
  const room = memory.clientWidth - blocks.offsetLeft - 36;
  const widest = Math.max(0, ...[...blocks.querySelectorAll(".block")].map((b) => b.scrollWidth));
  blocks.style.setProperty("--room", `${Math.max(room, widest)}px`);
  drawArrows(picture, sheet);
  // A picture that is a little too wide is shrunk, and only a much wider one scrolls.
  const scale = Math.max(SMALLEST_SCALE, memory.clientWidth / sheet.offsetWidth);
  if (scale < 1) {
    const [width, height] = [sheet.offsetWidth, sheet.offsetHeight];
    const frame = make("div", "shrunk", sheet);
    frame.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
    sheet.style.cssText = `width: ${width}px; transform: scale(${scale})`;
    memory.append(frame);
  }
  memory.scrollTop = scrolled;
  reveal(memory, calls.lastElementChild, 0);
}
