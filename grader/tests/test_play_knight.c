// Whole games of the hunt for the king, played through a pipe.
#include <stdlib.h>
#include <string.h>

#include "tests/support.h"

enum {
    SIDE = 8,
    SQUARES = SIDE * SIDE
};

static const char ALL_LESSONS[] = "25,27,28";
static const char LOOP_FILE[] = "starter/25-knight-game/knight_game.c";

// A shortest route through each set position, found apart from the course's code.
static const char *const ROUTES[] = {
    "2",       "12",       "025",        "3256",         "00030",          "101232",
    "1023545", "41325557", "6710123445", "241765433052", "23106056454232", "77602141775423110",
};

static const char *knight(const char *copy, const char *arguments, const char *input) {
    const struct ending ending = play(copy, "knight", arguments, input);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_lacks(ending.output, "\033");
    return ending.output;
}

static const char *typed(const char *route) {
    struct buffer input = {0};
    for (const char *jump = route; *jump != '\0'; jump++) {
        buffer_printf(&input, "%c\n", *jump);
    }
    return buffer_text(&input);
}

static const char *from(const char *output, const char *part) {
    assert_has(output, part);
    return strstr(output, part);
}

// Writes a position with these rows at the top, and gives the flag that plays it.
static const char *own_position(const char *copy, struct strings rows) {
    while (rows.count < SIDE) {
        APPEND(rows, "........");
    }
    write_text(copy, "position.txt", format("%s\n", strings_join(rows, "\n")));
    return "--file position.txt";
}

Test(play_knight, every_set_position_is_won_in_its_par_and_par_rises) {
    struct buffer input = {0};
    for (size_t i = 0; i < COUNT(ROUTES); i++) {
        buffer_printf(&input, "%s%s", i == 0 ? "" : "y\n", typed(ROUTES[i]));
    }
    const char *output = knight(copy_course(ALL_LESSONS), "", buffer_text(&input));
    assert_has(output, "Your code: none yet");
    assert_lacks(output, "not valid");
    for (size_t i = 0; i < COUNT(ROUTES); i++) {
        const size_t par = strlen(ROUTES[i]);
        cr_assert(i == 0 || par > strlen(ROUTES[i - 1]));
        output = from(output, format("Position %zu of %zu", i + 1, COUNT(ROUTES)));
        assert_has(text_line(output, 1), format("Par is %zu.", par));
        output =
            from(output, format("You take the king in %s!\nThat is par", counted(par, "jump")));
    }
    assert_has(output, "That was the last set position");
}

Test(play_knight, captures_are_named_and_leave_the_list) {
    const char *copy = copy_course(ALL_LESSONS);
    const char *flag = own_position(copy, STRINGS("r...q...", "..b...k.", "N......."));
    const char *output = knight(copy, flag, typed("26323"));
    output = from(output, "1 |  .  . 2b  .  .  .  k  . |\n2 |  N");
    output = from(output, "Enemies: r q b k\n");
    output = from(output, "Enemies: r q k\nYou take the bishop. Enemies left: 3.\n");
    output = from(output, "Enemies: q k\nYou take the rook. Enemies left: 2.\n");
    output = from(output, "Enemies: q k\nThe knight lands on (2, 1).\n");
    output = from(output, "Enemies: k\nYou take the queen. Enemies left: 1.\n");
    assert_has(output, "Enemies:\nYou take the king in 5 jumps!\nThat is 2 over par.\n");
}

