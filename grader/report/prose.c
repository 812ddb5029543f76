// md4c reports blocks and spans as it meets them. Spans are gathered into a
// line of text with ink codes in it, which is wrapped when its block ends.
#include "report/prose.h"

#include <md4c.h>
#include <string.h>

#include "base/display.h"
#include "base/file.h"
#include "report/terminal.h"

enum {
    PAGE_WIDTH = SCREEN_COLUMNS - 2,
    DEEPEST_LIST = 8,
    NARROWEST_COLUMN = 10,
    CELL_GAP = 2
};

struct rows {
    LIST(struct strings);
};

struct page {
    const char *folder;
    struct buffer out;
    struct buffer line;
    size_t indent;
    const char *bullet; // waits for the first line of its item
    size_t lists;
    unsigned next_number[DEEPEST_LIST]; // 0 in a list of bullets
    bool is_in_code_span;
    struct rows rows; // of the table being read
};

// Keeps a short piece of code, such as a command, on one line.
static const char NO_BREAK_SPACE[] = "\u00A0";
static const size_t LONGEST_UNBROKEN = 30;

static const char *const BLOCK_LABELS[][2] = {
    {"output", "It prints:"},
    {"errors", "On standard error:"},
    {"input", "Given this input:"},
    {"arguments", "Given these arguments:"},
};

static size_t shown_width(const char *text) {
    size_t width = text_width(text);
    for (const char *code = strchr(text, '\033'); code != NULL; code = strchr(code + 1, '\033')) {
        width -= strcspn(code, "m");
    }
    return width;
}

static struct strings wrap(const char *text, size_t width) {
    const struct strings words = text_split(text, " \n");
    struct strings lines = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char **last = lines.count == 0 ? NULL : &lines.items[lines.count - 1];
        if (last != NULL && shown_width(*last) + 1 + shown_width(words.items[i]) <= width) {
            *last = format("%s %s", *last, words.items[i]);
        } else {
            // A pager starts each line in the plain ink, so the last one is taken up again.
            const char *code = last == NULL ? NULL : strrchr(*last, '\033');
            APPEND(lines, format("%.*s%s", code == NULL ? 0 : (int)strcspn(code, "m") + 1,
                                 code == NULL ? "" : code, words.items[i]));
        }
    }
    return lines;
}

static void put_line(struct page *page, const char *line) {
    const char *lead = page->bullet == NULL ? "" : page->bullet;
    const int padding = line[0] == '\0' ? 0 : (int)(page->indent - text_width(lead));
    buffer_printf(&page->out, "%*s%s%s\n", padding, "", lead, line);
    page->bullet = NULL;
}

static void put_gap(struct page *page) {
    if (page->out.size > 0 && !text_ends(page->out.data, "\n\n")) {
        buffer_add(&page->out, "\n");
    }
}

static const char *take_line(struct page *page) {
    const char *text = buffer_text(&page->line);
    page->line = (struct buffer){0};
    return text;
}

static void put_paragraph(struct page *page) {
    const struct strings lines = wrap(take_line(page), PAGE_WIDTH - page->indent);
    for (size_t i = 0; i < lines.count; i++) {
        put_line(page, lines.items[i]);
    }
}

static void put_heading(struct page *page, unsigned level) {
    const char *text = take_line(page);
    put_line(page, inked(INK_BOLD, text));
    if (level <= 2) {
        struct buffer rule = {0};
        for (size_t i = shown_width(text); i > 0; i--) {
            buffer_add(&rule, level == 1 ? "═" : "─");
        }
        put_line(page, inked(INK_DIM, buffer_text(&rule)));
    }
}

static void put_code(struct page *page, MD_ATTRIBUTE language) {
    const char *kind = language.size == 0 ? "" : text_copy(language.text, language.size);
    for (size_t i = 0; i < COUNT(BLOCK_LABELS); i++) {
        if (text_equal(kind, BLOCK_LABELS[i][0])) {
            put_line(page, inked(INK_DIM, BLOCK_LABELS[i][1]));
        }
    }
    const struct strings lines = text_lines(take_line(page));
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = inked(text_equal(kind, "c") ? INK_CYAN : INK_PLAIN, lines.items[i]);
        put_line(page, lines.items[i][0] == '\0' ? "" : format("  %s", line));
    }
}

// Each column gets the width that it wants, and the widest give way until all fit.
static size_t *column_widths(struct rows rows, size_t room) {
    const size_t columns = rows.items[0].count;
    size_t *widths = allocate(columns * sizeof *widths);
    size_t total = columns * CELL_GAP;
    for (size_t column = 0; column < columns; column++) {
        for (size_t row = 0; row < rows.count; row++) {
            const size_t width = shown_width(rows.items[row].items[column]);
            widths[column] = width > widths[column] ? width : widths[column];
        }
        total += widths[column];
    }
    for (; total > room; total--) {
        size_t *widest = widths;
        for (size_t column = 1; column < columns; column++) {
            widest = widths[column] > *widest ? &widths[column] : widest;
        }
        *widest -= *widest > NARROWEST_COLUMN;
    }
    return widths;
}

