#include "report/term_pages.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/unicode.h"
#include "classroom/statistics.h"
#include "report/markup.h"

enum {
    HARDEST_TASKS = 12,
    LONGEST_PAGE_NAME = 60
};

// The row's number keeps two ids apart that differ only in their punctuation.
const char *member_page_path(const struct term_book *book, const struct member *member) {
    char *stem = format("%.*s", LONGEST_PAGE_NAME, text_fold(member->id));
    for (char *letter = stem; *letter != '\0'; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? *letter : '_');
    }
    return format("students/%td-%s.html", member - book->members.items + 1, stem);
}

// A section's name is the instructor's own text, and may hold a # or a space.
static const char *in_link(const char *name) {
    struct buffer link = {0};
    for (; *name != '\0'; name++) {
        buffer_printf(&link, isalnum((unsigned char)*name) || *name == '-' ? "%c" : "%%%02X",
                      (unsigned char)*name);
    }
    return buffer_text(&link);
}

static const char *mark_in_table(const struct term *term, size_t section,
                                 const struct term_mark *mark) {
    const char *words = mark->state == TERM_UNKNOWN ? "not graded" : mark_cell(mark);
    if (has_handed_in(mark)) {
        words = format("<a href=\"%s/%s\">%s</a>", in_link(term->sections.items[section].name),
                       mark->student->page, words);
    }
    const bool is_absent = mark->state == TERM_MARKED && !has_handed_in(mark);
    const bool is_adjusted =
        mark->adjustment.score_line + mark->adjustment.add_line + mark->adjustment.due_line != 0;
    return format("<td class=\"number%s%s\" title=\"%s\">%s<sup>%s%s</sup></td>",
                  is_absent ? " missing" : "", mark->is_dropped ? " dropped" : "",
                  escaped(mark_account(term, section, mark)), words, mark->days_late > 0 ? "L" : "",
                  is_adjusted ? "A" : "");
}

static const char *member_row(const struct term_book *book, const struct member *member) {
    const struct region region = region_open();
    struct buffer html = {0};
    buffer_printf(&html, "<tr><td><a href=\"%s\">%s</a></td><td>%s</td>",
                  member_page_path(book, member), escaped(member->name), escaped(member->id));
    for (size_t i = 0; i < book->term->sections.count; i++) {
        buffer_add(&html, mark_in_table(book->term, i, &member->marks[i]));
    }
    buffer_printf(&html, "<td class=\"number total\">%s</td></tr>\n", total_cell(member));
    return region_keep(region, buffer_text(&html));
}

static const char *section_headings(const struct term *term) {
    struct buffer html = {0};
    for (size_t i = 0; i < term->sections.count; i++) {
        const struct section *section = &term->sections.items[i];
        const char *name = escaped(section->name);
        buffer_printf(&html, "<th class=\"number\">%s</th>",
                      section->downloads.count == 0 ? name
                                                    : format("<a href=\"%s/index.html\">%s</a>",
                                                             in_link(section->name), name));
    }
    return buffer_text(&html);
}

static const char *stopped_students(const struct term_book *book) {
    struct strings notes = {0};
    for (const struct member *member = book->members.items; member != END_OF(book->members);
         member++) {
        const char *last = NULL;
        for (size_t i = 0; i < book->term->sections.count; i++) {
            last = has_handed_in(&member->marks[i]) ? book->term->sections.items[i].name : last;
        }
        if (member_has_stopped(book->term, member)) {
            APPEND(notes,
                   format("%s: %s", who(member->name, member->id),
                          last == NULL ? "nothing so far" : format("nothing since %s", last)));
        }
    }
    return notes.count == 0 ? "<li>Nobody has missed the last two sections.</li>"
                            : note_items(notes);
}

struct hard_task {
    const char *section;
    struct task_figure figure;
    double percent;
    size_t order;
};

static int hardest_first(const void *left_item, const void *right_item) {
    const struct hard_task *left = left_item;
    const struct hard_task *right = right_item;
    const int order = (left->percent > right->percent) - (left->percent < right->percent);
    return order != 0 ? order : (left->order > right->order) - (left->order < right->order);
}

