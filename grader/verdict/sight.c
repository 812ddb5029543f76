#include "verdict/sight.h"

#include "base/display.h"
#include "verdict/expression.h"
#include "verdict/notation.h"

enum {
    MOST_VALUES = 8,
    LONGEST_VALUE = 200,
    FEWEST_TURNS = 3, // that show a loop to be one
    MOST_STEPS_COMPARED = 700,
};

static bool is_endless(const struct finding *finding) {
    return finding->kind == FINDING_TIMEOUT || finding->kind == FINDING_OUTPUT_LIMIT;
}

bool failure_wants_values(const struct failure *failure) {
    const enum cause cause = failure->cause;
    const bool is_fault =
        cause == CAUSE_CRASH || cause == CAUSE_MEMORY_ERROR || cause == CAUSE_UNDEFINED_BEHAVIOR;
    return !failure->is_hidden && failure->finding.kind != FINDING_MISSING_RETURN &&
           ((is_fault && failure->finding.fault.line > 0) || is_endless(&failure->finding));
}

static struct seen seen_pointer(struct scene scene, const struct value *pointer) {
    const struct object *object = scene_object(scene, pointer->text);
    if (object == NULL) {
        return (struct seen){.sight = SIGHT_VALUE, .text = "…"};
    }
    if (object->state == STATE_FREED || object->state == STATE_GONE) {
        return (struct seen){.sight = object->state == STATE_FREED ? SIGHT_FREED : SIGHT_GONE,
                             .text = ""};
    }
    struct indexes outer = pointer->path;
    const long last = outer.count == 0 ? 0 : outer.items[--outer.count];
    const struct value *whole = value_at(&object->value, outer);
    const struct value *part = value_at(&object->value, pointer->path);
    if (whole == NULL) {
        return (struct seen){.sight = SIGHT_VALUE, .text = value_notation(scene, pointer)};
    }
    const bool is_array = whole->kind == VALUE_ARRAY;
    if (last < 0 || (is_array && last > 0 && (size_t)last >= whole->length)) {
        return (struct seen){.sight = SIGHT_PAST_END, .text = value_notation(scene, whole)};
    }
    const char *text = value_notation(scene, is_array || part == NULL ? whole : part);
    return (struct seen){
        .sight = SIGHT_POINTEE,
        .text = is_array && last > 0 ? format("[%ld] of %s", last, text) : text,
    };
}

static struct seen seen_of(struct scene scene, struct named_value named) {
    struct seen seen = {.sight = SIGHT_VALUE, .text = value_notation(scene, named.value)};
    if (named.value->kind == VALUE_POINTER) {
        seen = seen_pointer(scene, named.value);
    } else if (named.value->kind == VALUE_UNSET || named.value->kind == VALUE_WILD) {
        seen.sight = named.value->kind == VALUE_UNSET ? SIGHT_UNSET : SIGHT_WILD;
    }
    seen.expression = named.expression;
    seen.is_unchanged = true;
    return seen;
}

// An expression that has been seen already keeps its first value.
static void note(struct sighting *sighting, struct seen seen) {
    for (size_t i = 0; i < sighting->values.count; i++) {
        struct seen *known = &sighting->values.items[i];
        if (text_equal(known->expression, seen.expression)) {
            known->is_unchanged = known->is_unchanged && known->sight == seen.sight &&
                                  text_equal(known->text, seen.text);
            return;
        }
    }
    if (sighting->values.count < MOST_VALUES) {
        APPEND(sighting->values, seen);
    }
}

// The access lay between two objects, at most. The line must name just one of them.
static void note_missed_array(struct sighting *sighting, struct scene scene,
                              struct named_values values) {
    const struct object *missed = NULL;
    for (size_t i = 0; i < values.count; i++) {
        const struct value *value = values.items[i].value;
        const bool is_pointer = value->kind == VALUE_POINTER;
        const struct object *object =
            is_pointer ? scene_object(scene, value->text) : values.items[i].object;
        if (object == NULL || !object->was_missed || object == missed ||
            object->value.kind != VALUE_ARRAY || (is_pointer && value->path.count != 1)) {
            continue;
        }
        if (missed != NULL) {
            sighting->array = NULL;
            return;
        }
        missed = object;
        sighting->array = values.items[i].expression;
        sighting->index = object->missed;
        sighting->length = (long)object->value.length;
    }
}

