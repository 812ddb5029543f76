#include "course/assignment_tasks.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdint.h>
#include <string.h>

#include "base/file.h"
#include "base/pattern.h"
#include "course/tokens.h"

enum {
    MOST_POINTS = 10000
};

struct strings suites_in(struct sources tests) {
    struct strings suites = {0};
    for (size_t i = 0; i < tests.count; i++) {
        const struct tokens tokens = tokens_read(tests.items[i].text);
        for (size_t j = 0; j < tokens.count; j++) {
            const bool is_test = token_is(tokens, j, "Test") ||
                                 token_is(tokens, j, "ParameterizedTestParameters") ||
                                 token_is(tokens, j, "TheoryDataPoints");
            if (is_test && !tokens.items[j].in_directive && token_is(tokens, j + 1, "(") &&
                token_is(tokens, j + 3, ",")) {
                strings_add_once(&suites, tokens.items[j + 2].text);
            }
        }
    }
    return suites;
}

// hidden-cold-2 belongs with cold-1.
static const char *family_name(const struct io_case *one) {
    struct strings parts;
    return pattern_match("^(hidden|secret)[-_.](.+)$", text_lower(one->name), &parts)
               ? parts.items[2]
               : text_lower(one->name);
}

// `cold` begins cold, cold2 and cold-night, but not colder; `ex1` does not begin ex10.
static bool begins_name(const char *id, const char *name) {
    const char *rest =
        text_after(text_replace(name, "_", "-"), text_replace(text_lower(id), "_", "-"));
    return rest != NULL && !isalpha((unsigned char)rest[0]) &&
           !(isdigit((unsigned char)rest[0]) && isdigit((unsigned char)id[strlen(id) - 1]));
}

static bool fits_pattern(const char *pattern, const struct io_case *one) {
    pattern = text_ends(pattern, ".in") ? path_stem(pattern) : pattern;
    return fnmatch(pattern, one->name, FNM_CASEFOLD) == 0 ||
           fnmatch(pattern, family_name(one), FNM_CASEFOLD) == 0;
}

// How strongly a line claims a case: by its very name, then by a pattern, then
// by the longest beginning. 0 for not at all.
static size_t claim(const struct setting *line, const struct io_case *one) {
    const struct strings words = setting_words(line);
    if (words.count == 1) {
        const bool begins = begins_name(line->name, family_name(one)) ||
                            begins_name(line->name, text_lower(one->name));
        return begins ? strlen(line->name) : 0;
    }
    size_t strongest = 0;
    for (size_t i = 1; i < words.count; i++) {
        if (text_equal(words.items[i], one->name)) {
            return SIZE_MAX;
        }
        strongest = fits_pattern(words.items[i], one) ? SIZE_MAX - 1 : strongest;
    }
    return strongest;
}

static bool place_case(struct io_case *one, struct settings lines, struct error *error) {
    const struct setting *best = lines.items;
    for (const struct setting *line = lines.items; line != END_OF(lines); line++) {
        best = claim(line, one) > claim(best, one) ? line : best;
    }
    if (claim(best, one) == 0) {
        return fail(
            error,
            "%s: the case %s is in no task. Name it after a task's points, as in `%s = %s %s`.",
            best->path, one->name, best->name, best->value, one->name);
    }
    for (const struct setting *line = best + 1; line != END_OF(lines); line++) {
        if (claim(line, one) == claim(best, one)) {
            return fail_at(error, line, "the case %s fits both %s and %s.", one->name, best->name,
                           line->name);
        }
    }
    one->task = best->name;
    return true;
}

static bool read_task(const struct setting *line, struct exercise *assignment,
                      struct error *error) {
    const struct strings words = setting_words(line);
    struct task task = {.id = line->name};
    if (!pattern_match("^[A-Za-z0-9_][-A-Za-z0-9_.]*$", task.id, NULL)) {
        return fail_at(error, line, "a task's id is one word, which \"%s\" is not.", task.id);
    }
    if (words.count == 0 || !text_to_int(words.items[0], 1, MOST_POINTS, &task.points)) {
        return fail_at(error, line, "%s needs its points first: a whole number from 1 to %d.",
                       task.id, MOST_POINTS);
    }
    for (size_t i = 1; i < words.count; i++) {
        bool fits_any = false;
        for (size_t j = 0; j < assignment->cases.count; j++) {
            fits_any = fits_any || fits_pattern(words.items[i], &assignment->cases.items[j]);
        }
        if (!fits_any) {
            return fail_at(error, line, "there is no case %s.", words.items[i]);
        }
    }
    APPEND(assignment->tasks, task);
    return true;
}

static void make_a_task_of_each(struct exercise *assignment, struct strings suites) {
    for (size_t i = 0; i < assignment->cases.count; i++) {
        assignment->cases.items[i].task = assignment->cases.items[i].name;
        strings_add_once(&suites, assignment->cases.items[i].name);
    }
    for (size_t i = 0; i < suites.count; i++) {
        APPEND(assignment->tasks, (struct task){suites.items[i], 1});
    }
}

bool assignment_make_tasks(struct exercise *assignment, struct settings lines,
                           struct strings suites, struct error *error) {
    if (lines.count == 0) {
        make_a_task_of_each(assignment, suites);
        return assignment->tasks.count > 0 ||
               fail(error, "%s has no Test in it.", assignment->folders[FOLDER_TESTS]);
    }
    for (size_t i = 0; i < lines.count; i++) {
        if (!read_task(&lines.items[i], assignment, error)) {
            return false;
        }
    }
    struct strings judged = suites;
    for (size_t i = 0; i < assignment->cases.count; i++) {
        if (!place_case(&assignment->cases.items[i], lines, error)) {
            return false;
        }
        APPEND(judged, assignment->cases.items[i].task);
    }
    for (const struct setting *line = lines.items; line != END_OF(lines); line++) {
        if (!strings_have(judged, line->name)) {
            return fail_at(error, line,
                           "the task %s has no case and no test. Name its cases after its points.",
                           line->name);
        }
    }
    return true;
}
