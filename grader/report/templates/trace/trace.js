// Draws a trace: the source, a box for each call, the heap, and pointers as arrows.
// docs/traces.md describes the format. This module imports nothing, and all that
// comes from the trace is put into the page as text.

/**
 * @typedef {{ length: number, text: boolean, cells: Value[] }} ArrayValue
 * @typedef {{ names: string[], cells: Value[] }} StructValue
 * @typedef {{ to: string | null, path?: number[] }} Pointer
 * @typedef {null | string | ArrayValue | StructValue | Pointer} Value
 *
 * @typedef {object} Thing A variable or a block, as it is at one step.
 * @property {string} id
 * @property {"parameter" | "local" | "global" | "result" | "heap" | "literal" | "outside"} kind
 * @property {"live" | "freed" | "gone" | "lost"} state
 * @property {number} frame
 * @property {string} name
 * @property {string} type
 * @property {number} size
 * @property {number} [missed]
 * @property {Value} value
 *
 * @typedef {{ id: number, depth: number, function: string, file: number, line: number }} Frame
 *
 * @typedef {object} Step
 * @property {"call" | "line" | "return" | "fault" | "timeout" | "flood" | "interrupt"} event
 * @property {boolean} gap
 * @property {string} printed
 * @property {Frame[]} frames
 * @property {number[]} objects
 *
 * @typedef {object} Trace
 * @property {number} format
 * @property {string} title
 * @property {string | null} failure
 * @property {{ name: string, text: string }[]} files
 * @property {Thing[]} objects
 * @property {Step[]} steps
 *
 * @typedef {object} Picture What is learnt while one step's memory is drawn.
 * @property {Map<string, Thing>} things
 * @property {Map<string, Thing>} earlier as they were a step ago
 * @property {Map<string, HTMLElement>} places by `placeKey`
 * @property {{ from: HTMLElement, to: string, path: number[] }[]} pointers
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ left: number, top: number, right: number, bottom: number } & Point} Box
 */

const FORMAT = 1;
const CELLS_IN_A_ROW = 16;
const STEPS_IN_A_PAGE = 10;
const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {Value | undefined} value @returns {value is ArrayValue | StructValue} */
const hasCells = (value) => typeof value === "object" && value !== null && "cells" in value;

/** @param {Value | undefined} value @returns {value is ArrayValue} */
const isArray = (value) => hasCells(value) && "length" in value;

/** @param {Value | undefined} value @returns {value is Pointer} */
const isPointer = (value) => typeof value === "object" && value !== null && "to" in value;

/** @param {string} id @param {number[]} path */
const placeKey = (id, path) => [id, ...path].join("/");

/** @param {Thing | undefined} thing */
const isDead = (thing) => thing?.state === "freed" || thing?.state === "gone";

/** The ids of all that a value points to. @param {Value} value @returns {string[]} */
function targetsOf(value) {
  if (isPointer(value)) return value.to === null ? [] : [value.to];
  return hasCells(value) ? value.cells.flatMap(targetsOf) : [];
}

// ---- Values

/** @param {Picture} picture @param {Thing} thing @param {number[]} path @param {Value} value */
function hasChanged(picture, thing, path, value) {
  const old = picture.earlier.get(thing.id);
  if (old === undefined) return picture.earlier.size > 0 && value !== null && thing.frame !== 0;
  /** @type {Value | undefined} */
  let before = old.value;
  for (const index of path) before = hasCells(before) ? before.cells[index] : undefined;
  return JSON.stringify(before) !== JSON.stringify(value);
}

/** @param {Picture} picture @param {Pointer} pointer */
function drawPointer(picture, pointer) {
  if (pointer.to === null) return make("div", "cell word bad", "invalid");
  const dangles = isDead(picture.things.get(pointer.to));
  const cell = make("div", dangles ? "cell bad" : "cell");
  cell.title = dangles ? "a dangling pointer" : "a pointer";
  picture.pointers.push({ from: cell, to: pointer.to, path: pointer.path ?? [] });
  return cell;
}

