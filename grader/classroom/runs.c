#include "classroom/runs.h"

#include <stdlib.h>
#include <string.h>

#include "course/tokens.h"

enum {
    RUN_LENGTH = 8
};

// FNV-1a.
static const uint64_t HASH_START = UINT64_C(0xCBF29CE484222325);
static const uint64_t HASH_PRIME = UINT64_C(0x100000001B3);

struct piece {
    uint64_t hash; // of its spelling; the same for all names, and for all strings
    const char *name; // NULL unless it is one
    int line;
};

static uint64_t mixed(uint64_t hash, uint64_t value) {
    return (hash ^ value) * HASH_PRIME;
}

static struct piece piece_of(const struct token *token) {
    const bool is_name = token->kind == TOKEN_NAME && !is_keyword(token->text);
    const char *spelling = token->kind == TOKEN_STRING ? "\"" : token->text;
    struct piece piece = {HASH_START, is_name ? token->text : NULL, token->line};
    for (; !is_name && *spelling != '\0'; spelling++) {
        piece.hash = mixed(piece.hash, (unsigned char)*spelling);
    }
    return piece;
}

// A name counts only by where else it stands in the run: a = a + b is not a = b + c.
static struct run run_at(const struct piece pieces[], size_t function) {
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < RUN_LENGTH; i++) {
        size_t first = 0;
        while (pieces[i].name != NULL &&
               (pieces[first].name == NULL || !text_equal(pieces[first].name, pieces[i].name))) {
            first++;
        }
        hash = mixed(mixed(hash, pieces[i].hash), first);
    }
    return (struct run){hash, function, pieces[0].line, pieces[RUN_LENGTH - 1].line};
}

struct runs runs_in(const char *source) {
    const struct tokens tokens = tokens_read(source);
    struct piece *pieces = allocate(tokens.count * sizeof *pieces);
    struct runs runs = {0};
    size_t count = 0;
    size_t function = 0;
    int skipped_line = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (token_is(tokens, i, "#") && token_is(tokens, i + 1, "include")) {
            skipped_line = token->line;
        }
        if (token->line == skipped_line) {
            continue;
        }
        pieces[count++] = piece_of(token);
        if (count >= RUN_LENGTH) {
            APPEND(runs, run_at(&pieces[count - RUN_LENGTH], function));
        }
        const bool ends_directive =
            token->in_directive && i + 1 < tokens.count && tokens.items[i + 1].line != token->line;
        if (token->depth == 0 ? ends_directive || token_is(tokens, i, ";")
                              : token->depth == 1 && token_is(tokens, i, "}")) {
            count = 0;
            function++;
        }
    }
    return runs;
}

static int compare_hashes(const void *left, const void *right) {
    return (*(const uint64_t *)left > *(const uint64_t *)right) -
           (*(const uint64_t *)left < *(const uint64_t *)right);
}

bool run_set_has(struct run_set set, uint64_t hash) {
    return set.count > 0 &&
           bsearch(&hash, set.items, set.count, sizeof hash, compare_hashes) != NULL;
}

struct run_set run_set_of(struct strings sources, struct run_set given) {
    const struct region region = region_open();
    LIST(uint64_t) all = {0};
    size_t longest = 0;
    for (size_t i = 0; i < sources.count; i++) {
        const struct runs runs = runs_in(sources.items[i]);
        size_t length = 0;
        for (size_t j = 0; j < runs.count; j++) {
            length = j > 0 && runs.items[j].function == runs.items[j - 1].function ? length : 0;
            if (!run_set_has(given, runs.items[j].hash)) {
                APPEND(all, runs.items[j].hash);
                longest = ++length > longest ? length : longest;
            }
        }
    }
    if (all.count > 1) {
        qsort(all.items, all.count, sizeof all.items[0], compare_hashes);
    }
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (count == 0 || all.items[i] != all.items[count - 1]) {
            all.items[count++] = all.items[i];
        }
    }
    return (struct run_set){region_keep_bytes(region, all.items, count * sizeof all.items[0]),
                            count, longest};
}
