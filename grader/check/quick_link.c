#include "check/quick_link.h"

#include "base/file.h"
#include "process/process.h"

enum {
    PROBE_SECONDS = 120,
    FILES_BEFORE = 2 // how many of FILES come before the objects
};

static const char FILES[] = "crti.o crtbeginS.o libgcc.a libc.so crtendS.o crtn.o";
static const char LINKER[] =
    "ld.gold -shared -nostdlib --eh-frame-hdr --hash-style=gnu --as-needed";
static const char SAMPLE[] = "int puts(const char *); int greet(void) { return puts(\"\"); }\n";

// A recipe has the path of each of FILES on a line.
struct strings quick_link(const char *recipe, struct strings words) {
    const struct strings paths = text_lines(recipe);
    struct strings command = text_split(LINKER, " ");
    for (size_t i = 0; i < FILES_BEFORE; i++) {
        APPEND(command, paths.items[i]);
    }
    for (size_t i = 0; i < words.count; i++) {
        const char *options = text_after(words.items[i], "-Wl,");
        strings_add_all(&command,
                        options == NULL ? STRINGS(words.items[i]) : text_split(options, ","));
    }
    for (size_t i = FILES_BEFORE; i < paths.count; i++) {
        APPEND(command, paths.items[i]);
    }
    return command;
}

static bool run(struct strings words, struct strings more, const char *scratch,
                struct ending *ending, struct error *error) {
    strings_add_all(&words, more);
    const struct command command = {
        .words = words, .folder = scratch, .input = SAMPLE, .wall_seconds = PROBE_SECONDS};
    return process_run(&command, ending, error);
}

bool quick_link_find(struct strings compiler, const char *scratch, const char **recipe,
                     struct error *error) {
    const struct strings names = text_split(FILES, " ");
    struct strings paths = {0};
    struct ending ending;
    *recipe = "";
    if (program_find("ld.gold") == NULL) {
        return true;
    }
    for (size_t i = 0; i < names.count; i++) {
        if (!run(compiler, STRINGS(format("-print-file-name=%s", names.items[i])), scratch, &ending,
                 error)) {
            return false;
        }
        APPEND(paths, text_trim(ending.output));
    }
    const char *found = strings_join(paths, "\n");
    if (!run(compiler, STRINGS("-xc", "-", "-fPIC", "-c", "-o", "sample.o"), scratch, &ending,
             error) ||
        !run(quick_link(found, STRINGS("sample.o", "-o", "sample.so", "-Wl,--no-undefined")),
             (struct strings){0}, scratch, &ending, error)) {
        return false;
    }
    *recipe = ending.status == 0 ? found : "";
    return true;
}
