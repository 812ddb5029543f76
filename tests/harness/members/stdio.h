/* See room.h. */
#include_next <stdio.h>

#include "room.h"

#define sprintf(to, ...) harness_printed(#to, HARNESS_ROOM(to), sprintf(to, __VA_ARGS__))
#define fgets(to, size, file) harness_string(#to, HARNESS_ROOM(to), fgets(to, size, file))
