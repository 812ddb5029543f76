// A named beginner's mistake: small replacements in the solution, and the
// failure that they must bring about.
#ifndef AUTHOR_MISTAKES_H
#define AUTHOR_MISTAKES_H

#include "base/cards.h"
#include "course/exercise.h"

bool mistakes_read(const struct exercise *lesson, struct cards *mistakes, struct error *error);

// The solution with the mistake in it; NULL if a text to replace is not there
// exactly once.
const char *mistake_apply(const struct card *mistake, const char *solution, struct error *error);

#endif
