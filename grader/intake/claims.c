#include "intake/claims.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/pattern.h"

const char *without_extensions(const char *name) {
    struct strings parts;
    return pattern_match("^(.+)\\.tar(-[0-9]+)?\\.[a-z0-9]+$", name, &parts) ? parts.items[1]
                                                                             : path_stem(name);
}

static const char *or_empty(const char *text) {
    return text == NULL ? "" : text;
}

// One number may be a Moodle group's and a participant's, so there the name counts too.
static int compare_owners(const struct lms_name *left, const struct lms_name *right) {
    const int order = strcmp(left->id, right->id);
    return order != 0 ? order
                      : strcmp(left->lms == LMS_MOODLE ? left->name : "",
                               right->lms == LMS_MOODLE ? right->name : "");
}

bool have_same_owner(const struct claim *one, const struct claim *other) {
    return compare_owners(&one->owner, &other->owner) == 0;
}

static int compare_claims(const void *left_item, const void *right_item) {
    const struct claim *left = left_item;
    const struct claim *right = right_item;
    int order = compare_owners(&left->owner, &right->owner);
    if (order == 0) {
        order = strcmp(or_empty(left->owner.attempt), or_empty(right->owner.attempt));
    }
    return order != 0 ? order : (left->order > right->order) - (left->order < right->order);
}

static void sort_claims(struct claims claims) {
    qsort(claims.items, claims.count, sizeof claims.items[0], compare_claims);
}

static struct lms_name owner_of(const char *path, bool trusts_canvas) {
    const struct region region = region_open();
    const char *top = text_copy(path, strcspn(path, "/"));
    const bool is_folder = text_has(path, "/");
    struct lms_name owner = lms_parse(top, is_folder);
    if (owner.lms == LMS_NONE || (owner.lms == LMS_CANVAS && !trusts_canvas)) {
        const char *id = is_folder ? top : without_extensions(top);
        owner = (struct lms_name){.id = id, .name = id, .file = top};
    }
    KEEP_ONLY(region, &owner.id, &owner.name, &owner.login, &owner.file, &owner.attempt,
              &owner.submitted, &owner.feedback_prefix);
    return owner;
}

static const char *why_unplaced(const struct entry *entry) {
    if (entry->trouble != NULL) {
        return entry->trouble;
    }
    return entry->kind == ENTRY_LINK ? "a link, which is never followed"
                                     : "not in any student's folder";
}

static struct claims claim_all(struct entries entries, bool trusts_canvas) {
    struct claims claims = {.items = allocate(entries.count * sizeof(struct claim))};
    bool is_brightspace = false;
    bool has_index = false;
    for (size_t i = 0; i < entries.count; i++) {
        struct entry entry = entries.items[i];
        const char *slash = strchr(entry.path, '/');
        const struct lms_name owner = owner_of(entry.path, trusts_canvas);
        is_brightspace = is_brightspace || owner.lms == LMS_BRIGHTSPACE;
        if (text_equal(entry.path, "index.html")) {
            has_index = true; // Brightspace's own list of the download
        } else if (slash != NULL ? entry.path[0] == '/' || entry.path[0] == '.'
                                 : owner.lms == LMS_NONE && entry.kind != ENTRY_ARCHIVE) {
            APPEND(claims.unplaced, format("%s: %s", entry.path, why_unplaced(&entry)));
        } else {
            entry.path = slash != NULL ? slash + 1 : owner.file;
            entry.attempt = owner.attempt;
            claims.items[claims.count] = (struct claim){owner, entry, claims.count};
            claims.count++;
        }
    }
    if (has_index && !is_brightspace) {
        APPEND(claims.unplaced, "index.html: not in any student's folder");
    }
    sort_claims(claims);
    return claims;
}

// The claims must be sorted.
static bool has_shared_id(struct claims claims, enum lms lms) {
    for (size_t i = 1; i < claims.count; i++) {
        const struct lms_name *one = &claims.items[i - 1].owner;
        const struct lms_name *next = &claims.items[i].owner;
        if (one->lms == lms && next->lms == lms && text_equal(one->id, next->id) &&
            !text_equal(one->name, next->name)) {
            return true;
        }
    }
    return false;
}

