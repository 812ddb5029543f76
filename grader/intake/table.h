// A CSV file as spreadsheets save it: in any encoding, with commas, semicolons
// or tabs between its cells.
#ifndef INTAKE_TABLE_H
#define INTAKE_TABLE_H

#include "base/error.h"

// Where a row came from.
struct row_source {
    int line; // its first, counted from 1
    struct strings cells; // untrimmed
};

struct table {
    LIST(struct strings); // the rows, less those that are empty
    LIST(struct row_source) sources; // one for each row, if the table was parsed
    char separator;
};

// False if the text breaks the rules of quoting with this separator.
bool table_parse(const char *text, char separator, struct table *table);

// Leaves out the first rows of a parsed table.
void table_drop_rows(struct table *table, size_t count);

// "" for a cell past the end of its row.
const char *table_cell(struct strings row, size_t column);

// Printable, and with a ' in front if a spreadsheet would run it as a formula.
const char *harmless_cell(const char *cell);

// As CSV, with every cell made harmless.
const char *table_text(struct table table);

// As CSV, with every cell as it is: for giving an LMS its own cells back.
const char *table_exact_text(struct table table);

#endif
