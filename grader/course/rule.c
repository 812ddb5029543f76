#include "course/rule.h"

#include "base/pattern.h"

#define C_NAME "[A-Za-z_][A-Za-z0-9_]*"

bool is_rule_setting(const struct setting *setting) {
    return text_equal(setting->section, "rules") || text_equal(setting->section, "advice");
}

static bool read_kind(const char *words, struct rule *rule) {
    struct strings parts;
    if (pattern_match("^calls (" C_NAME ")$", words, &parts)) {
        rule->kind = RULE_CALLS;
        rule->callee = parts.items[1];
        return true;
    }
    rule->kind = text_equal(words, "recursion") ? RULE_RECURSION : RULE_NO_STATIC_ARRAY;
    return rule->kind == RULE_RECURSION || text_equal(words, "no static array");
}

bool rules_read(const struct setting *setting, struct rules *rules, struct error *error) {
    if (!pattern_match("^" C_NAME "$", setting->name, NULL)) {
        return fail_at(error, setting, "\"%s\" is not a function's name.", setting->name);
    }
    const struct strings pieces = text_split(setting->value, ",");
    for (size_t i = 0; i < pieces.count; i++) {
        const char *words = strings_join(text_split(pieces.items[i], " \t\n"), " ");
        struct rule rule = {.function = setting->name,
                            .is_advice = text_equal(setting->section, "advice")};
        if (!read_kind(words, &rule)) {
            return fail_at(error, setting,
                           "\"%s\" is not a rule. There are `calls NAME`, `recursion` and "
                           "`no static array`.",
                           words);
        }
        APPEND(*rules, rule);
    }
    return true;
}
