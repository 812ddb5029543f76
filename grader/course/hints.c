#include "course/hints.h"

#include "base/file.h"
#include "base/pattern.h"

bool hints_read(const struct exercise *lesson, const char *task, struct strings *hints,
                struct error *error) {
    const char *text = file_read_text(exercise_path(lesson, FOLDER_TEXT, "hints.md"), error);
    if (text == NULL) {
        return false;
    }
    *hints = (struct strings){0};
    bool is_this_task = false;
    const struct strings lines = text_lines(text);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        struct strings parts;
        if (pattern_match("^#+ +`?([^` ]*)", line, &parts)) {
            is_this_task = text_equal(parts.items[1], task);
        } else if (is_this_task && pattern_match("^[0-9]+\\. +(.*)", line, &parts)) {
            APPEND(*hints, parts.items[1]);
        } else if (is_this_task && hints->count > 0) {
            const char **last = &hints->items[hints->count - 1];
            const char *unindented = text_after(line, "   ");
            *last = format("%s\n%s", *last, unindented == NULL ? line : unindented);
        }
    }
    return true;
}
