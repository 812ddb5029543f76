// format: 1
// kind: write
// step: 3
// title: Both sides of the line
//
// The promise is: "under 5 travels free, 5 to 15 pays 1, and anyone older pays
// 2". Version 0 of `fare` keeps it, and each of the others has a limit that is
// out by one. Write a test that returns true only for the correct version, so
// that the program prints
//     0: pass
// and then FAIL for each of 1 to 4. Use `version` only to pass it on to `fare`.

#include <stdbool.h>
#include <stdio.h>

static int fare(int version, int age);

static bool fares_change_at_the_right_ages(int version) {
    // BEGIN GAP
    //| // TODO: these three ages catch nothing. Choose better ones.
    //| return fare(version, 2) == 0 && fare(version, 10) == 1 &&
    //|        fare(version, 40) == 2;
    return fare(version, 4) == 0 && fare(version, 5) == 1 &&
           fare(version, 15) == 1 && fare(version, 16) == 2;
    // END GAP
}

int main(void) {
    for (int version = 0; version <= 4; version++) {
        printf("%d: %s\n", version,
               fares_change_at_the_right_ages(version) ? "pass" : "FAIL");
    }
    return 0;
}

// The code under test. Work from the promise, and not from this.
static int fare(int version, int age) {
    const int child_from[] = {5, 4, 6, 5, 5};
    const int adult_from[] = {16, 16, 16, 15, 17};
    if (age < child_from[version]) {
        return 0;
    }
    return age < adult_from[version] ? 1 : 2;
}

// OUTPUT
// 0: pass
// 1: FAIL
// 2: FAIL
// 3: FAIL
// 4: FAIL
// WHY
// A limit can slip either way, so each boundary needs the last value before it
// and the first one after. Those four ages catch all four bugs, and no other
// age catches any.
