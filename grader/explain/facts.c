#include "explain/facts.h"

enum fact {
    FACT_SIZE,
    FACT_NAME,
    FACT_WRITING,
    FACT_BEFORE,
    FACT_AFTER,
    FACT_OWN_BLOCK,
    FACT_END_OF_INPUT,
    FACT_COUNT
};

static const char *const FACT_NAMES[FACT_COUNT] = {
    [FACT_SIZE] = "size",
    [FACT_NAME] = "name",
    [FACT_WRITING] = "writing",
    [FACT_BEFORE] = "before",
    [FACT_AFTER] = "after",
    [FACT_OWN_BLOCK] = "own_block",
    [FACT_END_OF_INPUT] = "end_of_input",
};

static bool holds(const struct finding *finding, const char *fact) {
    const bool facts[FACT_COUNT + 1] = {
        [FACT_SIZE] = finding->size > 0,
        [FACT_NAME] = finding->name != NULL,
        [FACT_WRITING] = finding->access == ACCESS_WRITING,
        [FACT_BEFORE] = finding->side == SIDE_BEFORE,
        [FACT_AFTER] = finding->side == SIDE_AFTER,
        // A block that the tests made is, to the learner, just an array.
        [FACT_OWN_BLOCK] = finding->allocated.line > 0,
        [FACT_END_OF_INPUT] = finding->is_after_end_of_input,
    };
    return facts[text_index(fact, FACT_NAMES, FACT_COUNT)];
}

bool finding_meets(const struct finding *finding, const char *condition) {
    const struct strings words = text_split(condition, " ");
    bool meets = words.count > 0 && finding_named(words.items[0]) == finding->kind;
    for (size_t i = 1; i < words.count && meets; i++) {
        meets = holds(finding, words.items[i]);
    }
    return meets;
}

const char *condition_mistake(const char *condition) {
    const struct strings words = text_split(condition, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (i == 0 ? finding_named(words.items[i]) == FINDING_COUNT
                   : text_index(words.items[i], FACT_NAMES, FACT_COUNT) == FACT_COUNT) {
            return words.items[i];
        }
    }
    return NULL;
}

static const char *or_empty(const char *text) {
    return text == NULL ? "" : text;
}

struct strings finding_arguments(const struct finding *finding) {
    const char *index = finding->index_has_wrapped
                            ? format("%llu", (unsigned long long)finding->index)
                            : format("%lld", finding->index);
    return STRINGS("index", index, "size", format("%lld", finding->size), "limit",
                   format("%ld", finding->limit), "name", or_empty(finding->name), "type",
                   or_empty(finding->type), "value", or_empty(finding->value));
}