/** @param {string | null} text */
function drawPlain(text) {
  if (text === null) return make("div", "cell quiet", "?");
  const isQuiet = text === "'\\0'" || text === "NULL";
  return make("div", `cell${isQuiet ? " quiet" : ""}${text === "NULL" ? " word" : ""}`, text);
}

/**
 * The cells of a row, and after them any that are not there: the one that a
 * pointer has moved on to, or that the program tried to use.
 * @param {Picture} picture @param {Thing} thing @param {number[]} path @param {ArrayValue} array
 */
function cellsOf(picture, thing, path, array) {
  const cells = array.cells.map((cell, index) => ({
    index: String(index),
    element: drawValue(picture, thing, [...path, index], cell),
  }));
  if (array.length > array.cells.length) {
    cells.push({ index: "", element: make("div", "cell more", `… ${array.length} in all`) });
  }
  if (path.length === 0 && thing.missed !== undefined) {
    const missed = { index: String(thing.missed), element: make("div", "cell beyond bad", "✗") };
    picture.places.set(placeKey(thing.id, [thing.missed]), missed.element);
    cells.splice(thing.missed < 0 ? 0 : cells.length, 0, missed);
  }
  return cells;
}

/** @param {Picture} picture @param {Thing} thing @param {number[]} path @param {ArrayValue} array */
function drawRow(picture, thing, path, array) {
  const cells = cellsOf(picture, thing, path, array);
  const row = make("div", array.text ? "array text" : "array");
  row.style.gridTemplateColumns = `repeat(${Math.min(cells.length, CELLS_IN_A_ROW)}, auto)`;
  for (let start = 0; start < cells.length; start += CELLS_IN_A_ROW) {
    cells.slice(start, start + CELLS_IN_A_ROW).forEach(({ index, element }, column) => {
      const label = make("div", element.matches(".beyond") ? "index bad" : "index", index);
      const line = (2 * start) / CELLS_IN_A_ROW + 1;
      label.style.gridArea = `${line} / ${column + 1}`;
      element.style.gridArea = `${line + 1} / ${column + 1}`;
      row.append(label, element);
    });
  }
  return row;
}

/** @param {Picture} picture @param {Thing} thing @param {number[]} path @param {ArrayValue[]} rows */
function drawGrid(picture, thing, path, rows) {
  const columns = rows[0]?.cells ?? [];
  const grid = make("div", "array grid", make("div", ""));
  grid.style.gridTemplateColumns = `repeat(${columns.length + 1}, auto)`;
  grid.append(...columns.map((_, column) => make("div", "index", String(column))));
  rows.forEach((row, number) => {
    const label = make("div", "index row", String(number));
    label.style.gridColumn = "1";
    const cells = row.cells.map((cell, i) => drawValue(picture, thing, [...path, number, i], cell));
    picture.places.set(placeKey(thing.id, [...path, number]), label);
    grid.append(label, ...cells);
  });
  return grid;
}

/** @param {Picture} picture @param {Thing} thing @param {number[]} path @param {ArrayValue} array */
function drawArray(picture, thing, path, array) {
  const rows = array.cells.filter(isArray);
  const isWhole = array.length === array.cells.length;
  if (array.length === 0) return make("div", "cell word quiet", "no room for one");
  if (!array.cells.some(hasCells)) return drawRow(picture, thing, path, array);
  const isFlat = rows.every((row) => row.length <= 2 * CELLS_IN_A_ROW && !row.cells.some(hasCells));
  if (rows.length > 0 && isFlat && isWhole) return drawGrid(picture, thing, path, rows);
  const items = cellsOf(picture, thing, path, array);
  return make(
    "div",
    "list",
    ...items.flatMap(({ index, element }) => [make("div", "index row", index), element]),
  );
}

/**
 * @param {Picture} picture @param {Thing} thing @param {number[]} path @param {Value} value
 * @returns {HTMLElement}
 */
