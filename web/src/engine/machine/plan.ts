// What the judge asks to have built and run. web/judge/plan.c writes these.
import type { Files } from "../../site.ts";

/** Some C files that are compiled together, as in grader/check/module.h. */
export interface Module {
  /** The learner's code has its lines marked. Only tests are free of the limits. */
  readonly role: "learner" | "support" | "tests";
  /** The paths to compile. */
  readonly sources: readonly string[];
  /** Those of them that are the instructor's, in an assignment. */
  readonly given: readonly string[];
  /** The sources, and every header of the course's that they may include. */
  readonly files: Files;
  readonly options: readonly string[];
  /** What others may call. If it is absent, anything. */
  readonly exports?: readonly string[];
  readonly forbids: readonly string[];
}

export interface Plan {
  readonly modules: readonly Module[];
  readonly variables: readonly string[];
  readonly arguments: readonly string[];
  /** The functions that the exercise's header declares. */
  readonly expected: readonly string[];
  /** The texts that must be formatted to earn the points for style. */
  readonly styled: readonly string[];
  /** Files that the tests need, in hexadecimal. */
  readonly staged: Files;
}

/** What came of a plan, as web/judge/host.h has it. */
export interface Results {
  readonly messages: string;
  readonly address?: Uint8Array | undefined;
  readonly unset?: Uint8Array | undefined;
  readonly formatted?: readonly string[];
}
