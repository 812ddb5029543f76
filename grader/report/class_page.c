#include <string.h>

#include "classroom/statistics.h"
#include "report/markup.h"
#include "report/messages.h"
#include "report/pages.h"

enum {
    PERCENT = 100,
    MOST_UNFOLDED_NAMES = 12
};

static const char ROWS[] = "{{rows}}";

static size_t percentage(size_t part, size_t whole) {
    return whole == 0 ? 0 : (part * PERCENT + whole / 2) / whole;
}

static const char *histogram(const struct score_figures *scores) {
    size_t tallest = 0;
    for (size_t bin = 0; bin < SCORE_BINS; bin++) {
        tallest = scores->bins[bin] > tallest ? scores->bins[bin] : tallest;
    }
    const size_t width = PERCENT / SCORE_BINS;
    struct buffer html = {0};
    for (size_t bin = 0; bin < SCORE_BINS; bin++) {
        buffer_printf(
            &html,
            "<div><b>%zu</b><i style=\"height:calc(%zu * 1.3px)\"></i><span>%zu–%zu%%</span></div>\n",
            scores->bins[bin], percentage(scores->bins[bin], tallest), bin * width,
            bin == SCORE_BINS - 1 ? PERCENT : bin * width + width - 1);
    }
    return buffer_text(&html);
}

static const char *pass_rates(const struct task_figures *figures, size_t students) {
    struct buffer html = {0};
    for (size_t i = 0; i < figures->tasks.count; i++) {
        const struct task_figure *figure = &figures->tasks.items[i];
        const size_t rate = percentage(figure->passed, students);
        buffer_printf(&html,
                      "<tr><td>%s</td><td><code>%s</code></td><td class=\"number\">%s</td>"
                      "<td class=\"number\">%zu%%</td>"
                      "<td class=\"meter\"><i style=\"width:%zu%%\"></i></td></tr>\n",
                      figure->task == figure->exercise->tasks.items
                          ? escaped(exercise_label(figure->exercise))
                          : "",
                      escaped(figure->task->id),
                      score_text(task_worth(figure->exercise, figure->task->id)), rate, rate);
    }
    return buffer_text(&html);
}

static const char *linked_name(const struct student *student) {
    return student->page == NULL
               ? escaped(student->name)
               : format("<a href=\"%s\">%s</a>", escaped(student->page), escaped(student->name));
}

static const char *linked_names(struct cohort students) {
    const struct region region = region_open();
    struct strings links = {0};
    for (size_t i = 0; i < students.count; i++) {
        APPEND(links, linked_name(students.items[i]));
    }
    const char *names = strings_join(links, " · ");
    return region_keep(region, students.count <= MOST_UNFOLDED_NAMES
                                   ? names
                                   : format("<details><summary>Who</summary>%s</details>", names));
}

static const char *common_failures(const struct task_figures *figures) {
    struct buffer html = {0};
    for (size_t i = 0; i < figures->failures.count; i++) {
        const struct common_failure *failure = &figures->failures.items[i];
        const bool has_run = failure->task != NULL;
        buffer_printf(&html,
                      "<tr><td class=\"number\">%zu</td><td>%s%s%s</td>"
                      "<td>%s: %s<div class=\"who\">%s</div></td></tr>\n",
                      failure->students.count, escaped(exercise_label(failure->exercise)),
                      has_run ? ": " : "", has_run ? escaped(failure->task) : "",
                      has_run ? text_replace(cause_name(failure->cause), "_", " ")
                              : "does not compile",
                      escaped(failure->what), linked_names(failure->students));
    }
    return figures->failures.count == 0 ? "<tr><td colspan=\"3\">None.</td></tr>"
                                        : buffer_text(&html);
}

static const char *score_cell(bool is_known, double score, const char *class, const char *words) {
    const char *number = is_known ? score_text(score) : "not graded";
    return format("<td class=\"number %s\" data-value=\"%s\">%s</td>", class,
                  is_known ? number : "-1", words != NULL ? words : number);
}

static const char *student_row(const struct grades *grades, const struct student *student) {
    struct buffer html = {0};
    buffer_printf(&html, "<tr><td>%s</td><td>%s</td>%s", linked_name(student), escaped(student->id),
                  score_cell(student_is_graded(grades, student), student_score(grades, student),
                             "total", NULL));
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct mark *mark = &student->marks[i];
        const bool has_run = mark->status == STATUS_PASSED || mark->status == STATUS_FAILED;
        buffer_add(&html, score_cell(mark->status != STATUS_GRADER_ERROR, mark->score,
                                     status_name(mark->status),
                                     has_run ? NULL : status_words(mark->status)));
    }
    const char *submitted = student_submitted(student);
    buffer_printf(&html, "<td>%s%s</td><td class=\"remarks\">%s</td></tr>\n",
                  submitted == NULL ? "" : submitted, student_is_late(student) ? " late" : "",
                  escaped(student_remarks_text(grades, student)));
    return buffer_text(&html);
}

static const char *summary(const struct grades *grades, const struct score_figures *scores) {
    const char *section = grades->section == NULL ? "" : format("%s · ", escaped(grades->section));
    if (scores->count == 0) {
        return format("%sNobody could be graded.", section);
    }
    return format("%s%zu of %s graded · mean %s and median %s of %d", section, scores->count,
                  counted(grades->students.count, "student"), score_text(scores->mean),
                  score_text(scores->median), grades_max(grades));
}

static const char *notice(const char *heading, struct strings lines) {
    return lines.count == 0
               ? ""
               : format("<h2>%s</h2>\n<ul class=\"tasks\">%s</ul>\n", heading, note_items(lines));
}

static const char *notices(const struct grades *grades, const struct gradebook *gradebook) {
    const char *html = format("%s%s%s%s", notice("Check whose work this is", grades_doubts(grades)),
                              notice("Could not be placed", grades->class->unplaced),
                              notice("Grades that the import will replace", gradebook->replaced),
                              notice("Before you import", gradebook->warnings));
    return text_is_empty(html) ? "" : format("<aside>%s</aside>", html);
}

bool class_page_print(FILE *file, const struct grades *grades, const struct gradebook *gradebook,
                      struct error *error) {
    const char *template = template_read("class.html", error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return false;
    }
    struct buffer columns = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        buffer_printf(&columns, "<th class=\"number\"><button>%s</button></th>",
                      escaped(exercise_label(grades->exercises.items[i])));
    }
    const struct score_figures scores = score_figures(grades);
    const struct task_figures tasks = task_figures(grades);
    const struct strings values =
        STRINGS("style", style, "course", escaped(grades->checker->course->title), "title",
                escaped(grades_title(grades)), "summary", summary(grades, &scores), "notices",
                notices(grades, gradebook), "histogram", histogram(&scores), "rates",
                pass_rates(&tasks, scores.count), "failures", common_failures(&tasks), "columns",
                buffer_text(&columns), "compiler", escaped(grades->checker->toolchain.version));
    const char *rows = strstr(template, ROWS);
    if (rows == NULL) {
        return fail(error, "The template class.html has no %s.", ROWS);
    }
    fputs(template_fill(text_copy(template, (size_t)(rows - template)), values), file);
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct region region = region_open();
        fputs(student_row(grades, &grades->students.items[i]), file);
        region_release(region);
    }
    fputs(template_fill(rows + strlen(ROWS), values), file);
    return true;
}
