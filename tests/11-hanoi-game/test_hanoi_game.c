#include <string.h>

#include "extras.h"
#include "hanoi_game.h"
#include "harness.h"
#include "support_moves.h"
#include "text_input.h"

enum {
    RANDOM_CASES = 40,
    MOST_MOVES_BEFORE = 2000,
    RANDOM_TURNS = 12
};

#define PUZZLED "Type the number of a tower, or help.\n"
#define FROM "From tower: "
#define TO "To tower: "

static const char *centred(const char *middle, int discs) {
    const char *margin = repeated(" ", (size_t)discs + 2 - strlen(middle) / 2);
    return text("%s%s%s", margin, middle, margin);
}

static const char *cell_text(int size, int discs) {
    return centred(size == NO_DISC ? "|" : text("O%s", repeated("OO", (size_t)size)), discs);
}

static void check_cell(int size, int discs, const char *expected) {
    trying("%s, in a game of size %d", size == NO_DISC ? "no disc" : text("disc %d", size), discs);
    tip("This cell is %zu wide, with spaces on both sides and no newline. The disc is made of "
        "the letter O.",
        strlen(expected));
    draw_cell(size, discs);
    expect_string(text("what draw_cell(%d, %d) printed", size, discs), printed(), expected);
}

Test(draw_cell, a_pole_or_a_disc_stands_in_the_middle_of_its_cell) {
    check_cell(NO_DISC, 3, "     |     ");
    check_cell(1, 3, "    OOO    ");
    check_cell(2, 3, "   OOOOO   ");
    check_cell(3, 3, "  OOOOOOO  ");
    check_cell(1, 1, "  OOO  ");
    for (int discs = 1; discs <= MAX_DISCS; discs++) {
        for (int size = 0; size <= discs; size++) {
            check_cell(size, discs, cell_text(size, discs));
        }
    }
}

static void check_picture(const char *position, int moves, const char *expected) {
    struct hanoi game = game_at(position, moves);
    trying("a game of size %d after %d moves", game.discs, moves);
    tip("Begin with an empty line. Then draw rows 0 to %d, both included.", game.discs);
    draw_hanoi(&game);
    expect_output(printed(), expected);
    tip("Drawing must not change the game.");
    expect_game(&game, position, moves);
}

static const char *picture_text(struct hanoi game) {
    const int discs = game.discs;
    const char *rows = "";
    for (int row = 0; row <= discs; row++) {
        const int *cells = game.world[row];
        rows = text("%s%s%s%s\n", rows, cell_text(cells[0], discs), cell_text(cells[1], discs),
                    cell_text(cells[2], discs));
    }
    return text("\n%s%s\n%s%s%s\n\nMoves: %d\n", rows,
                repeated("***", strlen(cell_text(NO_DISC, discs))), centred("1", discs),
                centred("2", discs), centred("3", discs), game.moves);
}

Test(draw_hanoi, the_picture_has_the_rows_a_base_the_numbers_and_the_count) {
    check_picture("220", 4,
                  "\n"
                  "     |          |          |\n"
                  "     |          |          |\n"
                  "     |          |         OOO\n"
                  "  OOOOOOO       |        OOOOO\n"
                  "*********************************\n"
                  "     1          2          3\n"
                  "\n"
                  "Moves: 4\n");
    check_picture("0", 0,
                  "\n"
                  "   |      |      |\n"
                  "  OOO     |      |\n"
                  "*********************\n"
                  "   1      2      3\n"
                  "\n"
                  "Moves: 0\n");
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *position = random_position(1 + i * MAX_DISCS / RANDOM_CASES);
        const int moves = chance_between(2, MOST_MOVES_BEFORE);
        check_picture(position, moves, picture_text(game_at(position, moves)));
    }
}

