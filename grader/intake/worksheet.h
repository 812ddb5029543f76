// Moodle's grading worksheet, in any language.
#ifndef INTAKE_WORKSHEET_H
#define INTAKE_WORKSHEET_H

#include "intake/roster.h"

// Whether two rows are a worksheet's titles and one of its people.
bool looks_like_worksheet(struct strings header, struct strings row);

// Finds by their places the columns whose titles we do not know. Fails, naming
// the column, if one that is needed is still not found.
bool worksheet_place_columns(struct roster *roster, struct error *error);

// Adds what only a worksheet tells about a person.
void worksheet_read_person(const struct roster *roster, struct person *person);

#endif
