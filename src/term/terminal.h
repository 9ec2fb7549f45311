/* The user's terminal: taking it over, drawing on it, hearing from it, and giving it back. */
#pragma once

#include "base/fault.h"
#include "render/grid.h"
#include "term/keyboard.h"

typedef struct Terminal Terminal;

typedef struct TerminalSetup {
    bool colour;
    double bandwidth;     /* bits a second; 0 for no limit */
    EventHandler *handle; /* is given keys and the mouse, during terminal_wait() */
    void *context;
} TerminalSetup;

/* NULL and a fault if TERM names none that can be drawn on. */
Terminal *terminal_open(TerminalSetup setup, Fault *fault);
/* From now on, what is typed is for the shell. */
void terminal_finish(Terminal *terminal);
/* A signal that ended the viewing takes effect here, once the terminal is restored. */
void terminal_close(Terminal *terminal);

/* What terminal_wait() woke for, besides keys and the time. */
enum {
    WOKE_FOR_FILE = 1,
    WOKE_TO_REDRAW = 2,       /* the grid has been replaced */
    WOKE_FROM_STOP = 4,       /* the user had the terminal back for a while */
    WOKE_TO_END = 8,          /* a signal came, or the terminal has gone */
    WOKE_WITHOUT_IMAGES = 16, /* it was asked, and it shows none */
};

/* Sleeps until that time, or until something comes, here or on `file` unless that is -1. */
unsigned terminal_wait(Terminal *terminal, double until, int file);

void terminal_report_mouse(Terminal *terminal, bool wanted);
/* The terminal is asked about images only when they are wanted. The grid has none until it replies.
 */
void terminal_want_images(Terminal *terminal, bool wanted);

/* The picture to draw in. It belongs to the terminal, and keeps its address. Say when it is drawn.
 */
Grid *terminal_grid(Terminal *terminal);
void terminal_drawn(Terminal *terminal);
/* Fits the grid to the window, and forgets what is on the screen. */
void terminal_refit(Terminal *terminal);

/* The earliest time for terminal_send(), if it is wanted at `wanted`. */
double terminal_next_send(const Terminal *terminal, double wanted);
/* Brings the screen towards the grid, in one write, and tells whether it got there. If not, the
 * next call carries on. A picture that will stay `still` is worth sending in full detail. */
bool terminal_send(Terminal *terminal, bool still);

/* Once a picture has been sent, a fast link can have the next few drawn early and held. Each
 * terminal_send() then writes one, unless terminal_drawn() has overtaken them. */
bool terminal_can_hold(const Terminal *terminal);
void terminal_hold(Terminal *terminal);
bool terminal_is_holding(const Terminal *terminal);
