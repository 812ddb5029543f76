// A rule about how a function is written, which no test of its answers can see.
//
//     [rules]                          [advice]
//     sort_candidates = calls qsort    plan_pile = recursion
//
// The helpers that the function uses count as part of it.
#ifndef COURSE_RULE_H
#define COURSE_RULE_H

#include "base/settings.h"

enum rule_kind {
    RULE_CALLS,
    RULE_RECURSION,
    RULE_NO_STATIC_ARRAY,
};

struct rule {
    enum rule_kind kind;
    const char *function; // also the task that it costs; with no such task, it costs all
    const char *callee; // for RULE_CALLS
    bool is_advice; // it earns a remark, and costs nothing
};

struct rules {
    LIST(struct rule);
};

bool is_rule_setting(const struct setting *setting);

// Adds the setting's rules, which commas separate.
bool rules_read(const struct setting *setting, struct rules *rules, struct error *error);

// As the sections that they were read from; "" for none.
const char *rules_text(struct rules rules);

#endif
