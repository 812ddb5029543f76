// Remembers which texts are tidy: those that clang-format would leave as they
// are. Nearly all of clang-format's time goes on starting up, so whoever has
// many files to check does well to have them surveyed first.
#ifndef CHECK_TIDINESS_H
#define CHECK_TIDINESS_H

#include "check/workshop.h"

// False if nothing is known of this text.
bool tidiness_recall(const struct workshop *workshop, const char *source, bool *is_tidy);

void tidiness_remember(const struct workshop *workshop, const char *source, bool is_tidy);

// Learns about all the texts from one run of clang-format, in an empty
// workshop. If anything goes wrong it learns nothing, and each text is left to
// its own check, so that one file cannot cost another its points.
void tidiness_survey(const struct workshop *workshop, struct strings sources);

#endif
