// getopt_long does the parsing; this turns a table into what it wants.
#include "flags.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_FLAGS = 16,
    HELP_COLUMN = 20
};

static bool takes_value(const struct flag *flag) {
    return flag->number != NULL || flag->text != NULL;
}

static void print_help(const char *about, const struct flag flags[],
                       size_t count) {
    printf("%s\n\n", about);
    for (const struct flag *flag = flags; flag < flags + count; flag++) {
        const char *value = flag->number != NULL ? " N" : " NAME";
        int width =
            printf("  --%s%s", flag->name, takes_value(flag) ? value : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", flag->help);
    }
    printf("%-*s%s\n", HELP_COLUMN, "  --help", "show this");
}

static void store_number(const struct flag *flag, const char *value) {
    char *end = NULL;
    // A long may be no wider than an int. Then only errno tells of an overflow.
    errno = 0;
    long number = strtol(value, &end, 10);
    if (end == value || *end != '\0' || errno != 0 || number < flag->low ||
        number > flag->high) {
        fprintf(stderr, "--%s needs a number from %d to %d, not \"%s\".\n",
                flag->name, flag->low, flag->high, value);
        exit(STATUS_USAGE);
    }
    *flag->number = (int)number;
}

static void store(const struct flag *flag, const char *value) {
    if (flag->given != NULL) {
        *flag->given = true;
    }
    if (flag->number != NULL) {
        store_number(flag, value);
    }
    if (flag->text != NULL) {
        *flag->text = value;
    }
}

static _Noreturn void refuse(const char *word, const char *problem) {
    fprintf(stderr, "%s %s. --help lists the flags.\n", word, problem);
    exit(STATUS_USAGE);
}

void flags_read(int argc, char *argv[], const char *about,
                const struct flag flags[], size_t count) {
    // Room for --help, and for the row of zeros that ends the list.
    struct option options[MOST_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (size_t i = 0; i < count && i < MOST_FLAGS; i++) {
        int value = takes_value(&flags[i]) ? required_argument : no_argument;
        // Each has a code of its own, or an ambiguous --s would be accepted.
        options[i + 1] = (struct option){flags[i].name, value, NULL, (int)i};
    }

    int code = 0;
    while ((code = getopt_long(argc, argv, "+:h", options, NULL)) != -1) {
        if (code == 'h') {
            print_help(about, flags, count);
            exit(EXIT_SUCCESS);
        }
        if (code == ':' || code == '?') {
            refuse(argv[optind - 1], code == ':'
                                         ? "needs a value"
                                         : "is not a flag of this game");
        }
        store(&flags[code], optarg);
    }
    if (optind < argc) {
        refuse(argv[optind], "is not a flag of this game");
    }
}
