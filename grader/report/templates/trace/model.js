// A trace, as docs/traces.md describes it, and questions about its values.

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
 * @typedef {{ kind: "prose" | "picture" | "code", text: string }} Passage
 * @typedef {{ headline: string, passages: Passage[] }} Failure
 *
 * @typedef {object} Trace
 * @property {number} format
 * @property {string} title
 * @property {Failure | null} failure
 * @property {{ name: string, text: string }[]} files
 * @property {Thing[]} objects
 * @property {Step[]} steps
 *
 * @typedef {object} Picture What is learnt while one step's memory is drawn.
 * @property {Map<string, Thing>} things
 * @property {Map<string, Thing>} earlier as they were a step ago
 * @property {Map<string, HTMLElement>} places by `placeKey`
 * @property {{ from: HTMLElement, to: string, path: number[] }[]} pointers
 */

/**
 * @param {Value | undefined} value
 * @returns {value is ArrayValue | StructValue}
 */
export const hasCells = (value) => typeof value === "object" && value !== null && "cells" in value;

/**
 * @param {Value | undefined} value
 * @returns {value is ArrayValue}
 */
export const isArray = (value) => hasCells(value) && "length" in value;

/**
 * @param {Value | undefined} value
 * @returns {value is Pointer}
 */
export const isPointer = (value) => typeof value === "object" && value !== null && "to" in value;

/**
 * @param {string} id
 * @param {number[]} path
 */
export const placeKey = (id, path) => [id, ...path].join("/");

/** @param {Thing | undefined} thing */
export const isDead = (thing) => thing?.state === "freed" || thing?.state === "gone";

/**
 * The ids of all that a value points to.
 * @param {Value} value
 * @returns {string[]}
 */
export function targetsOf(value) {
  if (isPointer(value)) return value.to === null ? [] : [value.to];
  return hasCells(value) ? value.cells.flatMap(targetsOf) : [];
}

/**
 * @param {Trace} trace
 * @param {Step | undefined} step
 */
export function thingsOf(trace, step) {
  const things = (step?.objects ?? []).flatMap((index) => trace.objects[index] ?? []);
  return new Map(things.map((thing) => [thing.id, thing]));
}
