#include "report/trace_table.h"

#include "base/display.h"
#include "explain/changes.h"
#include "report/terminal.h"

enum {
    CODE_WIDTH = 38,
    MARGIN = 7, // for the line's number
    CHANGE_WIDTH = SCREEN_COLUMNS - MARGIN - CODE_WIDTH - 2,
    MOST_CHANGE_LINES = 4,
    DEEPEST_INDENT = 6,
    FIRST_TURNS = 2, // of a loop that is folded, these are shown, and the last
    DEEP_ROWS = 6, // of a long stretch of calls too deep to indent, the last are shown
    MOST_TURNS = 5, // of one that is not
};

enum row_kind {
    ROW_LINE,
    ROW_OTHER, // a call, a return, or the rest of a line after its call has returned
    ROW_FOLD,
};

struct row {
    enum row_kind kind;
    struct frame frame;
    struct strings changes;
    bool is_ending;
    const char *fold; // what it stands for
};

struct rows {
    LIST(struct row);
};

static struct row fold(const char *words) {
    return (struct row){.kind = ROW_FOLD, .fold = words};
}

// Words about the line that the last row is for go into that row.
static void add_words(struct rows *rows, const struct frame *frame, struct strings words,
                      bool is_ending) {
    struct row *last = rows->count == 0 ? NULL : &rows->items[rows->count - 1];
    if (last != NULL && last->frame.id == frame->id && last->frame.line == frame->line) {
        strings_add_all(&last->changes, words);
        last->is_ending = is_ending;
    } else if (words.count > 0) {
        APPEND(*rows,
               (struct row){
                   .kind = ROW_OTHER, .frame = *frame, .changes = words, .is_ending = is_ending});
    }
}

// What a step shows has been done by the line before it, or after a return by the caller's.
static void add_changes(struct rows *rows, struct scene before, struct scene after) {
    const struct step *step = before.step;
    const bool has_returned = step->event == EVENT_RETURN;
    if (after.step->follows_gap) {
        struct row gap = fold("many more steps");
        gap.changes = changes_between(before, after);
        APPEND(*rows, gap);
    } else if (!has_returned || step->frames.count > 1) {
        add_words(rows, &step->frames.items[step->frames.count - 1 - has_returned],
                  changes_between(before, after), false);
    }
}

static struct rows rows_of(const struct trace *trace) {
    struct rows rows = {0};
    for (size_t i = 0; i < trace->steps.count; i++) {
        const struct scene scene = trace_scene(trace, i);
        const struct frame *frame = step_innermost(scene.step);
        const enum event event = scene.step->event;
        if (i > 0) {
            add_changes(&rows, trace_scene(trace, i - 1), scene);
        }
        if (event == EVENT_LINE) {
            APPEND(rows, (struct row){.kind = ROW_LINE, .frame = *frame});
        } else if (event == EVENT_CALL) {
            APPEND(rows,
                   (struct row){.kind = ROW_OTHER, .frame = *frame, .changes = call_words(scene)});
        } else {
            add_words(&rows, frame,
                      STRINGS(event == EVENT_RETURN ? return_words(scene) : ending_words(event)),
                      event != EVENT_RETURN);
        }
    }
    return rows;
}

// The rows at which the call comes back to this row's line, before it goes above it or returns.
static struct indexes turns_from(struct rows rows, size_t start) {
    const struct frame *head = &rows.items[start].frame;
    struct indexes turns = {0};
    for (size_t i = start; i < rows.count && rows.items[start].kind == ROW_LINE; i++) {
        const struct row *row = &rows.items[i];
        const bool is_same_call = row->frame.id == head->id;
        if (row->kind != ROW_FOLD &&
            (is_same_call ? row->frame.line < head->line : row->frame.depth <= head->depth)) {
            break;
        }
        if (row->kind == ROW_LINE && is_same_call && row->frame.line == head->line) {
            APPEND(turns, (long)i);
        }
    }
    return turns;
}

// `end` if there is none.
static size_t find_gap(struct rows rows, size_t start, size_t end) {
    while (start < end && (start >= rows.count || rows.items[start].kind != ROW_FOLD)) {
        start++;
    }
    return start;
}

// Folds all the turns but the first few and the last. Returns the row to go on from.
static size_t fold_turns(struct rows *shown, struct rows rows, struct indexes turns) {
    const size_t resume = (size_t)turns.items[turns.count - 2];
    const size_t last = (size_t)turns.items[turns.count - 1];
    const size_t end = last + (last - resume) + 1;
    const size_t gap = find_gap(rows, last, end);
    struct row row = fold("many more turns of the loop");
    if (gap < end) {
        row.changes = rows.items[gap].changes; // the last turn was not recorded
    } else if (find_gap(rows, (size_t)turns.items[0], resume) == resume) {
        row.fold = format("%zu more turns of the loop", turns.count - 2 - FIRST_TURNS);
    }
    APPEND(*shown, row);
    return gap < end ? gap + 1 : resume;
}

