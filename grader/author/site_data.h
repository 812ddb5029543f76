// What the pages of the browser edition show, as JSON. web/src/site.ts has the types.
#ifndef AUTHOR_SITE_DATA_H
#define AUTHOR_SITE_DATA_H

#include "author/edition.h"

// Adds data/ to the folder in which the edition and its traces have been written. Its texts come
// from there, so it tells no more than a handout does.
bool site_data_write(const struct course *course, const struct edition *edition, const char *folder,
                     struct error *error);

#endif
