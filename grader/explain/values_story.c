#include "explain/values_story.h"

#include "base/display.h"

enum {
    LINE_WIDTH = 74
};

static const char INDENT[] = "  ";
static const char SEPARATOR[] = "    ";

static const char *const WORDS[SIGHT_COUNT] = {
    [SIGHT_VALUE] = "= ",
    [SIGHT_UNSET] = "= ? (never set)",
    [SIGHT_POINTEE] = "points to ",
    [SIGHT_PAST_END] = "points just past the end of ",
    [SIGHT_FREED] = "points to a block that has been freed",
    [SIGHT_GONE] = "points to a variable that no longer exists",
    [SIGHT_WILD] = "points to no variable or block",
};

static const char *seen_words(const struct seen *seen) {
    const bool has_text =
        seen->sight == SIGHT_VALUE || seen->sight == SIGHT_POINTEE || seen->sight == SIGHT_PAST_END;
    return text_clip(
        format("%s %s%s", seen->expression, WORDS[seen->sight], has_text ? seen->text : ""),
        LINE_WIDTH);
}

// As many on a line as fit, for a screen has few lines. "" if there are none.
static const char *listed(const char *heading, const struct sighting *sighting, bool is_unchanged) {
    struct strings lines = STRINGS(heading);
    for (size_t i = 0; i < sighting->values.count; i++) {
        const struct seen *seen = &sighting->values.items[i];
        if (seen->is_unchanged != is_unchanged) {
            continue;
        }
        const char *longer =
            format("%s%s%s", lines.items[lines.count - 1], SEPARATOR, seen_words(seen));
        if (lines.count > 1 && text_width(longer) <= LINE_WIDTH) {
            lines.items[lines.count - 1] = longer;
        } else {
            APPEND(lines, format("%s%s", INDENT, seen_words(seen)));
        }
    }
    return lines.count == 1 ? "" : strings_join(lines, "\n");
}

const char *sighting_values(const struct sighting *sighting) {
    if (sighting->first_line == 0) {
        return listed("At that moment:", sighting, true);
    }
    const char *lines = sighting->first_line == sighting->last_line
                            ? format("line %d", sighting->first_line)
                            : format("lines %d to %d", sighting->first_line, sighting->last_line);
    const char *unchanged =
        listed(format("In the last turns round %s, these never changed:", lines), sighting, true);
    if (text_is_empty(unchanged)) {
        return listed(format("In the last turns round %s, these kept changing:", lines), sighting,
                      false);
    }
    return text_trim(
        format("%s\n%s", unchanged, listed("These did, and had got to:", sighting, false)));
}

const char *sighting_index(const struct sighting *sighting) {
    if (sighting->array == NULL || sighting->length == 0) {
        return "";
    }
    return format("The array behind %s has %s, so its last index is %ld. This reached index %ld.",
                  sighting->array, counted((size_t)sighting->length, "element"),
                  sighting->length - 1, sighting->index);
}
