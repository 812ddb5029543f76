#include "support_saves.h"

#include <string.h>

#include "harness.h"
#include "support_battles.h"

// Players have files like this one on their disks. It must load for ever, so
// never change it.
static const char FORMAT_1_FILE[] = "battleship save 1\n"
                                    "rows 2\n"
                                    "columns 3\n"
                                    "ships 2\n"
                                    "shots 10\n"
                                    "free-hits 0\n"
                                    "standard 0\n"
                                    "turn 1\n"
                                    "computer 0\n"
                                    "shots-left 8\n"
                                    "hits 1\n"
                                    "misses 1\n"
                                    "S..\n"
                                    ".S.\n"
                                    "computer 0\n"
                                    "shots-left 10\n"
                                    "hits 0\n"
                                    "misses 0\n"
                                    "-.s\n"
                                    "S..\n"
                                    "check 58283\n";

enum {
    CHECKSUM_FACTOR = 31,
    CHECKSUM_PRIME = 65521,
    LETTERS = 26
};

static struct board *kept_board(int rows, int columns) {
    struct board *board = kept_memory(sizeof *board);
    const size_t cells = (size_t)rows * (size_t)columns;
    *board = (struct board){rows, columns, kept_memory(cells * sizeof(struct cell))};
    return board;
}

struct saved example_save(void) {
    struct board *first = kept_board(2, 3);
    first->cells[0].ship = 'S';
    first->cells[4].ship = 'S';
    struct board *second = kept_board(2, 3);
    second->cells[0].shot = true;
    second->cells[2] = (struct cell){'S', true};
    second->cells[3].ship = 'S';
    const struct battle battle = {
        .rules = {.rows = 2, .columns = 3, .ships = 2, .shots = 10},
        .players = {{.board = first, .shots_left = 8, .hits = 1, .misses = 1},
                    {.board = second, .shots_left = 10}},
        .turn = 1,
        .phase = PHASE_PLAYING,
    };
    return (struct saved){battle, FORMAT_1_FILE};
}

// Chooses a number, and adds its line to the text.
static int choose_number(struct saved *saved, const char *name, int low, int high) {
    const int ends[] = {low, high};
    const int number = chance_one_in(3) ? ends[chance_between(0, 1)] : chance_between(low, high);
    saved->text = text("%s%s %d\n", saved->text, name, number);
    return number;
}

static struct board *choose_board(struct saved *saved, int rows, int columns) {
    struct board *board = kept_board(rows, columns);
    char *lines = kept_memory(SAVE_SIZE);
    char *next = lines;
    for (int i = 0; i < rows * columns; i++) {
        const int letter = chance_between(0, LETTERS - 1);
        const char ship = (char)('A' + letter);
        const struct {
            char symbol;
            struct cell cell;
        } kinds[] = {{'.', {NO_SHIP, false}},
                     {'-', {NO_SHIP, true}},
                     {ship, {ship, false}},
                     {(char)('a' + letter), {ship, true}}};
        const int kind = chance_between(0, (int)COUNT(kinds) - 1);
        board->cells[i] = kinds[kind].cell;
        *next++ = kinds[kind].symbol;
        if ((i + 1) % columns == 0) {
            *next++ = '\n';
        }
    }
    saved->text = text("%s%s", saved->text, lines);
    return board;
}

struct saved random_save(void) {
    struct saved saved = {.battle.phase = PHASE_PLAYING, .text = SAVE_FIRST_LINE};
    struct rules *rules = &saved.battle.rules;
    rules->rows = choose_number(&saved, "rows", 1, MAX_SIDE);
    rules->columns = choose_number(&saved, "columns", 1, MAX_SIDE);
    rules->ships = choose_number(&saved, "ships", 0, MAX_SHIPS);
    rules->shots = choose_number(&saved, "shots", 1, SAVE_MOST);
    rules->free_hits = choose_number(&saved, "free-hits", 0, 1) == 1;
    rules->standard = choose_number(&saved, "standard", 0, 1) == 1;
    saved.battle.turn = choose_number(&saved, "turn", 0, 1);
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &saved.battle.players[i];
        player->computer_level = choose_number(&saved, "computer", 0, SAVE_TOP_LEVEL);
        player->shots_left = choose_number(&saved, "shots-left", 1, SAVE_MOST);
        player->hits = choose_number(&saved, "hits", 0, SAVE_MOST);
        player->misses = choose_number(&saved, "misses", 0, SAVE_MOST);
        player->board = choose_board(&saved, rules->rows, rules->columns);
    }
    saved.text = sealed(saved.text);
    return saved;
}

const char *sealed(const char *lines) {
    int checksum = 0;
    for (const char *next = lines; *next != '\0'; next++) {
        checksum = (checksum * CHECKSUM_FACTOR + (unsigned char)*next) % CHECKSUM_PRIME;
    }
    return text("%scheck %d\n", lines, checksum);
}

const char *unsealed(const char *save) {
    return text("%.*s\n", (int)(strstr(save, "\ncheck ") - save), save);
}

const char *with_change(const char *original, const char *old, const char *replacement) {
    const char *place = strstr(original, old);
    return text("%.*s%s%s", (int)(place - original), original, replacement, place + strlen(old));
}

void expect_result(const char *call, enum save_result got, enum save_result expected) {
    static const char *const NAMES[] = {"SAVE_OK",      "SAVE_SYSTEM_ERROR",  "SAVE_TOO_BIG",
                                        "SAVE_FOREIGN", "SAVE_OTHER_VERSION", "SAVE_CUT_OFF",
                                        "SAVE_EDITED",  "SAVE_NONSENSE",      "SAVE_NO_MEMORY"};
    expect_enum(call, (int)got, (int)expected, NAMES, COUNT(NAMES));
}

static void expect_same_board(const char *name, const struct board *got,
                              const struct board *expected) {
    expect_that(got != NULL, "%s is NULL.", name);
    expect_int(text("%s->rows", name), got->rows, expected->rows);
    expect_int(text("%s->columns", name), got->columns, expected->columns);
    for (int i = 0; i < got->rows * got->columns; i++) {
        const struct cell cell = got->cells[i];
        if (cell.ship != expected->cells[i].ship || cell.shot != expected->cells[i].shot) {
            const char *place =
                text("%s, row %d, column %d", name, i / got->columns, i % got->columns);
            expect_char(text("%s: ship", place), cell.ship, expected->cells[i].ship);
            expect_bool(text("%s: shot", place), cell.shot, expected->cells[i].shot);
        }
    }
}

void expect_same_battle(const struct battle *got, const struct battle *expected) {
    expect_state(got, expected);
    for (int i = 0; i < PLAYERS; i++) {
        expect_same_board(text("players[%d].board", i), got->players[i].board,
                          expected->players[i].board);
    }
}

static const char *first_line(const char *lines) {
    return text("%.*s", (int)strcspn(lines, "\n") + 1, lines);
}

void expect_same_lines(const char *got, const char *expected) {
    for (int number = 1; strcmp(got, expected) != 0; number++) {
        const char *line = first_line(expected);
        expect_string(text("line %d", number), first_line(got), line);
        got += strlen(line);
        expected += strlen(line);
    }
}
