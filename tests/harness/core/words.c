#include "words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "system.h"

enum {
    USUAL_TEXT_SIZE = 64 * 1024,
    LONGEST_QUOTE = 56,
    LONGEST_LIST = 16
};

void *kept_memory(size_t size) {
    void *memory = system_keep(size);
    system_require(memory != NULL, "allocate memory");
    return memory;
}

const char *text(const char *format, ...) {
    static char draft[USUAL_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(draft, sizeof draft, format, values) + 1;
    va_end(values);

    char *result = kept_memory(size);
    if (size <= sizeof draft) {
        return memcpy(result, draft, size);
    }
    va_start(values, format);
    vsnprintf(result, size, format, values);
    va_end(values);
    return result;
}

// Returns how many characters it has put at `end`.
static int write_escaped(char *end, unsigned char letter) {
    static const char special[] = "\n\t\r\"\\";
    static const char escapes[] = "ntr\"\\";
    const char *found = strchr(special, letter);
    if (found != NULL) {
        return sprintf(end, "\\%c", escapes[found - special]);
    }
    if (!isprint(letter)) {
        return sprintf(end, "\\x%02x", letter);
    }
    *end = (char)letter;
    return 1;
}

const char *quoted(const char *string) {
    if (string == NULL) {
        return "NULL";
    }
    char inside[LONGEST_QUOTE + sizeof "\\xff"] = "";
    size_t used = 0;
    for (int length = 0; string[used] != '\0' && length < LONGEST_QUOTE; used++) {
        length += write_escaped(inside + length, (unsigned char)string[used]);
    }
    return string[used] == '\0' ? text("\"%s\"", inside)
                                : text("\"%s\"... (%zu characters)", inside, strlen(string));
}

const char *listed(const int values[], size_t count) {
    char inside[LONGEST_LIST * sizeof ", -2147483648"] = "";
    char *end = inside;
    for (size_t i = 0; i < count && i < LONGEST_LIST; i++) {
        end += sprintf(end, i == 0 ? "%d" : ", %d", values[i]);
    }
    return text("{%s%s}", inside, count > LONGEST_LIST ? ", ..." : "");
}

const char *repeated(const char *piece, size_t times) {
    const size_t length = strlen(piece);
    char *result = kept_memory(length * times + 1);
    for (size_t i = 0; i < times; i++) {
        memcpy(result + i * length, piece, length + 1);
    }
    return result;
}
