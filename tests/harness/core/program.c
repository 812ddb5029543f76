#include "program.h"

#include <string.h>

#include "cases.h"
#include "console.h"
#include "system.h"

static const char PROGRAM_NAME[] = "./program";

static const char **command_line(const char *const arguments[]) {
    size_t count = 0;
    while (arguments != NULL && arguments[count] != NULL) {
        count++;
    }
    const char **words = kept_memory((count + 2) * sizeof *words);
    const char *shown = words[0] = PROGRAM_NAME;
    for (size_t i = 0; i < count; i++) {
        const char *word = words[i + 1] = arguments[i];
        const bool needs_quotes = word[0] == '\0' || strpbrk(word, " \t\n") != NULL;
        shown = text("%s %s", shown, needs_quotes ? quoted(word) : word);
    }
    if (count > 0) {
        show("command: %s", shown);
    }
    return words;
}

struct program_run run_program(const char *const arguments[], const char *input) {
    const char **words = command_line(arguments);
    if (input == NULL) {
        console_forbid_input(); // the child finds its input empty
    } else {
        supply_input(input);
    }
    const int status = system_run_program(words);
    const char *output = printed();
    return (struct program_run){output, printed_errors(), status};
}
