// To print a value is to use it. The sanitizer's own check of printf looks only
// at strings, and past the end of those that have a precision.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "unset/wrapper.h"

static const char DIGITS[] = "0123456789";

// A width or a precision. Moves `format` past it.
static int take_number(const char **format, va_list *values) {
    if (**format == '*') {
        ++*format;
        const int number = va_arg(*values, int);
        REQUIRE_SET(number);
        return number;
    }
    const int number = (int)strtol(*format, NULL, 10);
    *format += strspn(*format, DIGITS);
    return number;
}

static void require_string(const char *string, int precision) {
    REQUIRE_SET(string);
    if (string != NULL) {
        const size_t most = precision < 0 ? SIZE_MAX : (size_t)precision;
        const size_t length = strnlen(string, most);
        __msan_check_mem_is_initialized(string, length < most ? length + 1 : most);
    }
}

// False for a conversion after which the arguments cannot be followed.
static bool require_argument(char conversion, bool is_long, int precision, va_list *values) {
    if (strchr("diouxXc", conversion) != NULL) {
        const long long number = is_long ? va_arg(*values, long long) : va_arg(*values, int);
        REQUIRE_SET(number);
    } else if (strchr("aAeEfFgG", conversion) != NULL) {
        const double number = va_arg(*values, double);
        REQUIRE_SET(number);
    } else if (conversion == 's' && !is_long) {
        require_string(va_arg(*values, const char *), precision);
    } else if (strchr("spn", conversion) != NULL) {
        const void *pointer = va_arg(*values, const void *);
        REQUIRE_SET(pointer);
        if (conversion == 'n') {
            __msan_unpoison(pointer, is_long ? sizeof(long) : sizeof(int));
        }
    } else {
        return conversion == '%';
    }
    return true;
}

static void require_arguments(const char *format, va_list given) {
    va_list values;
    va_copy(values, given);
    bool can_follow = true;
    while (can_follow && (format = strchr(format, '%')) != NULL) {
        format += 1 + strspn(format + 1, "-+ #0'");
        take_number(&format, &values);
        int precision = -1;
        if (*format == '.') {
            format++;
            precision = take_number(&format, &values);
        }
        const bool is_long = strspn(format, "ljzt") > 0;
        format += strspn(format, "hljzt");
        can_follow = *format != '\0' && require_argument(*format++, is_long, precision, &values);
    }
    va_end(values);
}

#define PRINT_WITH(call)                                                                           \
    va_list values;                                                                                \
    va_start(values, format);                                                                      \
    require_arguments(format, values);                                                             \
    const int count = call;                                                                        \
    va_end(values);                                                                                \
    return count

#pragma GCC diagnostic ignored "-Wformat-nonliteral" // the formats are the learner's

WRAPPER(int, printf, (const char *format, ...)) {
    PRINT_WITH(vprintf(format, values));
}

WRAPPER(int, fprintf, (FILE * file, const char *format, ...)) {
    REQUIRE_SET(file);
    PRINT_WITH(vfprintf(file, format, values));
}

WRAPPER(int, sprintf, (char *place, const char *format, ...)) {
    REQUIRE_SET(place);
    PRINT_WITH(vsprintf(place, format, values));
}

WRAPPER(int, snprintf, (char *place, size_t room, const char *format, ...)) {
    REQUIRE_SET(place);
    PRINT_WITH(vsnprintf(place, room, format, values));
}

WRAPPER(int, fputc, (int letter, FILE *file)) {
    REQUIRE_SET(letter);
    REQUIRE_SET(file);
    return __real_fputc(letter, file);
}

WRAPPER(int, putc, (int letter, FILE *file)) {
    return __wrap_fputc(letter, file);
}

WRAPPER(int, putchar, (int letter)) {
    return __wrap_fputc(letter, stdout);
}

// A struct may be written to a file whole, padding and all. Only what goes to
// standard output must be set.

WRAPPER(size_t, fwrite, (const void *items, size_t size, size_t count, FILE *file)) {
    if (file == stdout) {
        return __real_fwrite(items, size, count, file);
    }
    __msan_scoped_disable_interceptor_checks();
    const size_t written = __real_fwrite(items, size, count, file);
    __msan_scoped_enable_interceptor_checks();
    return written;
}

WRAPPER(ssize_t, write, (int descriptor, const void *bytes, size_t size)) {
    if (descriptor == STDOUT_FILENO) {
        return __real_write(descriptor, bytes, size);
    }
    __msan_scoped_disable_interceptor_checks();
    const ssize_t written = __real_write(descriptor, bytes, size);
    __msan_scoped_enable_interceptor_checks();
    return written;
}
