// Nothing is used before it is taught. A keyword or a library function must be
// introduced by this lesson or an earlier one. Any other word or operator is
// held back only if a later lesson claims it.
#include <dlfcn.h>

#include "author/review.h"
#include "course/markdown.h"
#include "course/tokens.h"

static const struct exercise *introduced_by(const struct course *course, const char *word) {
    for (size_t i = 0; i < course->lessons.count; i++) {
        if (strings_have(course->lessons.items[i]->introduces, word)) {
            return course->lessons.items[i];
        }
    }
    return NULL;
}

// The grader is linked with the C and mathematics libraries, so it can ask.
static bool is_in_library(const char *name) {
    return dlsym(RTLD_DEFAULT, name) != NULL;
}

static struct strings own_functions(struct tokens tokens) {
    struct strings names = {0};
    for (size_t i = 1; i < tokens.count; i++) {
        const struct token *before = &tokens.items[i - 1];
        if (tokens.items[i].depth == 0 && token_is(tokens, i + 1, "(") &&
            ((before->kind == TOKEN_NAME && !text_equal(before->text, "return")) ||
             text_equal(before->text, "*"))) {
            APPEND(names, tokens.items[i].text);
        }
    }
    return names;
}

static void review_code(struct review *review, const char *path, int first_line, const char *code) {
    const struct tokens tokens = tokens_read(code);
    const struct strings own = own_functions(tokens);
    struct strings reported = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        const char *word = token->text;
        const bool is_library_name = token->kind == TOKEN_NAME && is_in_library(word);
        const bool is_call = token_is(tokens, i + 1, "(");
        const struct exercise *teacher = introduced_by(review->reviewer->course, word);
        // A variable may be called `time` or `index`. Only stdin and its like are used uncalled.
        if (token->in_directive || (strings_have(own, word) && !is_keyword(word)) ||
            (is_library_name && !is_call && !text_starts(word, "std"))) {
            continue;
        }
        const char *problem = NULL;
        if (teacher != NULL && teacher->number > review->lesson->number) {
            problem = format("is not taught until lesson %s", exercise_label(teacher));
        } else if (teacher == NULL && (is_library_name || is_keyword(word))) {
            problem = "is in no lesson's `introduces`";
        }
        if (problem != NULL && !strings_have(reported, word)) {
            complain(review, "%s:%d: `%s` %s.", path, first_line + token->line, word, problem);
            APPEND(reported, word);
        }
    }
}

void review_code_vocabulary(struct review *review, const char *path,
                            const struct gapped_source *source) {
    review_code(review, path, 0, source->text);
    for (size_t i = 0; i < source->gaps.count; i++) {
        const struct gap *gap = &source->gaps.items[i];
        review_code(review, path, gap->first_line, gap->stub);
    }
}

void review_vocabulary(struct review *review) {
    const struct exercise *lesson = review->lesson;
    review_code_vocabulary(review, exercise_solution_path(lesson), &review->solution);
    const char *header = review_read(review, exercise_header_path(lesson));
    review_code(review, exercise_header_path(lesson), 0, header == NULL ? "" : header);

    const char *path = exercise_path(lesson, FOLDER_TEXT, "README.md");
    const char *text = review_read(review, path);
    const struct outline outline = markdown_outline(text == NULL ? "" : text);
    for (size_t i = 0; i < outline.blocks.count; i++) {
        const struct code_block *block = &outline.blocks.items[i];
        if (block->info.count > 0 && text_equal(block->info.items[0], "c")) {
            review_code(review, path, block->line, block->code);
        }
    }
    for (size_t i = 0; i < lesson->introduces.count && text != NULL; i++) {
        if (!text_has(text, lesson->introduces.items[i])) {
            complain(review, "%s: never mentions `%s`, which lesson.ini says it introduces.", path,
                     lesson->introduces.items[i]);
        }
    }
}
