// Lesson 19 another way: the numbers are described by tables, the text is taken
// a line at a time, and a draft is checked with fflush and ferror.
#include "battleship_save.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "text_input.h"

#define CHECKSUM_FACTOR 31
#define CHECKSUM_PRIME 65521

// Room for "check ", a checksum, a newline and a terminator.
#define CHECK_LINE_SIZE 24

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

enum save_result read_whole_file(const char path[], char text[], size_t size) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return SAVE_SYSTEM_ERROR;
    }
    enum save_result result = read_stream(file, text, size);
    int reason = errno;
    fclose(file);
    errno = reason;
    return result;
}

enum save_result replace_file(const char path[], const char text[]) {
    char draft[SAVE_PATH_LENGTH + sizeof DRAFT_ENDING];
    snprintf(draft, sizeof draft, "%s" DRAFT_ENDING, path);
    FILE *file = fopen(draft, "w");
    if (file == NULL) {
        return SAVE_SYSTEM_ERROR;
    }
    fprintf(file, "%s", text);
    fflush(file);
    int reason = ferror(file) ? errno : 0;
    if (fclose(file) != 0 && reason == 0) {
        reason = errno;
    }
    if (reason == 0 && rename(draft, path) != 0) {
        reason = errno;
    }
    if (reason == 0) {
        return SAVE_OK;
    }
    remove(draft);
    errno = reason;
    return SAVE_SYSTEM_ERROR;
}

int save_checksum(const char text[], size_t length) {
    int checksum = 0;
    for (size_t i = 0; i < length; i++) {
        int byte = (unsigned char)text[i];
        checksum = (checksum * CHECKSUM_FACTOR + byte) % CHECKSUM_PRIME;
    }
    return checksum;
}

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

void battle_to_text(const struct battle *battle, char text[]) {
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
}

static bool starts_with(const char text[], const char start[]) {
    return strncmp(text, start, strlen(start)) == 0;
}

enum save_result save_inspect(const char text[]) {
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
}

struct field {
    const char *name;
    int low;
    int high;
    int *number;
};

// Copies the next line, without its newline, and moves *next on past it.
static bool take_line(const char **next, char line[]) {
    const char *end = strchr(*next, '\n');
    if (end == NULL || end - *next >= SAVE_SIZE) {
        return false;
    }
    snprintf(line, SAVE_SIZE, "%.*s", (int)(end - *next), *next);
    *next = end + 1;
    return true;
}

static bool is_all_digits(const char text[]) {
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (!isdigit((unsigned char)text[i])) {
            return false;
        }
    }
    return true;
}

static bool take_fields(const char **next, const struct field fields[],
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        char line[SAVE_SIZE];
        if (!take_line(next, line) || !starts_with(line, fields[i].name)) {
            return false;
        }
        const char *digits = line + strlen(fields[i].name);
        int *number = fields[i].number;
        if (!is_all_digits(digits) || !parse_int(digits, number) ||
            *number < fields[i].low || *number > fields[i].high) {
            return false;
        }
    }
    return true;
}

static bool take_row(const char **next, struct board *board, int row) {
    char line[SAVE_SIZE];
    if (!take_line(next, line) || strlen(line) != (size_t)board->columns) {
        return false;
    }
    for (int column = 0; column < board->columns; column++) {
        struct cell *cell = board_cell(board, row, column);
        int symbol = (unsigned char)line[column];
        cell->ship = (char)(isalpha(symbol) ? toupper(symbol) : NO_SHIP);
        cell->shot = symbol == '-' || (symbol >= 'a' && symbol <= 'z');
        if (symbol_of(*cell) != line[column]) {
            return false;
        }
    }
    return true;
}

static enum save_result take_player(const char **next,
                                    const struct rules *rules,
                                    struct player *player) {
    const struct field fields[] = {
        {"computer ", 0, SAVE_TOP_LEVEL, &player->computer_level},
        {"shots-left ", 1, SAVE_MOST, &player->shots_left},
        {"hits ", 0, SAVE_MOST, &player->hits},
        {"misses ", 0, SAVE_MOST, &player->misses},
    };
    if (!take_fields(next, fields, sizeof fields / sizeof fields[0])) {
        return SAVE_NONSENSE;
    }
    player->board = board_create(rules->rows, rules->columns);
    if (player->board == NULL) {
        return SAVE_NO_MEMORY;
    }
    for (int row = 0; row < rules->rows; row++) {
        if (!take_row(next, player->board, row)) {
            return SAVE_NONSENSE;
        }
    }
    return SAVE_OK;
}

enum save_result battle_from_text(struct battle *battle, const char text[]) {
    struct battle loaded = {.phase = PHASE_PLAYING};
    int free_hits;
    int standard;
    const struct field fields[] = {
        {"rows ", 1, MAX_SIDE, &loaded.rules.rows},
        {"columns ", 1, MAX_SIDE, &loaded.rules.columns},
        {"ships ", 0, MAX_SHIPS, &loaded.rules.ships},
        {"shots ", 1, SAVE_MOST, &loaded.rules.shots},
        {"free-hits ", 0, 1, &free_hits},
        {"standard ", 0, 1, &standard},
        {"turn ", 0, 1, &loaded.turn},
    };
    const char *next = text + strlen(SAVE_FIRST_LINE);
    if (!take_fields(&next, fields, sizeof fields / sizeof fields[0])) {
        return SAVE_NONSENSE;
    }
    loaded.rules.free_hits = free_hits == 1;
    loaded.rules.standard = standard == 1;

    enum save_result result = SAVE_OK;
    for (int i = 0; i < PLAYERS && result == SAVE_OK; i++) {
        result = take_player(&next, &loaded.rules, &loaded.players[i]);
    }
    if (result == SAVE_OK && !starts_with(next, "check ")) {
        result = SAVE_NONSENSE;
    }
    if (result != SAVE_OK) {
        battle_free(&loaded);
    }
    *battle = loaded;
    return result;
}

enum save_result battle_load(struct battle *battle, const char path[]) {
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
