// The kernel has one limit for the size of all files, and output needs a
// smaller one. So output begins part-way into its file, just the output limit
// short of the file limit; the part before it is a hole and takes no room.
//
// At the limit the file is emptied and the code goes on, since a debugging print
// is no fault. It is stopped if a test wants that output, or if the flood lasts.
#include "guard/streams.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/sanitizers.h"

enum {
    OPEN_FOLDERS = 16,
    FLOOD_SHARE = 4, // one case's flood may last for a quarter of the CPU limit
};

static off_t output_start;
static off_t file_limit;
static off_t bytes_in_files;
static volatile sig_atomic_t disk_is_shrunk;
static volatile sig_atomic_t is_discarding;
static volatile sig_atomic_t checked_streams; // a bit for each descriptor
static clock_t flood_began;

static void read_settings(void) {
    file_limit = guard_setting(ENV_FILES_MB) * MEGABYTE;
    output_start = file_limit - guard_setting(ENV_OUTPUT_MB) * MEGABYTE;
}

static off_t position(int descriptor) {
    return lseek(descriptor, 0, SEEK_CUR);
}

static _Noreturn void stop_at_file_limit(void) {
    guard_stop((struct reason){.kind = FINDING_FILE_LIMIT, .limit = file_limit / MEGABYTE});
}

static _Noreturn void stop_at_output_limit(void) {
    guard_stop((struct reason){.kind = FINDING_OUTPUT_LIMIT,
                               .limit = (file_limit - output_start) / MEGABYTE,
                               .is_after_end_of_input = streams_input_has_ended()});
}

static void drop_output(int descriptor) {
    const int bit = 1 << descriptor;
    flood_began = record->dropped_output == 0 ? clock() : flood_began;
    const clock_t patience = guard_setting(ENV_CPU_SECONDS) * CLOCKS_PER_SEC / FLOOD_SHARE;
    if (!is_discarding && ((checked_streams & bit) != 0 || clock() - flood_began > patience)) {
        stop_at_output_limit();
    }
    streams_empty(descriptor);
    record->dropped_output |= bit;
}

static void on_file_too_large(int signal_number) {
    (void)signal_number;
    if (disk_is_shrunk || outcome_is_failure(record->outcome)) {
        return; // the write fails, and the code goes on
    }
    if (position(STDOUT_FILENO) >= file_limit) {
        drop_output(STDOUT_FILENO);
    } else if (position(STDERR_FILENO) >= file_limit) {
        drop_output(STDERR_FILENO);
    } else {
        stop_at_file_limit();
    }
}

void streams_will_check(int descriptor) {
    checked_streams |= 1 << descriptor;
    if ((record->dropped_output & (1 << descriptor)) != 0) {
        stop_at_output_limit();
    }
}

void streams_discard(void) {
    is_discarding = true;
}

bool streams_are_discarded(void) {
    return is_discarding;
}

static void set_file_limit(off_t size) {
    const struct rlimit limit = {(rlim_t)size, (rlim_t)file_limit};
    guard_require(setrlimit(RLIMIT_FSIZE, &limit) == 0, "set the file limit");
}

void streams_capture(int descriptor, int file) {
    read_settings();
    guard_require(file >= 0 && dup2(file, descriptor) >= 0, "capture output");
    close(file);
    streams_empty(descriptor);
}

void streams_enforce_limits(void) {
    // Unbuffered, an endless print would run out of time before it ran out of
    // room, and be given the wrong explanation.
    static char output_buffer[BUFSIZ];
    static char error_buffer[BUFSIZ];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);

    read_settings();
    const struct sigaction action = {.sa_handler = on_file_too_large};
    sigaction(SIGXFSZ, &action, NULL);
    set_file_limit(file_limit);
}

size_t streams_size(int descriptor) {
    fflush_unlocked(descriptor == STDOUT_FILENO ? stdout : stderr);
    const off_t end = position(descriptor);
    note_usage(&record->usage.output_bytes, end - output_start);
    return end > output_start ? (size_t)(end - output_start) : 0;
}

void streams_read(int descriptor, char *bytes, size_t size) {
    if (pread(descriptor, bytes, size, output_start) < 0) {
        memset(bytes, '?', size); // the learner's code has closed it
    }
}

void streams_empty(int descriptor) {
    if (record != NULL) {
        record->dropped_output &= ~(1 << descriptor);
    }
    // Only the grader reads past a stream's position, and only in the errors.
    if (descriptor == STDOUT_FILENO || ftruncate(descriptor, 0) == 0) {
        lseek(descriptor, output_start, SEEK_SET);
    }
}

// Returns how many bytes it has put at `place`.
static size_t copy_tail(int descriptor, char *place, size_t room) {
    const size_t size = streams_size(descriptor);
    const size_t wanted = size < room ? size : room;
    const ssize_t got = pread(descriptor, place, wanted, output_start + (off_t)(size - wanted));
    return got < 0 ? 0 : (size_t)got;
}

// Some of both streams: at a crash the sanitizer prints a line on standard
// error, which must not crowd out what the learner printed.
void streams_save_unread(void) {
    const size_t room = sizeof record->printed / 2 - 1;
    char *end = record->printed;
    end += copy_tail(STDOUT_FILENO, end, room);
    *end++ = '\n';
    end += copy_tail(STDERR_FILENO, end, room);
    *end = '\0';
}

bool streams_input_has_ended(void) {
    return feof_unlocked(stdin) != 0;
}

void streams_shrink_disk(size_t size) {
    disk_is_shrunk = true;
    set_file_limit((off_t)size);
}

void streams_restore_disk(void) {
    set_file_limit(file_limit);
    disk_is_shrunk = false;
}

// The sanitizer cannot see that the C library has set the arguments.
UNCHECKED_FOR_UNSET static int add_file_size(const char *path, const struct stat *facts, int type,
                                             struct FTW *place) {
    (void)path;
    (void)place;
    if (type == FTW_F) {
        bytes_in_files += facts->st_size;
    }
    return 0;
}

void streams_check_files(void) {
    bytes_in_files = 0;
    nftw(".", add_file_size, OPEN_FOLDERS, FTW_PHYS);
    note_usage(&record->usage.file_bytes, bytes_in_files);
    if (file_limit > 0 && bytes_in_files > file_limit) {
        stop_at_file_limit();
    }
}
