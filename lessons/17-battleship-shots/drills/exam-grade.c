// format: 1
// kind: write
// step: 4
// title: One letter, and nothing else
//
// A grade is one letter from A to E, capital or small, with nothing before or
// after it. Write parse_grade. For a grade it stores 0 for A, 1 for B and so
// on, and returns true. For any other text it returns false, and leaves *grade
// alone. The program should print
//     [A] yes 0
//     [e] yes 4
// and then no, with the 9 untouched, for each of the others.

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

static bool parse_grade(const char text[], int *grade) {
    // BEGIN GAP
    //| // TODO: check the letter, then the end, and store last.
    //| return false;
    int letter = toupper((unsigned char)text[0]);
    if (letter < 'A' || letter > 'E' || text[1] != '\0') {
        return false;
    }
    *grade = letter - 'A';
    return true;
    // END GAP
}

static void judge(const char text[]) {
    int grade = 9;
    bool is_grade = parse_grade(text, &grade);
    printf("[%s] %s %d\n", text, is_grade ? "yes" : "no", grade);
}

int main(void) {
    judge("A");
    judge("e");
    judge("F");
    judge("B+");
    judge("3");
    judge("");
    return 0;
}

// OUTPUT
// [A] yes 0
// [e] yes 4
// [F] no 9
// [B+] no 9
// [3] no 9
// [] no 9
// WHY
// The end of the text is a part of the grammar, or "B+" would pass. Look at
// text[1] only once text[0] has proved to be a letter, because the empty string
// has no text[1]. parse_row adds spaces to this grammar, and tells bad form
// from bad meaning.
