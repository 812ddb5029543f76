#include "check/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/json.h"
#include "verdict/trace_unset.h"

enum {
    MOST_STEPS = 2000,
    MOST_FRAMES = 32,
    MOST_OBJECTS = 512, // in one step
    MOST_DEPTH = 24, // of arrays and structs in one another
    LONGEST_PRINT = 2000, // bytes of output between two steps
};

static const char STEP_START[] = "{\"step\":";

struct numbered_step {
    long number;
    size_t printed;
    struct step step;
};

struct reading {
    struct trace trace;
    LIST(struct numbered_step) steps;
    json_t *places; // of the objects so far, by their lines
};

static const char *text_of(const json_t *string) {
    return printable_line(json_is_string(string) ? format("%s", json_string_value(string)) : "");
}

static const char *text_in(const json_t *object, const char *key) {
    return text_of(json_object_get(object, key));
}

static int int_in(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static struct value read_value(const json_t *json, int depth) {
    if (json_is_string(json)) {
        return (struct value){.kind = VALUE_PLAIN, .text = text_of(json)};
    }
    const json_t *cells = json_object_get(json, "cells");
    const json_t *names = json_object_get(json, "names");
    const json_t *path = json_object_get(json, "path");
    struct value value = {.text = text_in(json, "to")};
    if (!json_is_object(json) || depth > MOST_DEPTH) {
        return value;
    }
    if (cells == NULL) {
        value.kind = text_is_empty(value.text) ? VALUE_WILD : VALUE_POINTER;
    } else {
        value.kind = names == NULL ? VALUE_ARRAY : VALUE_STRUCT;
        value.length = (unsigned)int_in(json, "length");
        value.is_text = json_object_get(json, "text") != NULL;
    }
    for (size_t i = 0; i < json_array_size(path) && i < MOST_DEPTH; i++) {
        APPEND(value.path, (int)json_integer_value(json_array_get(path, i)));
    }
    for (size_t i = 0; i < json_array_size(cells); i++) {
        APPEND(value.cells, read_value(json_array_get(cells, i), depth + 1));
        if (names != NULL) {
            APPEND(value.names, text_of(json_array_get(names, i)));
        }
    }
    return value;
}

static struct object read_object(const char *line) {
    json_t *json = json_loads(line, 0, NULL);
    const struct object object = {
        .id = text_in(json, "id"),
        .kind = (enum object_kind)(
            text_index(text_in(json, "kind"), OBJECT_KIND_NAMES, OBJECT_KIND_COUNT) %
            OBJECT_KIND_COUNT),
        .state = (enum object_state)(text_index(text_in(json, "state"), STATE_NAMES, STATE_COUNT) %
                                     STATE_COUNT),
        .frame = int_in(json, "frame"),
        .name = text_in(json, "name"),
        .type = text_in(json, "type"),
        .size = int_in(json, "size"),
        .was_missed = json_object_get(json, "missed") != NULL,
        .missed = int_in(json, "missed"),
        .value = read_value(json_object_get(json, "value"), 0),
    };
    json_decref(json);
    return object;
}

// Most objects are as they were in the step before, and are read only once.
static size_t place_of(struct reading *reading, const char *line) {
    const json_t *known = json_object_get(reading->places, line);
    if (known != NULL) {
        return (size_t)json_integer_value(known);
    }
    const size_t place = reading->trace.objects.count;
    json_object_set_new_nocheck(reading->places, line, json_integer((json_int_t)place));
    APPEND(reading->trace.objects, read_object(line));
    return place;
}

// `step` has its objects already.
static void finish_step(struct reading *reading, const char *line, struct step step) {
    json_t *json = json_loads(line, 0, NULL);
    step.event = (enum event)text_index(text_in(json, "event"), EVENT_NAMES, EVENT_COUNT);
    step.follows_gap = json_object_get(json, "gap") != NULL;
    const json_t *frames = json_object_get(json, "frames");
    for (size_t i = 0; i < json_array_size(frames) && i < MOST_FRAMES; i++) {
        const json_t *item = json_array_get(frames, i);
        const struct frame frame = {int_in(item, "id"), int_in(item, "depth"),
                                    text_in(item, "function"), (size_t)int_in(item, "file"),
                                    int_in(item, "line")};
        if (frame.file < reading->trace.files.count && frame.depth >= 0 && frame.line > 0 &&
            text_line(reading->trace.files.items[frame.file].text, frame.line) != NULL) {
            APPEND(step.frames, frame);
        }
    }
    if (step.event != EVENT_COUNT && step.frames.count > 0) {
        APPEND(reading->steps,
               (struct numbered_step){int_in(json, "step"), (size_t)int_in(json, "printed"), step});
    }
    json_decref(json);
}

static void read_part(struct reading *reading, const char *text) {
    struct step step = {0};
    while (*text != '\0' && reading->steps.count < MOST_STEPS) {
        const size_t length = strcspn(text, "\n");
        const char *line = text_copy(text, length);
        text += length + (text[length] == '\n');
        if (text_starts(line, STEP_START)) {
            finish_step(reading, line, step);
            step = (struct step){0};
        } else if (step.objects.count < MOST_OBJECTS) {
            APPEND(step.objects, place_of(reading, line));
        }
    }
}

static int by_number(const void *first, const void *second) {
    const struct numbered_step *one = first;
    const struct numbered_step *other = second;
    return (one->number > other->number) - (one->number < other->number);
}

static const char *printed_between(struct bytes output, size_t start, size_t end) {
    end = end < output.size ? end : output.size;
    if (start >= end) {
        return "";
    }
    const bool is_long = end - start > LONGEST_PRINT;
    start = is_long ? end - LONGEST_PRINT : start;
    struct buffer text = {0};
    buffer_add(&text, is_long ? "…\n" : "");
    for (size_t i = start; i < end; i++) {
        buffer_add(&text, output.data[i] == '\0' ? "\\0" : (const char[]){output.data[i], '\0'});
    }
    return printable(buffer_text(&text));
}

// A function's closing brace is a step, and so is its return, with nothing between.
static bool is_mere_brace(const struct trace *trace, const struct step *step,
                          const struct numbered_step *next) {
    return step->event == EVENT_LINE && next->step.event == EVENT_RETURN && !step->follows_gap &&
           step_innermost(step)->id == step_innermost(&next->step)->id &&
           text_equal(trace_code(trace, step_innermost(step)), "}");
}

// A return then belongs to the `return` statement, if there was one.
static void place_return(const struct trace *trace, struct step *step) {
    const struct step *before = &trace->steps.items[trace->steps.count - 1];
    struct frame *frame = &step->frames.items[step->frames.count - 1];
    const struct frame *earlier = step_frame(before, frame->id);
    if (earlier != NULL && text_starts(trace_code(trace, earlier), "return")) {
        frame->line = earlier->line;
    }
}

struct trace journal_parse(struct strings parts, struct bytes output, struct sources files) {
    struct reading reading = {.trace.files = files, .places = json_object()};
    for (size_t i = 0; i < parts.count; i++) {
        read_part(&reading, parts.items[i]);
    }
    json_decref(reading.places);
    struct trace trace = reading.trace;
    struct numbered_step *steps = reading.steps.items;
    if (steps != NULL) {
        qsort(steps, reading.steps.count, sizeof *steps, by_number);
    }
    size_t printed = 0;
    for (size_t i = 0; i < reading.steps.count; i++) {
        struct step step = steps[i].step;
        const bool is_last = i + 1 == reading.steps.count;
        step.follows_gap =
            i > 0 && (step.follows_gap || steps[i].number != steps[i - 1].number + 1);
        if (!is_last && is_mere_brace(&trace, &step, &steps[i + 1])) {
            continue;
        }
        if (step.event == EVENT_RETURN && !step.follows_gap && trace.steps.count > 0) {
            place_return(&trace, &step);
        }
        step.printed = printed_between(output, printed, is_last ? output.size : steps[i].printed);
        printed = steps[i].printed;
        APPEND(trace.steps, step);
    }
    trace_mark_unset_bools(&trace);
    return trace;
}
