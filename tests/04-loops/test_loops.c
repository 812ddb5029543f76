#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"
#include "loops.h"

enum {
    WIDEST_BASE = 200,
    MOST_DISCS_DRAWN = 30,
    MOST_DISCS_COUNTED = 63,
    SIDE = 10,
    SQUARES = SIDE * SIDE,
    LONGEST_DISTANCE = 18,
    LARGEST_NUMBER = 1000,
    SHOTS = 4,
    RANDOM_QUESTIONS = 100,
    RANDOM_GAMES = 4,
    LEFT = -1
};

static const char REFUSAL[] = "That is not one of the choices.\n";
static const char OPENING[] = "FIND THE SUBMARINE\n"
                              "It hides in a sea of 10 by 10 squares, numbered 0 to 99.\n"
                              "Choose a mission.\n";

static void check_base(int width) {
    trying("print_base(%d)", width);
    tip("Count the stars. A loop from 0 that runs while i < width makes `width` rounds. The "
        "newline comes once, after the loop.");
    print_base(width);
    expect_output(printed(), text("%s\n", repeated("*", (size_t)width)));
}

Test(print_base, a_base_is_a_line_of_stars) {
    check_base(5);
    for (int width = 0; width <= WIDEST_BASE; width++) {
        check_base(width);
    }
}

static void check_disc(int size, int discs, const char *expected) {
    trying("print_disc(%d, %d)", size, discs);
    show("The test adds the [ and the ], so that your spaces can be seen.");
    tip("This cell is %d wide, with the same number of spaces on each side, and no newline.",
        2 * discs + 5);
    printf("[");
    print_disc(size, discs);
    printf("]\n");
    expect_output(printed(), text("[%s]\n", expected));
}

Test(print_disc, a_disc_stands_in_the_middle_of_its_cell) {
    check_disc(1, 3, "    OOO    ");
    check_disc(3, 3, "  OOOOOOO  ");
    check_disc(0, 3, "     |     ");
    check_disc(4, 4, "  OOOOOOOOO  ");
    for (int size = 0; size <= MOST_DISCS_DRAWN; size++) {
        // The cell that fits this disc best, and then a space wider each side for each disc more.
        const char *disc = size == 0 ? "|" : text("O%s", repeated("OO", (size_t)size));
        const char *cell = text("  %s  ", disc);
        for (int discs = size; discs <= MOST_DISCS_DRAWN; discs++) {
            if (discs > 0) {
                check_disc(size, discs, cell);
            }
            cell = text(" %s ", cell);
        }
    }
}

static void check_moves(int discs, long long expected) {
    trying("a pile of %d disc%s", discs, discs == 1 ? "" : "s");
    tip("%s", expected > INT_MAX ? "Only a long long holds this exactly. An int is too small, "
                                   "and a double loses the last digits."
                                 : "Start at 0. Then, once for each disc, double and add one.");
    expect_int(text("moves_needed(%d)", discs), moves_needed(discs), expected);
}

Test(moves_needed, each_disc_doubles_the_moves_and_adds_one) {
    check_moves(3, 7);
    check_moves(10, 1023);
    // In binary, each answer is a row of ones.
    for (int discs = 0; discs <= MOST_DISCS_COUNTED; discs++) {
        check_moves(discs, LLONG_MAX >> (MOST_DISCS_COUNTED - discs));
    }
}

// Walks round the diamond that has the shot at its centre.
static const char *sonar_picture(int shot, int distance) {
    struct grid sea = grid_make(SIDE, SIDE);
    for (int down = -distance; down <= distance; down++) {
        const int across = distance - abs(down);
        grid_mark(&sea, shot % SIDE - across, shot / SIDE + down, '?');
        grid_mark(&sea, shot % SIDE + across, shot / SIDE + down, '?');
    }
    const char *picture = "";
    for (int y = 0; y < SIDE; y++) {
        const char *line = "";
        for (int x = 0; x < SIDE; x++) {
            line = sea.cells[y][x] == '?' ? text("%s%3d", line, y * SIDE + x) : text("%s  .", line);
        }
        picture = text("%s%s\n", picture, line);
    }
    return picture;
}

