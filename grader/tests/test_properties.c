// Inputs made at random, from a fixed seed, out of the pieces that the fuzzer
// uses as its dictionary.
#include <stdlib.h>

#include "base/display.h"
#include "intake/lms_names.h"
#include "tests/properties.h"
#include "tests/support.h"

enum {
    CASES = 3000,
    MOST_PIECES = 12,
    HEXADECIMAL = 16
};

static unsigned short seed[] = {1, 2, 3};

static size_t below(size_t limit) {
    return (size_t)nrand48(seed) % limit;
}

static void add_piece(struct buffer *input, const char *quoted) {
    for (const char *at = quoted + 1; *at != '"'; at++) {
        const bool is_escape = *at == '\\';
        const char byte = (char)(is_escape ? strtol(text_copy(at + 2, 2), NULL, HEXADECIMAL) : *at);
        buffer_add_bytes(input, &byte, 1);
        at += is_escape ? 3 : 0;
    }
}

Test(properties, the_parsers_keep_their_promises_on_any_input) {
    const struct strings pieces = text_lines(read_text("grader/tests/fuzz", "pieces.txt"));
    for (int i = 0; i < CASES; i++) {
        const struct region region = region_open();
        struct buffer input = {0};
        for (size_t count = below(MOST_PIECES); count > 0; count--) {
            add_piece(&input, pieces.items[below(pieces.count)]);
        }
        const char *broken = broken_property(buffer_bytes(&input));
        cr_assert_null(broken, "%s: %s", broken, printable(buffer_text(&input)));
        region_release(region);
    }
}

Test(properties, a_name_that_an_lms_makes_is_read_back) {
    const struct strings people = STRINGS("exampleada", "team_1", "o_sample", "daniël2");
    const struct strings files =
        STRINGS("list.c", "23_list.c", "a_1_2_b.c", "work.tar-1.gz", "x (1).c");
    for (int i = 0; i < CASES; i++) {
        const char *person = people.items[below(people.count)];
        const char *file = files.items[below(files.count)];
        const char *id = format("%zu", 100 + below(99999));
        const bool is_canvas = below(2) == 0;
        const bool is_late = is_canvas && below(2) == 0;
        const char *entry = is_canvas ? format("%s%s_%s_%zu_%s", person, is_late ? "_LATE" : "", id,
                                               1000 + below(9999999), file)
                                      : format("%s_%s_assignsubmission_file_%s", person, id, file);
        const struct lms_name name = lms_parse(entry, false);
        cr_assert(name.lms == (is_canvas ? LMS_CANVAS : LMS_MOODLE) && text_equal(name.id, id) &&
                      text_equal(name.name, person) && text_equal(name.file, file) &&
                      name.is_late == is_late,
                  "%s", entry);
    }
}