static bool is_at(const struct trace *trace, const struct frame *frame, struct place place) {
    return frame->line == place.line &&
           text_equal(trace->files.items[frame->file].path, place.file);
}

static struct sighting sighting_of_fault(const struct trace *trace, struct place fault) {
    const struct scene scene = trace_scene(trace, trace->steps.count - 1);
    struct sighting sighting = {0};
    // When the stack overflows, the finding names the line that repeats, a few calls out.
    for (size_t i = scene.step->frames.count; i-- > 0;) {
        const struct frame *frame = &scene.step->frames.items[i];
        if (is_at(trace, frame, fault)) {
            const struct named_values values =
                values_named_in(scene, frame->id, trace_code(trace, frame));
            for (size_t j = 0; j < values.count; j++) {
                note(&sighting, seen_of(scene, values.items[j]));
            }
            note_missed_array(&sighting, scene, values);
            break;
        }
    }
    return sighting;
}

// The outermost call that has taken a step since the last gap. The calls inside it come and go.
static struct frame looping_frame(const struct trace *trace, size_t *first) {
    struct frame outermost = *step_innermost(&trace->steps.items[trace->steps.count - 1]);
    for (*first = trace->steps.count - 1; *first > 0 && !trace->steps.items[*first].follows_gap &&
                                          trace->steps.count - *first < MOST_STEPS_COMPARED / 4;) {
        const struct frame *frame = step_innermost(&trace->steps.items[--*first]);
        outermost = frame->depth < outermost.depth ? *frame : outermost;
    }
    return outermost;
}

// Sets the loop's lines, unless the call has not gone round and round them.
static void find_loop(const struct trace *trace, size_t first, int id, struct sighting *sighting) {
    int turns = 0;
    int previous = 0;
    struct sighting loop = {0};
    for (size_t i = first; i < trace->steps.count; i++) {
        const struct frame *frame = step_innermost(&trace->steps.items[i]);
        if (frame->id == id && trace->steps.items[i].event == EVENT_LINE) {
            turns += frame->line <= previous;
            previous = frame->line;
            loop.first_line =
                loop.first_line == 0 || previous < loop.first_line ? previous : loop.first_line;
            loop.last_line = previous > loop.last_line ? previous : loop.last_line;
        }
    }
    if (turns >= FEWEST_TURNS) {
        *sighting = loop;
    }
}

static struct sighting sighting_of_loop(const struct trace *trace) {
    size_t first = 0;
    struct frame loop = looping_frame(trace, &first);
    struct sighting sighting = {0};
    find_loop(trace, first, loop.id, &sighting);
    struct strings lines = {0};
    for (loop.line = sighting.first_line; loop.line > 0 && loop.line <= sighting.last_line;
         loop.line++) {
        APPEND(lines, trace_code(trace, &loop));
    }
    const char *code = strings_join(lines, "\n");
    // Backwards, and across any gap, for as long as it was in this loop.
    for (size_t i = trace->steps.count; i-- > 0 && trace->steps.count - i < MOST_STEPS_COMPARED;) {
        const struct scene scene = trace_scene(trace, i);
        const struct frame *frame = step_frame(scene.step, loop.id);
        if (frame == NULL || frame->line < sighting.first_line ||
            frame->line > sighting.last_line) {
            break;
        }
        const struct named_values values = values_named_in(scene, loop.id, code);
        for (size_t j = 0; j < values.count; j++) {
            note(&sighting, seen_of(scene, values.items[j]));
        }
    }
    return sighting;
}

struct sighting trace_sighting(const struct trace *trace, const struct finding *finding) {
    const enum event event = trace_last_event(trace);
    struct sighting sighting = {0};
    if (event == EVENT_FAULT && !is_endless(finding)) {
        sighting = sighting_of_fault(trace, finding->fault);
    } else if (event > EVENT_FAULT && event < EVENT_COUNT && is_endless(finding)) {
        sighting = sighting_of_loop(trace);
    }
    for (size_t i = 0; i < sighting.values.count; i++) {
        sighting.values.items[i].text = text_clip(sighting.values.items[i].text, LONGEST_VALUE);
    }
    return sighting;
}
