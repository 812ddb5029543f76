// The hooks are connected to stand-ins that print what happened in
// parentheses, so that it shows in its place among the rest of the output.
#include <stdio.h>
#include <string.h>

#include "announce.h"
#include "battleship_game.h"
#include "harness.h"
#include "hooks.h"
#include "support_battles.h"
#include "support_battleship.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 20,
    LEFT_OVER = 0x55
};

static const char *const SHOT_RESULTS[] = {"SHOT_MISS", "SHOT_HIT", "SHOT_REPEAT"};
static const char *const START_RESULTS[] = {"START_OK", "START_NO_MEMORY", "START_NO_ROOM",
                                            "START_UNWINNABLE"};

static struct battle battle_of(const char *sketch_0, const char *sketch_1, int shots) {
    struct board *board = board_from(sketch_0);
    return (struct battle){
        .rules = {board->rows, board->columns, .ships = 1, .shots = shots},
        .players = {{board, .shots_left = shots}, {board_from(sketch_1), .shots_left = shots}},
    };
}

static void expect_start(struct battle *battle, struct rules rules, enum start_result expected) {
    show("%d by %d, %d ships, %d shots%s%s", rules.rows, rules.columns, rules.ships, rules.shots,
         rules.free_hits ? ", free hits" : "", rules.standard ? ", standard rules" : "");
    memset(battle, LEFT_OVER, sizeof *battle);
    expect_enum("battle_start", (int)battle_start(battle, &rules), (int)expected, START_RESULTS,
                COUNT(START_RESULTS));
}

static void expect_ship_cells(const struct board *board, struct rules rules, int expected) {
    expect_that(board != NULL, "A player's board is NULL.");
    expect_int("a board's rows", board->rows, rules.rows);
    expect_int("a board's columns", board->columns, rules.columns);
    int cells = 0;
    for (int i = 0; i < board->rows * board->columns; i++) {
        cells += board->cells[i].ship != NO_SHIP;
        expect_that(!board->cells[i].shot, "A cell of a new board has been shot.");
    }
    expect_int("the cells with a ship", cells, expected);
}

// Returns whether the two fleets lie alike.
static bool check_start(const char *name, struct rules rules, int ship_cells) {
    trying("%s", name);
    tip("A game is unwinnable only if hits cost shots, and there are fewer shots than ship cells.");
    struct battle battle;
    expect_start(&battle, rules, START_OK);
    tip("The battle was full of rubbish before the call. Set every member, for both players.");
    const struct player fresh = {.shots_left = rules.shots};
    expect_state(&battle, &(struct battle){rules, {fresh, fresh}, 0, PHASE_PLAYING});
    tip("Each player needs a board of their own, with the fleet of rules_fleet placed on it.");
    expect_that(battle.players[0].board != battle.players[1].board, "The players share a board.");
    expect_ship_cells(battle.players[0].board, rules, ship_cells);
    expect_ship_cells(battle.players[1].board, rules, ship_cells);
    const bool are_alike =
        strcmp(sketch_of(battle.players[0].board), sketch_of(battle.players[1].board)) == 0;
    battle_free(&battle);
    return are_alike;
}

Test(battle_start, each_player_gets_a_board_and_a_fleet) {
    check_start("the usual game", (struct rules){5, 5, 5, 10, false, false}, 7);
    check_start("exactly enough shots", (struct rules){3, 8, 5, 7, false, false}, 7);
    check_start("no ships", (struct rules){1, 1, 0, 1, false, false}, 0);
    check_start("one shot, and free hits", (struct rules){5, 5, 5, 1, true, false}, 7);
    check_start("the standard rules", (struct rules){10, 10, 5, 1, false, true}, 17);
    bool always_alike = true;
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int fours = chance_between(1, 4);
        const struct rules rules = {chance_between(5, 12), chance_between(5, 12), 4 * fours,
                                    .shots = 6 * fours + chance_between(0, 2)};
        always_alike = check_start("another game", rules, 6 * fours) && always_alike;
    }
    expect_that(!always_alike, "The two players' ships always lie in the same places.");
}

