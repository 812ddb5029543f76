// format: 1
// kind: fix
// step: 4
// title: Half of the message
//
// The program should print its input in capitals: "meet at six" becomes
//     MEET AT SIX
// Half of the letters go missing.

#include <ctype.h>
#include <stdio.h>

int main(void) {
    // BEGIN GAP
    //| while (getchar() != EOF) {
    //|     printf("%c", toupper(getchar()));
    //| }
    int next = getchar();
    while (next != EOF) {
        printf("%c", toupper(next));
        next = getchar();
    }
    // END GAP
    return 0;
}

// INPUT
// meet at six
// OUTPUT
// MEET AT SIX
// INPUT
// Gate 4
// bring a map
// OUTPUT
// GATE 4
// BRING A MAP
// WHY
// Every call of getchar takes another character from the queue. The one in the
// condition was tested and then lost. To test a character and also use it, keep
// it in an int.
