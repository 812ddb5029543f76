#include "recorder/snapshot.h"

#include <sanitizer/lsan_interface.h>

#include "recorder/blocks.h"
#include "recorder/journal.h"
#include "recorder/values.h"

static const char *const EVENTS[] = {
    [EVENT_CALL] = "call",           [EVENT_LINE] = "line",       [EVENT_RETURN] = "return",
    [EVENT_FAULT] = "fault",         [EVENT_TIMEOUT] = "timeout", [EVENT_FLOOD] = "flood",
    [EVENT_INTERRUPT] = "interrupt",
};
static const char *const KINDS[] = {
    [OBJECT_LOCAL] = "local", [OBJECT_GLOBAL] = "global",   [OBJECT_RESULT] = "result",
    [OBJECT_HEAP] = "heap",   [OBJECT_LITERAL] = "literal", [OBJECT_OUTSIDE] = "outside",
};
static const char *const STATES[] = {
    [STATE_LIVE] = "live", [STATE_FREED] = "freed", [STATE_GONE] = "gone", [STATE_LOST] = "lost"};

static bool follows_gap;

static void put_key(const char *key) {
    journal_add(",");
    journal_add_string(key);
    journal_add(":");
}

static void put_text(const char *key, const char *text) {
    put_key(key);
    journal_add_string(text);
}

static void put_number(const char *key, long long number) {
    put_key(key);
    journal_add_number(number);
}

static void write_object(const struct object *object, enum event event) {
    journal_add("{\"id\":");
    write_id_of(object);
    put_text("kind", object->is_parameter ? "parameter" : KINDS[object->kind]);
    put_text("state", STATES[object->state]);
    put_number("frame", object->frame);
    put_text("name", object->name);
    put_key("type");
    journal_add("\"");
    journal_add(object->type->name);
    journal_add(object->type->suffix);
    journal_add("\"");
    put_number("size", (long long)object->size);
    long index = 0;
    if (event == EVENT_FAULT && object_was_missed(object, &index)) {
        put_number("missed", index);
    }
    put_key("value");
    write_value_of(object);
    journal_add("}\n");
}

static void write_frames(void) {
    put_key("frames");
    for (size_t depth = 0; depth < frames_count(); depth++) {
        const struct frame *frame = frames_at(depth);
        if (frame_is_shown(depth)) {
            journal_add(depth == 0 ? "[{\"id\":" : ",{\"id\":");
            journal_add_number(frame->id);
            put_number("depth", (long long)depth);
            put_text("function", frame->function->name);
            put_number("file", frame->function->file);
            put_number("line", frame->line == 0 ? frame->function->line : frame->line);
            journal_add("}");
        }
    }
    journal_add("]");
}

void snapshot_note_gap(void) {
    follows_gap = true;
}

void snapshot_take(enum event event, uintptr_t result) {
    __lsan_disable(); // libdw keeps what it has read
    const struct objects objects = objects_gather(result);
    __lsan_enable();
    for (size_t i = 0; i < objects.count; i++) {
        write_object(&objects.items[i], event);
    }
    journal_add("{\"step\":");
    journal_add_number(journal_step_count());
    put_text("event", EVENTS[event]);
    put_number("printed", (long long)journal_printed());
    journal_add(follows_gap ? ",\"gap\":true" : "");
    write_frames();
    journal_add("}\n");
    journal_end_step();
    follows_gap = false;
}

static bool has_floating_part(const struct type *type) {
    bool has =
        type->kind == TYPE_FLOATING || (type->kind == TYPE_ARRAY && has_floating_part(type->inner));
    const struct member *field = type->kind == TYPE_STRUCT ? type->members : NULL;
    for (; field != NULL; field = field->next) {
        has = has || has_floating_part(field->type);
    }
    return has;
}

uintptr_t snapshot_find_result(const struct type *type, const ucontext_t *context) {
    static unsigned char *bytes;
    bytes = bytes == NULL ? memory_unseen(RESULT_BYTES) : bytes;
    // Each processor has its own rules for spreading these over its registers.
    const bool is_spread =
        type->kind == TYPE_STRUCT && type->size <= RESULT_BYTES && has_floating_part(type);
    if (type->size == 0 || is_spread) {
        return 0;
    }
    const uintptr_t address =
        machine_result(context, type->kind == TYPE_FLOATING, type->size, bytes);
    return memory_exists(address, type->size) ? address : 0;
}
