#include "invented.h"

#include <stdlib.h>

enum {
    FUNCTIONS = 5,
    STATEMENTS = 10,
    CONSTANTS = 20
};

static const char *one_of(const char *words, unsigned *seed) {
    const struct strings choices = text_split(words, " ");
    return choices.items[(size_t)rand_r(seed) % choices.count];
}

static const char *calculation(unsigned *seed) {
    const char *first = one_of("left right total", seed);
    const char *sign = one_of("+ - * ^ |", seed);
    const char *second = one_of("left right total", seed);
    return format("(%s %s %s) %% %d", first, sign, second, 2 + rand_r(seed) % CONSTANTS);
}

struct strings invented_functions(unsigned seed) {
    struct strings functions = {0};
    for (int i = 0; i < FUNCTIONS; i++) {
        struct buffer text = {0};
        buffer_printf(&text, "int part_%d(int left, int right) {\n    int total = 0;\n", i);
        for (int j = 0; j < STATEMENTS; j++) {
            const char *keyword = one_of("if while", &seed);
            buffer_printf(&text, "    %s (%s) {\n", keyword, calculation(&seed));
            buffer_printf(&text, "        total += %s;\n    }\n", calculation(&seed));
        }
        buffer_add(&text, "    return total;\n}\n");
        APPEND(functions, buffer_text(&text));
    }
    return functions;
}
