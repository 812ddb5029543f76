// The test's folder.
#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "core/room.h"
#include "guard/guard.h"
#include "guard/streams.h"

bool system_file_size(const char *name, size_t *size) {
    struct stat facts = {0};
    const bool is_file = stat(name, &facts) == 0 && S_ISREG(facts.st_mode);
    *size = (size_t)facts.st_size;
    return is_file;
}

bool system_make_folder(const char *name) {
    // If the name is taken, the learner's code took it, and the case goes ahead.
    mkdir(name, S_IRWXU);
    return true;
}

const char *const *system_file_names(void) {
    DIR *folder = opendir(".");
    if (folder == NULL) {
        guard_give_up("could not list the test's folder");
    }
    const char **names = NULL;
    size_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            names = with_room_for_one_more(names, count, sizeof *names);
            names[count++] = text("%s", entry->d_name);
        }
    }
    closedir(folder);
    return with_room_for_one_more(names, count, sizeof *names);
}

void system_shrink_disk(size_t size) {
    streams_shrink_disk(size);
}

void system_restore_disk(void) {
    streams_restore_disk();
}
