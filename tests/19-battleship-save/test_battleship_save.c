// Arrays here have exactly the size that the header promises, and start full of
// rubbish. The harness fails any test that ends with a file still open.
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "battleship_save.h"
#include "harness.h"
#include "support_saves.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 60,
    DAMAGED_CASES = 300,
    LONGER_THAN_A_BUFFER = 20000,
    RUBBISH = '#'
};

static const char PATH[] = "game.save";

static void expect_reason(int got, int expected) {
    expect_that(got == expected, "errno should say \"%s\", and says \"%s\".",
                text("%s", strerror(expected)), text("%s", strerror(got)));
}

static void write_bytes(const char *bytes, size_t count) {
    FILE *file = fopen(PATH, "w");
    cr_assert(file != NULL && fwrite(bytes, 1, count, file) == count && fclose(file) == 0);
}

static const char *random_text(int length) {
    char *bytes = kept_memory((size_t)length + 1);
    for (int i = 0; i < length; i++) {
        bytes[i] = (char)(chance_one_in(8) ? '\n' : chance_between(' ', '~'));
    }
    return bytes;
}

// `expected` is NULL if the text should not fit.
static void check_read(const char *name, const char *contents, size_t size, const char *expected) {
    char got[size];
    memset(got, RUBBISH, size);
    write_file(PATH, contents);
    trying("%s", name);
    show("the file: %s", quoted(contents));
    tip("A string of n characters needs n + 1 chars, and a '\\r' needs none.");
    expect_result(text("read_whole_file(path, text, %zu)", size), read_whole_file(PATH, got, size),
                  expected == NULL ? SAVE_TOO_BIG : SAVE_OK);
    if (expected != NULL) {
        expect_that(memchr(got, '\0', size) != NULL, "The text has no terminator.");
        tip("Keep what fgetc returns in an int, and compare it with EOF before you store it. feof "
            "is true only after a read has already failed.");
        expect_string("text", got, expected);
    }
    expect_string("the file, afterwards", read_file(PATH), contents);
}

Test(read_whole_file, the_whole_file_becomes_one_string) {
    check_read("a file of two lines", "fire\nat will\n", 40, "fire\nat will\n");
    check_read("a file with no newline at its end", "fire", 40, "fire");
    check_read("an empty file", "", 1, "");
    check_read("a file from Windows", "a\r\nb\rc\r\n", 40, "a\nbc\n");
    check_read("a file that only just fits", "fire", 5, "fire");
    check_read("a file that is one byte too long", "fire", 4, NULL);
    check_read("a file that fits once its \\r has gone", "a\r\nb\r", 4, "a\nb");
    check_read("a file with the byte 255 in it", "a\xFFz", 40, "a\xFFz");
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int length = chance_between(1, i == 0 ? LONGER_THAN_A_BUFFER : SAVE_SIZE);
        const char *contents = random_text(length);
        const char *name = text("a file of %d bytes", length);
        check_read(name, contents, (size_t)length + 1, contents);
        check_read(name, contents, (size_t)chance_between(1, length), NULL);
    }
}

static void check_unreadable(const char *path, int expected) {
    char got[SAVE_SIZE];
    errno = 0;
    const enum save_result result = read_whole_file(path, got, sizeof got);
    const int reason = errno;
    expect_result("read_whole_file", result, SAVE_SYSTEM_ERROR);
    expect_reason(reason, expected);
}

Test(read_whole_file, a_file_that_cannot_be_read_is_reported) {
    trying("a file that does not exist");
    tip("fopen returns NULL when it fails, and has then set errno for you.");
    check_unreadable("missing.save", ENOENT);

    trying("a folder, in place of a file");
    tip("A folder opens, but reading it fails. After EOF, ask ferror which it was.");
    if (make_test_folder("folder")) {
        check_unreadable("folder", EISDIR);
    }

    trying("a file with a zero byte in it");
    tip("A zero byte would end the string early, and hide all that follows it.");
    char got[SAVE_SIZE];
    const char bytes[] = "ab\0cd\n";
    write_bytes(bytes, sizeof bytes - 1);
    expect_result("read_whole_file", read_whole_file(PATH, got, sizeof got), SAVE_FOREIGN);
}