Test(explain_move, each_error_has_its_own_line) {
    static const struct {
        const char *name;
        enum move_status status;
        const char *line;
    } CASES[] = {
        {"MOVE_NO_SOURCE", MOVE_NO_SOURCE, "There is no such source tower.\n"},
        {"MOVE_NO_DESTINATION", MOVE_NO_DESTINATION, "There is no such destination tower.\n"},
        {"MOVE_EMPTY_SOURCE", MOVE_EMPTY_SOURCE, "There is no disc to take.\n"},
        {"MOVE_SAME_TOWER", MOVE_SAME_TOWER, "The disc is already there.\n"},
        {"MOVE_TOO_LARGE", MOVE_TOO_LARGE, "A disc cannot go on a smaller one.\n"},
        {"MOVE_OK", MOVE_OK, ""},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("the status %s", CASES[i].name);
        tip("Copy the words from the header. In a switch, a case with no break runs on into the "
            "next.");
        explain_move(CASES[i].status);
        expect_output(printed(), CASES[i].line);
    }
}

Test(announce_win, the_count_is_set_against_the_least_possible) {
    static const struct {
        int discs;
        int least;
    } CASES[] = {{3, 7},  {1, 1},   {2, 3},   {4, 15},  {5, 31},
                 {6, 63}, {7, 127}, {8, 255}, {9, 511}, {10, 1023}};
    for (size_t i = 0; i < 2 * COUNT(CASES); i++) {
        const int least = CASES[i / 2].least;
        const int moves = i % 2 == 0 ? least + chance_between(1, RANDOM_CASES) : least;
        const char *position = repeated("2", (size_t)CASES[i / 2].discs);
        struct hanoi game = game_at(position, moves);
        trying("a game of size %d, won at move %d", game.discs, moves);
        tip("Double 1 once for each disc, then take 1 away. In C, ^ does not mean a power.");
        announce_win(&game);
        expect_output(printed(), text("You won! Moves: %d. Least possible: %d.\n", moves, least));
        tip("Announcing the win must not change the game.");
        expect_game(&game, position, moves);
    }
}

// A `tower` of RUBBISH means that the player leaves.
struct answer_case {
    const char *name;
    const char *input;
    int tower;
    const char *output;
    const char *unread;
};

static void check_answer(const char *prompt, struct answer_case c) {
    struct hanoi game = game_at("220", 4);
    int tower = RUBBISH;
    trying("%s", c.name);
    supply_input(c.input);
    tip("Return true once you have a number, even one that is no tower's. Return false as soon "
        "as ask_line does.");
    expect_bool(text("ask_tower(%s, game, &tower)", quoted(prompt)),
                ask_tower(prompt, &game, &tower), c.tower != RUBBISH);
    tip("The player counts from 1, and the program from 0. Any other number is NO_TOWER (-1). "
        "If the player leaves, *tower keeps the %d that the test put there.",
        RUBBISH);
    expect_int("*tower", tower, c.tower);
    tip("ask_line prints the prompt. Complain only about an answer that neither parse_int nor "
        "extras_obey accepts.");
    expect_output(printed(), c.output);
    tip("Stop asking as soon as you have a number, or the player leaves.");
    expect_string("the input left unread", unread_input(), c.unread);
    tip("Only extras_obey may change the game.");
    expect_game(&game, "220", 4);
}

