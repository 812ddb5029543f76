// Draws a value: a cell, a row or grid of cells, or a struct.
import { make } from "./elements.js";
import { hasCells, isArray, isDead, isPointer, placeKey } from "./model.js";

/** @import { ArrayValue, Picture, Pointer, StructValue, Thing, Value } from "./model.js" */

const CELLS_IN_A_ROW = 16;

/**
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {Value} value
 */
function hasChanged(picture, thing, path, value) {
  const old = picture.earlier.get(thing.id);
  if (old === undefined) return picture.earlier.size > 0 && value !== null && thing.frame !== 0;
  /** @type {Value | undefined} */
  let before = old.value;
  for (const index of path) before = hasCells(before) ? before.cells[index] : undefined;
  return JSON.stringify(before) !== JSON.stringify(value);
}

/**
 * @param {Picture} picture
 * @param {Pointer} pointer
 */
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
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {ArrayValue} array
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

/**
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {ArrayValue} array
 */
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

/**
 * A two-dimensional array, or an array of structs with a column for each field.
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {(ArrayValue | StructValue)[]} rows
 */
function drawGrid(picture, thing, path, rows) {
  const first = rows[0] ?? { names: [] };
  const columns = "names" in first ? first.names : first.cells.map((_, index) => String(index));
  const grid = make("div", "array grid", make("div", ""));
  grid.style.gridTemplateColumns = `repeat(${columns.length + 1}, auto)`;
  grid.append(...columns.map((column) => make("div", "index", column)));
  rows.forEach((row, number) => {
    const label = make("div", "index row", String(number));
    label.style.gridColumn = "1";
    const cells = row.cells.map((cell, i) => drawValue(picture, thing, [...path, number, i], cell));
    picture.places.set(placeKey(thing.id, [...path, number]), label);
    grid.append(label, ...cells);
  });
  return grid;
}

/**
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {ArrayValue} array
 */
function drawArray(picture, thing, path, array) {
  const rows = array.cells.filter(hasCells);
  const isWhole = array.length === array.cells.length;
  if (array.length === 0) return make("div", "cell word quiet", "no room for one");
  if (!array.cells.some(hasCells)) return drawRow(picture, thing, path, array);
  const isFlat = rows.every(
    (row) => row.cells.length <= 2 * CELLS_IN_A_ROW && !row.cells.some(hasCells),
  );
  if (isFlat && isWhole && thing.missed === undefined) return drawGrid(picture, thing, path, rows);
  const items = cellsOf(picture, thing, path, array);
  return make(
    "div",
    "list",
    ...items.flatMap(({ index, element }) => [make("div", "index row", index), element]),
  );
}

/**
 * @param {Picture} picture
 * @param {Thing} thing
 * @param {number[]} path
 * @param {Value} value
 * @returns {HTMLElement}
 */
export function drawValue(picture, thing, path, value) {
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
