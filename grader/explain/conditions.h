// Tests the conditions of a compiler card against a scene.
#ifndef EXPLAIN_CONDITIONS_H
#define EXPLAIN_CONDITIONS_H

#include "base/cards.h"
#include "explain/scene.h"

// If the card fits, `slip` gets what it is about, and `groups` those of its `match`.
bool scene_fits(const struct scene *scene, const struct card *card, struct slip *slip,
                struct strings *groups);

#endif
