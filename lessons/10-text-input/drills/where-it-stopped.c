// format: 1
// kind: predict
// step: 8
// title: Where strtoll stops
//
// For each text, find where the number ends. What does this print?

#include <stdio.h>
#include <stdlib.h>

void show(const char text[]) {
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    printf("%lld [%s] %s\n", number, end, end == text ? "no" : "yes");
}

int main(void) {
    show("-5C");
    show("3.75");
    show("007");
    show("no5");
    show("0");
    return 0;
}

// OUTPUT
// -5 [C] yes
// 3 [.75] yes
// 7 [] yes
// 0 [no5] no
// 0 [] yes
// WHY
// strtoll takes a sign and digits, and stops at anything else, a decimal point
// included. It does not search: "no5" has no number at its start, so `end`
// stays there. That and "0" both give 0, and only the pointer tells them apart.
