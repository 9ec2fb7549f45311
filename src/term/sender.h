/* Gets one picture after another onto the screen, in packets that the link has room for. */
#pragma once

#include "term/display.h"
#include "term/novelty.h"
#include "term/pacer.h"
#include "term/tiles.h"

enum { HELD_MAX = 8 };

/* Ready once it has a writer, a pacer and a probe. */
typedef struct Sender {
    TermWriter writer;
    Pacer pacer;
    Novelty novelty;
    const char *probe;
    Display display;
    Tiles tiles;

    bool urgent;  /* set this when a key comes */
    bool blocked; /* the system has taken only part of the last packet */

    /* Pictures composed before their time wait at the end of the writer's output. */
    size_t held_sizes[HELD_MAX], held_bytes;
    int held_count;

    /* A lit picture is made coarser while it takes too long, and refined once it is still. */
    float excess_coarseness;
    bool refining;
    double picture_bytes;
} Sender;

typedef enum Sending { SENT_ALL, SENT_PART, SENT_IN_VAIN /* the terminal has gone */ } Sending;

/* The next packet starts by clearing the screen. */
void sender_forget(Sender *sender);
/* The grid has been drawn afresh. Any pictures that are held will go in its first packet. */
void sender_begin(Sender *sender, Grid *grid);
/* Whether the link is so fast that a key would not be kept waiting by another held picture. */
bool sender_can_hold(const Sender *sender, double now);
/* Composes a picture, with no image, that is to follow those already sent whole or held. */
void sender_hold(Sender *sender, const Grid *grid);
/* Writes a packet, whose turn must have come: the first picture held, or else from the grid. After
 * SENT_PART, the next call carries on. */
Sending sender_send(Sender *sender, const Grid *grid, bool still, double now);
/* Writes at most so much of what has been composed. False if the terminal has gone. */
bool sender_flush(Sender *sender, size_t most);
