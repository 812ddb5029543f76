// Output goes to files in memory rather than to pipes: nobody blocks on a full
// one, and nobody waits for a forgotten grandchild to close one.
#include "process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "process/children.h"
#include "process/signals.h"

enum {
    MOST_OUTPUT = 8 * MEGABYTE,
    STACK_MB = 8,
    OPEN_FILES = 1024
};
enum {
    STATUS_NOT_STARTED = 126,
    STATUS_SIGNALLED = 128
};

static const char NOT_STARTED[] = "Could not start ";
static const char DEFAULT_PATH[] = "/usr/local/bin:/usr/bin:/bin";

static const char *search_path(void) {
    const char *path = getenv("PATH");
    return text_is_empty(path) ? DEFAULT_PATH : path;
}

const char *program_find(const char *name) {
    const struct strings folders =
        text_has(name, "/") ? STRINGS("") : text_split(search_path(), ":");
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = path_join(folders.items[i], name);
        if (is_file(path) && access(path, X_OK) == 0) {
            // Only the folder is resolved: a program may act on the name it is called by.
            return path_join(path_resolve(path_folder(path)), path_name(path));
        }
    }
    return NULL;
}

// As exec wants them: writable, with a NULL at the end.
static char **as_vector(struct strings list) {
    char **vector = allocate((list.count + 1) * sizeof *vector);
    for (size_t i = 0; i < list.count; i++) {
        vector[i] = format("%s", list.items[i]);
    }
    return vector;
}

// The command's own variables, and those of the `defaults` that it does not set.
static struct strings environment(const struct command *command, struct strings defaults) {
    struct strings all = {0};
    strings_add_all(&all, command->variables);
    strings_add_all(&all, defaults);
    struct strings names = {0};
    struct strings variables = {0};
    for (size_t i = 0; i < all.count; i++) {
        const char *name = text_copy(all.items[i], strcspn(all.items[i], "="));
        if (!strings_have(names, name)) {
            APPEND(names, name);
            APPEND(variables, all.items[i]);
        }
    }
    return variables;
}

static _Noreturn void give_up(const struct command *command, const char *reason) {
    dprintf(STDERR_FILENO, "%s%s: %s", NOT_STARTED, command->words.items[0], reason);
    _exit(STATUS_NOT_STARTED);
}

static void set_limit(__rlimit_resource_t resource, rlim_t soft, rlim_t hard) {
    if (soft > 0) {
        setrlimit(resource, &(struct rlimit){soft, hard});
    }
}

static void set_limits(const struct command *command) {
    const rlim_t memory = (rlim_t)command->memory_mb * MEGABYTE;
    const rlim_t file = (rlim_t)command->file_mb * MEGABYTE;
    set_limit(RLIMIT_CPU, (rlim_t)command->cpu_seconds, (rlim_t)command->cpu_seconds + 1);
    set_limit(RLIMIT_AS, memory, memory);
    set_limit(RLIMIT_FSIZE, file, file);
    // The user's own settings must not change a verdict.
    set_limit(RLIMIT_STACK, (rlim_t)STACK_MB * MEGABYTE, (rlim_t)STACK_MB * MEGABYTE);
    set_limit(RLIMIT_NOFILE, OPEN_FILES, OPEN_FILES);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    // Fixed addresses make faulty code fail the same way every time. Some
    // containers refuse this, and nothing depends on it.
    personality(ADDR_NO_RANDOMIZE);
}

static void redirect_input(const struct command *command) {
    const int input = memfd_create("input", MFD_CLOEXEC);
    if (!descriptor_write(input, text_bytes(command->input == NULL ? "" : command->input)) ||
        lseek(input, 0, SEEK_SET) != 0 || dup2(input, STDIN_FILENO) < 0) {
        give_up(command, strerror(errno));
    }
}

static _Noreturn void become(const struct command *command, char *const words[],
                             char *const variables[]) {
    signals_restore();
    execvpe(words[0], words, variables);
    give_up(command, strerror(errno));
}

static void enter_folder(const struct command *command) {
    if (command->folder != NULL && chdir(command->folder) != 0) {
        give_up(command, strerror(errno));
    }
}

static _Noreturn void run_in_child(const struct command *command, const struct process *process,
                                   int pipe_end) {
    setsid(); // no terminal to read or write, and a group to kill
    dup2(process->output, STDOUT_FILENO);
    dup2(process->errors, STDERR_FILENO);
    if (command->awaits_input) {
        dup2(pipe_end, STDIN_FILENO);
    } else {
        redirect_input(command);
    }
    enter_folder(command);

    struct strings words = command->words;
    struct error error;
    if (command->sandbox != NULL &&
        !sandbox_enter(command->sandbox, command->folder, &words, &error)) {
        give_up(command, error.message);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL); // after the sandbox: a change of user clears it
    closefrom(STDERR_FILENO + 1);

    struct strings defaults = STRINGS(format("PATH=%s", search_path()), "LC_ALL=C");
    if (command->folder != NULL && command->folder[0] == '/') {
        APPEND(defaults, format("TMPDIR=%s", command->folder));
    }
    char *const *word_vector = as_vector(words);
    char *const *variable_vector = as_vector(environment(command, defaults));
    set_limits(command); // last, since they are not meant for the grader's own memory
    become(command, word_vector, variable_vector);
}

