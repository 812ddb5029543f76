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

const char *score_text(double score) {
    return format("%.10g", round(score * FULL_MARKS) / FULL_MARKS);
}
