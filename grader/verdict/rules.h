// Holds the learner's source to the rules that running it cannot check: the
// exercise's own, and that no check is switched off.
#ifndef VERDICT_RULES_H
#define VERDICT_RULES_H

#include "verdict/verdict.h"

// FINDING_NONE if the files keep the rule, or do not define its function.
struct finding rule_breach(const struct rule *rule, struct sources files);

// Takes from a finished verdict the tasks and the style points that break a rule.
void judge_rules(const struct exercise *exercise, struct sources files, struct verdict *verdict);

#endif
