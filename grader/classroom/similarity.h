// Which answers to one exercise are alike. Two are as alike as the runs of
// tokens that they share are many and rare: what much of the class has written
// counts for little. It never changes a score.
#ifndef CLASSROOM_SIMILARITY_H
#define CLASSROOM_SIMILARITY_H

#include "classroom/runs.h"

enum author {
    AUTHOR_STUDENT,
    AUTHOR_ARCHIVE,
    AUTHOR_COURSE
};

struct document {
    enum author author;
    const char *id;
    const char *name;
    struct run_set runs; // less those of the skeleton and the given code
    bool has_gap_markers; // which only the course's own solution is written with
    const void *source; // the caller's, to find its files by
};

struct documents {
    LIST(struct document);
};

struct likeness_pair {
    size_t first; // a student's
    size_t second;
    double score; // from 0 to 1
    bool stands_out;
};

struct run_index;

struct similarity {
    struct documents documents;
    bool is_too_short; // the usual answer is, so that no pair stands out
    LIST(struct likeness_pair) pairs; // each student's nearest, most alike first
    const struct run_index *index;
};

// The students' documents come first, and the course's last.
struct similarity similarity_of(struct documents documents);

// Whether few in the class have that run.
bool similarity_is_rare(const struct similarity *similarity, uint64_t hash);

#endif
