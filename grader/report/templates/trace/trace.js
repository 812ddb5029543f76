// Shows a trace: the source, the output and memory, a step at a time.
//
// trace.html holds these modules joined into one, less their lines of imports.
// So each import is one line, and no two modules have a name in common.
import { make, reveal } from "./elements.js";
import { drawMemory } from "./memory.js";

/** @import { Frame, Step, Trace } from "./model.js" */

const FORMAT = 1;
const STEPS_IN_A_PAGE = 10;
const SOURCE_MARGIN = 40; // pixels kept in sight around the current line

/**
 * @param {HTMLElement} source
 * @param {Trace} trace
 * @param {Step} step
 * @param {Frame} frame
 * @param {boolean} isBad
 */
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
  reveal(source, line, SOURCE_MARGIN);
}

/**
 * @param {Step} step
 * @param {Frame} frame
 */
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

/**
 * @param {string} classes
 * @param {string} label
 * @param {"div" | "pre"} tag
 */
function makePane(classes, label, tag) {
  const pane = make(tag, classes);
  pane.tabIndex = 0;
  pane.setAttribute("role", "group");
  pane.setAttribute("aria-label", label);
  return pane;
}

/**
 * @param {HTMLElement} root
 * @param {Trace} trace
 * @param {"h1" | "div"} heading
 */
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
    failure: makePane("failure", "What went wrong", "div"),
    memory: makePane("memory", "Memory", "div"),
  };
  parts.caption.setAttribute("aria-live", "polite");
  parts.failure.append(
    make("b", "", trace.failure?.headline ?? ""),
    ...(trace.failure?.passages ?? []).map(({ kind, text }) =>
      make(kind === "prose" ? "p" : "pre", "", text),
    ),
  );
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

/**
 * @param {ReturnType<typeof makeParts>} parts
 * @param {Trace} trace
 * @param {number} number
 */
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
    const isPlain =
      event instanceof KeyboardEvent && !event.altKey && !event.ctrlKey && !event.metaKey;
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
