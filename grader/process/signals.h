// Ctrl-C and its relatives only raise a flag. Whatever is waiting sees it,
// ends its children and returns, so that every caller gets to tidy up.
#ifndef PROCESS_SIGNALS_H
#define PROCESS_SIGNALS_H

#include <stdbool.h>

void signals_install(void);

bool signals_interrupted(void);

// If the flag is up, dies of that signal, as the shell expects.
void signals_obey(void);

// Sleeps until a child ends, a signal comes or a moment has passed.
void signals_await_child(void);

// For a child that is about to run another program.
void signals_restore(void);

// Seconds on a clock that only goes forward.
double seconds_now(void);

#endif
