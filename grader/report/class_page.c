// The figures are about those who handed something in and could be graded.
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "report/markup.h"
#include "report/pages.h"
#include "report/messages.h"

enum {
    BINS = 10,
    PERCENT = 100,
    COMMON_FAILURES = 10,
    FAILURE_WIDTH = 90
};

struct tally {
    const char *where;
    const char *what;
    size_t count;
};

struct tallies {
    LIST(struct tally);
};

struct cohort {
    LIST(const struct student *);
};

static struct cohort cohort_of(const struct grades *grades) {
    struct cohort students = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        if (student->submission != NULL && student_is_graded(grades, student)) {
            APPEND(students, student);
        }
    }
    return students;
}

static size_t percentage(size_t part, size_t whole) {
    return whole == 0 ? 0 : (part * PERCENT + whole / 2) / whole;
}

static const char *histogram(const struct grades *grades, struct cohort students) {
    size_t bins[BINS] = {0};
    size_t tallest = 0;
    const int max = grades_max(grades);
    for (size_t i = 0; i < students.count && max > 0; i++) {
        const size_t bin = (size_t)(student_score(grades, students.items[i]) * BINS / max);
        const size_t height = ++bins[bin < BINS ? bin : BINS - 1];
        tallest = height > tallest ? height : tallest;
    }
    struct buffer html = {0};
    for (size_t bin = 0; bin < BINS; bin++) {
        buffer_printf(
            &html,
            "<div><b>%zu</b><i style=\"height:calc(%zu * 1.3px)\"></i><span>%zu–%zu%%</span></div>\n",
            bins[bin], percentage(bins[bin], tallest), bin * BINS,
            bin == BINS - 1 ? PERCENT : bin * BINS + BINS - 1);
    }
    return buffer_text(&html);
}

static const char *pass_rates(const struct grades *grades, struct cohort students) {
    struct buffer html = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        for (size_t j = 0; j < exercise->tasks.count; j++) {
            size_t passed = 0;
            for (size_t k = 0; k < students.count; k++) {
                const struct task_verdict *task =
                    verdict_task(&students.items[k]->verdicts[i], exercise->tasks.items[j].id);
                passed += task != NULL && task->passed;
            }
            const size_t rate = percentage(passed, students.count);
            buffer_printf(&html,
                          "<tr><td>%s</td><td><code>%s</code></td><td class=\"number\">%zu%%</td>"
                          "<td class=\"meter\"><i style=\"width:%zu%%\"></i></td></tr>\n",
                          j == 0 ? exercise_label(exercise) : "", exercise->tasks.items[j].id, rate,
                          rate);
        }
    }
    return buffer_text(&html);
}

static void count_failure(struct tallies *tallies, const char *where, const char *what) {
    for (size_t i = 0; i < tallies->count; i++) {
        if (text_equal(tallies->items[i].what, what) &&
            text_equal(tallies->items[i].where, where)) {
            tallies->items[i].count++;
            return;
        }
    }
    APPEND(*tallies, (struct tally){where, what, 1});
}

static void count_failures(struct tallies *tallies, const struct exercise *exercise,
                           const struct verdict *verdict) {
    if (verdict->status == STATUS_COMPILE_ERROR) {
        count_failure(tallies, exercise_label(exercise),
                      format("does not compile: %s", verdict->message));
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed) {
            count_failure(tallies, format("%s: %s", exercise_label(exercise), task->id),
                          format("%s: %s", text_replace(cause_name(task->failure.cause), "_", " "),
                                 task->failure.title));
        }
    }
}

static int most_first(const void *left_item, const void *right_item) {
    const struct tally *left = left_item;
    const struct tally *right = right_item;
    const int order = (left->count < right->count) - (left->count > right->count);
    return order != 0 ? order : strcmp(left->where, right->where);
}

