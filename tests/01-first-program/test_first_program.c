// Each part of the picture must come directly after the part before it. When
// that earlier part is itself wrong, this one may be anywhere, so that one slip
// costs one task.
#include <string.h>

#include "difference.h"
#include "harness.h"

enum part {
    TITLE,
    GREETING,
    TOWERS,
    BASE
};

static const char *const PARTS[] = {
    [TITLE] = "TOWERS OF HANOI\n",
    [GREETING] = "Move the pile and you win! \\o/\n"
                 "Type \"quit\" to give up.\n"
                 "\n",
    [TOWERS] = "     |          |          |\n"
               "    OOO         |          |\n"
               "   OOOOO        |          |\n"
               "  OOOOOOO       |          |\n",
    [BASE] = "*********************************\n"
             "     1          2          3\n",
};

// Moves on by as many lines as `lines` has, or to the end of the output.
static const char *skip_lines(const char *output, const char *lines) {
    for (const char *end = strchr(lines, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        output += strcspn(output, "\n");
        output += *output == '\n';
    }
    return output;
}

// The first line of the output at which `lines` begin, or NULL.
static const char *find_lines(const char *output, const char *lines) {
    for (; *output != '\0'; output = skip_lines(output, "\n")) {
        if (strncmp(output, lines, strlen(lines)) == 0) {
            return output;
        }
    }
    return NULL;
}

static const char *picture_above(enum part part) {
    const char *picture = "";
    for (enum part earlier = TITLE; earlier < part; earlier++) {
        picture = text("%s%s", picture, PARTS[earlier]);
    }
    return picture;
}

static const char *start_of_part(const char *output, enum part part) {
    if (part == TITLE) {
        return output;
    }
    const char *previous = find_lines(output, PARTS[part - 1]);
    if (previous != NULL) {
        return previous + strlen(PARTS[part - 1]);
    }
    const char *anywhere = find_lines(output, PARTS[part]);
    return anywhere != NULL ? anywhere : skip_lines(output, picture_above(part));
}

static void expect_part(const char *output, enum part part) {
    output = without_trailing_spaces(output);
    const char *start = start_of_part(output, part);
    const char *end = part == BASE ? strchr(start, '\0') : skip_lines(start, PARTS[part]);

    // The lines above are shown too if they are right, so that the line numbers
    // are those of the header.
    const char *above = picture_above(part);
    if (find_lines(output, above) == output && start == output + strlen(above)) {
        expect_output(text("%.*s", (int)(end - output), output), text("%s%s", above, PARTS[part]));
    } else {
        expect_output(text("%.*s", (int)(end - start), start), PARTS[part]);
    }
}

Test(title, the_first_line_is_the_title) {
    trying("line 1 is the title");
    tip("Print it in capitals, and end the line with \\n. A printf that has // in front of it is "
        "a comment, and prints nothing.");
    expect_part(run_program(NULL, NULL).output, TITLE);
}

Test(greeting, two_lines_and_an_empty_one_follow_the_title) {
    trying("two lines and an empty one follow the title");
    tip("Inside a string, write \\\\ to print a backslash and \\\" to print a quotation mark. A "
        "\\n with nothing before it makes an empty line.");
    expect_part(run_program(NULL, NULL).output, GREETING);
}

Test(towers, three_discs_stand_on_the_first_of_three_poles) {
    trying("three discs stand on the first of three poles");
    tip("The discs are made of the capital letter O, not the digit 0. Make the gaps with the "
        "space bar: the poles are in columns 6, 17 and 28.");
    expect_part(run_program(NULL, NULL).output, TOWERS);
}

Test(base, the_stars_and_the_numbers_end_the_picture) {
    trying("the stars and the numbers end the picture");
    tip("Print 33 stars, then each number below its pole, then \\n and nothing more. A printf "
        "below `return 0;` never runs.");
    const struct program_run run = run_program(NULL, NULL);
    expect_part(run.output, BASE);
    tip("End main with `return 0;`, which means that all went well.");
    expect_int("the number that main returns", run.status, 0);
}
