/* The pacer against a model of ssh on a wire, in simulated time. As ssh does, the model joins
 * writes that come close together, adds to each packet, and delivers only whole packets. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "support/suite.h"
#include "term/pacer.h"

enum { FPS = 30, TICKS = 600, OVERHEAD = 36, PROBE_BYTES = 4, STATUS_BYTES = 100, QUEUE_MAX = 512 };
static const double JOINING_SECONDS = 0.005, FAST = 1e6;

typedef struct Link {
    double rate, round_trip, jitter;
    double frame_bytes; /* 250 if 0; one that follows dropped frames is up to three times that */
    double repeats;     /* the share of a packet that is not novel ... */
    bool compresses;    /* ... and whether ssh saves it */
    double burst;       /* bytes that a shaper still passes at once */
    double stall;       /* seconds at the start in which sshd gets no time, and so joins all */
    double limit, key_interval;
    bool sparing, mute;
    int to_lose; /* the next answers */

    Pacer pacer;
    long tick, last_frame;
    uint32_t seed;
    double unsent;                             /* of the frame */
    double next_key, key_pressed, key_arrives; /* the last is 0 when there is no key on its way */

    /* The packet that sshd is gathering. */
    double packet_since, packet_bytes, packet_key;
    int packet_probes;

    double down_clear_at, up_clear_at;
    double answers[QUEUE_MAX]; /* when each will arrive */
    int answer_count;
} Link;

typedef struct Outcome {
    double fps, bytes_a_second, longest_queue, longest_gap;
    double slowest_key; /* beyond the round trip */
    int probes;
} Outcome;

static double now_of(const Link *link)
{
    return 100 + (double)link->tick / TICKS;
}

/* From the far end; returns when it arrives. */
static double send_up(Link *link, double time)
{
    double sent = fmax(link->up_clear_at, time) + (OVERHEAD + PROBE_BYTES) / link->rate;
    return sent + link->round_trip / 2;
}

static void send_packet(Link *link, Outcome *outcome)
{
    double now = now_of(link), bytes = link->packet_bytes + OVERHEAD;
    double free = fmin(link->burst, bytes);
    link->burst -= free;
    link->down_clear_at = fmax(link->down_clear_at, now) + (bytes - free) / link->rate;
    outcome->longest_queue = fmax(outcome->longest_queue, link->down_clear_at - now);
    outcome->bytes_a_second += bytes;
    double seen = link->down_clear_at + link->round_trip / 2;
    if (link->packet_key > 0)
        outcome->slowest_key =
            fmax(outcome->slowest_key, seen - link->packet_key - link->round_trip);
    double arrives = send_up(link, seen);
    link->up_clear_at = link->packet_probes ? arrives - link->round_trip / 2 : link->up_clear_at;
    arrives += random_between(&link->seed, 0, (float)link->jitter);
    for (; link->packet_probes > 0; link->packet_probes--)
        if (!link->mute && !(link->to_lose > 0 && link->to_lose--)) {
            ck_assert_int_lt(link->answer_count, QUEUE_MAX);
            link->answers[link->answer_count++] = arrives;
        }
    link->packet_bytes = link->packet_key = 0;
}

/* As the viewer does: a new frame if the last is through or a key has come, and what fits of it. */
static void write_part(Link *link, bool urgent, Outcome *outcome)
{
    double now = now_of(link), budget = pacer_budget(&link->pacer, now, urgent);
    if (budget > 0 && (link->unsent <= 0 || urgent)) {
        double frames = (double)(link->tick - link->last_frame) * FPS / TICKS;
        link->unsent =
            (link->frame_bytes ? link->frame_bytes : 250) * fmin(sqrt(fmax(frames, 1)), 3) +
            urgent * STATUS_BYTES;
        link->last_frame = link->tick;
        outcome->fps++;
    }
    double bytes = ceil(fmin(link->unsent, budget));
    Load load = {bytes, bytes * (1 - link->repeats)};
    bool probe = pacer_send(&link->pacer, load, now, urgent);
    link->unsent -= bytes;
    link->packet_since = link->packet_bytes > 0 ? link->packet_since : now;
    link->packet_bytes += (link->compresses ? load.novel : bytes) + probe * PROBE_BYTES;
    link->packet_probes += probe;
    outcome->probes += probe;
    if (urgent && bytes >= STATUS_BYTES) {
        link->packet_key = link->key_pressed;
        link->key_arrives = 0;
    }
}

