// The site's own sanitizers: each planted fault is found at its line, and no sound code is blamed.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openEngine, perform } from "./engine.ts";

const bench = await openEngine();
after(() => bench.close());

const HEADERS = [
  "assert",
  "limits",
  "math",
  "stdarg",
  "stdbool",
  "stdio",
  "stdlib",
  "string",
  "time",
];

// The faulty line ends in `//!`. What comes before `--` stands above main.
function program(code: string): string {
  const [above, body] = code.includes("\n--\n") ? code.split("\n--\n") : ["", code];
  const includes = HEADERS.map((name) => `#include <${name}.h>\n`).join("");
  return `${includes}${above ?? ""}\nint main(void) {\n${body ?? ""}\nreturn 0;\n}\n`;
}

const FAULTS: Readonly<Record<string, readonly [code: string, words: RegExp]>> = {
  "an index past an array": ["int a[4] = {0}, i = 4;\na[i] = 1; //!", /index 4 .* 4 elements/],
  "a pointer past a local": ["int a[4] = {0}, *p = a;\np[4] = 1; //!", /outside|past/],
  "a pointer past a global": ["int g[3];\n--\nint *p = g;\np[3] = 1; //!", /\bg\b/],
  "a variable-length array": ["int n = 3, a[n], *p = a;\np[n] = 1; //!", /outside|past/],
  "past a block": ["int *p = malloc(8);\np[2] = 1; //!\nfree(p);", /8 bytes/],
  "before a block": ["int *p = malloc(8);\np[-1] = 1; //!\nfree(p);", /before/],
  "use after free": ["int *p = malloc(8);\nfree(p);\n*p = 1; //!", /freed at .*:\d+/],
  "two frees": ["int *p = malloc(8);\nfree(p);\nfree(p); //!", /twice|already/],
  "free of a local": ["int a[2], *p = a;\nfree(p); //!", /malloc/],
  "a leak": ["char *p = malloc(8); //!\np = NULL;", /never (given back|freed)|leak/],
  "use after return": [
    "int *f(void) { int x = 1, *p = &x; return p; }\n--\nint *p = f();\n*p = 2; //!",
    /return/,
  ],
  "use after scope": ["int *p;\n{ int x = 1; p = &x; }\n*p = 2; //!", /block|brace/],
  "a null pointer": ["int *p = NULL;\n*p = 1; //!", /NULL/],
  "a string literal": ['char *s = "abc";\ns[0] = 0; //!', /literal/],
  "strcpy past the end": ['char s[4];\nchar *t = "four";\nstrcpy(s, t); //!', /outside|past/],
  "no terminator": ['char s[2] = {1, 2};\nprintf("%s", s); //!', /outside|past|terminat/],
  "scanf with no &": ['int n = 0;\nsscanf("5", "%d", n); //!', /&/],
  "a word too long": ['char s[4];\nsscanf("elephant", "%s", s); //!', /outside|past/],
  overflow: ["int n = INT_MAX;\nn = n + 1; //!", /2147483647 \+ 1/],
  "division by zero": ["int n = 0;\nn = 1 / n; //!", /zero|by 0/],
  "a shift too far": ["int n = 32;\nn = 1 << n; //!", /32/],
  "a double too large": ["double d = 1e20;\nint n = (int)d; //!\n(void)n;", /1e\+20/],
  "a failed assertion": ["int n = 1;\nassert(n == 2); //!", /n == 2/],
  "an unset variable": ['int swapped;\nif (swapped) { //!\nputs("");\n}', /swapped/],
  "an unset value, printed": ['int a[2];\na[0] = 1;\nprintf("%d", a[1]); //!', /\ba\b/],
  "an unset block": ['int *p = malloc(4);\nif (*p) { //!\nputs("");\n}\nfree(p);', /malloc/],
  "a scanf that failed": ['int n;\nsscanf("x", "%d", &n);\nprintf("%d", n); //!', /\bn\b/],
  "a missing return": ['int f(int n) { if (n) return 1; }\n--\nprintf("%d", f(0)); //!', /return/],
  "endless recursion": [
    "int f(int n) {\nreturn f(n + 1) + 1; //!\n}\n--\nf(0);",
    /itself|recursion/,
  ],
  "a huge local array": ["void f(void) { int a[9000000]; a[0] = 1; }\n--\nf(); //!", /stack/],
  "an endless loop": ["for (;;) {} //!", /10 s/],
  "endless printing": ['for (;;) puts("again and again and again and again"); //!', /1 MB/],
  "endless allocation": ["for (;;) { void *p = malloc(100000); (void)p; } //!", /256 MB/],
};

