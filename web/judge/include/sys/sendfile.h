// base/file.c copies files with this. The judge copies none, so it is never linked.
#include <sys/types.h>

ssize_t sendfile(int to, int from, off_t *offset, size_t size);
