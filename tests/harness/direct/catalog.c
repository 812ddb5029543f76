#include "direct/catalog.h"

#include <criterion/parameterized.h>
#include <string.h>

#include "added_tests.h"
#include "core/room.h"
#include "core/test.h"
#include "runner/order.h"

// The linker marks the ends of a section, if there is such a section.
extern struct criterion_test *const __start_cr_tst[] __attribute__((weak));
extern struct criterion_test *const __stop_cr_tst[] __attribute__((weak));
extern struct criterion_suite *const __start_cr_sts[] __attribute__((weak));
extern struct criterion_suite *const __stop_cr_sts[] __attribute__((weak));

// Criterion's header declares these two constant, so here they go by other names.
EXPORTED const struct criterion_test *announced_test __asm__("criterion_current_test");
EXPORTED const struct criterion_suite *announced_suite __asm__("criterion_current_suite");

struct entry {
    struct test_label label;
    const struct added_test *added; // or else the three below
    const struct criterion_test *test;
    const struct criterion_suite *suite;
    void *parameter;
};

static struct criterion_test_extra_data no_settings;

static struct entry *entries;
static size_t entry_count;
static const struct entry *current;

static bool runs_before(const struct test_label *label, const struct test_label *other) {
    const int order = strcmp(label->task, other->task);
    return order != 0 ? order < 0
                      : is_written_before(label->file, label->line, other->file, other->line);
}

static void insert(struct entry entry) {
    if (!task_is_wanted(entry.label.task)) {
        return;
    }
    entries = with_room_for_one_more(entries, entry_count, sizeof *entries);
    size_t place = entry_count++;
    for (; place > 0 && runs_before(&entry.label, &entries[place - 1].label); place--) {
        entries[place] = entries[place - 1];
    }
    entries[place] = entry;
}

static const struct criterion_suite *suite_named(const char *name, struct sections sections) {
    for (size_t i = 0; i < sections.suite_count; i++) {
        if (sections.suites[i] != NULL && strcmp(sections.suites[i]->name, name) == 0) {
            return sections.suites[i];
        }
    }
    struct criterion_suite *plain = kept_memory(sizeof *plain);
    *plain = (struct criterion_suite){name, &no_settings};
    return plain;
}

static void add_one(const struct criterion_test *test, const struct criterion_suite *suite) {
    const struct criterion_test_extra_data *data = test->data;
    struct entry entry = {.label = {test->category, test->name, data->file_, (int)data->line_},
                          .test = test,
                          .suite = suite};
    if (data->disabled || suite->data->disabled) {
        return;
    }
    if (data->kind_ != CR_TEST_PARAMETERIZED) {
        insert(entry);
        return;
    }
    const struct criterion_test_params parameters = data->param_();
    for (size_t i = 0; i < parameters.length; i++) {
        entry.parameter = (char *)parameters.params + i * parameters.size;
        insert(entry);
    }
}

void catalog_add(struct sections sections) {
    for (size_t i = 0; i < sections.test_count; i++) {
        const struct criterion_test *test = sections.tests[i];
        if (test != NULL) {
            add_one(test, suite_named(test->category, sections));
        }
    }
}

void catalog_add_linked(void) {
    catalog_add((struct sections){__start_cr_tst, (size_t)(__stop_cr_tst - __start_cr_tst),
                                  __start_cr_sts, (size_t)(__stop_cr_sts - __start_cr_sts)});
    const struct added_test *added = NULL;
    for (int number = 1; (added = added_test_numbered(number)) != NULL; number++) {
        insert((struct entry){.label = {added->task, added->name, added->file, number},
                              .added = added});
    }
}

size_t catalog_count(void) {
    return entry_count;
}

const struct test_label *catalog_label(size_t number) {
    return &entries[number].label;
}

bool catalog_expects_death(size_t number) {
    const struct criterion_test *test = entries[number].test;
    return test != NULL && (test->data->signal != 0 || test->data->exit_code != 0);
}

void catalog_run(size_t first, size_t count) {
    test_begin(&entries[first].label);
    for (current = &entries[first]; current < &entries[first + count]; current++) {
        announced_test = current->test;
        announced_suite = current->suite;
        if (current->added != NULL) {
            current->added->run(current->added->data);
        } else {
            current->test->test(); // which calls the three functions below
        }
    }
    test_end();
}

static void call_fixture(void (*fixture)(void)) {
    if (fixture != NULL) {
        fixture();
    }
}

EXPORTED void criterion_internal_test_setup(void) {
    call_fixture(current->suite->data->init);
    call_fixture(current->test->data->init);
}

// The body of a parameterized test takes a pointer, of a type that only it knows.
EXPORTED __attribute__((no_sanitize("undefined"))) void
criterion_internal_test_main(void (*body)(void)) {
    if (current->parameter == NULL) {
        body();
    } else {
        ((void (*)(void *))body)(current->parameter);
    }
    system_leave_body();
}

EXPORTED void criterion_internal_test_teardown(void) {
    call_fixture(current->test->data->fini);
    call_fixture(current->suite->data->fini);
}
