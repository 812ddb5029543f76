#include "commands/session.h"

#include <limits.h>

#include "process/jobs.h"

const char *session_value(const struct session *session, const char *name) {
    const char *value = NULL;
    for (size_t i = 0; i < session->variables.count; i++) {
        const char *given = text_after(session->variables.items[i], format("%s=", name));
        value = given != NULL ? given : value;
    }
    return text_is_empty(value) ? NULL : value;
}

bool session_flag(const struct session *session, const char *name) {
    const char *value = session_value(session, name);
    return value != NULL && !strings_have(STRINGS("0", "no", "false"), text_lower(value));
}

static bool read_number(const struct session *session, const char *name, int low, int high,
                        int *number, struct error *error) {
    const char *value = session_value(session, name);
    return value == NULL || text_to_int(value, low, high, number) ||
           fail(error, "%s must be a whole number from %d to %d, not \"%s\".", name, low, high,
                value);
}

bool session_open(struct session *session, struct error *error) {
    session->jobs = usual_job_count();
    return read_number(session, "JOBS", 1, MOST_JOBS, &session->jobs, error) &&
           course_read(&session->course, error);
}

bool session_open_tools(struct session *session, struct error *error) {
    const char *compiler = session_value(session, "CC");
    int seed = session->course.seed;
    return read_number(session, "SEED", 0, INT_MAX, &seed, error) &&
           checker_open(&session->course, compiler != NULL ? compiler : session->course.compiler,
                        seed, &session->checker, error) &&
           adviser_open(&session->course, &session->adviser, error);
}

bool session_exercises(const struct session *session, struct exercises *exercises,
                       struct error *error) {
    const char *list = session_value(session, "LESSONS");
    return course_select(&session->course, list != NULL ? list : session_value(session, "LESSON"),
                         exercises, error);
}