static void check_sonar(int shot, int distance) {
    trying("print_sonar(%d, %d)", shot, distance);
    tip("Each square is 3 characters wide, and a newline ends each row of 10.");
    print_sonar(shot, distance);
    expect_output(printed(), sonar_picture(shot, distance));
}

Test(print_sonar, the_squares_at_that_distance_show_their_numbers) {
    check_sonar(12, 1);
    check_sonar(44, 3);
    check_sonar(70, 0);
    check_sonar(44, LONGEST_DISTANCE);
    for (int distance = 0; distance <= LONGEST_DISTANCE; distance++) {
        check_sonar(0, distance);
    }
    for (int shot = 0; shot < SQUARES; shot++) {
        check_sonar(shot, chance_between(1, SIDE));
    }
}

// What ask_number prints when it has to refuse so many lines.
static const char *asking(int low, int high, int refusals) {
    const char *prompt = text("Your number (%d to %d): ", low, high);
    return text("%s%s", repeated(text("%s%s", prompt, REFUSAL), (size_t)refusals), prompt);
}

struct question {
    const char *name;
    int low;
    int high;
    const char *input;
    int refusals;
    int answer;
    const char *tip;
};

static void expect_answer(struct question q) {
    tip("%s", q.tip);
    expect_int(text("ask_number(%d, %d)", q.low, q.high), ask_number(q.low, q.high), q.answer);
    tip("Print the prompt before every line read, and the message once for each bad line. What "
        "the player types is not shown here.");
    expect_output(printed(), asking(q.low, q.high, q.refusals));
}

static void check_question(struct question q) {
    trying("%s", q.name);
    supply_input(q.input);
    expect_answer(q);
}

Test(ask_number, it_asks_until_the_answer_is_good_or_the_player_leaves) {
    static const char RANGE[] = "The numbers from low to high are good, both included.";
    static const char REST[] = "Call skip_line after every scanf. It returns a space if there "
                               "was nothing more on the line.";
    static const char NONE[] = "There is a number only if scanf returned 1.";
    static const char QUIT[] = "Return -1 when skip_line finds a q or a Q.";
    static const char END[] = "When the input has ended, scanf returns less than 0. Return -1.";
    static const struct question QUESTIONS[] = {
        {"a good answer at once", 1, 9, "5\n", 0, 5, RANGE},
        {"the lowest choice", 0, 99, "0\n", 0, 0, RANGE},
        {"the highest choice", 1, 1000, "1000\n", 0, 1000, RANGE},
        {"too high, then good", 1, 9, "10\n3\n", 1, 3, RANGE},
        {"too low twice, then good", 1, 9, "0\n-1\n3\n", 2, 3, RANGE},
        {"a word, which scanf leaves unread, then a number", 0, 9, "five\n5\n", 1, 5, REST},
        {"a line of several words", 0, 9, "let me see 3\n5\n", 1, 5, REST},
        {"two numbers on one line", 0, 99, "4 7\n47\n", 1, 47, REST},
        {"a number with more after it", 0, 9, "3x\n2.5\n6\n", 2, 6, REST},
        {"spaces around the number", 1, 9, "  7  \n", 0, 7, REST},
        {"a minus sign alone", 0, 9, "-\n8\n", 1, 8, NONE},
        {"a number too high, then a word", 0, 9, "123456789\nno\n4\n", 2, 4, NONE},
        {"the player types quit", 1, 9, "quit\n5\n", 0, LEFT, QUIT},
        {"the player types Q", 1, 9, "12\n  Q\n5\n", 1, LEFT, QUIT},
        {"the input ends, so asking again is no use", 0, 9, "", 0, LEFT, END},
        {"the input ends after a bad line", 1, 9, "12\n", 1, LEFT, END},
        {"a last line with no newline", 1, 9, "6", 0, 6, REST},
    };
    for (size_t i = 0; i < COUNT(QUESTIONS); i++) {
        check_question(QUESTIONS[i]);
    }
    check_question((struct question){"a very patient question", 1, 9,
                                     text("%s2\n", repeated("0\n", 150)), 150, 2,
                                     "There is no limit to the number of tries."});
    for (int i = 0; i < RANDOM_QUESTIONS; i++) {
        const int low = chance_between(0, LARGEST_NUMBER);
        const int high = i % 10 == 0 ? low : chance_between(low, LARGEST_NUMBER);
        const int first = chance_between(low, high);
        const int second = chance_between(low, high);
        const char *input = text("%d\n%d\n%d\n%d\n", low - 1, high + 1, first, second);
        check_question(
            (struct question){"two questions in a row", low, high, input, 2, first, RANGE});
        expect_answer((struct question){.low = low,
                                        .high = high,
                                        .answer = second,
                                        .tip = "The first call must leave the next line unread."});
    }
}

