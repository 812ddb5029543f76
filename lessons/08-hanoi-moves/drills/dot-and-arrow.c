// format: 1
// kind: predict
// step: 3
// title: By copy, and by pointer
//
// Two functions have nearly the same body. What does this print?

#include <stdio.h>

struct tank {
    int litres;
};

int fill_copy(struct tank tank) {
    tank.litres += 10;
    return tank.litres;
}

int fill(struct tank *tank) {
    tank->litres += 10;
    return tank->litres;
}

int main(void) {
    struct tank car = {.litres = 5};
    printf("%d\n", fill_copy(car));
    printf("%d\n", fill(&car));
    printf("%d\n", fill_copy(car));
    printf("%d\n", car.litres);
    return 0;
}

// OUTPUT
// 15
// 15
// 25
// 15
// WHY
// `fill_copy` starts from whatever the car holds at that moment, and its 10
// litres go into a copy. Only `fill` has an arrow to the car itself. You can
// tell from the call: without an &, the struct cannot be changed.