Test(play_knight, bad_answers_cost_nothing_and_every_way_out_is_clean) {
    const char *copy = copy_course(ALL_LESSONS);
    const char *output = knight(copy, "", "8\n-1\nx\n\n  2 \nwhat\nNo\n");
    assert_has(output, "Jump 8 is not valid here.\nJump? Jump -1 is not valid here.\n");
    cr_assert_eq(text_occurrences(output, "Type the number of a jump"), 2);
    assert_has(output, "in 1 jump!");
    cr_assert(text_ends(output, "Please type y or n.\nPlay it? (Y/n) "), "%s", output);

    output = knight(copy, "--level 5", "6\n QUIT \n0\n");
    assert_has(output, "Position 5 of 12");
    cr_assert(text_ends(output, "Jump 6 is not valid here.\nJump? "), "%s", output);
    cr_assert(text_ends(knight(copy, "", ""), "Jump? "));

    output = knight(copy, own_position(copy, STRINGS("N......k", "..P.....", ".P......")), "3\n");
    cr_assert(text_ends(output, "The knight has no valid jump.\n"), "%s", output);
    assert_lacks(output, "Par is");
}

static void assert_refused(const char *copy, const char *arguments, const char *message) {
    const struct ending ending = play(copy, "knight", arguments, "");
    cr_assert_neq(ending.status, 0);
    assert_has(ending.output, message);
    assert_lacks(ending.output, "Jump?");
}

Test(play_knight, flags_and_files_are_checked) {
    const char *copy = copy_course(ALL_LESSONS);
    assert_has(knight(copy, "--help", ""), "--seed N");
    assert_refused(copy, "--level 13", "from 1 to 12");
    assert_refused(copy, "--level 2 --tour", "no other flag");
    assert_refused(copy, "--file missing.txt", "missing.txt: No such file");
    assert_refused(copy, own_position(copy, STRINGS("N.......k")), "8 rows of 8");
    assert_refused(copy, own_position(copy, STRINGS("NN.....k")), "exactly one N");
    assert_refused(copy, own_position(copy, STRINGS("pppppppp", "pppppppp", "N......k")),
                   "at most 16 enemies");
}

Test(play_knight, seeds_repeat_and_hints_lead_to_the_king) {
    const char *copy = copy_course(ALL_LESSONS);
    const char *first = from(knight(copy, "--seed 7", "hint\n"), "Par is");
    cr_assert_str_eq(first, from(knight(copy, "--seed 7", "hint\n"), "Par is"));
    cr_assert_str_neq(first, from(knight(copy, "--seed 8", "hint\n"), "Par is"));
    assert_has(first, "Try jump ");

    const char *output = knight(copy, "--level 2", "HINT\n1\nhint\n2\n");
    output = from(output, "Try jump 1. The king is 2 away.");
    output = from(output, "Try jump 2. The king is 1 away.");
    assert_has(output, "That is par");

    const char *flag = own_position(copy, STRINGS("k......N", "..P.....", ".P......"));
    assert_has(knight(copy, flag, "hint\n"), "The king cannot be reached.");
}

Test(play_knight, the_tour_visits_every_square_by_knights_jumps) {
    const char *output = knight(copy_course(ALL_LESSONS), "--tour --seed 27", "");
    assert_has(output, "The knight visited 64 of the 64 squares.");
    int square_of[SQUARES + 1] = {0};
    for (int y = 0; y < SIDE; y++) {
        const char *row = text_line(from(output, format("\n%d |", y)), 2);
        const struct strings steps = text_split(row, " |");
        cr_assert_eq(steps.count, SIDE + 1, "%s", output);
        for (int x = 0; x < SIDE; x++) {
            int step = 0;
            cr_assert(text_to_int(steps.items[x + 1], 1, SQUARES, &step), "%s", output);
            square_of[step] = y * SIDE + x;
        }
    }
    for (int step = 1; step < SQUARES; step++) {
        const int a = square_of[step];
        const int b = square_of[step + 1];
        cr_assert_eq(abs((a % SIDE - b % SIDE) * (a / SIDE - b / SIDE)), 2, "%s", output);
    }
}

