// format: 1
// kind: fix
// step: 10
// title: The prompt with a % in it
//
// show_prompt should print its prompt exactly as it is, then a space and a >.
// The second prompt comes out garbled. Repair the function, so that it is right
// for any prompt, and the program prints
//     Amount >
//     Tip in % of bill >

#include <stdio.h>

void show_prompt(const char prompt[]) {
    // BEGIN GAP
    //| printf(prompt);
    printf("%s", prompt);
    // END GAP
    printf(" >");
    fflush(stdout);
}

int main(void) {
    show_prompt("Amount");
    printf("\n");
    show_prompt("Tip in % of bill");
    printf("\n");
    return 0;
}

// OUTPUT
// Amount >
// Tip in % of bill >
// WHY
// printf searches its first argument for placeholders. It took "% o" for one,
// and printed an argument that was never passed. Text from a variable belongs
// in a later argument, behind a "%s".
