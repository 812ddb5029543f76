// With glibc a program may point stdin and stdout elsewhere, as the games and
// the harness do. This C library's are constants, so variables stand in for them.
#include_next <stdio.h>

#ifndef SYSTEM_STDIO_H
#define SYSTEM_STDIO_H

extern FILE *system_stdin;
extern FILE *system_stdout;

#undef stdin
#undef stdout
#define stdin system_stdin
#define stdout system_stdout

#endif
