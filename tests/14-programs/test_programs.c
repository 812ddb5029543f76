// Each case runs the whole program, and looks at all that comes out of it:
// stdout, stderr and the exit status.
#include <string.h>

#include "harness.h"
#include "programs.h"

enum {
    RANDOM_CASES = 2,
    MOST_ARGUMENTS = 5,
    FLEET_SIZES = MOST_SHIPS + 1
};

static const char USAGE[] = "usage: shipyard fleet SHIPS...\n"
                            "       shipyard room SHIPS ROWS COLUMNS\n";

static void expect_status(struct program_run run, int status) {
    tip("The status is what main returns: 0 if all is well, %d for no room, and %d for a mistake "
        "in the command line.",
        STATUS_NO_ROOM, STATUS_MISUSE);
    expect_int("the exit status", run.status, status);
}

static void expect_silent(const char *name, const char *stream) {
    expect_that(stream[0] == '\0', "Nothing should go to %s, but yours begins:\n  %.*s", name,
                (int)strcspn(stream, "\n"), stream);
}

static void check_answer(const char *const arguments[], const char *output, int status,
                         const char *advice) {
    const struct program_run run = run_program(arguments, NULL);
    tip("This command line is correct. Remember that argc counts the program's name too, and "
        "that strings are compared with strcmp.");
    expect_silent("stderr", run.errors);
    tip("%s", advice);
    expect_output(run.output, output);
    expect_status(run, status);
}

static void check_complaint(const char *const arguments[], const char *complaint,
                            const char *advice) {
    const struct program_run run = run_program(arguments, NULL);
    tip("A mistake leaves stdout empty. Complain with fprintf(stderr, ...), and check every "
        "argument before you print any answer.");
    expect_silent("stdout", run.output);
    show("On stderr:");
    tip("%s", advice);
    expect_output(run.errors, complaint);
    expect_status(run, STATUS_MISUSE);
}

static void check_usage(const char *name, const char *const arguments[]) {
    trying("%s", name);
    check_complaint(arguments, USAGE,
                    "An unknown command gets the usage text, and so does the wrong number of "
                    "arguments. argc counts the program's name too.");
}

Test(usage, the_program_explains_itself_when_asked_or_misused) {
    trying("asking for help");
    check_answer(ARGUMENTS("--help"), USAGE, 0,
                 "Help that was asked for goes to stdout. The header has the exact text.");
    check_usage("no arguments at all", NULL);
    check_usage("an unknown command", ARGUMENTS("launch"));
    check_usage("a word that only begins with --help", ARGUMENTS("--helper"));
    check_usage("a word that only begins with fleet", ARGUMENTS("fleets", "5"));
    check_usage("a word that only begins with room", ARGUMENTS("rooms", "5", "5", "5"));
    check_usage("a command in capitals", ARGUMENTS("FLEET", "5"));
    check_usage("an empty word for a command", ARGUMENTS("", "5", "5", "5"));
}

// Every four ships are one destroyer each way and two submarines. Up to three
// more are submarines too.
struct fleet_parts {
    int fours;
    int extra;
};

static int ships_in(struct fleet_parts fleet) {
    return 4 * fleet.fours + fleet.extra;
}

static const char *line_for(struct fleet_parts fleet) {
    return text("ships %d: across %d, down %d, submarines %d\n", ships_in(fleet), fleet.fours,
                fleet.fours, 2 * fleet.fours + fleet.extra);
}

static void check_fleet(const char *name, const char *const arguments[], const char *output) {
    trying("%s", name);
    check_answer(
        arguments, output, 0,
        "The numbers are argv[2] to argv[argc - 1]. Each is a string until parse_int has read it.");
}

static void check_random_fleets(size_t count) {
    int sizes[FLEET_SIZES];
    for (int i = 0; i < FLEET_SIZES; i++) {
        sizes[i] = i;
    }
    chance_shuffle(sizes, FLEET_SIZES);
    const char *arguments[FLEET_SIZES + 2] = {"fleet"};
    const char *output = "";
    for (size_t i = 0; i < count; i++) {
        arguments[i + 1] = text("%d", sizes[i]);
        output = text("%s%s", output, line_for((struct fleet_parts){sizes[i] / 4, sizes[i] % 4}));
    }
    check_fleet(text("%zu fleets in a random order", count), arguments, output);
}

Test(fleet, each_number_gets_a_line) {
    check_fleet("one fleet", ARGUMENTS("fleet", "11"), line_for((struct fleet_parts){2, 3}));
    check_fleet("the smallest fleet, the largest, and the smallest again",
                ARGUMENTS("fleet", "0", "500", "0"),
                "ships 0: across 0, down 0, submarines 0\n"
                "ships 500: across 125, down 125, submarines 250\n"
                "ships 0: across 0, down 0, submarines 0\n");
    check_fleet("other ways to write a number", ARGUMENTS("fleet", "+5", " 010 "),
                "ships 5: across 1, down 1, submarines 3\n"
                "ships 10: across 2, down 2, submarines 6\n");
    check_random_fleets(4);
    check_random_fleets(FLEET_SIZES);
}

