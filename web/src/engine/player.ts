// The worker that runs a program at the keyboard.
//
// A worker cannot wait for a key in the middle of a call unless the host sends special headers.
// So a program that wants more input is abandoned, and when the input comes it is run again from
// its start, silently as far as it had got. It is told the same times, so it does the same things.
import { Directory, Fd, wasi } from "@bjorn3/browser_wasi_shim";
import type { Disk } from "./api.ts";
import { bytesOf, fileIn, filesIn, folderOf } from "./machine/disk.ts";
import { runInstance } from "./machine/instance.ts";
import type { Plan } from "./machine/plan.ts";
import { streamOf, textStream } from "./machine/process.ts";
import { announce, serve } from "./remote.ts";

export type News = { readonly text: string } | { readonly wave: Uint8Array };

export interface Performance {
  readonly program: WebAssembly.Module;
  readonly plan: Plan;
  readonly disk: Disk;
  /** All of its input, or else what has been typed, with "" for an end of input. */
  readonly input: string | readonly string[];
  /** Whether all that it does has been seen already. */
  readonly isSilent: boolean;
}

export interface Pause {
  readonly disk: Disk;
  /** Undefined while it waits for input. */
  readonly end: { readonly status: number; readonly ending: Uint8Array | undefined } | undefined;
}

const NANOSECONDS = 1_000_000;
// Where a subscription to the clock has its length, in poll_oneoff.
const TIMEOUT_OFFSET = 24;

class NoInputYet extends Error {}

// A read gives at most one line, as a terminal's does.
class Keyboard extends Fd {
  private readonly lines: Uint8Array[];

  constructor(typed: readonly string[]) {
    super();
    this.lines = typed.flatMap((text) => text.split(/(?<=\n)/)).map(bytesOf);
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const line = size === 0 ? new Uint8Array() : this.lines.shift();
    if (line === undefined) {
      throw new NoInputYet();
    }
    if (line.length > size) {
      this.lines.unshift(line.subarray(size));
    }
    return { ret: 0, data: line.subarray(0, size) };
  }
}

const times: bigint[] = [];
let deedsSeen = 0;

const player = {
  perform({ program, plan, disk, input, isSilent }: Performance): Pause {
    let deeds = 0;
    let timesTold = 0;
    const isNew = (): boolean => !isSilent && ++deeds > deedsSeen;
    const tell = (news: News): void => {
      if (isNew()) {
        announce(news);
      }
    };
    const calls = (memory: () => DataView): WebAssembly.ModuleImports => ({
      clock_time_get(clock: number, _precision: bigint, place: number): number {
        const now = clock === wasi.CLOCKID_REALTIME ? Date.now() : performance.now();
        const time = (times[timesTold++] ??= BigInt(Math.round(now * NANOSECONDS)));
        memory().setBigUint64(place, time, true);
        return 0;
      },
      poll_oneoff(subscription: number): number {
        const length = memory().getBigUint64(subscription + TIMEOUT_OFFSET, true);
        const until = isNew() ? performance.now() + Number(length) / NANOSECONDS : 0;
        while (performance.now() < until); // nor can a worker sleep
        return 0;
      },
    });

    const screen = textStream((text) => {
      tell({ text });
    });
    const keyboard = typeof input === "string" ? streamOf(input) : new Keyboard(input);
    const work = folderOf(disk);
    const folder = folderOf({}).set("work", new Directory(work));
    try {
      const status = runInstance(
        {
          module: program,
          words: ["./program", ...plan.arguments],
          variables: plan.variables,
          folder,
          streams: [keyboard, screen, screen],
        },
        {
          calls,
          sound(wave) {
            tell({ wave });
          },
        },
      );
      return { disk: filesIn(work), end: { status, ending: fileIn(folder, "ending")?.slice() } };
    } catch (error) {
      if (error instanceof NoInputYet) {
        return { disk: filesIn(work), end: undefined };
      }
      throw error;
    } finally {
      deedsSeen = Math.max(deedsSeen, deeds);
    }
  },
};

export type Player = typeof player;
serve(player);
