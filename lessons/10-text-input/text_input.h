// Asks the player questions, and survives whatever they type.
//
// A line of input ends with "\n", or with "\r\n" as on Windows. The last line
// may have no ending. Lines can be of any length. The tests' input has no '\0'
// in it, and no '\r' except in a line's ending.
//
// Prompts and messages go to stdout, and ask_line and ask_int print nothing
// else there. What you print on stderr is never checked.
#ifndef TEXT_INPUT_H
#define TEXT_INPUT_H

#include <stdbool.h>
#include <stddef.h>

// The size of the array into which ask_int reads an answer.
#define NUMBER_LINE_SIZE 64

enum line_status {
    LINE_READ,
    LINE_TOO_LONG,
    LINE_END
};

// Takes exactly one line from stdin, ending included, and leaves the rest of
// the input unread. `line` has `size` chars, and `size` is at least 2.
//
//   LINE_READ       `line` holds the line without its ending, and otherwise as
//                   it was typed. It has from 0 to size - 1 characters.
//   LINE_TOO_LONG   It had more than size - 1, not counting its ending. All of
//                   it has been read and thrown away, and `line` holds "".
//   LINE_END        There was nothing left to read. `line` holds "".
enum line_status read_line(char line[], size_t size);

// If all of `text` is one whole number that fits in an int, stores it in
// *value and returns true. If not, returns false and leaves *value as it was.
//
// A number is one or more decimal digits, perhaps with one + or - directly in
// front. White space (whatever isspace accepts) may come before and after it.
// So " -12 " is -12 and "010" is 10, but "", "3x", "1 2", "2.5", "0x10" and
// "2147483648" are all refused. `text` may be of any length.
bool parse_int(const char text[], int *value);

// Prints `prompt` exactly as it is, flushes stdout, and reads one line into
// `answer`, which has `size` chars. `size` is at least 5.
//
// If read_line finds the line too long, it prints "That line is too long.\n"
// and starts again, prompt and all, as often as it takes. Otherwise it trims
// the answer and puts it in lower case, as in lesson 09.
//
// Returns false if the input has ended or the answer is then "quit"; what
// `answer` holds does not matter. Returns true for any other answer, even "".
bool ask_line(const char prompt[], char answer[], size_t size);

// Asks as ask_line does, with a size of NUMBER_LINE_SIZE, until the answer is
// a number that parse_int accepts, from `low` to `high`, both included. Then
// stores it in *value and returns true. `low` is never more than `high`.
//
// After any other answer, even "", it prints this line, with `low` and `high`
// in place of the 1 and the 3, and asks again:
//
//     Please type a number from 1 to 3.
//
// On "quit" or the end of the input it returns false, with no message, and
// leaves *value as it was.
bool ask_int(const char prompt[], int low, int high, int *value);

#endif
