// Whole games of Battleship, through a pipe. Most are on a board that is full of submarines, where
// every first shot hits and every repeat misses, whatever the seed.
#include <string.h>

#include "support.h"

#define FULL_ROW "--mute --rows 1 --columns 3 --ships 3 "

static const char MENU[] = "1. Play\n2. About\n3. Quit\n";

static const char *game_copy(void) {
    return copy_course("15-18");
}

static const char *played(const char *copy, const char *arguments, const char *input) {
    const struct ending ending = play(copy, "battleship", arguments, input);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_lacks(ending.output, "\033");
    assert_lacks(ending.output, "Press Enter");
    return ending.output;
}

static void assert_refused(const char *copy, const char *arguments, const char *reason) {
    const struct ending ending = play(copy, "battleship", arguments, "1\n");
    cr_assert_neq(ending.status, 0, "%s", ending.output);
    assert_has(ending.output, reason);
    assert_lacks(ending.output, MENU);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

// Both players fire at every square in turn.
static const char *sweep(int side) {
    struct buffer input = {0};
    buffer_printf(&input, "1\n");
    for (int i = 0; i < side * side * 2; i++) {
        buffer_printf(&input, "%c%d\n", 'a' + i / 2 / side, 1 + i / 2 % side);
    }
    return buffer_text(&input);
}

Test(play_battleship, a_game_ends_when_a_fleet_is_sunk_or_the_shots_run_out) {
    const char *copy = game_copy();

    const char *won = played(copy, FULL_ROW "--shots 3", "1\n A1 \na\n2\na3\n3\n");
    assert_has(won, "Player 1 to fire.   Shots left: 1   Hits: 2   Misses: 0");
    assert_has(won, "Player 1 has sunk every ship, and wins!");
    assert_has(won, "A | S | S | S |");
    assert_has(won, "A | * | * | * |");
    assert_lacks(won, "Player 2 to fire");
    cr_assert_eq(occurrences(won, MENU), 2);

    const char *lost = played(copy, FULL_ROW "--shots 3", "1\na1\na1\na1\na1\na1\n");
    assert_has(lost, "Player 1 fires at A1: a miss. That square was shot before.\n"
                     "  +---+---+---+\nA | * |   |   |");
    assert_has(lost, "Player 2 to fire.   Shots left: 3   Hits: 0   Misses: 0");
    assert_has(lost, "Player 1 to fire.   Shots left: 1   Hits: 1   Misses: 1");
    assert_has(lost, "Player 1 is out of shots, and loses.");

    const char *lost_on_a_hit = played(copy, FULL_ROW "--shots 3", "1\na1\na1\na1\na1\na2\n");
    assert_has(lost_on_a_hit, "Player 1 fires at A2: a hit!");
    assert_has(lost_on_a_hit, "Player 1 is out of shots, and loses.");

    assert_has(played(copy, FULL_ROW "--shots 1 --free-hits", "1\na1\na2\na3\n"), "and wins!");
}

Test(play_battleship, the_usual_game_hides_a_random_fleet_until_the_end) {
    const char *copy = game_copy();
    const char *input = sweep(5);
    const char *output = played(copy, "--mute --seed 1", input);
    assert_has(output, "1 horizontal destroyer (D, length 2)");
    assert_has(output, "1 vertical destroyer (A, length 2)");
    assert_has(output, "3 submarines (S, length 1)");
    assert_has(output, "Shots left: 10");
    assert_has(output, "E |   |   |   |   |   |\n  +---+---+---+---+---+\n    1   2   3   4   5\n");

    const char *reveal = strstr(output, "Player 1's fleet:");
    cr_assert_not_null(reveal);
    assert_has(reveal, "Player 2's fleet:");
    assert_has(reveal, "| S |");
    cr_assert_eq(occurrences(output, "| S |"), occurrences(reveal, "| S |"));

    assert_has(played(copy, "--mute --seed 1", input), reveal);
    assert_lacks(played(copy, "--mute --seed 2", input), reveal);
}

Test(play_battleship, bad_answers_cost_nothing_and_leaving_is_clean) {
    const char *copy = game_copy();

    const char *output = played(copy, FULL_ROW, "1\nA20\nb\n7\n\na\nx\n4\n2\nQUIT\na1\n");
    cr_assert_eq(occurrences(output, "That is off the board."), 3);
    cr_assert_eq(occurrences(output, "Type a letter, or a letter and a number."), 2);
    cr_assert_eq(occurrences(output, "Type a number."), 1);
    cr_assert_eq(occurrences(output, " fires at "), 1);
    assert_has(output, "Shots left: 9   Hits: 1   Misses: 0");

    static const char *const ENDINGS[][2] = {
        {"", "Your choice: "}, {"1\n", "Row, or row and column: "}, {"1\na\n", "Column: "}};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof ENDINGS[0]; i++) {
        output = played(copy, FULL_ROW, ENDINGS[i][0]);
        cr_assert_eq(occurrences(output, ENDINGS[i][1]), 1, "%s", output);
        cr_assert_eq(occurrences(output, MENU), 1);
    }

    output = played(copy, FULL_ROW, "9\n2\n3\n1\n");
    assert_has(output, "Please type a number from 1 to 3.");
    assert_has(output, "Battleship is for two players.");
    assert_lacks(output, "to fire.");
    cr_assert_eq(occurrences(output, MENU), 2);
}

