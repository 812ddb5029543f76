#include "recorder/objects.h"

#include <limits.h>
#include <string.h>

#include "recorder/blocks.h"

enum {
    MOST_VARIABLES = 200,
    MOST_BLOCKS = 60,
    MOST_POINTERS = 2000, // that one step follows
};

// Blocks come first in the table, and stay from one step to the next.
static struct object *table;
static size_t count;
static size_t block_count;
static bool is_first_step = true;
static int pointers_left;

bool frame_is_shown(size_t depth) {
    return depth < OUTER_FRAMES_SHOWN || depth + INNER_FRAMES_SHOWN >= frames_count();
}

void objects_forget(void) {
    count = block_count = 0;
    is_first_step = true;
}

// main's arguments lie back to back, so the end of one is the start of the next.
static bool is_followed_by_text(const struct object *object) {
    return object->kind == OBJECT_OUTSIDE && object->element != NULL &&
           object->element->kind == TYPE_CHAR && memory_is_usable(object->address + object->size);
}

// From the end, so that a variable is found before a block that once stood for it.
static struct object *find(uintptr_t address) {
    struct object *ending_there = NULL;
    for (size_t i = count; i-- > 0;) {
        struct object *object = &table[i];
        if (address - object->address < object->size) {
            return object;
        }
        if (address == object->address + object->size && object->kind != OBJECT_RESULT &&
            !is_followed_by_text(object)) {
            ending_there = object;
        }
    }
    return ending_there;
}

const struct object *objects_find(uintptr_t address) {
    return find(address);
}

static void add_variable(const struct variable *variable, const struct bearings *bearings,
                         int frame) {
    struct object object = {.kind = frame == 0 ? OBJECT_GLOBAL : OBJECT_LOCAL,
                            .frame = frame,
                            .number = variable->number,
                            .is_parameter = variable->is_parameter,
                            .type = type_settle(variable->type, bearings),
                            .is_reached = true};
    object.size = object.type->size;
    if (count - block_count < MOST_VARIABLES &&
        location_evaluate(variable->location, bearings, &object.address) &&
        memory_exists(object.address, object.size)) {
        strncpy(object.name, variable->name, sizeof object.name - 1);
        table[count++] = object;
    }
}

static void add_variables(void) {
    const struct bearings *any = &frames_innermost()->bearings;
    for (const struct variable *global = code_globals(); global != NULL; global = global->next) {
        add_variable(global, any, 0);
    }
    for (size_t depth = 0; depth < frames_count(); depth++) {
        const struct frame *frame = frames_at(depth);
        const struct variable *variable = frame->function->variables;
        for (; frame_is_shown(depth) && variable != NULL; variable = variable->next) {
            if (frame_shows(frame, variable)) {
                add_variable(variable, &frame->bearings, frame->id);
            }
        }
    }
}

static void follow(const struct type *type, uintptr_t address);

static bool is_block(const struct object *object) {
    return object->kind >= OBJECT_HEAP;
}

// Heap blocks are counted from 1, for the learner to read. The rest come and go
// between steps, and are known again by their address.
static int number_for(const struct object *block) {
    static int heap_blocks;
    return block->kind == OBJECT_HEAP ? ++heap_blocks : (int)(block->address % INT_MAX);
}

static void reach(uintptr_t target, const struct type *pointee) {
    struct object *object = find(target);
    if (object == NULL && block_count < MOST_BLOCKS &&
        block_discover(target, pointee, &table[count])) {
        object = &table[count++];
        object->number = number_for(object);
        object->is_given = is_first_step;
        block_count++;
    }
    if (object == NULL || !is_block(object)) {
        return;
    }
    const bool has_new_type = block_learn_type(object, target, pointee);
    const bool is_new = !object->is_reached || has_new_type;
    object->is_reached = true;
    if (is_new && object->state == STATE_LIVE) {
        follow(object->type, object->address);
    }
}

static bool holds_pointers(const struct type *type) {
    return type->kind == TYPE_ARRAY ? holds_pointers(type->inner)
                                    : type->kind == TYPE_POINTER || type->kind == TYPE_STRUCT;
}

static void follow(const struct type *type, uintptr_t address) {
    if (!holds_pointers(type) || --pointers_left < 0) {
        return;
    }
    if (type->kind == TYPE_POINTER) {
        const uintptr_t target = memory_number(address, sizeof target);
        if (target != 0 && type->inner->kind != TYPE_FUNCTION && type->inner->kind != TYPE_FILE) {
            reach(target, type->inner);
        }
    }
    for (size_t i = 0; i < type->length && pointers_left > 0; i++) {
        follow(type->inner, address + i * type->inner->size);
    }
    for (const struct member *field = type->members; field != NULL; field = field->next) {
        follow(field->type, address + (uintptr_t)field->offset);
    }
}

// Moves the blocks that are still worth showing to the front, and drops the rest.
static void keep_blocks(void) {
    block_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct object block = table[i];
        const bool is_alive = block.state == STATE_LIVE || block.state == STATE_LOST;
        if (is_block(&block) &&
            (block.kind == OBJECT_HEAP ? is_alive || block.is_reached : block.is_given)) {
            block.is_reached = false;
            block.state = block_state(&block);
            table[block_count++] = block;
        }
    }
    count = block_count;
}

// Only if all of memory was looked at: the last pointer may be in a part that was not.
static void mark_lost_blocks(void) {
    const bool is_whole = pointers_left > 0 && block_count < MOST_BLOCKS &&
                          frames_count() <= OUTER_FRAMES_SHOWN + INNER_FRAMES_SHOWN;
    for (size_t i = 0; i < count && is_whole; i++) {
        if (!table[i].is_reached && table[i].state == STATE_LIVE) {
            table[i].state = STATE_LOST;
        }
    }
}

struct objects objects_gather(uintptr_t result) {
    if (table == NULL) {
        table = memory_unseen((MOST_VARIABLES + 1 + MOST_BLOCKS) * sizeof *table);
    }
    keep_blocks();
    add_variables();
    if (result != 0) {
        const struct frame *frame = frames_innermost();
        table[count++] = (struct object){.kind = OBJECT_RESULT,
                                         .frame = frame->id,
                                         .address = result,
                                         .size = frame->function->result->size,
                                         .type = frame->function->result,
                                         .is_reached = true};
    }
    pointers_left = MOST_POINTERS;
    for (size_t i = 0, roots = count; i < roots; i++) {
        struct object *root = &table[i];
        if (!is_block(root) || (root->is_given && !root->is_reached && root->state == STATE_LIVE)) {
            root->is_reached = true;
            follow(root->type, root->address);
        }
    }
    mark_lost_blocks();
    is_first_step = false;
    return (struct objects){table, count};
}
