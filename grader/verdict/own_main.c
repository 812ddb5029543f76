#include "verdict/own_main.h"

#include <string.h>

#include "course/outline.h"

// A main that lacks a closing brace runs on to the end of the file. That is its
// true end unless a function follows, which shows as a line that begins with `}`.
static bool has_plain_end(const struct section *function) {
    const struct tokens tokens = function->tokens;
    for (size_t i = function->body; i + 1 < tokens.count; i++) {
        if (token_is(tokens, i, "}") && function->file->text[tokens.items[i].offset - 1] == '\n') {
            return tokens_closing(tokens, function->body) < tokens.count;
        }
    }
    return true;
}

static const char *blanked(const struct section *function) {
    const struct token *last = &function->tokens.items[function->tokens.count - 1];
    char *text = format("%s", function->file->text);
    for (size_t i = function->tokens.items[0].offset; i < last->offset + strlen(last->text); i++) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return text;
}

struct sources without_main(struct sources files) {
    const struct section *function = outline_function(outline_of(files), "main");
    struct sources rest = {0};
    if (function == NULL || !has_plain_end(function)) {
        return rest;
    }
    for (size_t i = 0; i < files.count; i++) {
        struct source file = files.items[i];
        file.text = &files.items[i] == function->file ? blanked(function) : file.text;
        APPEND(rest, file);
    }
    return rest;
}

struct verdict verdict_without_main(struct verdict whole, struct verdict rest) {
    if (rest.status != STATUS_PASSED && rest.status != STATUS_FAILED) {
        return rest.status == STATUS_GRADER_ERROR ? rest : whole;
    }
    const struct diagnostics warnings = rest.diagnostics;
    rest.is_formatted = whole.is_formatted;
    rest.diagnostics = (struct diagnostics){0};
    APPEND(rest.diagnostics, *diagnostics_first(whole.diagnostics));
    for (size_t i = 0; i < warnings.count; i++) {
        APPEND(rest.diagnostics, warnings.items[i]);
    }
    return rest;
}

const struct diagnostic *fault_in_main(const struct verdict *verdict) {
    const struct diagnostic *first = diagnostics_first(verdict->diagnostics);
    return verdict->tasks.count > 0 && first != NULL && first->is_error ? first : NULL;
}
