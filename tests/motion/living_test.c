/* Every creature in the catalogue stays whole and sure-footed through every motion, every change
 * from one to another, and whatever the keys can ask. Each change is tried at one phase of the
 * stride. CREATURE=NAME runs just that creature, and at every phase. */
#include <stdio.h>
#include <stdlib.h>

#include "motion/audit.h"
#include "motion/legs/legs.h"
#include "motion/player.h"
#include "support/suite.h"

enum { PHASES = 3, KEY_SEQUENCES = 12, KEYS_IN_A_SEQUENCE = 25 };

static Creature *creature;

static void load(int entry)
{
    const char *only = getenv("CREATURE");
    creature = only ? load_built_in(only) : load_nth(entry);
}

static void unload(void)
{
    creature_destroy(creature);
}

static const Motion *offered(int index)
{
    return creature->motions[index].hidden ? NULL : &creature->motions[index];
}

static bool is_tried(int from, int to, int phase)
{
    return getenv("CREATURE") || phase == (from + 2 * to) % PHASES;
}

static bool audit_steady(const Cue *cue, const char *what)
{
    Audit *audit = audit_start(creature, cue);
    audit_run(audit, fminf(2.2F * audit->actor.mover.period, 10));
    return audit_finish(audit, what);
}

START_TEST(each_motion_is_sound_at_each_pace)
{
    load(_i);
    int failures = 0;
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *motion = &creature->motions[i];
        const float paces[] = {1, motion->min_pace, motion->max_pace};
        for (int p = 0; p < COUNT_OF(paces); p++) {
            Cue cue = cue_for(motion, 0.7F * (float)p);
            cue.pace = paces[p];
            char what[100];
            snprintf(what, sizeof what, "%s at pace %.2f", motion->name, (double)cue.pace);
            failures += !audit_steady(&cue, what);
        }
        if (motion->kind == &legs_kind)
            ck_assert_msg(legs_out_of_reach(creature, motion) == 0, "%s, %s: a foot cannot reach",
                          creature->name, motion->name);
    }
    ck_assert_int_eq(failures, 0);
}
END_TEST

START_TEST(each_gait_is_sound_at_the_ends_of_its_knobs)
{
    load(_i);
    int failures = 0;
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *motion = offered(i);
        for (int k = 0; is_footfall_gait(motion) && k < 2 * motion->knob_count; k++) {
            const Knob *knob = &motion->knobs[k / 2];
            Cue cue = cue_for(motion, 0);
            cue.knobs[k / 2] = k % 2 ? knob->max : knob->min;
            char what[100];
            snprintf(what, sizeof what, "%s with %s=%g", motion->name, knob->name,
                     (double)cue.knobs[k / 2]);
            failures += !audit_steady(&cue, what);
        }
    }
    ck_assert_int_eq(failures, 0);
}
END_TEST

static bool is_off_its_feet(const Motion *motion)
{
    return motion->kind == &legs_kind && motion->role == ROLE_POSTURE &&
           ((const Posture *)motion->data)->from;
}

/* Long enough to get up or lie down, or to hand over to another kind, as well as to change. */
static float seconds_to_change(const Motion *from, const Motion *to)
{
    if (from->kind != to->kind || is_off_its_feet(from) || is_off_its_feet(to))
        return 7;
    return from->role == ROLE_GAIT && to->role != ROLE_GAIT ? 4 : 3;
}

static bool audit_change(const Motion *from, const Motion *to, int phase)
{
    Cue cue = cue_for(from, 0);
    Audit *audit = audit_start(creature, &cue);
    float wait = fminf(audit->actor.mover.period, 2) * ((float)phase + 0.4F) / PHASES;
    audit_run(audit, wait);
    cue = cue_for(to, 0);
    actor_cue(&audit->actor, &cue);
    audit_run(audit, seconds_to_change(from, to));
    char what[100];
    snprintf(what, sizeof what, "'%s %.2f, %s 7'", from->name, (double)wait, to->name);
    return audit_finish(audit, what);
}

START_TEST(each_change_is_sound)
{
    load(_i);
    int failures = 0;
    for (int a = 0; a < creature->motion_count; a++)
        for (int b = 0; b < creature->motion_count; b++)
            for (int phase = 0; a != b && offered(a) && offered(b) && phase < PHASES; phase++)
                failures += is_tried(a, b, phase) && !audit_change(offered(a), offered(b), phase);
    ck_assert_int_eq(failures, 0);
}
END_TEST

