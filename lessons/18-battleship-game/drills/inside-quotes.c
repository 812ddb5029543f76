// format: 1
// kind: write
// step: 3
// title: Commas that do not count
//
// In a line from a spreadsheet, commas separate the fields, except between
// double quotes. Write count_fields as a machine with two states, in which each
// character is an event. Every line has at least one field. The program should
// print
//     3 2 3 1

#include <stdio.h>

enum place {
    OUTSIDE_QUOTES,
    INSIDE_QUOTES
};

static int count_fields(const char line[]) {
    // BEGIN GAP
    //| // TODO: one loop, and a variable for the state. A quote is '"'.
    //| return 0;
    enum place place = OUTSIDE_QUOTES;
    int fields = 1;
    for (size_t i = 0; line[i] != '\0'; i++) {
        if (line[i] == '"') {
            place = place == INSIDE_QUOTES ? OUTSIDE_QUOTES : INSIDE_QUOTES;
        } else if (line[i] == ',' && place == OUTSIDE_QUOTES) {
            fields++;
        }
    }
    return fields;
    // END GAP
}

int main(void) {
    printf("%d ", count_fields("tea,2,hot"));
    printf("%d ", count_fields("\"salt, fine\",1"));
    printf("%d ", count_fields("\"a,b\",,\"c,d,e\""));
    printf("%d\n", count_fields(""));
    return 0;
}

// OUTPUT
// 3 2 3 1
// WHY
// All that matters about the characters so far is whether a quote is open, so
// that is the state. A quote is the event that changes it, and a comma means
// something in only one of the two. No inner loop has to search for the closing
// quote.
