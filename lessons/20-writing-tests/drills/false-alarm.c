// format: 1
// kind: fix
// step: 2
// title: A test that cries wolf
//
// `compare` promises "a negative number if a is the earlier year, 0 if they are
// equal, and a positive number if not". Versions 1 and 2 keep that promise, and
// version 3 does not. Repair the test, and leave `compare` alone, so that the
// program prints
//     1: pass
//     2: pass
//     3: FAIL

#include <stdbool.h>
#include <stdio.h>

static int compare(int version, int a, int b) {
    if (version == 1) {
        return (a > b) - (a < b);
    }
    return version == 2 ? a - b : a > b;
}

static bool an_earlier_year_comes_first(int version) {
    // BEGIN GAP
    //| return compare(version, 1066, 1492) == -1;
    return compare(version, 1066, 1492) < 0;
    // END GAP
}

int main(void) {
    for (int version = 1; version <= 3; version++) {
        printf("%d: %s\n", version,
               an_earlier_year_comes_first(version) ? "pass" : "FAIL");
    }
    return 0;
}

// OUTPUT
// 1: pass
// 2: pass
// 3: FAIL
// WHY
// The test demanded -1, which is what one version happens to return, and so it
// failed a correct one. Claim what is promised, and no more. Claim no less
// either: <= 0 would have let version 3 through.
