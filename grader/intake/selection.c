#include "intake/selection.h"

#include "base/file.h"
#include "course/assignment.h"
#include "intake/lesson_files.h"
#include "intake/project_owners.h"
#include "intake/projects.h"

enum {
    MOST_NOTES = 8
};

// In a copy of the whole course, the course's own folders hold nobody's project.
static struct project_search project_search(const struct search *search,
                                            struct exercises exercises) {
    struct project_search projects = {.all = search->assignments, .limits = search->lister->limits};
    bool is_checkout = false;
    for (size_t i = 0; i < search->entries.count; i++) {
        is_checkout = is_checkout ||
                      lies_in("(^|/)(grader/|lessons/[0-9]{2})", search->entries.items[i].path);
    }
    for (size_t i = 0; i < search->entries.count; i++) {
        const char *path = search->entries.items[i].path;
        const bool is_placed = owners_of(path, search->assignments).evidence >= EVIDENCE_FOLDER;
        if (!lies_in(NEVER_THEIRS, path) && !lies_in(LESSON_FOLDER, path) &&
            !(is_checkout && lies_in(COURSE_CODE, path)) &&
            (is_placed || !strings_have(search->claimed, path))) {
            APPEND(projects.entries, search->entries.items[i]);
        }
    }
    for (size_t i = 0; i < exercises.count; i++) {
        if (exercises.items[i]->kind == EXERCISE_ASSIGNMENT) {
            APPEND(projects.graded, exercises.items[i]->id);
        }
    }
    return projects;
}

// The lessons have taken their files by now.
static void select_projects(struct search *search, struct exercises exercises,
                            struct choice choices[]) {
    const struct project_search projects = project_search(search, exercises);
    for (size_t i = 0; i < exercises.count; i++) {
        if (exercises.items[i]->kind != EXERCISE_ASSIGNMENT) {
            continue;
        }
        choices[i] = project_choose(&projects, exercises.items[i]);
        if (choices[i].status == STATUS_MISSING && search->troubles.count > 0) {
            choices[i] =
                choice_of_nothing(choices[i].origin, STATUS_REJECTED, search->troubles.items[0]);
        }
        for (size_t j = 0; j < choices[i].files.count; j++) {
            APPEND(search->claimed, choices[i].files.items[j].origin);
        }
    }
}

static void note_leftovers(struct search *search, bool lacks_files) {
    strings_add_all(&search->notes, search->troubles);
    for (size_t i = 0; i < search->entries.count && search->notes.count < MOST_NOTES; i++) {
        const struct entry *entry = &search->entries.items[i];
        const char *path = entry->path;
        if (entry->kind == ENTRY_UNREADABLE) {
            APPEND(search->notes, format("%s could not be read: %s.", path, entry->trouble));
        } else if ((text_ends(path, ".c") || (lacks_files && text_occurrences(path, "/") < 2)) &&
                   !text_ends(path, "/") && !text_ends(path, ".h") &&
                   !strings_have(search->claimed, path) && !lies_in(COURSE_CODE, path) &&
                   !lies_in(NEVER_THEIRS, path) && search->named_for[i] == NULL) {
            APPEND(search->notes, format("%s belongs to no lesson that was graded.", path));
        }
    }
}

bool select_files(const struct course *course, const struct lister *lister,
                  const struct submission *submission, struct exercises exercises,
                  struct selection *selection, struct error *error) {
    const struct limits *limits = lister->limits;
    struct search search = {
        .lister = lister,
        .assignments = assignment_names(),
        .budget = {limits->archive_entries, (int64_t)limits->archive_mb * MEGABYTE},
    };
    for (size_t i = 0; i < submission->entries.count; i++) {
        const struct entry *entry = &submission->entries.items[i];
        search.budget.entries -= entry->count;
        search.budget.bytes =
            entry->size > search.budget.bytes ? -1 : search.budget.bytes - entry->size;
    }
    if (!search_open_entries(&search, submission->entries, 0, error)) {
        return false;
    }
    if (search.budget.entries < 0 || search.budget.bytes < 0) {
        *selection = selection_of_nothing(
            exercises, STATUS_REJECTED,
            search.budget.entries < 0
                ? format("The archives hold more than the limit of %d entries.",
                         limits->archive_entries)
                : format("The archives unpack to more than the limit of %d MB.",
                         limits->archive_mb));
        return true;
    }

    search_read_names(course, &search);
    // One file, for one lesson, is that lesson's whatever it is called.
    const bool is_only_hope =
        exercises.count == 1 && search.entries.count == 1 && search.named_for[0] == NULL;
    struct choice *choices = allocate(exercises.count * sizeof *choices);
    bool has_projects = false;
    for (size_t i = 0; i < exercises.count; i++) {
        if (exercises.items[i]->kind == EXERCISE_ASSIGNMENT) {
            has_projects = true;
        } else {
            choices[i] = lesson_choose(&search, exercises.items[i], is_only_hope);
        }
    }
    if (has_projects) {
        select_projects(&search, exercises, choices);
    }
    bool has_any_file = false;
    for (size_t i = 0; i < exercises.count; i++) {
        has_any_file = has_any_file || choices[i].stored != NULL;
    }
    note_leftovers(&search, !has_any_file);
    *selection = (struct selection){choices, search.notes};
    return true;
}
