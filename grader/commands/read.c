// make read and make solution: a page of the course, laid out for the terminal.
#include <stdio.h>
#include <stdlib.h>

#include "base/arguments.h"
#include "base/file.h"
#include "commands/commands.h"
#include "commands/reading.h"
#include "report/prose.h"
#include "report/terminal.h"

// Keep colours; leave if it fits the screen; say how to move and how to get out.
static const char LESS_OPTIONS[] =
    "LESS=-RFX -Ps Space\\: on   b\\: back   q\\: leave ?e(the end):?pB(%pB\\%)..";

static bool show_markdown(const char *markdown, const char *folder, struct error *error) {
    const char *page = markdown_for_terminal(markdown, folder);
    const char *chosen = getenv("PAGER");
    struct command pager = {.variables = STRINGS(LESS_OPTIONS, "LESSCHARSET=utf-8"), .input = page};
    if (!split_arguments(text_is_empty(chosen) ? "less" : chosen, &pager.words, error)) {
        return false;
    }
    if (pager.words.count == 0 || program_find(pager.words.items[0]) == NULL) {
        pager.words = STRINGS("more");
    }
    if (!is_terminal() || program_find(pager.words.items[0]) == NULL) {
        fputs(page, stdout);
        return true;
    }
    struct ending ending;
    return process_attend(&pager, &ending, error);
}

// An assignment that is only a folder of cases is described by the first of them.
static const char *statement_from_cases(const struct exercise *exercise) {
    const char *text = format(
        "# %s\n\nThere is no statement here: your instructor has given it to you some other way.\n",
        exercise->title);
    if (exercise->cases.count == 0 || exercise->cases.items[0].is_hidden) {
        return text;
    }
    const struct io_case *first = &exercise->cases.items[0];
    return format("%s\nThis is %s.\n\n````input\n%s\n````\n\n````output\n%s\n````\n", text,
                  first->title, first->input, first->output);
}

bool show_exercise_text(const struct exercise *exercise, struct error *error) {
    const char *path = exercise_path(exercise, FOLDER_TEXT, "README.md");
    const char *text = exercise->kind == EXERCISE_ASSIGNMENT && !is_file(path)
                           ? statement_from_cases(exercise)
                           : file_read_text(path, error);
    return text != NULL && show_markdown(text, exercise->folders[FOLDER_TEXT], error);
}

bool command_read(struct session *session, struct error *error) {
    const struct exercise *exercise = learner_exercise(session, error);
    if (exercise == NULL || !show_exercise_text(exercise, error)) {
        return false;
    }
    printf("\nNow edit %s, and run: make%s\n", inked(INK_CYAN, exercise_starter_path(exercise)),
           learner_choice(session, exercise));
    return true;
}

bool command_solution(struct session *session, struct error *error) {
    if (session_value(session, "DRILL") != NULL) {
        APPEND(session->variables, "ANSWER=yes");
        return command_drill(session, error);
    }
    const bool is_forced = session_flag(session, "FORCE");
    const struct exercise *exercise =
        is_forced ? learner_exercise(session, error) : learner_recent_exercise(session, error);
    if (exercise == NULL) {
        return false;
    }
    if (!exercise_has_solution(exercise)) {
        return fail(error,
                    "This copy of the course has no solution for lesson %s.\n"
                    "Your instructor may release it once it is due.",
                    exercise_label(exercise));
    }
    if (!is_forced && learner_standing(session, exercise).verdict.status != STATUS_PASSED) {
        const char *choice = learner_choice(session, exercise);
        return fail(error,
                    "You have not passed lesson %s yet. Try: make hint%s\n"
                    "To see the solution all the same: make solution FORCE=1%s",
                    exercise_label(exercise), choice, choice);
    }
    struct sources files;
    if (!exercise_solution_files(exercise, &files, error)) {
        return false;
    }
    struct buffer page = {0};
    for (size_t i = 0; i < files.count; i++) {
        buffer_printf(&page, "# %s\n\n````c\n%s````\n\n", path_name(files.items[i].path),
                      files.items[i].text);
    }
    struct error absence;
    const char *debrief =
        file_read_text(exercise_path(exercise, FOLDER_SOLUTION, "README.md"), &absence);
    buffer_add(&page, debrief == NULL ? "" : debrief);
    return show_markdown(buffer_text(&page), exercise->folders[FOLDER_SOLUTION], error);
}
