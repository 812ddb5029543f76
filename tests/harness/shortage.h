// Makes the machine run short, to test what learner code does about it.
#ifndef HARNESS_SHORTAGE_H
#define HARNESS_SHORTAGE_H

#include <stdbool.h>
#include <stddef.h>

// The `nth` call from now of malloc, calloc or realloc in learner code, or in
// the earlier lessons that it calls, returns NULL. 0 calls that off.
void refuse_allocation(int nth);

// Whether the code got as far as that call. Correct programs allocate in
// different ways, so count `nth` up from 1 until this is false.
bool allocation_was_refused(void);

// How many such calls there have been in this test.
int allocations_so_far(void);

// The stack overflows at `size` bytes, from here to the end of the test.
void shrink_call_stack(size_t size);

// No file can grow past `size` bytes, until restore_disk.
void shrink_disk(size_t size);
void restore_disk(void);

#endif
