// The loop's expected output is made with the learner's own hunt_draw and
// hunt_report, so that a fault in one of those costs only its own task.
#include <limits.h>
#include <string.h>

#include "extras.h"
#include "harness.h"
#include "knight_game.h"
#include "support_chess.h"

enum {
    RANDOM_CASES = 60,
    LEFT_OVER = 77,
    SQUARES = CHESS_SIDE * CHESS_SIDE,
    LONGEST_GAME = 30
};

static const char HEADER_BOARD[] = "/....p/.....P/...N///......k";
static const char CROWDED_BOARD[] = "r.b/...q/.N/...n/p.P//..k";

static int8_t *square_at(struct hunt *hunt, int square) {
    return &hunt->board.square[square / CHESS_SIDE][square % CHESS_SIDE];
}

static void place(struct hunt *hunt, int square, int piece) {
    *square_at(hunt, square) = (int8_t)piece;
    if (piece == PLAYER_KNIGHT) {
        hunt->x = square % CHESS_SIDE;
        hunt->y = square / CHESS_SIDE;
    }
    if (piece > 0) {
        hunt->enemies[hunt->enemy_count++] = square;
    }
}

static struct hunt hunt_on(struct chessboard board) {
    struct hunt hunt = {.board = board};
    for (int square = 0; square < SQUARES; square++) {
        place(&hunt, square, *square_at(&hunt, square));
    }
    return hunt;
}

// Part of the way through a hunt, with the list in any order.
static struct hunt random_hunt(void) {
    static const int OWN_PIECES[] = {-PAWN, -ROOK, -BISHOP, -QUEEN, -KING, -PAWN, PLAYER_KNIGHT};
    int squares[SQUARES];
    for (int i = 0; i < SQUARES; i++) {
        squares[i] = i;
    }
    chance_shuffle(squares, SQUARES);
    struct hunt hunt = {.jumps_made = chance_between(0, 120)};
    const int enemies = chance_one_in(3) ? MAX_ENEMIES : chance_between(1, MAX_ENEMIES);
    for (int i = 0; i < enemies; i++) {
        place(&hunt, squares[i], i == enemies / 2 ? KING : chance_between(PAWN, QUEEN));
    }
    for (size_t i = 0; i < COUNT(OWN_PIECES); i++) {
        place(&hunt, squares[MAX_ENEMIES + i], OWN_PIECES[i]);
    }
    return hunt;
}

// The square that a jump lands on, or -1 if it is not valid.
static int target_of(const struct hunt *hunt, int jump) {
    if (jump < 0 || jump >= KNIGHT_JUMPS) {
        return -1;
    }
    const int x = hunt->x + CHESS_JUMPS[jump].dx;
    const int y = hunt->y + CHESS_JUMPS[jump].dy;
    const bool is_inside = x >= 0 && x < CHESS_SIDE && y >= 0 && y < CHESS_SIDE;
    return is_inside && hunt->board.square[y][x] >= 0 ? y * CHESS_SIDE + x : -1;
}

// The position after a jump, set out again piece by piece.
static struct hunt hunt_after(struct hunt before, int jump) {
    const int target = target_of(&before, jump);
    if (target < 0) {
        return before;
    }
    struct hunt after = {.board = before.board, .jumps_made = before.jumps_made + 1};
    chess_put(&after.board, before.x, before.y, EMPTY_SQUARE);
    place(&after, target, PLAYER_KNIGHT);
    for (size_t i = 0; i < before.enemy_count; i++) {
        place(&after, before.enemies[i], *square_at(&after, before.enemies[i]));
    }
    return after;
}

static struct hunt_event event_of(struct hunt before, int jump) {
    const int target = target_of(&before, jump);
    if (target < 0) {
        return (struct hunt_event){EVENT_REFUSED, {.jump = jump}};
    }
    const int8_t piece = *square_at(&before, target);
    const struct landing landing = {target % CHESS_SIDE, target / CHESS_SIDE};
    switch (piece) {
    case EMPTY_SQUARE:
        return (struct hunt_event){EVENT_MOVED, {.landing = landing}};
    case KING:
        return (struct hunt_event){EVENT_WON, {.jumps_made = before.jumps_made + 1}};
    default:
        return (struct hunt_event){EVENT_CAPTURED, {.capture = {piece, before.enemy_count - 1}}};
    }
}

