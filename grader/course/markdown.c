#include "course/markdown.h"

#include <ctype.h>
#include <md4c.h>
#include <stdint.h>
#include <string.h>

struct reader {
    const char *markdown;
    struct outline outline;
    struct buffer text; // since the current block began
};

static const char *attribute_text(MD_ATTRIBUTE attribute) {
    return attribute.size == 0 ? "" : text_copy(attribute.text, attribute.size);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    (void)type;
    (void)detail;
    ((struct reader *)context)->text = (struct buffer){0};
    return 0;
}

// md4c gives no positions, but a plain info string points into the source.
static int fence_line(const struct reader *reader, MD_ATTRIBUTE info) {
    const size_t offset = (uintptr_t)info.text - (uintptr_t)reader->markdown;
    return offset < strlen(reader->markdown) ? text_line_number(reader->markdown, offset) : 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    struct reader *reader = context;
    if (type == MD_BLOCK_H) {
        APPEND(reader->outline.headings, buffer_text(&reader->text));
    } else if (type == MD_BLOCK_CODE) {
        const MD_ATTRIBUTE info = ((const MD_BLOCK_CODE_DETAIL *)detail)->info;
        APPEND(reader->outline.blocks,
               (struct code_block){text_split(attribute_text(info), " "),
                                   buffer_text(&reader->text), fence_line(reader, info)});
    }
    return 0;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context) {
    struct reader *reader = context;
    if (type == MD_SPAN_A) {
        APPEND(reader->outline.links, attribute_text(((const MD_SPAN_A_DETAIL *)detail)->href));
    } else if (type == MD_SPAN_IMG) {
        APPEND(reader->outline.links, attribute_text(((const MD_SPAN_IMG_DETAIL *)detail)->src));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context) {
    (void)type;
    (void)detail;
    (void)context;
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    (void)type;
    buffer_add_bytes(&((struct reader *)context)->text, text, size);
    return 0;
}

struct outline markdown_outline(const char *markdown) {
    const MD_PARSER parser = {.flags = MD_FLAG_TABLES,
                              .enter_block = enter_block,
                              .leave_block = leave_block,
                              .enter_span = enter_span,
                              .leave_span = leave_span,
                              .text = add_text};
    struct reader reader = {.markdown = markdown};
    md_parse(markdown, (MD_SIZE)strlen(markdown), &parser, &reader);
    return reader.outline;
}

const char *heading_anchor(const char *heading) {
    struct buffer anchor = {0};
    for (const char *letter = text_lower(heading); *letter != '\0'; letter++) {
        if (isalnum((unsigned char)*letter) || *letter == '_' || *letter == '-') {
            buffer_add_bytes(&anchor, letter, 1);
        } else if (*letter == ' ') {
            buffer_add(&anchor, "-");
        }
    }
    return buffer_text(&anchor);
}
