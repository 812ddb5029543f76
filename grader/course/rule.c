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

static const char *kind_text(const struct rule *rule) {
    if (rule->kind == RULE_CALLS) {
        return format("calls %s", rule->callee);
    }
    return rule->kind == RULE_RECURSION ? "recursion" : "no static array";
}

// The rules of one setting stand together in the list.
const char *rules_text(struct rules rules) {
    struct buffer text = {0};
    for (size_t i = 0; i < rules.count; i++) {
        const struct rule *rule = &rules.items[i];
        if (i > 0 && rule[-1].is_advice == rule->is_advice &&
            text_equal(rule[-1].function, rule->function)) {
            buffer_printf(&text, "    , %s\n", kind_text(rule));
        } else {
            buffer_printf(&text, "\n[%s]\n%s = %s\n", rule->is_advice ? "advice" : "rules",
                          rule->function, kind_text(rule));
        }
    }
    return buffer_text(&text);
}
