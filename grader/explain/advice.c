#include "explain/advice.h"

#include "base/display.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/template.h"
#include "explain/conditions.h"
#include "explain/facts.h"
#include "explain/names.h"

static const char COMMON_FIELDS[] = "says lesson section only example body";
static const char COMPILER_FIELDS[] = "match unless_match code unless_code previous tokens unknown "
                                      "fact types shows general standard";
static const char RUNTIME_FIELDS[] = "finding code shows";
static const char SUSPECT_FIELDS[] = "finding tokens part habit innocent";

enum {
    LONGEST_NAME = 40
};

static bool read_deck(const char *name, const char *own_fields, struct strings required,
                      struct cards *cards, struct error *error) {
    const struct strings fields = text_split(format("%s %s", COMMON_FIELDS, own_fields), " ");
    const struct strings paths = folder_paths(format("grader/explain/cards/%s", name), ".txt");
    for (size_t i = 0; i < paths.count; i++) {
        if (!cards_read(paths.items[i], fields, cards, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < cards->count; i++) {
        if (!card_require(&cards->items[i], required, error)) {
            return false;
        }
    }
    return true;
}

static bool check_conditions(struct cards cards, struct error *error) {
    for (const struct card *card = cards.items; card != END_OF(cards); card++) {
        const char *fact = card_value(card, "fact");
        if (fact != NULL && !is_fact(fact)) {
            return fail(error, "%s:%d: there is no fact `%s`.", card->path, card->line, fact);
        }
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
    return read_deck("compiler", COMPILER_FIELDS, STRINGS("says"), &adviser->compiler, error) &&
           read_deck("runtime", RUNTIME_FIELDS, STRINGS("finding", "says"), &adviser->runtime,
                     error) &&
           read_deck("suspects", SUSPECT_FIELDS, STRINGS("finding", "tokens", "says"),
                     &adviser->suspects, error) &&
           check_conditions(adviser->compiler, error) &&
           check_conditions(adviser->runtime, error) && check_conditions(adviser->suspects, error);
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
    const char *label = card_id(card) == NULL ? "In general, " : "";
    return (struct advice){
        .card = card,
        .text = format("%s%s%s", label, text, lesson_reference(adviser->course, card))};
}

const char *card_id(const struct card *card) {
    return card == NULL || card_value(card, "general") != NULL ? NULL : card->name;
}

static const char *quotable(const char *code) {
    return code == NULL ? "" : text_clip(printable_line(code), LONGEST_NAME);
}

static struct advice advice_at(const struct adviser *adviser, const struct card *card,
                               const char *says, struct slip slip) {
    const struct strings values =
        STRINGS("name", quotable(slip.name), "other", quotable(slip.other), "line",
                format("%d", slip.other_line));
    struct advice advice = advice_from(adviser, card, template_fill(says, values));
    advice.slip = slip;
    return advice;
}

struct advice advise_on_slip(const struct adviser *adviser, const struct card *card,
                             struct slip slip) {
    return advice_at(adviser, card, card_value(card, "says"), slip);
}

struct advice advise_on_message(const struct adviser *adviser, const struct diagnostic *diagnostic,
                                const char *source) {
    const struct scene scene = scene_of(diagnostic, source);
    for (size_t i = 0; i < adviser->compiler.count; i++) {
        const struct card *card = &adviser->compiler.items[i];
        struct slip slip;
        struct strings groups;
        if (scene_fits(&scene, card, &slip, &groups)) {
            return advice_at(adviser, card, with_groups(card_value(card, "says"), groups), slip);
        }
    }
    return (struct advice){.text = "",
                           .slip = {.line = diagnostic->line, .column = diagnostic->column}};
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
    return (struct advice){.text = ""};
}
