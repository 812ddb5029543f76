// Formatting moves only white space. So the two texts are in step wherever both
// have had as many other characters, and no search for common lines is needed.
#include "report/style_changes.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_LINES = 30,
    LONGEST_CHANGE = 4 // lines of either text, before they are shown as another change
};

struct side {
    struct strings lines;
    size_t next;
    size_t ink; // how many characters that are not white space lie before `next`
};

static void advance(struct side *side) {
    for (const char *at = side->lines.items[side->next++]; *at != '\0'; at++) {
        side->ink += !isspace((unsigned char)*at);
    }
}

static bool has_more(const struct side *side) {
    return side->next < side->lines.count;
}

static bool is_at_blank(const struct side *side) {
    return has_more(side) && text_is_empty(text_trim(side->lines.items[side->next]));
}

static bool are_alike(const struct side *old, const struct side *new) {
    return has_more(old) && has_more(new) &&
           text_equal(old->lines.items[old->next], new->lines.items[new->next]);
}

// Moves on to the next place where both are at the start of a line together.
static void step(struct side *old, struct side *new) {
    if (is_at_blank(old) != is_at_blank(new)) {
        advance(is_at_blank(old) ? old : new);
        return;
    }
    if (has_more(old) && has_more(new)) {
        advance(old);
        advance(new);
    } else {
        advance(has_more(old) ? old : new);
    }
    for (struct side *behind;
         old->ink != new->ink &&has_more(behind = old->ink < new->ink ? old : new);) {
        advance(behind);
    }
}

static void add_lines(struct strings *shown, const char *sign, const struct side *side,
                      size_t first) {
    for (size_t i = first; i < side->next && i < first + MOST_LINES; i++) {
        const char *line = side->lines.items[i];
        size_t length = strlen(line);
        while (length > 0 && line[length - 1] == ' ') {
            length--;
        }
        APPEND(*shown, format("%s %s%s", sign, text_replace(text_copy(line, length), "\t", "→   "),
                              text_replace(line + length, " ", "·")));
    }
}

struct strings style_changes(const char *text, const char *formatted) {
    struct side old = {.lines = text_lines(text)};
    struct side new = {.lines = text_lines(formatted)};
    struct strings shown = {0};
    while (has_more(&old) || has_more(&new)) {
        if (are_alike(&old, &new)) {
            advance(&old);
            advance(&new);
            continue;
        }
        if (shown.count >= MOST_LINES) {
            APPEND(shown, "and more further down");
            break;
        }
        const size_t old_first = old.next;
        const size_t new_first = new.next;
        do {
            step(&old, &new);
        } while ((has_more(&old) || has_more(&new)) && !are_alike(&old, &new) &&
                 old.next - old_first < LONGEST_CHANGE && new.next - new_first < LONGEST_CHANGE);
        APPEND(shown, format("line %zu", old_first + 1));
        add_lines(&shown, "-", &old, old_first);
        add_lines(&shown, "+", &new, new_first);
    }
    return shown;
}
