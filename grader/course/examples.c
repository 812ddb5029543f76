#include "course/examples.h"

static bool is_kind(const struct code_block *block, const char *kind) {
    return block->info.count > 0 && text_equal(block->info.items[0], kind);
}

bool uses_criterion(const char *code) {
    return text_has(code, "#include <criterion/");
}

static bool is_complete(const struct code_block *block) {
    return is_kind(block, "c") && !strings_have(block->info, "fragment") &&
           (text_has(block->code, "int main(") || uses_criterion(block->code));
}

// A run ends with its output; more arguments or input begin another.
static void add_to_runs(struct example *example, const struct code_block *block) {
    struct example_run *run = &example->runs.items[example->runs.count - 1];
    const bool is_given = is_kind(block, "arguments") || is_kind(block, "input");
    if ((is_given && (run->output != NULL || run->errors != NULL)) ||
        (is_kind(block, "output") && run->output != NULL)) {
        APPEND(example->runs, (struct example_run){0});
        run = &example->runs.items[example->runs.count - 1];
    }
    run->arguments = is_kind(block, "arguments") ? block->code : run->arguments;
    run->input = is_kind(block, "input") ? block->code : run->input;
    run->output = is_kind(block, "output") ? block->code : run->output;
    run->errors = is_kind(block, "errors") ? block->code : run->errors;
}

struct examples examples_in(const char *markdown) {
    const struct outline outline = markdown_outline(markdown);
    struct examples examples = {0};
    for (size_t i = 0; i < outline.blocks.count; i++) {
        const struct code_block *block = &outline.blocks.items[i];
        if (is_complete(block)) {
            struct example example = {.block = *block};
            APPEND(example.runs, (struct example_run){0});
            APPEND(examples, example);
        } else if (examples.count > 0) {
            add_to_runs(&examples.items[examples.count - 1], block);
        }
    }
    return examples;
}