function drawValue(picture, thing, path, value) {
  let element;
  if (isArray(value)) {
    element = drawArray(picture, thing, path, value);
  } else if (hasCells(value)) {
    const fields = value.cells.flatMap((cell, index) => [
      make("div", "name", value.names[index] ?? ""),
      drawValue(picture, thing, [...path, index], cell),
    ]);
    element = make("div", "struct", ...fields);
  } else {
    element = isPointer(value) ? drawPointer(picture, value) : drawPlain(value);
    element.classList.toggle("changed", hasChanged(picture, thing, path, value));
  }
  picture.places.set(placeKey(thing.id, path), element);
  return element;
}

// ---- Calls and blocks

/** @param {Picture} picture @param {string} title @param {string} note @param {Thing[]} things */
function drawVariables(picture, title, note, things) {
  const rows = things.flatMap((thing) => {
    const name =
      thing.kind === "result"
        ? make("div", "name result", "returns")
        : make("div", "name", make("span", "type", thing.type), thing.name);
    const value = drawValue(picture, thing, [], thing.value);
    name.classList.toggle("tall", value.matches(".struct, .list, .grid"));
    return [name, value];
  });
  const heading = make("div", "name", title, make("small", "", note));
  return make("div", "call", heading, make("div", "variables", ...rows));
}

/** @param {Picture} picture @param {Step} step */
function drawCalls(picture, step) {
  const things = [...picture.things.values()];
  const globals = things.filter((thing) => thing.kind === "global");
  const column = make("div", "column", make("div", "label", "Calls"));
  if (globals.length > 0) column.append(drawVariables(picture, "", "global variables", globals));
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

/** @param {Picture} picture @param {Thing} thing */
function drawBlock(picture, thing) {
  const name = thing.kind === "heap" ? `block${thing.id.slice(1)}` : thing.name;
  const type = thing.kind === "literal" ? "string literal" : thing.type;
  const heading = make("div", "name", make("span", "type", type === "void" ? "" : type));
  if (name !== "") heading.prepend(make("b", "", name));
  heading.title = `${thing.size} bytes`;
  let body;
  if (isDead(thing) || type === "void") {
    const words = { freed: "freed", gone: "no longer exists" };
    body =
      thing.state === "freed" || thing.state === "gone"
        ? make("div", "dead", words[thing.state])
        : make("div", "cell word", `${thing.size} bytes`);
    picture.places.set(thing.id, body);
  } else {
    body = drawValue(picture, thing, [], thing.value);
  }
  const block = make("div", `block ${thing.kind} ${thing.state}`, heading, body);
  if (thing.state === "lost") block.append(make("div", "note", "lost: nothing leads here"));
  return block;
}

/**
 * Rows of blocks. In a row each points to the next, so a linked list reads from
 * left to right. A row starts where nothing else leads, so it stays as it is
 * while a pointer walks along it.
 * @param {Thing[]} blocks @param {Thing[]} variables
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
    return (block.state === "lost" ? 2 : Number(linked.has(block.id))) * (wanted.length + 1) + order;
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

// ---- Arrows

/** @param {Element} element @param {DOMRect} origin @returns {Box} */
function boxOf(element, origin) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left - origin.left, top - origin.top];
  return { left: x, top: y, right: x + width, bottom: y + height, x: x + width / 2, y: y + height / 2 };
}

/** A line through the points, with its corners rounded. @param {Point[]} points */
function rounded(points) {
  const RADIUS = 9;
  const parts = points.map((at, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (before === undefined || after === undefined) return `${before ? "L" : "M"}${at.x} ${at.y}`;
    /** @param {Point} other */
    const towards = (other) => {
      const share = Math.min(0.5, RADIUS / (Math.hypot(other.x - at.x, other.y - at.y) || 1));
      return `${at.x + (other.x - at.x) * share} ${at.y + (other.y - at.y) * share}`;
    };
    return `L${towards(before)}Q${at.x} ${at.y} ${towards(after)}`;
  });
  return parts.join("");
}

/**
 * Arrows run along lanes beside the boxes, and so never through one.
 * @param {Box} from the pointer's cell
 * @param {Box} to what it points to
 * @param {{ lane: number, side: "left" | "right" | "below", drops: boolean, home: Box, goal: Box,
 *           turn: number }} way `home` and `goal` are the outermost boxes around the two
 * @returns {Point[]}
 */
