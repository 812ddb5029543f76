// make doctor and make setup: tries everything that grading needs of this machine.
#include <stdio.h>

#include "base/display.h"
#include "check/proof.h"
#include "commands/commands.h"
#include "commands/editors.h"
#include "report/terminal.h"

static void report(bool works, bool is_needed, const char *subject, const char *details) {
    const char *failure = is_needed ? inked(INK_RED, "✗") : inked(INK_YELLOW, "!");
    const struct strings lines = text_wrap(printable_line(details), SCREEN_COLUMNS - 18);
    printf("%s %-14s %s\n", works ? inked(INK_GREEN, "✓") : failure, subject,
           strings_join(lines, "\n                 "));
}

static void report_program(const char *name, const char *purpose) {
    const char *path = program_find(name);
    report(path != NULL, false, name,
           path != NULL ? path
                        : format("missing; %s needs it. `make setup` installs it.", purpose));
}

static bool report_grading(const struct session *session) {
    const struct toolchain *toolchain = &session->checker.toolchain;
    struct error error;
    report(true, true, "course", counted(session->course.lessons.count, "lesson"));
    report(true, true, "compiler", toolchain->version);
    report(true, true, "clang-format", toolchain->formatter);
    report_program("gdb", "make debug");
    const bool can_grade = prove_machine(&session->checker, &error);
    report(can_grade, true, "grading",
           can_grade ? "a correct file passes; a leak, a bad index and an overflow are caught"
                     : error.message);
    if (can_grade && session->checker.unset_rule != UNSET_OFF) {
        const bool works = prove_unset_pass(&session->checker, &error);
        report(works, false, "unset values", works ? "are caught" : error.message);
    }
    return can_grade;
}

bool command_doctor(struct session *session, struct error *error) {
    if (!report_grading(session)) {
        return fail(error, "This machine cannot grade yet.");
    }
    // Only instructors need one, so a learner's machine is well without.
    const enum sandbox_kind kinds[] = {SANDBOX_BUBBLEWRAP, SANDBOX_LANDLOCK};
    for (size_t i = 0; i < COUNT(kinds); i++) {
        struct checker checker = session->checker;
        struct error reason;
        const bool works = try_sandbox(&checker, kinds[i], (struct strings){0}, &reason);
        report(works, false, sandbox_name(kinds[i]),
               works ? "works as a sandbox for grading a class"
                     : format("does not work here; grading a class needs one sandbox. %s",
                              reason.message));
    }
    return true;
}

bool command_setup(struct session *session, struct error *error) {
    if (!describe_to_editors(session, error) || !report_grading(session)) {
        return false;
    }
    puts("\nAll set. Type `make` to begin.");
    return true;
}