Test(battle_start, a_refused_game_leaves_nothing_allocated) {
    static const struct {
        const char *name;
        struct rules rules;
        enum start_result result;
    } CASES[] = {
        {"more ships than cells", {2, 2, 5, 10, false, false}, START_NO_ROOM},
        {"a vertical destroyer in one row", {1, 9, 4, 10, true, false}, START_NO_ROOM},
        {"no room, and too few shots as well", {2, 2, 5, 1, false, false}, START_NO_ROOM},
        {"6 shots for 7 cells", {5, 5, 5, 6, false, false}, START_UNWINNABLE},
        {"11 shots for 12 cells", {4, 9, 8, 11, false, false}, START_UNWINNABLE},
    };
    struct battle battle;
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        tip("Place the fleets first. Then compare the shots with the fleet's cells, not its ships.");
        expect_start(&battle, CASES[i].rules, CASES[i].result);
    }

    bool was_refused = true;
    for (int nth = 1; was_refused; nth++) {
        trying("a new game, when allocation number %d fails", nth);
        memset(&battle, LEFT_OVER, sizeof battle);
        refuse_allocation(nth);
        const enum start_result result =
            battle_start(&battle, &(struct rules){5, 5, 5, .shots = 9});
        was_refused = allocation_was_refused();
        expect_enum("battle_start", (int)result, was_refused ? START_NO_MEMORY : START_OK,
                    START_RESULTS, COUNT(START_RESULTS));
    }
    battle_free(&battle);
}

enum variant {
    CLASSIC,
    FREE_HITS,
    STANDARD
};

enum sequel {
    AGAIN,
    PASSES,
    WINS,
    LOSES
};

static const struct shot_case {
    const char *name;
    const char *ships; // three cells of the enemy's board; the shot lands on the first
    enum variant variant;
    bool has_one_shot;
    enum shot_result result;
    int cost;
    enum sequel sequel;
    char sunk;
} SHOT_CASES[] = {
    {"a miss", ".DD", CLASSIC, false, SHOT_MISS, 1, PASSES, NO_SHIP},
    {"a hit", "DD.", CLASSIC, false, SHOT_HIT, 1, AGAIN, NO_SHIP},
    {"the same hit again", "dD.", CLASSIC, false, SHOT_REPEAT, 1, PASSES, NO_SHIP},
    {"the same miss again", "-DD", CLASSIC, false, SHOT_REPEAT, 1, PASSES, NO_SHIP},
    {"a hit that sinks one ship of two", "DdS", CLASSIC, false, SHOT_HIT, 1, AGAIN, NO_SHIP},
    {"the last ship is sunk", "Dd.", CLASSIC, false, SHOT_HIT, 1, WINS, NO_SHIP},
    {"a miss with the last shot", ".DD", CLASSIC, true, SHOT_MISS, 1, LOSES, NO_SHIP},
    {"a hit with the last shot", "DD.", CLASSIC, true, SHOT_HIT, 1, LOSES, NO_SHIP},
    {"a repeat with the last shot", "dD.", CLASSIC, true, SHOT_REPEAT, 1, LOSES, NO_SHIP},
    {"the last shot sinks the last ship", "Dd.", CLASSIC, true, SHOT_HIT, 1, WINS, NO_SHIP},
    {"an enemy with no ships at all", "...", CLASSIC, true, SHOT_MISS, 1, WINS, NO_SHIP},
    {"free hits: a hit", "DD.", FREE_HITS, true, SHOT_HIT, 0, AGAIN, NO_SHIP},
    {"free hits: a miss", ".DD", FREE_HITS, false, SHOT_MISS, 1, PASSES, NO_SHIP},
    {"free hits: the same hit again", "dD.", FREE_HITS, true, SHOT_REPEAT, 1, LOSES, NO_SHIP},
    {"free hits: the last ship", "Dd.", FREE_HITS, false, SHOT_HIT, 0, WINS, NO_SHIP},
    {"standard rules: a miss", ".DD", STANDARD, true, SHOT_MISS, 0, PASSES, NO_SHIP},
    {"standard rules: a hit", "RRr", STANDARD, false, SHOT_HIT, 0, PASSES, NO_SHIP},
    {"standard rules: a ship is sunk", "DdC", STANDARD, true, SHOT_HIT, 0, PASSES, 'D'},
    {"standard rules: a shot at a wreck", "ddC", STANDARD, false, SHOT_REPEAT, 0, PASSES, NO_SHIP},
    {"standard rules: the last ship", "Rrr", STANDARD, false, SHOT_HIT, 0, WINS, 'R'},
};

