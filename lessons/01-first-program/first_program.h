// What your first program must do. This file is for reading: leave it as it is.
//
// The program reads nothing, prints these ten lines and no others, and ends
// with `return 0;`. Each line begins directly after the > sign, which is not
// printed.
//
//     title       1 >TOWERS OF HANOI
//     greeting    2 >Move the pile and you win! \o/
//                 3 >Type "quit" to give up.
//                 4 >
//     towers      5 >     |          |          |
//                 6 >    OOO         |          |
//                 7 >   OOOOO        |          |
//                 8 >  OOOOOOO       |          |
//     base        9 >*********************************
//                10 >     1          2          3
//
// Line 4 is empty. The discs are made of the capital letter O. Each tower has a
// cell that is 11 characters wide, so the poles and the numbers are in columns
// 6, 17 and 28, and the base has 33 stars.
//
// Every line ends with a newline, the last one too. Spaces at the end of a line
// do not matter. Every other character does, and so do capitals.
//
// Each of the four parts is a task. Anything extra that is printed counts
// against the part that should have come next, or against the base if it is at
// the very end.
