/* Everything that enter() does to the terminal, leave() undoes. */
#include "term/terminal.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/integer.h"
#include "base/memory.h"
#include "term/graphics.h"
#include "term/multiplexer.h"
#include "term/sender.h"
#include "term/signals.h"

/* ECMA-48's "are you well?", and xterm's reports of clicks and drags in their modern form. */
static const char PROBE[] = "\033[5n";
static const char MOUSE_ON[] = "\033[?1002h\033[?1006h", MOUSE_OFF[] = "\033[?1006l\033[?1002l";

/* Of --bandwidth, since a multiplexer redraws our picture in more bytes than it was given. */
static const double MULTIPLEXED_SHARE = 0.7;

/* A terminal that has stopped reading must not keep us from ending. */
enum { PARTING_SECONDS = 1, PARTING_BYTES = 256 };

/* A signal that is yet to take effect. */
typedef struct HeldSignal {
    int number;
    bool typed; /* so it is for the whole process group */
} HeldSignal;

struct Terminal {
    TerminalSetup setup;
    Keyboard keyboard;
    Input input;
    Sender sender;
    Grid grid;
    int signals;
    bool hears; /* the keyboard is the terminal, so replies and mouse reports come back */
    bool entered, mouse, resized;
    bool gone, deaf; /* it can no longer be written to, or read from */
    unsigned news;   /* for terminal_wait() to return */
    HeldSignal stop, end;

    bool images_wanted, images_asked;
    double replies_due; /* INFINITY if none are */
};

/* The first probe goes at once, to be on its way while the first picture is made. */
static void enter(Terminal *terminal)
{
    Sender *sender = &terminal->sender;
    const char *outer_probe = terminal->hears ? multiplexer_probe() : NULL;
    ProbePolicy policy = outer_probe       ? PROBE_SPARINGLY
                         : terminal->hears ? PROBE_FREELY
                                           : PROBE_NEVER;
    double share = multiplexer_in_use() ? MULTIPLEXED_SHARE : 1;
    sender->pacer = pacer_create(policy, share * terminal->setup.bandwidth / 8);
    sender->probe = outer_probe ? outer_probe : PROBE;
    keyboard_save(&terminal->keyboard);
    writer_control(&sender->writer, CONTROL_ENTER);
    if (!sender->writer.capabilities.utf8)
        writer_control(&sender->writer, CONTROL_ALLOW_LINES);
    terminal->entered = true;
    terminal_refit(terminal);
    if (terminal->hears)
        terminal_send(terminal, false);
}

static void leave(Terminal *terminal)
{
    TermWriter *writer = &terminal->sender.writer;
    terminal->entered = false;
    terminal_report_mouse(terminal, false);
    writer_plain(writer);
    if (terminal->sender.tiles.sixel)
        writer_control(writer, CONTROL_CLEAR);
    sender_forget(&terminal->sender);
    /* Where there is no alternate screen, the prompt comes below the picture. */
    writer->row = NOWHERE;
    writer_move(writer, &terminal->grid, 0, terminal->grid.rows - 1);
    writer_control(writer, CONTROL_SCROLL);
    writer_control(writer, CONTROL_SHOW_CURSOR);
    writer_control(writer, CONTROL_LEAVE);
    while (writer->out.size > 0 &&
           wait_for_any((int[]){STDOUT_FILENO}, 1, clock_now() + PARTING_SECONDS) &&
           sender_flush(&terminal->sender, PARTING_BYTES))
        ;
    keyboard_restore(&terminal->keyboard, &terminal->input);
}

static void hold_signal(Terminal *terminal, int number, bool typed)
{
    *(number == SIGTSTP ? &terminal->stop : &terminal->end) = (HeldSignal){number, typed};
    terminal->input.recording = true;
    terminal->input.typed_length = 0;
}

/* With no attributes in time, it is taken to show no images. */
static void take_replies(Terminal *terminal)
{
    terminal->replies_due = INFINITY;
    Graphics graphics = graphics_of(&terminal->input.replies, terminal->grid.graphics);
    if (graphics.protocol && memcmp(&graphics, &terminal->grid.graphics, sizeof graphics) != 0) {
        grid_set_graphics(&terminal->grid, graphics);
        sender_forget(&terminal->sender);
        terminal->news |= WOKE_TO_REDRAW;
    }
    if (terminal->images_wanted && !terminal->grid.graphics.protocol)
        terminal->news |= WOKE_WITHOUT_IMAGES;
}

