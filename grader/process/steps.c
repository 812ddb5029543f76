// The shell takes the turns, but never reads a word as code. Its script holds
// only the numbers of its arguments:
//
//     sh -c '"${1}" "${2}" && "${3}"' sh  first-program argument second-program
#include "process/steps.h"

struct strings steps_in_turn(struct steps steps) {
    struct buffer script = {0};
    struct strings arguments = {0};
    for (size_t i = 0; i < steps.count; i++) {
        buffer_add(&script, i == 0 ? "" : " &&");
        for (size_t j = 0; j < steps.items[i].count; j++) {
            APPEND(arguments, steps.items[i].items[j]);
            buffer_printf(&script, " \"${%zu}\"", arguments.count);
        }
    }
    struct strings words = STRINGS("/bin/sh", "-c", buffer_text(&script), "sh");
    strings_add_all(&words, arguments);
    return words;
}