// Puts the case somewhere on the enemy's board, in the middle of a game.
static struct battle battle_for(const struct shot_case *c, int shooter, struct square *target) {
    const int rows = chance_between(1, 4);
    const int columns = chance_between(3, 6);
    *target = (struct square){chance_between(0, rows - 1), chance_between(0, columns - 3)};
    struct battle battle = battle_of(sea_sketch(rows, columns), sea_sketch(rows, columns), 30);
    battle.rules.standard = c->variant == STANDARD;
    battle.rules.free_hits =
        c->variant == FREE_HITS || (c->variant == STANDARD && chance_one_in(2));
    battle.turn = shooter;
    for (int i = 0; i < PLAYERS; i++) {
        battle.players[i].hits = chance_between(0, 9);
        battle.players[i].misses = chance_between(0, 9);
    }
    battle.players[shooter].shots_left = c->has_one_shot ? 1 : chance_between(2, 4);
    battle.players[shooter].board->cells[0].ship = 'S';
    battle.players[1 - shooter].shots_left = chance_between(1, 3);
    memcpy(&battle.players[1 - shooter].board->cells[target->row * columns + target->column],
           board_from(c->ships)->cells, 3 * sizeof(struct cell));
    return battle;
}

static void check_shot(const struct shot_case *c, int shooter) {
    static const enum phase PHASE_AFTER[] = {PHASE_PLAYING, PHASE_PLAYING, PHASE_ALL_SUNK,
                                             PHASE_OUT_OF_SHOTS};
    struct square target;
    struct battle battle = battle_for(c, shooter, &target);
    struct board *enemy = battle.players[1 - shooter].board;
    const char *own_sketch = sketch_of(battle.players[shooter].board);
    struct board *enemy_after = board_from(sketch_of(enemy));
    enemy_after->cells[target.row * enemy->columns + target.column].shot = true;

    struct battle after = battle;
    after.players[shooter].hits += c->result == SHOT_HIT;
    after.players[shooter].misses += c->result != SHOT_HIT;
    after.players[shooter].shots_left -= c->cost;
    after.turn = c->sequel == PASSES ? 1 - shooter : shooter;
    after.phase = PHASE_AFTER[c->sequel];

    trying("%s", c->name);
    show_board(enemy);
    const struct player *player = &battle.players[shooter];
    show("players[%d] fires at row %d, column %d", shooter, target.row, target.column);
    show("before: shots_left %d, hits %d, misses %d", player->shots_left, player->hits,
         player->misses);
    const struct report report = battle_shoot(&battle, target);

    tip("Fire once, at the other player's board. The report names who fired, not who is next.");
    expect_enum("report.result", (int)report.result, (int)c->result, SHOT_RESULTS,
                COUNT(SHOT_RESULTS));
    expect_int("report.shooter", report.shooter, shooter);
    expect_int("report.target.row", report.target.row, target.row);
    expect_int("report.target.column", report.target.column, target.column);
    expect_board(battle.players[1 - shooter].board, sketch_of(enemy_after));
    expect_board(battle.players[shooter].board, own_sketch);
    tip("Only a new hit, under the standard rules, can sink a ship that is announced.");
    expect_char("report.sunk", report.sunk, c->sunk);
    tip("A repeat is a miss. Only free hits and the standard rules make a shot cost nothing.");
    expect_player(&battle, &after, shooter);
    tip("After every shot, a hit too: first all sunk, then out of shots, and only then the turn.");
    expect_state(&battle, &after);
}

