#include "course/puzzle.h"

#include "base/shuffle.h"
#include "course/tokens.h"

enum {
    PIECES_WIDTH = 72,
    LONGEST_PILE = 14 // lines; more than this cannot be put in order by thought
};

struct piles {
    LIST(struct strings);
};

static bool ends_line_of_code(struct tokens tokens, size_t at) {
    const struct token *token = &tokens.items[at];
    return at + 1 == tokens.count || (tokens.items[at + 1].line > token->line &&
                                      (token->in_directive || text_has(";{}:", token->text)));
}

// Comments and indentation would give the order away, so they go. A statement that runs over
// several lines stays whole. A long answer is cut into piles where one statement of its own ends.
static void add_piles(struct piles *piles, const char *answer) {
    const struct tokens tokens = tokens_read(answer);
    struct strings pile = {0};
    struct buffer line = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (line.size > 0 && token->offset > token_end(token - 1)) {
            buffer_add(&line, token->line > token[-1].line ? "\n    " : " ");
        }
        buffer_add(&line, token->text);
        if (!ends_line_of_code(tokens, i)) {
            continue;
        }
        APPEND(pile, buffer_text(&line));
        line = (struct buffer){0};
        const bool is_last = i + 1 == tokens.count;
        const bool may_cut = !is_last && token[1].depth <= 1 && !token_is(tokens, i, "{") &&
                             !token_is(tokens, i + 1, "}");
        if (is_last || (may_cut && pile.count >= LONGEST_PILE / 2 &&
                        text_occurrences(answer, "\n") > LONGEST_PILE)) {
            APPEND(*piles, pile);
            pile = (struct strings){0};
        }
    }
}

static const char *shuffled_pile(struct strings pile, uint32_t *state) {
    struct strings lines = {0};
    for (size_t i = 0; i < pile.count; i++) {
        if (!text_equal(pile.items[i], "}")) {
            APPEND(lines, text_replace(pile.items[i], "\n", "\n    "));
        }
    }
    strings_shuffle(lines, state);
    const size_t braces = pile.count - lines.count;
    if (braces > 0) {
        APPEND(lines, braces == 1 ? "}" : format("}    (%zu of these)", braces));
    }
    return format("    %s\n", strings_join(lines, "\n    "));
}

static const char *shuffled_pieces(const char *line, uint32_t *state) {
    const struct tokens tokens = tokens_read(line);
    struct strings pieces = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        APPEND(pieces, tokens.items[i].text);
    }
    strings_shuffle(pieces, state);
    struct buffer text = {0};
    for (size_t i = 0, start = 0; i < pieces.count; i++) {
        if (text.size > start &&
            text.size - start + text_bytes(pieces.items[i]).size > PIECES_WIDTH) {
            buffer_add(&text, "\n");
            start = text.size;
        }
        buffer_printf(&text, "%s%s", text.size == start ? "    " : "   ", pieces.items[i]);
    }
    return format("%s\n", buffer_text(&text));
}

const char *puzzle_of(const struct gapped_source *solution, const char *task) {
    struct piles piles = {0};
    for (size_t i = 0; i < solution->gaps.count; i++) {
        const struct gap *gap = &solution->gaps.items[i];
        if (gap->tasks.count == 0 || strings_have(gap->tasks, task)) {
            add_piles(&piles, gap->answer);
        }
    }
    uint32_t state = shuffle_seed(task);
    if (piles.count == 0) {
        return NULL;
    }
    if (piles.count == 1 && piles.items[0].count == 1) {
        return format("One answer is a single statement. Put its pieces in order:\n\n%s",
                      shuffled_pieces(piles.items[0].items[0], &state));
    }
    struct buffer text = {0};
    buffer_add(&text, piles.count == 1
                          ? "These are the lines of one answer. Put them in order:\n"
                          : "These are the lines of one answer. The piles are in the order of the "
                            "file.\nPut the lines of each pile in order:\n");
    for (size_t i = 0; i < piles.count; i++) {
        buffer_printf(&text, "\n%s", shuffled_pile(piles.items[i], &state));
    }
    return buffer_text(&text);
}
