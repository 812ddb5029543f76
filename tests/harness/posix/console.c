// Standard input comes from a file in memory, or from a stream of the harness's
// own: glibc lets `stdin` be assigned. The guard keeps the output.
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/heap.h"
#include "guard/streams.h"

static FILE *real_input;
static typist *current_typist;

size_t system_output_size(enum stream stream) {
    return streams_are_discarded() ? 0 : streams_size((int)stream);
}

void system_read_output(enum stream stream, char *bytes, size_t size) {
    if (!streams_are_discarded()) {
        streams_will_check((int)stream);
        streams_read((int)stream, bytes, size);
    }
}

void system_empty_output(enum stream stream) {
    streams_empty((int)stream);
}

void system_discard_output(void) {
    streams_discard();
}

bool system_output_is_waiting(void) {
    return __fpending(stdout) > 0;
}

static void put_on_standard_input(const char *input) {
    const size_t size = strlen(input);
    const int file = memfd_create("input", 0);
    guard_require(file >= 0 && pwrite(file, input, size, 0) == (ssize_t)size &&
                      dup2(file, STDIN_FILENO) == STDIN_FILENO,
                  "supply input");
    if (file != STDIN_FILENO) {
        close(file);
    }
}

void system_supply_input(const char *input) {
    stdin = real_input;
    __fpurge(stdin);
    clearerr(stdin);
    put_on_standard_input(input);
}

static ssize_t ask_typist(void *cookie, char *bytes, size_t size) {
    (void)cookie;
    return (ssize_t)current_typist(bytes, size);
}

void system_attach_typist(typist *type) {
    static char real_buffer[BUFSIZ];
    static char typed_buffer[BUFSIZ];
    if (real_input == NULL) {
        real_input = stdin;
        setvbuf(real_input, real_buffer, _IOFBF, sizeof real_buffer);
    }
    put_on_standard_input("");
    current_typist = type;
    heap_pause();
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = ask_typist});
    heap_resume();
    setvbuf(stdin, typed_buffer, _IOFBF, sizeof typed_buffer);
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is a typist.
static size_t refuse_to_type(char *bytes, size_t room) {
    (void)bytes;
    (void)room;
    guard_stop((struct reason){.kind = FINDING_READ_WITHOUT_INPUT});
}

void system_forbid_input(void) {
    system_attach_typist(refuse_to_type);
}
