#include "CTerminal.h"

#include <signal.h>
#include <unistd.h>

enum { fatal_signal_count = 7 };

static const int fatal_signals[fatal_signal_count] = {SIGQUIT, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
static struct sigaction actions_before[fatal_signal_count];
static struct termios normal_mode;
static bool is_marking_pastes;
static volatile sig_atomic_t is_on;

static void rescue(int number) {
    static const char stop_marking_pastes[] = "\033[?2004l";
    tcsetattr(STDIN_FILENO, TCSANOW, &normal_mode);
    if (is_marking_pastes) (void)!write(STDIN_FILENO, stop_marking_pastes, sizeof stop_marking_pastes - 1);
    // The signal comes again when this returns, to whoever would have had it: Swift's backtracer, or the system.
    gallery_rescue_end();
    raise(number);
}

void gallery_rescue_begin(const struct termios *normal, bool marks_pastes) {
    gallery_rescue_end();
    normal_mode = *normal;
    is_marking_pastes = marks_pastes;
    struct sigaction action = {.sa_handler = rescue, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (int index = 0; index < fatal_signal_count; index++) {
        sigaction(fatal_signals[index], NULL, &actions_before[index]);
    }
    is_on = true;
    for (int index = 0; index < fatal_signal_count; index++) {
        if (actions_before[index].sa_handler != SIG_IGN) sigaction(fatal_signals[index], &action, NULL);
    }
}

void gallery_rescue_end(void) {
    if (!is_on) return;
    for (int index = 0; index < fatal_signal_count; index++) {
        sigaction(fatal_signals[index], &actions_before[index], NULL);
    }
    is_on = false;
}
