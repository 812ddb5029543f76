#include "intake/grade_columns.h"

#include "base/pattern.h"
#include "base/unicode.h"

// For folded titles. Each has the assignment's name as its first group, and the numbers of the others.
static const struct heading {
    enum lms lms;
    const char *pattern;
    size_t points_group; // 0 if there is none
    size_t id_group;
} HEADINGS[] = {
    {LMS_CANVAS, "^(.*[^ ]) *\\(([0-9]+)\\)$", 0, 2},
    {LMS_BLACKBOARD, "^(.*[^ ]) *\\[[^]:]*: *([0-9][0-9.,']*)[^]]*\\] *\\|([0-9]+)$", 2, 3},
    {LMS_BRIGHTSPACE, "^(.*[^ ]) +points grade( *<numeric max ?points: *([^ >]+).*>)?$", 3, 0},
};

// Canvas's "Points Possible", wherever sorting has left it.
static struct strings points_row(const struct roster *roster) {
    const size_t id = roster_column(roster, TITLE_ID);
    for (size_t i = 1; i < roster->table.count; i++) {
        const struct strings row = roster->table.items[i];
        for (size_t column = 0; column < row.count && text_is_empty(table_cell(row, id));
             column++) {
            if (text_equal(plain_words(row.items[column]), "points possible")) {
                return row;
            }
        }
    }
    return (struct strings){0};
}

static void add_titled(const struct roster *roster, const struct heading *heading,
                       struct grade_columns *columns) {
    const struct strings header = roster->table.items[0];
    const struct strings points =
        heading->points_group == 0 ? points_row(roster) : (struct strings){0};
    for (size_t i = 0; i < header.count; i++) {
        struct strings parts;
        if (pattern_match(heading->pattern, text_fold(header.items[i]), &parts)) {
            APPEND(*columns,
                   (struct grade_column){.index = i,
                                         .title = header.items[i],
                                         .names = STRINGS(header.items[i], parts.items[1],
                                                          parts.items[heading->id_group]),
                                         .points = heading->points_group == 0
                                                       ? table_cell(points, i)
                                                       : parts.items[heading->points_group]});
        }
    }
}

// Ids and the like are left out: only grades and maximums show the locale.
static enum decimal_mark mark_of(const struct roster *roster, struct grade_columns columns) {
    const struct region region = region_open();
    struct strings cells = {0};
    for (size_t i = 0; i < columns.count; i++) {
        APPEND(cells, columns.items[i].points);
        for (size_t j = 0; j < roster->people.count; j++) {
            APPEND(cells, table_cell(roster->table.items[roster->people.items[j].row],
                                     columns.items[i].index));
        }
    }
    const enum decimal_mark mark = decimal_mark_of(cells);
    region_release(region);
    return mark;
}

struct grade_columns roster_grade_columns(const struct roster *roster) {
    struct grade_columns columns = {0};
    if (roster->lms == LMS_MOODLE) {
        const size_t index = roster_column(roster, TITLE_GRADE);
        APPEND(columns,
               (struct grade_column){
                   .index = index,
                   .title = roster->table.items[0].items[index],
                   .points = roster_cell(roster, &roster->people.items[0], TITLE_MAXIMUM)});
    }
    for (size_t i = 0; i < COUNT(HEADINGS); i++) {
        if (HEADINGS[i].lms == roster->lms) {
            add_titled(roster, &HEADINGS[i], &columns);
        }
    }
    const enum decimal_mark mark = mark_of(roster, columns);
    for (size_t i = 0; i < columns.count; i++) {
        columns.items[i].mark = mark;
    }
    return columns;
}
