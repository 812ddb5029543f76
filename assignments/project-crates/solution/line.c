#include "line.h"

bool line_read(struct line *line, FILE *file) {
    int next = fgetc(file);
    if (next == EOF) {
        return false;
    }
    line->length = 0;
    while (next != '\n' && next != EOF) {
        if (line->length < LINE_KEPT) {
            line->text[line->length] = (char)next;
            line->length++;
        }
        next = fgetc(file);
    }
    line->text[line->length] = '\0';
    return true;
}