static void deliver_answers(Link *link)
{
    while (link->answer_count > 0 && link->answers[0] <= now_of(link)) {
        pacer_answer(&link->pacer, now_of(link));
        memmove(link->answers, link->answers + 1, (size_t)--link->answer_count * sizeof(double));
    }
}

static bool key_has_come(Link *link)
{
    double now = now_of(link);
    if (link->key_interval > 0 && link->key_arrives == 0 && now >= link->next_key) {
        link->key_pressed = now;
        link->key_arrives = now + link->round_trip / 2 + 2 * OVERHEAD / link->rate;
        link->next_key = now + link->key_interval * random_between(&link->seed, 1, 2);
    }
    return link->key_arrives > 0 && now >= link->key_arrives;
}

static Outcome play(Link *link, double seconds)
{
    if (link->tick == 0)
        link->pacer = pacer_create(link->sparing ? PROBE_SPARINGLY : PROBE_FREELY, link->limit);
    Outcome outcome = {0};
    double last_write = now_of(link);
    for (double end = now_of(link) + seconds; now_of(link) < end; link->tick++) {
        double now = now_of(link);
        deliver_answers(link);
        if (link->packet_bytes > 0 &&
            now >= fmax(link->packet_since + JOINING_SECONDS, 100 + link->stall))
            send_packet(link, &outcome);
        bool urgent = key_has_come(link);
        bool wanted = urgent || link->unsent > 0 || link->tick == 0 ||
                      link->tick - link->last_frame >= TICKS / FPS;
        if (wanted && now >= pacer_next(&link->pacer, now, urgent)) {
            write_part(link, urgent, &outcome);
            last_write = now;
        }
        outcome.longest_gap = fmax(outcome.longest_gap, now - last_write);
    }
    outcome.fps /= seconds;
    outcome.bytes_a_second /= seconds;
    return outcome;
}

static const struct {
    double bits, most_delay;
} SPEEDS[] = {{2400, 4}, {9600, 1}, {19200, 0.8}, {56000, 0.7}, {1e6, 0.5}};
static const double ROUND_TRIPS[] = {0, 0.1, 0.3, 1}, FRAME_SIZES[] = {250, 1500, 60000};

START_TEST(keys_show_soon_from_the_start_and_the_link_is_kept_busy)
{
    for (int i = 0; i < COUNT_OF(ROUND_TRIPS) * COUNT_OF(FRAME_SIZES) * 2; i++) {
        Link link = {.rate = SPEEDS[_i].bits / 8,
                     .round_trip = ROUND_TRIPS[i / 2 % COUNT_OF(ROUND_TRIPS)],
                     .frame_bytes = FRAME_SIZES[i / 2 / COUNT_OF(ROUND_TRIPS)],
                     .repeats = 0.6,
                     .compresses = i % 2,
                     .jitter = 0.005,
                     .key_interval = fmax(0.7, 900 / (SPEEDS[_i].bits / 8)),
                     .next_key = 100.1 + 0.04 * i};
        Outcome outcome = play(&link, 40);
        ck_assert_msg(outcome.slowest_key < SPEEDS[_i].most_delay, "case %d: a key took %g s", i,
                      outcome.slowest_key);
        ck_assert_msg(outcome.fps > 27 || outcome.bytes_a_second > 0.7 * link.rate,
                      "case %d: %g of the link", i, outcome.bytes_a_second / link.rate);
    }
}
END_TEST

START_TEST(distance_costs_no_frames)
{
    int distance = _i / 2;
    Link link = {.rate = 10 * FAST,
                 .round_trip = distance * 0.3,
                 .jitter = 0.02,
                 .frame_bytes = _i % 2 ? 20000 : 250};
    play(&link, 1 + (_i % 2 ? 7 : 3) * link.round_trip);
    ck_assert_double_gt(play(&link, 60).fps, 29.5);
}
END_TEST

