// scanf can store a count for %n though it has converted nothing, and the
// sanitizer takes it that nothing was stored.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "unset/wrapper.h"

// By name, because newer headers choose versions that the sanitizer may not know.
int __isoc99_vfscanf(FILE *file, const char *format, va_list places);
int __isoc99_vsscanf(const char *string, const char *format, va_list places);

// In a set such as []%a-z], neither the first ] nor a % means anything.
static const char *end_of_set(const char *set) {
    set += set[1] == '^' ? 2 : 1;
    return *set == '\0' ? NULL : strchr(set + 1, ']');
}

// Marks each %n before the first conversion that stores a value.
static void mark_counts(const char *format, va_list places) {
    while (format != NULL && (format = strchr(format, '%')) != NULL) {
        const bool is_skipped = format[1] == '*' || format[1] == '%';
        format += 1 + strspn(format + 1, "*0123456789");
        const bool is_long = strspn(format, "ljzt") > 0;
        format += strspn(format, "hljztL");
        if (*format == '\0' || (!is_skipped && *format != 'n')) {
            return;
        }
        if (!is_skipped) {
            __msan_unpoison(va_arg(places, void *), is_long ? sizeof(long) : sizeof(int));
        }
        format = *format == '[' ? end_of_set(format) : format + 1;
    }
}

#define SCAN_WITH(call)                                                                            \
    va_list places;                                                                                \
    va_start(places, format);                                                                      \
    mark_counts(format, places);                                                                   \
    va_end(places);                                                                                \
    va_start(places, format);                                                                      \
    const int count = call;                                                                        \
    va_end(places);                                                                                \
    return count

WRAPPER(int, __isoc99_scanf, (const char *format, ...)) {
    SCAN_WITH(__isoc99_vfscanf(stdin, format, places));
}

WRAPPER(int, __isoc99_fscanf, (FILE * file, const char *format, ...)) {
    SCAN_WITH(__isoc99_vfscanf(file, format, places));
}

WRAPPER(int, __isoc99_sscanf, (const char *string, const char *format, ...)) {
    SCAN_WITH(__isoc99_vsscanf(string, format, places));
}
