#include "commands/editions.h"

#include <stdio.h>

#include "author/fitness.h"
#include "base/file.h"
#include "base/path.h"

bool session_edition(const struct session *session, const char *product, struct edition *edition,
                     struct error *error) {
    const struct course *course = &session->course;
    const char *released = session_value(session, "RELEASED");
    *edition = (struct edition){0};
    if (!session_exercises(session, &edition->exercises, error) ||
        (released != NULL && !course_select(course, released, &edition->solved, error))) {
        return false;
    }
    const struct exercise *last = edition->exercises.items[edition->exercises.count - 1];
    if ((last->kind == EXERCISE_LESSON && !exercise_has_solution(last)) ||
        !is_folder("grader/author/editions")) {
        return fail(error, "Only the instructor's copy of the course can make %s.", product);
    }
    for (size_t i = 0; i < edition->solved.count; i++) {
        APPEND(edition->exercises, edition->solved.items[i]);
    }
    edition->exercises = exercises_with_uses(edition->exercises);
    return edition_is_fit(edition, error);
}

static const char *numbers_of(struct exercises exercises) {
    struct strings numbers = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        APPEND(numbers, exercise_short_name(exercises.items[i]));
    }
    return exercises.count == 0 ? "none" : strings_join(numbers, " ");
}

void print_edition(const struct edition *edition) {
    printf("  lessons:   %s\n  solutions: %s\n", numbers_of(edition->exercises),
           numbers_of(edition->solved));
}
