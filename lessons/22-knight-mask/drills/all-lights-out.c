// format: 1
// kind: fix
// step: 3
// title: One switch, and the house goes dark
//
// switch_off should clear one light's bit and leave the others, even if that
// light is off already. Repair it, so that the program prints
//     0x05 0x05

#include <stdint.h>
#include <stdio.h>

#define HALL 0x01U
#define KITCHEN 0x02U
#define PORCH 0x04U

static uint8_t switch_off(uint8_t lights, unsigned light) {
    // BEGIN GAP
    //| return (uint8_t)(lights & !light);
    return (uint8_t)(lights & ~light);
    // END GAP
}

int main(void) {
    uint8_t once = switch_off(HALL | KITCHEN | PORCH, KITCHEN);
    uint8_t twice = switch_off(once, KITCHEN);
    printf("0x%02X 0x%02X\n", once, twice);
    return 0;
}

// OUTPUT
// 0x05 0x05
// WHY
// ! asks whether a whole number is 0, so !light is 0, and AND with 0 clears
// everything. ~ flips each bit, which gives a mask that keeps all but one. XOR
// would not do, since the second call would switch the light on again.
