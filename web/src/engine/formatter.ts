// The worker that runs clang-format. It needs nothing of the compiler's.
import start, { format } from "@wasm-fmt/clang-format/web";
import { serve } from "./remote.ts";

// The course's .clang-format, which the bundler puts in.
declare const COURSE_STYLE: string;

const formatter = {
  async format(source: string): Promise<string> {
    await start(new URL("clang-format.wasm", import.meta.url));
    return format(source, "source.c", COURSE_STYLE);
  },
};

export type Formatter = typeof formatter;
serve(formatter);
