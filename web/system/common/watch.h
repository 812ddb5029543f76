// What the heap and the C library tell the sanitizer. A program is built with
// one of two: address/ knows which bytes may be touched, and unset/ which have
// been given a value.
//
// Both keep their shadow at the bottom of memory, in what the linker takes for
// the far end of the stack. Above it are the stack, the data and the heap.
#ifndef SYSTEM_WATCH_H
#define SYSTEM_WATCH_H

#include <stdbool.h>
#include <stddef.h>

#include "common/heap.h"

// The linker's landmarks.
extern char __stack_high, __global_base, __heap_base;

// How many of this sanitizer's steps stand for a second of CPU.
extern const int WATCH_STEPS_A_SECOND;

// The library is about to act on the values of these bytes.
void watch_read(const void *start, size_t size);

// It sets these.
void watch_write(void *start, size_t size);

// It moves these without looking at them.
void watch_copy(void *to, const void *from, size_t size);

// It needs these to be there, whatever they hold.
void watch_look(const void *start, size_t size);

// It acts on an argument of the call under way. They are counted from 0.
void watch_argument(size_t index, size_t size);

// It is about to call the program's own code, with arguments of its own.
void watch_call_back(void);

// `is_set` is false for a block whose bytes have no values yet.
void watch_allocated(struct block *block, bool is_set);
void watch_freed(struct block *block);

// Stops the process if a block can no longer be reached. With `in_a_call`, the
// variables of functions under way count too.
void watch_leaks(bool in_a_call);

// The same, but the learner's global and static variables do not count.
void watch_kept_blocks(void);

#endif
