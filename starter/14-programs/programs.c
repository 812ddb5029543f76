// Lesson 14: whole programs. programs.h says what the program must do.
#include "programs.h"

// TODO: write the whole program: its includes, its helpers and its main.
