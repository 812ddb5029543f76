// Each string here is in an array that ends at its terminator, so that a step
// beyond it is caught.
#include <string.h>

#include "c_strings.h"
#include "harness.h"

enum {
    RANDOM_CASES = 200,
    LONGEST_RANDOM = 20,
    VERY_LONG = 5000,
    MANY_SPACES = 300,
    LAST_ASCII = 127,
    LEFT_OVER = '#'
};

static const char WHITE_SPACE[] = " \t\n\r\v\f";
static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char SMALL_LETTERS[] = "abcdefghijklmnopqrstuvwxyz";

static char *random_text(int length) {
    char *result = kept_memory((size_t)length + 1);
    for (int i = 0; i < length; i++) {
        result[i] = (char)chance_between(' ', '~');
    }
    return result;
}

static const char *random_spaces(void) {
    const char *result = "";
    while (!chance_one_in(3)) {
        result = text("%s%c", result, WHITE_SPACE[chance_between(0, (int)strlen(WHITE_SPACE) - 1)]);
    }
    return result;
}

static void expect_array_holds(const char *name, const char array[], size_t size,
                               const char *expected) {
    expect_that(memchr(array, '\0', size) != NULL,
                "%s has no terminator.\n  expected  %s\n  yours     %s and no '\\0'", name,
                quoted(expected), quoted(text("%.*s", (int)size, array)));
    expect_string(text("%s, after the call", name), array, expected);
}

static void check_length(const char *name, const char *given, size_t expected) {
    char array[strlen(given) + 1];
    memcpy(array, given, sizeof array);
    trying("%s", name);
    tip("Count the characters before '\\0', and not the '\\0' itself. sizeof cannot help: here it "
        "measures a pointer.");
    expect_size(text("text_length(%s)", quoted(given)), text_length(array), expected);
}

Test(text_length, the_length_is_the_number_of_characters_before_the_terminator) {
    check_length("a word", "quit", 4);
    check_length("one letter", "y", 1);
    check_length("the empty string", "", 0);
    check_length("spaces and newlines count too", " new\ngame\n", 10);
    check_length("the digit '0' is not the terminator", "100 discs", 9);
    check_length("a very long string", repeated("x", VERY_LONG), VERY_LONG);
    for (int code = 1; code <= LAST_ASCII; code++) {
        check_length(text("the character with code %d", code), text("a%cb", code), 3);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int length = chance_between(0, LONGEST_RANDOM);
        check_length("random characters", random_text(length), (size_t)length);
    }
}

static void check_lower(const char *name, const char *given, const char *expected) {
    char array[strlen(given) + 1];
    memcpy(array, given, sizeof array);
    trying("%s", name);
    show("text_lower(%s)", quoted(given));
    tip("Only A to Z change. tolower returns its answer, so store that back in the string.");
    text_lower(array);
    expect_array_holds("text", array, sizeof array, expected);
}

Test(text_lower, capitals_become_small_and_nothing_else_changes) {
    check_lower("a word in capitals", "QUIT", "quit");
    check_lower("letters, spaces, digits and signs", "Row B3!", "row b3!");
    check_lower("the empty string", "", "");
    check_lower("the whole alphabet", CAPITALS, SMALL_LETTERS);
    check_lower("a very long string", repeated("X", VERY_LONG), repeated("x", VERY_LONG));
    for (int code = 1; code <= LAST_ASCII; code++) {
        if (strchr(CAPITALS, code) == NULL) {
            check_lower(text("the character with code %d is no capital", code), text("A%cZ", code),
                        text("a%cz", code));
        }
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *given = "";
        const char *expected = "";
        for (int left = chance_between(1, LONGEST_RANDOM); left > 0; left--) {
            const int letter = chance_between(0, (int)strlen(CAPITALS) - 1);
            given = text("%s%c", given, (chance_one_in(2) ? CAPITALS : SMALL_LETTERS)[letter]);
            expected = text("%s%c", expected, SMALL_LETTERS[letter]);
        }
        check_lower("random letters", given, expected);
    }
}

// The source is `kept` followed by `lost`.
static void check_copy(const char *name, size_t size, const char *kept, const char *lost) {
    const char *given = text("%s%s", kept, lost);
    char source[strlen(given) + 1];
    char target[size];
    memcpy(source, given, sizeof source);
    memset(target, LEFT_OVER, size);
    trying("%s", name);
    show("text_copy(target, %zu, %s)", size, quoted(given));
    const bool fitted = text_copy(target, size, source);
    tip("target was full of '%c' before the call. The copy needs a '\\0' of its own, straight "
        "after its last character.",
        LEFT_OVER);
    expect_array_holds("target", target, size, kept);
    tip("Return true if nothing was left out. An array of size %zu has room for a string of "
        "length %zu.",
        size, size - 1);
    expect_bool("the result", fitted, lost[0] == '\0');
}

