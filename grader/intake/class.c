#include "intake/class.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/pattern.h"
#include "intake/file_names.h"

// An entry, with whose it is.
struct claim {
    struct lms_name owner;
    struct entry entry;
    size_t order;
};

struct claims {
    LIST(struct claim);
};

static const char *first_part(const char *path) {
    return text_copy(path, strcspn(path, "/"));
}

static const char *after_first_part(const char *path) {
    const char *slash = strchr(path, '/');
    return slash == NULL ? "" : slash + 1;
}

static const char *without_extensions(const char *name) {
    struct strings parts;
    return pattern_match("^(.+)\\.tar(-[0-9]+)?\\.[a-z0-9]+$", name, &parts) ? parts.items[1]
                                                                             : path_stem(name);
}

static bool is_one_learners(const struct course *course, const char *name) {
    for (size_t i = 0; i < course->lessons.count; i++) {
        const struct exercise *exercise = course->lessons.items[i];
        if (text_equal(name, exercise->folder) || name_likeness(exercise, name) == LIKENESS_SAME) {
            return true;
        }
    }
    return strings_have(STRINGS("starter", "src"), name);
}

// Whether all is inside one folder that is not a student's own, as when the
// instructor has zipped the class's folder.
static bool is_wrapped(const struct course *course, struct entries entries) {
    const char *wrapper = format("%s/", first_part(entries.items[0].path));
    const char *last_inner = "";
    for (size_t i = 0; i < entries.count; i++) {
        const char *inside = text_after(entries.items[i].path, wrapper);
        if (inside == NULL) {
            return false;
        }
        const char *inner = first_part(inside);
        if (!text_equal(inner, last_inner) && is_one_learners(course, inner)) {
            return false;
        }
        last_inner = inner;
    }
    return last_inner[0] != '\0' && lms_parse(first_part(wrapper), true).lms == LMS_NONE;
}

static struct entries unwrapped(const struct course *course, struct entries entries) {
    while (entries.count > 0 && is_wrapped(course, entries)) {
        struct entries inner = {0};
        for (size_t i = 0; i < entries.count; i++) {
            entries.items[i].path = after_first_part(entries.items[i].path);
            if (entries.items[i].path[0] != '\0') {
                APPEND(inner, entries.items[i]);
            }
        }
        entries = inner;
    }
    return entries;
}

static int compare_claims(const void *left_item, const void *right_item) {
    const struct claim *left = left_item;
    const struct claim *right = right_item;
    int order = strcmp(left->owner.id, right->owner.id);
    if (order == 0) {
        order = strcmp(left->owner.attempt ? left->owner.attempt : "",
                       right->owner.attempt ? right->owner.attempt : "");
    }
    return order != 0 ? order : (left->order > right->order) - (left->order < right->order);
}

static struct claims claim_all(struct entries entries, bool trusts_canvas,
                               struct strings *unplaced) {
    struct claims claims = {0};
    for (size_t i = 0; i < entries.count; i++) {
        struct entry entry = entries.items[i];
        const char *top = first_part(entry.path);
        const bool is_folder = text_has(entry.path, "/");
        struct lms_name owner = lms_parse(top, is_folder);
        if (owner.lms == LMS_NONE || (owner.lms == LMS_CANVAS && !trusts_canvas)) {
            const char *id = is_folder ? top : without_extensions(top);
            owner = (struct lms_name){.id = id, .name = id, .file = top};
        }
        const bool is_nobodys = is_folder ? top[0] == '\0' || top[0] == '.'
                                          : owner.lms == LMS_NONE && entry.kind != ENTRY_ARCHIVE;
        if (is_nobodys) {
            APPEND(*unplaced, format("%s: %s", entry.path,
                                     entry.trouble != NULL      ? entry.trouble
                                     : entry.kind == ENTRY_LINK ? "a link, which is never followed"
                                                                : "not in any student's folder"));
            continue;
        }
        entry.path = is_folder ? after_first_part(entry.path) : owner.file;
        entry.attempt = owner.attempt;
        APPEND(claims, (struct claim){owner, entry, i});
    }
    if (claims.count > 1) {
        qsort(claims.items, claims.count, sizeof claims.items[0], compare_claims);
    }
    return claims;
}

// ada_2026_10_lab.zip and bo_2026_10_lab.zip look like Canvas's names, but
// Canvas never gives two people one id.
static bool has_shared_canvas_id(struct claims claims) {
    for (size_t i = 1; i < claims.count; i++) {
        const struct lms_name *one = &claims.items[i - 1].owner;
        const struct lms_name *next = &claims.items[i].owner;
        if (one->lms == LMS_CANVAS && text_equal(one->id, next->id) &&
            !text_equal(one->name, next->name)) {
            return true;
        }
    }
    return false;
}

