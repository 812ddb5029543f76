// Splits what the instructor gave into one submission a student.
#ifndef INTAKE_CLASS_H
#define INTAKE_CLASS_H

#include "intake/listing.h"
#include "intake/lms_names.h"

struct submission {
    const char *id;
    const char *name;
    bool is_late;
    bool is_anonymous;
    const char *submitted; // NULL if the download does not tell
    const char *feedback_prefix; // as in struct lms_name
    struct entries entries; // under the student's own names for them
};

struct class {
    enum lms lms;
    LIST(struct submission) submissions;
    struct strings unplaced; // what belongs to nobody, and why
};

bool class_read(const struct course *course, const struct lister *lister, const char *path,
                struct class *class, struct error *error);

// One learner's folder, archive or file.
bool submission_read(const char *path, struct submission *submission, struct error *error);

#endif
