// A sighting as JSON, within a verdict's.
#ifndef CHECK_SIGHTING_CODEC_H
#define CHECK_SIGHTING_CODEC_H

#include "base/json.h"
#include "verdict/sighting.h"

json_t *sighting_encode(const struct sighting *sighting);

// Whatever is missing or damaged counts as not seen.
struct sighting sighting_decode(const json_t *json);

#endif
