// The names that learning management systems give to the entries of a bulk
// download. docs/teaching.md shows one of each.
#ifndef INTAKE_LMS_NAMES_H
#define INTAKE_LMS_NAMES_H

#include "base/text.h"

enum lms {
    LMS_NONE,
    LMS_CANVAS,
    LMS_MOODLE,
    LMS_BLACKBOARD,
    LMS_BRIGHTSPACE
};

struct lms_name {
    enum lms lms; // the rest is set only if this is not LMS_NONE
    // Blackboard's still has the assignment's title in front, and Brightspace's
    // is two numbers. Only the whole download shows which part is the student's.
    const char *id;
    const char *name;
    const char *login; // NULL if not told
    const char *file; // the student's own name for it; "" for a folder or a receipt
    const char *attempt; // sorts later for a later one; NULL if not told
    const char *submitted; // as moment_text writes it; NULL if not told
    bool is_late;
    bool is_anonymous;
    const char *feedback_prefix; // what an entry of the feedback zip starts with, or NULL
};

const char *lms_title(enum lms lms);

// `entry` is one name at the top of the download, with no slash.
struct lms_name lms_parse(const char *entry, bool is_folder);

// Whether `attempt` numbers one uploaded file, and not a whole hand-in.
bool is_canvas_attempt(const char *attempt);

#endif