function route(from, to, { lane, side, drops, home, goal, turn }) {
  const clearance = 9 + 4 * (turn % 2);
  /** @type {Point[]} */
  const points = [{ x: from.x, y: from.y }];
  /** @param {Partial<Point>} next */
  const go = (next) => points.push({ ...from, ...points.at(-1), ...next });
  if (drops) go({ y: from.bottom + clearance });
  if (side === "below") {
    const isLevel = Math.abs(home.bottom - goal.bottom) < 1 && home.left !== goal.left;
    go({ x: lane });
    go({ y: (isLevel ? goal.bottom : to.bottom) + clearance + 3 });
    go({ x: to.x });
    go({ y: to.bottom });
    return points;
  }
  const isInLine = from.y > to.top + 6 && from.y < to.bottom - 6 && !drops;
  const y = isInLine && side === "left" ? from.y : Math.min(to.y, to.top + 18);
  go({ x: lane });
  if (side === "left" && lane > to.left) {
    go({ y: goal.top + (goal.top > home.top ? -clearance : goal.bottom - goal.top + clearance) });
    go({ x: goal.left - clearance - 8 });
  }
  go({ y });
  go({ x: side === "left" ? to.left : to.right });
  return points;
}

/** @param {Point[]} route @param {boolean} isBad */
function drawArrow(route, isBad) {
  const points = route.filter((at, i) => at.x !== route[i - 1]?.x || at.y !== route[i - 1]?.y);
  const [start, before, end] = [points[0], points.at(-2), points.at(-1)];
  const group = document.createElementNS(SVG, "g");
  if (start === undefined || before === undefined || end === undefined) return group;
  /** @param {string} classes @param {string} outline */
  const add = (classes, outline) => {
    const path = group.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", classes);
    path.setAttribute("d", outline);
    return path;
  };
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  add("shaft", rounded(points));
  add("tip", `M${start.x - 3.5} ${start.y}a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0`);
  add("tip", "M0.5 0l-8 -4v8z").setAttribute(
    "transform",
    `translate(${end.x} ${end.y}) rotate(${angle})`,
  );
  group.classList.toggle("bad", isBad);
  return group;
}

/**
 * A pointer past an array's end gets an empty cell to point to. One into a part
 * that is not drawn points to what holds that part.
 * @param {Picture} picture @param {string} id @param {number[]} path
 * @returns {HTMLElement | undefined}
 */
function targetOf(picture, id, path) {
  const element = picture.places.get(placeKey(id, path));
  const index = path.at(-1);
  if (element !== undefined || index === undefined) return element;
  const outer = path.slice(0, -1);
  const last = picture.places.get(placeKey(id, [...outer, index - 1]));
  const row = last?.parentElement;
  if (last === undefined || row?.lastElementChild !== last || !row.matches(".array:not(.grid)")) {
    return targetOf(picture, id, outer);
  }
  const beyond = row.appendChild(make("div", "cell beyond"));
  beyond.style.gridArea = `${last.style.gridRowStart} / ${Number(last.style.gridColumnStart) + 1}`;
  picture.places.set(placeKey(id, path), beyond);
  return beyond;
}

/** @param {Picture} picture @param {HTMLElement} sheet */
function drawArrows(picture, sheet) {
  const LANE = 9;
  const MOST_LANES = 6;
  const ends = picture.pointers.map((pointer) => targetOf(picture, pointer.to, pointer.path));
  const origin = sheet.getBoundingClientRect();
  const calls = boxOf(sheet.firstElementChild ?? sheet, origin);
  const arrows = document.createElementNS(SVG, "svg");
  arrows.setAttribute("class", "arrows");
  arrows.setAttribute("aria-hidden", "true");
  let turn = 0;
  picture.pointers.forEach(({ from, to }, index) => {
    const target = ends[index];
    if (target === undefined) return;
    const [start, end] = [from.closest(".block"), target.closest(".block")];
    const home = boxOf(start ?? from.closest(".call") ?? from, origin);
    const goal = boxOf(end ?? target.closest(".call") ?? target, origin);
    const inRow = target.parentElement?.matches(".array") === true;
    const isFirst = inRow && boxOf(target, origin).left - goal.left < 2;
    /** @type {"left" | "right" | "below"} */
    let side = end === null ? "right" : "left";
    if (inRow && !isFirst && !target.matches(".row")) side = "below";
    const lane =
      start === null ? calls.right + 14 + LANE * (turn++ % MOST_LANES) : home.right + 14;
    const drops = from.parentElement?.matches(".array") === true && from.nextSibling !== null;
    const way = { lane, side, drops, home, goal, turn: index };
    const points = route(boxOf(from, origin), boxOf(target, origin), way);
    arrows.append(drawArrow(points, isDead(picture.things.get(to))));
  });
  sheet.append(arrows);
}