START_TEST(a_link_that_slows_tenfold_is_followed_down_and_up)
{
    static const double RATES[] = {7000, 12000, 125000, FAST};
    Link link = {.rate = RATES[_i % 4], .round_trip = 0.1, .frame_bytes = _i % 8 < 4 ? 250 : 20000};
    play(&link, 5 + 0.37 * _i);
    double before = play(&link, 5).bytes_a_second;
    link.rate /= 10;
    link.down_clear_at += 9 * fmax(link.down_clear_at - now_of(&link), 0);
    play(&link, 3);
    ck_assert_double_lt(play(&link, 20).longest_queue, 0.3 + 400 / link.rate);
    link.rate *= 10;
    play(&link, 3);
    ck_assert_double_gt(play(&link, 10).bytes_a_second, 0.9 * before);
}
END_TEST

START_TEST(a_plain_sky_is_not_taken_for_a_fast_link)
{
    int distance = _i / 2;
    Link link = {.rate = _i % 2 ? 7000 : 1200,
                 .round_trip = distance * 0.5,
                 .frame_bytes = 60000,
                 .repeats = 0.97,
                 .compresses = true};
    play(&link, 5);
    link.repeats = 0.2;
    ck_assert_double_lt(play(&link, 10).longest_queue, 0.9);
}
END_TEST

START_TEST(what_was_printed_before_is_not_taken_for_distance)
{
    Link link = {.rate = 1200, .round_trip = 0.1, .frame_bytes = 1500};
    link.down_clear_at = now_of(&link) + 0.5 + 0.5 * _i;
    play(&link, 2.5 + _i);
    ck_assert_double_lt(play(&link, 30).longest_queue, 0.7);
}
END_TEST

START_TEST(a_shapers_burst_is_not_taken_for_its_rate)
{
    Link link = {.rate = 7000, .round_trip = 0.05, .burst = 1600, .frame_bytes = 60000};
    ck_assert_double_lt(play(&link, 10).longest_queue, 2);
}
END_TEST

START_TEST(a_longer_route_is_not_taken_for_a_queue_for_ever)
{
    Link link = {.rate = FAST, .round_trip = 0.02};
    play(&link, 5);
    link.round_trip = 0.4;
    play(&link, 10);
    ck_assert_double_gt(play(&link, 10).fps, 29.5);
}
END_TEST

START_TEST(a_late_first_answer_brings_no_flood)
{
    Link link = {.rate = 1200, .round_trip = 2, .frame_bytes = 1500};
    ck_assert_double_lt(play(&link, 30).longest_queue, 1);
}
END_TEST

START_TEST(a_probe_that_ssh_joins_to_what_follows_brings_no_flood)
{
    static const double STALLS[] = {0.03, 0.1, 0.3, 0.7};
    for (int i = 0; i < COUNT_OF(STALLS) * COUNT_OF(ROUND_TRIPS); i++) {
        Link link = {.rate = _i ? FAST : 1200,
                     .round_trip = ROUND_TRIPS[i % COUNT_OF(ROUND_TRIPS)],
                     .frame_bytes = 1500,
                     .stall = STALLS[i / COUNT_OF(ROUND_TRIPS)]};
        double queue = play(&link, 8).longest_queue;
        ck_assert_msg(queue < 0.8, "case %d: a queue of %g s", i, queue);
        if (_i)
            ck_assert_double_gt(play(&link, 2).fps, 29);
    }
}
END_TEST

START_TEST(a_mute_terminal_soon_gets_every_frame)
{
    Link link = {.rate = FAST, .mute = true};
    ck_assert_double_lt(play(&link, 3).longest_gap, 0.6);
    ck_assert_double_gt(play(&link, 600).fps, 29.9);
    ck_assert_double_lt(pacer_linger(&link.pacer), now_of(&link));
}
END_TEST

START_TEST(a_limit_is_kept_whatever_the_answers_say)
{
    Link link = {.rate = FAST,
                 .limit = 1200,
                 .mute = _i % 2,
                 .key_interval = _i < 2 ? 0.03 : 0,
                 .frame_bytes = 1500};
    double rate = play(&link, 30).bytes_a_second;
    ck_assert(rate <= link.limit && rate > 0.7 * link.limit);
}
END_TEST

