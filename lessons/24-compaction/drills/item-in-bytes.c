// format: 1
// kind: fix
// step: 4
// title: The wrong part of the array
//
// item_at should give the address of one item in an array of any type. It works
// for chars only. Repair it, so that the program prints
//     c 1977

#include <stdio.h>
#include <string.h>

static const void *item_at(const void *items, size_t size, size_t index) {
    const unsigned char *bytes = items;
    // BEGIN GAP
    //| return bytes + index;
    return bytes + index * size;
    // END GAP
}

int main(void) {
    const char letters[] = "abc";
    const int years[] = {1957, 1969, 1977};
    char letter = '?';
    int year = 0;
    memcpy(&letter, item_at(letters, sizeof letter, 2), sizeof letter);
    memcpy(&year, item_at(years, sizeof year, 2), sizeof year);
    printf("%c %d\n", letter, year);
    return 0;
}

// OUTPUT
// c 1977
// WHY
// Adding 1 to an unsigned char * moves one byte, so bytes + 2 was the middle of
// the first int. With a typed pointer C multiplies by the size for you. Generic
// code has to do that itself.
