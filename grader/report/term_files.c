#include "report/term_files.h"

#include "base/display.h"
#include "base/json.h"

enum {
    TERM_RECORD_FORMAT = 1
};

// Without it, Excel reads accented names as Windows-1252.
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

const char *term_csv(const struct term_book *book) {
    struct table table = {.separator = ','};
    struct strings header = STRINGS("id", "name");
    for (size_t i = 0; i < book->term->sections.count; i++) {
        APPEND(header, book->term->sections.items[i].name);
    }
    APPEND(header, "total");
    APPEND(table, header);
    for (const struct member *member = book->members.items; member != END_OF(book->members);
         member++) {
        struct strings row = STRINGS(member->id, member->name);
        for (size_t i = 0; i < book->term->sections.count; i++) {
            APPEND(row, mark_cell(&member->marks[i]));
        }
        APPEND(row, total_cell(member));
        APPEND(table, row);
    }
    return format("%s%s", BYTE_ORDER_MARK, table_text(table));
}

const char *term_moodle_csv(const struct term_book *book) {
    struct table table = {.separator = ','};
    struct strings header = STRINGS("Email address");
    bool is_moodle = false;
    for (size_t i = 0; i < book->term->sections.count; i++) {
        const struct section *section = &book->term->sections.items[i];
        if (section->downloads.count > 0) {
            is_moodle = is_moodle || book->grades[i].class->lms == LMS_MOODLE;
            APPEND(header, section->column != NULL ? section->column : section->name);
        }
    }
    APPEND(table, header);
    for (const struct member *member = book->members.items; member != END_OF(book->members);
         member++) {
        struct strings row = STRINGS(member->email);
        for (size_t i = 0; i < book->term->sections.count; i++) {
            const struct term_mark *mark = &member->marks[i];
            if (mark->state != TERM_TO_COME) {
                APPEND(row, mark->state == TERM_MARKED ? mark_cell(mark)
                                                       : ""); // Moodle has no word for excused
            }
        }
        if (member->email != NULL) {
            APPEND(table, row);
        }
    }
    return is_moodle && table.count > 1 ? table_text(table) : NULL;
}

static json_t *member_json(const struct term *term, const struct member *member) {
    json_t *marks = json_object();
    for (size_t i = 0; i < term->sections.count; i++) {
        const struct term_mark *mark = &member->marks[i];
        if (mark->state != TERM_TO_COME) {
            json_object_set_new(marks, printable(term->sections.items[i].name),
                                json_pack("{ss sb ss}", "mark", mark_cell(mark), "dropped",
                                          mark->is_dropped, "account",
                                          mark_account(term, i, mark)));
        }
    }
    return json_pack("{ss ss so}", "name", printable(member->name), "total", total_cell(member),
                     "sections", marks);
}

const char *term_json(const struct term_book *book) {
    json_t *students = json_object();
    for (size_t i = 0; i < book->members.count; i++) {
        const struct region region = region_open();
        json_object_set_new(students, printable(book->members.items[i].id),
                            member_json(book->term, &book->members.items[i]));
        region_release(region);
    }
    return json_to_text(json_pack("{si so}", "format", TERM_RECORD_FORMAT, "students", students));
}

static const char *or_none(const char *cell) {
    return text_is_empty(cell) ? "none" : cell;
}

// A new section moves every total, which is no news.
static void add_changes(const struct term *term, const struct member *member, const json_t *before,
                        struct strings *changes) {
    const size_t count = changes->count;
    bool has_new_section = false;
    for (size_t i = 0; i < term->sections.count; i++) {
        const char *section = term->sections.items[i].name;
        const struct term_mark *mark = &member->marks[i];
        const json_t *old =
            json_object_get(json_object_get(before, "sections"), printable(section));
        const char *old_cell = json_get_text(old, "mark");
        has_new_section = has_new_section || (old_cell == NULL && mark->state != TERM_TO_COME);
        if (old_cell != NULL && !text_equal(old_cell, mark_cell(mark))) {
            APPEND(*changes,
                   format("%s, %s: %s → %s. %s Before: %s", member->name, section,
                          or_none(old_cell), or_none(mark_cell(mark)), mark_account(term, i, mark),
                          or_none(json_get_text(old, "account"))));
        }
    }
    const char *old_total = json_get_text(before, "total");
    if (old_total != NULL && !has_new_section && !text_equal(old_total, total_cell(member))) {
        APPEND(
            *changes,
            format("%s, total: %s → %s%s", member->name, or_none(old_total),
                   or_none(total_cell(member)),
                   changes->count == count ? ". The weights or drop_lowest have changed." : "."));
    }
}

struct strings term_changes(const struct term_book *book, const char *path) {
    json_t *earlier = json_load_file(path, 0, NULL);
    struct strings changes = {0};
    for (size_t i = 0; i < book->members.count; i++) {
        const struct member *member = &book->members.items[i];
        const json_t *before =
            json_object_get(json_object_get(earlier, "students"), printable(member->id));
        if (before != NULL) {
            add_changes(book->term, member, before, &changes);
        }
    }
    json_decref(earlier);
    return changes;
}
