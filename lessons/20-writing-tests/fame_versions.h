// The versions of the hall of fame, by name. Only the grader needs these.
#ifndef FAME_VERSIONS_H
#define FAME_VERSIONS_H

enum version {
    CORRECT_BY_SHIFTING,
    CORRECT_BY_MERGING,
    BUG_ORDINARY_CASE,
    BUG_BOUNDARY,
    BUG_EQUAL_VALUES,
    BUG_LONG_TEXT,
    BUG_FULL_TABLE,
};

#endif
