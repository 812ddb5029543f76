#include "commands/chosen_program.h"

#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/arguments.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/pattern.h"
#include "base/scratch.h"
#include "commands/learner.h"
#include "course/examples.h"
#include "explain/stop_story.h"
#include "report/layout.h"

enum {
    MS_IN_SECOND = 1000,
    PIPE_WAIT_MS = 50,
};

bool is_program_chosen(const struct session *session) {
    return session_value(session, "FILE") != NULL || session_value(session, "EXAMPLE") != NULL;
}

static bool is_plain_path(const char *path) {
    return pattern_match("^([A-Za-z0-9_][A-Za-z0-9_.-]*/)*[A-Za-z0-9_][A-Za-z0-9_.-]*\\.c$", path,
                         NULL);
}

// It is compiled in a scratch folder, under a name that stays inside that and
// that the compiler's messages can be read with.
static const char *staged_path(const char *path, size_t number) {
    if (is_plain_path(path) && !text_starts(path, "program/")) {
        return path;
    }
    return format("yours-%zu/%s", number,
                  is_plain_path(path_name(path)) ? path_name(path) : "file.c");
}

static bool add_file(const struct session *session, const char *path, struct sources *files,
                     struct error *error) {
    if (is_folder(path) || text_ends(path, ".h")) {
        return fail(error, "%s is a %s. FILE takes a C file, as in FILE=hello.c.", path,
                    is_folder(path) ? "folder" : "header");
    }
    struct stat facts;
    const int most_mb = session->course.limits.source_mb;
    if (stat(path, &facts) == 0 &&
        (!S_ISREG(facts.st_mode) || facts.st_size > (off_t)most_mb * MEGABYTE)) {
        return fail(error, "%s is not an ordinary file of at most %d MB.", path, most_mb);
    }
    const char *text = file_read_text(path, error);
    if (text != NULL) {
        APPEND(*files, (struct source){staged_path(path, files->count + 1), path, text, false});
    }
    return text != NULL;
}

// Its own headers are read where they lie.
static bool program_of_files(const struct session *session, const struct exercise *lesson,
                             struct strings paths, struct own_program *program,
                             struct error *error) {
    struct sources files = {0};
    struct strings options = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (!add_file(session, paths.items[i], &files, error)) {
            return false;
        }
        strings_add_once(&options, format("-iquote%s", path_resolve(path_folder(paths.items[i]))));
    }
    if (files.count == 0) {
        return fail(error, "FILE takes a C file, as in FILE=hello.c.");
    }
    if (!own_program_of(&session->checker, work_in_starter(session->course.lessons), lesson, files,
                        program, error)) {
        return false;
    }
    program->own.items[0].options = options;
    return true;
}

static bool is_input_piped(void) {
    int waiting = 0;
    return !isatty(STDIN_FILENO) &&
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, PIPE_WAIT_MS) > 0 &&
           ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static const struct example *find_example(const struct exercise *lesson, const char *wanted,
                                          int *number, struct error *error) {
    // A copy in an assignment's folder would become part of the answer.
    if (lesson->kind != EXERCISE_LESSON) {
        error->message = format("%s is not a lesson, and only lessons have examples.", lesson->id);
        return NULL;
    }
    const char *text = file_read_text(exercise_path(lesson, FOLDER_TEXT, "README.md"), error);
    if (text == NULL) {
        return NULL;
    }
    const struct examples examples = examples_in(text);
    if (text_to_int(wanted, 1, (int)examples.count, number)) {
        return &examples.items[*number - 1];
    }
    error->message =
        format("There is no example %s in %s, which has %s. They count from 1, and "
               "LESSON= chooses another lesson.",
               wanted, exercise_label(lesson), counted(examples.count, "complete example"));
    return NULL;
}

