// Standard output and error, caught in files, and the limits on all
// that learner code writes.
#ifndef HARNESS_STREAMS_H
#define HARNESS_STREAMS_H

#include <stdbool.h>
#include <stddef.h>

// Points descriptor 1 or 2 at `file`, which it closes. A launcher inherits them.
void streams_capture(int descriptor, int file);

void streams_enforce_limits(void);

// Says that what is written to descriptor 1 or 2 matters, so that none of it may be
// dropped. Stops the test if some has been already.
void streams_will_check(int descriptor);

// Says that none of it matters, and that it may take all the time there is.
void streams_discard(void);
bool streams_are_discarded(void);

// How many bytes have been written to descriptor 1 or 2 since it was emptied.
size_t streams_size(int descriptor);

// Copies the first `size` of those bytes.
void streams_read(int descriptor, char *bytes, size_t size);

void streams_empty(int descriptor);

// Puts the end of the output in the record: debugging prints, most likely.
void streams_save_unread(void);

// Whether a read has met the end of standard input.
bool streams_input_has_ended(void);

// Makes writes past `size` bytes of any file fail, as on a full disk.
// streams_restore_disk ends that.
void streams_shrink_disk(size_t size);
void streams_restore_disk(void);

// Stops the test if the files in its folder add up to more than the limit.
void streams_check_files(void);

#endif
