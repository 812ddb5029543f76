// Whether to compile with the headers that catch a copy which runs from one
// member of a struct into the next. They turn some library functions into
// macros, so they are used only where they can find something and break nothing.
#ifndef VERDICT_MEMBERS_H
#define VERDICT_MEMBERS_H

#include "course/sources.h"

// To go ahead of the system's headers.
#define MEMBER_HEADERS "tests/harness/members"

bool members_can_be_checked(struct sources files);

#endif