static bool choose_example(const struct session *session, struct own_program *program,
                           struct error *error) {
    const struct exercise *lesson = learner_exercise(session, error);
    int number = 0;
    const struct example *example =
        lesson == NULL ? NULL
                       : find_example(lesson, session_value(session, "EXAMPLE"), &number, error);
    if (example == NULL) {
        return false;
    }
    const char *path =
        exercise_path(lesson, FOLDER_STARTER, format("examples/example-%d.c", number));
    const bool is_new = !is_file(path);
    if ((is_new && !file_write_text(path, example->block.code, error)) ||
        !program_of_files(session, lesson, STRINGS(path), program, error)) {
        return false;
    }
    fprintf(stderr, "%s %s%s\n", is_new ? "Copied to" : "Your copy:", inked(INK_CYAN, path),
            is_new ? ", for you to change." : "");
    const struct example_run *run = &example->runs.items[0];
    program->arguments = text_split(run->arguments == NULL ? "" : run->arguments, " \n");
    program->input = run->input == NULL || is_input_piped() ? NULL : run->input;
    return true;
}

bool choose_program(const struct session *session, struct own_program *program,
                    struct error *error) {
    const char *file = session_value(session, "FILE");
    if (file == NULL) {
        return choose_example(session, program, error);
    }
    if (session_value(session, "EXAMPLE") != NULL) {
        return fail(error, "Give FILE or EXAMPLE, not both.");
    }
    // Several files make one program. But a name may have spaces in it too.
    const struct strings names = text_split(file, " ");
    const bool is_list = !is_file(file) && names.count > 1 && text_ends(names.items[0], ".c");
    return program_of_files(session, NULL, is_list ? names : STRINGS(file), program, error);
}

// A warning goes to standard error, which leaves the output to the program.
static bool tell_of_build(const struct session *session, struct answer answer,
                          const struct build *build, struct error *error) {
    struct story story;
    error->message = build->limit;
    if (build->result == BUILD_HAS_ERRORS) {
        story =
            story_of_diagnostic(&session->adviser, answer, diagnostics_first(build->diagnostics));
        printf("\n%s", story_on_screen(&story, "✗", INK_RED, STORY_ROWS));
    } else if (build->result == BUILD_DONE &&
               story_of_remark(&session->adviser, answer, build->diagnostics, &story)) {
        fprintf(stderr, "%s\n", story_on_screen(&story, "!", INK_YELLOW, STORY_ROWS));
    }
    return build->result == BUILD_DONE;
}

static const struct story *ending_of(const struct session *session, struct answer answer,
                                     const struct own_run *run, struct recording recording,
                                     struct diagnostics warnings) {
    struct story *story = allocate(sizeof *story);
    const enum event event = trace_last_event(&run->trace);
    if (run->failure != NULL) {
        *story = story_of_failure(&session->adviser, answer, "The program has a fault",
                                  run->failure, warnings);
    } else if (event > EVENT_FAULT && event < EVENT_COUNT) {
        *story = story_of_stop(&run->trace, recording.cpu_ms / MS_IN_SECOND);
    }
    return story->headline == NULL ? NULL : story;
}

bool carry_out(const struct session *session, struct own_program program,
               struct recording recording, struct own_run *run, const struct story **ending,
               struct error *error) {
    const char *arguments = session_value(session, "ARGS");
    const char *scratch = NULL;
    if ((arguments != NULL && !split_arguments(arguments, &program.arguments, error)) ||
        (scratch = scratch_make(error)) == NULL) {
        return false;
    }
    const struct workshop workshop = checker_workshop(&session->checker, scratch);
    const struct answer answer = answer_of_files(NULL, own_program_files(&program), "");
    struct build build;
    const bool has_run = own_program_build(&workshop, &program, &build, error) &&
                         tell_of_build(session, answer, &build, error) &&
                         own_program_run(&workshop, &program, recording, run, error);
    tree_remove(scratch);
    *ending = has_run ? ending_of(session, answer, run, recording, build.diagnostics) : NULL;
    return has_run;
}
