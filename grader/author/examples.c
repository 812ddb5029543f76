// Builds and runs every complete example in a lesson's text, and holds it to
// what the text says that it prints.
#include "author/review.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "check/program.h"
#include "course/examples.h"

static const char EXAMPLE_PATH[] = "starter/example.c";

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

static const char *place_of(const struct review *review, const struct example *example) {
    return format("%s:%d", exercise_path(review->lesson, FOLDER_TEXT, "README.md"),
                  example->block.line);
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
                 place_of(review, example), as_printed(expected), as_printed(got));
    }
}

static bool check_run(struct review *review, const struct workshop *workshop,
                      const struct example *example, const struct example_run *run,
                      struct error *error) {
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
                 place_of(review, example), promised, found,
                 failure == NULL ? "" : finding_name(failure->finding.kind));
    } else if (failure == NULL && !strings_have(statuses, format("%d", ending.status))) {
        complain(review, "%s: this example exits with status %d.", place_of(review, example),
                 ending.status);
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
    return true;
}

static bool check_example(struct review *review, const struct workshop *workshop,
                          const struct example *example, struct error *error) {
    const struct module module = {.files = sources_of(EXAMPLE_PATH, example->block.code),
                                  .headers = exercise_headers(review->lesson)};
    struct strings inputs = STRINGS(MODULE_OBJECT);
    if (uses_criterion(example->block.code)) {
        APPEND(inputs, "-lcriterion");
    }
    struct modules modules;
    struct build compiled;
    struct build linked = {0};
    if (!module_compile(workshop, &module, &compiled, error) ||
        !example_modules(review, &module, &modules, error) ||
        (compiled.result == BUILD_DONE &&
         !program_build(workshop, modules, inputs, &linked, error))) {
        return false;
    }
    const struct diagnostic *first =
        diagnostics_first(linked.result == BUILD_DONE ? compiled.diagnostics : linked.diagnostics);
    const bool is_built = compiled.result == BUILD_DONE && linked.result == BUILD_DONE;
    const bool should_build = !text_equal(option(example, "fails", ""), "compile_error");
    if (is_built != should_build ||
        (is_built && (first != NULL) != strings_have(example->block.info, "warns"))) {
        complain(review, "%s: the compiler's view of this example is not the text's: %s",
                 place_of(review, example),
                 first == NULL ? "it finds nothing wrong" : first->message);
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
        complain(review, "%s: %s", place_of(review, example), error.message);
    }
    if (scratch != NULL) {
        tree_remove(scratch);
    }
}

void review_examples(struct review *review) {
    const char *path = exercise_path(review->lesson, FOLDER_TEXT, "README.md");
    const char *text = review_read(review, path);
    const struct examples examples = examples_in(text == NULL ? "" : text);
    if (examples.count == 0) {
        complain(review, "%s: has no complete example.", path);
        return;
    }
    const struct outline outline = markdown_outline(text);
    for (size_t i = 0; outline.blocks.items[i].line < examples.items[0].block.line; i++) {
        const struct code_block *block = &outline.blocks.items[i];
        if (block->info.count > 0 && text_equal(block->info.items[0], "output")) {
            complain(review, "%s:%d: this output follows no complete example.", path, block->line);
        }
    }
    for (size_t i = 0; i < examples.count; i++) {
        review_example(review, &examples.items[i]);
    }
}
