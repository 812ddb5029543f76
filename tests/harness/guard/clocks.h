// Time limits. CPU time is the real one, because it does not depend on how
// busy the machine is. The wall clock only catches code that sleeps or waits.
#ifndef HARNESS_CLOCKS_H
#define HARNESS_CLOCKS_H

void clocks_start(void);

// Stops a test that has reached its end, but too late.
void clocks_check(void);

// Brackets a wait for a child process that has clocks of its own.
void clocks_pause_wall(void);
void clocks_resume_wall(void);

#endif
