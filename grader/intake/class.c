#include "intake/class.h"

#include <string.h>

#include "base/file.h"
#include "base/pattern.h"
#include "course/assignment.h"
#include "intake/claims.h"
#include "intake/file_names.h"

const char *who(const char *name, const char *id) {
    return text_equal(name, id) ? id : format("%s (%s)", name, id);
}

static const char *first_part(const char *path) {
    return text_copy(path, strcspn(path, "/"));
}

static bool is_one_learners(const struct course *course, const char *name) {
    for (size_t i = 0; i < course->lessons.count; i++) {
        const struct exercise *exercise = course->lessons.items[i];
        if (text_equal(name, exercise->folder) || name_likeness(exercise, name) == LIKENESS_SAME) {
            return true;
        }
    }
    return strings_have(STRINGS("starter", "src", "main.c"), text_lower(name)) ||
           assignment_named(name) != NULL;
}

// A class of one: ada/program.c.
static bool is_lone_program(struct entries entries, const char *wrapper) {
    size_t programs = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const char *inside = entries.items[i].path + strlen(wrapper);
        const struct region region = region_open();
        const bool is_more = text_has(inside, "/") || entries.items[i].kind == ENTRY_ARCHIVE ||
                             lms_parse(inside, false).lms != LMS_NONE;
        programs += text_ends(text_lower(inside), ".c");
        region_release(region);
        if (is_more) {
            return false;
        }
    }
    return programs == 1;
}

// Whether all is inside one folder that is not a student's own, as when the
// instructor has zipped the class's folder.
static bool is_wrapped(const struct course *course, struct entries entries) {
    const char *wrapper = format("%s/", first_part(entries.items[0].path));
    bool has_contents = false;
    for (size_t i = 0; i < entries.count; i++) {
        const char *inside = text_after(entries.items[i].path, wrapper);
        if (inside == NULL) {
            return false;
        }
        has_contents = has_contents || inside[0] != '\0';
    }
    const char *last = "";
    for (size_t i = 0; i < entries.count; i++) {
        const char *inside = entries.items[i].path + strlen(wrapper);
        const struct region region = region_open();
        const char *inner = first_part(inside);
        const bool is_own = !text_equal(inner, first_part(last)) &&
                            lms_parse(inner, text_has(inside, "/")).lms == LMS_NONE &&
                            is_one_learners(course, inner);
        region_release(region);
        if (is_own) {
            return false;
        }
        last = inside;
    }
    return has_contents && !is_lone_program(entries, wrapper) &&
           lms_parse(first_part(wrapper), true).lms == LMS_NONE;
}

static struct entries unwrapped(const struct course *course, struct entries entries) {
    while (entries.count > 0 && is_wrapped(course, entries)) {
        size_t kept = 0;
        for (size_t i = 0; i < entries.count; i++) {
            struct entry entry = entries.items[i];
            entry.path = strchr(entry.path, '/') + 1;
            if (entry.path[0] != '\0') {
                entries.items[kept++] = entry;
            }
        }
        entries.count = kept;
    }
    return entries;
}

// A class may be a C file for each student: ada.c, bo.c. Each is put in a folder
// of that name. Among other sorts of hand-in, or with a header or a lesson's
// file beside it, a loose file is nobody's.
static void house_loose_files(const struct course *course, struct entries entries) {
    size_t loose = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i].path;
        if (text_has(path, "/")) {
            continue;
        }
        const struct region region = region_open();
        const bool is_other_form = lms_parse(path, false).lms != LMS_NONE ||
                                   text_ends(path, ".h") || is_one_learners(course, path);
        loose += text_ends(text_lower(path), ".c");
        region_release(region);
        if (is_other_form) {
            return;
        }
    }
    for (size_t i = 0; i < entries.count && 2 * loose >= entries.count; i++) {
        const char *path = entries.items[i].path;
        if (!text_has(path, "/") && text_ends(text_lower(path), ".c")) {
            entries.items[i].path = path_join(path_stem(path), path);
        }
    }
}

static enum feedback_form feedback_form_for(const struct claim *claim) {
    if (claim->owner.feedback_prefix == NULL) {
        return FEEDBACK_NONE;
    }
    if (claim->owner.lms != LMS_CANVAS) {
        return FEEDBACK_PAGE;
    }
    if (claim->entry.kind == ENTRY_TEXT) {
        return FEEDBACK_TEXT;
    }
    return pattern_match("\\.[zZ][iI][pP]$", claim->owner.file, NULL) ? FEEDBACK_ZIP
                                                                      : FEEDBACK_OTHER;
}

