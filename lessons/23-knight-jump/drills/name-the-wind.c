// format: 1
// kind: write
// step: 4
// title: A word for every name
//
// Write wind_name with a switch. It returns "north", "east", "south" or "west",
// and "calm" for WIND_NONE. For a number that is none of the five it returns
// "?". The program should print
//     [?][calm][north][east][south][west][?]

#include <stdio.h>

enum wind {
    WIND_NONE = -1,
    WIND_NORTH,
    WIND_EAST,
    WIND_SOUTH,
    WIND_WEST
};

static const char *wind_name(enum wind wind) {
    // BEGIN GAP
    //| // TODO: a case for each name, and an answer for any other number.
    //| return "";
    switch (wind) {
    case WIND_NONE:
        return "calm";
    case WIND_NORTH:
        return "north";
    case WIND_EAST:
        return "east";
    case WIND_SOUTH:
        return "south";
    case WIND_WEST:
        return "west";
    }
    return "?";
    // END GAP
}

int main(void) {
    for (int number = -2; number <= 4; number++) {
        printf("[%s]", wind_name((enum wind)number));
    }
    printf("\n");
    return 0;
}

// OUTPUT
// [?][calm][north][east][south][west][?]
// WHY
// A string literal lasts as long as the program, so it is safe to return. With
// the "?" after the switch, and no default, the compiler will warn you if a
// sixth name is ever added without its case.