static void expect_no_draft(void) {
    const char *draft = NULL;
    for (const char *const *name = test_file_names(); *name != NULL; name++) {
        if (strstr(*name, DRAFT_ENDING) != NULL) {
            draft = *name;
        }
    }
    tip("A draft is renamed if all went well, and removed if not.");
    expect_that(draft == NULL, "The draft %s was left behind.", quoted(draft));
}

static void check_replace(const char *name, const char *path, const char *contents) {
    trying("%s", name);
    tip("Open the draft with \"w\", write the text as it is, close the draft and rename it.");
    expect_result(text("replace_file(path, %s)", quoted(contents)), replace_file(path, contents),
                  SAVE_OK);
    expect_string("the file", read_file(path), contents);
    expect_no_draft();
}

Test(replace_file, the_file_holds_the_new_text_and_nothing_else) {
    check_replace("a file that is new", PATH, "fire\nat will\n");
    check_replace("a shorter text over a longer one", PATH, "hold");
    check_replace("a text with a % in it", PATH, "100%% hits\n");
    check_replace("an empty text", PATH, "");
    write_file(text("%s%s", PATH, DRAFT_ENDING), "half of an old dra");
    check_replace("a draft left by an earlier crash", PATH, "fresh\n");
    check_replace("the longest path", text("%sab", repeated("./", SAVE_PATH_LENGTH / 2 - 1)), "x");
    check_replace("a long text", "other", random_text(LONGER_THAN_A_BUFFER));
}

static void check_failure(const char *path, const char *contents, int expected) {
    errno = 0;
    const enum save_result result = replace_file(path, contents);
    const int reason = errno;
    restore_disk();
    expect_result("replace_file", result, SAVE_SYSTEM_ERROR);
    expect_reason(reason, expected);
    expect_no_draft();
}

static void check_full_disk(int length, int room) {
    const char *contents = random_text(length);
    write_file(PATH, "the old game\n");
    trying("a text of %d bytes, on a disk with room for %d", length, room);
    tip("Check what both fputs and fclose return. A short text waits in a buffer, so only fclose "
        "finds that the disk is full.");
    shrink_disk((size_t)room);
    check_failure(PATH, contents, EFBIG);
    tip("Opening a file with \"w\" empties it. Leave the old one alone until the draft is whole.");
    expect_string("the old file", read_file(PATH), "the old game\n");
}

Test(replace_file, a_failure_leaves_the_old_file_as_it_was) {
    trying("a file in a folder that does not exist");
    tip("fopen returns NULL when it fails, and has then set errno for you.");
    check_failure("nowhere/game.save", "fire\n", ENOENT);

    check_full_disk(100, 50);
    check_full_disk(100, 99);
    check_full_disk(LONGER_THAN_A_BUFFER, 50);
    check_full_disk(LONGER_THAN_A_BUFFER, LONGER_THAN_A_BUFFER - 1);

    trying("a folder is in the way");
    tip("rename can fail too, and returns 0 only if it worked. Do not remove what is at `path` "
        "first: rename replaces a file by itself.");
    if (!make_test_folder("folder")) {
        return;
    }
    check_failure("folder", "fire\n", EISDIR);

    trying("a folder that is not empty has the draft's name");
    tip("errno must tell why the save failed. Keep it in a variable while you clean up, because "
        "remove can fail too, and change it.");
    make_test_folder("other" DRAFT_ENDING);
    write_file("other" DRAFT_ENDING "/inside", "");
    const enum save_result result = replace_file("other", "fire\n");
    const int reason = errno;
    expect_result("replace_file", result, SAVE_SYSTEM_ERROR);
    expect_reason(reason, EISDIR);
}

static void check_to_text(const char *name, struct saved saved) {
    char got[SAVE_SIZE];
    memset(got, RUBBISH, sizeof got);
    trying("%s", name);
    tip("Follow the example at the top of the header, line by line. The checksum covers the "
        "newline before the check line.");
    battle_to_text(&saved.battle, got);
    expect_that(memchr(got, '\0', sizeof got) != NULL, "The text has no terminator.");
    expect_same_lines(got, saved.text);
    tip("This function only looks at the battle. It must not change it.");
    battle_to_text(&saved.battle, got);
    expect_same_lines(got, saved.text);
}

