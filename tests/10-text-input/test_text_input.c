// Each array here has exactly the size that the function is told, so that a
// step beyond it is caught.
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "harness.h"
#include "text_input.h"

enum {
    RANDOM_CASES = 100,
    VERY_LONG = 20000,
    MANY_TRIES = 150,
    LEFT_OVER = '#',
    OLD_VALUE = 77
};

static const char *const STATUS_NAMES[] = {"LINE_READ", "LINE_TOO_LONG", "LINE_END"};
static const char TOO_LONG[] = "That line is too long.\n";

static const char *random_text(int length, char first, char last) {
    char *result = kept_memory((size_t)length + 1);
    for (int i = 0; i < length; i++) {
        result[i] = (char)chance_between(first, last);
    }
    return result;
}

static const char *random_spaces(void) {
    return repeated(chance_one_in(4) ? "\t" : " ", (size_t)chance_between(0, 2));
}

static void expect_array_holds(const char *name, const char array[], size_t size,
                               const char *expected) {
    expect_that(memchr(array, '\0', size) != NULL,
                "%s should hold %s, but has no terminator. It was full of '%c' before the call.",
                name, quoted(expected), LEFT_OVER);
    expect_string(text("%s, after the call", name), array, expected);
}

static void expect_unread(const char *expected) {
    tip("Take each line whole, with its newline, and nothing of the next. Whatever you leave "
        "over becomes the answer to the next question.");
    expect_string("the input still unread", unread_input(), expected);
}

static void expect_line(const char *call, size_t size, enum line_status status,
                        const char *expected) {
    char line[size];
    memset(line, LEFT_OVER, size);
    expect_enum(call, (int)read_line(line, size), (int)status, STATUS_NAMES, COUNT(STATUS_NAMES));
    tip("line holds the text without its ending after LINE_READ, and \"\" otherwise.");
    expect_array_holds("line", line, size, expected);
}

static const struct line_case {
    const char *name;
    size_t size;
    const char *line; // with its ending
    const char *rest;
    enum line_status status;
    const char *expected;
} LINE_CASES[] = {
    {"a short line", 10, "hello\n", "", LINE_READ, "hello"},
    {"the first of two lines", 10, "one\n", "two\n", LINE_READ, "one"},
    {"spaces and capitals are kept", 12, " New Game \n", "\n", LINE_READ, " New Game "},
    {"an empty line", 10, "\n", "two\n", LINE_READ, ""},
    {"the end of the input", 10, "", "", LINE_END, ""},
    {"a last line with no newline", 10, "hello", "", LINE_READ, "hello"},
    {"a line from Windows, ending in \\r\\n", 10, "one\r\n", "two\r\n", LINE_READ, "one"},
    {"an empty line from Windows", 10, "\r\n", "two\r\n", LINE_READ, ""},
    {"a line that is much too long", 4, "battleship\n", "two\n", LINE_TOO_LONG, ""},
    {"a line that exactly fits", 6, "hello\n", "two\n", LINE_READ, "hello"},
    {"a line that is one character too long", 5, "hello\n", "two\n", LINE_TOO_LONG, ""},
    {"a line from Windows that exactly fits", 6, "hello\r\n", "two\n", LINE_READ, "hello"},
    {"a last line that exactly fits", 6, "hello", "", LINE_READ, "hello"},
    {"a last line that is too long", 4, "battleship", "", LINE_TOO_LONG, ""},
    {"the smallest array", 2, "y\n", "n\n", LINE_READ, "y"},
    {"code 255, which is EOF only if kept in a char", 10, "\xffx\xff\n", "two\n", LINE_READ,
     "\xffx\xff"},
};

static void check_line(struct line_case c) {
    trying("%s", c.name);
    supply_input(text("%s%s", c.line, c.rest));
    tip("A size of %zu has room for a line of length %zu; its ending needs no room. LINE_END is "
        "only for when there is no character left at all.",
        c.size, c.size - 1);
    expect_line(text("read_line(line, %zu)", c.size), c.size, c.status, c.expected);
    expect_unread(c.rest);
}

Test(read_line, one_whole_line_is_taken_and_kept_if_it_fits) {
    for (size_t i = 0; i < COUNT(LINE_CASES); i++) {
        check_line(LINE_CASES[i]);
    }
    const char *huge = repeated("x", VERY_LONG);
    const char *line = text("%s\n", huge);
    check_line((struct line_case){"a very long line", 10, line, "two\n", LINE_TOO_LONG, ""});
    check_line((struct line_case){"a very long line in a very large array", VERY_LONG + 1, line,
                                  "two\n", LINE_READ, huge});
}

