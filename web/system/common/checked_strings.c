// string.h. Each function reads only as far as the standard lets it.
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "common/checked.h"
#include "common/stop.h"
#include "common/watch.h"

size_t usable_length(const char *string, size_t most) {
    watch_read(string, most == 0 ? 0 : 1);
    const size_t length = strnlen(string, most);
    watch_read(string, length < most ? length + 1 : most);
    return length;
}

const char *usable_string(const char *string) {
    usable_length(string, SIZE_MAX);
    return string;
}

static void forbid_overlap(const char *to, size_t to_size, const char *from, size_t from_size) {
    if (to < from + from_size && from < to + to_size) {
        system_stop((struct finding){.kind = FINDING_OVERLAP});
    }
}

void *checked_memmove(void *to, const void *from, size_t size) {
    watch_copy(to, from, size);
    return memmove(to, from, size);
}

// The compiler copies a struct onto itself with this.
void *checked_memcpy(void *to, const void *from, size_t size) {
    if (to != from && size <= INT32_MAX) {
        forbid_overlap(to, size, from, size);
    }
    return checked_memmove(to, from, size);
}

void *checked_memset(void *start, int byte, size_t size) {
    watch_write(start, size);
    return memset(start, byte, size);
}

int checked_memcmp(const void *first, const void *second, size_t size) {
    watch_read(first, size);
    watch_read(second, size);
    return memcmp(first, second, size);
}

void *checked_memchr(const void *start, int byte, size_t size) {
    char *found = memchr(start, byte, size);
    watch_read(start, found == NULL ? size : (size_t)(found - (const char *)start) + 1);
    return found;
}

size_t checked_strlen(const char *string) {
    return usable_length(string, SIZE_MAX);
}

size_t checked_strnlen(const char *string, size_t most) {
    return usable_length(string, most);
}

char *checked_strcpy(char *to, const char *from) {
    const size_t size = checked_strlen(from) + 1;
    forbid_overlap(to, size, from, size);
    watch_write(to, size);
    return memcpy(to, from, size);
}

char *checked_strncpy(char *to, const char *from, size_t size) {
    const size_t length = usable_length(from, size);
    const size_t copied = length < size ? length + 1 : size;
    forbid_overlap(to, copied, from, copied);
    watch_write(to, size);
    return strncpy(to, from, size);
}

char *checked_strncat(char *to, const char *from, size_t most) {
    const size_t start = checked_strlen(to);
    const size_t length = usable_length(from, most);
    if (length > 0) {
        forbid_overlap(to, start + length + 1, from, length);
    }
    watch_write(to + start, length + 1);
    return strncat(to, from, most);
}

char *checked_strcat(char *to, const char *from) {
    return checked_strncat(to, from, SIZE_MAX);
}

int checked_strncmp(const char *first, const char *second, size_t most) {
    watch_read(first, most == 0 ? 0 : 1);
    watch_read(second, most == 0 ? 0 : 1);
    size_t same = 0;
    while (same < most && first[same] == second[same] && first[same] != '\0') {
        same++;
    }
    watch_read(first, same < most ? same + 1 : most);
    watch_read(second, same < most ? same + 1 : most);
    // AddressSanitizer's own gives only these three.
    const int order = strncmp(first, second, most);
    return (order > 0) - (order < 0);
}

int checked_strcmp(const char *first, const char *second) {
    return checked_strncmp(first, second, SIZE_MAX);
}

int checked_strcasecmp(const char *first, const char *second) {
    return strcasecmp(usable_string(first), usable_string(second));
}

char *checked_strchr(const char *string, int character) {
    watch_read(string, 1);
    char *found = strchr(string, character);
    usable_length(string, found == NULL ? SIZE_MAX : (size_t)(found - string) + 1);
    return found;
}

char *checked_strrchr(const char *string, int character) {
    return strrchr(usable_string(string), character);
}

char *checked_strstr(const char *string, const char *part) {
    watch_read(string, 1);
    char *found = strstr(string, usable_string(part));
    usable_length(string, found == NULL ? SIZE_MAX : (size_t)(found - string) + strlen(part));
    return found;
}

size_t checked_strspn(const char *string, const char *set) {
    const size_t length = strspn(string, usable_string(set));
    watch_read(string, length + 1);
    return length;
}

size_t checked_strcspn(const char *string, const char *set) {
    const size_t length = strcspn(string, usable_string(set));
    watch_read(string, length + 1);
    return length;
}

char *checked_strpbrk(const char *string, const char *set) {
    checked_strcspn(string, set);
    return strpbrk(string, set);
}

char *checked_strtok(char *string, const char *separators) {
    usable_string(separators);
    // It writes only if a separator follows the first word.
    if (string != NULL) {
        char *word = string + checked_strspn(string, separators);
        char *end = word + checked_strcspn(word, separators);
        watch_write(end, *end == '\0' ? 0 : 1);
    }
    return strtok(string, separators);
}

char *checked_strndup(const char *string, size_t most) {
    const size_t length = usable_length(string, most);
    char *copy = heap_allocate(length + 1, alignof(max_align_t));
    watch_write(copy, length + 1);
    copy[length] = '\0';
    return memcpy(copy, string, length);
}

char *checked_strdup(const char *string) {
    return checked_strndup(string, SIZE_MAX);
}
