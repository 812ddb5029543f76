#include "report/markup.h"

#include <string.h>

#include "base/display.h"
#include "base/file.h"

const char *escaped(const char *text) {
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    struct buffer result = {0};
    for (text = printable(text); *text != '\0';) {
        const size_t plain = strcspn(text, SPECIAL);
        buffer_add_bytes(&result, text, plain);
        text += plain;
        if (*text != '\0') {
            buffer_add(&result, ENTITIES[strchr(SPECIAL, *text++) - SPECIAL]);
        }
    }
    return buffer_text(&result);
}

const char *note_items(struct strings notes) {
    struct buffer html = {0};
    for (size_t i = 0; i < notes.count; i++) {
        buffer_printf(&html, "<li class=\"note\">%s</li>\n", escaped(notes.items[i]));
    }
    return buffer_text(&html);
}

const char *template_read(const char *name, struct error *error) {
    return file_read_text(path_join("grader/report/templates", name), error);
}
