#include "verdict/answer.h"

struct answer answer_of_text(const struct exercise *exercise, const char *origin,
                             const char *text) {
    struct answer answer = {.exercise = exercise, .origin = origin};
    APPEND(
        answer.files,
        (struct source){.path = exercise_starter_path(exercise), .origin = origin, .text = text});
    return answer;
}

struct answer answer_of_files(const struct exercise *exercise, struct sources files,
                              const char *absence) {
    for (size_t i = 0; i < files.count; i++) {
        if (text_ends(files.items[i].path, ".c")) {
            return (struct answer){
                .exercise = exercise, .origin = files.items[i].origin, .files = files};
        }
    }
    return answer_of_nothing(exercise, exercise_starter_path(exercise), STATUS_MISSING, absence);
}

struct answer answer_of_nothing(const struct exercise *exercise, const char *origin,
                                enum status status, const char *message) {
    return (struct answer){
        .exercise = exercise, .origin = origin, .status = status, .message = message};
}

const char *answer_text(struct answer answer) {
    return answer.files.count == 0 ? NULL : answer.files.items[0].text;
}
