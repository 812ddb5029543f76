#include "explain/excerpt.h"

#include <string.h>

#include "base/display.h"

enum {
    CODE_LEAD = 40
};

const char *source_line(const struct source *file, int line) {
    const char *code = file == NULL ? NULL : text_line(file->text, line);
    return code == NULL ? "" : code;
}

const char *numbered_line(int line, const char *code) {
    return format("%3d | %s", line, text_clip(printable(code), CODE_WIDTH));
}

// A long line loses its start, not the mark.
static const char *marked_line(const struct source *file, int line, int column) {
    const char *code = source_line(file, line);
    if (column < 1 || (size_t)column > strlen(code) + 1) {
        return numbered_line(line, code);
    }
    size_t before = (size_t)column - 1;
    if (before >= CODE_WIDTH - 1) {
        code = format("…%s", code + before - CODE_LEAD);
        before = strlen("…") + CODE_LEAD;
    }
    return format("%s\n    | %*s^", numbered_line(line, code),
                  (int)text_width(printable(text_copy(code, before))), "");
}

const char *excerpt(const struct source *file, int earlier, int line, int column) {
    const char *lines = marked_line(file, line, column);
    if (earlier > 0 && earlier < line) {
        lines = format("%s\n%s", numbered_line(earlier, source_line(file, earlier)), lines);
    }
    return format("%s:%d\n%s", printable_line(file->origin), line, lines);
}

int previous_code_line(const struct source *file, int line) {
    for (line--; line > 0; line--) {
        const char *code = text_trim(source_line(file, line));
        if (!text_is_empty(code) && !text_starts(code, "//")) {
            return line;
        }
    }
    return 0;
}
