// similar.html: the answers that are most alike.
#ifndef REPORT_SIMILAR_PAGE_H
#define REPORT_SIMILAR_PAGE_H

#include "classroom/similarity.h"
#include "course/exercise.h"

// Reads a document's files again, for showing.
typedef struct sources document_reader(const struct document *document,
                                       const struct exercise *exercise);

// One exercise's part of the page.
const char *similar_section(const struct exercise *exercise, const struct similarity *similarity,
                            document_reader *read);

const char *similar_page(const char *subject, struct strings sections, struct error *error);

#endif
