// Remembers which texts are formatted: those that clang-format would leave as they
// are. Nearly all of clang-format's time goes on starting up, so whoever has
// many files to check does well to have them surveyed first.
#ifndef CHECK_STYLE_CACHE_H
#define CHECK_STYLE_CACHE_H

#include "check/workshop.h"

// False if nothing is known of this text.
bool style_recall(const struct workshop *workshop, const char *source, bool *is_formatted);

// What clang-format makes of a text that it would change; else NULL.
const char *style_recall_text(const struct workshop *workshop, const char *source);

// Learns about all the texts from one run of clang-format, in an empty
// workshop. If anything goes wrong it learns nothing, and each text is left to
// its own check, so that one file cannot cost another its points.
void style_survey(const struct workshop *workshop, struct strings sources);

// Whether all of an answer's files are formatted, found out in the background.
struct style_check {
    struct strings unknown; // the texts that clang-format must see
    bool is_formatted; // as far as is known
    struct process formatter; // at work on the first of them
};

// STYLE_FILE must be in the workshop. A check that starts must be finished.
bool style_check_start(const struct workshop *workshop, struct sources files, bool ignores_cache,
                       struct style_check *check, struct error *error);
bool style_check_finish(const struct workshop *workshop, struct style_check *check,
                        bool *is_formatted, struct error *error);

#endif
