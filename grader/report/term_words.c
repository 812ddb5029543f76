#include "report/term_words.h"

const char *mark_cell(const struct term_mark *mark) {
    if (mark->state == TERM_EXCUSED) {
        return "EX";
    }
    return mark->state == TERM_MARKED ? score_text(mark->percent) : "";
}

const char *total_cell(const struct member *member) {
    return member->has_total ? score_text(member->total) : "";
}

static void add_timing(struct strings *sentences, const struct term *term,
                       const struct section *section, const struct term_mark *mark) {
    const struct deadline due = mark_deadline(section, mark);
    if (mark->adjustment.due.is_set) {
        APPEND(*sentences, format("The deadline was moved to %s.", minute_text(due.moment)));
    }
    if (mark->days_late == 0) {
        return;
    }
    const char *days = counted((size_t)mark->days_late, "day");
    if (mark->arrival.source == CLOCK_FLAG) {
        APPEND(*sentences, format("It was marked late, which counts as %s.", days));
    } else {
        APPEND(*sentences,
               format("It was %s at %s and due at %s, so it is %s late.",
                      mark->arrival.source == CLOCK_COMMIT ? "last committed" : "handed in",
                      minute_text(mark->arrival.moment), minute_text(due.moment), days));
    }
    if (mark->days_late > term->late.most_days) {
        APPEND(*sentences, format("That is past the limit of %s, and earns 0.",
                                  counted((size_t)term->late.most_days, "day")));
    } else if (mark->penalty > 0) {
        APPEND(*sentences, format("That takes %s%% of what it earned.", score_text(mark->penalty)));
    }
}

const char *mark_account(const struct term *term, size_t section, const struct term_mark *mark) {
    static const char *const WITHOUT_A_MARK[] = {
        [TERM_TO_COME] = "Not graded yet.",
        [TERM_EXCUSED] = "Excused: it does not count towards the total.",
        [TERM_UNKNOWN] = "The grader could not finish, so there is no mark yet.",
    };
    if (mark->state != TERM_MARKED) {
        return WITHOUT_A_MARK[mark->state];
    }
    const struct adjustment *adjustment = &mark->adjustment;
    struct strings sentences = {0};
    if (adjustment->score_line != 0) {
        APPEND(sentences, format("The instructor set it to %s%%.", score_text(adjustment->score)));
    } else if (has_handed_in(mark)) {
        APPEND(sentences, format("The work earned %s%%.", score_text(mark->earned)));
        add_timing(&sentences, term, &term->sections.items[section], mark);
    } else {
        APPEND(sentences, "Nothing was handed in.");
    }
    if (adjustment->add_line != 0) {
        const bool is_loss = adjustment->add < 0;
        APPEND(sentences, format("The instructor %s %s.", is_loss ? "took off" : "added",
                                 score_text(is_loss ? -adjustment->add : adjustment->add)));
    }
    return strings_join(sentences, " ");
}

struct strings mark_notes(const struct term *term, size_t section, const struct term_mark *mark) {
    const char *account = mark_account(term, section, mark);
    struct strings notes = STRINGS(mark->state != TERM_MARKED
                                       ? account
                                       : format("Your mark is %s%%. %s", mark_cell(mark), account));
    for (size_t i = 0; i < mark->adjustment.comments.count; i++) {
        APPEND(notes, format("From your instructor: %s", mark->adjustment.comments.items[i]));
    }
    return notes;
}

static struct strings clock_warnings(const struct term_book *book, size_t index) {
    const struct section *section = &book->term->sections.items[index];
    struct strings flagged = {0};
    struct strings untimed = {0};
    bool has_commits = false;
    for (const struct member *member = book->members.items; member != END_OF(book->members);
         member++) {
        const struct term_mark *mark = &member->marks[index];
        has_commits = has_commits || mark->arrival.source == CLOCK_COMMIT;
        if (mark->arrival.source == CLOCK_FLAG) {
            APPEND(flagged, format("%s%s", who(member->name, member->id),
                                   mark->days_late == 0 ? " [extended, so not counted]" : ""));
        } else if (mark->arrival.source == CLOCK_NONE && has_handed_in(mark) &&
                   section->due.is_set && mark->student->submission->lms != LMS_CANVAS) {
            APPEND(untimed, member->name);
        }
    }
    const enum lms lms = book->grades[index].class->lms;
    const char *system = lms == LMS_CANVAS ? "Canvas" : "The LMS";
    struct strings warnings = {0};
    if (flagged.count > 0) {
        APPEND(warnings, format("%s says only that these were late, which counts as one day: %s.",
                                system, strings_join(flagged, "; ")));
        APPEND(warnings,
               format("%s's own late policy would come on top, so turn that off.", system));
    }
    if (untimed.count > 0) {
        const char *cure = format(" Keep Moodle's worksheet as %s.csv.", section->name);
        APPEND(warnings, format("nothing tells when %s came, so none of those is late.%s",
                                counted(untimed.count, "hand-in"), lms == LMS_MOODLE ? cure : ""));
    }
    if (has_commits) {
        APPEND(warnings,
               "the times are those of each clone's last commit, which a student can forge.");
    }
    return warnings;
}

// What holds for several sections is said once, after all their names.
static struct strings section_warnings(const struct term_book *book) {
    struct strings texts = {0};
    struct strings names = {0};
    for (size_t i = 0; i < book->term->sections.count; i++) {
        const struct section *section = &book->term->sections.items[i];
        if (section->downloads.count == 0) {
            continue;
        }
        struct strings own = grades_doubts(&book->grades[i]);
        strings_add_all(&own, clock_warnings(book, i));
        for (size_t j = 0; j < own.count; j++) {
            const size_t known = text_index(own.items[j], texts.items, texts.count);
            if (known >= names.count) {
                APPEND(texts, own.items[j]);
                APPEND(names, section->name);
            } else {
                names.items[known] = format("%s, %s", names.items[known], section->name);
            }
        }
    }
    for (size_t i = 0; i < texts.count; i++) {
        texts.items[i] = format("%s: %s", names.items[i], texts.items[i]);
    }
    return texts;
}

struct strings term_warnings(const struct term_book *book) {
    struct strings warnings = {0};
    strings_add_all(&warnings, book->term->warnings);
    strings_add_all(&warnings, section_warnings(book));
    struct strings unlisted = {0};
    for (size_t i = 0; i < book->members.count && book->roster != NULL; i++) {
        if (book->members.items[i].person == NULL) {
            APPEND(unlisted, who(book->members.items[i].name, book->members.items[i].id));
        }
    }
    if (unlisted.count > 0) {
        APPEND(
            warnings,
            format(
                "Work that was given to nobody on the roster has a row of its own in term.csv, and none in the import: %s.",
                strings_join(unlisted, "; ")));
    }
    return warnings;
}
