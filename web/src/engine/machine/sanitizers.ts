// The two ways in which a program is built. They cannot share one, so a check runs both.
// The sizes are those that web/system/address/ and web/system/unset/ count on.
import { words } from "./llvm.ts";

export type Sanitizer = "address" | "unset";

const MEGABYTE = 1024 * 1024;
const THIRD = 128 * MEGABYTE;

// A shadow lies below the program, so its distance wraps round.
const below = (distance: number): number => 2 ** 32 - distance;

export const UNDEFINED_BEHAVIOUR = words(`-fsanitize=alignment,array-bounds,bool,null,vla-bound
  -fsanitize=float-cast-overflow,integer-divide-by-zero,shift-base,shift-exponent
  -fsanitize=signed-integer-overflow -fstrict-flex-arrays=3`);

export const SANITIZERS: Record<Sanitizer, { compile: string[]; link: string[] }> = {
  address: {
    compile: words(`-fsanitize=address -fsanitize-address-use-after-scope
      -fno-sanitize-address-use-odr-indicator -ftrivial-auto-var-init=pattern
      -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-mapping-offset=0
      -mllvm -asan-initialization-order=0 -mllvm -asan-stack-dynamic-alloca=0 -mllvm -asan-guard-against-version-mismatch=0`),
    link: words(`-z stack-size=${76 * MEGABYTE} --max-memory=${512 * MEGABYTE}`),
  },
  unset: {
    compile: words(`-fsanitize=memory -fsanitize-memory-track-origins=2
      -fno-sanitize-memory-param-retval -mllvm -msan-disambiguate-warning-threshold=1000000 -mllvm -msan-instrumentation-with-call-threshold=-1
      -mllvm -msan-shadow-base=${below(THIRD)} -mllvm -msan-origin-base=${below(2 * THIRD)}`),
    link: words(`-z stack-size=${2 * THIRD + 9 * MEGABYTE} --max-memory=${3 * THIRD}`),
  },
};
