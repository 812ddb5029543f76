// format: 1
// kind: predict
// step: 6
// title: Backslashes, two at a time
//
// Read each string from the left. Whenever you meet a backslash, take it
// together with the character after it. What does this print?

#include <stdio.h>

int main(void) {
    printf("yes/no\n");
    printf("C:\\new\n");
    printf("\"50%%\"\n");
    return 0;
}

// OUTPUT
// yes/no
// C:\new
// "50%"
// WHY
// In \\new the two backslashes make one escape, which leaves the n as an
// ordinary letter. \" prints a quotation mark and %% prints one %. The forward
// slash means nothing special, so /n is no newline.