Test(play_knight, the_learners_own_code_runs_and_needs_no_later_lesson) {
    const char *copy = copy_course(ALL_LESSONS);
    solve(copy, "9,10,22-25");
    edit_text(copy, LOOP_FILE, "printf(\"Enemies:\");",
              "fprintf(stderr, \"my picture\\n\");\n    printf(\"Enemies:\");");
    edit_text(copy, LOOP_FILE, "int jump;", "fprintf(stderr, \"my loop\\n\");\n        int jump;");
    remove_solutions(copy);

    const char *output = knight(copy, "", "hint\n2\n");
    assert_has(output, "Left out, until you pass: knight-paths, knight-tour");
    assert_has(output, "Hints come with lesson 27.");
    assert_has(output, "You take the king in 1 jump!");
    assert_lacks(output, "Par is");
    cr_assert_eq(text_occurrences(output, "my picture"), 2);
    cr_assert_eq(text_occurrences(output, "my loop"), 2);
    assert_refused(copy, "--tour", "The tour comes with lesson 28.");
}

// For what is too slow under the sanitizers: builds a program with -O2, and gives its output.
static const char *run_optimised(const char *program, struct strings sources) {
    const char *folder = temporary_folder();
    write_text(folder, "main.c", program);
    struct command build = {
        .words = STRINGS("gcc", "-O2", "-Igames/knight", "-Ilessons/22-knight-mask",
                         "-Ilessons/23-knight-jump", "-Ilessons/25-knight-game",
                         "-Ilessons/27-knight-paths", "-Ilessons/28-knight-tour", "-o",
                         path_join(folder, "program"), path_join(folder, "main.c")),
    };
    strings_add_all(&build.words, sources);
    const struct ending built = run(build);
    cr_assert_eq(built.status, 0, "%s", built.output);
    return run((struct command){.words = STRINGS(path_join(folder, "program"))}).output;
}

// OEIS A165134.
Test(play_knight, the_solution_counts_the_published_numbers_of_tours) {
    static const char PROGRAM[] =
        "#include <stdio.h>\n"
        "#include \"knight_tour.h\"\n"
        "static int all(int columns, int rows) {\n"
        "    struct tour tour = {.columns = columns, .rows = rows};\n"
        "    int total = 0;\n"
        "    for (int n = 0; n < columns * rows; n++)\n"
        "        total += count_tours(&tour, n % columns, n / columns);\n"
        "    return total;\n"
        "}\n"
        "int main(void) {\n"
        "    printf(\"%d %d %d %d %d\", all(3, 3), all(4, 4), all(3, 5), all(3, 6), all(5, 5));\n"
        "}\n";
    cr_assert_str_eq(run_optimised(PROGRAM, STRINGS("solutions/28-knight-tour/knight_tour.c")),
                     "0 0 0 0 1728");
}

Test(play_knight, the_king_can_be_reached_in_every_random_position) {
    static const char PROGRAM[] =
        "#include <stdio.h>\n"
        "#include <stdlib.h>\n"
        "#include \"knight_paths.h\"\n"
        "#include \"position.h\"\n"
        "int main(void) {\n"
        "    int reached = 0;\n"
        "    for (unsigned seed = 0; seed < 5000; seed++) {\n"
        "        srand(seed);\n"
        "        struct chessboard board = position_random();\n"
        "        struct place knight = {0}, king = {0};\n"
        "        for (int n = 0; n < 64; n++) {\n"
        "            struct place at = {n % 8, n / 8};\n"
        "            if (board.square[at.y][at.x] == PLAYER_KNIGHT) knight = at;\n"
        "            if (board.square[at.y][at.x] == KING) king = at;\n"
        "        }\n"
        "        int jumps[LONGEST_ROUTE];\n"
        "        reached += knight_route(&board, knight, king, jumps) >= 3;\n"
        "    }\n"
        "    printf(\"%d\", reached);\n"
        "}\n";
    const struct strings sources = STRINGS(
        "games/knight/position.c", "solutions/22-knight-mask/knight_mask.c",
        "solutions/23-knight-jump/knight_jump.c", "solutions/27-knight-paths/knight_paths.c");
    cr_assert_str_eq(run_optimised(PROGRAM, sources), "5000");
}
