#include "base/template.h"

#include <string.h>

const char *template_fill(const char *template, struct strings values) {
    struct buffer result = {0};
    for (const char *open; (open = strstr(template, "{{")) != NULL;) {
        buffer_add_bytes(&result, template, (size_t)(open - template));
        const char *value = "{{";
        template = open + strlen(value);
        for (size_t i = 0; i + 1 < values.count; i += 2) {
            const char *rest = text_after(open, format("{{%s}}", values.items[i]));
            if (rest != NULL) {
                value = values.items[i + 1];
                template = rest;
            }
        }
        buffer_add(&result, value);
    }
    buffer_add(&result, template);
    return buffer_text(&result);
}