static const char *size_of(struct saved saved) {
    return text("a game of %d by %d", saved.battle.rules.rows, saved.battle.rules.columns);
}

Test(battle_to_text, a_battle_is_written_in_format_1) {
    check_to_text("the example in the header", example_save());
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct saved saved = random_save();
        check_to_text(size_of(saved), saved);
    }
}

// A copy in a block of its own, so that a look past the terminator is caught.
static char *tight_copy(const char *original) {
    char *copy = strdup(original);
    cr_assert(copy != NULL);
    return copy;
}

static void check_inspect(const char *name, const char *save, enum save_result expected) {
    enum {
        ENDING = 30
    };
    const size_t length = strlen(save);
    char *copy = tight_copy(save);
    trying("%s", name);
    show("it starts %s", quoted(text("%.*s", ENDING, save)));
    show("and ends  %s", quoted(length > ENDING ? save + length - ENDING : save));
    tip("Ask the header's questions in the header's order.");
    expect_result("save_inspect", save_inspect(copy), expected);
    free(copy);
}

static const char *with_byte(const char *original, int place, int byte) {
    return text("%.*s%c%s", place, original, byte, original + place + 1);
}

Test(save_inspect, each_kind_of_damage_is_named) {
    const char *save = example_save().text;
    check_inspect("the example in the header", save, SAVE_OK);
    check_inspect("a shopping list", "eggs\nmilk\n", SAVE_FOREIGN);
    check_inspect("one word", "eggs", SAVE_FOREIGN);
    check_inspect("a title that is nearly right", "battleship saves\n", SAVE_FOREIGN);
    check_inspect("a title that is not at the start", text(" %s", save), SAVE_FOREIGN);
    check_inspect("format 2", "battleship save 2\nwho knows?\n", SAVE_OTHER_VERSION);
    check_inspect("format 10", sealed("battleship save 10\n"), SAVE_OTHER_VERSION);
    check_inspect("format 2, cut off in its first line", "battleship save 2", SAVE_CUT_OFF);
    check_inspect("extra shots", with_change(save, "left 8", "left 9"), SAVE_EDITED);
    check_inspect("an empty line after the check line", text("%s\n", save), SAVE_EDITED);
    check_inspect("a word after the check line", text("%smore", save), SAVE_EDITED);
    check_inspect("a second check line", sealed(save), SAVE_EDITED);
    check_inspect("a zero before the checksum", with_change(save, "check ", "check 0"),
                  SAVE_EDITED);
    check_inspect("a digit after the checksum", text("%.*s0\n", (int)strlen(save) - 1, save),
                  SAVE_EDITED);
    check_inspect("no lines between the first and the last", sealed(SAVE_FIRST_LINE), SAVE_OK);
    check_inspect("lines that only look like a check line",
                  sealed(SAVE_FIRST_LINE "recheck 1\nchecked\n"), SAVE_OK);
    for (int length = (int)strlen(save) - 1; length >= 0; length--) {
        check_inspect(text("the first %d bytes of the example", length), text("%.*s", length, save),
                      SAVE_CUT_OFF);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct saved saved = random_save();
        const int last = (int)strlen(unsealed(saved.text)) - 2;
        const int place = chance_between((int)strlen(SAVE_FIRST_LINE), last);
        check_inspect(size_of(saved), saved.text, SAVE_OK);
        check_inspect(text("byte %d has been changed", place),
                      with_byte(saved.text, place, RUBBISH), SAVE_EDITED);
    }
}

static enum save_result from_text(struct battle *battle, const char *save) {
    char *copy = tight_copy(save);
    memset(battle, RUBBISH, sizeof *battle);
    const enum save_result result = battle_from_text(battle, copy);
    free(copy);
    return result;
}

static void check_from_text(const char *name, struct saved saved) {
    struct battle battle;
    trying("%s", name);
    tip("Every member of the battle must be set. Both ends of each range are allowed.");
    expect_result("battle_from_text", from_text(&battle, saved.text), SAVE_OK);
    expect_same_battle(&battle, &saved.battle);
    battle_free(&battle);
}

