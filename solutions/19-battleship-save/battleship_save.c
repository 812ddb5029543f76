// Lesson 19: files. battleship_save.h has the format, and says what each
// function must do.
#include "battleship_save.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKSUM_FACTOR 31
#define CHECKSUM_PRIME 65521

// Room for "check ", a checksum, a newline and a terminator.
#define CHECK_LINE_SIZE 24

// BEGIN GAP read_whole_file
//| // TODO: a helper that reads from a file that is already open can go here.
static enum save_result read_stream(FILE *file, char text[], size_t size) {
    size_t length = 0;
    for (int byte = fgetc(file); byte != EOF; byte = fgetc(file)) {
        if (byte == '\0') {
            return SAVE_FOREIGN;
        }
        if (byte == '\r') {
            continue;
        }
        if (length + 1 == size) {
            return SAVE_TOO_BIG;
        }
        text[length] = (char)byte;
        length++;
    }
    text[length] = '\0';
    return ferror(file) ? SAVE_SYSTEM_ERROR : SAVE_OK;
}
// END GAP

enum save_result read_whole_file(const char path[], char text[], size_t size) {
    // BEGIN GAP read_whole_file
    //| // TODO: open the file, read it to its end, and close it.
    //| return SAVE_SYSTEM_ERROR;
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return SAVE_SYSTEM_ERROR;
    }
    enum save_result result = read_stream(file, text, size);
    int reason = errno;
    fclose(file);
    errno = reason;
    return result;
    // END GAP
}

// BEGIN GAP replace_file
//| // TODO: a helper that writes one file, and checks every step, can go here.
static bool write_whole_file(const char path[], const char text[]) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    bool is_written = fputs(text, file) != EOF;
    // A short text is still in the buffer, so only fclose finds a full disk.
    bool is_closed = fclose(file) != EOF;
    return is_written && is_closed;
}
// END GAP

enum save_result replace_file(const char path[], const char text[]) {
    // BEGIN GAP replace_file
    //| // TODO: write the draft, and rename it only if all of it was written.
    //| return SAVE_SYSTEM_ERROR;
    char draft[SAVE_PATH_LENGTH + sizeof DRAFT_ENDING];
    snprintf(draft, sizeof draft, "%s%s", path, DRAFT_ENDING);
    if (write_whole_file(draft, text) && rename(draft, path) == 0) {
        return SAVE_OK;
    }
    int reason = errno;
    remove(draft);
    errno = reason;
    return SAVE_SYSTEM_ERROR;
    // END GAP
}

int save_checksum(const char text[], size_t length) {
    int checksum = 0;
    for (size_t i = 0; i < length; i++) {
        int byte = (unsigned char)text[i];
        checksum = (checksum * CHECKSUM_FACTOR + byte) % CHECKSUM_PRIME;
    }
    return checksum;
}

// BEGIN GAP battle_to_text
//| // TODO: helpers that add a number or a board to the text can go here.
static void add_number(char text[], const char name[], int number) {
    size_t used = strlen(text);
    snprintf(text + used, SAVE_SIZE - used, "%s %d\n", name, number);
}

static char symbol_of(struct cell cell) {
    if (cell.ship == NO_SHIP) {
        return cell.shot ? '-' : '.';
    }
    return (char)(cell.shot ? tolower(cell.ship) : cell.ship);
}

static void add_board(char text[], const struct board *board) {
    size_t used = strlen(text);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            text[used] = symbol_of(*board_cell(board, row, column));
            used++;
        }
        text[used] = '\n';
        used++;
    }
    text[used] = '\0';
}
// END GAP

