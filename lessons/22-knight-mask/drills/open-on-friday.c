// format: 1
// kind: fix
// step: 2
// title: Open only on Mondays
//
// A shop's opening days are bits of one byte. is_open is given the mask of one
// day, and is right only for Monday. Repair it, so that the program prints
//     open shut open

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define MONDAY 0x01U
#define TUESDAY 0x02U
#define FRIDAY 0x10U

static bool is_open(uint8_t days, unsigned day) {
    // BEGIN GAP
    //| return (days & day) == 1;
    return (days & day) != 0;
    // END GAP
}

int main(void) {
    uint8_t days = MONDAY | FRIDAY;
    printf("%s ", is_open(days, MONDAY) ? "open" : "shut");
    printf("%s ", is_open(days, TUESDAY) ? "open" : "shut");
    printf("%s\n", is_open(days, FRIDAY) ? "open" : "shut");
    return 0;
}

// OUTPUT
// open shut open
// WHY
// AND leaves the bit where it was, so for Friday the result is 16. It is 1 only
// for bit 0. Ask whether anything is left, by comparing with 0.