Test(ask_tower, a_number_becomes_a_tower_and_anything_else_is_asked_again) {
    static const struct answer_case CASES[] = {
        {"the player types 1", "1\n", 0, "? ", ""},
        {"the player types 3", "3\n2\n", 2, "? ", "2\n"},
        {"spaces around the number", "  2 \n", 1, "? ", ""},
        {"one too many", "4\n1\n", NO_TOWER, "? ", "1\n"},
        {"the player types 0", "0\n1\n", NO_TOWER, "? ", "1\n"},
        {"a negative number", "-1\n", NO_TOWER, "? ", ""},
        {"the lowest int", "-2147483648\n", NO_TOWER, "? ", ""},
        {"a letter, then a number", "x\n2\n", 1, "? " PUZZLED "? ", ""},
        {"an empty line, then a number", "\n3\n", 2, "? " PUZZLED "? ", ""},
        {"two near misses", "2x\n1 3\n+01", 0, "? " PUZZLED "? " PUZZLED "? ", ""},
        {"the player quits", " QUIT\n1\n", RUBBISH, "? ", "1\n"},
        {"the input ends", "", RUBBISH, "? ", ""},
        {"the input ends after a letter", "x\n", RUBBISH, "? " PUZZLED "? ", ""},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_answer("? ", CASES[i]);
    }
    const char *padding = repeated(" ", NUMBER_LINE_SIZE - 2);
    check_answer(FROM, (struct answer_case){"the longest line that fits", text("%s2\n", padding), 1,
                                            FROM, ""});
    check_answer(TO, (struct answer_case){"a line that is too long", text("%s 2\n3\n", padding), 2,
                                          TO "That line is too long.\n" TO, ""});
    for (int i = 0; i < RANDOM_CASES; i++) {
        const size_t slips = (size_t)i / 2;
        const char *slip = text("%c\n", chance_between('a', 'z'));
        const bool is_tower = chance_one_in(2);
        const int index = is_tower ? chance_between(0, TOWERS - 1) : chance_between(TOWERS, 999);
        check_answer("? ", (struct answer_case){"some letters, then a number",
                                                text("%s%d\n", repeated(slip, slips), index + 1),
                                                is_tower ? index : NO_TOWER,
                                                text("%s? ", repeated("? " PUZZLED, slips)), ""});
    }
}

Test(ask_tower, words_go_to_the_extras) {
    struct hanoi game = game_at("220", 4);
    int tower = RUBBISH;
    extras_obey("help", &game);
    const char *help = printed();
    check_answer("? ", (struct answer_case){"the player asks for help", " Help\n2\n", 1,
                                            text("? %s? ", help), ""});

    trying("the player restarts");
    supply_input("restart\n1\n");
    tip("Give extras_obey the game itself, not a copy, so that it can change it.");
    expect_bool("ask_tower", ask_tower("? ", &game, &tower), true);
    expect_game(&game, "000", 0);
}

// A game as it should go. The pictures and messages in `output` are the
// learner's own, so that a slip in one of them fails only its own task.
struct script {
    const char *start;
    int moves_before;
    const char *position;
    int moves;
    struct extras_notes notes;
    const char *input;
    const char *output;
};

static void add_printed(struct script *script, const char *function) {
    const char *piece = printed();
    expect_that(piece[0] != '\0', "%s prints nothing yet. Finish that task first.", function);
    script->output = text("%s%s", script->output, piece);
}

static void add_picture(struct script *script) {
    struct hanoi game = game_at(script->position, script->moves);
    draw_hanoi(&game);
    add_printed(script, "draw_hanoi");
}

static struct script script_from(const char *position, int moves) {
    struct script script = {position, moves, position, moves, .input = "", .output = ""};
    trying("collecting your pictures and messages");
    add_picture(&script);
    return script;
}

static void add_exchange(struct script *script, const char *output, const char *input) {
    script->output = text("%s%s", script->output, output);
    script->input = text("%s%s", script->input, input);
}

// `from` and `to` are as the player types them.
static void add_turn(struct script *script, int from, int to) {
    const struct move move = {from - 1, to - 1};
    const char *next = position_after(script->position, move);
    add_exchange(script, FROM TO, text("%d\n%d\n", from, to));
    if (next == NULL) {
        struct hanoi game = game_at(script->position, script->moves);
        explain_move(check_move(&game, move));
        add_printed(script, "explain_move");
    } else {
        script->position = next;
        script->moves++;
        script->notes = (struct extras_notes){script->notes.count + 1, move};
        add_picture(script);
    }
}

static bool is_won(const struct script *script) {
    return strpbrk(script->position, "01") == NULL;
}