// A game is written down move by move: what is typed, and what must be printed.
struct script {
    const char *input;
    const char *output;
    int shots_left;
};

static void add(struct script *script, const char *input, const char *output) {
    script->input = text("%s%s", script->input, input);
    script->output = text("%s%s", script->output, output);
}

static struct script begin(const char *input, int refusals) {
    return (struct script){input, text("%s%s", OPENING, asking(1, SQUARES, refusals)), SHOTS};
}

static void aim(struct script *script, const char *input, int refusals) {
    add(script, input,
        text("Shots left: %d\n%s", script->shots_left--, asking(0, SQUARES - 1, refusals)));
}

static void miss(struct script *script, int shot, int distance) {
    aim(script, text("%d\n", shot), 0);
    add(script, "", text("Miss. The sonar says %d.\n%s", distance, sonar_picture(shot, distance)));
}

static void play(const char *name, struct script script, const char *ending) {
    trying("%s", name);
    tip("The end of loops.h has every text. What the player types is not shown here.");
    const struct program_run run = run_program(NULL, script.input);
    expect_output(run.output, text("%s%s\n", script.output, ending));
    tip("However the game ends, main returns 0.");
    expect_int("what main returned", run.status, 0);
}

static const char WON[] = "Hit! You sank the submarine.";

Test(submarine, a_hit_wins_and_four_misses_lose) {
    struct script script = begin("7\n", 0);
    aim(&script, "30\n", 0);
    play("mission 7 hides it on square 30, and the first shot hits", script, WON);

    script = begin("7\n", 0);
    miss(&script, 44, 5);
    aim(&script, "30\n", 0);
    play("a miss, then a hit", script, WON);

    script = begin("100\n", 0);
    miss(&script, 0, 10);
    miss(&script, 20, 10);
    miss(&script, 20, 10);
    miss(&script, 18, 1);
    play("four misses, and there is no fifth shot", script, "Out of shots. It was on square 19.");

    script = begin("97\n", 0);
    miss(&script, 99, 18);
    miss(&script, 9, 9);
    miss(&script, 10, 1);
    aim(&script, "0\n", 0);
    play("a hit with the last shot is a win", script, WON);
}

Test(submarine, a_bad_answer_is_free_and_the_player_may_leave) {
    struct script script = begin("0\n101\n1\n", 2);
    aim(&script, "100\nb3\n92\n", 2);
    play("bad answers cost no shot", script, WON);

    play("the player quits instead of choosing a mission", begin("quit\n5\n", 0), "Goodbye.");

    script = begin("7\n", 0);
    miss(&script, 31, 1);
    aim(&script, "", 0);
    play("the input ends in the middle of a game", script, "Goodbye.");
}

Test(submarine, every_mission_can_be_played) {
    for (int game = 0; game < RANDOM_GAMES; game++) {
        // Multiplying by 37 undoes multiplying by 73, as far as the last two digits go.
        const int hidden = chance_between(0, SQUARES - 1);
        const int mission = ((hidden + 81) * 37 + 99) % SQUARES + 1;
        const bool wins = game % 2 == 0;
        struct script script = begin(text("%d\n", mission), 0);
        for (int misses = wins ? 2 : SHOTS; misses > 0; misses--) {
            const int rows = chance_between(1, SIDE / 2);
            const int columns = chance_between(0, SIDE / 2);
            const int down = hidden / SIDE < SIDE / 2 ? rows : -rows;
            const int across = hidden % SIDE < SIDE / 2 ? columns : -columns;
            miss(&script, hidden + down * SIDE + across, rows + columns);
        }
        if (wins) {
            aim(&script, text("%d\n", hidden), 0);
        }
        play(text("mission %d hides it on square %d", mission, hidden), script,
             wins ? WON : text("Out of shots. It was on square %d.", hidden));
    }
}
