#include "verdict/library.h"

static const struct {
    const char *header;
    const char *functions;
    const char *others;
} HEADERS[] = {
    {"stdio.h",
     "printf scanf puts putchar getchar fprintf fscanf snprintf sprintf sscanf fgets fputs fgetc "
     "fputc getc putc ungetc fopen fclose fread fwrite fflush feof ferror fseek ftell rewind perror "
     "rename remove",
     "FILE EOF stdin stdout stderr"},
    {"stdlib.h",
     "malloc calloc realloc free exit abort abs labs llabs atoi atol atof strtol strtoll strtoul "
     "strtod rand srand qsort bsearch system getenv",
     "EXIT_SUCCESS EXIT_FAILURE RAND_MAX"},
    {"string.h",
     "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strspn "
     "strcspn strerror memcpy memmove memset memcmp memchr",
     ""},
    {"ctype.h",
     "isalpha isdigit isalnum isspace isupper islower ispunct isprint isxdigit toupper "
     "tolower",
     ""},
    {"math.h",
     "sqrt pow fabs floor ceil round lround trunc fmod fmin fmax hypot sin cos tan atan "
     "atan2 exp log log2 log10 isnan",
     "INFINITY NAN"},
    {"time.h", "time clock difftime", "time_t clock_t CLOCKS_PER_SEC"},
    {"assert.h", "assert", ""},
    {"errno.h", "", "errno ERANGE ENOENT"},
    {"stdbool.h", "", "bool true false"},
    {"stddef.h", "", "size_t NULL ptrdiff_t"},
    {"limits.h", "", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN CHAR_BIT"},
    {"float.h", "", "FLT_MAX FLT_MIN DBL_MAX DBL_MIN DBL_EPSILON FLT_EPSILON"},
    {"stdint.h", "",
     "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t SIZE_MAX UINT8_MAX"},
};

const char *library_header(const char *name) {
    for (size_t i = 0; i < COUNT(HEADERS); i++) {
        if (text_has_word(HEADERS[i].functions, name) || text_has_word(HEADERS[i].others, name)) {
            return HEADERS[i].header;
        }
    }
    return NULL;
}

struct strings library_names(bool wants_functions) {
    struct strings names = {0};
    for (size_t i = 0; i < COUNT(HEADERS); i++) {
        const char *words = wants_functions ? HEADERS[i].functions : HEADERS[i].others;
        strings_add_all(&names, text_split(words, " "));
    }
    return names;
}
