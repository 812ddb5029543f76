#include "intake/table.h"

#include <csv.h>
#include <string.h>

#include "base/encoding.h"
#include "base/pattern.h"

struct parsing {
    struct table *table;
    struct strings row;
    bool has_contents;
};

static void end_cell(void *data, size_t size, void *context) {
    struct parsing *parsing = context;
    // Web pages and spreadsheets leave no-break spaces about.
    const char *cell = size == 0 ? "" : text_replace(text_copy(data, size), "\xC2\xA0", " ");
    APPEND(parsing->row, text_trim(cell));
    parsing->has_contents = parsing->has_contents || !text_is_empty(text_trim(cell));
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    struct parsing *parsing = context;
    if (parsing->has_contents) {
        APPEND(*parsing->table, parsing->row);
    }
    *parsing = (struct parsing){.table = parsing->table};
}

static int is_space(unsigned char letter) {
    return letter == ' ';
}

bool table_parse(const char *text, char separator, struct table *table) {
    *table = (struct table){.separator = separator};
    struct parsing parsing = {.table = table};
    struct csv_parser parser;
    // A stray quote inside a cell is let by, but not one that is never closed:
    // that would swallow every student after it.
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_parse(&parser, text, strlen(text), end_cell, end_row, &parsing);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool is_whole = csv_fini(&parser, end_cell, end_row, &parsing) == 0;
    csv_free(&parser);
    return is_whole;
}

const char *table_cell(struct strings row, size_t column) {
    return column < row.count ? row.items[column] : "";
}

static const char *written_cell(const char *cell) {
    cell = printable(cell);
    // A plain number, and the lone dash that Moodle writes, are harmless.
    if (pattern_match("^[ \n]*[-=+@]", cell, NULL) && !pattern_match("^-[0-9.,]*$", cell, NULL)) {
        cell = format("'%s", cell);
    }
    return strpbrk(cell, ",;\"\n") == NULL ? cell
                                           : format("\"%s\"", text_replace(cell, "\"", "\"\""));
}

const char *table_text(struct table table) {
    const char separator[] = {table.separator, '\0'};
    struct buffer text = {0};
    for (size_t row = 0; row < table.count; row++) {
        for (size_t column = 0; column < table.items[row].count; column++) {
            buffer_add(&text, column == 0 ? "" : separator);
            buffer_add(&text, written_cell(table.items[row].items[column]));
        }
        buffer_add(&text, "\r\n");
    }
    return buffer_text(&text);
}
