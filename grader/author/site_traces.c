#include "author/site_traces.h"

#include <unistd.h>

#include "base/arguments.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "check/cache.h"
#include "check/own_program.h"
#include "course/drills.h"
#include "course/examples.h"
#include "process/jobs.h"
#include "report/trace_page.h"

enum {
    MS_IN_SECOND = 1000
};

static const char TRACES[] = "traces";
static const char NO_TRACE[] = "none";

struct subject {
    const struct exercise *lesson;
    const char *address;
    const char *name;
    const char *code;
    const char *arguments;
    const char *input;
};

struct studio {
    struct trace_maker maker;
    const char *folder;
    LIST(struct subject) subjects;
    struct error error;
};

const char *site_example_trace(const struct exercise *lesson, size_t number) {
    return format("data/traces/%s-%zu.json", lesson->id, number);
}

const char *site_drill_trace(const char *name) {
    return format("data/traces/drills/%s.json", name);
}

// In the workshop's folder, where the files that it writes do no harm.
static bool run_apart(const struct workshop *workshop, const struct own_program *program,
                      struct own_run *run, struct error *error) {
    const struct recording recording = {.case_number = TRACE_WHOLE_RUN,
                                        .cpu_ms = TRACE_CPU_SECONDS * MS_IN_SECOND};
    const char *top = path_resolve(".");
    if (chdir(workshop->folder) != 0) {
        return fail_errno(error, "enter", workshop->folder);
    }
    const bool has_run = own_program_run(workshop, program, recording, run, error);
    return (chdir(top) == 0 || fail_errno(error, "enter", top)) && has_run;
}

// JSON or NO_TRACE; NULL on failure.
static const char *record(struct trace_maker maker, const struct workshop *workshop,
                          const struct own_program *program, const char *title,
                          struct error *error) {
    struct build build;
    struct own_run run = {0};
    if (!own_program_build(workshop, program, &build, error) ||
        (build.result == BUILD_DONE && !run_apart(workshop, program, &run, error))) {
        return NULL;
    }
    if (run.trace.steps.count == 0) {
        return NO_TRACE;
    }
    if (run.failure == NULL) {
        return trace_json(&run.trace, title, NULL);
    }
    const struct answer answer = {.origin = title, .files = own_program_files(program)};
    const struct story ending = story_of_failure(maker.adviser, answer, "The program has a fault",
                                                 run.failure, build.diagnostics);
    return trace_json(&run.trace, title, &ending);
}

// The reply is JSON, NO_TRACE, or else what went wrong.
static const char *trace_subject(size_t index, void *context) {
    const struct studio *studio = context;
    const struct subject *subject = &studio->subjects.items[index];
    const struct checker *checker = studio->maker.checker;
    struct own_program program;
    struct error error;
    // With no work to draw on, this fails for an example that needs the lesson's file.
    if (!own_program_of(checker, (struct work){0}, subject->lesson,
                        sources_of(subject->name, subject->code), &program, &error)) {
        return NO_TRACE;
    }
    struct digest digest = digest_begin(checker->harness_key);
    digest_add_all(&digest,
                   STRINGS(subject->name, subject->code, subject->arguments, subject->input));
    const char *key = digest_end(&digest);
    const bool stands_alone = program.own.items[0].headers.count == 0;
    const char *trace = stands_alone ? cache_read(TRACES, key) : NULL;
    if (trace != NULL) {
        return trace;
    }
    program.input = subject->input;
    const char *scratch = NULL;
    if (!split_arguments(text_trim(subject->arguments), &program.arguments, &error) ||
        (scratch = scratch_make(&error)) == NULL) {
        return error.message;
    }
    const struct workshop workshop = checker_workshop(checker, scratch);
    trace = record(studio->maker, &workshop, &program, subject->name, &error);
    tree_remove(scratch);
    if (trace != NULL && stands_alone) {
        cache_write(TRACES, key, trace);
    }
    return trace != NULL ? trace : error.message;
}

static void keep_trace(size_t index, const char *reply, void *context) {
    struct studio *studio = context;
    const struct subject *subject = &studio->subjects.items[index];
    if (reply != NULL && text_starts(reply, "{")) {
        file_write_text(path_join(studio->folder, subject->address), reply, &studio->error);
    } else if (reply == NULL || !text_equal(reply, NO_TRACE)) {
        studio->error.message = format("%s, of lesson %s, could not be traced. %s", subject->name,
                                       exercise_label(subject->lesson), reply == NULL ? "" : reply);
    }
}

static bool add_subjects(struct studio *studio, const struct exercise *lesson,
                         struct error *error) {
    const char *text = file_read_text(exercise_path(lesson, FOLDER_TEXT, "README.md"), error);
    struct drills drills;
    if (text == NULL || !drills_read(lesson, &drills, error)) {
        return false;
    }
    const struct examples examples = examples_in(text);
    for (size_t i = 0; i < examples.count; i++) {
        const struct example *example = &examples.items[i];
        const struct example_run run = example->runs.items[0];
        if (!uses_criterion(example->block.code)) {
            APPEND(studio->subjects,
                   (struct subject){lesson, site_example_trace(lesson, i + 1),
                                    format("example-%zu.c", i + 1), example->block.code,
                                    run.arguments == NULL ? "" : run.arguments,
                                    run.input == NULL ? "" : run.input});
        }
    }
    for (const struct drill *drill = drills.items; drill != END_OF(drills); drill++) {
        if (drill->kind == DRILL_PREDICT) {
            APPEND(studio->subjects,
                   (struct subject){lesson, site_drill_trace(drill->name),
                                    format("%s.c", drill->name), drill_answer(drill), "",
                                    drill->runs.items[0].input});
        }
    }
    return true;
}

bool site_traces_write(struct trace_maker maker, struct exercises lessons, const char *folder,
                       struct error *error) {
    struct studio studio = {.maker = maker, .folder = folder};
    for (size_t i = 0; i < lessons.count; i++) {
        if (lessons.items[i]->kind == EXERCISE_LESSON &&
            !add_subjects(&studio, lessons.items[i], error)) {
            return false;
        }
    }
    const struct batch batch = {studio.subjects.count, maker.jobs, trace_subject, keep_trace,
                                &studio};
    return jobs_run(&batch, error) &&
           (studio.error.message == NULL || fail(error, "%s", studio.error.message));
}