static void handle_event(void *context, Event event)
{
    Terminal *terminal = context;
    int signal = keyboard_signal(&terminal->keyboard, event.key);
    if (event.key == INPUT_ANSWER) {
        pacer_answer(&terminal->sender.pacer, clock_now());
    } else if (event.key == INPUT_ATTRIBUTES) {
        if (terminal->images_asked)
            take_replies(terminal);
    } else if (signal) {
        hold_signal(terminal, signal, true);
    } else if (!terminal->input.recording) {
        terminal->sender.urgent = true;
        terminal->setup.handle(terminal->setup.context, event);
    }
}

Terminal *terminal_open(TerminalSetup setup, Fault *fault)
{
    Controls *controls = controls_open(fault);
    int signals = controls ? signals_catch() : -1;
    if (signals < 0) {
        if (controls) {
            fail(fault, FAULT_INPUT, "cannot make a pipe: %s", strerror(errno));
            controls_close(controls);
        }
        return NULL;
    }
    /* Run by `timeout` in a script, we are in the background for good. */
    if (getpgrp() == getpid())
        wait_for_foreground();
    Capabilities capabilities = controls_capabilities(controls);
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->setup = setup;
    terminal->signals = signals;
    terminal->keyboard = keyboard_open();
    terminal->hears = capabilities.ansi && isatty(terminal->keyboard.fd);
    terminal->input = (Input){.handle = handle_event, .context = terminal};
    terminal->sender.writer = (TermWriter){.controls = controls, .capabilities = capabilities};
    terminal->grid.charset = capabilities.charset;
    terminal->grid.palette = setup.colour ? capabilities.palette : PALETTE_NONE;
    terminal->replies_due = INFINITY;
    enter(terminal);
    return terminal;
}

static void read_signals(Terminal *terminal)
{
    for (int number; (number = signals_next(terminal->signals));)
        if (number == SIGWINCH || number == SIGCONT)
            terminal->resized = true;
        else
            hold_signal(terminal, number, false);
}

/* With no keyboard to read, only a look now and then tells that the terminal has hung up. */
static void take_in(Terminal *terminal, double until, int file)
{
    enum { KEYBOARD = 1, SIGNALS = 2, OTHER_FILE = 4, SCREEN = 8 };
    int keyboard = terminal->keyboard.fd;
    int fds[] = {keyboard, terminal->signals, file, terminal->sender.blocked ? STDOUT_FILENO : -1};
    until = fmin(fmin(until, terminal->replies_due), input_deadline(&terminal->input));
    unsigned ready =
        wait_for_any(fds, COUNT_OF(fds), keyboard < 0 ? fmin(until, clock_now() + 1) : until);
    double now = clock_now();
    if (ready & SIGNALS)
        read_signals(terminal);
    if (ready & OTHER_FILE)
        terminal->news |= WOKE_FOR_FILE;
    if (ready & SCREEN)
        terminal->gone |= !sender_flush(&terminal->sender, SIZE_MAX);
    if (ready & KEYBOARD)
        terminal->deaf = !keyboard_read(&terminal->keyboard, &terminal->input);
    else
        input_wait(&terminal->input, now);
    if (now >= terminal->replies_due)
        take_replies(terminal);
    terminal->gone |= keyboard < 0 && !isatty(STDOUT_FILENO);
}

static double replies_awaited_until(const Terminal *terminal)
{
    return isinf(terminal->replies_due) ? pacer_linger(&terminal->sender.pacer)
                                        : terminal->replies_due;
}

/* Replies still on their way would be typed at the shell. A second signal cuts the wait short. */
static void collect_replies(Terminal *terminal)
{
    HeldSignal first = terminal->end;
    terminal->end = (HeldSignal){0};
    terminal->input.recording = true;
    while (!terminal->gone && !terminal->deaf && !terminal->end.number &&
           clock_now() < replies_awaited_until(terminal))
        take_in(terminal, replies_awaited_until(terminal), -1);
    if (first.number)
        terminal->end = first;
}

static void suspend(Terminal *terminal)
{
    collect_replies(terminal);
    leave(terminal);
    if (!terminal->end.number)
        signals_send(SIGTSTP, terminal->stop.typed);
    do
        read_signals(terminal);
    while (!terminal->end.number && terminal->keyboard.fd >= 0 && !wait_for_foreground());
    terminal->stop = (HeldSignal){0};
    if (terminal->end.number)
        return;
    terminal->input.recording = terminal->deaf = false;
    enter(terminal);
    terminal->news |= WOKE_FROM_STOP | WOKE_TO_REDRAW;
}

