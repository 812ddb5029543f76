// Builds and runs every complete example in a lesson's text: a `c` block that
// has a main, or Criterion tests. The blocks right after it say what it is
// given (`arguments`, `input`) and what it must print (`output`, `errors`).
#include "author/review.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "check/program.h"
#include "course/markdown.h"

static const char EXAMPLE_PATH[] = "starter/example.c";

struct run {
    const char *arguments;
    const char *input;
    const char *output;
    const char *errors; // NULL if the text does not say
};

struct example {
    const char *place;
    struct code_block block;
    LIST(struct run) runs;
};

static bool is_kind(const struct code_block *block, const char *kind) {
    return block->info.count > 0 && text_equal(block->info.items[0], kind);
}

static bool uses_criterion(const struct code_block *block) {
    return text_has(block->code, "#include <criterion/");
}

static bool is_complete(const struct code_block *block) {
    return is_kind(block, "c") && !strings_have(block->info, "fragment") &&
           (text_has(block->code, "int main(") || uses_criterion(block));
}

// The value in `c fails=leak` or `c status=1`, or `otherwise`.
static const char *option(const struct example *example, const char *name, const char *otherwise) {
    for (size_t i = 0; i < example->block.info.count; i++) {
        const char *value = text_after(example->block.info.items[i], format("%s=", name));
        if (value != NULL) {
            return value;
        }
    }
    return otherwise;
}

// A run ends with its output; more arguments or input begin another.
static void gather_runs(const struct outline *outline, size_t index, struct example *example) {
    APPEND(example->runs, (struct run){0});
    for (index++; index < outline->blocks.count && !is_complete(&outline->blocks.items[index]);
         index++) {
        const struct code_block *block = &outline->blocks.items[index];
        struct run *run = &example->runs.items[example->runs.count - 1];
        const bool is_given = is_kind(block, "arguments") || is_kind(block, "input");
        if ((is_given && (run->output != NULL || run->errors != NULL)) ||
            (is_kind(block, "output") && run->output != NULL)) {
            APPEND(example->runs, (struct run){0});
            run = &example->runs.items[example->runs.count - 1];
        }
        run->arguments = is_kind(block, "arguments") ? block->code : run->arguments;
        run->input = is_kind(block, "input") ? block->code : run->input;
        run->output = is_kind(block, "output") ? block->code : run->output;
        run->errors = is_kind(block, "errors") ? block->code : run->errors;
    }
}

// A page cannot show spaces at the ends of lines, or a missing last newline.
static const char *as_printed(const char *text) {
    struct strings lines = text_lines(text);
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = text_trim(format("|%s", lines.items[i]));
    }
    return strings_join(lines, "\n");
}

static void expect_printed(struct review *review, const struct example *example, const char *got,
                           const char *expected) {
    if (!text_equal(as_printed(got), as_printed(expected))) {
        complain(review, "%s: the text says that this example prints\n%s\nbut it prints\n%s",
                 example->place, as_printed(expected), as_printed(got));
    }
}

static bool check_run(struct review *review, const struct workshop *workshop,
                      const struct example *example, const struct run *run, struct error *error) {
    struct command command =
        program_command(workshop, text_split(run->arguments == NULL ? "" : run->arguments, " \n"));
    command.folder = workshop->folder;
    command.input = run->input;
    command.cpu_seconds = review->lesson->cpu_seconds;
    command.wall_seconds = command.cpu_seconds * workshop->limits->wall_factor;
    command.file_mb = workshop->limits->files_mb;
    struct ending ending;
    const struct failure *failure = NULL;
    if (!process_run(&command, &ending, error) ||
        !program_failure(workshop, &ending, STRINGS(EXAMPLE_PATH), &failure, error)) {
        return false;
    }
    const char *promised = option(example, "fails", "nothing");
    const char *found = failure == NULL ? "nothing" : cause_name(failure->cause);
    const struct strings statuses = text_split(option(example, "status", "0"), ",");
    if (!text_equal(found, promised)) {
        complain(review, "%s: this example should fail with %s, but fails with %s. %s",
                 example->place, promised, found,
                 failure == NULL ? "" : finding_name(failure->finding.kind));
    } else if (failure == NULL && !strings_have(statuses, format("%d", ending.status))) {
        complain(review, "%s: this example exits with status %d.", example->place, ending.status);
    }
    if (failure == NULL || run->output != NULL) {
        expect_printed(review, example, ending.output, run->output == NULL ? "" : run->output);
    }
    if (run->errors != NULL) {
        expect_printed(review, example, ending.errors, run->errors);
    }
    return true;
}