static const char *hard_tasks(const struct term_book *book) {
    LIST(struct hard_task) tasks = {0};
    for (size_t i = 0; i < book->term->sections.count; i++) {
        const size_t graded = book->term->sections.items[i].downloads.count == 0
                                  ? 0
                                  : score_figures(&book->grades[i]).count;
        const struct task_figures figures =
            graded == 0 ? (struct task_figures){0} : task_figures(&book->grades[i]);
        for (size_t j = 0; j < figures.tasks.count; j++) {
            const struct task_figure figure = figures.tasks.items[j];
            if (figure.passed < graded) {
                APPEND(tasks,
                       (struct hard_task){book->term->sections.items[i].name, figure,
                                          FULL_MARKS * (double)figure.passed / (double)graded,
                                          tasks.count});
            }
        }
    }
    if (tasks.count == 0) {
        return "<tr><td colspan=\"5\">Everyone who handed in has passed every task.</td></tr>";
    }
    qsort(tasks.items, tasks.count, sizeof tasks.items[0], hardest_first);
    struct buffer html = {0};
    for (const struct hard_task *task = tasks.items;
         task != END_OF(tasks) && task - tasks.items < HARDEST_TASKS; task++) {
        buffer_printf(
            &html,
            "<tr><td>%s</td><td>%s</td><td><code>%s</code></td><td class=\"number\">%.0f%%</td><td class=\"meter\"><i style=\"width:%.0f%%\"></i></td></tr>\n",
            escaped(task->section), escaped(exercise_label(task->figure.exercise)),
            escaped(task->figure.task->id), task->percent, task->percent);
    }
    return buffer_text(&html);
}

static const char *filled(const char *name, struct strings values, struct error *error) {
    const char *template = template_read(name, error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return NULL;
    }
    strings_add_all(&values, STRINGS("style", style));
    return template_fill(template, values);
}

const char *term_page(const struct term_book *book, struct strings warnings, struct error *error) {
    struct strings rows = {0};
    for (size_t i = 0; i < book->members.count; i++) {
        const char *row = member_row(book, &book->members.items[i]);
        APPEND(rows, row);
    }
    const char *aside =
        warnings.count == 0
            ? ""
            : format("<aside><h2>Check these first</h2><ul class=\"tasks\">%s</ul></aside>",
                     note_items(warnings));
    return filled("term.html",
                  STRINGS("course", escaped(book->course->title), "summary",
                          counted(book->members.count, "student"), "warnings", aside, "headings",
                          section_headings(book->term), "rows", strings_join(rows, ""), "stopped",
                          stopped_students(book), "tasks", hard_tasks(book)),
                  error);
}

const char *member_page(const struct term_book *book, const struct member *member,
                        struct error *error) {
    struct buffer rows = {0};
    for (size_t i = 0; i < book->term->sections.count; i++) {
        const struct section *section = &book->term->sections.items[i];
        const struct term_mark *mark = &member->marks[i];
        buffer_printf(
            &rows,
            "<tr><td>%s</td><td class=\"number\">%s</td><td class=\"number\">%s</td><td>%s%s",
            escaped(section->name), score_text(section->weight), mark_cell(mark),
            escaped(mark_account(book->term, i, mark)),
            mark->is_dropped ? " As one of your lowest marks, it is left out of the total." : "");
        for (size_t j = 0; j < mark->adjustment.comments.count; j++) {
            buffer_printf(&rows, "<br>From your instructor: %s",
                          escaped(mark->adjustment.comments.items[j]));
        }
        buffer_add(&rows, "</td></tr>\n");
    }
    return filled("member.html",
                  STRINGS("course", escaped(book->course->title), "name", escaped(member->name),
                          "total",
                          member->has_total ? format("%s%%", total_cell(member)) : "no total yet",
                          "rows", buffer_text(&rows)),
                  error);
}
