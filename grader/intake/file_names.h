// Which lesson a file's name stands for, after an LMS, a browser or an editor
// has had its way with it.
#ifndef INTAKE_FILE_NAMES_H
#define INTAKE_FILE_NAMES_H

#include "course/exercise.h"

enum likeness {
    LIKENESS_NONE,
    LIKENESS_CONTENTS, // another name, but it defines the lesson's functions
    LIKENESS_CONTAINS, // ada_knight_jump_final.c
    LIKENESS_SAME, // knight_jump.c, Knight-Jump (1).C, knight_jump-2.c.txt
    LIKENESS_IN_PLACE, // the very file that `make check` reads, in starter/
};

// By the name alone: LIKENESS_NONE, LIKENESS_CONTAINS or LIKENESS_SAME.
enum likeness name_likeness(const struct exercise *exercise, const char *name);

#endif
