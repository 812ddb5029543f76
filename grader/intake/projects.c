#include "intake/projects.h"

#include <string.h>

#include "base/path.h"
#include "base/pattern.h"
#include "course/project.h"
#include "course/tokens.h"
#include "intake/lms_names.h"
#include "intake/project_names.h"
#include "intake/project_owners.h"

struct part {
    const struct entry *entry;
    struct owners owners;
    const char *text; // "" if it is not text
};

struct parts {
    LIST(struct part);
};

static bool is_header(const struct part *part) {
    return text_ends(c_name_of(part->entry->path), ".h");
}

static bool has_main(const struct part *part) {
    return strings_have(defined_functions(part->text), "main");
}

static struct parts parts_named(const struct project_search *search, const char *pattern) {
    struct parts parts = {0};
    for (const struct entry *entry = search->entries.items; entry != END_OF(search->entries);
         entry++) {
        if (entry->kind == ENTRY_TEXT &&
            pattern_match(pattern, text_lower(path_name(entry->path)), NULL)) {
            const char *text = stored_text(entry->stored, search->limits);
            APPEND(parts, (struct part){entry, owners_of(entry->path, search->all),
                                        text == NULL ? "" : text});
        }
    }
    return parts;
}

// A program that was saved as C++ or as text is tried only if nothing is named as C.
static struct parts all_parts(const struct project_search *search) {
    struct parts parts = parts_named(search, "^[^.].*\\.[ch]([^a-z]|$)");
    for (size_t i = 0; i < parts.count; i++) {
        if (!is_header(&parts.items[i])) {
            return parts;
        }
    }
    const struct parts others = parts_named(search, "\\.(cpp|cc|txt)$|^[^.]+$");
    for (size_t i = 0; i < others.count; i++) {
        if (has_main(&others.items[i])) {
            APPEND(parts, others.items[i]);
        }
    }
    return parts;
}

static enum evidence strongest_claim(struct parts parts, const char *name) {
    enum evidence strongest = EVIDENCE_NONE;
    for (size_t i = 0; i < parts.count; i++) {
        const struct owners *owners = &parts.items[i].owners;
        if (strings_have(owners->names, name) && owners->evidence > strongest &&
            !is_header(&parts.items[i])) {
            strongest = owners->evidence;
        }
    }
    return strongest;
}

// A file that is named for nothing may serve any assignment, unless it is a
// program of its own, or the assignment has a folder to itself.
static bool belongs(const struct project_search *search, const struct part *part, const char *name,
                    enum evidence claim) {
    const struct owners *owners = &part->owners;
    if (strings_have(owners->names, name)) {
        return claim < EVIDENCE_FOLDER || owners->evidence == claim;
    }
    if (claim >= EVIDENCE_FOLDER || owners->evidence >= EVIDENCE_FOLDER) {
        return false;
    }
    const bool is_others =
        owners->names.count > 0 && strings_have(search->graded, owners->names.items[0]);
    if (search->graded.count > 1) {
        return claim != EVIDENCE_NONE && (is_header(part) || (!is_others && !has_main(part)));
    }
    return claim == EVIDENCE_NONE || owners->names.count == 0 || !has_main(part);
}

// An attempt that has a time is a whole new hand-in. Canvas numbers each file instead.
static struct parts last_attempt(struct parts parts) {
    const char *last = "";
    for (size_t i = 0; i < parts.count; i++) {
        const char *attempt = parts.items[i].entry->attempt;
        if (attempt != NULL && !is_canvas_attempt(attempt) && !is_header(&parts.items[i]) &&
            strcmp(attempt, last) > 0) {
            last = attempt;
        }
    }
    struct parts kept = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const char *attempt = parts.items[i].entry->attempt;
        if (attempt == NULL || strcmp(attempt, last) >= 0) {
            APPEND(kept, parts.items[i]);
        }
    }
    return kept;
}

static bool are_versions(const struct part *one, const struct part *other) {
    if (!text_equal(c_name_of(one->entry->path), c_name_of(other->entry->path))) {
        return false;
    }
    const struct strings functions = defined_functions(one->text);
    const struct strings others = defined_functions(other->text);
    bool share_one = text_equal(one->entry->path, other->entry->path);
    for (size_t i = 0; i < functions.count; i++) {
        share_one = share_one || strings_have(others, functions.items[i]);
    }
    return share_one;
}

