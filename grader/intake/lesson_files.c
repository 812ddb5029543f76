#include "intake/lesson_files.h"

#include <string.h>

#include "base/file.h"
#include "base/pattern.h"
#include "course/drill_copy.h"
#include "course/tokens.h"
#include "intake/file_names.h"
#include "intake/project_owners.h"

struct candidate {
    const struct entry *entry;
    enum likeness likeness;
    const char *source; // NULL if it is not text
    bool is_begun;
};

struct candidates {
    LIST(struct candidate);
};

static bool defines_lesson(const struct exercise *exercise, const char *source) {
    struct strings wanted = {0};
    struct error error;
    exercise_functions(exercise, &wanted, &error);
    size_t mentioned = 0;
    for (size_t i = 0; i < wanted.count; i++) {
        mentioned += text_has(source, wanted.items[i]);
    }
    const struct strings defined = mentioned == 0 ? (struct strings){0} : public_functions(source);
    size_t found = 0;
    for (size_t i = 0; i < wanted.count; i++) {
        found += strings_have(defined, wanted.items[i]);
    }
    return 2 * found > wanted.count;
}

static struct candidate weigh(const struct search *search, const struct entry *entry,
                              const struct exercise *exercise, bool is_only_hope) {
    struct candidate candidate = {entry, name_likeness(exercise, path_name(entry->path)), NULL,
                                  true};
    const bool is_course_code = lies_in(COURSE_CODE, entry->path);
    const bool is_c = pattern_match("\\.c([^a-z]|$)", text_lower(path_name(entry->path)), NULL);
    if (entry->kind != ENTRY_TEXT || lies_in(NEVER_THEIRS, entry->path) ||
        (candidate.likeness < LIKENESS_SAME && is_course_code) ||
        (candidate.likeness == LIKENESS_NONE && !is_c)) {
        return (struct candidate){0};
    }
    if (owners_of(entry->path, search->assignments).evidence == EVIDENCE_IN_PLACE &&
        !lies_in(LESSON_FOLDER, entry->path)) {
        return (struct candidate){0};
    }
    candidate.source = stored_text(entry->stored, search->lister->limits);
    if (candidate.likeness < LIKENESS_SAME && is_drill_copy(entry->path, candidate.source)) {
        return (struct candidate){0};
    }
    if (text_ends(text_lower(format("/%s", entry->path)),
                  text_lower(format("/%s", exercise_starter_path(exercise))))) {
        candidate.likeness = LIKENESS_IN_PLACE;
    } else if (candidate.likeness < LIKENESS_SAME && !is_c &&
               (candidate.source == NULL || !text_has(candidate.source, "#include"))) {
        candidate.likeness = LIKENESS_NONE;
    } else if (candidate.likeness == LIKENESS_NONE && candidate.source != NULL &&
               (is_only_hope || defines_lesson(exercise, candidate.source))) {
        candidate.likeness = LIKENESS_CONTENTS;
    }
    return candidate;
}

// Positive if `one` is the later; 0 if they are of one attempt, or nothing tells.
static int compare_attempts(const struct entry *one, const struct entry *other) {
    return one->attempt == NULL || other->attempt == NULL ? 0
                                                          : strcmp(one->attempt, other->attempt);
}

static const char *passed_over(const struct entry *graded, const struct entry *other) {
    const int order = compare_attempts(graded, other);
    if (!text_equal(graded->path, other->path)) {
        return format("%s was graded, not %s%s.", graded->path, order > 0 ? "the earlier " : "",
                      other->path);
    }
    if (order == 0) {
        return format("%s was handed in more than once.", graded->path);
    }
    return format("%s of %s was graded, not the %s one of %s.", graded->path,
                  strings_join(text_split(graded->attempt, " "), " "),
                  order > 0 ? "earlier" : "later",
                  strings_join(text_split(other->attempt, " "), " "));
}

// Positive if `one` has the better claim: work over a skeleton, a later
// attempt over an earlier, and then the likelier name.
static int compare_claims(const struct candidate *one, const struct candidate *other) {
    if (one->is_begun != other->is_begun) {
        return one->is_begun ? 1 : -1;
    }
    const int order = compare_attempts(one->entry, other->entry);
    if (order != 0 && (one->likeness >= LIKENESS_SAME) == (other->likeness >= LIKENESS_SAME)) {
        return order;
    }
    return (int)one->likeness - (int)other->likeness;
}

