/* To AddressSanitizer a struct is one piece, so a copy may run from one member into
 * the next unseen. The headers here stand in front of the C library's, and compare
 * what a call touches with the size of the array that it was given by name. They
 * are compiled under any standard, hence these comments.
 */
#ifndef HARNESS_MEMBERS_ROOM_H
#define HARNESS_MEMBERS_ROOM_H

void harness_check_member(const char *expression, __SIZE_TYPE__ room, __SIZE_TYPE__ used);

/* An array turns into a pointer in `?:`, and a pointer stays as it is. An array of
 * one byte is an old way to write a member of any length. */
#define HARNESS_ROOM(array)                                                                        \
    (!__builtin_types_compatible_p(__typeof__(array), __typeof__(1 ? (array) : (array))) &&        \
             __builtin_constant_p(sizeof(__typeof__(array))) && sizeof(__typeof__(array)) > 1      \
         ? sizeof(__typeof__(array))                                                               \
         : (__SIZE_TYPE__)-1)

static __inline__ __SIZE_TYPE__ harness_bytes(const char *name, __SIZE_TYPE__ room,
                                              __SIZE_TYPE__ used) {
    harness_check_member(name, room, used);
    return used;
}

static __inline__ char *harness_string(const char *name, __SIZE_TYPE__ room, char *string) {
    __SIZE_TYPE__ length = 0;
    while (string != 0 && room != (__SIZE_TYPE__)-1 && length < room && string[length] != '\0') {
        length++;
    }
    harness_check_member(name, room, length + 1);
    return string;
}

static __inline__ int harness_printed(const char *name, __SIZE_TYPE__ room, int length) {
    harness_check_member(name, room, length < 0 ? 0 : (__SIZE_TYPE__)length + 1);
    return length;
}

#endif
