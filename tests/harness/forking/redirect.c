// What criterion/redirect.h calls. As in Criterion, a redirected stream is a
// pipe, and the test holds its other end.
#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "guard/heap.h"
#include "system.h"

enum {
    STANDARD_STREAMS = 3
};

static FILE *far_ends[STANDARD_STREAMS];

static void redirect(int descriptor) {
    const bool is_input = descriptor == STDIN_FILENO;
    int ends[2] = {0};
    system_require(pipe2(ends, is_input ? 0 : O_NONBLOCK) == 0 &&
                       dup2(ends[is_input ? 0 : 1], descriptor) == descriptor,
                   "redirect a stream");
    close(ends[is_input ? 0 : 1]);
    heap_pause();
    far_ends[descriptor] = is_input ? fdopen(ends[1], "w") : fdopen(ends[0], "r");
    heap_resume();
}

static FILE *far_end(int descriptor) {
    if (far_ends[descriptor] == NULL) {
        redirect(descriptor);
    }
    return far_ends[descriptor];
}

EXPORTED void cr_redirect_stdin(void) {
    redirect(STDIN_FILENO);
}

EXPORTED void cr_redirect_stdout(void) {
    fflush(stdout);
    redirect(STDOUT_FILENO);
}

EXPORTED void cr_redirect_stderr(void) {
    fflush(stderr);
    redirect(STDERR_FILENO);
}

EXPORTED FILE *cr_get_redirected_stdin(void) {
    return far_end(STDIN_FILENO);
}

EXPORTED FILE *cr_get_redirected_stdout(void) {
    return far_end(STDOUT_FILENO);
}

EXPORTED FILE *cr_get_redirected_stderr(void) {
    return far_end(STDERR_FILENO);
}

// Each comparison reads all that there is, so that the next starts afresh.

EXPORTED int cr_file_match_str(FILE *file, const char *expected) {
    bool matches = true;
    clearerr(file);
    for (int letter = getc(file); letter != EOF; letter = getc(file)) {
        matches = matches && *expected != '\0' && (unsigned char)*expected++ == letter;
    }
    return matches && *expected == '\0';
}

EXPORTED int cr_file_match_file(FILE *file, FILE *expected) {
    if (file == expected) {
        return true;
    }
    const long place = ftell(expected);
    rewind(expected);
    bool matches = true;
    clearerr(file);
    for (int letter = getc(file); letter != EOF; letter = getc(file)) {
        matches = matches && getc(expected) == letter;
    }
    matches = matches && getc(expected) == EOF;
    fseek(expected, place, SEEK_SET);
    return matches;
}

EXPORTED int cr_stdout_match_str(const char *expected) {
    return cr_file_match_str(cr_get_redirected_stdout(), expected);
}

EXPORTED int cr_stderr_match_str(const char *expected) {
    return cr_file_match_str(cr_get_redirected_stderr(), expected);
}

EXPORTED int cr_stdout_match_file(FILE *expected) {
    return cr_file_match_file(cr_get_redirected_stdout(), expected);
}

EXPORTED int cr_stderr_match_file(FILE *expected) {
    return cr_file_match_file(cr_get_redirected_stderr(), expected);
}

EXPORTED FILE *cr_mock_file_size(size_t size) {
    return fmemopen(NULL, size, "w+");
}