static void close_input(struct process *process) {
    if (process->input >= 0) {
        close(process->input);
        process->input = -1;
    }
}

bool process_start(const struct command *command, struct process *process, struct error *error) {
    int ends[2] = {-1, -1};
    if (command->awaits_input && pipe2(ends, O_CLOEXEC) != 0) {
        return fail_errno(error, "start", command->words.items[0]);
    }
    *process = (struct process){
        .input = ends[1],
        .output = memfd_create("output", MFD_CLOEXEC),
        .errors = memfd_create("errors", MFD_CLOEXEC),
        .started = seconds_now(),
        .wall_seconds = command->wall_seconds,
    };
    process->id = process->output < 0 || process->errors < 0 ? -1 : children_fork();
    if (process->id == 0) {
        run_in_child(command, process, ends[0]);
    }
    if (process->id < 0) {
        error_from_errno(error, "start", command->words.items[0]);
        close_input(process);
        close(process->output);
        close(process->errors);
    }
    if (command->awaits_input) {
        close(ends[0]);
    }
    return process->id > 0;
}

bool process_feed(struct process *process, const char *input) {
    struct pollfd pipe_end = {process->input, POLLOUT, 0};
    const bool was_fed = poll(&pipe_end, 1, 0) == 1 && pipe_end.revents == POLLOUT &&
                         (ssize_t)strlen(input) <= fcntl(process->input, F_GETPIPE_SZ) &&
                         descriptor_write(process->input, text_bytes(input));
    close_input(process);
    process->started = seconds_now();
    return was_fed;
}

static const char *take_output(int descriptor) {
    struct bytes contents = text_bytes("");
    descriptor_read(descriptor, MOST_OUTPUT, &contents);
    close(descriptor);
    return contents.data;
}

static void note_status(struct ending *ending, int status) {
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

bool process_finish(struct process *process, struct ending *ending, struct error *error) {
    *ending = (struct ending){0};
    close_input(process);
    int status = 0;
    while (waitpid(process->id, &status, WNOHANG) == 0) {
        ending->ran_out_of_time =
            process->wall_seconds > 0 && seconds_now() > process->started + process->wall_seconds;
        if (ending->ran_out_of_time || signals_interrupted()) {
            kill(process->id, SIGKILL);
            while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
            }
            break;
        }
        signals_await_child();
    }
    children_bury(process->id);
    note_status(ending, status);
    if (ending->status > STATUS_SIGNALLED && ending->status < STATUS_SIGNALLED + NSIG) {
        ending->signal = ending->status - STATUS_SIGNALLED; // as bubblewrap and sh pass one on
        ending->status = -1;
    }
    ending->seconds = seconds_now() - process->started;
    ending->output = take_output(process->output);
    ending->errors = take_output(process->errors);

    if (signals_interrupted()) {
        return fail(error, "Interrupted.");
    }
    if (ending->status == STATUS_NOT_STARTED && text_starts(ending->errors, NOT_STARTED)) {
        return fail(error, "%s", ending->errors);
    }
    return true;
}

void process_abandon(struct process *process) {
    struct ending ending;
    struct error ignored;
    kill(process->id, SIGKILL);
    process_finish(process, &ending, &ignored);
}

bool process_run(const struct command *command, struct ending *ending, struct error *error) {
    struct process process;
    return process_start(command, &process, error) && process_finish(&process, ending, error);
}

bool process_require(const struct command *command, struct error *error) {
    struct ending ending;
    return process_run(command, &ending, error) &&
           (ending.status == 0 || fail(error, "%s failed:\n%s", path_name(command->words.items[0]),
                                       text_trim(ending.errors)));
}

bool process_attend(const struct command *command, struct ending *ending, struct error *error) {
    fflush(NULL);
    const pid_t child = children_fork();
    if (child < 0) {
        return fail_errno(error, "start", command->words.items[0]);
    }
    if (child == 0) {
        if (command->input != NULL) {
            redirect_input(command);
        }
        enter_folder(command);
        become(command, as_vector(command->words),
               as_vector(environment(command, strings_from((const char *const *)environ))));
    }
    const sighandler_t usual = signal(SIGINT, SIG_IGN);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        kill(child, SIGTERM);
    }
    sigaction(SIGINT, &(struct sigaction){.sa_handler = usual}, NULL);
    children_forget(child);
    *ending = (struct ending){.output = "", .errors = ""};
    note_status(ending, status);
    return true;
}
