#include "classroom/score.h"

#include <math.h>

double verdict_score(const struct verdict *verdict, const struct exercise *exercise) {
    int earned = 0;
    int possible = 0;
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        const struct task *task = &exercise->tasks.items[i];
        const struct task_verdict *result = verdict_task(verdict, task->id);
        possible += task->points;
        earned += result != NULL && result->passed ? task->points : 0;
    }
    const int percent = FULL_MARKS - (verdict->is_formatted ? 0 : exercise->style_points);
    const double hundredths = (double)exercise->weight * percent * earned / possible;
    return round(hundredths) / FULL_MARKS;
}

double style_worth(const struct exercise *exercise) {
    return (double)exercise->weight * exercise->style_points / FULL_MARKS;
}

double task_worth(const struct exercise *exercise, const char *task) {
    int own = 0;
    int possible = 0;
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        possible += exercise->tasks.items[i].points;
        own += text_equal(exercise->tasks.items[i].id, task) ? exercise->tasks.items[i].points : 0;
    }
    return (exercise->weight - style_worth(exercise)) * own / possible;
}

double style_score(const struct verdict *verdict, const struct exercise *exercise) {
    double left = verdict_score(verdict, exercise);
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        left -= task->passed ? task_worth(exercise, task->id) : 0;
    }
    return verdict->is_formatted && left > 0 ? left : 0;
}

bool is_extra_credit(const struct course *course, struct exercises graded,
                     const struct exercise *exercise) {
    bool any_is_required = false;
    for (size_t i = 0; i < graded.count; i++) {
        any_is_required = any_is_required || !graded.items[i]->is_optional;
    }
    return course->has_extra_credit && exercise->is_optional && any_is_required;
}

int exercises_max(const struct course *course, struct exercises graded) {
    int max = 0;
    for (size_t i = 0; i < graded.count; i++) {
        max += is_extra_credit(course, graded, graded.items[i]) ? 0 : graded.items[i]->weight;
    }
    return max;
}

const char *score_text(double score) {
    return format("%.10g", round(score * FULL_MARKS) / FULL_MARKS);
}
