// format: 1
// kind: fix
// step: 2
// title: The status that is upside down
//
// `run` is the main of a tool that asks whether a parcel is light enough: 20 kg
// at most. It should return the exit status 0 for yes, and 1 for no. Here main
// plays the shell, running `./light 20 && echo post it`. Repair `run`, so that
// the program prints
//     20 kg: post it
//     21 kg: status 1

#include <stdio.h>

#define HEAVIEST 20

int run(int kilos) {
    // BEGIN GAP
    //| return kilos <= HEAVIEST;
    return kilos <= HEAVIEST ? 0 : 1;
    // END GAP
}

int main(void) {
    for (int kilos = 20; kilos <= 21; kilos++) {
        int status = run(kilos);
        if (status == 0) {
            printf("%d kg: post it\n", kilos);
        } else {
            printf("%d kg: status %d\n", kilos, status);
        }
    }
    return 0;
}

// OUTPUT
// 20 kg: post it
// 21 kg: status 1
// WHY
// A true comparison is 1, and to the shell 1 means failure. A status runs the
// other way round from a bool: 0 is the one success, and every other number is
// some kind of failure.