static void check_lines_in_turn(const char *ending, const char *last_ending) {
    const int room = chance_between(1, 9);
    const char *lines[3];
    for (size_t i = 0; i < COUNT(lines); i++) {
        lines[i] = random_text(chance_between(1, room + 3), ' ', '~');
    }
    trying("three random lines, and then the end of the input");
    supply_input(text("%s%s%s%s%s%s", lines[0], ending, lines[1], ending, lines[2], last_ending));
    const size_t size = (size_t)room + 1;
    for (size_t i = 0; i < COUNT(lines) + 2; i++) {
        const char *call = text("call number %zu of read_line(line, %zu)", i + 1, size);
        tip("Each call takes one line, whether it fits or not. After the last line, every call "
            "returns LINE_END.");
        if (i >= COUNT(lines)) {
            expect_line(call, size, LINE_END, "");
        } else if (strlen(lines[i]) < size) {
            expect_line(call, size, LINE_READ, lines[i]);
        } else {
            expect_line(call, size, LINE_TOO_LONG, "");
        }
    }
}

Test(read_line, each_call_takes_the_next_line_until_the_input_ends) {
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *ending = chance_one_in(2) ? "\r\n" : "\n";
        check_lines_in_turn(ending, chance_one_in(2) ? ending : "");
    }
}

static void check_parse(const char *name, const char *given, bool accepted, int expected) {
    char array[strlen(given) + 1];
    memcpy(array, given, sizeof array);
    int value = OLD_VALUE;
    trying("%s", name);
    show("parse_int(%s, &value)", quoted(given));
    tip("A number needs a digit, may have only white space around it, and must be from INT_MIN "
        "to INT_MAX. Check the range while it is still a long long.");
    expect_bool("the result", parse_int(array, &value), accepted);
    tip(accepted ? "Read the number in base 10, and store it in *value."
                 : "Store nothing in *value until every check has passed.");
    expect_int(text("value, which was %d before", OLD_VALUE), value, expected);
}

static void check_number(const char *name, const char *given, int expected) {
    check_parse(name, given, true, expected);
}

static void check_refused(const char *name, const char *given) {
    check_parse(name, given, false, OLD_VALUE);
}

Test(parse_int, only_a_whole_text_that_is_one_int_is_accepted) {
    check_number("a number", "42", 42);
    check_number("zero", "0", 0);
    check_number("a negative number", "-1", -1);
    check_number("a plus sign", "+7", 7);
    check_number("spaces around a number", "  12  ", 12);
    check_number("other white space around a number", "\t\n\v\f\r5\t\n\v\f\r", 5);
    check_number("a zero in front", "010", 10);
    check_number("many zeros in front", text("%s9", repeated("0", 300)), 9);
    check_refused("a word", "three");
    check_refused("the empty string", "");
    check_refused("nothing but spaces", "  ");
    check_refused("a letter after the number", "3x");
    check_refused("a letter before the number", "x3");
    check_refused("two numbers", "1 2");
    check_refused("a fraction", "2.5");
    check_refused("a number in base 16", "0x10");
    check_refused("a power of ten", "1e3");
    check_refused("a minus sign alone", "-");
    check_refused("a plus sign alone", " + ");
    check_refused("a space after the sign", "- 5");
    check_refused("two signs", "+-5");
    check_refused("a sign at the end", "5-");
    check_number("the largest int", "2147483647", INT_MAX);
    check_number("the smallest int", "-2147483648", INT_MIN);
    check_refused("one more than the largest int", "2147483648");
    check_refused("one less than the smallest int", "-2147483649");
    check_refused("a number that becomes 1 if it is cut down to an int", "4294967297");
    check_refused("a number too large even for a long", "18446744073709551617");
    check_refused("a number too small even for a long", text("-%s", repeated("9", 300)));
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int number = chance_between(-1000000, 1000000) * chance_between(1, 2000);
        const char *given = text("%s%d%s", random_spaces(), number, random_spaces());
        check_number("a random number", given, number);
        check_refused("a random number and something more",
                      text("%s%s", given, random_text(1, ':', '~')));
        check_refused("a random number that is too long for an int",
                      random_text(chance_between(11, 25), '1', '9'));
    }
}

