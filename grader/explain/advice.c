#include "explain/advice.h"

#include "base/folder.h"
#include "base/pattern.h"

static bool read_deck(const char *folder, struct cards *cards, struct error *error) {
    const struct strings fields =
        STRINGS("match", "code", "says", "lesson", "section", "shows", "only", "example");
    const struct strings paths = folder_paths(folder, ".txt");
    for (size_t i = 0; i < paths.count; i++) {
        if (!cards_read(paths.items[i], fields, cards, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < cards->count; i++) {
        if (!card_require(&cards->items[i], STRINGS("match", "says", "example"), error)) {
            return false;
        }
    }
    return true;
}

bool adviser_open(const struct course *course, struct adviser *adviser, struct error *error) {
    *adviser = (struct adviser){.course = course};
    return read_deck("grader/explain/cards/compiler", &adviser->compiler, error) &&
           read_deck("grader/explain/cards/runtime", &adviser->runtime, error);
}

static bool fits(const struct card *card, const char *words, const char *code,
                 struct strings *groups) {
    const char *code_pattern = card_value(card, "code");
    const struct strings patterns = card_values(card, "match");
    for (size_t i = 0; i < patterns.count; i++) {
        if (pattern_match(patterns.items[i], words, groups)) {
            return code_pattern == NULL || pattern_match(code_pattern, code, NULL);
        }
    }
    return false;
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
    const struct lesson *lesson = slug == NULL ? NULL : lessons_find(course->lessons, slug);
    if (lesson == NULL) {
        return "";
    }
    return section == NULL ? format(" (Lesson %02d.)", lesson->number)
                           : format(" (Lesson %02d, \"%s\".)", lesson->number, section);
}

struct advice advise(const struct adviser *adviser, struct cards cards, const char *words,
                     const char *code) {
    for (size_t i = 0; i < cards.count; i++) {
        const struct card *card = &cards.items[i];
        struct strings groups;
        if (fits(card, words, code, &groups)) {
            return (struct advice){card,
                                   format("%s%s", with_groups(card_value(card, "says"), groups),
                                          lesson_reference(adviser->course, card))};
        }
    }
    return (struct advice){NULL, ""};
}
