// A lesson's text often says which drills lead to a task: "the drill `x`, and
// then task 3". Among those, or failing that among all, the nearest is the one
// that shares the most telling words with the task's hints.
#include "course/related.h"

#include <string.h>

#include "base/file.h"
#include "base/pattern.h"
#include "course/examples.h"

enum {
    SHORTEST_WORD = 4
};

static const char NOT_LETTERS[] = " \n`.,;:!?()[]{}\"'*&=<>+-/%_#";

static const char *lesson_text(const struct exercise *lesson) {
    struct error ignored;
    const char *text = file_read_text(exercise_path(lesson, FOLDER_TEXT, "README.md"), &ignored);
    return text == NULL ? "" : text;
}

// A word counts for less, the more of the texts have it. They are in small letters.
static size_t nearest_text(struct strings texts, const char *about) {
    double *scores = allocate(texts.count * sizeof *scores);
    const struct strings words = text_split(text_lower(about), NOT_LETTERS);
    for (size_t i = 0; i < words.count; i++) {
        size_t holders = 0;
        for (size_t j = 0; j < texts.count && strlen(words.items[i]) >= SHORTEST_WORD; j++) {
            holders += text_has(texts.items[j], words.items[i]);
        }
        for (size_t j = 0; j < texts.count && holders > 0; j++) {
            scores[j] += text_has(texts.items[j], words.items[i]) / (double)holders;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < texts.count; i++) {
        best = scores[i] > scores[best] ? i : best;
    }
    return best;
}

// The words from "drill" to this task's number, in each paragraph that has both.
static const char *leading_paragraphs(const struct exercise *lesson, const char *task) {
    const struct strings ids = exercise_task_ids(lesson);
    const char *pattern = format("drill.*tasks? ([0-9](,| and) )*%zu([^0-9]|$)",
                                 text_index(task, ids.items, ids.count) + 1);
    const char *marked = text_replace(lesson_text(lesson), "\n\n", "\f");
    const struct strings paragraphs = text_split(text_replace(marked, "\n", " "), "\f");
    struct strings leading = {0};
    for (size_t i = 0; i < paragraphs.count; i++) {
        struct strings found;
        if (pattern_match(pattern, paragraphs.items[i], &found)) {
            APPEND(leading, found.items[0]);
        }
    }
    return strings_join(leading, " ");
}

const struct drill *related_drill(const struct exercise *lesson, const char *task,
                                  const char *about) {
    struct drills all;
    struct error ignored;
    if (lesson->kind != EXERCISE_LESSON || !drills_read(lesson, &all, &ignored) || all.count == 0) {
        return NULL;
    }
    const char *leading = leading_paragraphs(lesson, task);
    struct drills named = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (text_has(leading, format("`%s`", all.items[i].name))) {
            APPEND(named, all.items[i]);
        }
    }
    const struct drills drills = named.count > 0 ? named : all;
    struct strings texts = {0};
    for (const struct drill *drill = drills.items; drill != END_OF(drills); drill++) {
        APPEND(texts, text_lower(format("%s %s %s", drill->title, drill->question, drill->why)));
    }
    return &drills.items[nearest_text(texts, about)];
}

size_t related_example(const struct exercise *lesson, const char *about) {
    const struct examples examples = examples_in(lesson_text(lesson));
    struct strings texts = {0};
    for (size_t i = 0; i < examples.count; i++) {
        APPEND(texts, text_lower(examples.items[i].block.code));
    }
    return examples.count == 0 ? 0 : nearest_text(texts, about) + 1;
}