static const char *common_failures(const struct grades *grades, struct cohort students) {
    struct tallies tallies = {0};
    for (size_t i = 0; i < students.count; i++) {
        for (size_t j = 0; j < grades->exercises.count; j++) {
            count_failures(&tallies, grades->exercises.items[j], &students.items[i]->verdicts[j]);
        }
    }
    if (tallies.count == 0) {
        return "<tr><td colspan=\"3\">None.</td></tr>";
    }
    qsort(tallies.items, tallies.count, sizeof tallies.items[0], most_first);
    struct buffer html = {0};
    for (size_t i = 0; i < tallies.count && i < COMMON_FAILURES; i++) {
        buffer_printf(&html, "<tr><td class=\"number\">%zu</td><td>%s</td><td>%s</td></tr>\n",
                      tallies.items[i].count, tallies.items[i].where,
                      escaped(text_clip(tallies.items[i].what, FAILURE_WIDTH)));
    }
    return buffer_text(&html);
}

static const char *score_cell(bool is_known, double score, const char *class, const char *words) {
    return format("<td class=\"number %s\" data-value=\"%s\">%s</td>", class,
                  is_known ? score_text(score) : "-1",
                  words != NULL ? words
                  : is_known    ? score_text(score)
                                : "not graded");
}

static void add_student_row(struct buffer *html, const struct grades *grades,
                            const struct student *student) {
    const char *name = escaped(student->name);
    const char *submitted = student->submission == NULL ? NULL : student->submission->submitted;
    buffer_printf(html, "<tr><td>%s</td><td>%s</td>%s",
                  student->page == NULL
                      ? name
                      : format("<a href=\"%s\">%s</a>", escaped(student->page), name),
                  escaped(student->id),
                  score_cell(student_is_graded(grades, student), student_score(grades, student),
                             "total", NULL));
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct verdict *verdict = &student->verdicts[i];
        buffer_add(html,
                   score_cell(verdict->status != STATUS_GRADER_ERROR,
                              student_exercise_score(grades, student, i),
                              status_name(verdict->status),
                              verdict->tasks.count == 0 ? status_words(verdict->status) : NULL));
    }
    buffer_printf(html, "<td>%s%s</td><td class=\"remarks\">%s</td></tr>\n",
                  student_is_late(student) ? "late" : "", submitted == NULL ? "" : submitted,
                  escaped(strings_join(student_remarks(grades, student), " ")));
}

static int compare_scores(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

static const char *summary(const struct grades *grades, struct cohort students) {
    if (students.count == 0) {
        return "Nobody could be graded.";
    }
    double *scores = allocate(students.count * sizeof *scores);
    double sum = 0;
    for (size_t i = 0; i < students.count; i++) {
        sum += scores[i] = student_score(grades, students.items[i]);
    }
    qsort(scores, students.count, sizeof *scores, compare_scores);
    return format("%zu of %s graded · mean %s and median %s of %d", students.count,
                  counted(grades->students.count, "student"),
                  score_text(sum / (double)students.count),
                  score_text((scores[(students.count - 1) / 2] + scores[students.count / 2]) / 2),
                  grades_max(grades));
}

const char *class_page(const struct grades *grades, struct error *error) {
    const char *template = template_read("class.html", error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return NULL;
    }
    struct buffer columns = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        buffer_printf(&columns, "<th class=\"number\"><button>%s</button></th>",
                      exercise_label(grades->exercises.items[i]));
    }
    struct buffer rows = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        add_student_row(&rows, grades, &grades->students.items[i]);
    }
    struct buffer unplaced = {0};
    for (size_t i = 0; i < grades->class->unplaced.count; i++) {
        buffer_printf(&unplaced, "<li class=\"note\">Not placed: %s</li>\n",
                      escaped(grades->class->unplaced.items[i]));
    }
    const struct cohort students = cohort_of(grades);
    return template_fill(
        template,
        STRINGS("style", style, "course", escaped(grades->checker->course->title), "title",
                grades_title(grades), "summary", summary(grades, students), "unplaced",
                buffer_text(&unplaced), "histogram", histogram(grades, students), "rates",
                pass_rates(grades, students), "failures", common_failures(grades, students),
                "columns", buffer_text(&columns), "rows", buffer_text(&rows), "compiler",
                escaped(grades->checker->toolchain.version)));
}