for (const [name, [code, words]] of Object.entries(FAULTS)) {
  test(`finds ${name}`, async () => {
    const file = program(code);
    const { story, marks, status } = await perform(bench.page, { file });
    const told = story?.passages.map(({ text }) => text).join("\n") ?? "nothing";
    assert.match(told, words);
    assert.equal(
      marks[0]?.line,
      file.split("\n").findIndex((line) => line.endsWith("//!")) + 1,
      told,
    );
    assert(story?.card !== undefined, told);
    assert.equal(status, undefined);
  });
}

const SOUND: Readonly<Record<string, readonly [code: string, output: string]>> = {
  "a struct that is partly set": [
    'struct s { char c; int n; int unused; } a, b;\na.c = 1; a.n = 2; b = a;\nprintf("%d", b.c + b.n);',
    "3",
  ],
  "values that the library sets": [
    'int e; double w; time_t t; char s[9];\nfrexp(8, &e); modf(2.5, &w); time(&t);\nstrftime(s, 9, "x", gmtime(&t));\nprintf("%d %g %d %s", e, w, t > 0, s);',
    "4 2 1 x",
  ],
  "variable arguments": [
    'int sum(int n, ...) { va_list v; va_start(v, n); int t = 0;\nwhile (n--) t += va_arg(v, int);\nva_end(v); return t; }\n--\nprintf("%d", sum(3, 1, 2, 3));',
    "6",
  ],
  "a stable qsort": [
    'int by(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }\n--\nint a[] = {21, 12, 22, 11, 5};\nqsort(a, 5, sizeof *a, by);\nfor (int i = 0; i < 5; i++) printf("%d ", a[i]);',
    "5 12 11 21 22 ",
  ],
  "rand, as on Linux": [
    'printf("%d ", rand());\nsrand(42);\nprintf("%d", rand());',
    "1804289383 71876166",
  ],
  "a block that a global holds": ['char *g;\n--\ng = malloc(1);\nputs("ok");', "ok\n"],
  "exit with a block in hand": ["char *p = malloc(1);\n*p = 0;\nexit(*p);", ""],
  "names that the system also has": [
    'int record = 1;\nint read(int n) { return n; }\nint system_step(void) { return 2; }\n--\nprintf("%d", read(record) + system_step());',
    "3",
  ],
  "a file, written and read": [
    'FILE *f = fopen("é.txt", "w");\nfputs("día\\n", f);\nfclose(f);\nchar s[9];\nf = fopen("é.txt", "r");\nfputs(fgets(s, 9, f), stdout);\nfclose(f);',
    "día\n",
  ],
  "deep recursion": [
    'int f(int n) { int a[2] = {n, 1}; return n == 0 ? 0 : a[1] + f(a[0] - 1); }\n--\nprintf("%d", f(1900));',
    "1900",
  ],
};

for (const [name, [code, output]] of Object.entries(SOUND)) {
  test(`accepts ${name}`, async () => {
    const { story, screen, status } = await perform(bench.page, { file: program(code) });
    assert.deepEqual({ story, screen, status }, { story: undefined, screen: output, status: 0 });
  });
}

test("a compiler's error is marked, and explained by a repair that was tried", async () => {
  const file = program('int a = 1, b = 2;\nif (a and b) { //!\nputs("");\n}');
  const { story, marks } = await perform(bench.page, { file });
  assert.match(story?.passages.at(-1)?.text ?? "", /&&/);
  assert.equal(marks[0]?.line, HEADERS.length + 4);
});

test("a function that is written nowhere is named", async () => {
  const { story } = await perform(bench.page, { file: program("int twice(int);\n--\ntwice(1);") });
  assert.match(
    story?.passages.map(({ text }) => text).join() ?? "",
    /undefined reference to `twice'/,
  );
});
