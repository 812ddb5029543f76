// A run of the learner's code, step by step. docs/traces.md describes the same
// things as JSON, and says what each means. All of its text is printable.
#ifndef VERDICT_TRACE_H
#define VERDICT_TRACE_H

#include "course/sources.h"

enum value_kind {
    VALUE_UNSET,
    VALUE_PLAIN, // a number, a character, NULL
    VALUE_ARRAY,
    VALUE_STRUCT,
    VALUE_POINTER,
    VALUE_WILD, // a pointer to nothing that exists
};

struct indexes {
    LIST(long);
};

struct value {
    enum value_kind kind;
    const char *text; // a plain value, as C writes it; or the id of a pointer's object
    struct indexes path; // to the part of that object; just -1 for past its end
    LIST(struct value) cells; // fields, or elements
    struct strings names; // of the fields
    size_t length; // of an array, which may have more elements than cells
    bool is_text; // an array of char
};

enum object_kind {
    OBJECT_PARAMETER,
    OBJECT_LOCAL,
    OBJECT_GLOBAL,
    OBJECT_RESULT,
    OBJECT_HEAP,
    OBJECT_LITERAL,
    OBJECT_OUTSIDE,
    OBJECT_KIND_COUNT
};

enum object_state {
    STATE_LIVE,
    STATE_FREED,
    STATE_GONE,
    STATE_LOST,
    STATE_COUNT
};

// A variable or a block, as it is at one moment.
struct object {
    const char *id;
    enum object_kind kind;
    enum object_state state;
    int frame; // the id of its call, or 0
    const char *name; // may be ""
    const char *type;
    long size;
    bool was_missed; // the fault was an access just outside it...
    long missed; // ...at this index
    struct value value;
};

struct frame {
    int id;
    int depth;
    const char *function;
    size_t file; // in the trace's files
    int line;
};

enum event {
    EVENT_CALL,
    EVENT_LINE,
    EVENT_RETURN,
    EVENT_FAULT,
    EVENT_TIMEOUT,
    EVENT_FLOOD,
    EVENT_INTERRUPT,
    EVENT_COUNT
};

struct step {
    enum event event;
    bool follows_gap;
    const char *printed; // since the step before
    LIST(struct frame) frames; // outermost first, and never none
    LIST(size_t) objects; // places in the trace's objects
};

struct trace {
    struct sources files;
    LIST(struct object) objects; // steps in which an object is the same share one
    LIST(struct step) steps;
};

extern const char *const OBJECT_KIND_NAMES[OBJECT_KIND_COUNT];
extern const char *const STATE_NAMES[STATE_COUNT];
extern const char *const EVENT_NAMES[EVENT_COUNT];

// One step of one trace.
struct scene {
    const struct trace *trace;
    const struct step *step;
};

struct scene trace_scene(const struct trace *trace, size_t index);

// EVENT_COUNT if it has no steps.
enum event trace_last_event(const struct trace *trace);

const struct frame *step_innermost(const struct step *step);

// Each is NULL if there is none.
const struct frame *step_frame(const struct step *step, int id);
const struct object *scene_object(struct scene scene, const char *id);
const struct object *scene_variable(struct scene scene, int frame, const char *name);
const struct value *value_at(const struct value *value, struct indexes path);

const struct object *scene_object_at(struct scene scene, size_t index);

// The text of the frame's line, trimmed.
const char *trace_code(const struct trace *trace, const struct frame *frame);

#endif