/** @param {Trace} trace @param {Step | undefined} step */
function thingsOf(trace, step) {
  const things = (step?.objects ?? []).flatMap((index) => trace.objects[index] ?? []);
  return new Map(things.map((thing) => [thing.id, thing]));
}

/** @param {HTMLElement} memory @param {Trace} trace @param {number} number @param {Step} step */
function drawMemory(memory, trace, number, step) {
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
  memory.scrollTop = scrolled;
  reveal(memory, calls.lastElementChild);
}

// ---- The source, the output and the controls

/** Scrolls a pane, and nothing around it. @param {HTMLElement} pane @param {Element | null | undefined} element */
function reveal(pane, element) {
  const MARGIN = 40;
  if (element === null || element === undefined) return;
  const { top, bottom } = boxOf(element, pane.getBoundingClientRect());
  pane.scrollTop += Math.min(top - MARGIN, Math.max(0, bottom + MARGIN - pane.clientHeight));
}

/** @param {HTMLElement} source @param {Trace} trace @param {Step} step @param {Frame} frame @param {boolean} isBad */
function drawSource(source, trace, step, frame, isBad) {
  if (source.dataset.file !== String(frame.file)) {
    source.dataset.file = String(frame.file);
    const lines = (trace.files[frame.file]?.text ?? "").trimEnd().split("\n");
    source.replaceChildren();
    lines.forEach((text, index) => {
      source.appendChild(make("div", "line", text)).dataset.number = String(index + 1);
    });
  }
  for (const line of source.querySelectorAll(".now, .waiting")) line.className = "line";
  for (const caller of step.frames.filter((other) => other.file === frame.file)) {
    source.children[caller.line - 1]?.classList.add("waiting");
  }
  const line = source.children[frame.line - 1];
  line?.setAttribute("class", isBad ? "line now bad" : "line now");
  reveal(source, line);
}

/** @param {Step} step @param {Frame} frame */
function captionOf(step, frame) {
  const words = {
    call: `${frame.function} is called.`,
    line: `Line ${frame.line} is about to run.`,
    return: `${frame.function} returns.`,
    fault: `The program fails on line ${frame.line}.`,
    timeout: "The program ran too long, and was stopped here.",
    flood: "The program printed too much, and was stopped here.",
    interrupt: "The program was stopped here by Ctrl-C.",
  };
  return `${step.gap ? "Many steps later: " : ""}${words[step.event]}`;
}

/** @param {string} classes @param {string} label @param {"div" | "pre"} tag */
function makePane(classes, label, tag) {
  const pane = make(tag, classes);
  pane.tabIndex = 0;
  pane.setAttribute("role", "group");
  pane.setAttribute("aria-label", label);
  return pane;
}

