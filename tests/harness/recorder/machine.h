// All that the recorder knows about the processor, and about raw memory.
#ifndef RECORDER_MACHINE_H
#define RECORDER_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <ucontext.h>
#include <unwind.h>

enum {
    REGISTER_COUNT = 32,
    RESULT_BYTES = 16, // the most that a function returns in registers
};

// By their numbers in DWARF. Those that a call may change are 0.
struct registers {
    uintptr_t values[REGISTER_COUNT];
};

// Returns the address of the trap that raised SIGTRAP, and moves on past it.
uintptr_t machine_pass_trap(ucontext_t *context);

bool machine_is_trap(uintptr_t address);
bool machine_returns_after(uintptr_t trap);

// Makes a trap do nothing, until machine_arm is called on it.
void machine_disarm(uintptr_t trap);
void machine_arm(uintptr_t trap);

struct registers machine_registers(const ucontext_t *context);
struct registers machine_unwound_registers(struct _Unwind_Context *context);
uintptr_t machine_stack_pointer(const struct registers *registers);

// Whether a register is the stack pointer or the frame pointer.
bool machine_marks_frame(int number);

// At a function's first instruction: its canonical frame address.
uintptr_t machine_frame_address(const struct registers *registers);

// At a function's last instruction: copies what it returns. A result of more
// than RESULT_BYTES is not copied, and its address, or 0, is returned instead.
uintptr_t machine_result(const ucontext_t *context, bool is_floating, size_t size,
                         unsigned char result[RESULT_BYTES]);

// Whether memory is there at all, whatever the sanitizer thinks of it.
bool memory_exists(uintptr_t address, size_t size);
bool memory_is_writable(uintptr_t address);

// Reads memory that exists, out of the sanitizer's sight.
void memory_read(void *into, uintptr_t address, size_t size);
uint64_t memory_number(uintptr_t address, size_t size);

// Zeroed memory that the leak check does not search: an address kept there
// does not make a lost block look reachable.
void *memory_unseen(size_t size);

static inline void *as_pointer(uintptr_t address) {
    return (void *)address; // NOLINT(performance-no-int-to-ptr): addresses are data here
}

#endif