Test(battle_shoot, every_shot_moves_the_game_to_its_next_state) {
    for (int round = 0; round < RANDOM_CASES; round++) {
        for (size_t i = 0; i < COUNT(SHOT_CASES); i++) {
            check_shot(&SHOT_CASES[i], round % PLAYERS);
        }
    }
}

static const struct battle *battle_in_play;

// z9 has the form of a square, so it shows whether commands come first.
static bool take_command(const struct battle *battle, const char answer[]) {
    expect_that(battle != NULL && battle->turn == battle_in_play->turn,
                "hook_command should be given the battle.");
    const bool is_command = strcmp(answer, "save") == 0 || strcmp(answer, "z9") == 0;
    if (is_command) {
        printf("(hook_command took %s)\n", answer);
    }
    return is_command;
}

static void print_sound(enum sound sound) {
    printf("(hook_sound: %s)\n", sound == SOUND_HIT ? "SOUND_HIT" : "SOUND_MISS");
}

static bool aim_at_a2(const struct battle *battle, struct square *target) {
    if (battle->players[battle->turn].computer_level == 0) {
        return false;
    }
    printf("(hook_computer_aims chose A2)\n");
    *target = (struct square){0, 1};
    return true;
}

static void connect_hooks(const struct battle *battle) {
    battle_in_play = battle;
    hooks_connect((struct hooks){print_sound, take_command, aim_at_a2});
}

#define ROW "Row, or row and column: "
#define COLUMN "Column: "
#define OFF_BOARD "That is off the board.\n"
#define NO_ROW "Type a letter, or a letter and a number.\n"
#define NO_COLUMN "Type a number.\n"

struct dialogue {
    const char *name;
    const char *input;
    const char *output;
    struct square target; // row -1 if the player leaves
};

static void check_dialogue(struct dialogue c, int rows, int columns) {
    const char *sketch = random_sketch(rows, columns);
    struct battle battle = battle_of(sketch, sketch, 10);
    battle.turn = chance_between(0, 1);
    const struct battle before = battle;
    connect_hooks(&battle);
    trying("%s, on a board of %d by %d", c.name, rows, columns);
    tip("A command or a bad answer leaves the state as it was, so the same prompt comes again.");
    supply_input(c.input);
    struct square target = {-1, -1};
    const bool has_target = battle_ask(&battle, &target);
    expect_output(printed(), c.output);
    tip("Return false when ask_line does. Otherwise store both the row and the column.");
    expect_bool("battle_ask", has_target, c.target.row >= 0);
    if (has_target) {
        expect_int("target->row", target.row, c.target.row);
        expect_int("target->column", target.column, c.target.column);
    }
    tip("Asking costs nothing, and changes nothing.");
    expect_state(&battle, &before);
    expect_board(battle.players[0].board, sketch);
    expect_board(battle.players[1].board, sketch);
}

