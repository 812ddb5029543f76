// Standard input and output, and the limits on all that a program writes.
// In a test the three streams are files, which its programs share.
#ifndef SYSTEM_STREAMS_H
#define SYSTEM_STREAMS_H

#include <stdbool.h>
#include <stddef.h>

void streams_enforce_limits(void);

// How many bytes have been written to descriptor 1 or 2 since it was emptied.
size_t streams_size(int descriptor);
void streams_empty(int descriptor);
void streams_discard_output(void);

// Says that the stream will be read, so that passing the limit on it stops the process.
void streams_will_check(int descriptor);

// Makes `input` all that there is to read, through the usual stdin.
void streams_supply_input(const char *input);

// Makes writes past `size` bytes of any file fail, as on a full disk. SIZE_MAX ends that.
void streams_shrink_disk(size_t size);

// Lifts the limits, and copies the end of the output that nobody has read.
void streams_finish(char *unread, size_t room);

#endif
