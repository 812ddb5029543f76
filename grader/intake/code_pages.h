// File names from Windows. Its zip tools write them in CP850 or in CP1252, and
// the zip does not say which.
#ifndef INTAKE_CODE_PAGES_H
#define INTAKE_CODE_PAGES_H

// A path in UTF-8. Each part of it is read by itself, so that a student's
// folder is spelt the same whatever is in it.
const char *path_in_utf8(const char *path);

#endif
