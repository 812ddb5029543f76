// What a function under test prints, and what it reads.
#ifndef HARNESS_CONSOLE_H
#define HARNESS_CONSOLE_H

#include <stdbool.h>

// Standard output since the case began or this was last called. A zero byte
// comes back as the four characters \x00, so that it cannot hide what follows.
const char *printed(void);

// The same for standard error.
const char *printed_errors(void);

// Output that no test reads is dropped, but a case that floods the screen for a
// quarter of the time limit is taken for an endless loop. A test that makes millions
// of calls begins with this: from here on nothing is read, and no flood is stopped.
void discard_output(void);

// Makes `input` all that there is to read on standard input, and shows it.
void supply_input(const char *input);

// The same, but a line at each read, as a person would type it. For functions only.
void supply_input_by_line(const char *input);

// Whether all that had been printed was on the screen before each of those reads.
bool prompts_were_flushed(void);

// What is left of the supplied input.
const char *unread_input(void);

// Makes any read of standard input fail the test. Every test begins so.
void console_forbid_input(void);

#endif
