#include "course/io_case.h"

#include "core/case_fields.h"

static void add_field(struct buffer *packed, enum case_field field, struct bytes value) {
    buffer_printf(packed, "%d %zu\n", (int)field, value.size);
    buffer_add_bytes(packed, value.data, value.size);
    buffer_add(packed, "\n");
}

static void add_text(struct buffer *packed, enum case_field field, const char *value) {
    add_field(packed, field, text_bytes(value));
}

static void add_files(struct buffer *packed, enum case_field field, struct case_files files) {
    for (size_t i = 0; i < files.count; i++) {
        add_text(packed, FIELD_FILE_NAME, files.items[i].name);
        add_field(packed, field, files.items[i].contents);
    }
}

static void add_case(struct buffer *packed, const struct io_case *one) {
    add_text(packed, one->is_hidden ? FIELD_HIDDEN_CASE : FIELD_CASE, one->name);
    add_text(packed, FIELD_TASK, one->task);
    add_text(packed, FIELD_TITLE, one->title);
    for (size_t i = 0; i < one->arguments.count; i++) {
        add_text(packed, FIELD_ARGUMENT, one->arguments.items[i]);
    }
    add_files(packed, FIELD_GIVEN_FILE, one->given_files);
    add_text(packed, FIELD_INPUT, one->input);
    add_text(packed, FIELD_OUTPUT, one->output);
    if (one->checks_status) {
        add_text(packed, FIELD_STATUS, format("%d", one->status));
    }
    add_files(packed, FIELD_EXPECTED_FILE, one->expected_files);
}

struct bytes io_cases_pack(struct io_cases cases, struct case_files data,
                           struct comparison comparison) {
    struct buffer packed = {0};
    add_text(&packed, FIELD_STRICTNESS, format("%d", (int)comparison.strictness));
    add_text(&packed, FIELD_TOLERANCE, format("%.17g", comparison.tolerance));
    add_files(&packed, FIELD_GIVEN_FILE, data);
    for (size_t i = 0; i < cases.count; i++) {
        add_case(&packed, &cases.items[i]);
    }
    return buffer_bytes(&packed);
}
