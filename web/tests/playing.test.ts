// Programs at the keyboard, and the three games on a learner's own code.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { readFolder, TOP } from "../tools/files.ts";
import { openEngine, perform, type Script, type Transcript } from "./engine.ts";

const bench = await openEngine();
after(() => bench.close());

const solutions = Object.entries(readFolder(join(TOP, "solutions"), /^[^/]*\/[^/]*\.c$/));
const work = Object.fromEntries(
  solutions.map(([path, bytes]) => [`starter/${path}`, Buffer.from(bytes).toString()]),
);
const passed = solutions.map(([path]) => path.replace(/^\d+-|\/.*/g, ""));
// eslint-disable-next-line no-control-regex -- a colour begins with the escape character
const COLOUR = /\x1b\[[\d;]*m/g;

async function play(
  game: string,
  line: string,
  lines: string[],
  more: Script = {},
): Promise<Transcript> {
  const launch = { arguments: line, ...more.launch };
  const transcript = await perform(bench.page, { game, work, passed, lines, ...more, launch });
  assert.equal(transcript.story, undefined);
  assert.match(transcript.screen, COLOUR);
  return { ...transcript, screen: transcript.screen.replace(COLOUR, "") };
}

const ADDER = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(int count, char *words[]) {
    clock_t began = clock();
    printf("%s %d %lld\\n", words[count - 1], count, (long long)began);
    int total = 0;
    for (int number; printf("Next? "), scanf("%d", &number) == 1;) total += number;
    printf("%d %lld\\n", total, (long long)began);
    return 3;
}`;

test("a prompt shows before each wait, nothing shows twice, and the clock stands as it did", async () => {
  const launch = { arguments: "one 'dos años'" };
  const { screen, status } = await perform(bench.page, {
    file: ADDER,
    launch,
    lines: ["1", "2 3"],
  });
  assert.match(screen, /^dos años 3 (\d+)\nNext\? 1\nNext\? 2 3\nNext\? Next\? 6 \1\n$/);
  assert.equal(status, 3);
});

test("a program that never ends can be stopped, and the next one runs", async () => {
  const ending = await bench.page.evaluate(() => {
    const ignore = (): undefined => undefined;
    const code = '#include <stdio.h>\nint main(void) { puts("begun"); for (;;) {} }';
    const running = engine.runFile(
      "loop.c",
      code,
      {},
      {
        write: () => {
          running.stop();
        },
        awaitInput: ignore,
        sound: ignore,
        keep: ignore,
      },
    );
    return running.ended;
  });
  assert.deepEqual(ending, { marks: [] });
  assert.equal((await perform(bench.page, { file: ADDER, launch: { input: "4" } })).status, 3);
});

test("a lesson's file runs its own main, and says so if it has none", async () => {
  const path = "starter/02-numbers/numbers.c";
  await assert.rejects(perform(bench.page, { lesson: "numbers", work }), /no `main` to run/);
  const withMain = `${work[path] ?? ""}\n#include <stdio.h>\nint main(void) { puts("mine"); }\n`;
  const { screen } = await perform(bench.page, { lesson: "numbers", work: { [path]: withMain } });
  assert.equal(screen, "mine\n");
});

test("a game names the lesson that it lacks", async () => {
  await assert.rejects(perform(bench.page, { game: "hanoi" }), /needs lesson \d\d hanoi-/);
});

test("Hanoi can be won", async () => {
  const { screen, status } = await play("hanoi", "--discs 2", ["1", "2", "1", "3", "2", "3"]);
  assert.match(screen, /You won! Moves: 3/);
  assert.equal(status, 0);
});

test("Battleship makes sounds, and resumes from its save", async () => {
  const first = await play("battleship", "--seed 1", ["1", "a1", "b2", "save", "quit"]);
  assert.equal(Buffer.from(first.sounds[0] ?? []).toString("latin1", 8, 12), "WAVE");
  assert.match(first.screen, /Saved in/);
  const second = await play("battleship", "--resume", ["", "a1", "quit"], {
    launch: { disk: first.disk },
  });
  assert.match(second.screen, /fires at A1/);
  assert.doesNotMatch(second.screen, /Cannot resume/);
});

test("the knight's game plays, and a fault in the learner's code is told at its line", async () => {
  const { status } = await play("knight", "", ["1", "quit"]);
  assert.equal(status, 0);
  const path = "starter/22-knight-mask/knight_mask.c";
  const faulty = (work[path] ?? "").replace(
    /(knight_valid_jumps\([^)]*\) \{)/,
    "$1 *(volatile int *)0 = 1;",
  );
  const { marks } = await perform(bench.page, {
    game: "knight",
    work: { ...work, [path]: faulty },
    passed,
    lines: ["1"],
  });
  assert.equal(marks[0]?.path, path);
});
