#include "console.h"

#include <stdio.h>
#include <string.h>

#include "cases.h"
#include "system.h"

static size_t input_size;
static const char *left_to_type;
static bool has_waited_in_the_dark;

static const char *with_zeros_spelt(const char *bytes, size_t size) {
    static const char spelling[] = "\\x00";
    if (strlen(bytes) == size) {
        return bytes;
    }
    char *result = kept_memory(size * strlen(spelling) + 1);
    char *end = result;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\0') {
            end = stpcpy(end, spelling);
        } else {
            *end++ = bytes[i];
        }
    }
    return result;
}

static const char *take_stream(enum stream stream) {
    const size_t size = system_output_size(stream);
    char *bytes = kept_memory(size + 1);
    system_read_output(stream, bytes, size);
    system_empty_output(stream);
    return with_zeros_spelt(bytes, size);
}

const char *printed(void) {
    return take_stream(STREAM_OUTPUT);
}

const char *printed_errors(void) {
    return take_stream(STREAM_ERRORS);
}

void discard_output(void) {
    system_discard_output();
}

static void show_input(const char *input) {
    input_size = strlen(input);
    show("input: %s", input[0] == '\0' ? "none: it ends at once" : quoted(input));
}

void supply_input(const char *input) {
    system_supply_input(input);
    show_input(input);
}

static size_t type_next_line(char *bytes, size_t room) {
    has_waited_in_the_dark = has_waited_in_the_dark || system_output_is_waiting();
    size_t count = 0;
    while (count < room && *left_to_type != '\0' && (count == 0 || bytes[count - 1] != '\n')) {
        bytes[count++] = *left_to_type++;
    }
    return count;
}

void supply_input_by_line(const char *input) {
    left_to_type = text("%s", input);
    has_waited_in_the_dark = false;
    system_attach_typist(type_next_line);
    show_input(input);
}

bool prompts_were_flushed(void) {
    return !has_waited_in_the_dark;
}

const char *unread_input(void) {
    // One more than was supplied, for a character pushed back with ungetc.
    char *bytes = kept_memory(input_size + 2);
    return with_zeros_spelt(bytes, fread(bytes, 1, input_size + 1, stdin));
}

void console_forbid_input(void) {
    system_forbid_input();
}