static void expect_hunt(const struct hunt *got, const struct hunt *expected) {
    expect_chessboard(&got->board, &expected->board);
    expect_int("hunt->x", got->x, expected->x);
    expect_int("hunt->y", got->y, expected->y);
    expect_int("hunt->jumps_made", got->jumps_made, expected->jumps_made);
    expect_size("hunt->enemy_count", got->enemy_count, expected->enemy_count);
    expect_ints("hunt->enemies", got->enemies, expected->enemies, expected->enemy_count);
}

static void expect_silence(void) {
    expect_that(printed()[0] == '\0', "This function must print nothing on stdout.");
}

static void check_start(const char *name, struct chessboard board) {
    const struct hunt expected = hunt_on(board);
    struct hunt hunt;
    memset(&hunt, LEFT_OVER, sizeof hunt);
    trying("%s", name);
    chess_show(&board);
    tip("*hunt held rubbish before the call, so set every member. An enemy's entry is y * 8 + x.");
    hunt_start(&hunt, &board);
    expect_hunt(&hunt, &expected);
    expect_silence();
}

Test(hunt_start, the_knight_is_found_and_the_enemies_are_listed) {
    check_start("a knight, a pawn and a king", chess_board(HEADER_BOARD));
    check_start("pieces in the corners", chess_board("n......p///////N......k"));
    check_start("no enemy at all", chess_board("///////.......N"));
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_start("a random position", random_hunt().board);
    }
}

static const char *picture_of(struct hunt hunt) {
    static const char EDGE[] = "  +-------------------------+\n";
    char rows[CHESS_SIDE][sizeof EDGE];
    for (int y = 0; y < CHESS_SIDE; y++) {
        memcpy(rows[y], text("%d |%25s|\n", y, ""), sizeof EDGE);
        for (int x = 0; x < CHESS_SIDE; x++) {
            rows[y][5 + 3 * x] = chess_letter(hunt.board.square[y][x]);
        }
    }
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        const int target = target_of(&hunt, jump);
        if (target >= 0) {
            rows[target / CHESS_SIDE][4 + 3 * (target % CHESS_SIDE)] = (char)('0' + jump);
        }
    }
    const char *picture = text("     0  1  2  3  4  5  6  7\n%s", EDGE);
    for (int y = 0; y < CHESS_SIDE; y++) {
        picture = text("%s%s", picture, rows[y]);
    }
    picture = text("%s%sJumps: %d\nEnemies:", picture, EDGE, hunt.jumps_made);
    for (size_t i = 0; i < hunt.enemy_count; i++) {
        picture = text("%s %c", picture, chess_letter(*square_at(&hunt, hunt.enemies[i])));
    }
    return text("%s\n", picture);
}

static void check_draw(const char *name, struct hunt hunt) {
    const struct hunt before = hunt;
    trying("%s, with the knight at (%d, %d)", name, hunt.x, hunt.y);
    tip("Only a valid jump gets a number. The last line follows the order of the list.");
    hunt_draw(&hunt);
    expect_output(printed(), picture_of(before));
    expect_hunt(&hunt, &before);
}

Test(hunt_draw, the_valid_jumps_are_numbered_on_the_board) {
    check_draw("the header's picture", hunt_on(chess_board(HEADER_BOARD)));
    check_draw("no enemy left", hunt_on(chess_board("N")));
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_draw("a random position", random_hunt());
    }
}

static void expect_event(struct hunt_event got, struct hunt_event expected) {
    static const char *const KINDS[] = {"EVENT_REFUSED", "EVENT_MOVED", "EVENT_CAPTURED",
                                        "EVENT_WON"};
    expect_enum("the event's kind", (int)got.kind, (int)expected.kind, KINDS, COUNT(KINDS));
    switch (expected.kind) {
    case EVENT_REFUSED:
        expect_int("as.jump", got.as.jump, expected.as.jump);
        break;
    case EVENT_MOVED:
        expect_int("as.landing.x", got.as.landing.x, expected.as.landing.x);
        expect_int("as.landing.y", got.as.landing.y, expected.as.landing.y);
        break;
    case EVENT_CAPTURED:
        expect_int("as.capture.piece", got.as.capture.piece, expected.as.capture.piece);
        expect_size("as.capture.enemies_left", got.as.capture.enemies_left,
                    expected.as.capture.enemies_left);
        break;
    case EVENT_WON:
        expect_int("as.jumps_made", got.as.jumps_made, expected.as.jumps_made);
        break;
    }
}

