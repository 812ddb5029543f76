// format: 1
// kind: fix
// step: 3
// title: One place too few
//
// A van needs 3 free bays in a row, and a dot is a free bay. count_places
// should count the places where it could park. Repair it, so that the program
// prints
//     3 1 0

#include <stdio.h>
#include <string.h>

#define VAN 3

static int count_places(const char bays[]) {
    int length = (int)strlen(bays);
    int places = 0;
    // BEGIN GAP
    //| for (int start = 0; start + VAN < length; start++) {
    for (int start = 0; start + VAN <= length; start++) {
        // END GAP
        if (strncmp(&bays[start], "...", VAN) == 0) {
            places++;
        }
    }
    return places;
}

int main(void) {
    printf("%d %d %d\n", count_places("....."), count_places("..x..."),
           count_places(".."));
    return 0;
}

// OUTPUT
// 3 1 0
// WHY
// start + VAN is the bay just after the van, so it may equal the length: the
// van then ends exactly at the wall. Test a sliding loop on a gap that is just
// long enough.