// Drops plain copies, and uploads that a later one replaces. False at a tie.
static bool add_part(struct parts *kept, const struct part *part, struct error *error) {
    for (struct part *other = kept->items; other != END_OF(*kept); other++) {
        if (text_equal(other->text, part->text) && !is_header(part)) {
            return true;
        }
        if (are_versions(other, part)) {
            const bool is_told = part->entry->attempt != NULL && other->entry->attempt != NULL;
            const int order = is_told ? strcmp(part->entry->attempt, other->entry->attempt) : 0;
            if (order > 0) {
                *other = *part;
            }
            return order != 0 ||
                   fail(error, "There are two different files for this assignment: %s and %s.",
                        other->entry->path, part->entry->path);
        }
    }
    APPEND(*kept, *part);
    return true;
}

static struct choice explain_absence(const struct project_search *search, struct parts all,
                                     const struct exercise *assignment) {
    const char *wanted = exercise_wanted_name(assignment);
    const char *remark = "";
    bool has_named_file = false;
    for (size_t i = 0; i < all.count; i++) {
        has_named_file = has_named_file || all.items[i].owners.names.count > 0;
    }
    for (const struct part *part = all.items; part != END_OF(all); part++) {
        const char *path = part->entry->path;
        if (is_given_name(assignment, path_name(path))) {
            remark = format(" %s is given, and a copy of it does not count.", path);
        } else if (part->owners.names.count > 0) {
            remark = format(" %s is named for %s.", path, part->owners.names.items[0]);
        } else if (search->graded.count > 1 && !is_header(part) &&
                   (!has_named_file || has_main(part))) {
            return choice_of_nothing(
                wanted, STATUS_REJECTED,
                format(
                    "Nothing tells whether %s is for %s. Name the file or its folder after the assignment.",
                    path, strings_join(search->graded, " or ")));
        }
    }
    return choice_of_nothing(wanted, STATUS_MISSING,
                             format("No %s was handed in.%s", wanted, remark));
}

static struct choice choice_of(struct parts parts, const struct exercise *assignment) {
    struct strings paths = {0};
    struct strings included = sources_included(assignment->given_sources);
    for (size_t i = 0; i < parts.count; i++) {
        APPEND(paths, parts.items[i].entry->path);
        strings_add_all(&included, included_names(parts.items[i].text));
    }
    const struct strings names = project_names(paths, included, assignment);
    struct choice choice = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const struct entry *entry = parts.items[i].entry;
        if (!is_project_file(assignment, names.items[i])) {
            continue;
        }
        APPEND(choice.files, (struct chosen_file){names.items[i], entry->path, entry->stored});
        if (choice.stored == NULL && !is_header(&parts.items[i])) {
            choice.origin = entry->path;
            choice.stored = entry->stored;
        }
    }
    return choice;
}

struct choice project_choose(const struct project_search *search,
                             const struct exercise *assignment) {
    const char *wanted = exercise_wanted_name(assignment);
    const struct parts all = all_parts(search);
    const enum evidence claim = strongest_claim(all, assignment->id);
    struct parts own = {0};
    for (const struct part *part = all.items; part != END_OF(all); part++) {
        if (!belongs(search, part, assignment->id, claim) ||
            is_given_name(assignment, path_name(part->entry->path))) {
            continue;
        }
        if (part->owners.names.count > 1 && search->graded.count > 1 && !is_header(part)) {
            return choice_of_nothing(wanted, STATUS_REJECTED,
                                     format("%s is named for both %s.", part->entry->path,
                                            strings_join(part->owners.names, " and ")));
        }
        APPEND(own, *part);
    }
    own = last_attempt(own);
    if (own.count > MOST_PROJECT_FILES) {
        return choice_of_nothing(
            wanted, STATUS_REJECTED,
            format("There are more C files and headers than the limit of %d.", MOST_PROJECT_FILES));
    }
    struct parts kept = {0};
    for (size_t i = 0; i < own.count; i++) {
        struct error tie = {0};
        if (!add_part(&kept, &own.items[i], &tie)) {
            return choice_of_nothing(wanted, STATUS_REJECTED, tie.message);
        }
    }
    const struct choice choice = choice_of(kept, assignment);
    return choice.stored != NULL ? choice : explain_absence(search, all, assignment);
}
