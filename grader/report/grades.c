#include "report/grades.h"

#include <math.h>

#include "report/layout.h"

int grades_max(const struct grades *grades) {
    int max = 0;
    for (size_t i = 0; i < grades->lessons.count; i++) {
        max += grades->lessons.items[i]->weight;
    }
    return max;
}

const char *grades_title(const struct grades *grades) {
    const struct lessons lessons = grades->lessons;
    struct strings runs = {0};
    for (size_t first = 0, last = 0; first < lessons.count; first = ++last) {
        while (last + 1 < lessons.count &&
               lessons.items[last + 1]->number == lessons.items[last]->number + 1) {
            last++;
        }
        const char *end = last == first ? "" : format("-%02d", lessons.items[last]->number);
        APPEND(runs, format("%02d%s", lessons.items[first]->number, end));
    }
    return format("Lesson%s %s", lessons.count == 1 ? "" : "s", strings_join(runs, ", "));
}

struct answer student_answer(const struct grades *grades, const struct student *student,
                             size_t index) {
    const struct lesson *lesson = grades->lessons.items[index];
    size_t place = 0;
    while (grades->sought.items[place] != lesson) {
        place++;
    }
    return choice_answer(&student->selection.choices[place], lesson,
                         &grades->checker->course->limits);
}

double student_lesson_score(const struct grades *grades, const struct student *student,
                            size_t index) {
    return verdict_score(&student->verdicts[index], grades->checker->course,
                         grades->lessons.items[index]);
}

double student_score(const struct grades *grades, const struct student *student) {
    double score = 0;
    for (size_t i = 0; i < grades->lessons.count; i++) {
        score += student_lesson_score(grades, student, i);
    }
    return round(score * FULL_MARKS) / FULL_MARKS;
}

bool student_is_graded(const struct grades *grades, const struct student *student) {
    for (size_t i = 0; i < grades->lessons.count; i++) {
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
    for (size_t i = 0; i < grades->lessons.count; i++) {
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

const char *task_message(const struct grades *grades, struct answer answer,
                         const struct verdict *verdict, const struct task_verdict *task,
                         bool is_for_student) {
    if (is_for_student && task->failure.is_hidden) {
        return format("%s: a hidden test failed (%s).\n", task->id,
                      text_replace(cause_name(task->failure.cause), "_", " "));
    }
    const struct story story =
        story_of_failure(grades->adviser, answer, task->id, &task->failure, verdict->diagnostics);
    return story_in_full(&story);
}

const char *verdict_message(const struct grades *grades, struct answer answer,
                            const struct verdict *verdict) {
    if (verdict->status != STATUS_COMPILE_ERROR) {
        return verdict->message;
    }
    const struct story story = story_of_verdict(grades->adviser, answer, verdict);
    return story_in_full(&story);
}

const char *score_text(double score) {
    return format("%.10g", round(score * FULL_MARKS) / FULL_MARKS);
}

const char *status_words(enum status status) {
    return text_replace(status_name(status), "_", " ");
}