void battle_to_text(const struct battle *battle, char text[]) {
    // BEGIN GAP battle_to_text
    //| // TODO: write each line of the format, and last of all the check line.
    //| text[0] = '\0';
    strcpy(text, SAVE_FIRST_LINE);
    add_number(text, "rows", battle->rules.rows);
    add_number(text, "columns", battle->rules.columns);
    add_number(text, "ships", battle->rules.ships);
    add_number(text, "shots", battle->rules.shots);
    add_number(text, "free-hits", battle->rules.free_hits);
    add_number(text, "standard", battle->rules.standard);
    add_number(text, "turn", battle->turn);
    for (int i = 0; i < PLAYERS; i++) {
        const struct player *player = &battle->players[i];
        add_number(text, "computer", player->computer_level);
        add_number(text, "shots-left", player->shots_left);
        add_number(text, "hits", player->hits);
        add_number(text, "misses", player->misses);
        add_board(text, player->board);
    }
    add_number(text, "check", save_checksum(text, strlen(text)));
    // END GAP
}

// BEGIN GAP save_inspect battle_from_text battle_load
//| // TODO: a helper that tests how a text starts will serve three tasks.
static bool starts_with(const char text[], const char start[]) {
    return strncmp(text, start, strlen(start)) == 0;
}
// END GAP

enum save_result save_inspect(const char text[]) {
    // BEGIN GAP save_inspect
    //| // TODO: go down the header's list, and return the first that applies.
    //| return SAVE_FOREIGN;
    if (!starts_with(text, SAVE_TITLE)) {
        return starts_with(SAVE_TITLE, text) ? SAVE_CUT_OFF : SAVE_FOREIGN;
    }
    if (strchr(text, '\n') == NULL) {
        return SAVE_CUT_OFF;
    }
    if (!starts_with(text, SAVE_FIRST_LINE)) {
        return SAVE_OTHER_VERSION;
    }
    const char *newline = strstr(text, "\ncheck ");
    if (newline == NULL) {
        return SAVE_CUT_OFF;
    }
    const char *rest = newline + 1;
    if (strchr(rest, '\n') == NULL) {
        return SAVE_CUT_OFF;
    }
    int checksum = save_checksum(text, strlen(text) - strlen(rest));
    char expected[CHECK_LINE_SIZE];
    snprintf(expected, sizeof expected, "check %d\n", checksum);
    return strcmp(rest, expected) == 0 ? SAVE_OK : SAVE_EDITED;
    // END GAP
}

// BEGIN GAP battle_from_text
//| // TODO: helpers that take a number, a cell and a board can go here.
// A text, and how far into it the reading has come. Each take_ function moves
// on past what it wants, or returns false.
struct reader {
    const char *next;
};

static bool take_text(struct reader *reader, const char wanted[]) {
    if (!starts_with(reader->next, wanted)) {
        return false;
    }
    reader->next += strlen(wanted);
    return true;
}

// Takes a whole line, such as "rows 5". `name` includes the space.
static bool take_number(struct reader *reader, const char name[], int low,
                        int high, int *number) {
    if (!take_text(reader, name) || !isdigit((unsigned char)*reader->next)) {
        return false;
    }
    // Too many digits give the largest long long, far out of every range.
    char *end;
    long long value = strtoll(reader->next, &end, 10);
    reader->next = end;
    if (value < low || value > high) {
        return false;
    }
    *number = (int)value;
    return take_text(reader, "\n");
}

static bool take_flag(struct reader *reader, const char name[], bool *flag) {
    int number;
    if (!take_number(reader, name, 0, 1, &number)) {
        return false;
    }
    *flag = number == 1;
    return true;
}

static bool take_rules(struct reader *reader, struct rules *rules) {
    return take_number(reader, "rows ", 1, MAX_SIDE, &rules->rows) &&
           take_number(reader, "columns ", 1, MAX_SIDE, &rules->columns) &&
           take_number(reader, "ships ", 0, MAX_SHIPS, &rules->ships) &&
           take_number(reader, "shots ", 1, SAVE_MOST, &rules->shots) &&
           take_flag(reader, "free-hits ", &rules->free_hits) &&
           take_flag(reader, "standard ", &rules->standard);
}

// The cell is one of a new board, so it has no ship and has not been shot.
static bool take_cell(struct reader *reader, struct cell *cell) {
    int symbol = (unsigned char)*reader->next;
    reader->next++;
    if (isalpha(symbol)) {
        cell->ship = (char)toupper(symbol);
        cell->shot = symbol != cell->ship;
        return true;
    }
    cell->shot = symbol == '-';
    return symbol == '-' || symbol == '.';
}

