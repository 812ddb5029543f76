#include "cases.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "system.h"

EXPORTED void harness_failing_case(void);

// The recorder sets this, to know when the case that it is to trace begins.
EXPORTED void (*harness_on_case)(int number);

// `make debug` sets a breakpoint here.
__attribute__((noinline)) void harness_failing_case(void) {
    __asm__ volatile("");
}

void trying(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(record->title, sizeof record->title, format, values);
    va_end(values);
    record->tip[0] = '\0';
    show_nothing();

    for (enum stream stream = STREAM_OUTPUT; stream <= STREAM_ERRORS; stream++) {
        if (system_output_size(stream) > 0) {
            system_empty_output(stream);
        }
    }
    if (++record->case_number == system_setting(ENV_DEBUG_CASE)) {
        harness_failing_case();
    }
    if (harness_on_case != NULL) {
        harness_on_case(record->case_number);
    }
}

void show(const char *format, ...) {
    size_t used = strlen(record->shown);
    if (used > 0 && used + 1 < sizeof record->shown && record->shown[used - 1] != '\n') {
        record->shown[used++] = '\n';
    }
    va_list values;
    va_start(values, format);
    vsnprintf(record->shown + used, sizeof record->shown - used, format, values);
    va_end(values);
}

void show_nothing(void) {
    record->shown[0] = '\0';
}

void tip(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(record->tip, sizeof record->tip, format, values);
    va_end(values);
}
