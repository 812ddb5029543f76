#include "base/display.h"

#include <string.h>
#include <utf8proc.h>

#include "base/unicode.h"

// Format characters can reverse or hide the text around them.
static bool is_safe_to_show(int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return character == '\n' ||
           (category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
            category != UTF8PROC_CATEGORY_CN);
}

const char *printable(const char *text) {
    struct buffer result = {0};
    while (*text != '\0') {
        int32_t character = 0;
        const size_t size = next_character(text, &character);
        if (character == '\t') {
            buffer_add(&result, "    ");
        } else if (character != NOT_A_CHARACTER && is_safe_to_show(character)) {
            buffer_add_bytes(&result, text, size);
        } else if (size == 1) {
            buffer_printf(&result, "\\x%02x", (unsigned)(unsigned char)*text);
        } else {
            buffer_printf(&result, "\\u%04x", (unsigned)character);
        }
        text += size;
    }
    return buffer_text(&result);
}

const char *printable_line(const char *text) {
    return text_replace(printable(text), "\n", " ");
}

// How many bytes fit in `width` columns, and how many columns they take.
static size_t bytes_that_fit(const char *text, size_t width, size_t *used) {
    size_t length = 0;
    *used = 0;
    while (text[length] != '\0') {
        int32_t character = 0;
        const size_t size = next_character(text + length, &character);
        const size_t columns = character < 0 ? 1 : (size_t)utf8proc_charwidth(character);
        if (*used + columns > width) {
            break;
        }
        *used += columns;
        length += size;
    }
    return length;
}

size_t text_width(const char *text) {
    size_t used = 0;
    bytes_that_fit(text, SIZE_MAX, &used);
    return used;
}

const char *text_clip(const char *text, size_t width) {
    size_t used = 0;
    if (text_width(text) <= width) {
        return text;
    }
    return format("%.*s…", (int)bytes_that_fit(text, width - 1, &used), text);
}

const char *text_fit(const char *text, size_t width) {
    const char *clipped = text_clip(text, width);
    return format("%s%*s", clipped, (int)(width - text_width(clipped)), "");
}

// A command in backquotes goes whole to the next line, unless it starts this one.
static size_t before_open_quote(const char *text, size_t length) {
    const char *line = text_copy(text, length);
    const char *quote = strrchr(line, '`');
    const bool is_open = text_occurrences(line, "`") % 2 == 1 && quote > line && quote[-1] == ' ';
    return is_open ? (size_t)(quote - 1 - line) : length;
}

struct strings text_wrap(const char *text, size_t width) {
    struct strings lines = {0};
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        size_t used = 0;
        size_t length = bytes_that_fit(text, width, &used);
        if (text[length] != '\0' && text[length] != ' ') {
            const char *space = memrchr(text, ' ', length);
            length = space == NULL ? length : before_open_quote(text, (size_t)(space - text));
        }
        APPEND(lines, text_trim(text_copy(text, length)));
        text += length;
    }
    return lines;
}
