// Lesson 20 another way: one test, which plays a table of wins in order and
// compares the whole hall of fame after each.
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "writing_tests.h"

#define TEXT_SIZE 80
#define REFUSED (-1)

struct step {
    const char *name;
    int shots;
    int place; // REFUSED stands for any negative answer
    const char *after;
};

static const struct step STEPS[] = {
    {"Ada", 40, 1, "Ada 40,"},
    {"Cheat", 16, REFUSED, "Ada 40,"},
    {"Bob", 30, 1, "Bob 30,Ada 40,"},
    {"Cy", 40, 3, "Bob 30,Ada 40,Cy 40,"},
    {"Dee", 40, 0, "Bob 30,Ada 40,Cy 40,"},
    {"Eleanor", 39, 2, "Bob 30,Eleanor 39,Ada 40,"},
    {"Florence", 17, 1, "Florenc 17,Bob 30,Eleanor 39,"},
    {"", 18, 2, "Florenc 17, 18,Bob 30,"},
};

static void describe(const struct fame *fame, char text[], size_t size) {
    text[0] = '\0';
    for (int i = 0; i < fame->count; i++) {
        const struct fame_entry *entry = &fame->entries[i];
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s %d,", entry->name, entry->shots);
    }
}

Test(fame, every_win_leaves_the_table_as_promised) {
    struct fame fame = fame_new();
    for (size_t i = 0; i < sizeof STEPS / sizeof STEPS[0]; i++) {
        const struct step *step = &STEPS[i];
        int answer = fame_add(&fame, step->name, step->shots);
        int place = answer < 0 ? REFUSED : answer;
        cr_assert_eq(place, step->place, "step %zu gave %d", i, answer);

        char text[TEXT_SIZE];
        describe(&fame, text, sizeof text);
        cr_assert_str_eq(text, step->after, "step %zu left %s", i, text);
    }
}
