// A story that is too tall gives up, in turn: its least needed passages, its
// blank lines, its other optional passages, and the middle of its tallest one.
#include "report/layout.h"

#include <string.h>

#include "base/display.h"

enum {
    TEXT_WIDTH = SCREEN_COLUMNS - 3,
    HEADLINE_ROWS = 2,
    SHORTEST_CUT = 2
};

struct block {
    struct strings lines;
    enum need need;
};

struct blocks {
    LIST(struct block);
};

// A sentence in a picture is wrapped like any other. A drawing, which has runs
// of spaces, would be ruined by that, and is clipped.
static struct strings picture_lines(const char *text) {
    const struct strings given = text_lines(text);
    struct strings lines = {0};
    for (size_t i = 0; i < given.count; i++) {
        const char *line = given.items[i];
        const int indent = (int)strspn(line, " ");
        line = format("%*s%s", indent, "", text_trim(line));
        if (text_width(line) <= TEXT_WIDTH || text_has(line + indent, "  ") || indent > 4) {
            APPEND(lines, text_clip(line, TEXT_WIDTH));
            continue;
        }
        const struct strings wrapped = text_wrap(line, TEXT_WIDTH - (size_t)indent);
        for (size_t j = 0; j < wrapped.count; j++) {
            APPEND(lines, format("%*s%s", indent, "", wrapped.items[j]));
        }
    }
    return lines;
}

static struct blocks story_blocks(const struct story *story, bool has_colour) {
    struct blocks blocks = {0};
    for (size_t i = 0; i < story->passages.count; i++) {
        const struct passage *passage = &story->passages.items[i];
        const struct strings lines = passage->kind == PASSAGE_PROSE
                                         ? text_wrap(passage->text, TEXT_WIDTH)
                                         : picture_lines(passage->text);
        if (passage->kind == PASSAGE_CODE && has_colour) {
            lines.items[0] = inked(INK_CYAN, lines.items[0]);
        }
        APPEND(blocks, (struct block){lines, passage->need});
    }
    return blocks;
}

static size_t height(struct blocks blocks, enum need least, bool is_spaced) {
    size_t rows = 0;
    for (size_t i = 0; i < blocks.count; i++) {
        rows += blocks.items[i].need >= least ? blocks.items[i].lines.count + is_spaced : 0;
    }
    return rows;
}

static bool shorten_tallest(struct blocks blocks) {
    struct strings *tallest = NULL;
    for (size_t i = 0; i < blocks.count; i++) {
        struct block *block = &blocks.items[i];
        if (block->need == NEED_MUCH && (tallest == NULL || block->lines.count > tallest->count)) {
            tallest = &block->lines;
        }
    }
    if (tallest == NULL || tallest->count <= SHORTEST_CUT) {
        return false;
    }
    const size_t middle = tallest->count / 2;
    memmove(&tallest->items[middle], &tallest->items[middle + 1],
            (--tallest->count - middle) * sizeof tallest->items[0]);
    tallest->items[tallest->count / 2] = "  ⋮";
    return true;
}

static const char *joined(struct blocks blocks, enum need least, bool is_spaced) {
    struct buffer text = {0};
    for (size_t i = 0; i < blocks.count; i++) {
        if (blocks.items[i].need >= least) {
            buffer_printf(&text, "%s  %s\n", is_spaced ? "\n" : "",
                          strings_join(blocks.items[i].lines, "\n  "));
        }
    }
    return buffer_text(&text);
}

static const char *fitted(struct blocks blocks, size_t rows) {
    static const struct {
        enum need least;
        bool is_spaced;
    } ATTEMPTS[] = {{NEED_LITTLE, true}, {NEED_SOME, true}, {NEED_SOME, false}, {NEED_MUCH, true}};
    for (size_t i = 0; i < COUNT(ATTEMPTS); i++) {
        if (height(blocks, ATTEMPTS[i].least, ATTEMPTS[i].is_spaced) <= rows) {
            return joined(blocks, ATTEMPTS[i].least, ATTEMPTS[i].is_spaced);
        }
    }
    while (height(blocks, NEED_MUCH, false) > rows && shorten_tallest(blocks)) {
    }
    return joined(blocks, NEED_MUCH, false);
}

const char *story_on_screen(const struct story *story, const char *mark, enum ink ink,
                            size_t rows) {
    struct strings headline = text_wrap(story->headline, TEXT_WIDTH);
    headline.count = headline.count < HEADLINE_ROWS ? headline.count : HEADLINE_ROWS;
    return format("%s %s\n%s", inked(ink, mark), inked(INK_BOLD, strings_join(headline, "\n  ")),
                  fitted(story_blocks(story, true), rows - headline.count));
}

const char *story_in_full(const struct story *story) {
    return format("%s\n%s", story->headline, joined(story_blocks(story, false), NEED_LITTLE, true));
}