static Cue press_a_key(Cue cue, uint32_t *seed)
{
    const Motion *motion = offered(random_below(seed, creature->motion_count));
    switch (random_below(seed, 4)) {
    case 0:
        cue.facing += (float)(random_below(seed, 9) - 4) * PI / 4;
        return cue;
    case 1:
        cue.pace = random_between(seed, cue.motion->min_pace, cue.motion->max_pace);
        return cue;
    default:
        return motion ? cue_for(motion, cue.facing) : cue;
    }
}

START_TEST(random_keys_are_sound)
{
    load(_i);
    int failures = 0;
    for (uint32_t sequence = 1; sequence <= KEY_SEQUENCES; sequence++) {
        uint32_t seed = sequence * 7919;
        Cue cue = cue_for(creature->motions, 0);
        Audit *audit = audit_start(creature, &cue);
        for (int key = 0; key < KEYS_IN_A_SEQUENCE; key++) {
            cue = press_a_key(cue, &seed);
            actor_cue(&audit->actor, &cue);
            audit_run(audit, random_between(&seed, 0.02F, sequence % 2 ? 0.6F : 3));
        }
        char what[100];
        snprintf(what, sizeof what, "key sequence %u", sequence);
        failures += !audit_finish(audit, what);
    }
    ck_assert_int_eq(failures, 0);
}
END_TEST

/* The largest error in any foot's touchdown or duty over the stride that begins at `start`,
 * with the touchdowns taken from the first foot's. */
static float footfall_error(Player *player, const GaitTable *table, double start)
{
    enum { SAMPLES = 200 };
    float touchdown[FOOT_MAX] = {0}, duty[FOOT_MAX] = {0}, error = 0;
    player_seek_strides(player, start);
    for (int s = 1; s <= SAMPLES; s++) {
        FootSet before = player_now(player)->contacts;
        player_seek_strides(player, start + (double)s / SAMPLES);
        for (int i = 0; i < creature->rig.foot_count; i++) {
            bool down = foot_in(player_now(player)->contacts, i);
            duty[i] += down ? 1.0F / SAMPLES : 0;
            if (down && !foot_in(before, i))
                touchdown[i] = wrap_phase(player_now(player)->strides);
        }
    }
    for (int i = 0; i < creature->rig.foot_count; i++)
        error = fmaxf(error, fmaxf(fabsf(remainderf(touchdown[i] - table->touchdown[i], 1)),
                                   fabsf(duty[i] - table->duty * table->duty_ratio[i])));
    return error;
}

START_TEST(a_change_settles_into_the_new_footfalls)
{
    load(_i);
    for (int pair = 0; pair < creature->motion_count * creature->motion_count; pair++) {
        const Motion *from = offered(pair / creature->motion_count);
        const Motion *to = offered(pair % creature->motion_count);
        bool afoot = is_footfall_gait(from) || from == legs_kind.resting_motion(creature);
        for (int phase = 0; from && afoot && is_footfall_gait(to) && phase < PHASES; phase++) {
            if (!is_tried(pair / creature->motion_count, pair % creature->motion_count, phase))
                continue;
            Cue cue = cue_for(from, 0);
            Player *player = player_create(creature, &cue);
            player_seek_strides(player, (phase + 0.4) / PHASES);
            cue = cue_for(to, 0);
            player_cue(player, &cue);
            /* Speed changes at half of gravity. */
            double start = player_now(player)->strides;
            player_seek(player,
                        player_now(player)->time + 2 * fabsf(to->speed - from->speed) / GRAVITY);
            start = fmax(start + 3.5, player_now(player)->strides + 2.5);
            float error = footfall_error(player, to->data, start);
            float speed = player_now(player)->speed;
            player_destroy(player);
            ck_assert_msg(error < 0.02F && fabsf(speed / to->speed - 1) < 0.01F,
                          "%s, %s to %s: %.3f of a stride out, at %g m/s", creature->name,
                          from->name, to->name, (double)error, (double)speed);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("living", &tests);
    int count = getenv("CREATURE") ? 1 : count_built_in();
    tcase_add_checked_fixture(tests, NULL, unload);
    tcase_add_loop_test(tests, each_motion_is_sound_at_each_pace, 0, count);
    tcase_add_loop_test(tests, each_gait_is_sound_at_the_ends_of_its_knobs, 0, count);
    tcase_add_loop_test(tests, each_change_is_sound, 0, count);
    tcase_add_loop_test(tests, random_keys_are_sound, 0, count);
    tcase_add_loop_test(tests, a_change_settles_into_the_new_footfalls, 0, count);
    return suite;
}
