// Cases of input and output. They add themselves to the run, as tests.
#ifndef CORE_IO_CASES_H
#define CORE_IO_CASES_H

// Writes the files that every test of the exercise is given into the current folder.
void io_cases_give_data(void);

#endif
