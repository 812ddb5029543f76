#include "intake/numbers.h"

#include <stdlib.h>

#include "base/pattern.h"
#include "base/unicode.h"

// Digits are grouped in threes, or in twos before the last three as in India.
#define GROUPED_BY(mark) "[1-9][0-9]{0,2}(" mark "[0-9]{2,3})*" mark "[0-9]{3}"
#define WITH_DECIMALS(mark, grouping)                                                              \
    "^[-+]?((" GROUPED_BY(grouping) "|[0-9]+)(" mark "[0-9]+)?|" mark "[0-9]+)$"

// Folding turns no-break spaces and full-width digits into plain ones.
static const char *plain(const char *text) {
    return text_replace(text_replace(text_trim(text_fold(text)), "’", "'"), "−", "-");
}

static bool read_with(const char *text, enum decimal_mark mark, double *number) {
    const bool is_point = mark == MARK_POINT;
    if (!pattern_match(is_point ? WITH_DECIMALS("\\.", "[, ']") : WITH_DECIMALS(",", "[. ']"), text,
                       NULL)) {
        return false;
    }
    const char *ungrouped = strings_join(text_split(text, is_point ? ", '" : ". '"), "");
    *number = strtod(text_replace(ungrouped, ",", "."), NULL);
    return true;
}

enum decimal_mark decimal_mark_of(struct strings cells) {
    bool has_point = false;
    bool has_comma = false;
    for (size_t i = 0; i < cells.count; i++) {
        const struct region region = region_open();
        double number = 0;
        const bool fits_point = read_with(plain(cells.items[i]), MARK_POINT, &number);
        const bool fits_comma = read_with(plain(cells.items[i]), MARK_COMMA, &number);
        has_point = has_point || (fits_point && !fits_comma);
        has_comma = has_comma || (fits_comma && !fits_point);
        region_release(region);
    }
    if (has_point == has_comma) {
        return MARK_UNKNOWN;
    }
    return has_point ? MARK_POINT : MARK_COMMA;
}

bool number_read(const char *text, enum decimal_mark mark, double *number, struct error *error) {
    double by_point = 0;
    double by_comma = 0;
    const bool fits_point = read_with(plain(text), MARK_POINT, &by_point);
    const bool fits_comma = read_with(plain(text), MARK_COMMA, &by_comma);
    if (!fits_point && !fits_comma) {
        return fail(error, "\"%s\" is not a number.", text);
    }
    if (fits_point && fits_comma && by_point != by_comma && mark == MARK_UNKNOWN) {
        return fail(error, "\"%s\" could be %.10g or %.10g. Write the one that is meant.", text,
                    by_point, by_comma);
    }
    *number = fits_point && !(fits_comma && mark == MARK_COMMA) ? by_point : by_comma;
    return true;
}
