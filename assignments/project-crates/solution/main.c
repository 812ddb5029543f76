// Crates: the argument, the commands and the messages.
#include <stdlib.h>
#include <string.h>

#include "game.h"
#include "line.h"

#define SAVE_PREFIX "save "
#define LONGEST_NAME 100

static const struct direction {
    const char *command;
    struct step step;
} DIRECTIONS[] = {{"u", {-1, 0}}, {"d", {1, 0}}, {"l", {0, -1}}, {"r", {0, 1}}};

// Says what is wrong, if anything is.
static bool load(struct level *level, const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        printf("Cannot open %s\n", path);
        return false;
    }
    enum level_result result = level_read(level, file);
    fclose(file);
    if (result == LEVEL_BAD_LINE) {
        printf("Bad line %d\n", level->rows + 1);
    } else if (result == LEVEL_BAD_PORTERS) {
        puts("Need one porter");
    } else if (result == LEVEL_BAD_CRATES) {
        puts("Need crates, and a goal for each");
    }
    return result == LEVEL_OK;
}

static bool save(const struct level *level, const char *path) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    level_write(level, file);
    bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

static void show(const struct game *game) {
    level_write(&game->level, stdout);
    printf("Moves: %zu\n", game->moves);
}

// NULL if the command is not a direction.
static const struct step *step_of(const char *command) {
    for (size_t i = 0; i < sizeof DIRECTIONS / sizeof *DIRECTIONS; i++) {
        if (strcmp(command, DIRECTIONS[i].command) == 0) {
            return &DIRECTIONS[i].step;
        }
    }
    return NULL;
}

// NULL if the command is not `save` with a name.
static const char *name_to_save(const char *command) {
    if (strncmp(command, SAVE_PREFIX, strlen(SAVE_PREFIX)) != 0) {
        return NULL;
    }
    const char *name = command + strlen(SAVE_PREFIX);
    return strlen(name) > 0 && strlen(name) <= LONGEST_NAME ? name : NULL;
}

static void obey(struct game *game, const char *command) {
    const struct step *step = step_of(command);
    const char *name = name_to_save(command);
    if (step != NULL) {
        if (!game_move(game, *step)) {
            puts("Blocked");
        }
    } else if (strcmp(command, "undo") == 0) {
        if (!game_undo(game)) {
            puts("Nothing to undo");
        }
    } else if (strcmp(command, "show") == 0) {
        show(game);
    } else if (name != NULL) {
        puts(save(&game->level, name) ? "Saved" : "Cannot save");
    } else {
        puts("Unknown command");
    }
}

static void play(struct game *game) {
    show(game);
    while (!level_is_solved(&game->level)) {
        struct line line;
        if (!line_read(&line, stdin) || strcmp(line.text, "quit") == 0) {
            return;
        }
        obey(game, line.text);
    }
    if (game->moves > 0) {
        show(game);
    }
    puts("Solved");
}

int main(int argc, char *argv[]) {
    if (argc != 2) {
        puts("Usage: crates LEVEL");
        return EXIT_FAILURE;
    }
    struct game game = {.latest = NULL};
    if (!load(&game.level, argv[1])) {
        return EXIT_FAILURE;
    }
    play(&game);
    game_free(&game);
    return EXIT_SUCCESS;
}