// A receipt has the line "Name: Ada Okafor (aokafor)". Without one, the
// username is taken to be what follows the title's last underscore.
static void name_from_receipt(struct submission *submission, const struct claim *claim) {
    struct bytes raw;
    struct error error;
    struct strings parts;
    const char *head = claim->owner.id;
    if (text_equal(submission->id, head)) {
        submission->id = submission->name = text_has(head, "_") ? strrchr(head, '_') + 1 : head;
    }
    const char *text = claim->entry.path[0] == '\0' && claim->entry.kind == ENTRY_TEXT &&
                               file_read_untrusted(claim->entry.stored, MEGABYTE, &raw)
                           ? decode_text(raw, "", &error)
                           : NULL;
    if (text != NULL &&
        pattern_match("^Name: *([^\n]*[^ \n]) *\\(([^()\n]+)\\) *\n", text, &parts) &&
        text_ends(head, parts.items[2])) {
        submission->name = parts.items[1];
        submission->id = parts.items[2];
    }
}

// A student's claims come in the order of their attempts, so the last one stands.
static void add_claim(struct submission *submission, const struct claim *claim) {
    const struct lms_name *owner = &claim->owner;
    submission->is_late = submission->is_late || owner->is_late;
    submission->is_anonymous = owner->is_anonymous;
    if (owner->feedback_prefix != NULL &&
        (submission->feedback_prefix == NULL || !text_has(owner->feedback_prefix, "_onlinetext"))) {
        submission->feedback_prefix = owner->feedback_prefix;
    }
    submission->submitted = owner->submitted;
    if (owner->lms == LMS_BLACKBOARD) {
        name_from_receipt(submission, claim);
    }
    if (claim->entry.path[0] != '\0') {
        APPEND(submission->entries, claim->entry);
    }
}

static bool list_class(const struct lister *lister, const char *path, struct listing *listing,
                       struct error *error) {
    const char *resolved = path_resolve(path);
    if (resolved == NULL) {
        return fail_errno(error, "read", path);
    }
    if (is_folder(resolved)) {
        *listing = list_folder(resolved);
        return true;
    }
    if (!is_archive(resolved)) {
        return fail(error, "%s is neither a folder nor an archive. For one file, use FROM=.", path);
    }
    // Half a class would pass for a class in which half handed nothing in.
    return list_archive(lister, resolved, path, NULL, listing, error) &&
           (listing->trouble == NULL || fail(error, "%s Download it again.", listing->trouble));
}

bool class_read(const struct course *course, const struct lister *lister, const char *path,
                struct class *class, struct error *error) {
    struct listing listing;
    if (!list_class(lister, path, &listing, error)) {
        return false;
    }
    const struct entries entries = unwrapped(course, listing.entries);
    *class = (struct class){0};
    struct claims claims = claim_all(entries, true, &class->unplaced);
    if (has_shared_canvas_id(claims)) {
        class->unplaced = (struct strings){0};
        claims = claim_all(entries, false, &class->unplaced);
    }
    for (size_t i = 0; i < claims.count; i++) {
        const struct lms_name *owner = &claims.items[i].owner;
        if (i == 0 || !text_equal(owner->id, claims.items[i - 1].owner.id)) {
            APPEND(class->submissions, (struct submission){.id = owner->id, .name = owner->name});
        }
        add_claim(&class->submissions.items[class->submissions.count - 1], &claims.items[i]);
        class->lms = owner->lms != LMS_NONE ? owner->lms : class->lms;
    }
    return class->submissions.count > 0 ||
           fail(error,
                "%s holds no student's folder or archive, and is not a download of Canvas, Moodle "
                "or Blackboard. For one learner's work, use FROM=.",
                path);
}

bool submission_read(const char *path, struct submission *submission, struct error *error) {
    const char *resolved = path_resolve(path);
    if (resolved == NULL) {
        return fail_errno(error, "read", path);
    }
    const char *name = path_name(resolved);
    const char *id = is_folder(resolved) ? name : without_extensions(name);
    *submission = (struct submission){.id = id, .name = id};
    if (is_folder(resolved)) {
        submission->entries = list_folder(resolved).entries;
    } else {
        APPEND(submission->entries, entry_of_file(name, resolved));
    }
    return true;
}