unsigned terminal_wait(Terminal *terminal, double until, int file)
{
    take_in(terminal, terminal->gone || terminal->news ? 0 : until, file);
    if (terminal->stop.number)
        suspend(terminal);
    bool ending = terminal->gone || terminal->deaf || terminal->end.number;
    if (terminal->resized && !ending) {
        terminal_refit(terminal);
        terminal->news |= WOKE_TO_REDRAW;
    }
    unsigned news = terminal->news | (ending ? WOKE_TO_END : 0);
    terminal->news = 0;
    return news;
}

void terminal_finish(Terminal *terminal)
{
    terminal->input.recording = true;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->entered) {
        collect_replies(terminal);
        leave(terminal);
    }
    HeldSignal end = terminal->end;
    keyboard_close(&terminal->keyboard);
    signals_release(terminal->signals);
    grid_destroy(&terminal->grid);
    controls_close(terminal->sender.writer.controls);
    free(terminal->sender.writer.out.bytes);
    free(terminal);
    if (end.number)
        signals_send(end.number, end.typed);
}

void terminal_report_mouse(Terminal *terminal, bool wanted)
{
    TermWriter *writer = &terminal->sender.writer;
    if (wanted != terminal->mouse && writer->capabilities.mouse && terminal->hears)
        buffer_text(&writer->out, wanted ? MOUSE_ON : MOUSE_OFF);
    terminal->mouse = wanted;
}

void terminal_want_images(Terminal *terminal, bool wanted)
{
    bool known = terminal->images_asked && isinf(terminal->replies_due);
    if (wanted && !terminal->images_wanted && known && !terminal->grid.graphics.protocol)
        terminal->news |= WOKE_WITHOUT_IMAGES;
    terminal->images_wanted = wanted;
    if (!wanted)
        image_destroy(&terminal->grid.image);
    if (!wanted && terminal->sender.tiles.scales)
        sender_forget(&terminal->sender);
    if (!wanted || terminal->images_asked)
        return;
    bool askable = terminal->hears && terminal->setup.colour;
    terminal->images_asked = true;
    terminal->replies_due = clock_now() + (askable ? QUERY_SECONDS : 0);
    if (askable) {
        graphics_query(&terminal->sender.writer.out);
        sender_forget(&terminal->sender);
    }
}

Grid *terminal_grid(Terminal *terminal)
{
    return &terminal->grid;
}

/* Some terminals and ssh clients report no pixel size, or a made-up one. */
static float cell_aspect(struct winsize size)
{
    float aspect = (float)size.ws_ypixel * (float)size.ws_col /
                   ((float)size.ws_xpixel * (float)size.ws_row + 1);
    return aspect >= 1.5F && aspect <= 3 ? aspect : 2;
}

static int extent(int reported, int usual, int most)
{
    return int_min(reported > 0 ? reported : usual, most);
}

/* The font may have changed too, so the terminal is asked again. */
void terminal_refit(Terminal *terminal)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    Capabilities usual = terminal->sender.writer.capabilities;
    Grid old = terminal->grid;
    terminal->grid =
        grid_create(extent(size.ws_col, usual.cols, GRID_MAX_COLS),
                    extent(size.ws_row, usual.rows, GRID_MAX_ROWS), old.charset, old.palette);
    terminal->grid.aspect = cell_aspect(size);
    grid_set_graphics(&terminal->grid, old.graphics);
    terminal->images_asked &= !old.graphics.protocol || isfinite(terminal->replies_due);
    terminal->resized = false;
    grid_destroy(&old);
    sender_forget(&terminal->sender);
    /* While SIGSTOP held us, the shell may have put these back. */
    keyboard_take(&terminal->keyboard);
    writer_control(&terminal->sender.writer, CONTROL_HIDE_CURSOR);
}

double terminal_next_send(const Terminal *terminal, double wanted)
{
    const Sender *sender = &terminal->sender;
    return sender->blocked || isinf(wanted) ? INFINITY
                                            : pacer_next(&sender->pacer, wanted, sender->urgent);
}

void terminal_drawn(Terminal *terminal)
{
    sender_begin(&terminal->sender, &terminal->grid);
}

bool terminal_can_hold(const Terminal *terminal)
{
    return sender_can_hold(&terminal->sender, clock_now());
}

void terminal_hold(Terminal *terminal)
{
    sender_hold(&terminal->sender, &terminal->grid);
}

bool terminal_is_holding(const Terminal *terminal)
{
    return terminal->sender.held_count > 0;
}

bool terminal_send(Terminal *terminal, bool still)
{
    Sending sending = sender_send(&terminal->sender, &terminal->grid, still, clock_now());
    terminal->gone |= sending == SENT_IN_VAIN;
    return sending != SENT_PART;
}
