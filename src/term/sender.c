/* A packet is one write: text, then any image, then any probe. */
#include "term/sender.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

/* A picture should cross in between these times, and its coarseness changes by these factors. */
static const double QUICK_SECONDS = 0.08, SLOW_SECONDS = 0.16;
static const float COARSER = 1.25F, FINER = 0.9F, COARSEST = 8;

/* A terminal that knows these shows a packet all at once. One that is small needs no such help. */
static const char BEGIN_UPDATE[] = "\033[?2026h", END_UPDATE[] = "\033[?2026l";
enum { LARGE_PACKET = 4096 };

/* The most that the pictures held may take to cross. */
static const double HELD_SECONDS = 0.01;

/* Each changes what the one before left, so none can be dropped. */
static void release(Sender *sender, int count)
{
    for (int i = 0; i < count; i++)
        sender->held_bytes -= sender->held_sizes[i];
    sender->held_count -= count;
    memmove(sender->held_sizes, sender->held_sizes + count,
            (size_t)sender->held_count * sizeof(size_t));
}

void sender_forget(Sender *sender)
{
    release(sender, sender->held_count);
    display_forget(&sender->display);
    tiles_forget(&sender->tiles, &sender->writer.out);
}

void sender_begin(Sender *sender, Grid *grid)
{
    release(sender, sender->held_count);
    tiles_prepare(&sender->tiles, grid);
    sender->refining = false;
    sender->picture_bytes = 0;
}

bool sender_flush(Sender *sender, size_t most)
{
    ByteBuffer *out = &sender->writer.out;
    size_t due = out->size - sender->held_bytes;
    ssize_t written = due ? write(STDOUT_FILENO, out->bytes, due < most ? due : most) : 0;
    if (written > 0) {
        out->size -= (size_t)written;
        memmove(out->bytes, out->bytes + written, out->size);
    }
    sender->blocked = out->size > sender->held_bytes;
    return written >= 0 || errno == EINTR || errno == EAGAIN;
}

static void adapt_coarseness(Sender *sender, bool whole, double now)
{
    sender->picture_bytes += (double)sender->writer.out.size;
    double seconds = sender->picture_bytes / pacer_rate(&sender->pacer, now);
    float factor = seconds > SLOW_SECONDS ? COARSER : whole && seconds < QUICK_SECONDS ? FINER : 1;
    sender->excess_coarseness =
        fminf(fmaxf((1 + sender->excess_coarseness) * factor, 1), COARSEST) - 1;
}

/* Returns whether the screen is then as it should be. */
static bool compose(Sender *sender, const Grid *grid, double budget, bool still, double now)
{
    if (sender->held_count) {
        release(sender, 1);
        return true;
    }
    TermWriter *writer = &sender->writer;
    Allowance allowance = {(size_t)fmin(budget, 1e9),
                           1 + (sender->refining ? 0 : sender->excess_coarseness)};
    sender->display.hurried |= sender->urgent;
    bool whole = display_update(&sender->display, grid, writer, allowance) &&
                 tiles_update(&sender->tiles, grid, writer, allowance);
    if (writer->out.size >= LARGE_PACKET && writer->capabilities.ansi) {
        buffer_insert(&writer->out, 0, BEGIN_UPDATE);
        buffer_text(&writer->out, END_UPDATE);
    }
    if (!sender->refining)
        adapt_coarseness(sender, whole, now);
    if (whole && still && allowance.coarseness > 1) {
        sender->refining = true;
        return false;
    }
    return whole;
}

bool sender_can_hold(const Sender *sender, double now)
{
    double bytes = (double)sender->held_bytes + sender->pacer.last_load.bytes;
    return sender->held_count < HELD_MAX && !sender->blocked &&
           bytes < fmin(HELD_SECONDS * pacer_rate(&sender->pacer, now), LARGE_PACKET);
}

void sender_hold(Sender *sender, const Grid *grid)
{
    size_t start = sender->writer.out.size;
    display_update(&sender->display, grid, &sender->writer, (Allowance){SIZE_MAX, 1});
    size_t size = sender->writer.out.size - start;
    sender->held_sizes[sender->held_count++] = size;
    sender->held_bytes += size;
}

Sending sender_send(Sender *sender, const Grid *grid, bool still, double now)
{
    ByteBuffer *out = &sender->writer.out;
    double budget = pacer_budget(&sender->pacer, now, sender->urgent);
    bool whole = budget > 0 && compose(sender, grid, budget, still, now);
    size_t size = out->size - sender->held_bytes;
    Load load = {(double)size, (double)novelty_count(&sender->novelty, out->bytes, size)};
    /* A probe that goes alone goes first: tmux drops one that follows a change of screen. */
    if ((size > 0 || budget <= 0) && pacer_send(&sender->pacer, load, now, sender->urgent))
        buffer_insert(out, budget > 0 ? size : 0, sender->probe);
    sender->urgent &= budget <= 0;
    if (!sender_flush(sender, SIZE_MAX))
        return SENT_IN_VAIN;
    return whole ? SENT_ALL : SENT_PART;
}
