// Splits what the instructor gave into one submission a student.
#ifndef INTAKE_CLASS_H
#define INTAKE_CLASS_H

#include "intake/listing.h"
#include "intake/lms_names.h"

// Canvas shows a student their feedback under the name of the file that they
// handed in, so it has to be a file of that kind.
enum feedback_form {
    FEEDBACK_NONE, // the LMS has no way to take it
    FEEDBACK_OTHER, // plain text, for want of better
    FEEDBACK_ZIP,
    FEEDBACK_TEXT,
    FEEDBACK_PAGE,
};

struct submission {
    enum lms lms;
    const char *id;
    const char *name;
    struct strings logins; // what else the download may call them
    bool is_late;
    bool is_anonymous;
    const char *submitted; // of the last attempt, as moment_text writes it; NULL if not told
    enum feedback_form feedback_form;
    const char *feedback_name; // in the feedback zip
    struct entries entries; // under the student's own names for them
};

struct class {
    enum lms lms;
    bool is_starter; // its one submission stands for starter/
    bool is_solutions; // FROM=solutions, which stands for each assignment's solution/ too
    LIST(struct submission) submissions;
    struct strings unplaced; // what belongs to nobody, and why
};

// A download in one or more parts, each a folder or an archive.
bool class_read(const struct course *course, const struct lister *lister, struct strings paths,
                struct class *class, struct error *error);

// One learner's folder, archive or file.
bool submission_read(const struct lister *lister, const char *path, struct submission *submission,
                     struct error *error);

// "Ada Example (4101)", or one of the two if they are the same.
const char *who(const char *name, const char *id);

#endif
