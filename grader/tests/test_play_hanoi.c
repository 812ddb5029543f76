// Whole games of Hanoi, through `make play` and a pipe.
#include <string.h>

#include "tests/support.h"

#define SEVEN_MOVES "1\n3\n1\n2\n3\n2\n1\n3\n2\n1\n2\n3\n1\n3\n"
#define PUZZLED "Type the number of a tower, or help.\n"

enum {
    VERY_LONG = 5000
};

static const char GAME_FILE[] = "starter/11-hanoi-game/hanoi_game.c";
static const char ALL_LESSONS[] = "11-13";

static const char FIRST_PICTURE[] = "\n"
                                    "     |          |          |\n"
                                    "    OOO         |          |\n"
                                    "   OOOOO        |          |\n"
                                    "  OOOOOOO       |          |\n"
                                    "*********************************\n"
                                    "     1          2          3\n"
                                    "\n"
                                    "Moves: 0\n";

static const char WINNING_END[] = "     |          |       OOOOOOO\n"
                                  "*********************************\n"
                                  "     1          2          3\n"
                                  "\n"
                                  "Moves: 7\n"
                                  "You won! Moves: 7. Least possible: 7.\n";

// What a game printed, without the spaces at the ends of its lines. It must
// have ended cleanly, and sent no terminal codes down the pipe.
static const char *played(const char *copy, const char *arguments, const char *input) {
    const struct ending ending = play(copy, "hanoi", arguments, input);
    cr_assert_eq(ending.status, 0, "The game ended with %d:\n%s", ending.status, ending.output);
    assert_lacks(ending.output, "\033");
    struct buffer kept = {0};
    size_t spaces = 0;
    for (const char *at = ending.output; *at != '\0'; at++) {
        if (*at == ' ') {
            spaces++;
        } else {
            buffer_printf(&kept, "%*s%c", *at == '\n' ? 0 : (int)spaces, "", *at);
            spaces = 0;
        }
    }
    return format("%s%*s", buffer_text(&kept), (int)spaces, "");
}

static void assert_in_order(const char *text, struct strings parts) {
    for (size_t i = 0; i < parts.count; i++) {
        assert_has(text, parts.items[i]);
        text = strstr(text, parts.items[i]) + strlen(parts.items[i]);
    }
}

Test(play_hanoi, the_rules_hold_with_nothing_but_skeletons) {
    const char *copy = copy_course(ALL_LESSONS);
    assert_in_order(played(copy, "", SEVEN_MOVES),
                    STRINGS("Your code: none yet", "The course's code", "hanoi-game", FIRST_PICTURE,
                            WINNING_END));

    const char *middle = played(copy, "--discs 2", "1\n3\n1\n2\n3\n2\n");
    assert_in_order(middle, STRINGS("    |      OOOOO      |\n", "Moves: 3\nFrom tower:"));
    assert_lacks(middle, "You won");

    // The first three pairs have two errors each.
    assert_in_order(played(copy, "--discs 2", "0\n4\n2\n4\n2\n2\n1\n1\n1\n2\n1\n2\n1\n3\n2\n3\n"),
                    STRINGS("There is no such source tower.", "There is no such destination tower.",
                            "There is no disc to take.", "The disc is already there.", "Moves: 1\n",
                            "A disc cannot go on a smaller one.",
                            "You won! Moves: 3. Least possible: 3."));
}

Test(play_hanoi, bad_input_costs_nothing_and_the_player_can_always_leave) {
    const char *copy = copy_course(ALL_LESSONS);
    const char *input = format("abc\n\n%0*d\n  1 \n3x\n99999999999\n3\n", VERY_LONG, 1);
    assert_in_order(played(copy, "--discs 1", input),
                    STRINGS(PUZZLED, PUZZLED, "That line is too long.", "To tower: ", PUZZLED,
                            PUZZLED, "You won! Moves: 1. Least possible: 1."));

    const struct strings leavings =
        STRINGS("", "1\n", "quit\n" SEVEN_MOVES, "1\n QUIT \n" SEVEN_MOVES);
    for (size_t i = 0; i < leavings.count; i++) {
        const char *output = played(copy, "", leavings.items[i]);
        assert_has(output, i % 2 == 0 ? "From tower:\nGoodbye.\n" : "To tower:\nGoodbye.\n");
        assert_lacks(output, "Moves: 1");
    }
}

