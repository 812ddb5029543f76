// The learner's main, and the calls by which their code may end or run short.
#ifndef SYSTEM_CALLS_H
#define SYSTEM_CALLS_H

// Runs their main under the limits, and ends the process.
_Noreturn void calls_run_main(int count, char *words[]);

// Stops the process if a file that their code opened is still open.
void calls_check_files_closed(void);

#endif
