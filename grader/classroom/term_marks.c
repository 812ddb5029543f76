#include "classroom/term_marks.h"

#include <math.h>

#include "classroom/zones.h"
#include "intake/clones.h"

enum {
    SECTIONS_TO_WORRY = 2
};

static bool find_arrival(const struct term *term, const struct section *section,
                         struct term_mark *mark, struct error *error) {
    const char *submitted = student_submitted(mark->student);
    struct arrival *arrival = &mark->arrival;
    time_t commit = 0;
    if (submitted != NULL && moment_read(submitted, &arrival->moment, error)) {
        arrival->source = CLOCK_DOWNLOAD;
        if (term->download_timezone != NULL) {
            arrival->moment =
                zone_moment(term->timezone, zone_instant(term->download_timezone, arrival->moment));
        }
    } else if (student_is_late(mark->student)) {
        arrival->source = CLOCK_FLAG;
    } else if (mark_deadline(section, mark).is_set &&
               clone_last_commit(mark->student->submission, section->downloads, &commit)) {
        if (term->timezone == NULL) {
            return fail(
                error,
                "The times of commits need a line such as `timezone = Europe/Madrid` under [term] in %s.",
                TERM_FILE);
        }
        *arrival = (struct arrival){CLOCK_COMMIT, zone_moment(term->timezone, commit)};
    }
    return true;
}

bool term_find_arrivals(const struct term *term, struct members members, struct error *error) {
    for (size_t i = 0; i < members.count; i++) {
        for (size_t j = 0; j < term->sections.count; j++) {
            struct term_mark *mark = &members.items[i].marks[j];
            if (has_handed_in(mark) && !find_arrival(term, &term->sections.items[j], mark, error)) {
                return false;
            }
        }
    }
    return true;
}

struct deadline mark_deadline(const struct section *section, const struct term_mark *mark) {
    return mark->adjustment.due.is_set ? mark->adjustment.due : section->due;
}

// A flag is about the LMS's own deadline, and says nothing against an extension.
static int lateness_of(const struct section *section, const struct term_mark *mark) {
    switch (mark->arrival.source) {
    case CLOCK_NONE:
        return 0;
    case CLOCK_FLAG:
        return mark->adjustment.due.is_set ? 0 : 1;
    default:
        return days_late(mark->arrival.moment, mark_deadline(section, mark));
    }
}

static double to_hundredths(double number) {
    return round(number * FULL_MARKS) / FULL_MARKS;
}

static void mark_section(const struct term *term, const struct section *section,
                         const struct grades *grades, struct term_mark *mark) {
    const struct adjustment *adjustment = &mark->adjustment;
    if (section->downloads.count == 0) {
        return;
    }
    const bool is_graded = !has_handed_in(mark) || student_is_graded(grades, mark->student);
    if (has_handed_in(mark) && grades_max(grades) > 0) {
        mark->earned = FULL_MARKS * student_score(grades, mark->student) / grades_max(grades);
    }
    mark->days_late = lateness_of(section, mark);
    mark->penalty = late_penalty(term->late, mark->days_late);
    const double result = adjustment->score_line != 0
                              ? adjustment->score
                              : mark->earned * (FULL_MARKS - mark->penalty) / FULL_MARKS;
    mark->percent = to_hundredths(fmax(0, result + adjustment->add));
    if (adjustment->is_excused) {
        mark->state = TERM_EXCUSED;
    } else {
        mark->state = is_graded || adjustment->score_line != 0 ? TERM_MARKED : TERM_UNKNOWN;
    }
}

static bool counts(const struct section *section, const struct term_mark *mark) {
    return mark->state == TERM_MARKED && !mark->is_dropped && section->weight > 0;
}

// Of two equal marks the heavier goes, which helps more. The last one always stays.
static void drop_lowest(const struct term *term, struct member *member) {
    const struct section *sections = term->sections.items;
    struct term_mark *marks = member->marks;
    size_t lowest = 0;
    size_t counted_marks = 0;
    for (size_t i = 0; i < term->sections.count; i++) {
        if (counts(&sections[i], &marks[i]) &&
            (counted_marks++ == 0 || marks[i].percent < marks[lowest].percent ||
             (marks[i].percent <= marks[lowest].percent &&
              sections[i].weight > sections[lowest].weight))) {
            lowest = i;
        }
    }
    marks[lowest].is_dropped = marks[lowest].is_dropped || counted_marks > 1;
}

static void total_up(const struct term *term, struct member *member) {
    for (size_t i = 0; i < term->sections.count; i++) {
        if (member->marks[i].state == TERM_UNKNOWN) {
            return;
        }
    }
    for (size_t i = 0; i < (size_t)term->drop_lowest && i < term->sections.count; i++) {
        drop_lowest(term, member);
    }
    double sum = 0;
    double weights = 0;
    for (size_t i = 0; i < term->sections.count; i++) {
        if (counts(&term->sections.items[i], &member->marks[i])) {
            sum += term->sections.items[i].weight * member->marks[i].percent;
            weights += term->sections.items[i].weight;
        }
    }
    member->has_total = weights > 0;
    member->total = member->has_total ? to_hundredths(sum / weights) : 0;
}

void term_mark_all(const struct term *term, const struct grades grades[], struct members members) {
    for (size_t i = 0; i < members.count; i++) {
        for (size_t j = 0; j < term->sections.count; j++) {
            mark_section(term, &term->sections.items[j], &grades[j], &members.items[i].marks[j]);
        }
        total_up(term, &members.items[i]);
    }
}

bool member_has_stopped(const struct term *term, const struct member *member) {
    int missed = 0;
    for (size_t i = 0; i < term->sections.count; i++) {
        const struct term_mark *mark = &member->marks[i];
        if (mark->state != TERM_TO_COME && mark->state != TERM_EXCUSED) {
            missed = has_handed_in(mark) || mark->adjustment.score_line != 0 ? 0 : missed + 1;
        }
    }
    return missed >= SECTIONS_TO_WORRY;
}
