// What criterion/new/assert.h calls. Its macros decide for themselves whether
// an assertion holds, and build a tree of the details for Criterion to print.
// A record has only the message, so no tree is kept.
#include <criterion/criterion.h>
#include <criterion/new/assert.h>
#include <stdarg.h>
#include <string.h>
#include <wchar.h>

#include "core/test.h"

EXPORTED void cri_assert_node_init(struct cri_assert_node *node) {
    *node = (struct cri_assert_node){0};
}

EXPORTED struct cri_assert_node *cri_assert_node_add(struct cri_assert_node *tree,
                                                     struct cri_assert_node *node) {
    static struct cri_assert_node forgotten;
    (void)tree;
    (void)node;
    return &forgotten;
}

EXPORTED void cri_assert_node_negate(struct cri_assert_node *tree) {
    (void)tree;
}

EXPORTED void cri_assert_node_term(struct cri_assert_node *tree) {
    (void)tree;
}

EXPORTED void cri_assert_node_send(const char *file, size_t line, struct cri_assert_node *tree) {
    (void)file;
    (void)line;
    test_fail(tree->message);
}

// The macros put an "x" before the format, so that it is never empty.
EXPORTED char *cri_assert_message(const char *format, ...) {
    char *message = NULL;
    va_list values;
    va_start(values, format);
    if (format[1] != '\0') {
        cr_vasprintf(&message, format + 1, values);
    }
    va_end(values);
    return message;
}

// Each kind of value has a text for the tree, which no one will read.
static char *no_text(void) {
    static char nothing[] = "";
    return nothing;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type.
#define DEFINE_STRING_KIND(kind, type, compare)                                                    \
    EXPORTED int cr_user_##kind##_eq(type **first, type **second) {                                \
        return compare(*first, *second) == 0;                                                      \
    }                                                                                              \
    EXPORTED int cr_user_##kind##_lt(type **first, type **second) {                                \
        return compare(*first, *second) < 0;                                                       \
    }                                                                                              \
    EXPORTED int cr_user_##kind##_zero(type **string) {                                            \
        return **string == 0;                                                                      \
    }                                                                                              \
    EXPORTED char *cr_user_##kind##_tostr(type **string) {                                         \
        (void)string;                                                                              \
        return no_text();                                                                          \
    }

// NOLINTEND(bugprone-macro-parentheses)
DEFINE_STRING_KIND(str, char, strcmp)
DEFINE_STRING_KIND(wcs, wchar_t, wcscmp)

EXPORTED int cr_user_mem_eq(const struct cr_mem *first, const struct cr_mem *second) {
    return first->size == second->size && memcmp(first->data, second->data, first->size) == 0;
}

EXPORTED char *cr_user_mem_tostr(const struct cr_mem *memory) {
    (void)memory;
    return no_text();
}
