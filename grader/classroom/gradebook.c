#include "classroom/gradebook.h"

#include "base/pattern.h"
#include "base/unicode.h"
#include "classroom/score.h"

// As plain_words leaves them.
static const char NO_GRADE[] = "^(needs grading|in progress)?$";
static const char EXCUSED[] = "^(ex|excused|exempt)$";

static const char STALE_WARNING[] =
    "Moodle skips a grade that has changed since this worksheet was downloaded, as it has after "
    "any earlier upload. For a regrade, tick \"Allow updating records that have been modified "
    "more recently in Moodle than in the spreadsheet\", and use a fresh worksheet, so that grades "
    "entered since are listed here.";

struct gradebook gradebook_begin(const struct roster *roster) {
    struct gradebook gradebook = {0};
    if (roster == NULL || roster->lms == LMS_NONE) {
        return gradebook;
    }
    if (roster->lms == LMS_MOODLE && roster_column(roster, TITLE_SCALE) != NO_COLUMN) {
        APPEND(
            gradebook.warnings,
            "There is no file to import: this Moodle assignment is graded by a scale, which "
            "takes words and not numbers. Set its grade type to Point and download the worksheet "
            "again, or choose each student's word from grades.csv.");
        return gradebook;
    }
    if (roster->lms == LMS_MOODLE) {
        APPEND(
            gradebook.warnings,
            roster_column(roster, TITLE_GRADED) != NO_COLUMN
                ? STALE_WARNING
                : "The worksheet's column \"Last modified (grade)\" was not found. Moodle refuses "
                  "an upload without it.");
    }
    gradebook.roster = roster;
    return gradebook;
}

static bool is_called(const struct grade_column *column, const char *wanted) {
    for (size_t i = 0; i < column->names.count; i++) {
        if (text_equal(text_fold(column->names.items[i]), text_fold(text_trim(wanted)))) {
            return true;
        }
    }
    return false;
}

// `found` is NULL for a new column.
static bool find_column(const struct roster *roster, struct column_order order,
                        const struct grade_column **found, struct error *error) {
    const struct grade_columns columns = roster_grade_columns(roster);
    const bool is_worksheet = roster->lms == LMS_MOODLE;
    if (order.wanted == NULL || is_worksheet) {
        *found =
            columns.count == 1 && (order.takes_only_one || is_worksheet) ? columns.items : NULL;
        return true;
    }
    struct strings titles = {0};
    size_t fits = 0;
    for (size_t i = 0; i < columns.count; i++) {
        APPEND(titles, columns.items[i].title);
        if (is_called(&columns.items[i], order.wanted)) {
            *found = &columns.items[i];
            fits++;
        }
    }
    return fits == 1 ||
           fail(error,
                "The column \"%s\" must be just one of the assignments in %s, or its number: %s.",
                order.wanted, roster->path,
                titles.count == 0 ? "it has none" : strings_join(titles, ", "));
}

static bool read_maximum(struct gradebook *gradebook, struct column *column, struct error *error) {
    double maximum = 0;
    if (!text_is_empty(column->points) &&
        !number_read(column->points, column->mark, &maximum, error)) {
        return fail(error, "%s, the points possible for \"%s\": %s", gradebook->roster->path,
                    column->title, error->message);
    }
    if (maximum > 0) {
        column->out_of = maximum;
    } else {
        APPEND(gradebook->warnings,
               format("The roster gives \"%s\" no points possible, so its scores are out of %s.",
                      column->title, score_text(column->out_of)));
    }
    return true;
}

