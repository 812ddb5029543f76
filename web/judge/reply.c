#include "reply.h"

const char *reply_object(struct strings members) {
    struct strings pairs = {0};
    for (size_t i = 0; i + 1 < members.count; i += 2) {
        if (!text_is_empty(members.items[i + 1])) {
            APPEND(pairs,
                   strings_join(STRINGS(reply_text(members.items[i]), members.items[i + 1]), ":"));
        }
    }
    return format("{%s}", strings_join(pairs, ","));
}

const char *reply_array(struct strings values) {
    return format("[%s]", strings_join(values, ","));
}

const char *reply_text(const char *text) {
    if (text == NULL) {
        return "";
    }
    struct buffer result = {0};
    buffer_add(&result, "\"");
    while (*text != '\0') {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\') {
            plain++;
        }
        buffer_add_bytes(&result, text, plain);
        text += plain;
        if (*text == '\n') {
            buffer_add(&result, "\\n");
            text++;
        } else if (*text != '\0') {
            buffer_printf(&result, "\\u%04x", (unsigned)*text++);
        }
    }
    buffer_add(&result, "\"");
    return buffer_text(&result);
}

const char *reply_texts(struct strings texts) {
    struct strings values = {0};
    for (size_t i = 0; i < texts.count; i++) {
        APPEND(values, reply_text(texts.items[i]));
    }
    return reply_array(values);
}

const char *reply_number(double number) {
    return format("%.10g", number);
}

const char *reply_bool(bool truth) {
    return truth ? "true" : "false";
}