Test(text_copy, as_much_as_fits_is_copied_and_ended) {
    check_copy("a word with room to spare", 10, "tower", "");
    check_copy("a word that exactly fits", 6, "tower", "");
    check_copy("a word that leaves no room for the terminator", 5, "towe", "r");
    check_copy("a word that is much too long", 3, "to", "wer");
    check_copy("the empty string", 4, "", "");
    check_copy("the empty string, into an array of one char", 1, "", "");
    check_copy("a letter, into an array of one char", 1, "", "y");
    check_copy("spaces and newlines are copied too", 12, " new\ngame\n", "");
    check_copy("a very long string", VERY_LONG + 1, repeated("x", VERY_LONG), "");
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int length = chance_between(0, LONGEST_RANDOM);
        const size_t needed = (size_t)length + 1;
        check_copy("random characters that fit", needed + (size_t)chance_between(0, 3),
                   random_text(length), "");
        check_copy("random characters that do not fit", needed, random_text(length),
                   random_text(chance_between(1, 3)));
    }
}

static const char *sign_in_words(int number) {
    if (number == 0) {
        return "0";
    }
    return number < 0 ? "a negative number" : "a positive number";
}

static void check_compare(const char *name, const char *left, const char *right, int sign) {
    char left_array[strlen(left) + 1];
    char right_array[strlen(right) + 1];
    memcpy(left_array, left, sizeof left_array);
    memcpy(right_array, right, sizeof right_array);
    trying("%s", name);
    show("left:  %s\nright: %s", quoted(left), quoted(right));
    if (sign == 0) {
        tip("These are two arrays with the same characters. left == right compares their "
            "addresses, so compare the characters one by one.");
    } else {
        tip("The first difference decides, and the smaller code comes first. The terminator's "
            "code is 0.");
    }
    const int got = text_compare(left_array, right_array);
    expect_that((got > 0) - (got < 0) == sign,
                "text_compare(left, right)\n  expected  %s\n  yours     %d", sign_in_words(sign),
                got);
}

static void check_order(const char *name, const char *earlier, const char *later) {
    check_compare(name, earlier, later, -1);
    check_compare(name, later, earlier, 1);
}

Test(text_compare, the_first_difference_decides_the_order) {
    check_order("the first letters differ", "ant", "bee");
    check_order("only the last letters differ", "disc", "disk");
    check_compare("the same word twice", "quit", "quit", 0);
    check_compare("two empty strings", "", "", 0);
    check_order("one word begins the other", "to", "tower");
    check_order("one string is empty", "", "a");
    check_order("the longer word comes first", "battleship", "sea");
    check_order("capitals come before small letters", "Zoo", "ant");
    check_order("only the case differs", "Quit", "quit");
    check_order("digits are characters, not numbers", "10", "9");
    check_order("one string has a newline at its end", "quit", "quit\n");
    const char *long_start = repeated("x", VERY_LONG);
    check_order("very long strings that differ at the end", text("%sa", long_start),
                text("%sb", long_start));
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *start = random_text(chance_between(0, LONGEST_RANDOM));
        const int smaller = chance_between(' ', '~' - 1);
        const int larger = chance_between(smaller + 1, '~');
        const char *earlier = text("%s%c%s", start, smaller, random_text(chance_between(0, 3)));
        const char *later = text("%s%c%s", start, larger, random_text(chance_between(0, 3)));
        check_order("random strings that differ", earlier, later);
        check_order("one random string begins the other", start, later);
        check_compare("the same random string twice", start, start, 0);
    }
}

static void check_trim(const char *name, const char *before, const char *kept, const char *after) {
    const char *given = text("%s%s%s", before, kept, after);
    char array[strlen(given) + 1];
    memcpy(array, given, sizeof array);
    trying("%s", name);
    show("text_trim(%s)", quoted(given));
    tip("Remove whatever isspace accepts, from the two ends only. What is left must start at "
        "text[0], and have a terminator straight after it.");
    text_trim(array);
    expect_array_holds("text", array, sizeof array, kept);
}

Test(text_trim, white_space_goes_from_both_ends_and_stays_in_the_middle) {
    check_trim("spaces after a word", "", "quit", "  ");
    check_trim("spaces before a word", "  ", "quit", "");
    check_trim("nothing to remove", "", "quit", "");
    check_trim("spaces between words stay", " ", "new  game", " ");
    check_trim("tabs and newlines are white space too", "\t", "b3", " \r\n");
    check_trim("one letter", " ", "y", " ");
    check_trim("nothing but spaces", "   ", "", "");
    check_trim("the empty string", "", "", "");
    check_trim("a great many spaces", repeated(" ", MANY_SPACES), "x", repeated(" ", MANY_SPACES));
    check_trim("a very long string", " ", repeated("x", VERY_LONG), " ");
    for (int code = 1; code <= LAST_ASCII; code++) {
        const char *name = text("the character with code %d at both ends", code);
        const char *edge = text("%c", code);
        if (strchr(WHITE_SPACE, code) != NULL) {
            check_trim(name, edge, "x", edge);
            check_trim(text("only the character with code %d", code), edge, "", "");
        } else {
            check_trim(name, "", text("%sx%s", edge, edge), "");
        }
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *kept = text("%c%s%s%c", chance_between('!', '~'), random_spaces(),
                                random_text(chance_between(0, 5)), chance_between('!', '~'));
        check_trim("random white space around random text", random_spaces(), kept, random_spaces());
    }
}