static void check_script(const char *name, struct script script, const char *unread) {
    if (is_won(&script)) {
        struct hanoi won = game_at(script.position, script.moves);
        announce_win(&won);
        add_printed(&script, "announce_win");
    }
    struct hanoi game = game_at(script.start, script.moves_before);
    extras_forget();
    trying("%s", name);
    supply_input(text("%s%s", script.input, unread));
    const bool result = play_hanoi(&game);
    tip("Draw at the start and after each legal move, the winning one too. Leave as soon as "
        "either ask_tower returns false.");
    expect_output(printed(), script.output);
    tip("Return true for a win, and false if the player left.");
    expect_bool("play_hanoi(game)", result, is_won(&script));
    tip("Play on the game that you were given. make_move counts the moves for you.");
    expect_game(&game, script.position, script.moves);
    tip("Ask nothing more once the game is over.");
    expect_string("the input left unread", unread_input(), unread);
    tip("Pass each legal move, and no other, to extras_note_move, with its towers counted from 0.");
    expect_int("the number of moves noted", extras_noted().count, script.notes.count);
    expect_move("The last move noted", extras_noted().last, script.notes.last);
}

// `turns` has two digits for each turn. If they do not win, the player quits.
static void check_turns(const char *name, const char *position, const char *turns) {
    struct script script = script_from(position, 0);
    for (size_t i = 0; i < strlen(turns); i += 3) {
        add_turn(&script, turns[i] - '0', turns[i + 1] - '0');
    }
    if (!is_won(&script)) {
        add_exchange(&script, FROM, "quit\n");
    }
    check_script(name, script, "1\n");
}

static void check_leaving(const char *name, const char *prompts, const char *input) {
    struct script script = script_from("0", 0);
    add_exchange(&script, prompts, input);
    check_script(name, script, "");
}

Test(play_hanoi, the_loop_runs_until_a_win_or_the_player_leaves) {
    check_leaving("the player quits at once", FROM, "quit\n");
    check_leaving("the player quits at the second prompt", FROM TO, "1\nquit\n");
    check_leaving("the input ends at the first prompt", FROM, "");
    check_leaving("the input ends at the second prompt", FROM TO, "1\n");
    check_leaving("a letter at each prompt", FROM PUZZLED FROM TO PUZZLED TO, "a\n1\nb\n");
    check_turns("one disc, won in one move", "0", "13");
    check_turns("the same tower twice", "0", "11");
    check_turns("a missing source is judged after both answers", "0", "41");
    check_turns("a full middle tower is no win", "0", "12");
    check_turns("every error, then a win", "00", "01 14 23 11 12 12 13 23");
    check_turns("three discs, won in seven moves", "000", "13 12 32 13 21 23 13");
    check_turns("a game that is solved already", "22", "");

    struct script script = script_from("0", 0);
    add_turn(&script, 1, 2);
    add_exchange(&script, FROM, "restart\n");
    script = (struct script){"0", 0, "0", 0, .input = script.input, .output = script.output};
    add_turn(&script, 1, 3);
    check_script("a restart in the middle of a game", script, "");

    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *position = random_position(1 + i * MAX_DISCS / RANDOM_CASES);
        script = script_from(position, chance_between(0, MOST_MOVES_BEFORE));
        for (int turn = 0; turn < RANDOM_TURNS && !is_won(&script); turn++) {
            const struct move move = random_legal_move(script.position);
            add_turn(&script, move.from + 1,
                     chance_one_in(3) ? chance_between(0, TOWERS + 1) : move.to + 1);
        }
        add_exchange(&script, is_won(&script) ? "" : FROM, "");
        check_script("a game that is taken up part of the way through", script, "");
    }
}

Test(play_hanoi, there_is_no_limit_to_the_number_of_moves) {
    enum {
        ROUND_TRIPS = 600
    };
    struct hanoi game = game_at("0", 0);
    trying("a disc goes to and fro %d times, and then wins", ROUND_TRIPS);
    supply_input(text("%s1\n3\n", repeated("1\n2\n2\n1\n", ROUND_TRIPS)));
    expect_bool("play_hanoi(game)", play_hanoi(&game), true);
    expect_game(&game, "2", 2 * ROUND_TRIPS + 1);
}