Test(play_hanoi, the_extras_work_from_any_position) {
    const char *copy = copy_course(ALL_LESSONS);
    assert_in_order(played(copy, "", "hint\n1\n2\n HINT\nsolve\n2\n3\nhelp\n"),
                    STRINGS("Hint: move from 1 to 3. Moves to go: 7.",
                            "Hint: move from 2 to 3. Moves to go: 7.", "step 1 of 7, from 2 to 3.",
                            "|       OOOOOOO\n", "step 7 of 7", "Moves: 1\n", "your game again",
                            "Moves: 2\n", "  hint", "  solve", "  undo", "  restart", "  quit"));

    assert_in_order(played(copy, "--discs 10", "solve\n"),
                    STRINGS("step 1 of 1023, from 1 to 2.", "Moves: 1023\n", "Moves: 0\n"));

    assert_in_order(
        played(copy, "", "undo\n1\n2\n1\n3\n1\n1\nundo\nundo\n1\n2\nrestart\nundo\n" SEVEN_MOVES),
        STRINGS("There is no move to take back.", "Moves: 2\n",
                "Moves: 1\nTook back the move from 1 to 3.", FIRST_PICTURE,
                "Took back the move from 1 to 2.", "Moves: 1\n", FIRST_PICTURE,
                "There is no move to take back.", WINNING_END));
}

Test(play_hanoi, flags_are_explained_and_checked) {
    const char *copy = copy_course(ALL_LESSONS);
    const char *help = played(copy, "--help", "");
    assert_has(help, "--discs N");
    assert_lacks(help, "From tower");

    const struct strings wrong = STRINGS("--discs 0", "--discs 11", "--discs many");
    for (size_t i = 0; i < wrong.count; i++) {
        const struct ending ending = play(copy, "hanoi", wrong.items[i], "");
        assert_has(ending.output, "--discs needs a number from 1 to 10");
        assert_lacks(ending.output, "From tower");
    }
}

Test(play_hanoi, the_loop_and_the_drawing_that_run_are_the_learners) {
    const char *copy = copy_course(ALL_LESSONS);
    solve(copy, "11");
    edit_text(copy, GAME_FILE, "print_run('*', ",
              "fprintf(stderr, \"my base\\n\");\n    print_run('*', ");
    edit_text(copy, GAME_FILE, "extras_note_move(move);",
              "extras_note_move(move);\n            fprintf(stderr, \"my turn\\n\");");
    const char *output = played(copy, "", SEVEN_MOVES);
    assert_has(output, "Your code: hanoi-game\n");
    assert_has(output, WINNING_END);
    cr_assert_eq(text_occurrences(output, "my base"), 8);
    cr_assert_eq(text_occurrences(output, "my turn"), 7);
}

Test(play_hanoi, without_solutions_it_needs_the_game_but_not_the_extras) {
    const char *copy = copy_course(ALL_LESSONS);
    solve(copy, "6,8-10");
    remove_solutions(copy);
    const struct ending refusal = play(copy, "hanoi", "", SEVEN_MOVES);
    cr_assert_neq(refusal.status, 0);
    assert_has(refusal.output, "make check LESSON=11");

    solve(copy, "11");
    assert_in_order(played(copy, "", "hint\nsolve\nundo\n" SEVEN_MOVES),
                    STRINGS("Left out, until you pass: hanoi-solver, hanoi-undo",
                            "There is no hint until you pass lesson 12.",
                            "There is no solve until you pass lesson 12.",
                            "There is no undo until you pass lesson 13.", WINNING_END));

    solve(copy, "13");
    assert_in_order(played(copy, "", "1\n3\nhint\nundo\n"),
                    STRINGS("There is no hint until", "Took back the move from 1 to 3."));
}
