// format: 1
// kind: write
// step: 4
// title: A byte, written out
//
// Write print_binary, which prints a byte as eight digits, with bit 7 first,
// and then a newline. The program should print
//     00100101
//     10000000
//     11111110

#include <stdint.h>
#include <stdio.h>

static void print_binary(uint8_t byte) {
    // BEGIN GAP
    //| // TODO: for each bit's number, make its mask and test it.
    for (int bit = 7; bit >= 0; bit--) {
        putchar((byte & (1U << bit)) != 0 ? '1' : '0');
    }
    putchar('\n');
    // END GAP
}

int main(void) {
    print_binary(37);
    print_binary(0x80);
    print_binary(254);
    return 0;
}

// OUTPUT
// 00100101
// 10000000
// 11111110
// WHY
// A bit's number is not its mask: 1U << bit turns the one into the other. AND
// then leaves that bit's worth, or 0. The test inside this loop is the heart of
// mask_has.