Test(battle_from_text, the_text_becomes_the_battle_that_it_describes) {
    struct saved example = example_save();
    check_from_text("the example in the header", example);
    example.text = sealed(with_change(unsealed(example.text), "shots 10", "shots 0010"));
    check_from_text("the example, with \"shots 0010\"", example);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct saved saved = random_save();
        check_from_text(size_of(saved), saved);
    }
    for (int nth = 1;; nth++) {
        struct battle battle;
        trying("allocation number %d fails", nth);
        tip("board_create can return NULL. Destroy any board that you already have.");
        refuse_allocation(nth);
        const enum save_result result = from_text(&battle, example.text);
        if (!allocation_was_refused()) {
            battle_free(&battle);
            break;
        }
        expect_result("battle_from_text", result, SAVE_NO_MEMORY);
    }
}

static void expect_nonsense(const char *lines) {
    struct battle battle;
    tip("Anyone can work out a checksum. Check each name, number, cell and newline, and that the "
        "check line comes straight after the second board.");
    expect_result("battle_from_text", from_text(&battle, sealed(lines)), SAVE_NONSENSE);
}

// All is in order but for the size, so that nothing else can give it away.
static void check_impossible_size(int rows, int columns) {
    const char *board = repeated(text("%s\n", repeated(".", (size_t)columns)), (size_t)rows);
    const char *player = text("computer 0\nshots-left 1\nhits 0\nmisses 0\n%s", board);
    trying("boards of %d by %d", rows, columns);
    expect_nonsense(text(SAVE_FIRST_LINE "rows %d\ncolumns %d\nships 0\nshots 1\nfree-hits 0\n"
                                         "standard 0\nturn 0\n%s%s",
                         rows, columns, player, player));
}

static const struct forgery {
    const char *old;
    const char *replacement;
} FORGERIES[] = {
    {"turn 1", "turn 2"},
    {"turn 1", "turn -1"},
    {"turn 1", "turn +1"},
    {"turn 1", "turn  1"},
    {"turn 1", "turn 1 "},
    {"turn 1", "turn 1x"},
    {"turn 1", "turn "},
    {"turn 1", "turn1"},
    {"turn 1", "torn 1"},
    {"turn 1", "1"},
    {"turn 1\n", "turn 1"},
    {"turn 1\n", "turn 2"},
    {"turn 1\n", "turn 1\n\n"},
    {"turn 1", "turn 4294967297"},
    {"turn 1", "turn 18446744073709551617"},
    {"ships 2", "ships 677"},
    {"shots 10", "shots 0"},
    {"shots 10", "shots 1000000001"},
    {"free-hits 0", "free-hits 2"},
    {"standard 0", "standard 2"},
    {"computer 0", "computer 4"},
    {"shots-left 8", "shots-left 0"},
    {"shots-left 10", "shots-left 1000000001"},
    {"hits 1", "hits 1000000001"},
    {"misses 0", "misses 1000000001"},
    {"hits 1\nmisses 1", "misses 1\nhits 1"},
    {"rows 2", "rows 26"},
    {"columns 3", "columns 26"},
    {".S.", ".S"},
    {".S.", ".S.."},
    {".S.", ".?."},
    {".S.", ".\xE9."},
    {"S..\n.S.", "S...S."},
    {"S..\n.S.", "S....S."},
    {"S..\n.S.\n", "S.."},
    {"-.s", "-,s"},
    {"-.s\nS..\n", "-.s\nS..\n...\n"},
    {"-.s\nS..\n", "-.s\nS..\ncheck\n"},
};

Test(battle_from_text, nonsense_with_a_right_checksum_is_refused) {
    const char *lines = unsealed(example_save().text);
    for (size_t i = 0; i < COUNT(FORGERIES); i++) {
        const struct forgery *forgery = &FORGERIES[i];
        trying("the example, changed and given a new checksum");
        show("%s has become %s", quoted(forgery->old), quoted(forgery->replacement));
        expect_nonsense(with_change(lines, forgery->old, forgery->replacement));
    }
    check_impossible_size(0, 3);
    check_impossible_size(2, 0);
    check_impossible_size(MAX_SIDE + 1, 3);
    check_impossible_size(2, MAX_SIDE + 1);
    int number = 2;
    for (const char *line = lines + strlen(SAVE_FIRST_LINE); *line != '\0'; number++) {
        const char *before = text("%.*s", (int)(line - lines), lines);
        line = strchr(line, '\n') + 1;
        trying("the example without its line %d", number);
        expect_nonsense(text("%s%s", before, line));
        trying("the example with a check line in place of line %d and the rest", number);
        expect_nonsense(before);
    }
    for (int place = (int)strlen(SAVE_FIRST_LINE); lines[place + 1] != '\0'; place++) {
        trying("the example with a # as byte %d, and a new checksum", place);
        expect_nonsense(with_byte(lines, place, RUBBISH));
    }
}

