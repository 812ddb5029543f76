// The half of stdio.h that opens files and reads.
#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

#include "common/checked.h"
#include "common/conversion.h"
#include "common/steps.h"
#include "common/watch.h"

enum {
    STEPS_A_SCAN = 50
};

// A FILE is a block of the heap, so one that has been closed is caught too.
FILE *usable_file(FILE *file) {
    watch_look(file, 1);
    return file;
}

FILE *checked_fopen(const char *path, const char *mode) {
    struct stat facts;
    if (strpbrk(usable_string(mode), "wa+") != NULL && stat(usable_string(path), &facts) == 0 &&
        S_ISDIR(facts.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    return fopen(usable_string(path), mode);
}

int checked_fgetc(FILE *file) {
    return fgetc(usable_file(file));
}

int checked_getc(FILE *file) {
    return checked_fgetc(file);
}

int checked_getchar(void) {
    return checked_fgetc(stdin);
}

int checked_feof(FILE *file) {
    return feof(usable_file(file));
}

int checked_ferror(FILE *file) {
    return ferror(usable_file(file));
}

int checked_fseek(FILE *file, long offset, int from) {
    return fseek(usable_file(file), offset, from);
}

// Each byte is checked as it is stored, so that a line too long harms nothing.
char *checked_fgets(char *line, int size, FILE *file) {
    int length = 0;
    int character = 0;
    usable_file(file);
    while (length < size - 1 && character != '\n' && (character = fgetc(file)) != EOF) {
        watch_write(&line[length], 1);
        line[length++] = (char)character;
    }
    if (size < 1 || (character == EOF && (length == 0 || ferror(file)))) {
        return NULL;
    }
    watch_write(&line[length], 1);
    line[length] = '\0';
    return line;
}

size_t checked_fread(void *items, size_t size, size_t count, FILE *file) {
    const size_t wanted = saturated_product(size, count);
    watch_look(items, wanted == 0 ? 0 : 1);
    const size_t got = fread(items, 1, wanted, usable_file(file));
    watch_write(items, got);
    return size == 0 ? 0 : got / size;
}

ssize_t checked_getline(char **line, size_t *size, FILE *file) {
    watch_write(line, sizeof *line);
    watch_write(size, sizeof *size);
    const ssize_t length = getline(line, size, usable_file(file));
    heap_adopt(*line);
    if (length >= 0) {
        watch_write(*line, (size_t)length + 1);
    }
    return length;
}

static size_t stored_size(const struct conversion *conversion, const char *place) {
    if (conversion->letter == 's' || conversion->letter == '[') {
        return strlen(place) + 1;
    }
    if (conversion->letter == 'c') {
        return conversion->width == 0 ? 1 : conversion->width;
    }
    return conversion_is_real(conversion) ? conversion->real_size : conversion->integer_size;
}

enum {
    NOT_YET_SCANNED = EOF - 1
};

// Before the scan, that each pointer points somewhere. After it, all that was stored.
static void check_places(const char *format, va_list given, int stored) {
    va_list places;
    va_copy(places, given);
    struct conversion conversion;
    while (conversion_next(&format, &conversion)) {
        if (conversion.has_star_width) {
            continue;
        }
        void *place = va_arg(places, void *);
        if (stored == NOT_YET_SCANNED) {
            watch_look(place, 1);
        } else if (conversion.letter == 'n' || stored-- > 0) {
            watch_write(place, stored_size(&conversion, place));
        } else {
            break;
        }
    }
    va_end(places);
}

// From `file`, or from `text` if that is NULL.
static int scan(FILE *file, const char *text, const char *format, va_list places) {
    steps_take(STEPS_A_SCAN);
    check_places(usable_string(format), places, NOT_YET_SCANNED);
    va_list again;
    va_copy(again, places);
    const int stored = file != NULL ? vfscanf(file, format, again) : vsscanf(text, format, again);
    va_end(again);
    check_places(format, places, stored);
    return stored;
}

int checked_scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    const int stored = scan(stdin, NULL, format, places);
    va_end(places);
    return stored;
}

int checked_fscanf(FILE *file, const char *format, ...) {
    va_list places;
    va_start(places, format);
    const int stored = scan(usable_file(file), NULL, format, places);
    va_end(places);
    return stored;
}

int checked_sscanf(const char *text, const char *format, ...) {
    va_list places;
    va_start(places, format);
    const int stored = scan(NULL, usable_string(text), format, places);
    va_end(places);
    return stored;
}
