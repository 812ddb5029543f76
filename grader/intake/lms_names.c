#include "intake/lms_names.h"

#include <string.h>

#include "base/pattern.h"
#include "intake/moments.h"

enum {
    ATTEMPT_DIGITS = 24
};

static const char UPLOAD[] = "upload ";

bool is_canvas_attempt(const char *attempt) {
    return text_starts(attempt, UPLOAD);
}

const char *lms_title(enum lms lms) {
    static const char *const TITLES[] = {[LMS_NONE] = "",
                                         [LMS_CANVAS] = "Canvas",
                                         [LMS_MOODLE] = "Moodle",
                                         [LMS_BLACKBOARD] = "Blackboard",
                                         [LMS_BRIGHTSPACE] = "Brightspace"};
    return TITLES[lms];
}

// Ada Okafor_70311_assignsubmission_file, then a slash or _file.c
static bool parse_moodle(const char *entry, bool is_folder, struct lms_name *parsed) {
    const char *plugin = strstr(entry, "_assignsubmission_");
    struct strings tail;
    if (plugin == NULL || plugin == entry ||
        !pattern_match("^(_assignsubmission_[a-z]+)_?(.*)$", plugin, &tail)) {
        return false;
    }
    const char *head = text_copy(entry, (size_t)(plugin - entry));
    struct strings person;
    const bool has_number = pattern_match("^(.*)_([0-9]+)$", head, &person);
    *parsed = (struct lms_name){
        .lms = LMS_MOODLE,
        .id = has_number ? person.items[2] : head,
        .name = has_number ? person.items[1] : head,
        .file = tail.items[2],
        .feedback_prefix = is_folder ? format("%s/", entry) : format("%s%s_", head, tail.items[1]),
    };
    return true;
}

// Lab 3_aokafor_attempt_2026-10-01-23-41-07, then .txt or _file.c
static bool parse_blackboard(const char *entry, struct lms_name *parsed) {
    static const char TIME[] =
        "^_attempt_([0-9]{4}-[0-9]{2}-[0-9]{2})-([0-9]{2})-([0-9]{2})-([0-9]{2})(_(.+)|\\.txt)$";
    for (const char *at = strstr(entry, "_attempt_"); at != NULL;
         at = strstr(at + 1, "_attempt_")) {
        struct strings parts;
        if (at > entry && pattern_match(TIME, at, &parts)) {
            const char *head = text_copy(entry, (size_t)(at - entry));
            const char *time = format("%s %s:%s:%s", parts.items[1], parts.items[2], parts.items[3],
                                      parts.items[4]);
            *parsed = (struct lms_name){.lms = LMS_BLACKBOARD,
                                        .id = head,
                                        .name = head,
                                        .file = parts.items[6],
                                        .attempt = time,
                                        .submitted = time};
            return true;
        }
    }
    return false;
}

static struct lms_name canvas_name(const char *entry, const char *head, const char *id,
                                   const char *attachment, const char *file) {
    struct strings parts;
    const bool is_late = pattern_match("^(.*)_(LATE|late)$", head, &parts);
    return (struct lms_name){
        .lms = LMS_CANVAS,
        .id = id,
        .name = is_late ? parts.items[1] : head,
        .file = file,
        // Attachments are numbered as they are uploaded.
        .attempt = format("%s%*s", UPLOAD, ATTEMPT_DIGITS, attachment),
        .is_late = is_late || text_starts(head, "LATE_"),
        .feedback_prefix =
            attachment[0] == '\0' ? NULL : text_copy(entry, strlen(entry) - strlen(file)),
    };
}

// Where the user's and the attachment's ids begin: at the first two numbers, as
// in Canvas's own re-upload. The file's name may begin with more. A number before
// LATE, or after a word such as "team", is still part of the name.
static const char *canvas_ids(const char *entry) {
    static const char NAME[] =
        "^([^_]+(_[0-9]+)+_(LATE|late)|[^_]*(team|group|pair|grupo|equipo|gruppe|groupe)_[0-9]{1,2})"
        "_[0-9]+_[0-9]+_.";
    struct strings parts;
    if (pattern_match(NAME, entry, &parts) &&
        !pattern_match("_[0-9]+_[0-9]+_", parts.items[1], NULL)) {
        return entry + strlen(parts.items[1]);
    }
    const char *at = strchr(entry, '_');
    while (at != NULL && (at == entry || !pattern_match("^_[0-9]+_[0-9]+_.", at, NULL))) {
        at = strchr(at + 1, '_');
    }
    return at;
}

// okaforada[_LATE]_4101_900231_file.c
static bool parse_canvas(const char *entry, struct lms_name *parsed) {
    struct strings parts;
    if (pattern_match("^((LATE_)?anon)_([A-Za-z0-9]+)_([0-9]+)_(.+)$", entry, &parts)) {
        *parsed =
            canvas_name(entry, parts.items[1], parts.items[3], parts.items[4], parts.items[5]);
        parsed->name = format("Anonymous %s", parsed->id);
        parsed->is_anonymous = true;
        return true;
    }
    const char *ids = canvas_ids(entry);
    if (ids != NULL && pattern_match("^_([0-9]+)_([0-9]+)_(.+)$", ids, &parts)) {
        *parsed = canvas_name(entry, text_copy(entry, (size_t)(ids - entry)), parts.items[1],
                              parts.items[2], parts.items[3]);
        return true;
    }
    if (pattern_match("^(.+)_([0-9]+)_((text|link)\\.html)$", entry, &parts)) {
        *parsed = canvas_name(entry, parts.items[1], parts.items[2], "", parts.items[3]);
        return true;
    }
    return false;
}

// 51234-88007 - [login - ]Ada Okafor - Oct 1, 2026 926 PM, then a slash or " - file.c"
static bool parse_brightspace(const char *entry, bool is_folder, struct lms_name *parsed) {
    static const char HEAD[] = "^([0-9]+-[0-9]+) - (([^ ]*[0-9][^ ]*) - )?(.+)$";
    static const char TIME[] =
        "^([^-]*20[0-9]{2}[^-]*|20[0-9]{2}-[0-9]{2}-[0-9]{2}[^-]*)( - (.+))?$";
    struct strings head;
    if (!pattern_match(HEAD, entry, &head)) {
        return false;
    }
    const char *rest = head.items[4];
    for (const char *at = strstr(rest, "- "); at != NULL; at = strstr(at + 1, "- ")) {
        struct strings tail;
        if (at > rest && pattern_match(TIME, at + strlen("- "), &tail) &&
            is_folder == text_is_empty(tail.items[3])) {
            const char *time = moment_normalized(tail.items[1]);
            *parsed = (struct lms_name){
                .lms = LMS_BRIGHTSPACE,
                .id = head.items[1],
                .name = text_trim(text_copy(rest, (size_t)(at - rest))),
                .login = text_is_empty(head.items[3]) ? NULL : head.items[3],
                .file = tail.items[3],
                .attempt = time,
                .submitted = time,
                .feedback_prefix = is_folder
                                       ? format("%s/", entry)
                                       : text_copy(entry, strlen(entry) - strlen(tail.items[3])),
            };
            return true;
        }
    }
    return false;
}

struct lms_name lms_parse(const char *entry, bool is_folder) {
    struct lms_name parsed = {0};
    const bool is_known =
        parse_brightspace(entry, is_folder, &parsed) || parse_moodle(entry, is_folder, &parsed) ||
        (!is_folder && (parse_blackboard(entry, &parsed) || parse_canvas(entry, &parsed)));
    return is_known ? parsed : (struct lms_name){0};
}
