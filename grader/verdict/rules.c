#include "verdict/rules.h"

#include "course/outline.h"
#include "verdict/style_rules.h"
#include "verdict/switches.h"

static struct finding finding_at(enum finding_kind kind, const char *name,
                                 const struct section *section, size_t token) {
    return (struct finding){
        .kind = kind,
        .name = name,
        .fault = {section->file->path, "", section->tokens.items[token].line},
    };
}

static bool any_uses(struct outline sections, const char *name) {
    for (size_t i = 0; i < sections.count; i++) {
        if (strings_have(section_uses(&sections.items[i]), name)) {
            return true;
        }
    }
    return false;
}

static bool any_is_recursive(struct outline sections) {
    for (const struct section *section = sections.items; section != END_OF(sections); section++) {
        if (section->kind == SECTION_FUNCTION &&
            outline_has(outline_reached(sections, section), section)) {
            return true;
        }
    }
    return false;
}

// Whether the declaration that begins at `first` makes an array that can be changed.
static bool declares_array(struct tokens tokens, size_t first) {
    bool is_value = false;
    for (size_t i = first; i < tokens.count && !token_is(tokens, i, ";"); i++) {
        if (token_is(tokens, i, "const")) {
            return false;
        }
        if (token_is(tokens, i, "[") && !is_value) {
            return true;
        }
        is_value = token_is(tokens, i, "=") || (is_value && !token_is(tokens, i, ","));
        if (token_is(tokens, i, "(") || (is_value && token_is(tokens, i, "{"))) {
            i = tokens_closing(tokens, i);
        }
    }
    return false;
}

static bool defines_type_only(struct tokens tokens) {
    return token_is(tokens, 0, "typedef") ||
           (token_is(tokens, 2, "{") && token_is(tokens, tokens.count - 2, "}"));
}

// Whether that declaration is of a struct or a typedef that has an array in it.
static bool has_array_type(struct outline outline, struct tokens tokens, size_t first) {
    struct strings words = {0};
    size_t end = first;
    for (; end < tokens.count && tokens.items[end].kind == TOKEN_NAME; end++) {
        APPEND(words, tokens.items[end].text);
    }
    if (token_is(tokens, end, "*") || token_is(tokens, end, "(") || strings_have(words, "const")) {
        return false;
    }
    for (const struct section *type = outline.items; type != END_OF(outline); type++) {
        if (type->kind != SECTION_DECLARATION || !defines_type_only(type->tokens)) {
            continue;
        }
        bool is_named = false;
        for (size_t i = 0; i < type->names.count; i++) {
            is_named = is_named || strings_have(words, type->names.items[i]);
        }
        for (size_t i = 0; i < type->tokens.count && is_named; i++) {
            if (token_is(type->tokens, i, "[")) {
                return true;
            }
        }
    }
    return false;
}

static bool begins_static_variable(const struct section *section, size_t index) {
    if (section->kind == SECTION_DECLARATION) {
        return index == 0 && !defines_type_only(section->tokens);
    }
    return index > section->body && token_is(section->tokens, index, "static") &&
           !token_is(section->tokens, index - 1, "const");
}

static struct finding find_static_array(struct outline outline, struct outline sections) {
    for (const struct section *section = sections.items; section != END_OF(sections); section++) {
        for (size_t i = 0; i < section->tokens.count; i++) {
            if (begins_static_variable(section, i) &&
                (declares_array(section->tokens, i) ||
                 has_array_type(outline, section->tokens, i))) {
                return finding_at(FINDING_STATIC_ARRAY, NULL, section, i);
            }
        }
    }
    return (struct finding){0};
}

static struct finding breach_in(struct outline outline, const struct rule *rule) {
    const struct section *function = outline_function(outline, rule->function);
    if (function == NULL) {
        return (struct finding){0};
    }
    struct outline sections = outline_reached(outline, function);
    APPEND(sections, *function);
    if (rule->kind == RULE_CALLS && !any_uses(sections, rule->callee)) {
        return finding_at(FINDING_MISSING_CALL, rule->callee, function, 0);
    }
    if (rule->kind == RULE_RECURSION && !any_is_recursive(sections)) {
        return finding_at(FINDING_NO_RECURSION, rule->function, function, 0);
    }
    return rule->kind == RULE_NO_STATIC_ARRAY ? find_static_array(outline, sections)
                                              : (struct finding){0};
}

struct finding rule_breach(const struct rule *rule, struct sources files) {
    return breach_in(outline_of(files), rule);
}

static void lose_task(struct verdict *verdict, struct task_verdict *task, struct finding finding) {
    task->passed = false;
    task->failure = failure_of(finding);
    verdict->status = STATUS_FAILED;
}

// A task that has failed already keeps its own reason.
static void apply_rule(struct outline outline, const struct rule *rule, struct verdict *verdict) {
    const struct finding finding = breach_in(outline, rule);
    const struct task_verdict *named = verdict_task(verdict, rule->function);
    for (size_t i = 0; i < verdict->tasks.count && finding.kind != FINDING_NONE; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        if (task->passed && (named == NULL || named == task)) {
            lose_task(verdict, task, finding);
        }
    }
}

void judge_rules(const struct exercise *exercise, struct sources files, struct verdict *verdict) {
    if (verdict->tasks.count == 0) {
        return;
    }
    const struct region region = region_open();
    verdict->is_formatted = verdict->is_formatted && find_style_switch(files).line == 0;
    region_release(region);

    const struct finding switched_off = find_check_switch(files, verdict);
    for (size_t i = 0; i < verdict->tasks.count && switched_off.kind != FINDING_NONE; i++) {
        lose_task(verdict, &verdict->tasks.items[i], switched_off);
    }
    const struct outline outline =
        exercise->rules.count > 0 ? outline_of(files) : (struct outline){0};
    for (size_t i = 0; i < exercise->rules.count; i++) {
        if (!exercise->rules.items[i].is_advice) {
            apply_rule(outline, &exercise->rules.items[i], verdict);
        }
    }
}
