// format: 1
// kind: write
// step: 11
// title: The ticket that is left
//
// A hat held `count` + 1 tickets, numbered 0 to `count`. All but one have been
// drawn. Write ticket_left, which names that one. It needs no search: think
// what all the tickets add up to. You may call the two functions above it. The
// program should print
//     1 0 4

#include <stdio.h>

// Returns 0 + 1 + ... + last.
int sum_up_to(int last) {
    return last == 0 ? 0 : sum_up_to(last - 1) + last;
}

// Returns the sum of the first `count` values.
int sum_of(const int values[], int count) {
    return count == 0 ? 0 : values[0] + sum_of(&values[1], count - 1);
}

int ticket_left(const int drawn[], int count) {
    // BEGIN GAP
    //| // TODO: return the number of the ticket that was not drawn.
    //| return -1;
    return sum_up_to(count) - sum_of(drawn, count);
    // END GAP
}

int main(void) {
    int first[2] = {2, 0};
    int second[3] = {3, 1, 2};
    int third[5] = {5, 0, 3, 1, 2};
    printf("%d %d %d\n", ticket_left(first, 2), ticket_left(second, 3),
           ticket_left(third, 5));
    return 0;
}

// OUTPUT
// 1 0 4
// WHY
// The whole set always has the same total, so the missing ticket is what the
// drawn ones fall short by. You used two recursive functions by trusting their
// promises, with no need to trace them. Now think of three towers, numbered 0
// to 2, of which two are named.
