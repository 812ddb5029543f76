// format: 1
// kind: predict
// step: 1
// title: Moved, or copied?
//
// Each char is one byte. Draw the boxes. What does this print?

#include <stdio.h>
#include <string.h>

int main(void) {
    char text[] = "abcdef";
    memmove(&text[1], &text[3], 2);
    printf("%s\n", text);

    memmove(&text[2], &text[0], 3);
    printf("%s\n", text);

    memset(&text[4], '-', 1);
    printf("%s\n", text);
    return 0;
}

// OUTPUT
// adedef
// adadef
// adad-f
// WHY
// The destination comes first, and the source keeps its bytes unless they are
// written over. In the second call the two ranges overlap, and memmove behaves
// as if it had read all three bytes before it wrote any. None of these calls
// adds a terminator.