static bool take_board(struct reader *reader, struct board *board) {
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            if (!take_cell(reader, board_cell(board, row, column))) {
                return false;
            }
        }
        if (!take_text(reader, "\n")) {
            return false;
        }
    }
    return true;
}

static bool take_player(struct reader *reader, struct player *who) {
    int *level = &who->computer_level;
    return take_number(reader, "computer ", 0, SAVE_TOP_LEVEL, level) &&
           take_number(reader, "shots-left ", 1, SAVE_MOST, &who->shots_left) &&
           take_number(reader, "hits ", 0, SAVE_MOST, &who->hits) &&
           take_number(reader, "misses ", 0, SAVE_MOST, &who->misses) &&
           take_board(reader, who->board);
}

// Whatever the result, the boards made so far are left in the battle.
static enum save_result fill_battle(struct battle *battle, const char text[]) {
    struct reader reader = {text + strlen(SAVE_FIRST_LINE)};
    if (!take_rules(&reader, &battle->rules) ||
        !take_number(&reader, "turn ", 0, PLAYERS - 1, &battle->turn)) {
        return SAVE_NONSENSE;
    }
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &battle->players[i];
        player->board = board_create(battle->rules.rows, battle->rules.columns);
        if (player->board == NULL) {
            return SAVE_NO_MEMORY;
        }
        if (!take_player(&reader, player)) {
            return SAVE_NONSENSE;
        }
    }
    return take_text(&reader, "check ") ? SAVE_OK : SAVE_NONSENSE;
}
// END GAP

enum save_result battle_from_text(struct battle *battle, const char text[]) {
    // BEGIN GAP battle_from_text
    //| // TODO: fill the battle, or fail and leave nothing allocated.
    //| return SAVE_NONSENSE;
    // The boards start as NULL, so battle_free is safe at any point.
    struct battle fresh = {.phase = PHASE_PLAYING};
    *battle = fresh;
    enum save_result result = fill_battle(battle, text);
    if (result != SAVE_OK) {
        battle_free(battle);
    }
    return result;
    // END GAP
}

enum save_result battle_load(struct battle *battle, const char path[]) {
    // BEGIN GAP battle_load
    //| // TODO: read, inspect and convert, and stop at the first failure.
    //| return SAVE_SYSTEM_ERROR;
    char contents[SAVE_SIZE];
    enum save_result result = read_whole_file(path, contents, sizeof contents);
    if (result != SAVE_OK) {
        return result;
    }
    const char *text = contents;
    if (starts_with(text, BYTE_ORDER_MARK)) {
        text += strlen(BYTE_ORDER_MARK);
    }
    result = save_inspect(text);
    return result == SAVE_OK ? battle_from_text(battle, text) : result;
    // END GAP
}

enum save_result battle_save(const struct battle *battle, const char path[]) {
    if (strlen(path) > SAVE_PATH_LENGTH) {
        errno = ENAMETOOLONG;
        return SAVE_SYSTEM_ERROR;
    }
    char text[SAVE_SIZE];
    battle_to_text(battle, text);
    return replace_file(path, text);
}

const char *save_problem(enum save_result result) {
    switch (result) {
    case SAVE_OK:
        break;
    case SAVE_SYSTEM_ERROR:
        return strerror(errno);
    case SAVE_TOO_BIG:
        return "It is too big to be a saved game";
    case SAVE_FOREIGN:
        return "It is not a saved game of Battleship";
    case SAVE_OTHER_VERSION:
        return "It was saved by another version of the game";
    case SAVE_CUT_OFF:
        return "It has been cut off before its end";
    case SAVE_EDITED:
        return "It has been changed since it was saved";
    case SAVE_NONSENSE:
        return "It describes a game that cannot be played";
    case SAVE_NO_MEMORY:
        return "There is not enough memory for the boards";
    }
    return "Nothing is wrong";
}
