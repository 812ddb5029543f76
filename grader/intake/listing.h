// Lists a folder or an archive, and keeps the files that may matter. Nothing
// is ever unpacked under its own name, and no link is followed, so a path that
// leads outside can do no harm.
#ifndef INTAKE_LISTING_H
#define INTAKE_LISTING_H

#include <stdint.h>

#include "course/course.h"

enum entry_kind {
    ENTRY_OTHER, // not kept
    ENTRY_TEXT, // named as C or text
    ENTRY_ARCHIVE, // told by its contents
    ENTRY_LINK,
    ENTRY_UNREADABLE,
};

struct entry {
    const char *path; // in the listing, with forward slashes, in UTF-8
    enum entry_kind kind;
    const char *stored; // where its bytes are on disk, for text and archives
    const char *trouble; // why it is unreadable
    // Of this entry, and of the others in its folder that were not listed.
    int64_t count;
    int64_t size;
    const char *attempt; // sorts later for a later attempt; NULL if unknown
};

struct entries {
    LIST(struct entry);
};

struct listing {
    struct entries entries;
    const char *trouble; // why it may be incomplete, or NULL
    bool is_over_budget;
};

// What may still be unpacked. Listing an archive takes from it.
struct budget {
    int64_t entries;
    int64_t bytes;
};

struct lister {
    const struct limits *limits;
    const char *store; // a folder for what is taken out of archives
    const char *reports; // a folder that is left out, resolved; or NULL
};

bool is_archive(const char *path);

// One file on disk, as an entry with that name.
struct entry entry_of_file(const char *name, const char *path);

// `path` must be resolved.
struct listing list_folder(const struct lister *lister, const char *path);

// `name` is for messages. `budget` may be NULL. False only if the store fails.
bool list_archive(const struct lister *lister, const char *path, const char *name,
                  struct budget *budget, struct listing *listing, struct error *error);

// For the two functions above.

// What operating systems, editors and git leave about.
bool is_litter(const char *path);
bool has_archive_magic(struct bytes start);
bool has_text_name(const char *path);

// Adds the entry, or counts it into the one before it. Releases all else that
// was made in the region: a class may have 100,000 entries.
void listing_add(struct listing *listing, struct entry entry, struct region region);

#endif