// An example may call the lessons before it, and the given code. One that
// includes its own lesson's header calls the solution.
static bool example_modules(const struct review *review, const struct module *example,
                            struct modules *modules, struct error *error) {
    const struct exercise *lesson = review->lesson;
    *modules = (struct modules){0};
    if (text_has(example->files.items[0].text, "#include \"") &&
        (!work_earlier_modules(review->reviewer->checkers.items[0], (struct work){0}, lesson,
                               modules, error) ||
         !modules_add_given(modules, lesson->given, example->headers, error))) {
        return false;
    }
    const char *own_header = format("#include \"%s\"", path_name(exercise_header_path(lesson)));
    if (text_has(example->files.items[0].text, own_header)) {
        struct module own;
        if (!module_of_solution(lesson, &own, error)) {
            return false;
        }
        APPEND(*modules, own);
    }
    APPEND(*modules, *example);
    return true;
}

static bool check_example(struct review *review, const struct workshop *workshop,
                          const struct example *example, struct error *error) {
    const struct module module = {.files = sources_of(EXAMPLE_PATH, example->block.code),
                                  .headers = exercise_headers(review->lesson)};
    const struct strings libraries =
        uses_criterion(&example->block) ? STRINGS("-lcriterion") : (struct strings){0};
    struct modules modules;
    struct build compiled;
    struct build linked = {0};
    if (!module_compile(workshop, &module, &compiled, error) ||
        !example_modules(review, &module, &modules, error) ||
        (compiled.result == BUILD_DONE &&
         !program_build(workshop, modules, libraries, &linked, error))) {
        return false;
    }
    const struct diagnostic *first =
        diagnostics_first(linked.result == BUILD_DONE ? compiled.diagnostics : linked.diagnostics);
    const bool is_built = compiled.result == BUILD_DONE && linked.result == BUILD_DONE;
    const bool should_build = !text_equal(option(example, "fails", ""), "compile_error");
    if (is_built != should_build ||
        (is_built && (first != NULL) != strings_have(example->block.info, "warns"))) {
        complain(review, "%s: the compiler's view of this example is not the text's: %s",
                 example->place, first == NULL ? "it finds nothing wrong" : first->message);
        return true;
    }
    for (size_t i = 0; i < example->runs.count && is_built; i++) {
        if (!check_run(review, workshop, example, &example->runs.items[i], error)) {
            return false;
        }
    }
    return true;
}

static void review_example(struct review *review, const struct example *example) {
    struct error error;
    const char *scratch = scratch_make(&error);
    const struct workshop workshop = checker_workshop(review->reviewer->checkers.items[0], scratch);
    if (scratch == NULL || !check_example(review, &workshop, example, &error)) {
        complain(review, "%s: %s", example->place, error.message);
    }
    if (scratch != NULL) {
        tree_remove(scratch);
    }
}

void review_examples(struct review *review) {
    const char *path = exercise_path(review->lesson, FOLDER_TEXT, "README.md");
    const char *text = review_read(review, path);
    const struct outline outline = markdown_outline(text == NULL ? "" : text);
    bool has_example = false;
    for (size_t i = 0; i < outline.blocks.count; i++) {
        const struct code_block *block = &outline.blocks.items[i];
        if (is_complete(block)) {
            struct example example = {.place = format("%s:%d", path, block->line), .block = *block};
            gather_runs(&outline, i, &example);
            review_example(review, &example);
            has_example = true;
        } else if (is_kind(block, "output") && !has_example) {
            complain(review, "%s:%d: this output follows no complete example.", path, block->line);
        }
    }
    if (!has_example) {
        complain(review, "%s: has no complete example.", path);
    }
}
