#include "verdict/guesses.h"

#include <string.h>

#include "base/display.h"

enum {
    MOST_GUESSES = 6 // each may cost a run of the compiler
};

static const char *edited(const char *source, struct edits edits) {
    struct buffer text = {0};
    size_t done = 0;
    for (size_t i = 0; i < edits.count; i++) {
        buffer_add_bytes(&text, source + done, edits.items[i].start - done);
        buffer_add(&text, edits.items[i].text);
        done = edits.items[i].end;
    }
    buffer_add(&text, source + done);
    return buffer_text(&text);
}

static size_t larger(size_t left, size_t right) {
    return left > right ? left : right;
}

// How many bytes at the end of the file may still hold errors. No edit is among
// them, so the number is the same before and after the repair.
static size_t unproven_tail(const struct guessing *guessing, size_t edits_end, enum proof proof) {
    const char *source = guessing->syntax.source;
    const struct tokens tokens = guessing->syntax.tokens;
    size_t clear_to = source_offset(source, guessing->error->line, guessing->error->column);
    if (guessing->mark < tokens.count) {
        clear_to = token_end(&tokens.items[guessing->mark]);
    }
    if (proof != PROOF_PLACE) {
        edits_end += strcspn(source + edits_end, "\n");
    }
    // An error on the very next byte is the old one, moved along.
    const size_t tail = strlen(source) - larger(clear_to, edits_end);
    return tail > 0 && edits_end >= clear_to ? tail - 1 : tail;
}

void guess_add(struct guessing *guessing, struct slip slip, struct edits edits, enum proof proof) {
    if (edits.count == 0 || guessing->repairs.count == MOST_GUESSES) {
        return;
    }
    const char *source = guessing->syntax.source;
    const char *repaired = edited(source, edits);
    if (slip.line == 0) {
        slip.line = text_line_number(source, edits.items[0].start);
        slip.column = source_column(source, edits.items[0].start);
    }
    const char *line = text_line(repaired, slip.line);
    slip.mended = proof == PROOF_BRACES || line == NULL ? NULL : printable(line);
    slip.name = slip.name == NULL ? NULL : printable_line(slip.name);
    slip.other = slip.other == NULL ? NULL : printable_line(slip.other);
    const size_t tail = unproven_tail(guessing, edits.items[edits.count - 1].end, proof);
    APPEND(guessing->repairs, (struct repair){slip, repaired, strlen(repaired) - tail});
}

void guess_add_one(struct guessing *guessing, struct slip slip, struct edit edit,
                   enum proof proof) {
    guess_add(guessing, slip, (struct edits){.items = &edit, .count = 1}, proof);
}
