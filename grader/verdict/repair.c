#include "verdict/repair.h"

#include "verdict/declarations.h"
#include "verdict/guesses.h"

struct repairs repairs_guess(const char *source, const struct diagnostic *error) {
    struct guessing guessing = {.syntax = syntax_read(source), .error = error};
    if (error->line > 0 && guessing.syntax.tokens.count > 0) {
        guessing.mark = syntax_token_at(&guessing.syntax, error->line, error->column);
        guess_defines(&guessing);
        guess_braces(&guessing);
        guess_spelling(&guessing);
        guess_rewrites(&guessing);
    }
    return guessing.repairs;
}

bool repair_holds(const struct repair *repair, const char *file, struct diagnostics found) {
    for (size_t i = 0; i < found.count; i++) {
        const struct diagnostic *error = &found.items[i];
        if (error->is_error &&
            (!text_equal(error->file, file) || repair->source[repair->clear_to] == '\0' ||
             source_offset(repair->source, error->line, error->column) < repair->clear_to)) {
            return false;
        }
    }
    return true;
}
