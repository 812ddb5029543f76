#include "report/coloured_c.h"

#include <string.h>

#include "course/tokens.h"
#include "report/markup.h"

// `class` is NULL for plain text.
static void add_piece(struct buffer *html, const char *class, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        const char *piece = text_copy(text, (size_t)((newline == NULL ? end : newline) - text));
        if (class == NULL || piece[strspn(piece, " \t")] == '\0') {
            buffer_add(html, escaped(piece));
        } else {
            buffer_printf(html, "<i class=\"%s\">%s</i>", class, escaped(piece));
        }
        buffer_add(html, newline == NULL ? "" : "\n");
        text = newline == NULL ? end : newline + 1;
    }
}

static const char *class_of(const struct token *token) {
    if (token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER) {
        return "c-text";
    }
    if (token->in_directive) {
        return "c-directive";
    }
    if (token->kind == TOKEN_NUMBER) {
        return "c-number";
    }
    return token->kind == TOKEN_NAME && is_keyword(token->text) ? "c-keyword" : NULL;
}

// All that lies between two tokens is white space or a comment.
static void add_gap(struct buffer *html, const char *text, size_t length) {
    const size_t spaces = strspn(text, " \t\n");
    const size_t plain = spaces < length ? spaces : length;
    add_piece(html, NULL, text, plain);
    add_piece(html, "c-comment", text + plain, length - plain);
}

struct strings coloured_lines(const char *source) {
    const struct tokens tokens = tokens_read(source);
    struct buffer html = {0};
    size_t done = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        add_gap(&html, source + done, token->offset - done);
        add_piece(&html, class_of(token), token->text, strlen(token->text));
        done = token->offset + strlen(token->text);
    }
    add_gap(&html, source + done, strlen(source + done));
    return text_lines(buffer_text(&html));
}