START_TEST(a_terminal_that_falls_silent_plays_on)
{
    Link link = {.rate = FAST, .round_trip = 0.05};
    play(&link, 2);
    link.mute = true;
    ck_assert_double_lt(play(&link, 8).longest_gap, 3.5);
    ck_assert_double_gt(play(&link, 20).fps, 29.5);
}
END_TEST

START_TEST(lost_answers_are_got_over)
{
    Link link = {.rate = _i % 2 ? FAST : 2400, .round_trip = 0.1};
    play(&link, _i % 4 < 2 ? 0.001 : 3);
    link.to_lose = 1 + _i / 4;
    play(&link, 30);
    Outcome outcome = play(&link, 20);
    ck_assert_double_gt(outcome.bytes_a_second, _i % 2 ? 29.5 * 250 : 0.8 * link.rate);
    ck_assert_double_lt(outcome.longest_queue, 0.5);
}
END_TEST

START_TEST(a_stall_queues_little)
{
    Link link = {.rate = 7000, .round_trip = 0.1};
    play(&link, 3);
    double stall = _i ? 20 : 1.5;
    link.down_clear_at += stall;
    play(&link, stall);
    ck_assert_double_lt(link.down_clear_at - now_of(&link), 0.5 + stall / 4);
    play(&link, 2 + stall);
    ck_assert_double_gt(play(&link, 10).fps, 15);
}
END_TEST

START_TEST(sparing_probes_cease_on_a_fast_link_but_pace_a_slow_one)
{
    Link fast = {.rate = FAST, .round_trip = 0.1, .sparing = true};
    play(&fast, 1);
    Outcome outcome = play(&fast, 30);
    ck_assert(outcome.probes == 0 && outcome.fps > 29.5);
    Link slow = {.rate = 1200, .round_trip = 0.1, .sparing = true};
    ck_assert_double_lt(play(&slow, 30).longest_queue, 0.6);
}
END_TEST

START_TEST(leaving_waits_for_every_answer)
{
    Link link = {.rate = SPEEDS[_i].bits / 8, .round_trip = 0.6};
    play(&link, 0.1 + _i);
    if (link.packet_bytes > 0)
        send_packet(&link, &(Outcome){0});
    ck_assert_int_gt(link.answer_count, 0);
    for (; now_of(&link) < pacer_linger(&link.pacer); link.tick++)
        deliver_answers(&link);
    ck_assert_int_eq(link.answer_count, 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("pacer", &tests);
    tcase_add_loop_test(tests, keys_show_soon_from_the_start_and_the_link_is_kept_busy, 0,
                        COUNT_OF(SPEEDS));
    tcase_add_loop_test(tests, distance_costs_no_frames, 0, 10);
    tcase_add_loop_test(tests, a_link_that_slows_tenfold_is_followed_down_and_up, 0, 24);
    tcase_add_loop_test(tests, a_plain_sky_is_not_taken_for_a_fast_link, 0, 6);
    tcase_add_loop_test(tests, what_was_printed_before_is_not_taken_for_distance, 0, 4);
    tcase_add_test(tests, a_shapers_burst_is_not_taken_for_its_rate);
    tcase_add_test(tests, a_longer_route_is_not_taken_for_a_queue_for_ever);
    tcase_add_test(tests, a_late_first_answer_brings_no_flood);
    tcase_add_loop_test(tests, a_probe_that_ssh_joins_to_what_follows_brings_no_flood, 0, 2);
    tcase_add_test(tests, a_mute_terminal_soon_gets_every_frame);
    tcase_add_loop_test(tests, a_limit_is_kept_whatever_the_answers_say, 0, 4);
    tcase_add_test(tests, a_terminal_that_falls_silent_plays_on);
    tcase_add_loop_test(tests, lost_answers_are_got_over, 0, 8);
    tcase_add_loop_test(tests, a_stall_queues_little, 0, 2);
    tcase_add_test(tests, sparing_probes_cease_on_a_fast_link_but_pace_a_slow_one);
    tcase_add_loop_test(tests, leaving_waits_for_every_answer, 0, COUNT_OF(SPEEDS));
    return suite;
}
