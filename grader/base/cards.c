#include "base/cards.h"

#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "base/suggest.h"

static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyz_";

// Every check reads hundreds of cards, so no regular expression is spent on a line.
static bool is_divider(const char *line) {
    return (text_starts(line, "=== ") || text_starts(line, "--- ")) &&
           islower((unsigned char)line[strlen("=== ")]);
}

// Takes the lines up to the next divider, less blank ones at the end.
static const char *take_block(struct strings lines, size_t *index) {
    struct strings block = {0};
    while (*index + 1 < lines.count && !is_divider(lines.items[*index + 1])) {
        APPEND(block, lines.items[++*index]);
    }
    while (block.count > 0 && text_is_empty(text_trim(block.items[block.count - 1]))) {
        block.count--;
    }
    return strings_join(block, "\n");
}

static bool take_field(struct strings lines, size_t *index, struct card_field *field) {
    const char *block = text_after(lines.items[*index], "--- ");
    const char *line = block != NULL ? text_trim(block) : lines.items[*index];
    const size_t length = strspn(line, NAME_LETTERS);
    if (length == 0 || line[length] != (block != NULL ? '\0' : ':')) {
        return false;
    }
    if (block != NULL) {
        *field = (struct card_field){line, take_block(lines, index)};
        return true;
    }
    *field = (struct card_field){text_copy(line, length), text_trim(line + length + 1)};
    while (*index + 1 < lines.count && text_starts(lines.items[*index + 1], " ")) {
        field->value = text_trim(format("%s %s", field->value, text_trim(lines.items[++*index])));
    }
    return true;
}

bool cards_read(const char *path, struct strings known, struct cards *cards, struct error *error) {
    const char *text = file_read_text(path, error);
    if (text == NULL) {
        return false;
    }
    const size_t first_card = cards->count;
    const struct strings lines = text_lines(text);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = text_trim(lines.items[i]);
        const int number = (int)i + 1;
        if (line[0] == '\0' || line[0] == '#') {
            continue;
        }
        const char *name = text_after(line, "=== ");
        if (name != NULL || cards->count == first_card) {
            APPEND(*cards, (struct card){path, number, name ? name : path_stem(path), {0}});
        }
        if (name != NULL) {
            continue;
        }
        struct card_field field;
        if (!take_field(lines, &i, &field)) {
            return fail(error, "%s:%d: expected `name: value`, `--- name` or `=== name`.", path,
                        number);
        }
        if (!strings_have(known, field.name)) {
            return fail(error, "%s:%d: there is no field `%s`.%s", path, number, field.name,
                        suggestion(field.name, known));
        }
        APPEND(cards->items[cards->count - 1].fields, field);
    }
    return true;
}

struct strings card_values(const struct card *card, const char *name) {
    struct strings values = {0};
    for (size_t i = 0; i < card->fields.count; i++) {
        if (text_equal(card->fields.items[i].name, name)) {
            APPEND(values, card->fields.items[i].value);
        }
    }
    return values;
}

const char *card_value(const struct card *card, const char *name) {
    for (size_t i = 0; i < card->fields.count; i++) {
        if (text_equal(card->fields.items[i].name, name)) {
            return card->fields.items[i].value;
        }
    }
    return NULL;
}

bool card_require(const struct card *card, struct strings names, struct error *error) {
    for (size_t i = 0; i < names.count; i++) {
        if (card_value(card, names.items[i]) == NULL) {
            return fail(error, "%s:%d: %s has no `%s`.", card->path, card->line, card->name,
                        names.items[i]);
        }
    }
    return true;
}
