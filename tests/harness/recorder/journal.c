#include "recorder/journal.h"

#include <fcntl.h>
#include <limits.h>
#include <sanitizer/lsan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "recorder/machine.h"
#include "recorder/protocol.h"

enum {
    LONGEST_STEP = 1024 * 1024,
    FIRST_DESCRIPTOR = 40, // out of the way of the program's own
};

static int step_files[TRACE_STEP_FILES];
static int output_file;
static char *step;
static size_t step_size;
static int step_count;
static size_t printed;
static void (*flood_handler)(void);

static int open_empty(const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv(ENV_TRACE_FOLDER), name);
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, S_IRUSR | S_IWUSR);
    const int moved = fcntl(file, F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR);
    close(file);
    return moved;
}

void journal_open(void) {
    step = memory_unseen(LONGEST_STEP);
    output_file = open_empty(TRACE_OUTPUT_FILE);
    for (int i = 0; i < TRACE_STEP_FILES; i++) {
        char name[NAME_MAX];
        snprintf(name, sizeof name, TRACE_STEPS_FILE, i);
        step_files[i] = open_empty(name);
    }
}

static ssize_t copy_output(void *descriptor, const char *bytes, size_t size) {
    if (printed > TRACE_OUTPUT_BYTES) {
        flood_handler();
    }
    if (printed <= 2 * (size_t)TRACE_OUTPUT_BYTES && write(output_file, bytes, size) > 0) {
        printed += size;
    }
    const ssize_t written = write(*(const int *)descriptor, bytes, size);
    return written < 0 ? 0 : written;
}

// The C library lets a program put streams of its own in the standard ones' place.
static FILE *copying_stream(FILE *original, int *descriptor) {
    fflush(original);
    FILE *stream = fopencookie(descriptor, "w", (cookie_io_functions_t){.write = copy_output});
    if (stream == NULL) {
        return original;
    }
    setvbuf(stream, NULL, _IONBF, 0);
    stream->_fileno = *descriptor; // for a program that asks fileno
    return stream;
}

void journal_copy_output(void (*on_flood)(void)) {
    static int descriptors[] = {STDOUT_FILENO, STDERR_FILENO};
    flood_handler = on_flood;
    __lsan_disable();
    stdout = copying_stream(stdout, &descriptors[0]);
    stderr = copying_stream(stderr, &descriptors[1]);
    __lsan_enable();
}

size_t journal_printed(void) {
    return printed;
}

int journal_step_count(void) {
    return step_count;
}

static void add_character(char character) {
    if (step_size < LONGEST_STEP) {
        step[step_size++] = character;
    }
}

void journal_add(const char *text) {
    for (; *text != '\0'; text++) {
        add_character(*text);
    }
}

// By hand: this is most of a step, and snprintf is slow under the sanitizer.
static void add_digits(unsigned long long number) {
    if (number >= 10) {
        add_digits(number / 10);
    }
    add_character((char)('0' + number % 10));
}

void journal_add_number(long long number) {
    if (number < 0) {
        add_character('-');
    }
    add_digits(number < 0 ? -(unsigned long long)number : (unsigned long long)number);
}

void journal_add_string(const char *text) {
    add_character('"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            add_character('\\');
        }
        add_character(*text);
    }
    add_character('"');
}

void journal_end_step(void) {
    const int later = step_count++ - TRACE_FIRST_STEPS;
    const int file = step_files[later < 0 ? 0 : 1 + later / TRACE_LAST_STEPS % 2];
    const bool is_files_turn = later >= 0 && later % TRACE_LAST_STEPS == 0;
    if ((is_files_turn && ftruncate(file, 0) != 0) || write(file, step, step_size) < 0) {
        _exit(EXIT_FAILURE); // the steps so far still make a trace
    }
    step_size = 0;
}
