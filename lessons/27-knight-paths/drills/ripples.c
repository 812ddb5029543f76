// format: 1
// kind: predict
// step: 3
// title: In which order are they found?
//
// A lift has two buttons, "up 3" and "down 1", and the floors are 0 to 5. It
// starts at 0. Keep a note of the queue. What does this print?

#include <stdio.h>

#define FLOORS 6
#define NOT_YET (-1)

int main(void) {
    int presses[FLOORS] = {0, NOT_YET, NOT_YET, NOT_YET, NOT_YET, NOT_YET};
    int queue[FLOORS] = {0};
    int back = 1;
    for (int front = 0; front < back; front++) {
        int here = queue[front];
        printf("floor %d: %d\n", here, presses[here]);
        int neighbours[2] = {here + 3, here - 1};
        for (int button = 0; button < 2; button++) {
            int next = neighbours[button];
            if (next >= 0 && next < FLOORS && presses[next] == NOT_YET) {
                presses[next] = presses[here] + 1;
                queue[back] = next;
                back++;
            }
        }
    }
    return 0;
}

// OUTPUT
// floor 0: 0
// floor 3: 1
// floor 2: 2
// floor 5: 3
// floor 1: 3
// floor 4: 4
// WHY
// Floor 2 pushes both 5 and 1, and the queue serves both before 4, which is a
// press further away. Floor 1 could reach 4 as well, but by then 4 has its
// number, and is not pushed again. So the floors come out in order of distance,
// each once.