bool gradebook_add_column(struct gradebook *gradebook, struct column_order order,
                          struct error *error) {
    const struct roster *roster = gradebook->roster;
    if (roster == NULL) {
        return order.wanted == NULL || gradebook->warnings.count > 0 ||
               fail(error, "The column \"%s\" needs an LMS's gradebook export as the roster.",
                    order.wanted);
    }
    if (roster->lms == LMS_MOODLE && gradebook->columns.count > 0) {
        return fail(error, "%s is the worksheet of one assignment, and takes one column of grades.",
                    roster->path);
    }
    const struct grade_column *found = NULL;
    if (!find_column(roster, order, &found, error)) {
        return false;
    }
    struct column column = {.index = found != NULL ? found->index : NO_COLUMN,
                            .title = found != NULL ? found->title : order.title,
                            .points = found != NULL ? found->points : score_text(order.full_marks),
                            .out_of = order.full_marks,
                            .mark = found != NULL ? found->mark : MARK_UNKNOWN,
                            .cells = allocate(roster->people.count * sizeof(const char *))};
    for (size_t i = 0; i < gradebook->columns.count; i++) {
        if (text_equal(gradebook->columns.items[i].title, column.title)) {
            return fail(error, "Two sets of grades would go into the column \"%s\".", column.title);
        }
    }
    if (found != NULL && !read_maximum(gradebook, &column, error)) {
        return false;
    }
    APPEND(gradebook->columns, column);
    return true;
}

// Moodle reads a point in any language. Canvas and the others follow their user's locale.
static const char *written_score(const struct roster *roster, const struct column *column,
                                 double score) {
    const bool has_commas = column->mark == MARK_COMMA ||
                            (column->mark == MARK_UNKNOWN && roster->table.separator == ';');
    return has_commas && roster->lms != LMS_MOODLE ? text_replace(score_text(score), ".", ",")
                                                   : score_text(score);
}

// NULL if the LMS has no way to take it.
static const char *cell_for(struct gradebook *gradebook, const struct column *column,
                            const struct person *person, struct award award) {
    const enum lms lms = gradebook->roster->lms;
    const char *name = who(person->name, person->id);
    if (award.kind == AWARD_EXCUSED) {
        if (lms != LMS_CANVAS) {
            APPEND(gradebook->warnings,
                   format("Excuse %s from \"%s\" in %s itself: an import cannot.", name,
                          column->title, lms_title(lms)));
        }
        return lms == LMS_CANVAS ? "EX" : NULL;
    }
    if (person->is_locked) {
        APPEND(gradebook->warnings, format("Moodle will skip %s, whose grade is locked.", name));
    }
    if (award.share > 1 && lms == LMS_MOODLE) {
        APPEND(gradebook->warnings,
               format("%s earned %s, but gets %s: Moodle takes nothing above the maximum.", name,
                      score_text(award.share * column->out_of), score_text(column->out_of)));
        award.share = 1;
    }
    return written_score(gradebook->roster, column, award.share * column->out_of);
}

static bool are_same_grade(const char *old, const char *cell, enum decimal_mark mark) {
    double before = 0;
    double after = 0;
    struct error error;
    return number_read(old, mark, &before, &error) && number_read(cell, mark, &after, &error) &&
           before == after;
}

void gradebook_award(struct gradebook *gradebook, size_t column, const struct person *person,
                     struct award award) {
    const struct roster *roster = gradebook->roster;
    if (roster == NULL) {
        return;
    }
    const struct column *own = &gradebook->columns.items[column];
    const char *old = table_cell(roster->table.items[person->row], own->index);
    const bool has_grade = !pattern_match(NO_GRADE, plain_words(old), NULL);
    if (pattern_match(EXCUSED, plain_words(old), NULL)) {
        return;
    }
    if (has_grade && award.kind == AWARD_IF_UNGRADED) {
        APPEND(gradebook->warnings, format("%s keeps the %s in \"%s\": there was nothing to grade.",
                                           who(person->name, person->id), old, own->title));
        return;
    }
    const char *cell = cell_for(gradebook, own, person, award);
    own->cells[person - roster->people.items] = cell;
    if (has_grade && cell != NULL && !are_same_grade(old, cell, own->mark)) {
        APPEND(gradebook->replaced,
               format("%s, %s: %s → %s", who(person->name, person->id), own->title, old, cell));
    }
}
