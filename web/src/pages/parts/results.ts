// The panel under the editor. It shows one thing at a time: a check, a hint or a run.
import { type Child, aside, fill, make } from "../dom.ts";
import { compilerNote, drawError } from "./story.ts";

export class Results {
  readonly element = make("section", { class: "results", "aria-label": "Result", tabindex: "0" });
  private readonly spoken = make("div", { "aria-live": "polite" });
  private turn = 0;
  private queue = Promise.resolve();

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

  /** Shows what `work` comes to. One is done at a time, and of those waiting only the last. */
  await(doing: string, work: () => Promise<Child[]>): Promise<void> {
    const turn = ++this.turn;
    this.show(make("div", { class: "waiting" }, aside(doing, compilerNote())));
    this.queue = this.queue.then(async () => {
      if (turn === this.turn) {
        const children = await work().catch((error: unknown) => [drawError(error)]);
        if (turn === this.turn) {
          this.show(...children);
        }
      }
    });
    return this.queue;
  }
}