static void fold_loops(struct rows *shown, struct rows rows, size_t start, size_t end) {
    rows.count = end;
    for (size_t i = start; i < end;) {
        const struct indexes turns = turns_from(rows, i);
        APPEND(*shown, rows.items[i++]);
        if (turns.count > MOST_TURNS + 1) {
            fold_loops(shown, rows, i, (size_t)turns.items[FIRST_TURNS]);
            i = fold_turns(shown, rows, turns);
        }
    }
}

static struct rows with_depths_folded(struct rows rows) {
    struct rows shown = {0};
    for (size_t i = 0; i < rows.count; i++) {
        size_t end = i;
        while (end < rows.count && (rows.items[end].frame.depth > DEEPEST_INDENT ||
                                    (end > i && rows.items[end].kind == ROW_FOLD))) {
            end++;
        }
        if (end - i > 2 * DEEP_ROWS) {
            APPEND(shown, fold("deeper calls"));
            i = end - DEEP_ROWS;
        }
        APPEND(shown, rows.items[i]);
    }
    return shown;
}

// A third from the start and two from the end, where the failure is.
static struct rows shortened(struct rows rows, size_t most) {
    struct rows shown = {0};
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.count > most && i == most / 3) {
            APPEND(shown, fold("more steps"));
            i += rows.count - most + 1;
        }
        APPEND(shown, rows.items[i]);
    }
    return shown;
}

static struct strings change_lines(struct strings changes) {
    struct strings lines = STRINGS("");
    for (size_t i = 0; i < changes.count; i++) {
        const char **last = &lines.items[lines.count - 1];
        const char *longer = format("%s, %s", *last, changes.items[i]);
        if (i > 0 && text_width(longer) <= CHANGE_WIDTH) {
            *last = longer;
        } else {
            lines.count -= i == 0;
            strings_add_all(
                &lines, text_wrap(text_clip(changes.items[i], 2 * CHANGE_WIDTH - 8), CHANGE_WIDTH));
        }
    }
    if (lines.count > MOST_CHANGE_LINES) {
        lines.items[MOST_CHANGE_LINES - 1] =
            format("… %s", text_clip(lines.items[lines.count - 1], CHANGE_WIDTH - 2));
        lines.count = MOST_CHANGE_LINES;
    }
    return lines;
}

static void add_row(struct buffer *table, const struct trace *trace, const struct row *row) {
    const bool is_fold = row->kind == ROW_FOLD;
    const int indent = 2 * (row->frame.depth < DEEPEST_INDENT ? row->frame.depth : DEEPEST_INDENT);
    const char *code = is_fold
                           ? row->fold
                           : format("%*s%s", indent, "", printable(trace_code(trace, &row->frame)));
    code = row->changes.count == 0 ? text_clip(code, CODE_WIDTH) : text_fit(code, CODE_WIDTH);
    buffer_printf(table, "%s  %s",
                  inked(INK_DIM, is_fold ? "    ⋮" : format("%5d", row->frame.line)),
                  is_fold ? inked(INK_DIM, code) : code);
    const struct strings lines = change_lines(row->changes);
    for (size_t i = 0; i < lines.count && row->changes.count > 0; i++) {
        buffer_printf(table, "%s  %s", i == 0 ? "" : format("\n%*s", CODE_WIDTH + MARGIN, ""),
                      inked(row->is_ending ? INK_RED : INK_CYAN, lines.items[i]));
    }
    buffer_add(table, "\n");
}

const char *trace_table(const struct trace *trace, size_t most_rows) {
    const struct rows all = rows_of(trace);
    struct rows rows = {0};
    fold_loops(&rows, all, 0, all.count);
    rows = shortened(with_depths_folded(rows), most_rows);

    struct buffer table = {0};
    buffer_printf(&table, "%s\n",
                  inked(INK_BOLD, format(" line  %s  what changed", text_fit("code", CODE_WIDTH))));
    size_t file = trace->files.count > 1 ? trace->files.count : 0;
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].kind != ROW_FOLD && rows.items[i].frame.file != file) {
            file = rows.items[i].frame.file;
            const char *name =
                text_clip(printable_line(trace->files.items[file].origin), SCREEN_COLUMNS - 10);
            buffer_printf(&table, "%s\n", inked(INK_DIM, format("       in %s", name)));
        }
        add_row(&table, trace, &rows.items[i]);
    }
    return buffer_text(&table);
}
