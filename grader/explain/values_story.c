#include "explain/values_story.h"

#include "base/display.h"
#include "verdict/sight.h"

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

static void add(struct story *story, enum passage_kind kind, enum need need, const char *text) {
    if (!text_is_empty(text)) {
        APPEND(story->passages, (struct passage){kind, need, text});
    }
}

static void add_loop(struct story *story, const struct sighting *sighting) {
    const char *lines = sighting->first_line == sighting->last_line
                            ? format("line %d", sighting->first_line)
                            : format("lines %d to %d", sighting->first_line, sighting->last_line);
    const char *unchanged =
        listed(format("As it went round %s, these never changed:", lines), sighting, true);
    const char *changed =
        listed(text_is_empty(unchanged)
                   ? format("As it went round %s, all of these changed. At the end:", lines)
                   : "These did, and ended as:",
               sighting, false);
    add(story, PASSAGE_PICTURE, NEED_MUCH, text_trim(format("%s\n%s", unchanged, changed)));
}

void story_add_values(struct story *story, const struct sighting *sighting) {
    if (sighting->first_line > 0) {
        add_loop(story, sighting);
        return;
    }
    add(story, PASSAGE_PICTURE, NEED_MUCH, listed("At that moment:", sighting, true));
    if (sighting->array != NULL && sighting->length > 0) {
        add(story, PASSAGE_PROSE, NEED_MUCH,
            format(
                "The array behind `%s` has %s, so its last index is %ld. This reached index %ld.",
                sighting->array, counted((size_t)sighting->length, "element"), sighting->length - 1,
                sighting->index));
    }
}

static const char *stop_reason(enum event event, int seconds) {
    if (event == EVENT_TIMEOUT) {
        return format("The program was stopped after %d s of processor time", seconds);
    }
    return event == EVENT_FLOOD ? "The program was stopped because it printed so much"
                                : "You stopped the program";
}

struct story story_of_stop(const struct trace *trace, int seconds) {
    const struct step *last = &trace->steps.items[trace->steps.count - 1];
    const struct sighting sighting =
        trace_sighting(trace, &(struct finding){.kind = FINDING_TIMEOUT});
    struct frame place = *step_innermost(last);
    struct story story = {.headline = stop_reason(last->event, seconds)};
    add(&story, PASSAGE_CODE, NEED_MUCH,
        format("%s:%d\n%3d | %s", printable_line(trace->files.items[place.file].origin), place.line,
               place.line, text_clip(printable(trace_code(trace, &place)), LINE_WIDTH - 6)));
    story_add_values(&story, &sighting);
    if (sighting.first_line > 0) {
        add(&story, PASSAGE_PROSE, NEED_SOME,
            "If this loop was meant to end: a loop ends only when something in its condition "
            "changes enough to make the condition false.");
    }
    return story;
}
