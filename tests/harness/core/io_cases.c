// Turns each case in CASES_FILE into a test, which runs the learner's program once.
#include "core/io_cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "added_tests.h"
#include "cases.h"
#include "core/case_fields.h"
#include "core/comparison.h"
#include "expect.h"
#include "files.h"
#include "program.h"
#include "system.h"
#include "words.h"

struct field {
    enum case_field kind;
    const char *value; // with a zero after it
    size_t size;
    const struct field *next;
};

static const struct field *first_field;
static struct comparison comparison;

static bool begins_case(const struct field *field) {
    return field->kind == FIELD_CASE || field->kind == FIELD_HIDDEN_CASE;
}

// The next of that kind after `field`, in the same case; or NULL.
static const struct field *find(const struct field *field, enum case_field kind) {
    for (field = field->next; field != NULL && !begins_case(field); field = field->next) {
        if (field->kind == kind) {
            return field;
        }
    }
    return NULL;
}

static void give_file(const char *name, const struct field *contents) {
    for (const char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        system_make_folder(text("%.*s", (int)(slash - name), name));
    }
    FILE *file = fopen(name, "wb");
    system_require(file != NULL &&
                       fwrite(contents->value, 1, contents->size, file) == contents->size &&
                       fclose(file) == 0,
                   "write a file for the test");
}

static void give_files(const struct field *start) {
    for (const struct field *name = start; (name = find(name, FIELD_FILE_NAME)) != NULL;) {
        if (name->next->kind == FIELD_GIVEN_FILE) {
            give_file(name->value, name->next);
        }
    }
}

void io_cases_give_data(void) {
    if (first_field != NULL) {
        give_files(first_field);
    }
}

static const char *const *arguments_of(const struct field *start) {
    size_t count = 0;
    for (const struct field *word = start; (word = find(word, FIELD_ARGUMENT)) != NULL;) {
        count++;
    }
    const char **words = kept_memory((count + 1) * sizeof *words);
    const struct field *word = start;
    for (size_t i = 0; i < count; i++) {
        word = find(word, FIELD_ARGUMENT);
        words[i] = word->value;
    }
    return words;
}

static void expect_file(const char *name, const struct field *expected) {
    size_t size = 0;
    const char *got = read_file(name);
    if (got == NULL || !system_file_size(name, &size)) {
        fail_because("Your program wrote no file called %s.", name);
    }
    if (strlen(expected->value) < expected->size) {
        expect_that(
            size == expected->size && memcmp(got, expected->value, size) == 0,
            "The file %s does not hold the bytes expected. It has %zu, and should have %zu.", name,
            size, expected->size);
        return;
    }
    const char *difference = output_difference(got, expected->value, comparison);
    expect_that(difference == NULL, "In the file %s:\n%s", name, difference);
    expect_that(strlen(got) == size, "The file %s has a zero byte after its text.", name);
}

static void run_case(const void *data) {
    const struct field *start = data;
    trying("%s", find(start, FIELD_TITLE)->value);
    give_files(start);

    const struct program_run run =
        run_program(arguments_of(start), find(start, FIELD_INPUT)->value);

    const char *difference =
        output_difference(run.output, find(start, FIELD_OUTPUT)->value, comparison);
    expect_that(difference == NULL, "%s", difference);
    const struct field *status = find(start, FIELD_STATUS);
    if (status != NULL) {
        expect_int("the exit status", run.status, strtol(status->value, NULL, 10));
    }
    for (const struct field *name = start; (name = find(name, FIELD_FILE_NAME)) != NULL;) {
        if (name->next->kind == FIELD_EXPECTED_FILE) {
            expect_file(name->value, name->next);
        }
    }
}

// NULL at the end of the file.
static struct field *read_field(FILE *file) {
    int kind = 0;
    size_t size = 0;
    if (fscanf(file, "%d %zu%*c", &kind, &size) != 2) {
        return NULL;
    }
    char *value = kept_memory(size + 1);
    system_require(fread(value, 1, size, file) == size, "read the cases");
    struct field *field = kept_memory(sizeof *field);
    *field = (struct field){(enum case_field)kind, value, size, NULL};
    return field;
}

__attribute__((constructor)) static void add_cases(void) {
    FILE *file = fopen(CASES_FILE, "rb");
    if (file == NULL) {
        return;
    }
    const struct field **link = &first_field;
    for (struct field *field = NULL; (field = read_field(file)) != NULL; link = &field->next) {
        *link = field;
    }
    fclose(file);

    for (const struct field *field = first_field; field != NULL; field = field->next) {
        if (field->kind == FIELD_STRICTNESS) {
            comparison.strictness = (enum strictness)strtol(field->value, NULL, 10);
        } else if (field->kind == FIELD_TOLERANCE) {
            comparison.tolerance = strtod(field->value, NULL);
        } else if (begins_case(field)) {
            const char *home = field->kind == FIELD_CASE ? CASES_FILE : "/hidden_" CASES_FILE;
            add_test((struct added_test){find(field, FIELD_TASK)->value, field->value, home,
                                         run_case, field});
        }
    }
}
