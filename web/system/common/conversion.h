// The conversions in a format for printf or scanf, such as %-5ld.
#ifndef SYSTEM_CONVERSION_H
#define SYSTEM_CONVERSION_H

#include <stdbool.h>
#include <stddef.h>

struct conversion {
    char letter;
    bool has_star_width; // to scanf, it means that nothing is stored
    bool has_star_precision;
    size_t width; // 0 if none is given
    size_t precision; // SIZE_MAX if none is given
    size_t integer_size; // by its length modifier
    size_t real_size; // the same, as scanf has it
};

// Moves `format` past the next conversion. False if there is none.
bool conversion_next(const char **format, struct conversion *conversion);

bool conversion_is_real(const struct conversion *conversion);

#endif
