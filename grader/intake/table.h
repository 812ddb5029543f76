// A CSV file as spreadsheets save it: in any encoding, with commas, semicolons
// or tabs between its cells.
#ifndef INTAKE_TABLE_H
#define INTAKE_TABLE_H

#include "base/error.h"

struct table {
    LIST(struct strings); // the rows, less those that are empty
    char separator;
};

// False if the text breaks the rules of quoting with this separator.
bool table_parse(const char *text, char separator, struct table *table);

// "" for a cell past the end of its row.
const char *table_cell(struct strings row, size_t column);

// As CSV. A cell that a spreadsheet would run as a formula gets a ' in front.
const char *table_text(struct table table);

#endif
