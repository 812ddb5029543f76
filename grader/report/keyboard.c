#include "report/keyboard.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"
#include "report/terminal.h"

static const char OWN_SCREEN[] = "\033[?1049h\033[?25l";
static const char USUAL_SCREEN[] = "\033[?25h\033[?1049l";

static struct termios usual;
static bool is_taken;
static volatile sig_atomic_t wants_to_stop;
static volatile sig_atomic_t wants_redraw;

static void note_signal(int signal_number) {
    wants_to_stop = wants_to_stop || signal_number == SIGTSTP;
    wants_redraw = true;
}

static void handle_signals(void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(SIGTSTP, &action, NULL);
    sigaction(SIGWINCH, &action, NULL);
}

bool keyboard_take(void) {
    if (!is_terminal() || tcgetattr(STDIN_FILENO, &usual) != 0) {
        return false;
    }
    struct termios keys = usual;
    keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    keys.c_cc[VMIN] = 1;
    keys.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
    handle_signals(note_signal);
    fputs(OWN_SCREEN, stdout);
    is_taken = true;
    return true;
}

void keyboard_release(void) {
    if (is_taken) {
        is_taken = false;
        // After Ctrl-Z, make has stopped and the shell may have the terminal already.
        const sighandler_t on_background_write = signal(SIGTTOU, SIG_IGN);
        fputs(USUAL_SCREEN, stdout);
        fflush(stdout);
        if (tcgetpgrp(STDIN_FILENO) == getpgrp() || !wants_to_stop) {
            tcsetattr(STDIN_FILENO, TCSANOW, &usual);
        }
        signal(SIGTTOU, on_background_write);
        handle_signals(SIG_DFL);
    }
}

int keyboard_read(int milliseconds, int other) {
    struct pollfd inputs[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                              {.fd = other, .events = POLLIN}};
    if (poll(inputs, COUNT(inputs), milliseconds) > 0 && inputs[0].revents != 0 && !wants_to_stop) {
        unsigned char key = 0;
        return read(STDIN_FILENO, &key, 1) == 1 ? key : KEY_END_OF_INPUT;
    }
    if (wants_to_stop) {
        keyboard_release();
        wants_to_stop = false;
        raise(SIGTSTP);
        keyboard_take();
    }
    const bool redraw = wants_redraw;
    wants_redraw = false;
    return redraw ? KEY_REDRAW : KEY_NONE;
}

void keyboard_draw(const char *screen) {
    printf("\033[H%s\033[J", text_replace(screen, "\n", "\033[K\n"));
    fflush(stdout);
}
