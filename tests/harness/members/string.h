/* See room.h. */
#include_next <string.h>

#include "room.h"

#define HARNESS_BYTES(name, array, size) harness_bytes(name, HARNESS_ROOM(array), size)

#define strcpy(to, from) harness_string(#to, HARNESS_ROOM(to), strcpy(to, from))
#define strcat(to, from) harness_string(#to, HARNESS_ROOM(to), strcat(to, from))
#define strncat(to, from, size) harness_string(#to, HARNESS_ROOM(to), strncat(to, from, size))
#define strncpy(to, from, size) strncpy(to, from, HARNESS_BYTES(#to, to, size))
#define memset(to, byte, size) memset(to, byte, HARNESS_BYTES(#to, to, size))
#define memcpy(to, from, size)                                                                     \
    memcpy(to, from, HARNESS_BYTES(#to, to, HARNESS_BYTES(#from, from, size)))
#define memmove(to, from, size)                                                                    \
    memmove(to, from, HARNESS_BYTES(#to, to, HARNESS_BYTES(#from, from, size)))
