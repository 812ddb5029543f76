// The set positions, easiest first.
#ifndef LEVELS_H
#define LEVELS_H

#define LEVEL_COUNT 12

struct level {
    const char *name;
    const char *picture; // as position_parse reads it
};

extern const struct level LEVELS[LEVEL_COUNT];

#endif
