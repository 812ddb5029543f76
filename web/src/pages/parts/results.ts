// The panel under the editor. It shows one thing at a time: a check, a hint or a run.
import { type Child, aside, fill, make } from "../dom.ts";
import { drawError } from "./story.ts";

export class Results {
  readonly element = make("section", { class: "results", "aria-label": "Result", tabindex: "0" });
  private readonly spoken = make("div", { "aria-live": "polite" });
  private turn = 0;
  private isWaiting = false;

  show(...children: Child[]): void {
    fill(this.spoken, ...children);
    if (this.spoken.parentElement === null) {
      fill(this.element, this.spoken);
    }
    this.element.scrollTop = 0;
  }

  /** For something that speaks for itself. An answer that is still to come is not shown. */
  hold(...children: Child[]): void {
    this.turn++;
    fill(this.element, ...children);
  }

  /** Shows what `work` comes to. While it is under way, another is not begun. */
  async await(doing: string, work: () => Promise<Child[]>): Promise<void> {
    if (this.isWaiting) {
      return;
    }
    this.isWaiting = true;
    const turn = ++this.turn;
    this.show(make("div", { class: "waiting" }, aside(doing)));
    const children = await work().catch((error: unknown) => [drawError(error)]);
    this.isWaiting = false;
    if (turn === this.turn) {
      this.show(...children);
    }
  }
}
