// make demo: makes up a small class and a term, and grades them.
#include <stdio.h>

#include "author/demo_class.h"
#include "base/file.h"
#include "commands/commands.h"

static const char FOLDER[] = "build/demo";
static const char PREFERRED_LESSONS[] = "knight-mask,knight-jump,compaction";

// Of two values for one variable, that in `later` counts.
static struct session *with_variables(struct session *session, struct strings earlier,
                                      struct strings later) {
    strings_add_all(&earlier, later);
    session->variables = earlier;
    return session;
}

bool command_demo(struct session *session, struct error *error) {
    const char *list = session_value(session, "LESSONS");
    const char *classroom = path_join(FOLDER, "classroom");
    struct exercises lessons;
    if (!course_select(&session->course, list != NULL ? list : PREFERRED_LESSONS, &lessons,
                       error) ||
        !demo_write_class(FOLDER, lessons, error) || !demo_write_term(classroom, lessons, error)) {
        return false;
    }
    const struct strings typed = session->variables;
    const struct strings for_class = STRINGS(
        format("CLASS=%s/submissions.zip", FOLDER), format("ROSTER=%s/gradebook.csv", FOLDER),
        format("LESSONS=%s", strings_join(exercises_ids(lessons), ",")),
        format("OUT=%s/reports", FOLDER));
    printf("A class of made-up students is in %s. Grading it, as you would with:\n\n"
           "  make grade %s\n\n",
           FOLDER, strings_join(for_class, " \\\n             "));
    if (!command_grade(with_variables(session, for_class, typed), error)) {
        return false;
    }
    const struct strings for_term =
        STRINGS(format("FROM=%s", classroom), format("OUT=%s/term", FOLDER));
    printf("\nThe same class through a term is in %s, for you to copy:\n\n  make term %s\n\n",
           classroom, strings_join(for_term, " "));
    // The user's OUT has the class's reports, which the term's would displace.
    return command_term(with_variables(session, typed, for_term), error);
}
