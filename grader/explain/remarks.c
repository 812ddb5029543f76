#include "explain/remarks.h"

#include "base/display.h"
#include "verdict/own_main.h"
#include "verdict/rules.h"
#include "verdict/style_rules.h"

const char *remark_on_style(struct answer answer) {
    const struct place place = find_style_switch(answer.files);
    if (place.line == 0 || answer.exercise->style_points == 0) {
        return NULL;
    }
    return format("The `clang-format off` at %s:%d covers a function, so the points for tidy "
                  "layout are lost. Delete it, or keep it around a table only, and run `make "
                  "format`.",
                  printable_line(sources_find(answer.files, place.file)->origin), place.line);
}

const char *remark_on_main(struct answer answer, const struct verdict *verdict) {
    const struct diagnostic *fault = fault_in_main(verdict);
    if (fault == NULL) {
        return NULL;
    }
    const struct source *file = sources_find(answer.files, fault->file);
    return format("Your main does not compile%s. The tests do not use it, so it was left out and "
                  "costs no points. Mend it or delete it before you run or play.",
                  file == NULL ? ""
                               : format(" (%s:%d)", printable_line(file->origin), fault->line));
}

static const char *advice_in_words(const struct rule *rule) {
    if (rule->kind == RULE_CALLS) {
        return format("with %s", rule->callee);
    }
    return rule->kind == RULE_RECURSION ? "with recursion" : "with no static array";
}

const char *remark_on_advice(struct answer answer, const struct verdict *verdict) {
    const struct rules rules = answer.exercise->rules;
    struct buffer untried = {0};
    const char *manner = NULL;
    for (size_t i = 0; i < rules.count && verdict->status == STATUS_PASSED; i++) {
        const struct rule *rule = &rules.items[i];
        if (rule->is_advice && rule_breach(rule, answer.files).kind != FINDING_NONE) {
            if (manner != NULL) {
                const bool is_alike = text_equal(manner, advice_in_words(rule));
                buffer_add(&untried, is_alike ? ", " : format(" %s; and ", manner));
            }
            buffer_add(&untried, rule->function);
            manner = advice_in_words(rule);
        }
    }
    return manner == NULL ? NULL
                          : format("The points are yours. To learn what this was set for, now "
                                   "write %s %s.",
                                   buffer_text(&untried), manner);
}