Test(play_battleship, settings_are_refused_only_if_no_game_can_be_won) {
    const char *copy = game_copy();
    assert_refused(copy, "--ships 20 --shots 99", "20 ships do not fit");
    assert_refused(copy, "--rows 1 --columns 26", "5 ships do not fit");
    assert_refused(copy, "--shots 6", "the ships cover 7 cells");
    assert_refused(copy, "--rows 27", "from 1 to 26");
    assert_refused(copy, "--standard --ships 3", "The standard rules fix");

    assert_has(played(copy, "--mute --ships 0", "1\na1\n"), "and wins!");
    assert_has(played(copy, "--mute --rows 26 --columns 26 --ships 451 --shots 675", "1\nz26\n"),
               "Player 1 fires at Z26");
}

Test(play_battleship, the_standard_rules_alternate_turns_and_name_each_sinking) {
    const char *output = played(game_copy(), "--mute --standard --seed 3", sweep(10));
    static const char *const SHIPS[] = {"carrier", "battleship", "cruiser", "submarine",
                                        "destroyer"};
    for (size_t i = 0; i < sizeof SHIPS / sizeof SHIPS[0]; i++) {
        assert_has(output, format("a hit! The %s is sunk!", SHIPS[i]));
    }
    const int lead = occurrences(output, "Player 1 fires") - occurrences(output, "Player 2 fires");
    cr_assert(lead == 0 || lead == 1);
    assert_has(output, "   9  10\n");
    assert_has(output, "and wins!");
    assert_lacks(output, "shot before");
    assert_lacks(output, "Shots left");
}

Test(play_battleship, the_loop_and_the_drawing_that_run_are_the_learners) {
    const char *copy = game_copy();
    solve(copy, "9-18");
    remove_solutions(copy);
    edit_text(copy, "starter/15-battleship-board/battleship_board.c", "    printf(\" \");\n",
              "    printf(\" \");\n    fprintf(stderr, \"my drawing\\n\");\n");
    edit_text(copy, "starter/18-battleship-game/battleship_game.c", "announce_turn(battle);\n",
              "announce_turn(battle);\n        fprintf(stderr, \"my loop\\n\");\n");
    const char *output = played(copy, FULL_ROW, "1\na1\na2\na3\n");
    cr_assert_eq(occurrences(output, "my loop"), 3, "%s", output);
    cr_assert_eq(occurrences(output, "my drawing"), 8, "%s", output);
}
