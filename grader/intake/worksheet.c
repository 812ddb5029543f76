// Moodle translates every title, but the columns keep their order:
//
//     Identifier, [Full name, Email address], Status, [Group], Grade,
//     Maximum Grade or Scale, Grade can be changed, Last modified (submission),
//     [Online text], Last modified (grade), [Feedback comments]
//
// The two titles that differ only in their brackets show where the rest are.
#include "intake/worksheet.h"

#include "base/pattern.h"
#include "intake/moments.h"
#include "intake/numbers.h"

enum {
    FEWEST_BEFORE_TIMES = 4 // the identifier, the grade and the two after it
};

static const char IDENTIFIER[] = "^([^0-9@]{3,})([0-9]+)$"; // Participant 70311
static const char PARTICIPANT[] =
    "^(participante?|teilnehmer( ?in)?|partecipante|deelnemer) ?[0-9]";
static const char LATE[] = " (late|despues|tarde?|retraso|zu spat|spater|verspatet|en retard|"
                           "in ritardo|atrasado|laat)( |$)";
static const char DRAFT[] = "^(draft|borrador|entwurf|brouillon|bozza|rascunho|kladwerk|concept)";
static const char LOCKED[] = "^(no|nein|non|nao|nee)$";

// "last modified" for "Last modified (grade)"; else NULL.
static const char *before_brackets(const char *title) {
    struct strings parts;
    return pattern_match("^([^(]+)\\([^0-9()]+\\)$",
                         text_replace(text_replace(title, "（", "("), "）", ")"), &parts)
               ? plain_words(parts.items[1])
               : NULL;
}

static bool find_times(struct strings header, size_t *submitted, size_t *graded) {
    for (size_t first = FEWEST_BEFORE_TIMES; first < header.count; first++) {
        const char *start = before_brackets(header.items[first]);
        for (size_t second = first + 1; start != NULL && second < header.count; second++) {
            const char *other = before_brackets(header.items[second]);
            if (other != NULL && text_equal(start, other)) {
                *submitted = first;
                *graded = second;
                return true;
            }
        }
    }
    return false;
}

bool looks_like_worksheet(struct strings header, struct strings row) {
    bool has_identifier = false;
    bool has_own_title = false;
    for (size_t i = 0; i < header.count; i++) {
        const enum title title = title_of(header.items[i]);
        const char *cell = table_cell(row, i);
        const bool may_be_id =
            title == TITLE_ID || (i == 0 && pattern_match("^[^0-9]+$", header.items[0], NULL));
        if (may_be_id && pattern_match(IDENTIFIER, cell, NULL)) {
            has_identifier = true;
            has_own_title = has_own_title || pattern_match(PARTICIPANT, plain_words(cell), NULL);
        }
        has_own_title = has_own_title || title == TITLE_CHANGEABLE || title == TITLE_GRADED;
    }
    size_t submitted = 0;
    size_t graded = 0;
    return has_identifier && (has_own_title || find_times(header, &submitted, &graded));
}

// How many people have in this column what the first of them has.
static size_t alike_in(const struct roster *roster, size_t column) {
    size_t count = 0;
    for (size_t row = 1; row < roster->table.count; row++) {
        count += text_equal(table_cell(roster->table.items[row], column),
                            table_cell(roster->table.items[1], column));
    }
    return count;
}

static void place(struct roster *roster, size_t column, enum title title) {
    if (roster_column(roster, title) == NO_COLUMN && column < roster->table.items[0].count &&
        roster->titles[column] == TITLE_OTHER) {
        roster->titles[column] = title;
    }
}

// The maximum is one number for everyone, and a scale is one list of words. A
// marking workflow's state may stand after either.
static void place_grade(struct roster *roster, size_t changeable) {
    const struct strings row = roster->table.items[1];
    for (size_t column = changeable - 1; column + 2 >= changeable && column > 1; column--) {
        const char *cell = table_cell(row, column);
        double number = 0;
        struct error error;
        const bool is_number = number_read(cell, MARK_POINT, &number, &error);
        if (alike_in(roster, column) == roster->table.count - 1 &&
            (is_number || text_has(cell, "\n") || text_has(cell, "  "))) {
            place(roster, column, is_number ? TITLE_MAXIMUM : TITLE_SCALE);
            place(roster, column - 1, TITLE_GRADE);
            return;
        }
    }
}

// With blind marking the status comes straight after the identifier.
static void place_people(struct roster *roster) {
    const size_t grade = roster_column(roster, TITLE_GRADE);
    const struct strings row = roster->table.items[1];
    for (size_t column = 2; column < grade && column < row.count; column++) {
        if (text_has(row.items[column], "@")) {
            place(roster, column, TITLE_EMAIL);
            place(roster, 1, TITLE_NAME);
        }
    }
    if (grade != NO_COLUMN && grade > 2) {
        const size_t email = roster_column(roster, TITLE_EMAIL);
        if (email == NO_COLUMN && alike_in(roster, 1) == 1) {
            place(roster, 1, TITLE_NAME);
        }
        if (email == NO_COLUMN || grade > email + 2) {
            place(roster, grade - 1, TITLE_GROUP);
        }
    }
}

static bool require(const struct roster *roster, enum title title, const char *name,
                    struct error *error) {
    return roster_column(roster, title) != NO_COLUMN ||
           fail(error,
                "%s looks like Moodle's grading worksheet, but its column \"%s\" was not found. "
                "Download it again, in English if need be, and leave its columns as they are.",
                roster->path, name);
}

bool worksheet_place_columns(struct roster *roster, struct error *error) {
    size_t submitted = 0;
    size_t graded = 0;
    place(roster, 0, TITLE_ID);
    if (find_times(roster->table.items[0], &submitted, &graded)) {
        const bool knows_status = roster_column(roster, TITLE_STATUS) != NO_COLUMN;
        place(roster, submitted, TITLE_SUBMITTED);
        place(roster, graded, TITLE_GRADED);
        place(roster, submitted - 1, TITLE_CHANGEABLE);
        if (roster_column(roster, TITLE_SCALE) == NO_COLUMN) {
            place_grade(roster, submitted - 1);
        }
        if (!knows_status || roster_column(roster, TITLE_NAME) == NO_COLUMN) {
            place_people(roster);
        }
    }
    if (roster_column(roster, TITLE_STATUS) == NO_COLUMN) {
        APPEND(roster->doubts, "The worksheet's column \"Status\" was not found, so late work and "
                               "drafts are not marked.");
    }
    return require(roster, TITLE_ID, "Identifier", error) &&
           require(roster, TITLE_GRADE, "Grade", error) &&
           (roster_column(roster, TITLE_CHANGEABLE) == NO_COLUMN ||
            roster_column(roster, TITLE_SCALE) != NO_COLUMN ||
            require(roster, TITLE_MAXIMUM, "Maximum Grade", error));
}

void worksheet_read_person(const struct roster *roster, struct person *person) {
    struct strings parts;
    if (pattern_match(IDENTIFIER, person->id, &parts)) {
        person->blind_name = parts.items[1];
        person->id = parts.items[2];
    }
    const char *status = plain_words(roster_cell(roster, person, TITLE_STATUS));
    person->is_late = pattern_match(LATE, status, NULL);
    person->is_draft = pattern_match(DRAFT, status, NULL);
    person->is_locked =
        pattern_match(LOCKED, plain_words(roster_cell(roster, person, TITLE_CHANGEABLE)), NULL);
    person->submitted = moment_normalized(roster_cell(roster, person, TITLE_SUBMITTED));
}
