// For each run of tokens, the documents that hold it.
#ifndef CLASSROOM_RUN_INDEX_H
#define CLASSROOM_RUN_INDEX_H

#include "classroom/runs.h"

struct holding {
    uint64_t hash;
    uint32_t document;
    uint32_t run; // its place in that document's set
};

// In the order of the documents.
struct holders {
    const struct holding *items;
    size_t count;
    size_t own; // where the document that asked is among them
};

struct run_index;

const struct run_index *run_index_make(const struct run_set sets[], size_t count);

// Of one of a document's own runs. This takes no search.
struct holders run_index_holders(const struct run_index *index, size_t document, size_t run);

struct holders run_index_find(const struct run_index *index, uint64_t hash);

#endif
