#include "base/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    LONGEST_UTF8_CHARACTER = 4,
    NOT_A_CHARACTER = -1
};

// UTF-32LE's mark begins with UTF-16LE's, so it must come first.
static const struct {
    struct bytes mark;
    const char *encoding;
} BYTE_ORDER_MARKS[] = {
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
    {{"\xFF\xFE", 2}, "UTF-16LE"},
    {{"\xFE\xFF", 2}, "UTF-16BE"},
};

static const char UTF8_MARK[] = "\xEF\xBB\xBF";
static const char DOS_END_OF_FILE = '\x1A';

// Returns the character's size in bytes. A stray byte is NOT_A_CHARACTER.
static size_t next_character(const char *text, int32_t *character) {
    const utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(text, LONGEST_UTF8_CHARACTER);
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, available, character);
    if (size <= 0) {
        *character = NOT_A_CHARACTER;
        return 1;
    }
    return (size_t)size;
}

bool is_utf8(struct bytes raw) {
    int32_t character = 0;
    for (size_t at = 0; at < raw.size && character != NOT_A_CHARACTER;) {
        at += next_character(raw.data + at, &character);
    }
    return character != NOT_A_CHARACTER;
}

const char *convert_text(struct bytes raw, const char *from, const char *to) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t room = raw.size * LONGEST_UTF8_CHARACTER;
    char *result = allocate(room + 1);
    char *in = text_copy(raw.data, raw.size);
    char *out = result;
    const size_t status = iconv(converter, &in, &raw.size, &out, &room);
    iconv_close(converter);
    return status != (size_t)-1 && out == result + strlen(result) ? result : NULL;
}

// Mostly-ASCII text in UTF-16 has a zero in every other byte.
static const char *unmarked_utf16(struct bytes raw) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < raw.size; i++) {
        zeros[i % 2] += raw.data[i] == '\0';
    }
    if (zeros[1] > raw.size / 4) {
        return "UTF-16LE";
    }
    return zeros[0] > raw.size / 4 ? "UTF-16BE" : NULL;
}

static const char *to_utf8(struct bytes raw) {
    for (size_t i = 0; i < COUNT(BYTE_ORDER_MARKS); i++) {
        const struct bytes mark = BYTE_ORDER_MARKS[i].mark;
        if (raw.size >= mark.size && memcmp(raw.data, mark.data, mark.size) == 0) {
            return convert_text(raw, BYTE_ORDER_MARKS[i].encoding, "UTF-8");
        }
    }
    if (strlen(raw.data) < raw.size) {
        const char *encoding = unmarked_utf16(raw);
        return encoding == NULL ? NULL : convert_text(raw, encoding, "UTF-8");
    }
    if (is_utf8(raw)) {
        return raw.data;
    }
    if (text_starts(raw.data, UTF8_MARK)) {
        raw = text_bytes(text_after(raw.data, UTF8_MARK));
    }
    const char *western = convert_text(raw, "WINDOWS-1252", "UTF-8");
    return western != NULL ? western : convert_text(raw, "ISO-8859-1", "UTF-8");
}

static const char *with_plain_line_ends(const char *text) {
    // CR CR LF is what a CRLF file becomes when it is converted a second time.
    text = text_replace(text_replace(text_replace(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
    size_t length = strlen(text);
    length -= length > 0 && text[length - 1] == DOS_END_OF_FILE;
    return format("%.*s%s", (int)length, text, length == 0 || text[length - 1] == '\n' ? "" : "\n");
}

const char *decode_text(struct bytes raw, const char *name, struct error *error) {
    const char *text = to_utf8(raw);
    if (text == NULL || text_starts(text, "%PDF-") || text_starts(text, "{\\rtf")) {
        error->message = format("%s is not plain text: it may be a word processor's document or "
                                "a compiled program. Save it from a text editor.",
                                name);
        return NULL;
    }
    while (text_starts(text, UTF8_MARK)) {
        text += strlen(UTF8_MARK);
    }
    return with_plain_line_ends(text);
}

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

struct strings text_wrap(const char *text, size_t width) {
    struct strings lines = {0};
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        size_t used = 0;
        size_t length = bytes_that_fit(text, width, &used);
        if (text[length] != '\0' && text[length] != ' ') {
            const char *space = memrchr(text, ' ', length);
            length = space == NULL ? length : (size_t)(space - text);
        }
        APPEND(lines, text_trim(text_copy(text, length)));
        text += length;
    }
    return lines;
}

const char *text_fold(const char *text) {
    uint8_t *folded = NULL;
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                      UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    if (utf8proc_map((const uint8_t *)text, 0, &folded, options) < 0) {
        return text_lower(text);
    }
    const char *result = format("%s", (const char *)folded);
    free(folded);
    return result;
}
