#include "common/conversion.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

static const struct {
    const char *letters;
    size_t integer_size;
    size_t real_size;
} LENGTHS[] = {
    {"hh", sizeof(char), sizeof(float)},       {"h", sizeof(short), sizeof(float)},
    {"ll", sizeof(long long), sizeof(double)}, {"l", sizeof(long), sizeof(double)},
    {"j", sizeof(intmax_t), sizeof(float)},    {"z", sizeof(size_t), sizeof(float)},
    {"t", sizeof(ptrdiff_t), sizeof(float)},   {"L", sizeof(long long), sizeof(long double)},
    {"", sizeof(int), sizeof(float)},
};

static bool take(const char **format, char character) {
    const bool is_there = **format == character;
    *format += is_there;
    return is_there;
}

static size_t take_number(const char **format) {
    size_t number = 0;
    for (; isdigit((unsigned char)**format); ++*format) {
        number = 10 * number + (size_t)(**format - '0');
    }
    return number;
}

static void take_length(const char **format, struct conversion *conversion) {
    size_t i = 0;
    while (strncmp(*format, LENGTHS[i].letters, strlen(LENGTHS[i].letters)) != 0) {
        i++;
    }
    *format += strlen(LENGTHS[i].letters);
    conversion->integer_size = LENGTHS[i].integer_size;
    conversion->real_size = LENGTHS[i].real_size;
}

bool conversion_next(const char **format, struct conversion *conversion) {
    do {
        *format = strchrnul(*format, '%');
        if (!take(format, '%')) {
            return false;
        }
    } while (take(format, '%'));

    *format += strspn(*format, "-+ #0'");
    *conversion = (struct conversion){.has_star_width = take(format, '*'), .precision = SIZE_MAX};
    conversion->width = take_number(format);
    if (take(format, '.')) {
        conversion->has_star_precision = take(format, '*');
        conversion->precision = take_number(format);
    }
    take_length(format, conversion);
    conversion->letter = **format;
    if (take(format, '[')) {
        take(format, '^');
        take(format, ']');
        *format = strchrnul(*format, ']');
    }
    // After one that is not known, there is no telling which argument is which.
    return **format != '\0' && strchr("diouxXcspnaAeEfFgG]", *(*format)++) != NULL;
}

bool conversion_is_real(const struct conversion *conversion) {
    return strchr("aAeEfFgG", conversion->letter) != NULL;
}
