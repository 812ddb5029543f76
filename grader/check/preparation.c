#include "check/preparation.h"

#include "base/file.h"
#include "base/folder.h"
#include "verdict/members.h"
#include "verdict/own_main.h"
#include "verdict/switches.h"

bool module_tighten(const struct workshop *workshop, struct module *module, struct error *error) {
    strings_add_all(&module->options, switch_renaming_options());
    if (!members_can_be_checked(module->files)) {
        return true;
    }
    APPEND(module->options, "-isystem" MEMBER_HEADERS);
    return workshop_copy(workshop, folder_paths(MEMBER_HEADERS, ".h"), error);
}

bool tests_run_main(const struct exercise *exercise) {
    const struct strings paths = exercise_test_files(exercise);
    for (size_t i = 0; i < paths.count; i++) {
        struct error unreadable;
        const char *text = file_read_text(paths.items[i], &unreadable);
        if (text == NULL || text_has(text, "run_program")) {
            return true;
        }
    }
    return exercise->cases.count > 0;
}

struct sources without_spare_main(const struct exercise *exercise, struct sources files) {
    return tests_run_main(exercise) ? (struct sources){0} : without_main(files);
}
