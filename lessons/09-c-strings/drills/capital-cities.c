// format: 1
// kind: fix
// step: 6
// title: Capitals that never come
//
// capitalise should give every word a capital, but it changes nothing. Repair
// it, so that the program prints
//     Buenos Aires, Oslo

#include <ctype.h>
#include <stdio.h>

void capitalise(char text[]) {
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (i == 0 || text[i - 1] == ' ') {
            // BEGIN GAP
            //| toupper((unsigned char)text[i]);
            text[i] = (char)toupper((unsigned char)text[i]);
            // END GAP
        }
    }
}

int main(void) {
    char south[] = "buenos aires";
    char north[] = "oslo";
    capitalise(south);
    capitalise(north);
    printf("%s, %s\n", south, north);
    return 0;
}

// OUTPUT
// Buenos Aires, Oslo
// WHY
// toupper is given a copy of the character, like any function, so it cannot
// change your array. It returns the capital, and you must store that yourself.