static void check_turn(struct hunt before, int jump) {
    struct hunt hunt = before;
    const struct hunt after = hunt_after(before, jump);
    const int target = target_of(&before, jump);
    trying("jump %d from (%d, %d), %s", jump, hunt.x, hunt.y,
           target < 0 ? "which is not valid"
                      : text("onto %s", chess_piece_words(*square_at(&before, target))));
    chess_show(&hunt.board);
    const struct hunt_event event = hunt_turn(&hunt, jump);
    tip("%s", target < 0 ? "A refused jump changes nothing, and is not counted."
                         : "Clear the old square, and keep the count that compact returns.");
    expect_hunt(&hunt, &after);
    tip("Set the kind, and only that kind's member: the members of a union share their bytes.");
    expect_event(event, event_of(before, jump));
    expect_silence();
}

Test(hunt_turn, a_turn_changes_the_world_and_says_how) {
    static const int JUMPS[] = {3, 0, 1, 2, 4, 5, 6, 7, 8, -1, 32, INT_MAX, INT_MIN};
    static const char *const BOARDS[] = {HEADER_BOARD, CROWDED_BOARD, "k/..N"};
    for (size_t i = 0; i < COUNT(BOARDS) + RANDOM_CASES; i++) {
        const struct hunt hunt =
            i < COUNT(BOARDS) ? hunt_on(chess_board(BOARDS[i])) : random_hunt();
        for (size_t j = 0; j < COUNT(JUMPS); j++) {
            check_turn(hunt, JUMPS[j]);
        }
    }
}

static void check_report(const char *kind, struct hunt_event event, const char *line) {
    trying("an %s", kind);
    tip("Read only the member that belongs to this kind, and end each case with a break.");
    hunt_report(event);
    expect_output(printed(), text("%s\n", line));
}

Test(hunt_report, each_kind_of_event_has_its_own_line) {
    static const char *const NAMES[] = {"", "pawn", "rook", "knight", "bishop", "queen"};
    check_report("EVENT_WON", (struct hunt_event){EVENT_WON, {.jumps_made = 1}},
                 "You take the king in 1 jump!");
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int jump = chance_between(-20, 200);
        const struct landing at = {chance_between(0, 7), chance_between(0, 7)};
        const struct capture taken = {PAWN + i % QUEEN, (size_t)i % MAX_ENEMIES};
        check_report("EVENT_REFUSED", (struct hunt_event){EVENT_REFUSED, {.jump = jump}},
                     text("Jump %d is not valid here.", jump));
        check_report("EVENT_MOVED", (struct hunt_event){EVENT_MOVED, {.landing = at}},
                     text("The knight lands on (%d, %d).", at.x, at.y));
        check_report(
            "EVENT_CAPTURED", (struct hunt_event){EVENT_CAPTURED, {.capture = taken}},
            text("You take the %s. Enemies left: %zu.", NAMES[taken.piece], taken.enemies_left));
        check_report("EVENT_WON", (struct hunt_event){EVENT_WON, {.jumps_made = i + 2}},
                     text("You take the king in %d jumps!", i + 2));
    }
}

// A game written line by line: what is typed, and what should come of it.
struct script {
    struct hunt start;
    struct hunt now;
    const char *input;
    const char *output;
};

static struct script script_from(struct hunt hunt) {
    trying("drawing the position before a game");
    hunt_draw(&hunt);
    return (struct script){hunt, hunt, "", printed()};
}

static void type(struct script *script, const char *line, const char *reply) {
    script->input = text("%s%s\n", script->input, line);
    script->output = text("%sJump? %s", script->output, reply);
}

static enum event_kind type_jump(struct script *script, const char *line, int jump) {
    const struct hunt_event event = event_of(script->now, jump);
    script->now = hunt_after(script->now, jump);
    if (event.kind != EVENT_REFUSED) {
        hunt_draw(&script->now);
    }
    hunt_report(event);
    type(script, line, printed());
    return event.kind;
}

