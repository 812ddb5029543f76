// Five tools for strings: arrays of char in which '\0' marks the end.
//
// Every string given to these functions has its terminator, may be empty, and
// may be of any length. Its array may end at the terminator, so never look
// beyond it. The tests use only ASCII characters, whose codes are 1 to 127.
//
// The library functions that measure, copy or compare (strlen, strcspn, strcpy,
// strcmp, snprintf and their relatives) are forbidden in this lesson. You will
// learn most if you write every loop yourself. All of <ctype.h> is allowed.
#ifndef C_STRINGS_H
#define C_STRINGS_H

#include <stdbool.h>
#include <stddef.h>

// Returns the number of characters before the terminator: 4 for "quit", and 0
// for "".
size_t text_length(const char text[]);

// Turns each of the letters A to Z in `text` into its small letter, and leaves
// every other character as it is: "Row B3!" becomes "row b3!".
void text_lower(char text[]);

// Copies `source` into `target`, a separate array of `size` chars that may
// hold anything beforehand. `size` is at least 1.
//
// If all of `source` fits, terminator included, it returns true. If not, it
// copies the first size - 1 characters, ends them with a terminator, and
// returns false: "tower" with a size of 4 gives "tow". What `target` holds
// after its terminator does not matter.
bool text_copy(char target[], size_t size, const char source[]);

// Returns 0 if the two strings hold the same characters, any negative number
// if `left` comes first, and any positive number if `right` comes first.
//
// The first place where they differ decides, and the smaller code comes first:
// "disc" is before "disk", and "Zoo" before "ant". A string comes before any
// longer one that begins with it: "to" is before "tower".
int text_compare(const char left[], const char right[]);

// Removes the white space from both ends of `text`, and moves what is left to
// the start of the array: "  new game \n" becomes "new game". White space is
// whatever isspace accepts: ' ', '\t', '\n', '\r', '\v' and '\f'. A string
// with nothing else in it becomes "". What the array holds after the new
// terminator does not matter.
void text_trim(char text[]);

#endif
