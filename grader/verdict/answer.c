#include "verdict/answer.h"

struct answer answer_of_text(const struct exercise *exercise, const char *origin,
                             const char *text) {
    struct answer answer = {.exercise = exercise, .origin = origin};
    APPEND(answer.files, (struct source){exercise_starter_path(exercise), origin, text});
    return answer;
}

struct answer answer_of_nothing(const struct exercise *exercise, const char *origin,
                                enum status status, const char *message) {
    return (struct answer){
        .exercise = exercise, .origin = origin, .status = status, .message = message};
}

const char *answer_text(struct answer answer) {
    return answer.files.count == 0 ? NULL : answer.files.items[0].text;
}
