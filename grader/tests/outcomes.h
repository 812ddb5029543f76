// Reads what `make grade` wrote, and builds what students hand in.
#ifndef TESTS_OUTCOMES_H
#define TESTS_OUTCOMES_H

#include "base/json.h"
#include "tests/support.h"

// The lesson that most tests use, whose first lines the curriculum fixes.
#define COMPACTION "starter/24-compaction/compaction.c"

// Lesson 24's solution, with `statements` at the start of `compact`.
const char *compaction_with(const char *statements);

// The line of those statements.
int planted_line(const char *source);

// From reports/results.json in a copy. The value is never freed.
const json_t *results_in(const char *copy);
const json_t *student_in(const json_t *results, const char *id);
const json_t *first_lesson_of(const json_t *student);

// Asserts on a student's first lesson. `words` may be NULL.
void assert_graded(const json_t *results, const char *id, const char *status, double score,
                   const char *words);

struct packed {
    const char *name;
    struct bytes contents;
    const char *link; // NULL for a file
};

#define PACKED(...)                                                                                \
    (const struct packed[]) {                                                                      \
        __VA_ARGS__, {                                                                             \
            0                                                                                      \
        }                                                                                          \
    }

struct packed packed_text(const char *name, const char *text);

// Up to an entry with no name.
struct bytes zip_of(const struct packed entries[]);
struct bytes tar_gz_of(const struct packed entries[]);

void write_bytes(const char *folder, const char *path, struct bytes contents);

// Unpacks an archive that the grader made.
void unpack(const char *path, const char *folder);

#endif
