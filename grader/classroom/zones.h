// Time zones, by the system's own table of them.
#ifndef CLASSROOM_ZONES_H
#define CLASSROOM_ZONES_H

#include <time.h>

#include "intake/moments.h"

// The table's spelling of a name such as Europe/Madrid; NULL if it has none.
const char *zone_named(const char *typed);

// What the clocks in a zone showed at an instant, and the other way round.
struct moment zone_moment(const char *zone, time_t instant);
time_t zone_instant(const char *zone, struct moment moment);

#endif
