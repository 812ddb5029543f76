// Bounds that AddressSanitizer would not know of by itself. Under any other
// sanitizer a fence does nothing.
#ifndef HARNESS_FENCES_H
#define HARNESS_FENCES_H

#include <stddef.h>

typedef void fence_action(const void *start, size_t size);

// Makes any access to this memory a fault, and lawful again.
fence_action fence_raise;
fence_action fence_lower;

// Does one of those to all the learner's global and static variables.
void fence_learner_variables(fence_action *action);

#endif
