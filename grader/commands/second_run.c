#include "commands/second_run.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/arguments.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/unset_program.h"
#include "course/tokens.h"
#include "explain/unset_note.h"
#include "keyboard/copy.h"
#include "report/layout.h"

static const char COPIER[] = "tests/harness/keyboard/copy.c";
static const char COPIER_HEADER[] = "tests/harness/keyboard/copy.h";

// What these do cannot be done twice, or goes round the copy of the input.
static const char UNREPEATABLE[] =
    "fopen freopen open read remove rename unlink system popen fork "
    "fileno fseek rewind sleep usleep nanosleep wscanf getwchar fgetws";

static bool can_repeat(const struct own_program *program) {
    const struct strings names = text_split(UNREPEATABLE, " ");
    const struct sources files = own_program_files(program);
    for (size_t i = 0; i < files.count; i++) {
        const struct tokens tokens = tokens_read(files.items[i].text);
        for (size_t j = 0; j < tokens.count; j++) {
            if (strings_have(names, tokens.items[j].text) && token_is(tokens, j + 1, "(")) {
                return false;
            }
        }
    }
    return program->libraries.count == 0;
}

static bool add_copier(struct modules *modules, struct strings options, struct error *error) {
    if (!modules_add_given(modules, STRINGS(COPIER), STRINGS(COPIER_HEADER), error)) {
        return false;
    }
    modules->items[modules->count - 1].options = options;
    return true;
}

static bool describe_replay(const struct session *session, const struct own_program *program,
                            const char *scratch, struct replay *replay, struct error *error) {
    *replay = (struct replay){.modules = program->others,
                              .files = own_program_files(program),
                              .arguments = program->arguments};
    for (size_t i = 0; i < program->own.count; i++) {
        APPEND(replay->modules, program->own.items[i]);
    }
    struct bytes copy;
    if (file_read_untrusted(path_join(scratch, "input"), MEGABYTE, &copy)) {
        replay->input = copy.data;
    }
    const bool is_whole = is_file(path_join(scratch, "end")) &&
                          (replay->input == NULL || text_bytes(copy.data).size == copy.size) &&
                          (replay->input == NULL || copy.size < MEGABYTE);
    const char *arguments = session_value(session, "ARGS");
    return (arguments == NULL || split_arguments(arguments, &replay->arguments, error)) &&
           (is_whole || add_copier(&replay->modules, STRINGS(INPUT_STOPS_SHORT_OPTION), error));
}

static bool run_again(const struct session *session, const struct replay *replay,
                      const struct failure *first, const struct story **ending,
                      struct error *error) {
    const struct failure *failure = first;
    struct unset_check check;
    if (!unset_check_program(&session->checker, replay, &failure, &check, error)) {
        return false;
    }
    if (unset_note(check) != NULL) {
        fprintf(stderr, "%s\n", unset_note(check));
    }
    if (failure == first) {
        return true;
    }
    struct story *story = allocate(sizeof *story);
    *story = story_of_failure(&session->adviser, answer_of_files(NULL, replay->files, ""),
                              "The program has a fault", failure, (struct diagnostics){0});
    if (*ending == NULL && session->checker.unset_rule == UNSET_WARN) {
        fprintf(stderr, "\n%s", story_on_screen(story, "!", INK_YELLOW, STORY_ROWS));
    } else {
        *ending = story;
    }
    return true;
}

bool carry_out_twice(const struct session *session, struct own_program program,
                     struct recording recording, struct own_run *run, const struct story **ending,
                     struct error *error) {
    if (session->checker.unset_rule == UNSET_OFF || !can_repeat(&program)) {
        return carry_out(session, program, recording, run, ending, error);
    }
    const char *scratch = scratch_make(error);
    if (scratch == NULL) {
        return false;
    }
    setenv(ENV_INPUT_COPY, path_join(scratch, "input"), true);
    setenv(ENV_INPUT_END, path_join(scratch, "end"), true);
    struct own_program copying = program;
    struct replay replay;
    const bool has_run = add_copier(&copying.others, (struct strings){0}, error) &&
                         carry_out(session, copying, recording, run, ending, error) &&
                         describe_replay(session, &program, scratch, &replay, error);
    tree_remove(scratch);
    const bool was_interrupted = has_run && run->status < 0 && *ending == NULL;
    return has_run && (was_interrupted || run_again(session, &replay, run->failure, ending, error));
}
