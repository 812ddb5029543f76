// Whose each entry of a download is.
#ifndef INTAKE_CLAIMS_H
#define INTAKE_CLAIMS_H

#include "intake/listing.h"
#include "intake/lms_names.h"

struct claim {
    struct lms_name owner; // with the student's own id, whatever the LMS
    struct entry entry; // under the student's own name for it
    size_t order;
};

struct claims {
    LIST(struct claim); // by owner, and then by attempt
    struct strings unplaced; // what belongs to nobody, and why
};

struct claims claims_read(struct entries entries);

bool have_same_owner(const struct claim *one, const struct claim *other);

// "ada" for ada.zip and ada.tar.gz.
const char *without_extensions(const char *name);

#endif
