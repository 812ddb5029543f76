#include "classroom/term_gradebook.h"

// NULL if no download of Canvas's has their work.
static const char *canvas_id(const struct term *term, const struct member *member) {
    for (size_t i = 0; i < term->sections.count; i++) {
        const struct term_mark *mark = &member->marks[i];
        if (has_handed_in(mark) && mark->student->submission->lms == LMS_CANVAS &&
            !mark->student->submission->is_anonymous) {
            return mark->student->submission->id;
        }
    }
    return NULL;
}

// Its ids are all that Canvas needs.
static const struct roster *roster_of_downloads(const struct term *term, struct members members) {
    struct table table = {.separator = ','};
    APPEND(table, STRINGS("Student", "ID", "SIS User ID", "SIS Login ID", "Section"));
    for (size_t i = 0; i < members.count; i++) {
        if (canvas_id(term, &members.items[i]) != NULL) {
            APPEND(table, STRINGS(members.items[i].name, canvas_id(term, &members.items[i])));
        }
    }
    struct roster *roster = allocate(sizeof *roster);
    struct error none;
    return roster_parse(table_exact_text(table), "the downloads", roster, &none) ? roster : NULL;
}

static bool is_export(const struct roster *roster) {
    return roster != NULL && roster->lms != LMS_NONE && roster->lms != LMS_MOODLE;
}

bool term_open_gradebook(const struct term *term, const struct roster *roster,
                         struct members members, struct gradebook *gradebook, struct error *error) {
    *gradebook = gradebook_begin(is_export(roster) ? roster : roster_of_downloads(term, members));
    for (const struct section *section = term->sections.items;
         section != END_OF(term->sections) && gradebook->roster != NULL; section++) {
        const struct column_order order = {.wanted = is_export(roster) ? section->column : NULL,
                                           .title = section->column != NULL ? section->column
                                                                            : section->name,
                                           .full_marks = FULL_MARKS};
        if (section->downloads.count > 0 && !gradebook_add_column(gradebook, order, error)) {
            return fail(error, "%s, [%s]: %s", TERM_FILE, section->name, error->message);
        }
    }
    return true;
}

static const struct person *row_of(const struct term *term, const struct member *member,
                                   const struct roster *roster) {
    for (const struct person *person = roster->people.items; person != END_OF(roster->people);
         person++) {
        if (person == member->person) {
            return person;
        }
    }
    const char *id = roster->lms == LMS_CANVAS &&
                             !text_equal(roster->path, term->roster != NULL ? term->roster : "")
                         ? canvas_id(term, member)
                         : NULL;
    for (size_t i = 0; id != NULL && i < roster->people.count; i++) {
        if (text_equal(roster->people.items[i].id, id)) {
            return &roster->people.items[i];
        }
    }
    return NULL;
}

// A 0 for having nothing to grade does not replace a grade that someone has entered.
static struct award award_for(const struct grades *grades, const struct term_mark *mark) {
    if (mark->state == TERM_EXCUSED) {
        return (struct award){.kind = AWARD_EXCUSED};
    }
    const bool is_decided = mark->adjustment.score_line != 0 || mark->adjustment.add_line != 0 ||
                            (has_handed_in(mark) && student_has_work(grades, mark->student));
    return (struct award){is_decided ? AWARD_SCORE : AWARD_IF_UNGRADED, mark->percent / FULL_MARKS};
}

void term_fill_gradebook(const struct term *term, const struct grades grades[],
                         struct members members, struct gradebook *gradebook) {
    for (size_t i = 0; i < members.count && gradebook->roster != NULL; i++) {
        const struct person *person = row_of(term, &members.items[i], gradebook->roster);
        for (size_t j = 0, column = 0; j < term->sections.count && person != NULL; j++) {
            const struct term_mark *mark = &members.items[i].marks[j];
            if (mark->state == TERM_MARKED || mark->state == TERM_EXCUSED) {
                gradebook_award(gradebook, column, person, award_for(&grades[j], mark));
            }
            column += mark->state != TERM_TO_COME;
        }
    }
}