static void check_room(const char *name, int ships, int rows, int columns, int needed, int status) {
    trying("%s", name);
    check_answer(
        ARGUMENTS("room", text("%d", ships), text("%d", rows), text("%d", columns)),
        text("cells needed %d, available %d\n", needed, rows * columns), status,
        "Destroyers lie both ways, and each covers two cells. The line is the same whether or not "
        "there is room.");
}

Test(room, the_status_says_whether_the_board_has_enough_cells) {
    check_room("a fleet with room to spare", 11, 4, 5, 15, 0);
    check_room("a fleet that needs one cell too many", 5, 3, 2, 7, STATUS_NO_ROOM);
    check_room("a fleet that exactly fills the board", 8, 3, 4, 12, 0);
    check_room("no ships, on the smallest board", 0, 1, 1, 0, 0);
    check_room("the largest fleet, on the largest board", 500, 26, 26, 750, STATUS_NO_ROOM);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct fleet_parts fleet = {chance_between(20, 60), chance_between(0, 3)};
        const int needed = 6 * fleet.fours + fleet.extra;
        check_room("a random fleet on a large board", ships_in(fleet), chance_between(20, 26),
                   chance_between(20, 26), needed, 0);
        check_room("a random fleet on a small board", ships_in(fleet), chance_between(1, 10),
                   chance_between(1, 10), needed, STATUS_NO_ROOM);
    }
}

Test(bad_arguments, too_few_or_too_many_get_the_usage_text) {
    check_usage("fleet with no number", ARGUMENTS("fleet"));
    check_usage("room with no numbers", ARGUMENTS("room"));
    check_usage("room with two numbers", ARGUMENTS("room", "5", "5"));
    check_usage("room with four numbers", ARGUMENTS("room", "5", "5", "5", "5"));
    check_usage("too few arguments, one of them no number", ARGUMENTS("room", "x"));
    check_usage("something after --help", ARGUMENTS("--help", "fleet"));
    check_usage("--help after an unknown command", ARGUMENTS("launch", "--help"));
}

static const struct bad_number {
    const char *name;
    const char *arguments[MOST_ARGUMENTS];
    int culprit; // its index in `arguments`
    int low;
    int high;
} BAD_NUMBERS[] = {
    {"a word for a number", {"fleet", "ten"}, 1, 0, MOST_SHIPS},
    {"a negative fleet", {"fleet", "-1"}, 1, 0, MOST_SHIPS},
    {"a good fleet, and then one too large", {"fleet", "5", "501"}, 2, 0, MOST_SHIPS},
    {"two bad numbers", {"fleet", "5", "5X", "y"}, 2, 0, MOST_SHIPS},
    {"a number too large for an int", {"fleet", "4294967297"}, 1, 0, MOST_SHIPS},
    {"three bad numbers", {"room", "501", "0", "x"}, 1, 0, MOST_SHIPS},
    {"a negative fleet on a good board", {"room", "-1", "5", "5"}, 1, 0, MOST_SHIPS},
    {"an empty word for a fleet", {"room", "", "5", "5"}, 1, 0, MOST_SHIPS},
    {"no rows, and too many columns", {"room", "5", "0", "27"}, 2, 1, LONGEST_SIDE},
    {"too many rows", {"room", "5", "+27", "5"}, 2, 1, LONGEST_SIDE},
    {"no columns", {"room", "5", "5", "0"}, 3, 1, LONGEST_SIDE},
    {"too many columns", {"room", "5", "5", "27"}, 3, 1, LONGEST_SIDE},
};

static void check_bad_number(struct bad_number c) {
    trying("%s", c.name);
    check_complaint(c.arguments,
                    text("shipyard: \"%s\" is not a number from %d to %d\n", c.arguments[c.culprit],
                         c.low, c.high),
                    "Complain about the first bad argument only, and quote it as it was given. "
                    "parse_int does not know your range.");
}

Test(bad_arguments, the_first_bad_number_is_named) {
    for (size_t i = 0; i < COUNT(BAD_NUMBERS); i++) {
        check_bad_number(BAD_NUMBERS[i]);
    }
    const char *word = text("%d.%d", chance_between(1, LONGEST_SIDE), chance_between(1, 9));
    check_bad_number(
        (struct bad_number){"a fraction of a row", {"room", "5", word, "5"}, 2, 1, LONGEST_SIDE});
    check_bad_number((struct bad_number){
        "a fraction of a column", {"room", "5", "5", word}, 3, 1, LONGEST_SIDE});
}
