#include "check/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "check/cache.h"

enum {
    FEWEST_FREE_FILES = 100,
    TRIAL_BYTES = 2 * MEGABYTE
};

static bool forbids_programs(const char *folder) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0;
}

static bool is_nearly_full(const char *folder, int megabytes) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 &&
           ((disk.f_files > 0 && disk.f_favail < FEWEST_FREE_FILES) ||
            (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize / MEGABYTE < (size_t)megabytes));
}

// A user's quota shows only when room is taken.
static bool refuses_a_file(const char *folder) {
    char *path = format("%s/room-XXXXXX", folder);
    const int file = mkstemp(path);
    const int problem = file < 0 ? errno : posix_fallocate(file, 0, TRIAL_BYTES);
    if (file >= 0) {
        unlink(path);
        close(file);
    }
    return problem == ENOSPC || problem == EDQUOT;
}

bool disk_is_fit(const struct workshop *workshop, struct error *error) {
    const char *disk = path_folder(workshop->folder);
    const int megabytes = workshop->limits->files_mb;
    if (forbids_programs(workshop->folder)) {
        return fail(error,
                    "No program may run in the temporary folder %s: its disk is mounted noexec. "
                    "Name a folder on another disk, as in `export TMPDIR=$HOME`.",
                    disk);
    }
    if (forbids_programs(cache_folder())) {
        return fail(error,
                    "No program may run in the cache, %s: its disk is mounted noexec. Set "
                    "COURSE_CACHE to a folder on another disk.",
                    cache_folder());
    }
    if (is_nearly_full(workshop->folder, megabytes) || refuses_a_file(workshop->folder)) {
        return fail(error,
                    "The disk with the temporary folder %s is full, or nearly: a check needs %d "
                    "MB to spare. Free some space, or name a folder on another disk, as in "
                    "`export TMPDIR=$HOME`.",
                    disk, megabytes);
    }
    return true;
}
