// What passes between `make run` and copy.c.
#ifndef HARNESS_KEYBOARD_COPY_H
#define HARNESS_KEYBOARD_COPY_H

#define ENV_INPUT_COPY "HARNESS_INPUT_COPY" // a file that gets all that the program reads
#define ENV_INPUT_END "HARNESS_INPUT_END" // one that is made if it meets the end of its input

// Defined, the program is having a copy read back to it, and that stops short.
#define INPUT_STOPS_SHORT_OPTION "-DINPUT_STOPS_SHORT"

#endif
