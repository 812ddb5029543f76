#include "classroom/grades.h"

#include <math.h>

int grades_max(const struct grades *grades) {
    int max = 0;
    for (size_t i = 0; i < grades->exercises.count; i++) {
        max += grades->exercises.items[i]->weight;
    }
    return max;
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

struct answer student_answer(const struct grades *grades, const struct student *student,
                             size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    size_t place = 0;
    while (grades->sought.items[place] != exercise) {
        place++;
    }
    return choice_answer(&student->selection.choices[place], exercise,
                         &grades->checker->course->limits);
}

double student_exercise_score(const struct grades *grades, const struct student *student,
                              size_t index) {
    return verdict_score(&student->verdicts[index], grades->exercises.items[index]);
}

double student_score(const struct grades *grades, const struct student *student) {
    double score = 0;
    for (size_t i = 0; i < grades->exercises.count; i++) {
        score += student_exercise_score(grades, student, i);
    }
    return round(score * FULL_MARKS) / FULL_MARKS;
}

bool student_is_graded(const struct grades *grades, const struct student *student) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        if (student->verdicts[i].status == STATUS_GRADER_ERROR) {
            return false;
        }
    }
    return true;
}

bool student_is_late(const struct student *student) {
    return (student->submission != NULL && student->submission->is_late) ||
           (student->person != NULL && student->person->is_late);
}

struct strings student_remarks(const struct grades *grades, const struct student *student) {
    if (student->submission == NULL) {
        return STRINGS("On the roster, but handed nothing in.");
    }
    struct strings remarks = {0};
    if (grades->roster != NULL && student->person == NULL) {
        APPEND(remarks, "Handed in, but matches nobody on the roster.");
    }
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct verdict *verdict = &student->verdicts[i];
        if (verdict->status == STATUS_MISSING || verdict->status == STATUS_REJECTED ||
            verdict->status == STATUS_GRADER_ERROR) {
            strings_add_once(&remarks, verdict->status == STATUS_GRADER_ERROR
                                           ? format("Not graded: %s", verdict->message)
                                           : verdict->message);
        }
    }
    for (size_t i = 0; i < student->selection.notes.count; i++) {
        strings_add_once(&remarks, student->selection.notes.items[i]);
    }
    return remarks;
}
