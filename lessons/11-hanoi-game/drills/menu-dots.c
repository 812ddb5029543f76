// format: 1
// kind: fix
// step: 2
// title: Prices out of line
//
// Each dish should be filled out with dots to a width of 10, so that the prices
// stand in a column. Repair print_dish, so that the program prints
//     tea.......2
//     pancakes..6
//     watermelon4

#include <stdio.h>
#include <string.h>

#define DISH_WIDTH 10

void print_dish(const char dish[], int price) {
    printf("%s", dish);
    // BEGIN GAP
    //| for (size_t column = 0; column < DISH_WIDTH; column++) {
    for (size_t column = strlen(dish); column < DISH_WIDTH; column++) {
        // END GAP
        putchar('.');
    }
    printf("%d\n", price);
}

int main(void) {
    print_dish("tea", 2);
    print_dish("pancakes", 6);
    print_dish("watermelon", 4);
    return 0;
}

// OUTPUT
// tea.......2
// pancakes..6
// watermelon4
// WHY
// It is the whole cell that must have a fixed width, and not its filling. The
// dots make up what the name leaves over. Then whatever comes next starts in a
// known column.