Test(battle_ask, a_target_comes_in_one_answer_or_in_two) {
    static const struct dialogue CASES[] = {
        {"a whole square", "b3\nc4\n", ROW, {1, 2}},
        {"a row and then a column", "b\n3\n", ROW COLUMN, {1, 2}},
        {"a row off the board", "e\nd\n5\n", ROW OFF_BOARD ROW COLUMN, {3, 4}},
        {"a square off the board", "A20\na1\n", ROW OFF_BOARD ROW, {0, 0}},
        {"nonsense for a row", "3\n\nc 2\n", ROW NO_ROW ROW NO_ROW ROW, {2, 1}},
        {"a column off the board", "b\n6\n1\n", ROW COLUMN OFF_BOARD COLUMN, {1, 0}},
        {"nonsense for a column",
         "b\nc\nc2\n4\n",
         ROW COLUMN NO_COLUMN COLUMN NO_COLUMN COLUMN,
         {1, 3}},
        {"a command for a row", "save\nb3\n", ROW "(hook_command took save)\n" ROW, {1, 2}},
        {"a command like a square", "z9\nb3\n", ROW "(hook_command took z9)\n" ROW, {1, 2}},
        {"a command for a column",
         "b\nsave\n3\n",
         ROW COLUMN "(hook_command took save)\n" COLUMN,
         {1, 2}},
        {"quit for a row", "quit\nb3\n", ROW, {-1, -1}},
        {"quit for a column", "b\nquit\n3\n", ROW COLUMN, {-1, -1}},
        {"no input", "", ROW, {-1, -1}},
        {"no input for the column", "b\n", ROW COLUMN, {-1, -1}},
        {"no input after a mistake", "?\n", ROW NO_ROW ROW, {-1, -1}},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_dialogue(CASES[i], 4, 5);
    }
    const char *longest = text("b%*d\n", ANSWER_SIZE - 2, 3);
    check_dialogue((struct dialogue){"an answer that fills ANSWER_SIZE", longest, ROW, {1, 2}}, 4,
                   5);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int rows = chance_between(1, MAX_SIDE);
        const int columns = chance_between(1, MAX_SIDE);
        const size_t slips = (size_t)chance_between(0, 12);
        const char *input = text("%s%c\n%s%d\n", repeated(text("a%d\n", columns + 1), slips),
                                 'a' + rows - 1, repeated("x\n", slips), columns);
        const char *output = text(ROW "%s" COLUMN "%s", repeated(OFF_BOARD ROW, slips),
                                  repeated(NO_COLUMN COLUMN, slips));
        check_dialogue((struct dialogue){"the last square", input, output, {rows - 1, columns - 1}},
                       rows, columns);
    }
}

// The pages of a game on a board of 1 by 3.

static const char *picture(const char *marks) {
    return text("  +---+---+---+\nA | %c | %c | %c |\n  +---+---+---+\n    1   2   3\n", marks[0],
                marks[1], marks[2]);
}

static const char *turn_page(const char *name, int shots, int hits, int misses, const char *marks) {
    return text("\n%s to fire.   Shots left: %d   Hits: %d   Misses: %d\n%s", name, shots, hits,
                misses, picture(marks));
}

static const char *shot_page(const char *sound, const char *news, const char *marks) {
    return text("(hook_sound: %s)\n\n%s\n%s", sound, news, picture(marks));
}

static const char *reveal_page(const char *ending, const char *owner, const char *marks) {
    return text("\n%s %s's fleet:\n%s", ending, owner, picture(marks));
}

// `pages` ends with NULL.
static void check_game(const char *name, struct battle battle, const char *input, bool is_finished,
                       const char *const pages[]) {
    announce_fleet(&battle);
    const char *expected = printed();
    for (size_t i = 0; pages[i] != NULL; i++) {
        expected = text("%s%s", expected, pages[i]);
    }
    connect_hooks(&battle);
    trying("%s", name);
    tip("Follow the header's steps. Both pictures of a shot show the board that was fired at.");
    supply_input(input);
    const bool result = battle_play(&battle);
    expect_output(printed(), expected);
    tip("Return true for a game that reached its end, whoever won.");
    expect_bool("battle_play", result, is_finished);
    tip("Play in the caller's battle, and leave the freeing to the caller.");
    expect_bool("whether the phase is PHASE_PLAYING", battle.phase == PHASE_PLAYING, !is_finished);
    expect_that(battle.players[0].board != NULL, "The boards have gone.");
    printed();
}

#define PAGES(...) ((const char *const[]){__VA_ARGS__, NULL})

