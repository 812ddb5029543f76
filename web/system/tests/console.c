// tests/harness/system.h in the browser: the console, and files.
#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/stop.h"
#include "common/streams.h"
#include "common/watch.h"
#include "system.h"

static typist *current_typist;

size_t system_output_size(enum stream stream) {
    return streams_size((int)stream);
}

void system_read_output(enum stream stream, char *bytes, size_t size) {
    streams_will_check((int)stream);
    if (pread((int)stream, bytes, size, 0) < 0) {
        memset(bytes, '?', size); // the learner's code has closed it
    }
}

void system_empty_output(enum stream stream) {
    streams_empty((int)stream);
}

void system_discard_output(void) {
    streams_discard_output();
}

bool system_output_is_waiting(void) {
    return __fpending(stdout) > 0;
}

void system_supply_input(const char *input) {
    streams_supply_input(input);
}

static ssize_t ask_typist(void *cookie, char *bytes, size_t room) {
    (void)cookie;
    if (current_typist == NULL) {
        system_stop((struct finding){.kind = FINDING_READ_WITHOUT_INPUT});
    }
    watch_call_back();
    return (ssize_t)current_typist(bytes, room);
}

void system_attach_typist(typist *type) {
    current_typist = type;
    streams_supply_input("");
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = ask_typist});
}

void system_forbid_input(void) {
    system_attach_typist(NULL);
}

bool system_file_size(const char *name, size_t *size) {
    struct stat facts;
    if (stat(name, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return false;
    }
    *size = (size_t)facts.st_size;
    return true;
}

bool system_make_folder(const char *name) {
    return mkdir(name, S_IRWXU) == 0;
}

void system_shrink_disk(size_t size) {
    streams_shrink_disk(size);
}

void system_restore_disk(void) {
    streams_shrink_disk(SIZE_MAX);
}

static int is_name(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

const char *const *system_file_names(void) {
    struct dirent **entries = NULL;
    const int count = scandir(".", &entries, is_name, alphasort);
    system_require(count >= 0, "list the test's folder");
    const char **names = heap_keep(((size_t)count + 1) * sizeof *names);
    for (int i = 0; i < count; i++) {
        names[i] = entries[i]->d_name;
    }
    return names;
}
