// What a program prints: text, with the ANSI codes for colour and for wiping the screen.
import Anser from "anser";
import { make } from "../dom.ts";

/* eslint-disable no-control-regex -- these codes begin with the escape character */
const WIPE = /\x1b\[H\x1b\[2?J|\x1b\[2J/;
const COLOURS = /\x1b\[[\d;]*m/g;
const UNFINISHED_CODE = /\x1b(\[[\d;]{0,16})?$/;
/* eslint-enable no-control-regex */

// Beyond this the oldest output goes, so that a flood leaves the page quick.
const MOST_CHARACTERS = 60_000;

export class Screen {
  readonly element = make("span");
  /** The colour in force, and any code that the last piece broke off in. */
  private carried = "";
  private length = 0;

  clear(): void {
    this.element.replaceChildren();
    this.carried = "";
    this.length = 0;
  }

  write(piece: string): void {
    const whole = this.carried + piece;
    const unfinished = UNFINISHED_CODE.exec(whole)?.[0] ?? "";
    const pages = whole.slice(0, whole.length - unfinished.length).split(WIPE);
    if (pages.length > 1) {
      this.clear();
    }
    this.carried = (whole.match(COLOURS)?.at(-1) ?? "") + unfinished;
    const page = (pages.at(-1) ?? "").slice(-MOST_CHARACTERS);
    for (const run of Anser.ansiToJson(page, { use_classes: true, remove_empty: true })) {
      this.add(run.content, [run.fg, ...run.decorations].join(" "));
    }
  }

  echo(line: string): void {
    this.add(line, "typed");
  }

  private add(text: string, classes: string): void {
    this.element.append(make("span", { class: classes }, text));
    this.length += text.length;
    while (this.length > MOST_CHARACTERS && this.element.childNodes.length > 1) {
      this.length -= this.element.firstChild?.textContent?.length ?? 0;
      this.element.firstChild?.remove();
    }
  }
}
