// Figures about a class. They are about those who handed something in and could be graded.
#ifndef CLASSROOM_STATISTICS_H
#define CLASSROOM_STATISTICS_H

#include "classroom/grades.h"

enum {
    SCORE_BINS = 10
};

struct cohort {
    LIST(const struct student *);
};

struct score_figures {
    size_t count; // the rest is 0 if this is
    size_t late;
    double mean;
    double median;
    size_t bins[SCORE_BINS]; // by tenths of the maximum
};

struct task_figure {
    const struct exercise *exercise;
    const struct task *task;
    size_t passed;
};

struct common_failure {
    const struct exercise *exercise;
    const char *task; // NULL if the file does not compile
    enum cause cause; // of a task
    const char *what; // the failing case's title, or the compiler's message
    struct cohort students;
};

struct task_figures {
    LIST(struct task_figure) tasks; // in the exercises' order
    LIST(struct common_failure) failures; // the commonest few, most common first
};

struct score_figures score_figures(const struct grades *grades);

// Reads every verdict.
struct task_figures task_figures(const struct grades *grades);

#endif
