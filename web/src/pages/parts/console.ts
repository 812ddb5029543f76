// Attends to a running program: its screen, its keyboard, and how it ended.
import type { Disk, Ending, Running, Terminal } from "../../engine/api.ts";
import { type App, onLeaving } from "../app.ts";
import { aside, button, fill, make, VERBATIM } from "../dom.ts";
import { Screen } from "./screen.ts";
import { playSound } from "./speaker.ts";
import { compilerNote, drawError, drawStory } from "./story.ts";

export class Console {
  readonly element = make("div", { class: "console" });
  private readonly screen = new Screen();
  private readonly line = make("input", { "aria-label": "Input for the program", ...VERBATIM });
  private readonly glass = make(
    "pre",
    { class: "glass", role: "log", "aria-label": "Output", tabindex: "0" },
    this.screen.element,
    this.line,
  );
  private readonly state = make("span", { role: "status" });
  private readonly controls = make(
    "span",
    { class: "buttons" },
    button("End input", () => this.running?.endInput(), { title: "Ctrl+D" }),
    button("Stop", this.stop.bind(this), { title: "Ctrl+C" }),
  );
  private readonly ending = make("div", { "aria-live": "polite" });
  private running: Running | undefined;

  /** The files that the program writes are kept under the name of `owner`. */
  constructor(
    private readonly app: App,
    private readonly owner: string,
  ) {
    const foot = make("div", { class: "console-foot" }, this.state, this.controls);
    this.element.append(this.glass, foot, this.ending);
    this.element.hidden = true;
    this.line.addEventListener("keydown", this.onKey.bind(this));
    this.glass.addEventListener("click", () => {
      if (getSelection()?.isCollapsed !== false) {
        this.line.focus();
      }
    });
    onLeaving(app, this.stop.bind(this));
  }

  stop(): void {
    this.running?.stop();
  }

  /** Resolves to undefined if it could not start, or another run took its place. */
  async run(start: (terminal: Terminal, disk: Disk) => Running): Promise<Ending | undefined> {
    this.stop();
    this.screen.clear();
    fill(this.ending);
    this.element.hidden = this.glass.hidden = this.controls.hidden = false;
    this.line.hidden = true;
    this.line.value = "";
    fill(this.state, "Running…", compilerNote());
    const terminal = this.terminal(() => this.running === running);
    const running = start(terminal, this.app.keeping.disk(this.owner));
    this.running = running;
    const outcome = await running.ended.catch(drawError);
    if (this.running !== running) {
      return undefined;
    }
    this.finish(outcome);
    return outcome instanceof HTMLElement ? undefined : outcome;
  }

  private terminal(isCurrent: () => boolean): Terminal {
    const { keeping } = this.app;
    return {
      write: (text) => {
        if (isCurrent()) {
          this.screen.write(text);
          this.glass.scrollTop = this.glass.scrollHeight;
        }
      },
      awaitInput: () => {
        if (isCurrent()) {
          this.state.textContent = "Type a line, and press Enter.";
          this.line.hidden = false;
          this.line.focus();
          this.glass.scrollTop = this.glass.scrollHeight;
        }
      },
      sound: (wave) => {
        if (keeping.setting("sound") !== "off") {
          // With no loudspeaker, the game goes on in silence.
          playSound(wave).catch(() => undefined);
        }
      },
      keep: (disk) => {
        keeping.keepDisk(this.owner, disk);
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.isComposing) {
      const line = `${this.line.value}\n`;
      this.line.value = "";
      this.screen.echo(line);
      this.state.textContent = "Running…";
      this.running?.type(line);
    } else if (event.ctrlKey && event.key === "d") {
      event.preventDefault();
      this.running?.endInput();
    } else if (event.ctrlKey && event.key === "c" && this.line.value === "") {
      this.stop();
    }
  }

  private finish(outcome: Ending | HTMLElement): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.running = undefined;
    this.line.hidden = this.controls.hidden = true;
    this.glass.hidden = this.screen.element.textContent === "";
    if (hadFocus) {
      this.glass.focus();
    }
    if (outcome instanceof HTMLElement) {
      this.state.textContent = "";
      fill(this.ending, outcome);
      return;
    }
    this.glass.scrollTop = this.glass.scrollHeight;
    const { status, story, remark } = outcome;
    const stopped = story === undefined ? "Stopped." : "";
    this.state.textContent = status === undefined ? stopped : `Ended with status ${status}.`;
    fill(
      this.ending,
      this.glass.hidden && status !== undefined && aside("It printed nothing."),
      story && drawStory(story, "bad"),
      remark && drawStory(remark, "warning"),
    );
  }
}
