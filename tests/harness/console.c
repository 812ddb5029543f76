#include "console.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cases.h"
#include "guard/guard.h"
#include "guard/heap.h"
#include "guard/streams.h"

static FILE *real_input;
static size_t input_size;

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

static const char *take_stream(int descriptor) {
    const size_t size = streams_size(descriptor);
    char *bytes = kept_memory(size + 1);
    streams_read(descriptor, bytes, size);
    streams_empty(descriptor);
    return with_zeros_spelt(bytes, size);
}

const char *printed(void) {
    return take_stream(STDOUT_FILENO);
}

const char *printed_errors(void) {
    return take_stream(STDERR_FILENO);
}

void discard_output(void) {
    const int nowhere = open("/dev/null", O_RDWR);
    guard_require(nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 &&
                      dup2(nowhere, STDERR_FILENO) >= 0,
                  "discard output");
    close(nowhere);
}

static void put_on_standard_input(const char *input) {
    input_size = strlen(input);
    const int file = memfd_create("input", 0);
    guard_require(file >= 0 && pwrite(file, input, input_size, 0) == (ssize_t)input_size &&
                      dup2(file, STDIN_FILENO) == STDIN_FILENO,
                  "supply input");
    if (file != STDIN_FILENO) {
        close(file);
    }
}

void supply_input(const char *input) {
    stdin = real_input;
    __fpurge(stdin);
    clearerr(stdin);
    put_on_standard_input(input);
    show("input: %s", input[0] == '\0' ? "none: it ends at once" : quoted(input));
}

const char *unread_input(void) {
    // One more than was supplied, for a character pushed back with ungetc.
    char *bytes = kept_memory(input_size + 2);
    return with_zeros_spelt(bytes, fread(bytes, 1, input_size + 1, stdin));
}

// NOLINTNEXTLINE(readability-non-const-parameter): fopencookie fixes the type.
static ssize_t refuse_read(void *cookie, char *bytes, size_t size) {
    (void)cookie;
    (void)bytes;
    (void)size;
    guard_stop((struct reason){.kind = FINDING_READ_WITHOUT_INPUT});
}

void console_forbid_input(void) {
    static char buffer[BUFSIZ];
    if (real_input == NULL) {
        real_input = stdin;
        setvbuf(real_input, buffer, _IOFBF, sizeof buffer);
    }
    put_on_standard_input("");
    heap_pause();
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = refuse_read});
    heap_resume();
}
