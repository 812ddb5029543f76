// Why a name is unknown, or known already: what a compiler card's `fact` can ask.
#ifndef EXPLAIN_NAMES_H
#define EXPLAIN_NAMES_H

#include "explain/scene.h"

bool is_fact(const char *name);

// If it holds, `slip` gets the name, and the other line or word that it involves.
bool fact_holds(const struct scene *scene, const char *name, struct slip *slip);

#endif
