#include "explain/advice.h"

#include "base/folder.h"
#include "base/pattern.h"
#include "base/template.h"
#include "explain/facts.h"

static bool read_deck(const char *folder, const char *key, struct cards *cards,
                      struct error *error) {
    const struct strings fields =
        STRINGS(key, "code", "says", "lesson", "section", "shows", "only", "example");
    const struct strings paths = folder_paths(folder, ".txt");
    for (size_t i = 0; i < paths.count; i++) {
        if (!cards_read(paths.items[i], fields, cards, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < cards->count; i++) {
        if (!card_require(&cards->items[i], STRINGS(key, "says", "example"), error)) {
            return false;
        }
    }
    return true;
}

static bool check_conditions(struct cards cards, struct error *error) {
    for (const struct card *card = cards.items; card < cards.items + cards.count; card++) {
        const struct strings conditions = card_values(card, "finding");
        for (size_t i = 0; i < conditions.count; i++) {
            const char *word = condition_mistake(conditions.items[i]);
            if (word != NULL) {
                return fail(error, "%s:%d: `%s` is no kind of finding, or fact about one.",
                            card->path, card->line, word);
            }
        }
    }
    return true;
}

bool adviser_open(const struct course *course, struct adviser *adviser, struct error *error) {
    *adviser = (struct adviser){.course = course};
    return read_deck("grader/explain/cards/compiler", "match", &adviser->compiler, error) &&
           read_deck("grader/explain/cards/runtime", "finding", &adviser->runtime, error) &&
           check_conditions(adviser->runtime, error);
}

static bool fits_code(const struct card *card, const char *code) {
    const char *pattern = card_value(card, "code");
    return pattern == NULL || pattern_match(pattern, code, NULL);
}

// $1 to $9 stand for the pattern's groups.
static const char *with_groups(const char *text, struct strings groups) {
    struct buffer result = {0};
    for (; *text != '\0'; text++) {
        if (text[0] == '$' && text[1] > '0' && (size_t)(text[1] - '0') < groups.count) {
            buffer_add(&result, groups.items[*++text - '0']);
        } else {
            buffer_add_bytes(&result, text, 1);
        }
    }
    return buffer_text(&result);
}

static const char *lesson_reference(const struct course *course, const struct card *card) {
    const char *slug = card_value(card, "lesson");
    const char *section = card_value(card, "section");
    const struct exercise *lesson = slug == NULL ? NULL : exercises_find(course->lessons, slug);
    if (lesson == NULL) {
        return "";
    }
    return section == NULL ? format(" (Lesson %02d.)", lesson->number)
                           : format(" (Lesson %02d, \"%s\".)", lesson->number, section);
}

static struct advice advice_from(const struct adviser *adviser, const struct card *card,
                                 const char *text) {
    return (struct advice){card, format("%s%s", text, lesson_reference(adviser->course, card))};
}

struct advice advise_on_message(const struct adviser *adviser, const char *message,
                                const char *code) {
    for (size_t i = 0; i < adviser->compiler.count; i++) {
        const struct card *card = &adviser->compiler.items[i];
        const struct strings patterns = card_values(card, "match");
        for (size_t j = 0; j < patterns.count; j++) {
            struct strings groups;
            if (pattern_match(patterns.items[j], message, &groups) && fits_code(card, code)) {
                return advice_from(adviser, card, with_groups(card_value(card, "says"), groups));
            }
        }
    }
    return (struct advice){NULL, ""};
}

struct advice advise_on_finding(const struct adviser *adviser, const struct finding *finding,
                                const char *code) {
    for (size_t i = 0; i < adviser->runtime.count; i++) {
        const struct card *card = &adviser->runtime.items[i];
        const struct strings conditions = card_values(card, "finding");
        for (size_t j = 0; j < conditions.count; j++) {
            if (finding_meets(finding, conditions.items[j]) && fits_code(card, code)) {
                return advice_from(
                    adviser, card,
                    template_fill(card_value(card, "says"), finding_arguments(finding)));
            }
        }
    }
    return (struct advice){NULL, ""};
}