static void expect_loaded(const struct battle *expected) {
    struct battle battle;
    memset(&battle, RUBBISH, sizeof battle);
    expect_result("battle_load", battle_load(&battle, PATH), SAVE_OK);
    expect_same_battle(&battle, expected);
    battle_free(&battle);
}

static void check_refused(const char *name, const char *contents, enum save_result expected) {
    struct battle battle;
    write_file(PATH, contents);
    trying("%s", name);
    tip("Return the result of the first step that fails, and take no step after it.");
    expect_result("battle_load", battle_load(&battle, PATH), expected);
}

static const char *with_windows_endings(const char *lines) {
    char *copy = kept_memory(2 * strlen(lines) + 1);
    for (char *next = copy; *lines != '\0'; lines++) {
        if (*lines == '\n') {
            *next++ = '\r';
        }
        *next++ = *lines;
    }
    return copy;
}

Test(battle_load, a_sound_file_loads_and_any_other_is_refused_for_its_reason) {
    const struct saved example = example_save();
    const char *save = example.text;
    trying("the example in the header");
    write_file(PATH, save);
    expect_loaded(&example.battle);

    const char *from_windows = with_windows_endings(save);
    trying("the example, with \\r\\n at the end of each line");
    write_file(PATH, from_windows);
    expect_loaded(&example.battle);

    trying("the example, after a byte order mark");
    tip("Both save_inspect and battle_from_text must be given the text that follows the mark.");
    write_file(PATH, text(BYTE_ORDER_MARK "%s", from_windows));
    expect_loaded(&example.battle);

    struct battle battle;
    trying("a file that does not exist");
    errno = 0;
    const enum save_result result = battle_load(&battle, "missing.save");
    const int reason = errno;
    expect_result("battle_load", result, SAVE_SYSTEM_ERROR);
    expect_reason(reason, ENOENT);

    check_refused("a shopping list", "eggs\nmilk\n", SAVE_FOREIGN);
    check_refused("a very long file", repeated("x", SAVE_SIZE), SAVE_TOO_BIG);
    check_refused("format 2", "battleship save 2\n", SAVE_OTHER_VERSION);
    check_refused("extra shots", with_change(save, "left 8", "left 9"), SAVE_EDITED);
    check_refused("a checksum and no game", sealed(SAVE_FIRST_LINE), SAVE_NONSENSE);
    for (int length = 0; from_windows[length] != '\0'; length++) {
        check_refused(text("a file cut off after %d bytes", length),
                      text("%.*s", length, from_windows), SAVE_CUT_OFF);
    }
}

// Overwrites, drops or doubles a few bytes. Half the time it then mends the
// checksum, so that the damage gets as far as battle_from_text.
static const char *damaged(const char *save) {
    const bool is_resealed = chance_one_in(2);
    const char *lines = is_resealed ? unsealed(save) : save;
    for (int blows = chance_between(1, 3); blows > 0; blows--) {
        const int place = chance_between(0, (int)strlen(lines) - 2);
        lines = chance_one_in(2)
                    ? with_byte(lines, place, chance_between(1, UINT8_MAX))
                    : text("%.*s%s", place + 1, lines, lines + place + chance_between(0, 1) * 2);
    }
    return is_resealed ? sealed(lines) : lines;
}

Test(battle_load, a_saved_game_comes_back_and_no_damage_causes_a_crash) {
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct saved saved = random_save();
        trying("%s, saved and then loaded", size_of(saved));
        expect_result("battle_save", battle_save(&saved.battle, PATH), SAVE_OK);
        expect_loaded(&saved.battle);
    }
    for (int i = 0; i < DAMAGED_CASES; i++) {
        struct battle battle;
        write_file(PATH, damaged(example_save().text));
        trying("the example, damaged at random");
        if (battle_load(&battle, PATH) == SAVE_OK) {
            battle_free(&battle);
        }
    }
}
