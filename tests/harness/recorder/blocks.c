#include "recorder/blocks.h"

#include <ctype.h>
#include <sanitizer/asan_interface.h>
#include <string.h>

enum {
    WIDEST_MISS = 4096,
    SMALLEST_PAGE = 4096,
    WIDEST_SEARCH = 16 * 1024,
    LONGEST_GUESS = 1024
};

static bool is_poisoned(uintptr_t address) {
    return __asan_address_is_poisoned(as_pointer(address)) != 0;
}

bool memory_is_usable(uintptr_t address) {
    return memory_exists(address, 1) && !is_poisoned(address);
}

enum object_state block_state(const struct object *block) {
    if (block->size == 0 || !is_poisoned(block->address)) {
        return STATE_LIVE;
    }
    return block->kind == OBJECT_HEAP ? STATE_FREED : STATE_GONE;
}

// For memory that the sanitizer does not know, such as main's arguments: a
// string, or a list of them, reaches to its end. Anything else is one element.
static size_t guess_length(uintptr_t target, const struct type *pointee) {
    const bool is_strings = pointee->kind == TYPE_POINTER && pointee->inner->kind == TYPE_CHAR;
    size_t length = 1;
    while ((pointee->kind == TYPE_CHAR || is_strings) && length < LONGEST_GUESS &&
           memory_number(target + (length - 1) * pointee->size, pointee->size) != 0 &&
           memory_exists(target + length * pointee->size, pointee->size)) {
        length++;
    }
    return length;
}

// Asked about a global, the sanitizer may answer with its neighbour, so a
// literal's ends are found by reading it.
static struct object literal_around(uintptr_t target, const struct type *character) {
    uintptr_t start = target;
    while (target - start < LONGEST_GUESS && memory_is_usable(start - 1) &&
           memory_number(start - 1, 1) != 0) {
        start--;
    }
    return (struct object){.kind = OBJECT_LITERAL,
                           .address = start,
                           .size = target - start + guess_length(target, character)};
}

// Not in gcc's headers.
int __sanitizer_get_ownership(const volatile void *block);

// Only at the edge of a page can memory cease to exist.
static bool is_open_at(uintptr_t address) {
    const bool is_at_edge = (address + 1) % SMALLEST_PAGE <= 1;
    return (!is_at_edge || memory_exists(address, 1)) && !is_poisoned(address);
}

// A test's array may be one that the sanitizer has no name for, or may lie inside a
// block with fences. Either way, memory that may not be used stands on both sides.
static bool find_between_fences(uintptr_t target, struct object *block) {
    uintptr_t start = target;
    while (target - start < WIDEST_SEARCH && is_open_at(start - 1)) {
        start--;
    }
    uintptr_t end = target;
    while (end - target < WIDEST_SEARCH && is_open_at(end)) {
        end++;
    }
    *block = (struct object){.kind = OBJECT_OUTSIDE, .address = start, .size = end - start};
    return memory_exists(start - 1, block->size + 2) && is_poisoned(start - 1) && is_poisoned(end);
}

// False unless the sanitizer knows of a block or variable there.
static bool locate(uintptr_t target, struct object *block) {
    void *start = NULL;
    const char *region = __asan_locate_address(as_pointer(target), block->name,
                                               sizeof block->name - 1, &start, &block->size);
    block->kind = strcmp(region, "heap") == 0 ? OBJECT_HEAP : OBJECT_OUTSIDE;
    block->address = (uintptr_t)start;
    if (!isalpha((unsigned char)block->name[0])) {
        block->name[0] = '\0';
    }
    const bool is_known = start != NULL && target - block->address <= block->size;
    const bool has_fences = is_known && block->kind == OBJECT_HEAP && block->size > 0 &&
                            is_poisoned(block->address) && __sanitizer_get_ownership(start);
    if (is_known && !has_fences) {
        return true;
    }
    return find_between_fences(target, block) && (has_fences || block->size > 0);
}

bool block_discover(uintptr_t target, const struct type *pointee, struct object *block) {
    if (!memory_exists(target, 1)) {
        return false;
    }
    *block = (struct object){0};
    const bool is_known = locate(target, block);
    const size_t size = pointee->size;
    // Such a pointer leads to a part of something larger, whose type is not known.
    const bool is_part = block->kind != OBJECT_HEAP && size > 0 &&
                         ((target - block->address) % size != 0 || block->size % size != 0);
    const bool is_nameless = !is_known || block->name[0] == '\0';
    if (pointee->kind == TYPE_CHAR && is_nameless && !is_poisoned(target) &&
        !memory_is_writable(target)) {
        *block = literal_around(target, pointee);
    } else if (!is_known || is_part) {
        if (is_poisoned(target) || size == 0 || !memory_exists(target, size)) {
            return false;
        }
        *block = (struct object){.kind = OBJECT_OUTSIDE,
                                 .address = target,
                                 .size = guess_length(target, pointee) * size};
    }
    block->state = block_state(block);
    return true;
}

bool block_learn_type(struct object *block, uintptr_t target, const struct type *pointee) {
    const size_t size = pointee->size;
    if (block->element != NULL && (size <= block->element->size || size > block->size ||
                                   (target - block->address) % size != 0)) {
        return false;
    }
    block->element = pointee;
    const bool is_single = size == 0 || (size == block->size && pointee->kind != TYPE_CHAR);
    block->type = is_single ? pointee : type_array(pointee, block->size / size);
    return true;
}

bool object_was_missed(const struct object *object, long *index) {
    const uintptr_t address = (uintptr_t)__asan_get_report_address();
    const struct type *element =
        object->type->kind == TYPE_ARRAY ? object->type->inner : object->type;
    if (!__asan_report_present() || strstr(__asan_get_report_description(), "flow") == NULL ||
        object->state != STATE_LIVE || element->size == 0) {
        return false;
    }
    const long size = (long)element->size;
    const long offset = (long)(address - object->address);
    const long length = (long)object->size / size;
    *index = offset >= 0 ? offset / size : -((-offset + size - 1) / size);
    if ((*index >= 0 && *index < length) || offset < -WIDEST_MISS ||
        offset > (long)object->size + WIDEST_MISS) {
        return false;
    }
    const uintptr_t end = offset < 0 ? object->address : address;
    for (uintptr_t at = offset < 0 ? address : object->address + object->size; at < end; at++) {
        if (!is_poisoned(at)) {
            return false;
        }
    }
    return true;
}
