// Library calls that the guard must see. The linker sends a call of `exit` in
// learner code to `__wrap_exit` here, and likewise for the others listed in
// grader/check/harness.c.
#ifndef HARNESS_CALLS_H
#define HARNESS_CALLS_H

#include <stdbool.h>

// A whole program may call exit; a function under test may not.
void calls_permit_exit(void);

// Makes the learner's `nth` allocation from now return NULL; 0 for none.
void calls_refuse_allocation(int nth);

// Whether that allocation has been asked for and refused.
bool calls_allocation_was_refused(void);

// How often learner code has called malloc, calloc or realloc.
int calls_allocation_count(void);

// Stops the test if a file that learner code opened is still open.
void calls_check_files_closed(void);

#endif
