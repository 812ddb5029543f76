#include "report/coloured_c.h"
#include "report/markup.h"
#include "report/pages.h"

// A place that names no file of the answer is in its first.
static bool is_at(struct sources files, size_t index, const char *file, int line, int wanted) {
    const struct source *named = sources_find(files, file);
    return line == wanted && (named == NULL ? index == 0 : named == &files.items[index]);
}

static bool is_pointed_at(const struct chapter *chapter, size_t file, int line) {
    const struct verdict *verdict = chapter->verdict;
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        const struct place place = finding_place(&task->failure.finding);
        if (!task->passed && !task->failure.is_hidden &&
            is_at(chapter->answer.files, file, place.file, place.line, line)) {
            return true;
        }
    }
    const struct diagnostic *first = diagnostics_first(verdict->diagnostics);
    return first != NULL && is_at(chapter->answer.files, file, first->file, first->line, line);
}

static void add_code(struct buffer *html, const struct chapter *chapter, size_t file) {
    const enum status status = chapter->verdict->status;
    const struct source *source = &chapter->answer.files.items[file];
    buffer_printf(html, "<details%s><summary>Your code: %s</summary><pre class=\"code\">",
                  status == STATUS_PASSED || status == STATUS_NOT_STARTED ? "" : " open",
                  escaped(source->origin));
    const struct strings lines = coloured_lines(source->text);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(html, "<span%s>%s\n</span>",
                      is_pointed_at(chapter, file, (int)i + 1) ? " class=\"marked\"" : "",
                      lines.items[i]);
    }
    buffer_add(html, "</pre></details>\n");
}

static void add_changes(struct buffer *html, struct strings changes) {
    buffer_printf(html, "<pre class=\"changes\">");
    for (size_t i = 0; i < changes.count; i++) {
        const char *line = changes.items[i];
        const char *tag = line[0] == '-' ? "del" : "ins";
        tag = line[0] == '-' || line[0] == '+' ? tag : "span";
        buffer_printf(html, "<%s>%s\n</%s>", tag, escaped(line), tag);
    }
    buffer_add(html, "</pre>");
}

static void add_point(struct buffer *html, const struct point *point) {
    static const char *const CLASSES[] = {
        [TONE_GOOD] = "good", [TONE_BAD] = "bad", [TONE_NOTE] = "note"};
    buffer_printf(html, "<li class=\"%s\">%s <small>%s</small>", CLASSES[point->tone],
                  escaped(point->title), point->earned);
    if (point->story != NULL) {
        buffer_printf(html, text_has(point->story, "\n") ? "<pre>%s</pre>" : "<p>%s</p>",
                      escaped(point->story));
    }
    if (point->changes.count > 0) {
        add_changes(html, point->changes);
    }
    buffer_add(html, "</li>\n");
}

static void add_chapter(struct buffer *html, const struct chapter *chapter) {
    buffer_printf(html, "<section><h2>%s <small>%s</small></h2>\n<ul class=\"tasks\">\n",
                  escaped(chapter->heading), chapter->earned);
    for (size_t i = 0; i < chapter->points.count; i++) {
        add_point(html, &chapter->points.items[i]);
    }
    buffer_add(html, "</ul>\n");
    for (size_t i = 0;
         i < chapter->answer.files.count && chapter->verdict->status != STATUS_REJECTED; i++) {
        add_code(html, chapter, i);
    }
    buffer_add(html, "</section>\n");
}

const char *feedback_page(const struct feedback *feedback, struct error *error) {
    const char *template = template_read("feedback.html", error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return NULL;
    }
    struct buffer chapters = {0};
    for (size_t i = 0; i < feedback->chapters.count; i++) {
        add_chapter(&chapters, &feedback->chapters.items[i]);
    }
    return template_fill(template,
                         STRINGS("style", style, "name", escaped(feedback->name), "score",
                                 feedback->earned, "subject", escaped(feedback->subject), "notes",
                                 note_items(feedback->notes), "lessons", buffer_text(&chapters)));
}
