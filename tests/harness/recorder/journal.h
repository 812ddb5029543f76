// Writes the steps, and what the program prints, to the files of protocol.h.
#ifndef RECORDER_JOURNAL_H
#define RECORDER_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>

// Empties the files.
void journal_open(void);

// From now on, standard output and error are copied to the journal. `on_flood`
// is called when there is more than TRACE_OUTPUT_BYTES.
void journal_copy_output(void (*on_flood)(void));

// How many bytes have been printed, and how many steps written.
size_t journal_printed(void);
int journal_step_count(void);

// These add to the step that is being written. The last makes a JSON string.
void journal_add(const char *text);
void journal_add_number(long long number);
void journal_add_string(const char *text);

void journal_end_step(void);

#endif