struct question {
    const char *name;
    const char *prompt;
    size_t size;
    const char *typed;
    int long_lines;
    const char *answer; // NULL if ask_line should return false
};

static const struct question QUESTIONS[] = {
    {"a plain answer", "Name? ", 10, "ada\n", 0, "ada"},
    {"capitals and spaces", "Name? ", 20, "  Ada KING \t\n", 0, "ada king"},
    {"an empty answer", "Name? ", 10, "\n", 0, ""},
    {"an answer of spaces", "Name? ", 10, "   \n", 0, ""},
    {"the player types quit", "Name? ", 5, "quit\n", 0, NULL},
    {"quit, with capitals and spaces", "Name? ", 10, " QuIt \r\n", 0, NULL},
    {"an answer that only begins with quit", "Name? ", 10, "quite\n", 0, "quite"},
    {"an answer that only ends with quit", "Name? ", 10, "acquit\n", 0, "acquit"},
    {"an answer that is the start of quit", "Name? ", 10, "q\n", 0, "q"},
    {"the end of the input", "Name? ", 10, "", 0, NULL},
    {"a last line with no newline", "Name? ", 10, "Ada", 0, "ada"},
    {"an answer that exactly fits", "Name? ", 6, "grace\n", 0, "grace"},
    {"a long line, then a good one", "Name? ", 5, "grace\nADA\n", 1, "ada"},
    {"two long lines, then quit", "Name? ", 5, "grace\nbarbara\nquit\n", 2, NULL},
    {"a long line, then the end of the input", "Name? ", 5, "barbara", 1, NULL},
    {"a prompt with %% in it is not a format", "100%% sure? ", 10, "y\n", 0, "y"},
    {"an empty prompt", "", 10, "y\n", 0, "y"},
};

// One more line, which must stay unread, unless the input is meant to end.
static const char *line_after(const char *typed) {
    const size_t length = strlen(typed);
    return length > 0 && typed[length - 1] == '\n' ? "next\n" : "";
}

static void check_question(struct question c) {
    char answer[c.size];
    memset(answer, LEFT_OVER, c.size);
    trying("%s", c.name);
    show("ask_line(%s, answer, %zu)", quoted(c.prompt), c.size);
    supply_input(text("%s%s", c.typed, line_after(c.typed)));
    tip("Only the end of the input and \"quit\" give false. Tidy the answer first, and compare "
        "strings with strcmp, never with == or !=.");
    expect_bool("the result", ask_line(c.prompt, answer, c.size), c.answer != NULL);
    if (c.answer != NULL) {
        tip("Lesson 09's text_trim and text_lower tidy an answer.");
        expect_array_holds("answer", answer, c.size, c.answer);
    }
    tip("Print the prompt with \"%%s\" before every try, and the header's message after every "
        "long line. What the player types is not output.");
    const char *retries = repeated(text("%s%s", c.prompt, TOO_LONG), (size_t)c.long_lines);
    expect_output(printed(), text("%s%s", retries, c.prompt));
    expect_unread(line_after(c.typed));
}

Test(ask_line, the_first_line_that_fits_is_the_answer) {
    for (size_t i = 0; i < COUNT(QUESTIONS); i++) {
        check_question(QUESTIONS[i]);
    }
    check_question((struct question){"very many long lines", "Name? ", 5,
                                     text("%sada\n", repeated("barbara\n", MANY_TRIES)), MANY_TRIES,
                                     "ada"});
    check_question((struct question){"a long answer in a large array", "Name? ", 2001,
                                     text("%s\n", repeated("X", 2000)), 0, repeated("x", 2000)});
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int long_lines = chance_between(0, 2);
        const char *word = random_text(chance_between(1, 4), 'a', 'p');
        const char *typed = text("%s%s%s%s\n", repeated("much too long\n", (size_t)long_lines),
                                 random_spaces(), word, random_spaces());
        const char *prompt = text("%s? ", random_text(3, 'A', 'Z'));
        check_question((struct question){"a random answer", prompt, 9, typed, long_lines, word});
    }
}