static void put_row(struct page *page, struct strings cells, const size_t widths[], enum ink ink) {
    for (size_t line = 0, height = 1; line < height; line++) {
        struct buffer text = {0};
        for (size_t column = 0; column < cells.count; column++) {
            const struct strings lines = wrap(cells.items[column], widths[column]);
            const char *piece = line < lines.count ? lines.items[line] : "";
            const int spare = (int)widths[column] - (int)shown_width(piece);
            height = lines.count > height ? lines.count : height;
            buffer_printf(&text, "%*s%s%s%*s", CELL_GAP, "", inked(ink, piece), ink_code(INK_PLAIN),
                          column + 1 < cells.count && spare > 0 ? spare : 0, "");
        }
        put_line(page, buffer_text(&text));
    }
}

static void put_table(struct page *page) {
    const size_t *widths = column_widths(page->rows, PAGE_WIDTH - page->indent);
    for (size_t row = 0; row < page->rows.count; row++) {
        put_row(page, page->rows.items[row], widths, row == 0 ? INK_BOLD : INK_PLAIN);
    }
    page->rows = (struct rows){0};
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    struct page *page = context;
    put_paragraph(page); // an item of a tight list has text, but no paragraph
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        page->next_number[page->lists++ % DEEPEST_LIST] =
            type == MD_BLOCK_OL ? ((const MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    } else if (type == MD_BLOCK_LI) {
        unsigned *number = &page->next_number[(page->lists - 1) % DEEPEST_LIST];
        page->bullet = *number == 0 ? "• " : format("%u. ", (*number)++);
        page->indent += 4;
    } else if (type == MD_BLOCK_QUOTE) {
        page->indent += 4;
    } else if (type == MD_BLOCK_TR) {
        APPEND(page->rows, (struct strings){0});
    } else if (type == MD_BLOCK_CODE) {
        put_gap(page);
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    struct page *page = context;
    switch (type) {
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
        APPEND(page->rows.items[page->rows.count - 1], take_line(page));
        return 0;
    case MD_BLOCK_LI:
    case MD_BLOCK_QUOTE:
        put_paragraph(page);
        page->indent -= 4;
        return 0;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
        page->lists--;
        break;
    case MD_BLOCK_H:
        put_heading(page, ((const MD_BLOCK_H_DETAIL *)detail)->level);
        break;
    case MD_BLOCK_CODE:
        put_code(page, ((const MD_BLOCK_CODE_DETAIL *)detail)->lang);
        break;
    case MD_BLOCK_TABLE:
        put_table(page);
        break;
    case MD_BLOCK_P:
        put_paragraph(page);
        break;
    default:
        return 0;
    }
    put_gap(page);
    return 0;
}

// With no colour, code keeps its backquotes.
static const char *span_mark(MD_SPANTYPE type, bool is_start) {
    if (type != MD_SPAN_CODE && type != MD_SPAN_STRONG && type != MD_SPAN_EM) {
        return "";
    }
    if (text_is_empty(ink_code(INK_PLAIN))) {
        return type == MD_SPAN_CODE ? "`" : "";
    }
    const enum ink emphasis = type == MD_SPAN_STRONG ? INK_BOLD : INK_ITALIC;
    const enum ink ink = type == MD_SPAN_CODE ? INK_CYAN : emphasis;
    return ink_code(is_start ? ink : INK_PLAIN);
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context) {
    (void)detail;
    struct page *page = context;
    page->is_in_code_span = type == MD_SPAN_CODE;
    buffer_add(&page->line, span_mark(type, true));
    return 0;
}

// A terminal cannot follow a link, so one to code shows the path to type.
static int leave_span(MD_SPANTYPE type, void *detail, void *context) {
    struct page *page = context;
    page->is_in_code_span = false;
    buffer_add(&page->line, span_mark(type, false));
    if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE link = ((const MD_SPAN_A_DETAIL *)detail)->href;
        const char *target = link.size == 0 ? "" : text_copy(link.text, link.size);
        const char *path = text_after(target, "../../");
        if (path == NULL && (text_ends(target, ".h") || text_ends(target, ".c"))) {
            path = path_join(page->folder, target);
        }
        path = text_has(target, "://") ? target : path;
        if (path != NULL) {
            buffer_printf(&page->line, " %s", inked(INK_DIM, format("(%s)", path)));
        }
    }
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    const bool is_break = type == MD_TEXT_SOFTBR || type == MD_TEXT_BR;
    struct page *page = context;
    const char *words = is_break ? " " : printable(text_copy(text, size));
    const bool stays_whole = page->is_in_code_span && size <= LONGEST_UNBROKEN;
    buffer_add(&page->line, stays_whole ? text_replace(words, " ", NO_BREAK_SPACE) : words);
    return 0;
}

const char *markdown_for_terminal(const char *markdown, const char *folder) {
    const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                              .enter_block = enter_block,
                              .leave_block = leave_block,
                              .enter_span = enter_span,
                              .leave_span = leave_span,
                              .text = add_text};
    struct page page = {.folder = folder};
    md_parse(markdown, (MD_SIZE)strlen(markdown), &parser, &page);
    const char *text = text_copy(buffer_text(&page.out), page.out.size - (page.out.size > 0));
    return text_replace(text, NO_BREAK_SPACE, " ");
}
