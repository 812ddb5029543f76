// format: 1
// kind: predict
// step: 1
// title: Which inputs show the fault?
//
// is_rising should tell whether no number is less than the one before it. It
// has a fault. Follow what it does, and not what it means. What does this
// print?

#include <stdbool.h>
#include <stdio.h>

static bool is_rising(const int values[], int count) {
    bool rising = true;
    for (int i = 1; i < count; i++) {
        rising = values[i] >= values[i - 1];
    }
    return rising;
}

int main(void) {
    const int heights[5] = {3, 1, 2, 5, 4};
    for (int count = 1; count <= 5; count++) {
        printf("%d: %s\n", count, is_rising(heights, count) ? "yes" : "no");
    }
    return 0;
}

// OUTPUT
// 1: yes
// 2: no
// 3: yes
// 4: yes
// 5: no
// WHY
// Each round overwrites the verdict of the one before, so only the last pair
// counts. The answer is right for 2 values and wrong for 3. A failing input
// beside a working one is the best clue that there is: what did the third value
// change?
