// Draws an arrow for each pointer, over memory that has been laid out.
import { boxOf, make } from "./elements.js";
import { isDead, placeKey } from "./model.js";

/** @import { Box, Point } from "./elements.js" */
/** @import { Picture } from "./model.js" */

const SVG = "http://www.w3.org/2000/svg";
const CLEARANCE = 9; // pixels between an arrow and what it passes
const LANE = 9; // and between two arrows
const MOST_LANES = 6;

/**
 * A line through the points, with its corners rounded.
 * @param {Point[]} points
 */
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
 * @typedef {object} Arrow
 * @property {Box} from the pointer's cell
 * @property {Box} to what it points to
 * @property {Box} home the call or block that holds the pointer
 * @property {Box} goal the one that holds its target
 * @property {"left" | "right" | "below"} side where it arrives
 * @property {boolean} drops it has a cell to its right, so it leaves downwards
 * @property {boolean} startsInCall
 * @property {boolean} dangles
 */

/**
 * Arrows run in the gaps between boxes, level or upright.
 * @param {Arrow} arrow
 * @param {number} edge where it may first run up or down, once it has left its box
 * @param {number} spread how far it keeps from there, to leave room for others
 * @returns {Point[]}
 */
function route({ from, to, home, goal, side, drops }, edge, spread) {
  const lane = edge + spread;
  /** @type {Point} */
  let at = { x: from.x, y: from.y };
  const points = [at];
  /** @param {Partial<Point>} next */
  const go = (next) => points.push((at = { ...at, ...next }));
  if (drops) go({ y: from.bottom + CLEARANCE });
  if (side === "below") {
    const under = to.bottom + CLEARANCE + 3;
    if (at.y < under || at.y > under + 3 * CLEARANCE) {
      go({ x: lane });
      go({ y: under });
    }
    go({ x: to.x });
    go({ y: to.bottom });
    return points;
  }
  if (side === "left" && goal.left < home.right) {
    const isJustAbove = drops && goal.top > at.y;
    if (!isJustAbove) {
      go({ x: lane });
      go({ y: goal.top > home.top ? goal.top - CLEARANCE : goal.bottom + CLEARANCE });
    }
    go({ x: goal.left - 2 * CLEARANCE + spread / 2 });
  } else {
    go({ x: lane });
  }
  const isLevel = side === "left" && at.y > to.top + 6 && at.y < to.bottom - 6;
  const isTall = to.bottom - to.top > 4 * CLEARANCE;
  go({ y: isLevel ? at.y : isTall ? to.top + CLEARANCE : to.y });
  go({ x: side === "left" ? to.left : to.right });
  return points;
}

/**
 * @param {Point[]} route
 * @param {boolean} isBad
 */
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
  add("halo", rounded(points));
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
 * @param {Picture} picture
 * @param {string} id
 * @param {number[]} path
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

/**
 * @param {HTMLElement} target
 * @returns {Arrow["side"]}
 */
function sideOf(target) {
  const isInBlock = target.closest(".block") !== null;
  const row = target.parentElement;
  if (row?.matches(".array") !== true || target.matches(".row")) {
    return isInBlock ? "left" : "right";
  }
  return row.matches(".block > :not(.grid)") && row.children[1] === target ? "left" : "below";
}

/**
 * @param {Picture} picture
 * @param {HTMLElement} sheet
 */
export function drawArrows(picture, sheet) {
  // All that moves anything comes before any measuring.
  const links = picture.pointers.flatMap(({ from, to, path }) => {
    let target = targetOf(picture, to, path);
    if (target === undefined) return [];
    const side = sideOf(target);
    // A row of a grid is met at its number from the left, and at its last cell from the right.
    while (
      side === "right" &&
      target.parentElement?.matches(".grid") === true &&
      target.nextElementSibling instanceof HTMLElement &&
      target.nextElementSibling.matches(".cell")
    ) {
      target = target.nextElementSibling;
    }
    target.classList.toggle("meant", side === "below");
    return [{ from, target, side, dangles: isDead(picture.things.get(to)) }];
  });
  const origin = sheet.getBoundingClientRect();
  const arrows = links.map(({ from, target, side, dangles }) => ({
    from: boxOf(from, origin),
    to: boxOf(target, origin),
    home: boxOf(from.closest(".block > *, .call") ?? from, origin),
    goal: boxOf(target.closest(".block, .call") ?? target, origin),
    side,
    drops: from.parentElement?.matches(".array") === true && from.nextSibling !== null,
    startsInCall: from.closest(".call") !== null,
    dangles,
  }));
  // Arrows that turn back to the calls take the inner lanes, and short ones before
  // long ones, so that few cross.
  /** @param {Arrow} arrow */
  const reach = ({ from, to, home, goal }) =>
    Math.abs(from.y - to.y) + (goal.left > home.right ? origin.height : 0);
  arrows.sort((a, b) => reach(a) - reach(b));
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("class", "arrows");
  drawing.setAttribute("aria-hidden", "true");
  /** @type {Map<number, number>} how many lanes are taken, beside each box or column of boxes */
  const taken = new Map();
  for (const arrow of arrows) {
    const beside = arrow.startsInCall ? -1 : arrow.home.right + origin.width * arrow.home.top;
    const number = taken.get(beside) ?? 0;
    taken.set(beside, number + 1);
    const spread = LANE * (number % (arrow.startsInCall ? MOST_LANES : 2));
    drawing.append(
      drawArrow(route(arrow, arrow.home.right + CLEARANCE + 3, spread), arrow.dangles),
    );
  }
  sheet.append(drawing);
}
