// A table of words and what each does. `make play` defines HAVE_HANOI_SOLVER
// and HAVE_HANOI_UNDO when there is working code for those lessons; without
// it, their words only say which lesson brings them.
#include "extras.h"

#include <stdio.h>
#include <string.h>

#ifdef HAVE_HANOI_SOLVER
#include "coach.h"
#endif
#ifdef HAVE_HANOI_UNDO
#include "hanoi_undo.h"
#endif

static struct extras_notes notes;
static void (*drawing)(struct hanoi *game);

void extras_draw_with(void (*draw)(struct hanoi *game)) {
    drawing = draw;
}

static void redraw(struct hanoi *game) {
    if (drawing != NULL) {
        drawing(game);
    }
}

#ifdef HAVE_HANOI_UNDO
static struct history history;

static void undo(struct hanoi *game) {
    if (history.count == 0) {
        printf("There is no move to take back.\n");
        return;
    }
    struct move last = history.moves[history.count - 1];
    undo_move(game, &history);
    redraw(game);
    printf("Took back the move from %d to %d.\n", last.from + 1, last.to + 1);
}
#endif

static void restart(struct hanoi *game) {
    extras_forget();
    hanoi_start(game, game->discs);
    redraw(game);
}

static void help(struct hanoi *game);

static const struct command {
    const char *word;
    const char *meaning;
    void (*obey)(struct hanoi *game); // NULL until `lesson` is passed
    int lesson;
} COMMANDS[] = {
#ifdef HAVE_HANOI_SOLVER
    {"hint", "name the best next move", coach_hint, 0},
    {"solve", "watch it being solved from here", coach_solve, 0},
#else
    {"hint", NULL, NULL, 12},
    {"solve", NULL, NULL, 12},
#endif
#ifdef HAVE_HANOI_UNDO
    {"undo", "take back a move", undo, 0},
#else
    {"undo", NULL, NULL, 13},
#endif
    {"restart", "begin again", restart, 0},
    {"help", "show this", help, 0},
};

static const size_t COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0];

static void help(struct hanoi *game) {
    (void)game;
    printf("Move one top disc at a time, never onto a smaller one. Or type:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i].obey != NULL && COMMANDS[i].obey != help) {
            printf("  %-9s%s\n", COMMANDS[i].word, COMMANDS[i].meaning);
        }
    }
    printf("  %-9s%s\n", "quit", "leave the game");
}

bool extras_obey(const char word[], struct hanoi *game) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const struct command *command = &COMMANDS[i];
        if (strcmp(word, command->word) != 0) {
            continue;
        }
        if (command->obey == NULL) {
            printf("There is no %s until you pass lesson %d.\n", word,
                   command->lesson);
        } else {
            command->obey(game);
        }
        return true;
    }
    return false;
}

void extras_note_move(struct move move) {
    notes.count++;
    notes.last = move;
#ifdef HAVE_HANOI_UNDO
    // With one move missing, the older ones could not be taken back either.
    if (!history_push(&history, move)) {
        history_free(&history);
    }
#endif
}

struct extras_notes extras_noted(void) {
    return notes;
}

void extras_forget(void) {
    notes = (struct extras_notes){0};
#ifdef HAVE_HANOI_UNDO
    history_free(&history);
#endif
}
