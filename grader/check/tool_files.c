#include "check/tool_files.h"

#include <sys/stat.h>

#include "base/digest.h"
#include "base/file.h"

// The rest of binutils is upgraded together with these.
static const char *const HELPERS[] = {"cc1", "as", "ld", "ld.gold"};

static bool ask(struct command command, const char *option, struct strings *lines,
                struct error *error) {
    APPEND(command.words, option);
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    strings_add_all(lines, text_lines(ending.output));
    return true;
}

bool tool_files_add(struct strings *files, struct command link, struct error *error) {
    struct strings names = {0};
    if (!ask(link, "-Wl,--trace", &names, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT(HELPERS); i++) {
        if (!ask(link, format("-print-prog-name=%s", HELPERS[i]), &names, error)) {
            return false;
        }
    }
    // The trace also names temporary files, which are gone by now.
    for (size_t i = 0; i < names.count; i++) {
        const char *path = names.items[i][0] == '/' ? names.items[i] : program_find(names.items[i]);
        if (path != NULL && is_file(path)) {
            strings_add_once(files, path);
        }
    }
    return true;
}

// Not the inode, which a container's image does not keep.
const char *tool_files_digest(struct strings files) {
    struct digest digest = digest_begin("tools");
    for (size_t i = 0; i < files.count; i++) {
        struct stat facts = {0};
        stat(files.items[i], &facts);
        digest_add(&digest, format("%s %ld %ld", files.items[i], facts.st_size, facts.st_mtime));
    }
    return digest_end(&digest);
}