static bool differ(const struct candidate *one, const struct candidate *other) {
    return one != other && (one->source == NULL || other->source == NULL ||
                            !text_equal(one->source, other->source));
}

static struct choice choose(struct search *search, struct candidates candidates) {
    const struct candidate *best = &candidates.items[0];
    for (size_t i = 1; i < candidates.count; i++) {
        best = compare_claims(&candidates.items[i], best) > 0 ? &candidates.items[i] : best;
    }
    const char *path = best->entry->path;
    for (size_t i = 0; i < candidates.count; i++) {
        const struct candidate *other = &candidates.items[i];
        if (!differ(other, best) || !other->is_begun) {
            continue;
        }
        if (compare_claims(other, best) == 0) {
            return choice_of_nothing(
                path, STATUS_REJECTED,
                text_equal(path, other->entry->path)
                    ? format(
                          "There are two different files called %s, and nothing tells which is the later.",
                          path)
                    : format("There are two different files for this lesson: %s and %s.", path,
                             other->entry->path));
        }
        APPEND(search->notes, passed_over(best->entry, other->entry));
    }
    if (best->likeness < LIKENESS_SAME) {
        APPEND(search->notes, format("%s was graded, although that is not its proper name.", path));
    }
    return (struct choice){.origin = path, .stored = best->entry->stored};
}

// Nobody gets a bare "missing" when there is more to say.
static struct choice explain_absence(const struct search *search, const struct exercise *exercise) {
    struct choice choice = choice_of_nothing(exercise->source_name, STATUS_REJECTED, NULL);
    const char *remark = "";
    for (size_t i = 0; i < search->entries.count; i++) {
        const struct entry *entry = &search->entries.items[i];
        if (name_likeness(exercise, path_name(entry->path)) == LIKENESS_NONE) {
            continue;
        }
        if (entry->kind == ENTRY_UNREADABLE) {
            choice.message = format("%s could not be read: %s.", entry->path, entry->trouble);
        } else if (entry->kind == ENTRY_LINK) {
            choice.message = format("%s is a link, which is never followed.", entry->path);
        } else if (!lies_in(COURSE_CODE, entry->path)) {
            remark = format(lies_in(NEVER_THEIRS, entry->path)
                                ? " %s is in a folder that is never graded."
                                : " %s is not a C source file.",
                            entry->path);
        }
    }
    if (choice.message == NULL && search->troubles.count > 0) {
        choice.message = search->troubles.items[0];
    }
    if (choice.message == NULL) {
        choice.status = STATUS_MISSING;
        choice.message = format("No %s was handed in.%s", exercise->source_name, remark);
    }
    return choice;
}

// Weighing a file may mean parsing it. So one that bears another lesson's name is
// left to a second pass, which is made only if the first finds no work.
struct choice lesson_choose(struct search *search, const struct exercise *exercise,
                            bool is_only_hope) {
    struct error error;
    const char *skeleton = exercise_skeleton(exercise, &error);
    struct candidates candidates = {0};
    bool has_work = false;
    for (int pass = 0; pass < 2 && !has_work; pass++) {
        for (size_t i = 0; i < search->entries.count; i++) {
            const bool is_anothers =
                search->named_for[i] != NULL && search->named_for[i] != exercise;
            const struct region region = region_open();
            struct candidate candidate =
                is_anothers == (pass > 0)
                    ? weigh(search, &search->entries.items[i], exercise, is_only_hope)
                    : (struct candidate){0};
            if (candidate.likeness == LIKENESS_NONE) {
                region_release(region);
                continue;
            }
            candidate.is_begun = candidate.source == NULL || skeleton == NULL ||
                                 !is_untouched(candidate.source, skeleton);
            has_work = has_work || candidate.is_begun;
            APPEND(candidates, candidate);
            APPEND(search->claimed, candidate.entry->path);
        }
    }
    return candidates.count == 0 ? explain_absence(search, exercise) : choose(search, candidates);
}
