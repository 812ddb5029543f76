// A set of C files and headers, held in memory.
#ifndef COURSE_SOURCES_H
#define COURSE_SOURCES_H

#include "base/error.h"

struct source {
    const char *path; // where it is compiled, and so what the compiler calls it
    const char *origin; // what its author calls it: the same, or a name in their hand-in
    const char *text; // as decode_text leaves it
    bool is_given; // the course's own, built with the learner's
};

struct sources {
    LIST(struct source);
};

// A set of one file.
struct sources sources_of(const char *path, const char *text);

bool is_c_or_header(const char *path);

// Adds the file `name` of `folder`, to be compiled under that name in `place`.
bool sources_add_file(struct sources *sources, const char *folder, const char *name,
                      const char *place, struct error *error);

// Its path from `place`, the folder that it is compiled in.
const char *source_name_in(const struct source *source, const char *place);

struct strings sources_paths(struct sources sources);

// NULL if no file has that path, or if `path` is NULL.
const struct source *sources_find(struct sources sources, const char *path);

// The functions that the C files define, static ones apart.
struct strings sources_functions(struct sources sources);

// The file's name from each #include "...", without its folder.
struct strings included_names(const char *text);
struct strings sources_included(struct sources sources);

#endif
