// The checks on a lesson's pages: its text, hints and debrief, and its row in
// COURSE.md.
#include "author/review.h"
#include "base/file.h"
#include "course/hints.h"
#include "course/markdown.h"

enum {
    FEWEST_TASKS = 3,
    MOST_TASKS = 6,
    OPENING_LINKS = 4
};

static bool has_anchor(const char *path, const char *anchor) {
    struct error error;
    const char *text = file_read_text(path, &error);
    const struct strings headings = markdown_outline(text == NULL ? "" : text).headings;
    for (size_t i = 0; i < headings.count; i++) {
        if (text_equal(heading_anchor(headings.items[i]), anchor)) {
            return true;
        }
    }
    return false;
}

// A learner may have deleted a file of theirs, and that breaks no page.
static bool leads_somewhere(const char *page, const char *link) {
    const struct strings parts = text_split(format("%s/%s", path_folder(page), link), "#");
    const char *target = link[0] == '#' ? page : parts.items[0];
    const char *starter = text_after(link, "../../starter/");
    if (starter != NULL && is_file(path_join("solutions", starter))) {
        return true;
    }
    return path_resolve(target) != NULL && (parts.count == 1 || has_anchor(target, parts.items[1]));
}

void review_links(const char *path, struct strings *problems) {
    struct error error;
    const char *text = file_read_text(path, &error);
    if (text == NULL) {
        APPEND(*problems, error.message);
        return;
    }
    const struct strings links = markdown_outline(text).links;
    for (size_t i = 0; i < links.count; i++) {
        if (!text_has(links.items[i], "://") && !leads_somewhere(path, links.items[i])) {
            APPEND(*problems, format("%s: the link to %s leads nowhere.", path, links.items[i]));
        }
    }
}

static void review_opening(struct review *review, const char *path, const char *text) {
    const struct exercise *lesson = review->lesson;
    struct outline outline = markdown_outline(text);
    const char *title = exercise_heading(lesson);
    if (outline.headings.count == 0 || !text_equal(outline.headings.items[0], title)) {
        complain(review, "%s:1: the first heading should be \"%s\", as in lesson.ini.", path,
                 title);
    }
    const char *const wanted[OPENING_LINKS] = {
        format("../../%s", exercise_starter_path(lesson)),
        path_name(exercise_header_path(lesson)),
        format("../../%s",
               exercise_path(lesson, FOLDER_TESTS, format("test_%s", lesson->source_name))),
        format("../../%s", exercise_solution_path(lesson)),
    };
    outline.links.count = outline.links.count < OPENING_LINKS ? outline.links.count : OPENING_LINKS;
    for (size_t i = 0; i < OPENING_LINKS; i++) {
        if (!strings_have(outline.links, wanted[i])) {
            complain(review, "%s: should open with a link to %s.", path, wanted[i]);
        }
    }
}

static void review_tasks(struct review *review, const char *path, const char *text) {
    const struct exercise *lesson = review->lesson;
    if (lesson->tasks.count < FEWEST_TASKS || lesson->tasks.count > MOST_TASKS) {
        complain(review, "%s: a lesson has %d to %d tasks.",
                 exercise_path(lesson, FOLDER_TEXT, "lesson.ini"), FEWEST_TASKS, MOST_TASKS);
    }
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        const char *id = lesson->tasks.items[i].id;
        struct strings hints = {0};
        struct error error;
        if (!hints_read(lesson, id, &hints, &error) || hints.count != HINTS_A_TASK) {
            complain(review, "%s: `## %s` needs %d numbered hints, and has %zu.",
                     exercise_path(lesson, FOLDER_TEXT, "hints.md"), id, HINTS_A_TASK, hints.count);
        }
        if (!text_has(text, format("`%s`", id))) {
            complain(review, "%s: never sets the task `%s`.", path, id);
        }
    }
}

static void review_map(struct review *review) {
    const struct exercise *lesson = review->lesson;
    const char *map = review_read(review, "COURSE.md");
    const char *link =
        format("[%s](%s)", lesson->title, exercise_path(lesson, FOLDER_TEXT, "README.md"));
    const struct strings lines = text_lines(map == NULL ? "" : map);
    for (size_t i = 0; i < lines.count; i++) {
        if (text_starts(lines.items[i], format("| %02d | %s", lesson->number, link))) {
            if (text_has(lines.items[i], "(optional)") != lesson->is_optional) {
                complain(review, "COURSE.md:%zu: disagrees with lesson.ini on (optional).", i + 1);
            }
            return;
        }
    }
    complain(review, "COURSE.md: has no row that starts `| %02d | %s`.", lesson->number, link);
}

void review_text(struct review *review) {
    const char *path = exercise_path(review->lesson, FOLDER_TEXT, "README.md");
    const char *text = review_read(review, path);
    if (text == NULL) {
        return;
    }
    review_opening(review, path, text);
    review_tasks(review, path, text);
    review_map(review);
    review_links(path, &review->problems);
    review_links(exercise_path(review->lesson, FOLDER_TEXT, "hints.md"), &review->problems);
    review_links(exercise_path(review->lesson, FOLDER_SOLUTION, "README.md"), &review->problems);
}
