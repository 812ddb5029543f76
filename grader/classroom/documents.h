// Gathers all that is compared for one exercise: the class's answers, earlier
// classes', and the course's own.
#ifndef CLASSROOM_DOCUMENTS_H
#define CLASSROOM_DOCUMENTS_H

#include "classroom/grades.h"
#include "classroom/similarity.h"

struct earlier_class {
    const char *name;
    struct grades grades;
};

// An answer that is missing, or still the skeleton, is left out.
bool documents_gather(const struct exercise *exercise, const struct grades *grades,
                      const struct earlier_class earlier[], size_t earlier_count,
                      struct documents *documents, struct error *error);

// Only its runs are held in memory. This reads its files again.
struct sources document_files(const struct document *document, const struct exercise *exercise);

#endif
