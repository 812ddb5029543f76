#include "recorder/code.h"

#include <dlfcn.h>
#include <dwarf.h>
#include <fcntl.h>
#include <link.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "recorder/pool.h"
#include "recorder/protocol.h"

static struct function *functions;
static struct variable *globals;
static uintptr_t bias;

// The place in ENV_TRACE_SOURCES of the file that declares an entry, or -1.
static int followed_file(Dwarf_Die *entry) {
    const char *path = dwarf_decl_file(entry);
    const char *source = getenv(ENV_TRACE_SOURCES);
    for (int number = 0; path != NULL && source != NULL && *source != '\0'; number++) {
        const size_t length = strcspn(source, "\n");
        const size_t before = strlen(path) - length;
        if (length <= strlen(path) && strncmp(path + before, source, length) == 0 &&
            (before == 0 || path[before - 1] == '/')) {
            return number;
        }
        source += length + (source[length] == '\n');
    }
    return -1;
}

// Keeps a list in the order of the source, which a compiler need not.
static void add_variable(struct variable **list, Dwarf_Die *entry, uintptr_t start, uintptr_t end) {
    static int count;
    struct variable variable = {.name = dwarf_diename(entry), .start = start, .end = end};
    if (variable.name == NULL || strncmp(variable.name, "__", 2) == 0 ||
        dwarf_attr(entry, DW_AT_location, &variable.location) == NULL) {
        return;
    }
    variable.type = type_of(entry);
    variable.number = ++count;
    variable.is_parameter = dwarf_tag(entry) == DW_TAG_formal_parameter;
    dwarf_decl_line(entry, &variable.line);
    dwarf_decl_column(entry, &variable.column);
    while (*list != NULL && (*list)->line <= variable.line) {
        list = &(*list)->next;
    }
    variable.next = *list;
    *list = pool_take(sizeof variable);
    **list = variable;
}

// A block's code may be in several pieces. This spans them all.
static bool read_extent(Dwarf_Die *entry, uintptr_t *start, uintptr_t *end) {
    Dwarf_Addr base = 0;
    Dwarf_Addr low = 0;
    Dwarf_Addr high = 0;
    *start = UINTPTR_MAX;
    *end = 0;
    for (ptrdiff_t at = 0; (at = dwarf_ranges(entry, at, &base, &low, &high)) > 0;) {
        *start = low + bias < *start ? low + bias : *start;
        *end = high + bias > *end ? high + bias : *end;
    }
    return *start < *end;
}

static void read_block(struct function *function, Dwarf_Die *block) {
    uintptr_t start = 0;
    uintptr_t end = 0;
    read_extent(block, &start, &end);
    Dwarf_Die child;
    for (int last = dwarf_child(block, &child); last == 0; last = dwarf_siblingof(&child, &child)) {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_lexical_block) {
            read_block(function, &child);
        } else if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter) {
            add_variable(&function->variables, &child, start, end);
        }
    }
}

// The first row is the function's opening brace. What is not after that in the
// source belongs to the call, not to the body.
static void read_lines(struct function *function, Dwarf_Die *unit) {
    int first_line = 0;
    int first_column = 0;
    for (uintptr_t address = function->start; address < function->end; address++) {
        Dwarf_Line *row = dwarf_getsrc_die(unit, address - bias);
        int line = 0;
        int column = 0;
        dwarf_lineno(row, &line);
        dwarf_linecol(row, &column);
        if (address == function->start) {
            first_line = line;
            first_column = column;
        }
        if (line > first_line || (line == first_line && column > first_column)) {
            function->sites[address - function->start] =
                (struct site){.line = line, .column = column};
        }
    }
}

static void find_declarations(const struct function *function) {
    for (struct variable *variable = function->variables; variable; variable = variable->next) {
        for (size_t i = 0; i < function->end - function->start; i++) {
            const struct site *site = &function->sites[i];
            variable->has_code = variable->has_code || site->line == variable->line;
            if (site->line == variable->line && site->column == variable->column) {
                variable->stored = function->start + i;
            }
        }
    }
}

static void add_function(Dwarf_Die *entry, Dwarf_Die *unit) {
    struct function function = {.name = dwarf_diename(entry),
                                .file = followed_file(entry),
                                .bias = bias,
                                .next = functions};
    if (function.name == NULL || function.file < 0 ||
        !read_extent(entry, &function.start, &function.end)) {
        return;
    }
    dwarf_decl_line(entry, &function.line);
    dwarf_attr(entry, DW_AT_frame_base, &function.frame_base);
    function.result = type_of(entry);
    function.sites = pool_take((function.end - function.start) * sizeof *function.sites);
    read_lines(&function, unit);
    read_block(&function, entry);
    find_declarations(&function);
    functions = pool_take(sizeof function);
    *functions = function;
}

static void read_unit(Dwarf_Die *unit) {
    Dwarf_Die child;
    for (int last = dwarf_child(unit, &child); last == 0; last = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_subprogram) {
            add_function(&child, unit);
        } else if (dwarf_tag(&child) == DW_TAG_variable && followed_file(&child) >= 0) {
            add_variable(&globals, &child, 0, UINTPTR_MAX);
        }
    }
}

// The sanitizers' libraries have far more debugging information than the learner's code.
static bool is_in_c(Dwarf_Die *unit) {
    const char *name = dwarf_diename(unit);
    const char *dot = name == NULL ? NULL : strrchr(name, '.');
    return dot != NULL && strcmp(dot, ".cpp") != 0;
}

void code_load(uintptr_t address) {
    static bool is_loaded;
    Dl_info place;
    struct link_map *map = NULL;
    if (is_loaded || dladdr1(as_pointer(address), &place, (void **)&map, RTLD_DL_LINKMAP) == 0) {
        return;
    }
    is_loaded = true;
    bias = map->l_addr;
    __lsan_disable();
    const char *path = map->l_name[0] == '\0' ? "/proc/self/exe" : map->l_name;
    Dwarf *dwarf = dwarf_begin(open(path, O_RDONLY | O_CLOEXEC), DWARF_C_READ);
    Dwarf_Die unit;
    for (Dwarf_CU *at = NULL; dwarf_get_units(dwarf, at, &at, NULL, NULL, &unit, NULL) == 0;) {
        if (is_in_c(&unit)) {
            read_unit(&unit);
        }
    }
    __lsan_enable();
}

struct function *code_function_at(uintptr_t address) {
    struct function *function = functions;
    while (function != NULL && (address < function->start || address >= function->end)) {
        function = function->next;
    }
    return function;
}

struct function *code_functions(void) {
    return functions;
}

const struct variable *code_globals(void) {
    return globals;
}
