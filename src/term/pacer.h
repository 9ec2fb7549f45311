/* Decides when the link has room for more output, and for how much.
 *
 * sshd takes output at once and queues it, so a write that succeeds says nothing. A packet
 * therefore ends in a probe, which the terminal answers when it gets that far. The time that an
 * answer takes beyond the round trip of the empty link gives the link's rate, and a packet goes out
 * when the last should be nearly through. Distance alone costs no frames.
 *
 * It does no input or output. Times are seconds on any steady clock, and rates bytes a second. */
#pragma once

#include <stdbool.h>

typedef enum ProbePolicy {
    PROBE_NEVER, /* no answer could be read */
    PROBE_FREELY,
    PROBE_SPARINGLY, /* an answer may go astray, unless a key has just come */
} ProbePolicy;

/* A link that compresses takes its time by the novel bytes, and one that does not by them all. */
typedef struct Load {
    double bytes, novel;
} Load;

/* The packets from one probe up to the next. Sizes include ssh's overhead. */
typedef struct Batch {
    double first_sent, sent;
    Load earlier, last; /* all but the last packet, and that one */
    bool bare;          /* a probe alone, to time the empty link */
} Batch;

enum { BATCH_MAX = 128 };

typedef struct Pacer {
    ProbePolicy policy;
    double limit;

    Batch batches[BATCH_MAX], unprobed; /* unanswered, oldest first */
    int count;
    bool heard, silent; /* the terminal has answered; answers have been given up on */
    double doubt_since; /* when the first probe went, or the silence began */
    Load carried;       /* a fading sum ... */
    double seconds;     /* ... and another, whose ratio is the link's rate */
    double window;      /* the most bytes in flight, which grows with those delivered */
    double round_trip;
    bool trip_doubted; /* it may include a wait behind what was printed before we began */
    bool just_timed;   /* the last answer was a bare probe's, or came with that */
    Load last_load;

    double last_probe, last_answer, last_urgent, next_timing;
    double clear_at, limit_clear_at; /* when the last packet should be through */
    double quiet_until;
} Pacer;

/* A limit of 0 is none. */
Pacer pacer_create(ProbePolicy policy, double limit);

/* The earliest time for a packet that is wanted at `wanted`. An answer can bring it forward. One
 * that is urgent, as the response to a key is, may go early, if it is small. */
double pacer_next(const Pacer *pacer, double wanted, bool urgent);
/* How many bytes it may have. If none, a probe is to go alone. */
double pacer_budget(const Pacer *pacer, double now, bool urgent);
/* Records a packet that is about to be written, and tells whether to end it with a probe. */
bool pacer_send(Pacer *pacer, Load load, double now, bool urgent);
void pacer_answer(Pacer *pacer, double now);

/* What may be sent, as far as is known; it can be infinite. */
double pacer_rate(const Pacer *pacer, double now);
/* Until when to wait for answers before leaving, so that none lands on the shell's prompt. */
double pacer_linger(const Pacer *pacer);
