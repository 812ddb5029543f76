#include "check/workshop.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "process/jobs.h"

enum {
    LARGEST_PRODUCT_MB = 128,
    TOOLS_AT_ONCE = 3
};

// Whatever the user's umask, a sandbox's user must be able to read these. The
// folder itself stays private.
static const mode_t READABLE_BY_ALL = S_IWGRP | S_IWOTH;

struct workshop workshop_trusted(const struct workshop *workshop, const char *folder) {
    return (struct workshop){workshop->toolchain, workshop->limits, NULL, folder, NULL};
}

void workshop_clear_away(const struct workshop *workshop) {
    if (workshop->spares == NULL && workshop->folder != NULL) {
        tree_remove(workshop->folder);
    }
}

bool workshop_put_bytes(const struct workshop *workshop, const char *path, struct bytes contents,
                        struct error *error) {
    const mode_t usual = umask(READABLE_BY_ALL);
    const bool was_put = file_write(path_join(workshop->folder, path), contents, error);
    umask(usual);
    return was_put;
}

bool workshop_put(const struct workshop *workshop, const char *path, const char *text,
                  struct error *error) {
    return workshop_put_bytes(workshop, path, text_bytes(text), error);
}

bool workshop_copy(const struct workshop *workshop, struct strings paths, struct error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *text = file_read_text(paths.items[i], error);
        if (text == NULL || !workshop_put(workshop, paths.items[i], text, error)) {
            return false;
        }
    }
    return true;
}

bool workshop_borrow(const struct workshop *workshop, const char *path, struct error *error) {
    const char *inside = path_join(workshop->folder, path_name(path));
    if (workshop->sandbox == NULL && symlink(path, inside) == 0) {
        return true;
    }
    const mode_t usual = umask(READABLE_BY_ALL);
    const bool was_copied = file_copy(path, inside, error);
    umask(usual);
    return was_copied;
}

struct command workshop_command(const struct workshop *workshop, struct strings words) {
    const struct limits *limits = workshop->limits;
    return (struct command){
        .words = words,
        .folder = workshop->folder,
        .sandbox = workshop->sandbox,
        .cpu_seconds = limits->compile_seconds,
        .wall_seconds = limits->compile_seconds * limits->wall_factor,
        .memory_mb = limits->compile_mb,
        .file_mb = LARGEST_PRODUCT_MB,
    };
}

bool workshop_require(const struct workshop *workshop, struct strings words, struct error *error) {
    const struct command command = workshop_command(workshop, words);
    return process_require(&command, error);
}

struct errands {
    const struct workshop *workshop;
    struct steps steps;
    const char *complaint; // NULL if all went well
};

static const char *run_errand(size_t index, void *context) {
    const struct errands *all = context;
    struct error error;
    return workshop_require(all->workshop, all->steps.items[index], &error) ? "" : error.message;
}

static void note_complaint(size_t index, const char *reply, void *context) {
    (void)index;
    struct errands *all = context;
    if (all->complaint == NULL && (reply == NULL || reply[0] != '\0')) {
        all->complaint = reply == NULL ? "The compiler's job was killed." : reply;
    }
}

bool workshop_require_all(const struct workshop *workshop, struct steps steps,
                          struct error *error) {
    struct errands all = {.workshop = workshop, .steps = steps};
    const struct batch batch = {steps.count, TOOLS_AT_ONCE, run_errand, note_complaint, &all};
    return jobs_run(&batch, error) && (all.complaint == NULL || fail(error, "%s", all.complaint));
}

struct strings include_options(struct strings paths) {
    struct strings options = {0};
    for (size_t i = 0; i < paths.count; i++) {
        strings_add_once(&options, format("-I%s", path_folder(paths.items[i])));
    }
    return options;
}
