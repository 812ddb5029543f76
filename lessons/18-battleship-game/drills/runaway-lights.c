// format: 1
// kind: fix
// step: 2
// title: Three transitions at once
//
// Each call of next_light should take one step: red to green, green to amber,
// amber to red. The light seems stuck at red. Repair it, so that the program
// prints
//     green
//     amber
//     red

#include <stdio.h>

enum light {
    RED,
    GREEN,
    AMBER
};

static enum light next_light(enum light light) {
    // BEGIN GAP
    //| if (light == RED) {
    //|     light = GREEN;
    //| }
    //| if (light == GREEN) {
    //|     light = AMBER;
    //| }
    //| if (light == AMBER) {
    //|     light = RED;
    //| }
    //| return light;
    if (light == RED) {
        return GREEN;
    }
    return light == GREEN ? AMBER : RED;
    // END GAP
}

int main(void) {
    const char *names[] = {"red", "green", "amber"};
    enum light light = RED;
    for (int i = 0; i < 3; i++) {
        light = next_light(light);
        printf("%s\n", names[light]);
    }
    return 0;
}

// OUTPUT
// green
// amber
// red
// WHY
// Each if saw the state that the one before had just stored, so one call went
// all the way round. One event must follow one arrow. Returning the new state
// at once makes sure of that, and so would else if, or a switch.