static void type_hint(struct script *script, const char *line) {
    hunt_extra(&script->now, "hint");
    type(script, line, printed());
}

static void check_play(const char *name, struct script script, enum hunt_end end,
                       const char *unread) {
    static const char *const ENDS[] = {"HUNT_WON", "HUNT_STUCK", "HUNT_QUIT"};
    trying("%s", name);
    supply_input(text("%s%s", script.input, unread));
    tip("Draw at the start and after each jump that is made, and then report.");
    const enum hunt_end got = hunt_play(&script.start);
    expect_output(printed(), script.output);
    tip("The header says how each kind of game ends. Play on *hunt itself, not on a copy.");
    expect_enum("hunt_play", (int)got, (int)end, ENDS, COUNT(ENDS));
    expect_string("the input left unread", unread_input(), unread);
    expect_hunt(&script.start, &script.now);
}

static void check_quit(const char *name, struct script script) {
    type(&script, "quit", "");
    check_play(name, script, HUNT_QUIT, "1\n");
}

Test(hunt_play, the_hunt_ends_with_a_win_a_quit_or_no_valid_jump) {
    struct script script = script_from(hunt_on(chess_board(HEADER_BOARD)));
    check_quit("quitting at once", script);
    type_jump(&script, "4", 4);
    check_quit("one jump, and then quit", script);

    struct script unfinished = script;
    unfinished.output = text("%sJump? ", script.output);
    check_play("the input ends after one jump", unfinished, HUNT_QUIT, "");

    type_jump(&script, "3", 3);
    check_play("taking the king in two", script, HUNT_WON, "1\n");

    script = script_from(hunt_on(chess_board("N/..P/.R//....k")));
    script.output = text("%sThe knight has no valid jump.\n", script.output);
    check_play("a knight with no valid jump", script, HUNT_STUCK, "1\n");

    check_quit("only jump 0 is valid", script_from(hunt_on(chess_board("k//////.....P/.......N"))));
    check_quit("only jump 7 is valid", script_from(hunt_on(chess_board(".......N//......P/k"))));
}

Test(hunt_play, a_bad_answer_gets_a_message_and_costs_nothing) {
    static const char *const WORDS[] = {"left", "", "3x", "1 2", "99999999999"};
    const struct script start = script_from(hunt_on(chess_board(HEADER_BOARD)));
    struct script script = start;
    type_jump(&script, "2", 2);
    type_jump(&script, "8", 8);
    type_jump(&script, "-1", -1);
    check_quit("jumps that are refused: no new picture", script);
    for (size_t i = 0; i < COUNT(WORDS); i++) {
        script = start;
        type(&script, WORDS[i], "Type the number of a jump, hint or quit.\n");
        type_jump(&script, " +1 ", 1);
        check_quit(text("%s is not a number", quoted(WORDS[i])), script);
    }
    script = start;
    type_hint(&script, " Hint");
    check_quit("hint is answered by hunt_extra", script);

    script = start;
    type(&script, repeated("1", HUNT_ANSWER_SIZE), "That line is too long.\n");
    type_jump(&script, text("%*d", HUNT_ANSWER_SIZE - 1, 1), 1);
    check_quit("an answer has room for HUNT_ANSWER_SIZE - 1 characters", script);
}

Test(hunt_play, random_games_follow_the_same_rules) {
    for (int i = 0; i < RANDOM_CASES / 4; i++) {
        const struct hunt hunt = random_hunt();
        bool can_jump = false;
        for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
            can_jump = can_jump || target_of(&hunt, jump) >= 0;
        }
        if (!can_jump) {
            continue;
        }
        struct script script = script_from(hunt);
        bool is_won = false;
        for (int turn = 0; turn < LONGEST_GAME && !is_won; turn++) {
            const int jump = chance_between(0, KNIGHT_JUMPS);
            is_won = type_jump(&script, text("%d", jump), jump) == EVENT_WON;
        }
        if (is_won) {
            check_play("a random game that is won", script, HUNT_WON, "1\n");
        } else {
            check_quit("a random game", script);
        }
    }
}