// Blackboard's "Lab_3_a_example" may end in the username a_example or 3_a_example.
static struct strings possible_logins(const struct lms_name *owner) {
    struct strings logins = STRINGS(owner->login);
    for (const char *at = owner->login; owner->lms == LMS_BLACKBOARD && at != NULL && *at != '\0';
         at++) {
        if (*at == '_') {
            APPEND(logins, at + 1);
        }
    }
    return logins;
}

// One student's claims come in the order of their attempts, so the last one stands.
static struct submission submission_of(const struct claim claims[], size_t count) {
    const struct lms_name *last = &claims[count - 1].owner;
    struct submission submission = {.lms = last->lms,
                                    .id = last->id,
                                    .name = last->name,
                                    .logins = possible_logins(last),
                                    .is_anonymous = last->is_anonymous,
                                    .submitted = last->submitted,
                                    .entries.items = allocate(count * sizeof(struct entry))};
    const struct lms_name *answered = NULL;
    for (const struct claim *claim = claims; claim < claims + count; claim++) {
        const enum feedback_form form = feedback_form_for(claim);
        if (form != FEEDBACK_NONE && form >= submission.feedback_form &&
            (answered == NULL || !text_has(claim->owner.feedback_prefix, "_onlinetext"))) {
            submission.feedback_form = form;
            answered = &claim->owner;
        }
        submission.is_late = submission.is_late || claim->owner.is_late;
        if (claim->entry.path[0] != '\0') {
            submission.entries.items[submission.entries.count++] = claim->entry;
        }
    }
    if (answered != NULL) {
        submission.feedback_name =
            format("%s%s", answered->feedback_prefix,
                   submission.feedback_form == FEEDBACK_PAGE ? "feedback.html" : answered->file);
    }
    return submission;
}

static bool list_class(const struct lister *lister, const char *path, struct listing *listing,
                       struct error *error) {
    const char *resolved = path_resolve(path);
    if (resolved == NULL) {
        return fail_errno(error, "read", path);
    }
    if (is_folder(resolved)) {
        *listing = list_folder(lister, resolved);
        return true;
    }
    if (!is_archive(resolved)) {
        return fail(error, "%s is neither a folder nor an archive. For one file, use FROM=.", path);
    }
    // Half a class would pass for a class in which half handed nothing in.
    return list_archive(lister, resolved, path, NULL, listing, error) &&
           (listing->trouble == NULL || fail(error, "%s Download it again.", listing->trouble));
}

bool class_read(const struct course *course, const struct lister *lister, struct strings paths,
                struct class *class, struct error *error) {
    struct entries entries = {0};
    for (size_t i = 0; i < paths.count; i++) {
        struct listing listing;
        if (!list_class(lister, paths.items[i], &listing, error)) {
            return false;
        }
        const struct entries part = unwrapped(course, listing.entries);
        house_loose_files(course, part);
        entries = i == 0 ? part : entries;
        for (size_t j = 0; i > 0 && j < part.count; j++) {
            APPEND(entries, part.items[j]);
        }
    }
    const struct claims claims = claims_read(entries);
    *class = (struct class){.unplaced = claims.unplaced};
    for (size_t first = 0, end = 0; first < claims.count; first = end) {
        while (end < claims.count && have_same_owner(&claims.items[first], &claims.items[end])) {
            end++;
        }
        const struct submission submission = submission_of(claims.items + first, end - first);
        APPEND(class->submissions, submission);
        class->lms = submission.lms != LMS_NONE ? submission.lms : class->lms;
    }
    return class->submissions.count > 0 ||
           fail(error,
                "%s holds no student's folder or archive, and is not a download of Canvas, Moodle, "
                "Blackboard or Brightspace. For one learner's work, use FROM=.",
                strings_join(paths, " and "));
}

bool submission_read(const struct lister *lister, const char *path, struct submission *submission,
                     struct error *error) {
    const char *resolved = path_resolve(path);
    if (resolved == NULL) {
        return fail_errno(error, "read", path);
    }
    const char *name = path_name(resolved);
    const char *id = is_folder(resolved) ? name : without_extensions(name);
    *submission = (struct submission){.id = id, .name = id};
    if (is_folder(resolved)) {
        submission->entries = list_folder(lister, resolved).entries;
    } else {
        APPEND(submission->entries, entry_of_file(name, resolved));
    }
    return true;
}