Test(ask_line, the_prompt_is_on_the_screen_before_the_wait_begins) {
    char answer[5];
    trying("a player who waits to see each prompt");
    supply_input_by_line("barbara\nada\n");
    ask_line("Name? ", answer, sizeof answer);
    tip("Call fflush(stdout) after every prompt, before you read.");
    expect_that(prompts_were_flushed(),
                "ask_line began to read while its prompt was still in stdout's buffer.");
}

struct number_question {
    const char *name;
    int low;
    int high;
    const char *typed;
    const char *complaints; // in order: 'n' for no good number, 'l' for a long line
    bool answered;
    int value;
};

static const struct number_question NUMBER_QUESTIONS[] = {
    {"a good answer", 1, 3, "2\n", "", true, 2},
    {"the lowest answer", 1, 3, "1\n", "", true, 1},
    {"the highest answer, with spaces", 1, 3, " 3 \r\n", "", true, 3},
    {"too low, too high, then good", 1, 3, "0\n4\n2\n", "nn", true, 2},
    {"a letter at a number prompt", 0, 9, "x\n2\n", "n", true, 2},
    {"an empty line", 0, 9, "\n2\n", "n", true, 2},
    {"a number and something more", 1, 3, "1x\n1 3\n2\n", "nn", true, 2},
    {"a number that is too large for an int", 1, 3, "4294967297\n2\n", "n", true, 2},
    {"the player types quit", 1, 3, " Quit\n", "", false, OLD_VALUE},
    {"the end of the input", 1, 3, "", "", false, OLD_VALUE},
    {"a letter, then the end of the input", 1, 3, "x", "n", false, OLD_VALUE},
    {"a number out of range, then quit", 1, 3, "9\nquit\n", "n", false, OLD_VALUE},
    {"a last line with no newline", 1, 3, "2", "", true, 2},
    {"only one answer will do", 0, 0, "1\n-1\n0\n", "nn", true, 0},
    {"negative numbers", -5, -1, "1\n-1\n", "n", true, -1},
    {"any int will do", INT_MIN, INT_MAX, "x\n-2147483648\n", "n", true, INT_MIN},
};

static void check_number_question(const char *prompt, struct number_question c) {
    int value = OLD_VALUE;
    trying("%s", c.name);
    show("ask_int(%s, %d, %d, &value)", quoted(prompt), c.low, c.high);
    supply_input(text("%s%s", c.typed, line_after(c.typed)));
    tip("Keep asking until a number is from low to high, both included. Stop as soon as "
        "ask_line returns false.");
    expect_bool("the result", ask_int(prompt, c.low, c.high, &value), c.answered);
    tip("Store a number in *value only when it has passed every check.");
    expect_int(text("value, which was %d before", OLD_VALUE), value, c.value);

    const char *no_good = text("Please type a number from %d to %d.\n", c.low, c.high);
    const char *expected = prompt;
    for (const char *complaint = c.complaints; *complaint != '\0'; complaint++) {
        expected = text("%s%s%s", expected, *complaint == 'l' ? TOO_LONG : no_good, prompt);
    }
    tip("Each bad answer gets one message and a new prompt. ask_line prints the prompt, and "
        "deals with long lines.");
    expect_output(printed(), expected);
    expect_unread(line_after(c.typed));
}

Test(ask_int, it_asks_until_the_answer_is_a_number_in_range) {
    for (size_t i = 0; i < COUNT(NUMBER_QUESTIONS); i++) {
        check_number_question("Tower? ", NUMBER_QUESTIONS[i]);
    }
    const char *edge = text("%*d\n%*d\n", NUMBER_LINE_SIZE, 1, NUMBER_LINE_SIZE - 1, 2);
    check_number_question("Tower? ", (struct number_question){
                                         "a line too long for NUMBER_LINE_SIZE, then one that fits",
                                         1, 3, edge, "l", true, 2});
    check_number_question("Tower? ",
                          (struct number_question){"very many bad answers", 1, 3,
                                                   text("%s2\n", repeated("x\n", MANY_TRIES)),
                                                   repeated("n", MANY_TRIES), true, 2});
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int low = chance_between(-100, 100);
        const int high = low + chance_between(0, 100);
        const int good = chance_between(low, high);
        const int miss = chance_between(1, 3);
        const char *typed = text("%d\n%d\n", chance_one_in(2) ? low - miss : high + miss, good);
        check_number_question(
            text("%s? ", random_text(3, 'A', 'Z')),
            (struct number_question){"a random range", low, high, typed, "n", true, good});
    }
}
