#include "classroom/grades.h"

#include <math.h>

#include "explain/unset_note.h"

static const char NOTHING[] = "Nothing was handed in.";

struct selection student_selection(const struct grades *grades, const struct student *student) {
    return student->submission == NULL
               ? selection_of_nothing(grades->sought, STATUS_MISSING, NOTHING)
               : selection_decode(spool_text(grades->spool, student->selection), grades->sought);
}

struct work student_work(const struct grades *grades, const struct student *student) {
    const struct selection selection = student_selection(grades, student);
    return selection_work(&selection, grades->sought, &grades->checker->course->limits);
}

struct verdict student_verdict(const struct grades *grades, const struct student *student,
                               size_t index) {
    return student->submission == NULL
               ? verdict_of(STATUS_MISSING, NOTHING)
               : verdict_decode(spool_text(grades->spool, student->marks[index].verdict));
}

struct paper student_paper(const struct grades *grades, const struct student *student) {
    const size_t count = grades->exercises.count;
    const struct selection selection = student_selection(grades, student);
    const struct work work =
        selection_work(&selection, grades->sought, &grades->checker->course->limits);
    const struct paper paper = {student, selection.notes, allocate(count * sizeof(struct answer)),
                                allocate(count * sizeof(struct verdict))};
    for (size_t i = 0; i < count; i++) {
        paper.answers[i] = work_answer(work, grades->exercises.items[i]);
        paper.verdicts[i] = student_verdict(grades, student, i);
    }
    return paper;
}

void student_mark(const struct grades *grades, struct student *student, size_t index,
                  struct spooled verdict) {
    const struct region region = region_open();
    struct mark *mark = &student->marks[index];
    mark->verdict = verdict;
    const struct verdict whole = student_verdict(grades, student, index);
    mark->status = whole.status;
    mark->unset_state = whole.unset_check.state;
    mark->score = verdict_score(&whole, grades->exercises.items[index]);
    region_release(region);
}

int grades_max(const struct grades *grades) {
    return exercises_max(grades->checker->course, grades->exercises);
}

// "06, 22-24"
static const char *lesson_numbers(struct exercises lessons) {
    struct strings runs = {0};
    for (size_t first = 0, last = 0; first < lessons.count; first = ++last) {
        while (last + 1 < lessons.count &&
               lessons.items[last + 1]->number == lessons.items[last]->number + 1) {
            last++;
        }
        const char *end = last == first ? "" : format("-%02d", lessons.items[last]->number);
        APPEND(runs, format("%02d%s", lessons.items[first]->number, end));
    }
    return strings_join(runs, ", ");
}

const char *grades_title(const struct grades *grades) {
    struct exercises lessons = {0};
    struct strings others = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        if (exercise->kind == EXERCISE_LESSON) {
            APPEND(lessons, exercise);
        } else {
            APPEND(others, exercise->title);
        }
    }
    struct strings parts = {0};
    if (lessons.count > 0) {
        APPEND(parts,
               format("Lesson%s %s", lessons.count == 1 ? "" : "s", lesson_numbers(lessons)));
    }
    strings_add_all(&parts, others);
    return strings_join(parts, ", ");
}

struct strings grades_doubts(const struct grades *grades) {
    return grades->roster == NULL ? (struct strings){0} : grades->roster->doubts;
}

double student_score(const struct grades *grades, const struct student *student) {
    double score = 0;
    for (size_t i = 0; i < grades->exercises.count; i++) {
        score += student->marks[i].score;
    }
    return round(score * FULL_MARKS) / FULL_MARKS;
}

bool student_is_graded(const struct grades *grades, const struct student *student) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        if (student->marks[i].status == STATUS_GRADER_ERROR) {
            return false;
        }
    }
    return true;
}

bool student_has_work(const struct grades *grades, const struct student *student) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const enum status status = student->marks[i].status;
        if (status != STATUS_MISSING && status != STATUS_REJECTED && status != STATUS_NOT_STARTED) {
            return true;
        }
    }
    return false;
}

bool student_is_late(const struct student *student) {
    return (student->submission != NULL && student->submission->is_late) ||
           (student->person != NULL && student->person->is_late);
}

const char *student_submitted(const struct student *student) {
    if (student->submission == NULL) {
        return NULL;
    }
    return student->submission->submitted != NULL || student->person == NULL
               ? student->submission->submitted
               : student->person->submitted;
}

static struct strings standing_remarks(const struct grades *grades, const struct student *student) {
    struct strings remarks = {0};
    const struct person *person = student->person;
    if (grades->roster != NULL && person == NULL) {
        APPEND(remarks, "Handed in, but matches nobody on the roster.");
    }
    if (person != NULL && person->is_in_group) {
        APPEND(remarks, format("Handed in by the group %s.", student->submission->name));
    }
    if (person != NULL && person->is_draft) {
        APPEND(remarks, "This is a draft: it was uploaded, but never submitted for grading.");
    }
    return remarks;
}

struct strings student_remarks(const struct grades *grades, const struct student *student) {
    if (student->submission == NULL) {
        return STRINGS("On the roster, but handed nothing in.");
    }
    struct strings remarks = standing_remarks(grades, student);
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const enum status status = student->marks[i].status;
        if (status == STATUS_MISSING || status == STATUS_REJECTED ||
            status == STATUS_GRADER_ERROR) {
            strings_add_once(&remarks,
                             format("%s%s", status == STATUS_GRADER_ERROR ? "Not graded: " : "",
                                    student_verdict(grades, student, i).message));
        } else if (student->marks[i].unset_state > UNSET_CHECKED) {
            APPEND(remarks, format("%s: %s", exercise_label(grades->exercises.items[i]),
                                   unset_note(student_verdict(grades, student, i).unset_check)));
        }
    }
    const struct strings notes = student_selection(grades, student).notes;
    for (size_t i = 0; i < notes.count; i++) {
        strings_add_once(&remarks, notes.items[i]);
    }
    return remarks;
}

const char *student_remarks_text(const struct grades *grades, const struct student *student) {
    const struct region region = region_open();
    return region_keep(region, strings_join(student_remarks(grades, student), " "));
}
