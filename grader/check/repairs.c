#include "check/repairs.h"

#include "base/path.h"
#include "verdict/repair.h"

static const char PIPED_FILE[] = "<stdin>"; // as both compilers call it

// False if the compiler did not run to its end, and is not worth asking again.
static bool compile_text(const struct workshop *workshop, struct strings options, const char *path,
                         const char *text, struct diagnostics *found) {
    struct strings rest = STRINGS("-fsyntax-only", "-iquote", path_folder(path));
    strings_add_all(&rest, options);
    strings_add_all(&rest, STRINGS("-x", "c", "-"));
    struct command command = workshop_command(
        workshop, toolchain_command(workshop->toolchain, workshop->toolchain->compile, rest));
    command.input = text;
    struct ending ending;
    struct error ignored;
    if (!process_run(&command, &ending, &ignored)) {
        return false;
    }
    *found = diagnostics_parse(ending.errors);
    const struct diagnostic *first = diagnostics_first(*found);
    return ending.status == 0 || (first != NULL && first->is_error);
}

void repairs_try(const struct workshop *workshop, struct sources files, struct strings options,
                 struct build *build) {
    if (build->result != BUILD_HAS_ERRORS) {
        return;
    }
    struct diagnostic *error = build->diagnostics.items;
    while (!error->is_error) {
        error++;
    }
    const struct source *file = sources_find(files, error->file);
    if (file == NULL || file->is_given) {
        return;
    }
    const struct repairs repairs = repairs_guess(file->text, error);
    for (size_t i = 0; i < repairs.count; i++) {
        struct diagnostics found;
        if (!compile_text(workshop, options, file->path, repairs.items[i].source, &found)) {
            return;
        }
        if (repair_holds(&repairs.items[i], PIPED_FILE, found)) {
            error->repair = repairs.items[i].slip;
            return;
        }
    }
}
