#ifndef HARNESS_WORKER_H
#define HARNESS_WORKER_H

// The body of every test from add_test, as Criterion's Test macro would write
// it. A test's line is its number.
void worker_run_added_test(void);

#endif
