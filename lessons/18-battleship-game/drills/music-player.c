// format: 1
// kind: predict
// step: 1
// title: One button, three states
//
// The event p is the play button, and s is stop. Draw the three states and
// their arrows. What does this print?

#include <stdio.h>

enum player {
    STOPPED,
    PLAYING,
    PAUSED
};

static enum player next_state(enum player state, char event) {
    if (event == 's') {
        return state == PLAYING ? STOPPED : state;
    }
    return state == PLAYING ? PAUSED : PLAYING;
}

int main(void) {
    const char *names[] = {"stopped", "playing", "paused"};
    const char events[] = "sppsps";
    enum player state = STOPPED;
    for (size_t i = 0; events[i] != '\0'; i++) {
        state = next_state(state, events[i]);
        printf("%s\n", names[state]);
    }
    return 0;
}

// OUTPUT
// stopped
// playing
// paused
// paused
// playing
// stopped
// WHY
// What an event does depends on the state: p both starts and pauses. Stop does
// nothing to a paused player, which its maker may not have meant. Asking about
// every event in every state is how you find such a gap.
