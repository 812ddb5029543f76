// The half of stdio.h that writes.
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include "common/checked.h"
#include "common/conversion.h"
#include "common/steps.h"
#include "common/watch.h"

enum {
    STEPS_A_CALL = 20,
    STEPS_A_CONVERSION = 30,
    IN_A_LIST = 0, // the values came as a va_list, and are no arguments of this call
};

// Returns how many places it takes among the arguments.
static size_t pass_over_number(const struct conversion *conversion, va_list *values, size_t index) {
    size_t size = sizeof(int);
    // NOLINTBEGIN(bugprone-branch-clone): they differ in the type
    if (conversion_is_real(conversion) && conversion->real_size == sizeof(long double)) {
        (void)va_arg(*values, long double);
        return 2;
    }
    if (conversion_is_real(conversion) || conversion->integer_size == sizeof(long long)) {
        (void)va_arg(*values, long long);
        size = sizeof(long long);
    } else {
        (void)va_arg(*values, int);
    }
    // NOLINTEND(bugprone-branch-clone)
    if (index != IN_A_LIST) {
        watch_argument(index, size);
    }
    return 1;
}

// `index` is that of the first value among the call's arguments.
static void check_values(const char *format, va_list given, size_t index) {
    va_list values;
    va_copy(values, given);
    struct conversion conversion;
    steps_take(STEPS_A_CALL);
    for (usable_string(format); conversion_next(&format, &conversion);) {
        steps_take(STEPS_A_CONVERSION);
        size_t taken = (size_t)conversion.has_star_width + conversion.has_star_precision;
        if (conversion.has_star_width) {
            (void)va_arg(values, int);
        }
        if (conversion.has_star_precision) {
            conversion.precision = (size_t)va_arg(values, int);
        }
        if (conversion.letter == 's') {
            const char *string = va_arg(values, const char *);
            usable_length(string == NULL ? "" : string, conversion.precision);
            taken++;
        } else if (conversion.letter == 'n') {
            watch_write(va_arg(values, void *), conversion.integer_size);
            taken++;
        } else {
            taken += pass_over_number(&conversion, &values, index == IN_A_LIST ? 0 : index + taken);
        }
        index += index == IN_A_LIST ? 0 : taken;
    }
    va_end(values);
}

static int print_to_file(FILE *file, const char *format, va_list values, size_t index) {
    check_values(format, values, index);
    return vfprintf(usable_file(file), format, values);
}

static int print_to_text(char *text, size_t room, const char *format, va_list values,
                         size_t index) {
    check_values(format, values, index);
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0 || room == 0) {
        return length;
    }
    const size_t size = (size_t)length < room ? (size_t)length + 1 : room;
    watch_write(text, size);
    return vsnprintf(text, size, format, values);
}

int checked_vprintf(const char *format, va_list values) {
    return print_to_file(stdout, format, values, IN_A_LIST);
}

int checked_vfprintf(FILE *file, const char *format, va_list values) {
    return print_to_file(file, format, values, IN_A_LIST);
}

int checked_vsprintf(char *text, const char *format, va_list values) {
    return print_to_text(text, SIZE_MAX, format, values, IN_A_LIST);
}

int checked_vsnprintf(char *text, size_t room, const char *format, va_list values) {
    return print_to_text(text, room, format, values, IN_A_LIST);
}

int checked_printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = print_to_file(stdout, format, values, 1);
    va_end(values);
    return length;
}

int checked_fprintf(FILE *file, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = print_to_file(file, format, values, 2);
    va_end(values);
    return length;
}

int checked_sprintf(char *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = print_to_text(text, SIZE_MAX, format, values, 2);
    va_end(values);
    return length;
}

int checked_snprintf(char *text, size_t room, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = print_to_text(text, room, format, values, 3);
    va_end(values);
    return length;
}

int checked_fputc(int character, FILE *file) {
    watch_argument(0, sizeof(char));
    return fputc(character, usable_file(file));
}

int checked_putc(int character, FILE *file) {
    return checked_fputc(character, file);
}

int checked_putchar(int character) {
    return checked_fputc(character, stdout);
}

int checked_fputs(const char *string, FILE *file) {
    steps_take(STEPS_A_CALL);
    return fputs(usable_string(string), usable_file(file));
}

int checked_puts(const char *string) {
    return checked_fputs(string, stdout) == EOF ? EOF : fputc('\n', stdout);
}

// A struct's padding has no value, and may be written all the same.
size_t checked_fwrite(const void *items, size_t size, size_t count, FILE *file) {
    watch_look(items, saturated_product(size, count));
    return fwrite(items, size, count, usable_file(file));
}
