// Nearly any bytes are valid in both code pages, and uchardet does not know
// CP850. So a name is read both ways, and the one that looks more like a name wins.
#include "intake/code_pages.h"

#include <ctype.h>
#include <string.h>

#include "base/display.h"
#include "base/encoding.h"
#include "base/unicode.h"

static const char USUAL_SMALL[] = "àáâãäåæçèéêëìíîïñòóôöøùúûü";
static const char USUAL_CAPITALS[] = "ÁÄÅÆÇÉÑÓÖØÚÜ";

static bool is_usual(const char *letter, char before, char after) {
    if (text_equal(letter, "ß")) {
        return before != '\0' && strchr("aeiou", before) != NULL;
    }
    if (text_equal(letter, "õ")) {
        return after == 'e';
    }
    return text_has(USUAL_SMALL, letter) ||
           (text_has(USUAL_CAPITALS, letter) && !islower((unsigned char)before));
}

// Every usual letter takes two bytes in UTF-8.
static int usual_letters(const char *name) {
    int count = 0;
    for (size_t i = 0; name[i] != '\0'; i++) {
        if (name[i] == USUAL_SMALL[0]) {
            count +=
                is_usual(text_copy(name + i, 2), (char)(i == 0 ? 0 : name[i - 1]), name[i + 2]);
        }
    }
    return count;
}

static const char *name_in_utf8(const char *name) {
    if (is_utf8(text_bytes(name))) {
        return name;
    }
    const char *dos = convert_text(text_bytes(name), "CP850", "UTF-8");
    const char *windows = convert_text(text_bytes(name), "CP1252", "UTF-8");
    if (dos == NULL) {
        return printable(name);
    }
    return windows != NULL && usual_letters(windows) > usual_letters(dos) ? windows : dos;
}

const char *path_in_utf8(const char *path) {
    if (is_utf8(text_bytes(path))) {
        return path;
    }
    struct buffer result = {0};
    while (*path != '\0') {
        const size_t length = strcspn(path, "/");
        const size_t slashes = strspn(path + length, "/");
        buffer_add(&result, name_in_utf8(text_copy(path, length)));
        buffer_add_bytes(&result, path + length, slashes);
        path += length + slashes;
    }
    return buffer_text(&result);
}
