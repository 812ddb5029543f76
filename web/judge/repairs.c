#include "repairs.h"

#include "base/file.h"
#include "host.h"
#include "plan.h"
#include "verdict/repair.h"

static struct diagnostics compile_with(struct module module, const char *path, const char *text) {
    const struct sources originals = module.files;
    module.files = (struct sources){0};
    for (size_t i = 0; i < originals.count; i++) {
        struct source file = originals.items[i];
        file.text = text_equal(file.path, path) ? text : file.text;
        APPEND(module.files, file);
    }
    struct error ignored;
    host_compiles(plan_module(&module, ROLE_SUPPORT, &ignored));
    return diagnostics_parse(file_read_text(COMPILER_FILE, &ignored));
}

void try_repairs(const struct module *module, struct diagnostics diagnostics) {
    size_t first = 0;
    while (first < diagnostics.count && !diagnostics.items[first].is_error) {
        first++;
    }
    struct diagnostic *error = first < diagnostics.count ? &diagnostics.items[first] : NULL;
    const struct source *file = error == NULL ? NULL : sources_find(module->files, error->file);
    if (file == NULL || file->is_given) {
        return;
    }
    const struct repairs repairs = repairs_guess(file->text, error);
    for (size_t i = 0; i < repairs.count; i++) {
        const struct repair *repair = &repairs.items[i];
        if (repair_holds(repair, file->path, compile_with(*module, file->path, repair->source))) {
            error->repair = repair->slip;
            return;
        }
    }
}
