#include "explain/prediction_story.h"

#include "base/display.h"
#include "course/drill_copy.h"

enum {
    LINE_WIDTH = 64
};

static const struct {
    const char *headline;
    const char *advice;
} TROUBLES[] = {
    [PREDICTION_EMPTY] = {"There is no prediction yet",
                          "Write it below the line that begins " PREDICTION_BEGINS
                          ", and above the " PREDICTION_ENDS ". Then save the file."},
    [PREDICTION_NO_PLACE] = {"The place for your prediction has gone",
                             "The file should end with a line that says " PREDICTION_BEGINS
                             ", then your prediction, and then " PREDICTION_ENDS "."},
    [PREDICTION_OTHER_PROGRAM] = {"The program in your copy is not the drill's",
                                  "Your prediction may be right for it, but is not for the "
                                  "drill. Undo any change to the code, or take a fresh copy."},
};

static const char *drawn(const char *line) {
    if (line == NULL) {
        return "(nothing more)";
    }
    return text_is_empty(line) ? "(an empty line)"
                               : text_clip(text_replace(printable(line), " ", "·"), LINE_WIDTH);
}

static size_t columns_alike(const char *line, const char *other) {
    size_t length = 0;
    while (line != NULL && other != NULL && line[length] != '\0' && line[length] == other[length]) {
        length++;
    }
    const size_t width = length == 0 ? 0 : text_width(printable(text_copy(line, length)));
    return width < LINE_WIDTH ? width : LINE_WIDTH - 1;
}

static struct story story_of_parting(const struct prediction *prediction) {
    struct story story = {
        .headline = format("Your prediction parts from the output on line %zu", prediction->line)};
    const char *picture =
        format("you wrote   %s\nit prints   %s\n            %*s^", drawn(prediction->predicted),
               drawn(prediction->printed),
               (int)columns_alike(prediction->predicted, prediction->printed), "");
    const char *advice = format("%s%sFollow the program to this place again, one statement at a "
                                "time.",
                                text_has(picture, "·") ? "A · is a space. " : "",
                                prediction->line > 1 ? "All before this line is right. " : "");
    APPEND(story.passages, (struct passage){PASSAGE_PICTURE, NEED_MUCH, picture});
    APPEND(story.passages, (struct passage){PASSAGE_PROSE, NEED_MUCH, advice});
    return story;
}

struct story story_of_prediction(const struct prediction *prediction) {
    if (prediction->outcome == PREDICTION_WRONG) {
        return story_of_parting(prediction);
    }
    struct story story = {.headline = TROUBLES[prediction->outcome].headline};
    APPEND(story.passages,
           (struct passage){PASSAGE_PROSE, NEED_MUCH, TROUBLES[prediction->outcome].advice});
    return story;
}
