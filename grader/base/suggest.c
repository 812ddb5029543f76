#include "base/suggest.h"

#include <stdint.h>
#include <string.h>

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

// Levenshtein's distance, keeping one row of the table.
static size_t edit_distance(const char *from, const char *to) {
    const size_t length = strlen(to);
    size_t *row = allocate((length + 1) * sizeof *row);
    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *from != '\0'; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced = diagonal + (*from != to[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *nearest(const char *typed, struct strings choices) {
    const char *lower = text_lower(typed);
    const size_t tolerance = strlen(typed) / 3 + 1;
    const char *best = NULL;
    size_t best_distance = SIZE_MAX;
    for (size_t i = 0; i < choices.count; i++) {
        const char *choice = text_lower(choices.items[i]);
        size_t distance = edit_distance(lower, choice);
        if (strlen(lower) > 2 && text_has(choice, lower)) {
            distance = smaller(distance, tolerance);
        }
        if (distance <= tolerance && distance < best_distance) {
            best = choices.items[i];
            best_distance = distance;
        }
    }
    return best;
}

const char *suggestion(const char *typed, struct strings choices) {
    const char *best = nearest(typed, choices);
    return best == NULL ? "" : format(" Did you mean %s?", best);
}
