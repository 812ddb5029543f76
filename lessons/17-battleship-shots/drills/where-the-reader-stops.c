// format: 1
// kind: predict
// step: 2
// title: How far does the reader get?
//
// The grammar is digits, an x, digits, and the end, as in 9x13. Move a finger
// along each text. What does this print?

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

struct reader {
    const char *next;
};

static bool take_x(struct reader *reader) {
    if (*reader->next != 'x') {
        return false;
    }
    reader->next++;
    return true;
}

static bool take_digits(struct reader *reader) {
    const char *start = reader->next;
    while (isdigit((unsigned char)*reader->next)) {
        reader->next++;
    }
    return reader->next != start;
}

static void judge(const char text[]) {
    struct reader reader = {text};
    bool is_size = take_digits(&reader) && take_x(&reader) &&
                   take_digits(&reader) && *reader.next == '\0';
    printf("%s [%s]\n", is_size ? "yes" : "no", reader.next);
}

int main(void) {
    judge("9x13");
    judge("x13");
    judge("9x");
    judge("9x13x2");
    judge("9xx1");
    return 0;
}

// OUTPUT
// yes []
// no [x13]
// no []
// no [x2]
// no [x1]
// WHY
// A taker moves only over what it recognises, and && calls no more takers after
// one has failed. Reaching the end is not enough, as "9x" shows. Nor is finding
// every part, if something is left over.
