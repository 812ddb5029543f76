// Battleship's extras, played through a pipe: saving, resuming and the computer.
#include <string.h>

#include "support.h"

enum {
    PART_OF_A_GAME = 25,
    WHOLE_GAME = 100
};

static const char SAVE_FILE[] = "battleship.save";

static struct ending battleship(const char *copy, const char *arguments, const char *input) {
    return play(copy, "battleship", format("--mute %s", arguments), input);
}

// A player who does this cannot win, so that the other side or the shot limit ends the game.
static const char *shots_at_a1(int count) {
    struct buffer shots = {0};
    for (int i = 0; i < count; i++) {
        buffer_add(&shots, "a1\n");
    }
    return buffer_text(&shots);
}

static const char *from(const char *text, const char *start) {
    assert_has(text, start);
    return strstr(text, start);
}

// Gives a changed save the check line that makes it look sound.
static const char *resealed(const char *save) {
    enum {
        FACTOR = 31,
        PRIME = 65521
    };
    const int length = (int)(from(save, "check ") - save);
    int checksum = 0;
    for (int i = 0; i < length; i++) {
        checksum = (checksum * FACTOR + save[i]) % PRIME;
    }
    return format("%.*scheck %d\n", length, save, checksum);
}

static void assert_refused(const char *copy, const char *save, const char *reason) {
    write_text(copy, "bad.save", save);
    const struct ending game = battleship(copy, "--resume --file bad.save", "");
    cr_assert_neq(game.status, 0);
    assert_has(game.output, format("Cannot resume bad.save: %s", reason));
    assert_lacks(game.output, "to fire");
}

Test(battleship_extras, a_saved_game_goes_on_as_if_it_had_never_stopped) {
    const char *copy = copy_course("18-21");
    const char *opening = "1\na1\nb2\nc3\nd4\n";
    const char *rest = shots_at_a1(WHOLE_GAME);
    const struct ending whole = battleship(copy, "--seed 7", format("%s SAVE \n%s", opening, rest));
    assert_has(whole.output, "Saved in battleship.save.");
    assert_has(read_text(copy, SAVE_FILE), "battleship save 1\n");

    const struct ending resumed = battleship(copy, "--resume --seed 8", rest);
    cr_assert_eq(resumed.status, 0, "%s", resumed.output);
    assert_has(resumed.output, "Player 2's fleet:");
    cr_assert_str_eq(from(resumed.output, " fires at "),
                     from(from(whole.output, "Saved in"), " fires at "));
}

Test(battleship_extras, a_damaged_save_is_refused_with_its_cause) {
    const char *copy = copy_course("18-21");
    battleship(copy, "--seed 7", "1\nsave\nquit\n");
    const char *save = read_text(copy, SAVE_FILE);
    assert_refused(copy, format("%.*s", (int)strlen(save) - 1, save), "It has been cut off");
    assert_refused(copy, replaced(save, "turn 0", "turn 1"), "It has been changed");
    assert_refused(copy, replaced(save, "save 1", "save 2"), "It was saved by another version");
    assert_refused(copy, resealed(replaced(save, "rows 5", "rows 99")), "It describes a game");
    assert_refused(copy, resealed(replaced(save, "turn 0\ncomputer 0", "turn 0\ncomputer 3")),
                   "The computer plays only standard games");
    assert_refused(copy, "eggs\nmilk\n", "It is not a saved game");

    assert_has(battleship(copy, "--file bad.save", "1\nsave\n").output, "Not saved");
    cr_assert_str_eq(read_text(copy, "bad.save"), "eggs\nmilk\n");
    assert_has(battleship(copy, "--resume --file none", "").output, "No such file");
    const struct ending stuck = battleship(copy, "--file none/game", "1\nsave\na1\n");
    assert_has(from(stuck.output, "Cannot save in none/game: No such file"), "fires at A1");
}

static void assert_computer_wins(struct ending game) {
    cr_assert_eq(game.status, 0, "%s", game.output);
    assert_has(game.output, "The computer has sunk every ship, and wins!");
    for (const char *shot = game.output; (shot = strstr(shot, "The computer fires")) != NULL;
         shot++) {
        assert_lacks(format("%.*s", (int)strcspn(shot, "\n"), shot), "shot before");
    }
}

Test(battleship_extras, the_computer_plays_a_whole_game_at_each_level) {
    const char *copy = copy_course("18-21");
    for (int level = 1; level <= 3; level++) {
        assert_computer_wins(battleship(copy, format("--computer %d --seed 3", level),
                                        format("1\n%s", shots_at_a1(WHOLE_GAME))));
    }
    const struct ending begun = battleship(
        copy, "--computer 3 --seed 3", format("1\n%ssave\nquit\n", shots_at_a1(PART_OF_A_GAME)));
    assert_has(begun.output, "Saved in");
    assert_computer_wins(battleship(copy, "--resume", shots_at_a1(WHOLE_GAME)));
    assert_has(battleship(copy, "--computer 1 --rows 5", "").output, "The standard rules fix");
}

Test(battleship_extras, the_game_plays_without_them) {
    const char *copy = copy_course("18-21");
    solve(copy, "9-10");
    solve(copy, "15-18");
    remove_solutions(copy);
    const struct ending game = battleship(copy, "--seed 7", "1\nsave\na1\nquit\n");
    cr_assert_eq(game.status, 0, "%s", game.output);
    assert_has(game.output, "Left out, until you pass: battleship-save, battleship-ai");
    assert_has(from(game.output, "Saving needs lesson 19."), "fires at A1");
    assert_has(battleship(copy, "--resume", "").output, "Resuming needs lesson 19.");
    assert_has(battleship(copy, "--computer 2", "").output, "needs lesson 21.");
}
