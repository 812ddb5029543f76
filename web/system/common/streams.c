// The linker sends the C library's reads and writes through the wrappers here.
#include "common/streams.h"

#include <stdint.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/api.h>

#include "common/steps.h"
#include "common/stop.h"

// In this file they are the library's own.
#undef stdin
#undef stdout

__wasi_errno_t __real___wasi_fd_write(__wasi_fd_t descriptor, const __wasi_ciovec_t *pieces,
                                      size_t count, __wasi_size_t *written);
__wasi_errno_t __wrap___wasi_fd_write(__wasi_fd_t descriptor, const __wasi_ciovec_t *pieces,
                                      size_t count, __wasi_size_t *written);
__wasi_errno_t __real___wasi_fd_read(__wasi_fd_t descriptor, const __wasi_iovec_t *pieces,
                                     size_t count, __wasi_size_t *got);
__wasi_errno_t __wrap___wasi_fd_read(__wasi_fd_t descriptor, const __wasi_iovec_t *pieces,
                                     size_t count, __wasi_size_t *got);

enum {
    STEPS_A_SYSTEM_CALL = 200,
    FLOOD_SHARE = 4, // a flood of output may last for a quarter of the time
};

FILE *system_stdin;
FILE *system_stdout;

static bool has_limits;
static bool is_discarding;
static bool is_at_keyboard;
static size_t disk_size = SIZE_MAX;
static size_t output_bytes[STDERR_FILENO + 1];
static size_t file_bytes;
static bool is_wanted[STDERR_FILENO + 1];
static bool was_dropped[STDERR_FILENO + 1];
static long long steps_at_flood; // how many were left when it began

__attribute__((constructor(101))) static void open_streams(void) {
    system_stdin = stdin;
    system_stdout = stdout;
}

void streams_enforce_limits(void) {
    static char output_buffer[BUFSIZ];
    static char error_buffer[BUFSIZ];
    has_limits = true;
    is_at_keyboard = isatty(STDIN_FILENO);
    is_wanted[STDERR_FILENO] = isatty(STDERR_FILENO);
    if (!isatty(STDOUT_FILENO)) {
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
        setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);
    }
}

static bool is_past(const char *limit, size_t bytes) {
    return bytes > (size_t)system_setting(limit) * MEGABYTE;
}

static _Noreturn void stop_at(const char *limit, enum finding_kind kind) {
    system_stop((struct finding){.kind = kind, .limit = system_setting(limit)});
}

// A debugging print is no fault, so output that nobody reads is dropped at the limit.
static void drop_output(int descriptor) {
    if (!was_dropped[STDOUT_FILENO] && !was_dropped[STDERR_FILENO]) {
        steps_at_flood = system_steps_left;
    }
    if (is_wanted[descriptor] ||
        steps_at_flood - system_steps_left > steps_allowed() / FLOOD_SHARE) {
        stop_at(ENV_OUTPUT_MB, FINDING_OUTPUT_LIMIT);
    }
    streams_empty(descriptor);
    was_dropped[descriptor] = true;
}

void streams_will_check(int descriptor) {
    is_wanted[descriptor] = true;
    if (was_dropped[descriptor]) {
        stop_at(ENV_OUTPUT_MB, FINDING_OUTPUT_LIMIT);
    }
}

// Writing less than was asked is allowed: the library comes back with the rest.
static __wasi_errno_t write_to_file(__wasi_fd_t descriptor, const __wasi_ciovec_t *pieces,
                                    __wasi_size_t *written) {
    while (pieces->buf_len == 0) {
        pieces++;
    }
    const size_t position = (size_t)lseek(descriptor, 0, SEEK_CUR);
    if (position >= disk_size) {
        return __WASI_ERRNO_FBIG;
    }
    const size_t room = disk_size - position;
    const __wasi_ciovec_t piece = {pieces->buf, pieces->buf_len < room ? pieces->buf_len : room};
    file_bytes += piece.buf_len;
    if (is_past(ENV_FILES_MB, file_bytes)) {
        stop_at(ENV_FILES_MB, FINDING_FILE_LIMIT);
    }
    return __real___wasi_fd_write(descriptor, &piece, 1, written);
}

__wasi_errno_t __wrap___wasi_fd_write(__wasi_fd_t descriptor, const __wasi_ciovec_t *pieces,
                                      size_t count, __wasi_size_t *written) {
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        size += pieces[i].buf_len;
    }
    const bool is_output = descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO;
    if (size == 0 || (is_output && is_discarding)) {
        *written = size;
        return __WASI_ERRNO_SUCCESS;
    }
    if (has_limits) {
        steps_take(STEPS_A_SYSTEM_CALL);
        if (!is_output) {
            return write_to_file(descriptor, pieces, written);
        }
        output_bytes[descriptor] += size;
        if (is_past(ENV_OUTPUT_MB, output_bytes[descriptor])) {
            drop_output(descriptor);
        }
    }
    return __real___wasi_fd_write(descriptor, pieces, count, written);
}

static bool is_folder(int descriptor) {
    struct stat facts;
    return fstat(descriptor, &facts) == 0 && S_ISDIR(facts.st_mode);
}

__wasi_errno_t __wrap___wasi_fd_read(__wasi_fd_t descriptor, const __wasi_iovec_t *pieces,
                                     size_t count, __wasi_size_t *got) {
    steps_take(STEPS_A_SYSTEM_CALL);
    if (descriptor != STDIN_FILENO || !is_at_keyboard) {
        const __wasi_errno_t result = __real___wasi_fd_read(descriptor, pieces, count, got);
        return result != __WASI_ERRNO_SUCCESS && is_folder(descriptor) ? __WASI_ERRNO_ISDIR
                                                                       : result;
    }
    fflush(stdout); // as glibc shows a prompt before it waits
    const __wasi_errno_t result = __real___wasi_fd_read(descriptor, pieces, count, got);
    if (result == __WASI_ERRNO_SUCCESS && *got > 0) {
        // A game may last as long as its player likes. The limits are for each turn.
        steps_start();
        memset(output_bytes, 0, sizeof output_bytes);
    }
    return result;
}

size_t streams_size(int descriptor) {
    fflush(descriptor == STDOUT_FILENO ? stdout : stderr);
    const off_t end = lseek(descriptor, 0, SEEK_CUR);
    return end < 0 ? 0 : (size_t)end;
}

void streams_empty(int descriptor) {
    ftruncate(descriptor, 0);
    lseek(descriptor, 0, SEEK_SET);
    output_bytes[descriptor] = 0;
    was_dropped[descriptor] = false;
}

void streams_discard_output(void) {
    is_discarding = true;
}

void streams_supply_input(const char *input) {
    system_stdin = stdin;
    __fpurge(stdin);
    clearerr(stdin);
    streams_empty(STDIN_FILENO);
    pwrite(STDIN_FILENO, input, strlen(input), 0);
}

void streams_shrink_disk(size_t size) {
    disk_size = size;
}

// Returns how many bytes it has put at `place`.
static size_t copy_tail(int descriptor, char *place, size_t room) {
    const size_t size = streams_size(descriptor);
    const size_t wanted = size < room ? size : room;
    const ssize_t got = pread(descriptor, place, wanted, (off_t)(size - wanted));
    return got < 0 ? 0 : (size_t)got;
}

void streams_finish(char *unread, size_t room) {
    has_limits = false;
    char *end = unread + copy_tail(STDOUT_FILENO, unread, room / 2 - 1);
    *end++ = '\n';
    end += copy_tail(STDERR_FILENO, end, room / 2 - 1);
    *end = '\0';
}
