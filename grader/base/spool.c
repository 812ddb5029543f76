#include "base/spool.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    DECIMAL = 10
};

// One write to a file opened for appending is never mixed with another's.
struct spooled spool_add(const char *path, const char *text) {
    const int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return (struct spooled){0};
    }
    const size_t size = strlen(text);
    const bool is_whole = write(file, text, size) == (ssize_t)size;
    const off_t end = lseek(file, 0, SEEK_CUR);
    return close(file) == 0 && is_whole ? (struct spooled){(uint64_t)end - size, size}
                                        : (struct spooled){0};
}

const char *spool_text(const char *path, struct spooled place) {
    const int file = place.size == 0 ? -1 : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    char *text = allocate(place.size + 1);
    const bool is_whole = pread(file, text, place.size, (off_t)place.offset) == (ssize_t)place.size;
    close(file);
    return is_whole ? text : NULL;
}

const char *spooled_encode(struct spooled place) {
    return format("%" PRIu64 " %" PRIu64 "\n", place.offset, place.size);
}

struct spooled spooled_decode(const char **text) {
    struct spooled place = {0};
    if (*text != NULL) {
        char *end = NULL;
        place.offset = strtoull(*text, &end, DECIMAL);
        place.size = strtoull(end, &end, DECIMAL);
        *text = end;
    }
    return place;
}
