// Put before every file of the judge: what the grader's base/ takes from glibc,
// and this C library lacks. The judge writes no file, so these need only compile.
#define DEFFILEMODE 0666
#define ACCESSPERMS 0777

// It uses the library's own stdout, and not that of web/system/include/stdio.h.
#define SYSTEM_STDIO_H
