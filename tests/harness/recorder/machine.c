#include "recorder/machine.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)

typedef uint8_t instruction;
static const instruction TRAP = 0xCC;
static const instruction NO_OPERATION = 0x90;
static const instruction RETURN = 0xC3;
static const int KEPT_REGISTERS[] = {3, 6, 12, 13, 14, 15};

enum {
    FRAME_POINTER = 6,
    STACK_POINTER = 7,
    RETURN_ADDRESS_BYTES = 8
};

uintptr_t machine_pass_trap(ucontext_t *context) {
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP] - sizeof TRAP;
}

static uintptr_t register_value(const ucontext_t *context, int number) {
    static const int PLACES[] = {[3] = REG_RBX,  [6] = REG_RBP,  [7] = REG_RSP, [12] = REG_R12,
                                 [13] = REG_R13, [14] = REG_R14, [15] = REG_R15};
    return (uintptr_t)context->uc_mcontext.gregs[PLACES[number]];
}

uintptr_t machine_result(const ucontext_t *context, bool is_floating, size_t size,
                         unsigned char result[RESULT_BYTES]) {
    const mcontext_t *state = &context->uc_mcontext;
    const greg_t whole[] = {state->gregs[REG_RAX], state->gregs[REG_RDX]};
    const void *floating = size > sizeof(double) ? (const void *)state->fpregs->_st
                                                 : (const void *)state->fpregs->_xmm;
    memcpy(result, is_floating ? floating : whole, RESULT_BYTES);
    return size > RESULT_BYTES ? (uintptr_t)whole[0] : (uintptr_t)result;
}

#elif defined(__aarch64__)

typedef uint32_t instruction;
static const instruction TRAP = 0xD4200000;
static const instruction NO_OPERATION = 0xD503201F;
static const instruction RETURN = 0xD65F03C0;
static const int KEPT_REGISTERS[] = {19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29};

enum {
    FRAME_POINTER = 29,
    STACK_POINTER = 31,
    RETURN_ADDRESS_BYTES = 0
};

uintptr_t machine_pass_trap(ucontext_t *context) {
    context->uc_mcontext.pc += sizeof TRAP;
    return context->uc_mcontext.pc - sizeof TRAP;
}

static uintptr_t register_value(const ucontext_t *context, int number) {
    return number == STACK_POINTER ? context->uc_mcontext.sp : context->uc_mcontext.regs[number];
}

uintptr_t machine_result(const ucontext_t *context, bool is_floating, size_t size,
                         unsigned char result[RESULT_BYTES]) {
    const struct fpsimd_context *floating = (const void *)context->uc_mcontext.__reserved;
    memcpy(result, is_floating ? (const void *)floating->vregs : context->uc_mcontext.regs,
           RESULT_BYTES);
    return size > RESULT_BYTES ? 0 : (uintptr_t)result;
}

#else
#error "Traces need an x86-64 or ARM64 processor."
#endif

bool machine_is_trap(uintptr_t address) {
    return memory_number(address, sizeof TRAP) == TRAP;
}

bool machine_returns_after(uintptr_t trap) {
    return memory_number(trap + sizeof TRAP, sizeof RETURN) == RETURN;
}

static void write_instruction(uintptr_t address, instruction code) {
    *(volatile instruction *)as_pointer(address) = code;
    __builtin___clear_cache(as_pointer(address), as_pointer(address + sizeof code));
}

void machine_disarm(uintptr_t trap) {
    const size_t page = (size_t)getpagesize();
    if (mprotect(as_pointer(trap - trap % page), page, PROT_READ | PROT_WRITE | PROT_EXEC) == 0) {
        write_instruction(trap, NO_OPERATION);
    }
}

void machine_arm(uintptr_t trap) {
    if (!machine_is_trap(trap)) {
        write_instruction(trap, TRAP);
    }
}

struct registers machine_registers(const ucontext_t *context) {
    struct registers registers = {.values[STACK_POINTER] = register_value(context, STACK_POINTER)};
    for (size_t i = 0; i < sizeof KEPT_REGISTERS / sizeof KEPT_REGISTERS[0]; i++) {
        registers.values[KEPT_REGISTERS[i]] = register_value(context, KEPT_REGISTERS[i]);
    }
    return registers;
}

struct registers machine_unwound_registers(struct _Unwind_Context *context) {
    // What the unwinder calls the frame's address is that of the frame it has just left.
    struct registers registers = {.values[STACK_POINTER] = _Unwind_GetCFA(context)};
    for (size_t i = 0; i < sizeof KEPT_REGISTERS / sizeof KEPT_REGISTERS[0]; i++) {
        registers.values[KEPT_REGISTERS[i]] = _Unwind_GetGR(context, KEPT_REGISTERS[i]);
    }
    return registers;
}

uintptr_t machine_stack_pointer(const struct registers *registers) {
    return registers->values[STACK_POINTER];
}

bool machine_marks_frame(int number) {
    return number == FRAME_POINTER || number == STACK_POINTER;
}

uintptr_t machine_frame_address(const struct registers *registers) {
    return machine_stack_pointer(registers) + RETURN_ADDRESS_BYTES;
}

static int probe = -1;

// The kernel is asked to copy the byte, and answers with an error, not a signal.
static bool byte_exists(uintptr_t address) {
    probe = probe < 0 ? memfd_create("probe", MFD_CLOEXEC) : probe;
    return syscall(SYS_pwrite64, probe, address, 1, 0) == 1;
}

bool memory_exists(uintptr_t address, size_t size) {
    const uintptr_t last = address + (size == 0 ? 0 : size - 1);
    const size_t page = (size_t)getpagesize();
    return last >= address && byte_exists(address) &&
           (last / page == address / page || byte_exists(last));
}

bool memory_is_writable(uintptr_t address) {
    return byte_exists(address) && syscall(SYS_pread64, probe, address, 1, 0) == 1;
}

void memory_read(void *into, uintptr_t address, size_t size) {
    const volatile unsigned char *from = as_pointer(address);
    for (size_t i = 0; i < size; i++) {
        ((unsigned char *)into)[i] = from[i];
    }
}

uint64_t memory_number(uintptr_t address, size_t size) {
    uint64_t number = 0;
    memory_read(&number, address, size < sizeof number ? size : sizeof number);
    return number;
}

void *memory_unseen(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
        _exit(EXIT_FAILURE);
    }
    return memory;
}
