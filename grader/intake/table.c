#include "intake/table.h"

#include <csv.h>
#include <string.h>

#include "base/display.h"
#include "base/pattern.h"

static const char NO_BREAK_SPACE[] = "\xC2\xA0"; // web pages and spreadsheets leave them about

struct parsing {
    struct table *table;
    struct strings row;
    struct row_source source;
    bool has_contents;
    int next_line;
};

static void end_cell(void *data, size_t size, void *context) {
    struct parsing *parsing = context;
    const char *exact = size == 0 ? "" : text_copy(data, size);
    const struct region region = region_open();
    const char *cell = text_trim(text_replace(exact, NO_BREAK_SPACE, " "));
    if (text_equal(cell, exact)) {
        region_release(region);
        cell = exact;
    }
    APPEND(parsing->row, cell);
    APPEND(parsing->source.cells, exact);
    parsing->has_contents = parsing->has_contents || !text_is_empty(cell);
    parsing->next_line += (int)text_occurrences(exact, "\n");
}

static void end_row(int terminator, void *context) {
    struct parsing *parsing = context;
    if (parsing->has_contents) {
        APPEND(*parsing->table, parsing->row);
        APPEND(parsing->table->sources, parsing->source);
    }
    const int line = parsing->next_line + (terminator == '\n');
    *parsing = (struct parsing){.table = parsing->table, .source.line = line, .next_line = line};
}

static int is_space(unsigned char letter) {
    return letter == ' ';
}

bool table_parse(const char *text, char separator, struct table *table) {
    *table = (struct table){.separator = separator};
    struct parsing parsing = {.table = table, .source.line = 1, .next_line = 1};
    struct csv_parser parser;
    // A stray quote inside a cell is let by, but not one that is never closed:
    // that would swallow every student after it.
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_parse(&parser, text, strlen(text), end_cell, end_row, &parsing);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool is_whole = csv_fini(&parser, end_cell, end_row, &parsing) == 0;
    csv_free(&parser);
    return is_whole;
}

void table_drop_rows(struct table *table, size_t count) {
    if (count > 0) {
        table->items += count;
        table->count -= count;
        table->sources.items += count;
        table->sources.count -= count;
    }
}

const char *table_cell(struct strings row, size_t column) {
    return column < row.count ? row.items[column] : "";
}

const char *harmless_cell(const char *cell) {
    cell = printable(cell);
    // A plain number, and the lone dash that Moodle writes, are harmless.
    return pattern_match("^[ \n]*[-=+@]", cell, NULL) && !pattern_match("^-[0-9.,]*$", cell, NULL)
               ? format("'%s", cell)
               : cell;
}

static const char *quoted(const char *cell) {
    return strpbrk(cell, ",;\"\n\t") == NULL && !text_starts(cell, " ") && !text_ends(cell, " ")
               ? cell
               : format("\"%s\"", text_replace(cell, "\"", "\"\""));
}

static const char *written(struct table table, bool is_exact) {
    const char separator[] = {table.separator, '\0'};
    struct buffer text = {0};
    for (size_t row = 0; row < table.count; row++) {
        const struct region region = region_open();
        struct strings cells = {0};
        for (size_t column = 0; column < table.items[row].count; column++) {
            const char *cell = table.items[row].items[column];
            APPEND(cells, quoted(is_exact ? cell : harmless_cell(cell)));
        }
        buffer_printf(&text, "%s\r\n", region_keep(region, strings_join(cells, separator)));
    }
    return buffer_text(&text);
}

const char *table_text(struct table table) {
    return written(table, false);
}

const char *table_exact_text(struct table table) {
    return written(table, true);
}