/** @param {HTMLElement} root @param {Trace} trace @param {"h1" | "div"} heading */
function makeParts(root, trace, heading) {
  const slider = make("input", "");
  Object.assign(slider, { type: "range", min: "0", max: String(trace.steps.length - 1) });
  slider.setAttribute("aria-label", "Step");
  const parts = {
    slider,
    buttons: ["First", "← Back", "Next →", "Last"].map((label) => make("button", "", label)),
    count: make("span", "count"),
    caption: make("p", "caption"),
    file: make("div", "label"),
    source: makePane("source", "Source", "div"),
    output: makePane("output", "Output so far", "pre"),
    failure: makePane("failure", "What went wrong", "pre"),
    memory: makePane("memory", "Memory", "div"),
  };
  parts.caption.setAttribute("aria-live", "polite");
  parts.failure.textContent = trace.failure;
  parts.file.hidden = trace.files.length === 1;
  const output = make("div", "", make("div", "label", "Output so far"), parts.output);
  output.hidden = trace.steps.every((step) => step.printed === "");
  root.classList.add("trace");
  root.replaceChildren(
    make(heading, "title", trace.title),
    make("div", "bar", ...parts.buttons, slider, parts.count, parts.caption),
    make("div", "side", parts.file, parts.source, output, parts.failure),
    parts.memory,
  );
  return parts;
}

/** @param {ReturnType<typeof makeParts>} parts @param {Trace} trace @param {number} number */
function drawStep(parts, trace, number) {
  const step = trace.steps[number];
  const frame = step?.frames.at(-1);
  if (step === undefined || frame === undefined) return;
  const isLast = number === trace.steps.length - 1;
  const isBad = !["call", "line", "return"].includes(step.event);
  parts.slider.value = String(number);
  parts.count.textContent = `Step ${number + 1} of ${trace.steps.length}`;
  parts.buttons.forEach((button, index) => {
    button.setAttribute("aria-disabled", String(index < 2 ? number === 0 : isLast));
  });
  parts.caption.textContent = captionOf(step, frame);
  parts.caption.classList.toggle("bad", isBad);
  parts.file.textContent = trace.files[frame.file]?.name ?? "";
  parts.failure.hidden = !isLast || trace.failure === null;
  const printed = trace.steps.slice(0, number + 1).map((earlier) => earlier.printed);
  parts.output.textContent = printed.join("");
  parts.output.scrollTop = parts.output.scrollHeight;
  drawSource(parts.source, trace, step, frame, isBad);
  drawMemory(parts.memory, trace, number, step);
}

/**
 * Fills `root` with the trace, at its first step. It needs trace.css.
 * @param {HTMLElement} root
 * @param {Trace} trace
 * @param {{ heading?: "h1" | "div", keys?: Document }} [options] with `keys`, the
 *   arrow keys work wherever the focus is, and not only inside `root`
 * @returns {{ go: (step: number) => void, destroy: () => void }} steps count from 0
 */
export function drawTrace(root, trace, options = {}) {
  if (trace.format !== FORMAT) {
    throw new Error(`This trace has format ${trace.format}, and only ${FORMAT} can be drawn.`);
  }
  const parts = makeParts(root, trace, options.heading ?? "div");
  let current = 0;
  /** @param {number} step */
  const go = (step) => {
    current = Math.max(0, Math.min(trace.steps.length - 1, Math.trunc(step)));
    drawStep(parts, trace, current);
  };
  /** @type {Record<string, number | undefined>} */
  const moves = {
    Home: -Infinity,
    ArrowLeft: -1,
    ArrowRight: 1,
    End: Infinity,
    PageUp: -STEPS_IN_A_PAGE,
    PageDown: STEPS_IN_A_PAGE,
  };
  /** @param {Event} event */
  const onKey = (event) => {
    const isPlain = event instanceof KeyboardEvent && !event.altKey && !event.ctrlKey && !event.metaKey;
    const move = isPlain ? moves[event.key] : undefined;
    if (move !== undefined) {
      event.preventDefault();
      go(current + move);
    }
  };
  [-Infinity, -1, 1, Infinity].forEach((move, index) => {
    parts.buttons[index]?.addEventListener("click", () => {
      go(current + move);
    });
  });
  parts.slider.addEventListener("input", () => {
    go(parts.slider.valueAsNumber);
  });
  const keys = options.keys ?? root;
  keys.addEventListener("keydown", onKey);
  const sizes = new ResizeObserver(() => {
    requestAnimationFrame(() => {
      go(current);
    });
  });
  sizes.observe(root);
  go(0);
  return {
    go,
    destroy() {
      sizes.disconnect();
      keys.removeEventListener("keydown", onKey);
      root.replaceChildren();
    },
  };
}
