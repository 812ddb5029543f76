// The little that the judge needs of three libraries, which are not built for
// WebAssembly. `make site` has already read every file with the real ones, and
// all text that reaches the judge is UTF-8.
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <uchardet/uchardet.h>
#include <utf8proc.h>
#include <wchar.h>

#include "base/text.h"
#include "host.h"

int ini_parse_stream(ini_reader read_line, void *stream, ini_handler handle, void *context) {
    const char *section = "";
    char line[INI_MAX_LINE];
    for (int number = 1; read_line(line, sizeof line, stream) != NULL; number++) {
        const size_t name_length = strcspn(line, "=:");
        if (line[0] == '[') {
            section = text_copy(line + 1, strcspn(line + 1, "]"));
        } else if (line[name_length] != '\0') {
            const char *value = line + name_length + 1;
            const char *comment = strstr(value, " ;");
            value = comment == NULL ? value : text_copy(value, (size_t)(comment - value));
            if (handle(context, section, text_copy(line, name_length), value) == 0) {
                return number;
            }
        }
    }
    return 0;
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t *text, utf8proc_ssize_t available,
                                  utf8proc_int32_t *character) {
    wchar_t wide = 0;
    const int size = mbtowc(&wide, (const char *)text, (size_t)available);
    *character = wide;
    return size;
}

// The grader asks only whether a character is of a sort that is unsafe to show.
utf8proc_category_t utf8proc_category(utf8proc_int32_t character) {
    return host_is_visible(character) ? UTF8PROC_CATEGORY_LO : UTF8PROC_CATEGORY_CC;
}

int utf8proc_charwidth(utf8proc_int32_t character) {
    const int width = wcwidth(character);
    return width < 0 ? 0 : width;
}

// There is never an encoding to guess.

uchardet_t uchardet_new(void) {
    return NULL;
}

int uchardet_handle_data(uchardet_t detector, const char *data, size_t size) {
    (void)detector;
    (void)data;
    (void)size;
    return 0;
}

void uchardet_data_end(uchardet_t detector) {
    (void)detector;
}

const char *uchardet_get_charset(uchardet_t detector) {
    (void)detector;
    return "UTF-8";
}

void uchardet_delete(uchardet_t detector) {
    (void)detector;
}
