// What Criterion's classic assertions call, and its small services to tests.
#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/test.h"
#include "words.h"

EXPORTED struct criterion_options criterion_options;

// For an assertion with no message of its own. The words must be Criterion's,
// because both runners leave the same record.
static const char *const MESSAGES[] = {
    [CRITERION_ASSERT_MSG_FAIL] = "The conditions for this assertion were not met.",
    [CRITERION_ASSERT_MSG_EXPR_FALSE] = "The expression %s is false.",
    [CRITERION_ASSERT_MSG_EXPR_AS_STRINGS_FALSE] =
        "The expression (as strings) %s is false: actual=`%s` expected=`%s`.",
    [CRITERION_ASSERT_MSG_IS_NULL] = "%s is null.",
    [CRITERION_ASSERT_MSG_IS_NOT_NULL] = "%s is not null.",
    [CRITERION_ASSERT_MSG_IS_EMPTY] = "%s is empty.",
    [CRITERION_ASSERT_MSG_IS_NOT_EMPTY] = "%s (`%s`) is not empty.",
    [CRITERION_ASSERT_MSG_FILE_STR_MATCH] =
        "The file contents of %s does not match the string \"%s\".",
    [CRITERION_ASSERT_MSG_FILE_MATCH] =
        "The file contents of %s does not match the contents of %s.",
};

// Blocks from cr_malloc are kept memory, with their size in front for cr_realloc.
union block_head {
    size_t size;
    max_align_t alignment;
};

EXPORTED void *cr_malloc(size_t size) {
    union block_head *head = kept_memory(sizeof *head + size);
    head->size = size;
    return head + 1;
}

EXPORTED void *cr_calloc(size_t count, size_t size) {
    return cr_malloc(count * size);
}

EXPORTED void *cr_realloc(void *block, size_t size) {
    if (block == NULL) {
        return cr_malloc(size);
    }
    const size_t old_size = ((const union block_head *)block - 1)->size;
    return memcpy(cr_malloc(size), block, old_size < size ? old_size : size);
}

EXPORTED void cr_free(void *block) {
    (void)block;
}

// The caller may free the text, so it comes from malloc.
EXPORTED __attribute__((format(printf, 2, 0))) int cr_vasprintf(char **result, const char *format,
                                                                va_list values) {
    return vasprintf(result, format, values);
}

EXPORTED int cr_asprintf(char **result, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = cr_vasprintf(result, format, values);
    va_end(values);
    return length;
}

EXPORTED void cr_asprintf_free(char *message) {
    free(message);
}

EXPORTED char *cr_translate_assert_msg(int index, ...) {
    char *message = NULL;
    va_list values;
    va_start(values, index);
    cr_vasprintf(&message, MESSAGES[index], values);
    va_end(values);
    return message;
}

EXPORTED void criterion_send_assert(struct criterion_assert_stats *assertion) {
    if (!assertion->passed) {
        test_fail(assertion->message);
    }
}

EXPORTED void cri_asserts_passed_incr(void) {
    record->assertions++;
}

EXPORTED void criterion_continue_test(void) {
}

EXPORTED void criterion_abort_test(void) {
    system_abandon_test();
}

EXPORTED void criterion_skip_test(const char *format, ...) {
    (void)format;
    system_abandon_test();
}

EXPORTED void criterion_test_die(const char *format, ...) {
    (void)format;
    system_abandon_test();
}

// Criterion's runner is told to log nothing, either.
EXPORTED void cr_log(enum criterion_severity severity, const char *format, ...) {
    (void)severity;
    (void)format;
}