// Of Brightspace's two numbers the student's is the first that no two names
// share. It makes all their attempts one submission.
static void settle_brightspace_ids(struct claims claims) {
    const char **pairs = allocate(claims.count * sizeof *pairs);
    for (size_t i = 0; i < claims.count; i++) {
        pairs[claims.items[i].order] = claims.items[i].owner.id;
    }
    enum {
        FIRST,
        SECOND,
        BOTH
    };
    for (int part = FIRST; part <= BOTH; part++) {
        for (size_t i = 0; i < claims.count; i++) {
            struct lms_name *owner = &claims.items[i].owner;
            const char *pair = pairs[claims.items[i].order];
            if (owner->lms == LMS_BRIGHTSPACE) {
                const size_t dash = strcspn(pair, "-");
                const char *const ids[] = {text_copy(pair, dash), pair + dash + 1, pair};
                owner->id = ids[part];
            }
        }
        sort_claims(claims);
        if (!has_shared_id(claims, LMS_BRIGHTSPACE)) {
            return;
        }
    }
}

// A receipt begins "Name: Ada Okafor (aokafor)", in the course's language.
static bool read_receipt(const struct claim *claim, const char **name, const char **login) {
    const struct region region = region_open();
    struct bytes raw;
    struct error error;
    struct strings parts;
    const char *text = claim->entry.path[0] == '\0' && claim->entry.kind == ENTRY_TEXT &&
                               file_read_untrusted(claim->entry.stored, MEGABYTE, &raw)
                           ? decode_text(raw, "", &error)
                           : NULL;
    if (text == NULL ||
        !pattern_match("^[^:\n]+: *([^\n]*[^ \n]) *\\(([^()\n]+)\\) *\n", text, &parts) ||
        !text_ends(claim->owner.id, format("_%s", parts.items[2]))) {
        region_release(region);
        return false;
    }
    *name = parts.items[1];
    *login = parts.items[2];
    KEEP_ONLY(region, name, login);
    return true;
}

// Both the title and the username in Lab_3_a_example may hold underscores. Any
// one receipt shows where the title ends. With none, the username is taken to
// follow the last, and the whole is kept for a roster to tell.
static void settle_blackboard_ids(struct claims claims) {
    const char *title = NULL;
    const char **names = allocate(claims.count * sizeof *names);
    const char **logins = allocate(claims.count * sizeof *logins);
    for (size_t i = 0, first = 0; i < claims.count; i++) {
        const struct claim *claim = &claims.items[i];
        first = have_same_owner(claim, &claims.items[first]) ? first : i;
        if (claim->owner.lms == LMS_BLACKBOARD &&
            read_receipt(claim, &names[first], &logins[first])) {
            title = text_copy(claim->owner.id, strlen(claim->owner.id) - strlen(logins[first]));
        }
    }
    const char *head = NULL;
    for (size_t i = 0, first = 0; i < claims.count; i++) {
        struct lms_name *owner = &claims.items[i].owner;
        first = head != NULL && text_equal(head, owner->id) ? first : i;
        head = owner->id;
        if (owner->lms != LMS_BLACKBOARD) {
            continue;
        }
        const char *login =
            logins[first] != NULL || title == NULL ? logins[first] : text_after(head, title);
        if (text_is_empty(login)) {
            owner->login = head;
            login = text_has(head, "_") && !text_ends(head, "_") ? strrchr(head, '_') + 1 : head;
        }
        owner->id = login;
        owner->name = names[first] != NULL ? names[first] : login;
    }
}

// Usernames that were only guessed, and came out the same, are kept apart whole.
static void part_guessed_twins(struct claims claims) {
    for (size_t first = 0, end = 0; first < claims.count; first = end) {
        bool differ = false;
        for (; end < claims.count && have_same_owner(&claims.items[first], &claims.items[end]);
             end++) {
            differ = differ || !text_equal(or_empty(claims.items[first].owner.login),
                                           or_empty(claims.items[end].owner.login));
        }
        for (size_t i = first; i < end && differ; i++) {
            struct lms_name *owner = &claims.items[i].owner;
            if (owner->lms == LMS_BLACKBOARD && owner->login != NULL) {
                owner->id = owner->name = owner->login;
            }
        }
    }
}

static bool has_claim_of(struct claims claims, enum lms lms) {
    for (size_t i = 0; i < claims.count; i++) {
        if (claims.items[i].owner.lms == lms) {
            return true;
        }
    }
    return false;
}

struct claims claims_read(struct entries entries) {
    const struct region region = region_open();
    struct claims claims = claim_all(entries, true);
    // ada_2026_10_lab.zip and bo_2026_10_lab.zip look like Canvas's names, but
    // Canvas never gives two people one id.
    if (has_shared_id(claims, LMS_CANVAS)) {
        region_release(region);
        claims = claim_all(entries, false);
    }
    if (has_claim_of(claims, LMS_BRIGHTSPACE)) {
        settle_brightspace_ids(claims);
    }
    if (has_claim_of(claims, LMS_BLACKBOARD)) {
        settle_blackboard_ids(claims);
        sort_claims(claims);
        part_guessed_twins(claims);
        sort_claims(claims);
    }
    return claims;
}
