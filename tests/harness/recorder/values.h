// Writes what an object holds to the journal, as docs/traces.md describes a value.
#ifndef RECORDER_VALUES_H
#define RECORDER_VALUES_H

#include "recorder/objects.h"

void write_value_of(const struct object *object);

// The JSON string by which pointers name it.
void write_id_of(const struct object *object);

#endif