Test(battle_play, the_loop_draws_asks_and_shoots_until_the_game_is_over) {
    static const char WIN[] = "Player 1 has sunk every ship, and wins!";
    static const char LOSS[] = "Player 2 is out of shots, and loses.";
    const int shots = chance_between(3, 99);
    check_game("leaving at once", battle_of("S..", ".DD", shots), "quit\na1\n", false,
               PAGES(turn_page("Player 1", shots, 0, 0, "   "), ROW));
    check_game("two hits and a win", battle_of("S..", ".DD", shots), "a2\na\n3\n", true,
               PAGES(turn_page("Player 1", shots, 0, 0, "   "), ROW,
                     shot_page("SOUND_HIT", "Player 1 fires at A2: a hit!", " * "),
                     turn_page("Player 1", shots - 1, 1, 0, " * "), ROW COLUMN,
                     shot_page("SOUND_HIT", "Player 1 fires at A3: a hit!", " **"),
                     reveal_page(WIN, "Player 1", "S  "), reveal_page(WIN, "Player 2", " **")));
    check_game("a miss passes the turn, and the input ends", battle_of("S..", ".DD", shots), "a1\n",
               false,
               PAGES(turn_page("Player 1", shots, 0, 0, "   "), ROW,
                     shot_page("SOUND_MISS", "Player 1 fires at A1: a miss.", "-  "),
                     turn_page("Player 2", shots, 0, 0, "   "), ROW));

    struct battle battle = battle_of("Dd.", "-.S", 1);
    battle.turn = 1;
    check_game("a half-played game, lost by a repeat", battle, "a2\na1\n", true,
               PAGES(turn_page("Player 2", 1, 0, 0, " * "), ROW,
                     shot_page("SOUND_MISS",
                               "Player 2 fires at A2: a miss. That square was shot before.", " * "),
                     reveal_page(LOSS, "Player 1", "D* "), reveal_page(LOSS, "Player 2", "- S")));

    battle = battle_of("S..", "..S", shots);
    battle.players[1].computer_level = 1;
    check_game("a turn played by the computer", battle, "a1\na3\n", true,
               PAGES(turn_page("Player 1", shots, 0, 0, "   "), ROW,
                     shot_page("SOUND_MISS", "Player 1 fires at A1: a miss.", "-  "),
                     turn_page("The computer", shots, 0, 0, "   "),
                     "(hook_computer_aims chose A2)\n",
                     shot_page("SOUND_MISS", "The computer fires at A2: a miss.", " - "),
                     turn_page("Player 1", shots - 1, 0, 1, "-  "), ROW,
                     shot_page("SOUND_HIT", "Player 1 fires at A3: a hit!", "- *"),
                     reveal_page(WIN, "Player 1", "S- "), reveal_page(WIN, "The computer", "- *")));

    battle = battle_of("..S", "DD.", shots);
    battle.rules.standard = true;
    check_game("the standard rules, where a hit passes the turn", battle, "a1\n", false,
               PAGES("\nPlayer 1 to fire.   Hits: 0   Misses: 0\n", picture("   "), ROW,
                     shot_page("SOUND_HIT", "Player 1 fires at A1: a hit!", "*  "),
                     "\nPlayer 2 to fire.   Hits: 0   Misses: 0\n", picture("   "), ROW));
}

static void check_menu(const char *name, const char *input, bool expected, const char *output) {
    trying("%s", name);
    tip("Only About goes round again. ask_int deals with bad answers by itself.");
    supply_input(input);
    const bool result = battle_menu();
    expect_output(printed(), output);
    tip("Return true for Play, and false for every way of leaving.");
    expect_bool("battle_menu", result, expected);
}

Test(battle_menu, the_menu_comes_back_after_about) {
    announce_title();
    const char *menu = text("%s1. Play\n2. About\n3. Quit\nYour choice: ", printed());
    announce_about();
    const char *round = text("%s%s", menu, printed());

    check_menu("Play", "1\n3\n", true, menu);
    check_menu("Quit", "3\n1\n", false, menu);
    check_menu("the word quit", "quit\n1\n", false, menu);
    check_menu("no input", "", false, menu);
    check_menu("About, and then Play", "2\n1\n", true, text("%s%s", round, menu));
    check_menu("About, and then no input", "2\n", false, text("%s%s", round, menu));
    check_menu("bad choices", "0\n4\nx\n1\n", true,
               text("%s%s", menu, repeated("Please type a number from 1 to 3.\nYour choice: ", 3)));
    const size_t rounds = (size_t)chance_between(3, 9);
    check_menu("About, again and again", text("%s3\n", repeated("2\n", rounds)), false,
               text("%s%s", repeated(round, rounds), menu));
}
