// Numbers as gradebooks and spreadsheets write them in any locale: 1,250.00 or
// 1.250,00 or 1 250,00 or 1'250.00.
#ifndef INTAKE_NUMBERS_H
#define INTAKE_NUMBERS_H

#include "base/error.h"

enum decimal_mark {
    MARK_UNKNOWN = 0,
    MARK_POINT = '.',
    MARK_COMMA = ','
};

// The mark on which all the cells that leave no doubt agree.
enum decimal_mark decimal_mark_of(struct strings cells);

// `mark` is only asked about a text such as 1,250, which is refused if the mark
// is unknown. The error says what is wrong, and the caller adds where.
bool number_read(const char *text, enum decimal_mark mark, double *number, struct error *error);

#endif
