#include "verdict/prediction.h"

#include <ctype.h>
#include <string.h>

#include "course/drill_copy.h"
#include "course/tokens.h"

static struct strings lines_that_count(const char *text) {
    const struct strings all = text_lines(text);
    struct strings lines = {0};
    for (size_t i = 0; i < all.count; i++) {
        size_t length = strlen(all.items[i]);
        while (length > 0 && isspace((unsigned char)all.items[i][length - 1])) {
            length--;
        }
        if (length > 0 || lines.count > 0) {
            APPEND(lines, text_copy(all.items[i], length));
        }
    }
    while (lines.count > 0 && text_is_empty(lines.items[lines.count - 1])) {
        lines.count--;
    }
    return lines;
}

struct prediction prediction_judge(const struct drill *drill, const char *predicted) {
    const struct strings theirs = lines_that_count(predicted);
    const struct strings real = lines_that_count(drill->runs.items[0].output);
    if (theirs.count == 0) {
        return (struct prediction){.outcome = PREDICTION_EMPTY};
    }
    for (size_t i = 0; i < theirs.count || i < real.count; i++) {
        const char *their_line = i < theirs.count ? theirs.items[i] : NULL;
        const char *real_line = i < real.count ? real.items[i] : NULL;
        if (their_line == NULL || real_line == NULL || !text_equal(their_line, real_line)) {
            return (struct prediction){PREDICTION_WRONG, i + 1, their_line, real_line};
        }
    }
    return (struct prediction){.outcome = PREDICTION_RIGHT};
}

struct prediction prediction_judge_copy(const struct drill *drill, const char *copy) {
    const char *place = strstr(copy, PREDICTION_BEGINS);
    if (place == NULL) {
        return (struct prediction){.outcome = PREDICTION_NO_PLACE};
    }
    const char *start = place + strcspn(place, "\n");
    const char *end = strstr(start, PREDICTION_ENDS);
    struct prediction prediction =
        prediction_judge(drill, end == NULL ? start : text_copy(start, (size_t)(end - start)));
    if (prediction.outcome == PREDICTION_WRONG &&
        !have_same_tokens(text_copy(copy, (size_t)(place - copy)), drill_answer(drill))) {
        prediction = (struct prediction){.outcome = PREDICTION_OTHER_PROGRAM};
    }
    return prediction;
}
