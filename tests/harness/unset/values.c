// Wrappers of functions that take a value, or fill one in.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

#include "unset/calls.h"
#include "unset/wrapper.h"

// To calculate with an unset value is no fault yet: the result may never be used.
static void pass_on(const void *argument, void *result, size_t size) {
    if (__msan_test_shadow(argument, size) >= 0) {
        __msan_poison(result, size);
        __msan_set_origin(result, size, __msan_get_origin(argument));
    }
}

#define WRAP_ONE(type, name)                                                                       \
    WRAPPER(type, name, (type value)) {                                                            \
        type result = __real_##name(value);                                                        \
        pass_on(&value, &result, sizeof result);                                                   \
        return result;                                                                             \
    }

#define WRAP_TWO(type, name)                                                                       \
    WRAPPER(type, name, (type first, type second)) {                                               \
        type result = __real_##name(first, second);                                                \
        pass_on(&second, &result, sizeof result);                                                  \
        pass_on(&first, &result, sizeof result);                                                   \
        return result;                                                                             \
    }

UNSET_FUNCTIONS_OF_ONE(WRAP_ONE)
UNSET_FUNCTIONS_OF_TWO(WRAP_TWO)

WRAPPER(void, free, (void *block)) {
    REQUIRE_SET(block);
    __real_free(block);
}

WRAPPER(void, srand, (unsigned seed)) {
    REQUIRE_SET(seed);
    __real_srand(seed);
}

// The sanitizer does not know that these three set anything.

WRAPPER(int, timespec_get, (struct timespec * moment, int base)) {
    __msan_unpoison(moment, sizeof *moment);
    return __real_timespec_get(moment, base);
}

WRAPPER(int, fgetpos, (FILE * file, fpos_t *place)) {
    __msan_unpoison(place, sizeof *place);
    return __real_fgetpos(file, place);
}

WRAPPER(wchar_t *, fgetws, (wchar_t * line, int room, FILE *file)) {
    wchar_t *result = __real_fgetws(line, room, file);
    if (result != NULL) {
        __msan_unpoison(line, (size_t)room * sizeof *line);
    }
    return result;
}
