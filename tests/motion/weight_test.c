/* The feet push and the body obeys. Figures are measured from the poses, as a gait lab would. */
#include <stdio.h>

#include "analysis/forces.h"
#include "motion/audit.h"
#include "motion/legs/legs.h"
#include "motion/plate.h"
#include "support/rigs.h"
#include "support/suite.h"

enum { SAMPLES = 100 };

static const float MOON = 1.62F;

static Creature *creature;
static Player *player;

static void stop(void)
{
    player_destroy(player);
    player = NULL;
}

static void tear_down(void)
{
    stop();
    creature_destroy(creature);
    creature = NULL;
}

static void play(const Cue *cue)
{
    stop();
    player = player_create(creature, cue);
}

static Cue cue_named(const char *name, const char *motion)
{
    tear_down();
    creature = load_built_in(name);
    ck_assert_ptr_nonnull(creature_find_motion(creature, motion));
    return cue_for(creature_find_motion(creature, motion), 0);
}

static void set(Cue *cue, const char *name, const char *text)
{
    int knob = motion_find_knob(cue->motion, name);
    ck_assert_int_ge(knob, 0);
    ck_assert_ptr_null(knob_parse(&cue->motion->knobs[knob], text, &cue->knobs[knob]));
}

static void begin(const char *name, const char *motion)
{
    Cue cue = cue_named(name, motion);
    play(&cue);
}

static void begin_with(const char *name, const char *motion, const char *knob, const char *value)
{
    Cue cue = cue_named(name, motion);
    set(&cue, knob, value);
    play(&cue);
}

static void perform(const char *name, const char *text)
{
    static Script script;
    Cue cue = cue_named(name, "stand");
    Fault fault;
    ck_assert_msg(script_parse(&script, text, creature, &cue, &fault), "%s", fault.text);
    play(&cue);
    player_perform(player, &script);
}

static vec3s joint(const char *name)
{
    int index = rig_find_joint(&creature->rig, name);
    ck_assert_int_ge(index, 0);
    return player_pose(player)->at[index];
}

static int foot(const char *label)
{
    int index = rig_find_foot(&creature->rig, label);
    ck_assert_int_ge(index, 0);
    return index;
}

static ForceSample forces(void)
{
    ForceSample sample;
    ck_assert(forces_now(player, &sample));
    return sample;
}

static void seek_sample(int i)
{
    player_seek_strides(player, 2 + (double)i / SAMPLES);
}

static PlateReading read_strides(int count)
{
    seek_sample(0);
    return plate_read(player, (float)count * player_now(player)->period);
}

/* Goes to where the foot bears most, and returns that load. */
static float seek_peak(const char *label)
{
    int best = 0;
    float peak = 0;
    for (int i = 0; i < SAMPLES; i++) {
        seek_sample(i);
        float load = forces().forces[foot(label)].z;
        best = load > peak ? i : best;
        peak = fmaxf(peak, load);
    }
    seek_sample(best);
    return peak;
}

static void assert_newton(PlateReading reading, const char *what)
{
    ck_assert_msg(
        reading.flight_error < 0.05F && reading.force_error < 0.1F &&
            reading.centre_error < 0.02F && reading.air_load == 0 && reading.least_load >= 0,
        "%s, %s: flight %.3f g, forces %.3f g, centre %.3f, aloft %g, least %g", creature->name,
        what, (double)reading.flight_error, (double)reading.force_error,
        (double)reading.centre_error, (double)reading.air_load, (double)reading.least_load);
}

static void assert_steady(const Cue *cue, const char *variant)
{
    char what[100];
    snprintf(what, sizeof what, "%s %s", cue->motion->name, variant);
    play(cue);
    PlateReading reading = read_strides(2);
    assert_newton(reading, what);
    ck_assert_msg(fabsf(reading.mean_load - 1) < 0.02F, "%s, %s: a mean load of %.3f",
                  creature->name, what, (double)reading.mean_load);
}

START_TEST(every_gait_obeys_its_forces)
{
    creature = load_nth(_i);
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *gait = &creature->motions[i];
        if (!is_footfall_gait(gait))
            continue;
        Cue cue = cue_for(gait, 0);
        assert_steady(&cue, "as it is");
        cue.pace = gait->min_pace;
        assert_steady(&cue, "at its slowest");
        cue.pace = gait->max_pace;
        assert_steady(&cue, "at its fastest");
        cue.pace = 1;
        set(&cue, "lame", creature->rig.feet[0].label);
        assert_steady(&cue, "lame");
        set(&cue, "lame", "none");
        set(&cue, "gravity", "1.62");
        assert_steady(&cue, "on the Moon");
    }
}
END_TEST

static const struct {
    const char *creature, *script;
} CHANGES[] = {
    {"elk", "walk 1, trot 2, gallop 2, bound 2, stand 4"},
    {"elk", "stand 0.5, stot 2, facing=n 3"},
    {"elk", "gallop 0.8, trot 3"},
    {"horse", "trot 1, canter 2, lead=left 2, facing=s 3"},
    {"dog", "gallop 0.4, facing=n 3, walk 3"},
    {"human", "stand 0.5, walk 2, run 2, facing=n 2, stand 4"},
    {"kangaroo", "stand 0.5, hop 2, facing=n 2, stand 4"},
};

START_TEST(starts_changes_turns_and_stops_obey_them_too)
{
    perform(CHANGES[_i].creature, CHANGES[_i].script);
    assert_newton(plate_read(player, 11), CHANGES[_i].script);
}
END_TEST

/* The spine flexes and the legs swing, so the root's fall is not quite the centre of mass's. */
START_TEST(the_trunk_falls_in_every_suspension)
{
    creature = load_nth(_i);
    for (int i = 0; i < creature->motion_count; i++) {
        if (!is_footfall_gait(&creature->motions[i]))
            continue;
        Cue cue = cue_for(&creature->motions[i], 0);
        play(&cue);
        float fall = read_strides(1).trunk_fall;
        ck_assert_msg(isnan(fall) || (fall > 0.75F && fall < 2), "%s, %s: %.2f g", creature->name,
                      cue.motion->name, (double)fall);
    }
}
END_TEST

static const struct {
    const char *creature, *gait;
    float least, most;
} RECOVERIES[] = {
    {"human", "walk", 0.5F, 0.75F}, {"human", "run", 0, 0.1F},     {"horse", "walk", 0.25F, 0.75F},
    {"horse", "trot", 0, 0.15F},    {"elk", "walk", 0.25F, 0.75F}, {"elk", "trot", 0, 0.15F},
    {"dog", "walk", 0.25F, 0.75F},  {"dog", "trot", 0, 0.15F},
};

START_TEST(a_walk_recovers_its_energy_and_a_run_does_not)
{
    begin(RECOVERIES[_i].creature, RECOVERIES[_i].gait);
    StrideForces stride;
    ck_assert(forces_over_stride(player, &stride));
    float recovery = read_strides(1).recovery;
    ck_assert_float_gt(recovery, RECOVERIES[_i].least - 1e-3F);
    ck_assert_float_lt(recovery, RECOVERIES[_i].most);
    ck_assert_float_eq_tol(stride.recovery, recovery, 0.02F);
}
END_TEST

START_TEST(the_peak_force_follows_from_the_duty_alone)
{
    static const char *const TUNINGS[][2] = {{"limb-phase", "0"},
                                             {"limb-phase", "0.2"},
                                             {"limb-phase", "0.25"},
                                             {"limb-phase", "0.75"},
                                             {"stride", "1.9"}};
    StrideForces trot, other;
    begin(_i ? "elk" : "horse", "trot");
    ck_assert(forces_over_stride(player, &trot));
    for (int i = 0; i < COUNT_OF(TUNINGS); i++) {
        begin_with(_i ? "elk" : "horse", "trot", TUNINGS[i][0], TUNINGS[i][1]);
        ck_assert(forces_over_stride(player, &other));
        ck_assert_float_eq_tol(other.peak, trot.peak, 0.05F);
    }
}
END_TEST

START_TEST(a_walk_tuned_to_a_run_has_a_runs_peak_force)
{
    StrideForces stride;
    begin_with("elk", "walk", "duty", "0.4");
    ck_assert(forces_over_stride(player, &stride));
    ck_assert_float_eq_tol(stride.peak, 1, 0.1F);
}
END_TEST

START_TEST(a_descent_is_not_taken_for_recovery)
{
    Cue cue = cue_named("human", _i ? "run" : "walk");
    player = player_create_at(creature, &cue, &(Outset){.terrain = terrain_make(-0.2F, 0, 0)});
    StrideForces stride;
    ck_assert(forces_over_stride(player, &stride));
    ck_assert_float_lt(stride.recovery, _i ? 0.1F : 0.85F);
}
END_TEST

/* The left foot's peaks and the dips between them, in order. */
static int turning_points(float *loads, int most)
{
    int count = 0;
    float before = 0, rise = 1;
    for (int i = 1; i < SAMPLES; i++) {
        seek_sample(i);
        float load = forces().forces[foot("L")].z;
        if ((load - before) * rise < 0 && count < most) {
            loads[count++] = before;
            rise = -rise;
        }
        before = load;
    }
    return count;
}

START_TEST(a_human_pushes_in_two_humps_walking_and_one_running)
{
    float loads[6];
    begin("human", "walk");
    ck_assert_int_eq(turning_points(loads, COUNT_OF(loads)), 3);
    ck_assert_float_eq_tol(loads[0], 1.1F, 0.1F);
    ck_assert_float_eq_tol(loads[1], 0.8F, 0.1F);
    ck_assert_float_eq_tol(loads[2], 1.1F, 0.1F);
    begin("human", "run");
    ck_assert_int_eq(turning_points(loads, COUNT_OF(loads)), 1);
    ck_assert_float_eq_tol(loads[0], 2.4F, 0.2F);
}
END_TEST

/* The lowest and the highest over a stride. */
static vec2s heights_of(const char *name)
{
    vec2s range = {{INFINITY, -INFINITY}};
    for (int i = 0; i < SAMPLES; i++) {
        seek_sample(i);
        range.x = fminf(range.x, joint(name).z);
        range.y = fmaxf(range.y, joint(name).z);
    }
    return range;
}

START_TEST(a_fetlock_sinks_further_under_more_load)
{
    static const char *const GAITS[] = {"walk", "trot", "gallop"};
    begin("horse", "stand");
    float load = 0, height = joint("fore-fetlock-L").z;
    for (int i = 0; i < COUNT_OF(GAITS); i++) {
        begin("horse", GAITS[i]);
        float peak = seek_peak("LF");
        ck_assert_float_gt(peak, load);
        float lowest = heights_of("fore-fetlock-L").x;
        ck_assert_float_lt(lowest, height - 0.01F);
        load = peak;
        height = lowest;
    }
    /* McGuigan and Wilson (2003) measured 12.8 to 15.2 N/kg at the gallop. */
    ck_assert_float_eq_tol(load * GRAVITY, 14, 1.2F);
}
END_TEST

/* In degrees, over so many seconds from now. */
static float swing_of(const char *name, float seconds)
{
    int index = rig_find_joint(&creature->rig, name);
    ck_assert_int_ge(index, 0);
    float low = INFINITY, high = -INFINITY;
    double start = player_now(player)->time;
    for (int i = 0; i < SAMPLES; i++) {
        player_seek(player, start + (double)seconds * i / SAMPLES);
        const Pose *pose = player_pose(player);
        versors parent = glms_quat_conjugate(pose->turn[creature->rig.joints[index].parent]);
        vec3s along = vec_turn(parent, vec_turn(pose->turn[index], vec(1, 0, 0)));
        low = fminf(low, glm_deg(atan2f(along.z, fabsf(along.x))));
        high = fmaxf(high, glm_deg(atan2f(along.z, fabsf(along.x))));
    }
    return high - low;
}

/* A stot's channels hold all three still, so whatever they do is their own. */
START_TEST(the_head_tail_and_ears_lag_and_settle)
{
    static const char *const TRAILING[] = {"neck", "dock", "ear-L"};
    perform("elk", "stot 2, alert 9");
    player_seek(player, 1);
    ck_assert_float_gt(swing_of(TRAILING[_i], 0.7F), 3);
    player_seek(player, 6.5);
    ck_assert_float_lt(swing_of(TRAILING[_i], 1), 0.1F);
}
END_TEST

START_TEST(a_runner_leans_into_a_turn_and_pushes_that_way)
{
    float side = _i ? -1 : 1, push = 0;
    perform("horse", _i ? "canter 0.1, facing=s 5" : "canter 0.1, facing=n 5");
    for (int i = 0; i < SAMPLES; i++) {
        player_seek(player, 1 + player_now(player)->period * (float)i / SAMPLES);
        float heading = player_now(player)->heading;
        vec3s up = vec_yaw(vec_turn(player_pose(player)->turn[0], vec(0, 0, 1)), -heading);
        ck_assert_float_gt(side * up.y, 0.25F);
        ForceSample sample = forces();
        for (int k = 0; k < creature->rig.foot_count; k++)
            push += side * vec_yaw(sample.forces[k], -heading).y / SAMPLES;
    }
    ck_assert_float_eq_tol(push, 0.55F, 0.15F);
}
END_TEST

static const char *const GALLOPS[][2] = {
    {"horse", "gallop"}, {"elk", "gallop"}, {"elk", "bound"}, {"dog", "gallop"}, {"cat", "gallop"}};

/* The gathered suspension is the one that a hind foot ends. */
START_TEST(a_gallop_is_highest_in_its_gathered_suspension)
{
    begin(GALLOPS[_i][0], GALLOPS[_i][1]);
    int top = 0;
    double highest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        seek_sample(i);
        top = forces().z > highest ? i : top;
        highest = fmax(highest, forces().z);
    }
    seek_sample(top);
    ck_assert_int_eq(player_now(player)->contacts, 0);
    while (!player_now(player)->contacts)
        seek_sample(++top);
    FootSet landed = player_now(player)->contacts;
    ck_assert(!foot_in(landed, foot("LF")) && !foot_in(landed, foot("RF")));
}
END_TEST

/* For each stride between these times, l or r for the forefoot that is last down before its
 * suspension, or x for a flying change: the hind foot that lands next is on the same side. */
static const char *leads_between(double from, double to)
{
    static char leads[40];
    int count = 0;
    FootSet last = 0, before = 0;
    for (int i = 0; from + i / 240.0 < to && count < COUNT_OF(leads) - 1; i++) {
        player_seek(player, from + i / 240.0);
        FootSet down = player_now(player)->contacts;
        if (down && !before && last) {
            bool left = last == 1U << foot("LF"), right = last == 1U << foot("RF");
            bool changes = down != 1U << foot(left ? "RH" : "LH");
            leads[count++] = (char)(!left && !right ? '?' : changes ? 'x' : left ? 'l' : 'r');
        }
        before = down;
        last = down ? down : last;
    }
    leads[count] = '\0';
    return leads;
}

START_TEST(a_lead_is_changed_in_one_suspension)
{
    perform("horse", "canter 1.2, lead=left 1.5, lead=right 2");
    ck_assert_str_eq(leads_between(0.1, 4.5), "rrxllxrr");
    begin_with("horse", "gallop", "lead", "left");
    ck_assert_str_eq(leads_between(0.1, 1.5), "lll");
}
END_TEST

START_TEST(a_curve_is_taken_on_the_inside_lead)
{
    perform("horse", "canter 0.3, facing=n 3, facing=e 3");
    ck_assert_str_eq(leads_between(1.3, 2.5), "ll");
    ck_assert_str_eq(leads_between(4.3, 5.5), "rr");
}
END_TEST

START_TEST(each_foot_has_its_own_duty)
{
    begin("elephant", "amble");
    int fore = 0, hind = 0;
    for (int i = 0; i < SAMPLES; i++) {
        seek_sample(i);
        fore += foot_in(player_now(player)->contacts, foot("RF"));
        hind += foot_in(player_now(player)->contacts, foot("LH"));
    }
    ck_assert_float_eq_tol((float)fore / SAMPLES, 0.52F, 0.011F);
    ck_assert_float_eq_tol((float)hind / SAMPLES, 0.48F, 0.011F);
}
END_TEST

typedef struct Asymmetry {
    float load, fetlock, head; /* over the left forefoot, less over the right */
} Asymmetry;

static Asymmetry trot_up(const char *lameness)
{
    Cue cue = cue_named("horse", "trot");
    set(&cue, "lame", "LF");
    set(&cue, "lameness", lameness);
    play(&cue);
    Asymmetry found = {.load = seek_peak("LF")};
    found.fetlock = joint("fore-fetlock-L").z;
    found.head = joint("head").z;
    found.load -= seek_peak("RF");
    found.fetlock -= joint("fore-fetlock-R").z;
    found.head -= joint("head").z;
    return found;
}

START_TEST(a_lame_foreleg_is_spared_and_the_head_drops_on_the_sound_one)
{
    Asymmetry sound = trot_up("0"), mild = trot_up("0.25"), severe = trot_up("0.75");
    ck_assert_float_eq_tol(sound.load, 0, 0.01F);
    ck_assert_float_eq_tol(sound.head, 0, 0.005F);
    ck_assert(mild.load < -0.1F && severe.load < 2 * mild.load);
    ck_assert(mild.fetlock > 0.005F && severe.fetlock > 2 * mild.fetlock);
    ck_assert(mild.head > 0.04F && severe.head > 2 * mild.head);
}
END_TEST

static float travel_of(const char *name)
{
    vec2s range = heights_of(name);
    return range.y - range.x;
}

START_TEST(a_lame_hind_leg_hikes_its_hip)
{
    begin_with("horse", "trot", "lame", "RH");
    ck_assert_float_gt(travel_of("hip-R"), 1.3F * travel_of("hip-L"));
    float spared = seek_peak("RH"), croup = joint("hips").z;
    ck_assert_float_lt(spared, 0.8F * seek_peak("LH"));
    ck_assert_float_gt(croup, joint("hips").z + 0.04F);
}
END_TEST

START_TEST(on_the_moon_the_same_stride_takes_longer)
{
    begin("elk", "bound");
    float period = player_now(player)->period, slowing = sqrtf(GRAVITY / MOON);
    PlateReading earth = read_strides(1);
    Cue cue = player_now(player)->cue;
    set(&cue, "gravity", "1.62");
    cue.pace = 1 / slowing;
    play(&cue);
    PlateReading moon = read_strides(1);
    ck_assert_float_eq_tol(player_now(player)->period / period, slowing, 0.01F);
    ck_assert_float_eq_tol(moon.bob / earth.bob, 1, 0.05F);
}
END_TEST

START_TEST(bob_sets_a_walks_vault_and_sharpens_a_runs_push)
{
    begin_with("human", "walk", "bob", "0.05");
    ck_assert_float_eq_tol(read_strides(1).bob, 0.05F, 0.003F);
    begin("horse", "trot");
    PlateReading plain = read_strides(1);
    begin_with("horse", "trot", "bob", "0.075");
    PlateReading bouncy = read_strides(1);
    ck_assert_float_eq_tol(bouncy.bob, 0.075F, 0.003F);
    ck_assert_float_gt(bouncy.peaks[0], 1.2F * plain.peaks[0]);
}
END_TEST

START_TEST(a_change_of_kind_does_not_halt)
{
    static const char *const SCRIPTS[][2] = {{"human", "walk 1, ski 2, run 2, skate 2, walk 3"},
                                             {"robot", "run 1, swim 3, walk 3"}};
    perform(SCRIPTS[_i][0], SCRIPTS[_i][1]);
    for (int i = 0; i < SAMPLES; i++) {
        player_seek(player, 7.0 * i / SAMPLES);
        ck_assert_float_gt(player_now(player)->speed, 0.3F);
    }
}
END_TEST

static const struct {
    const char *creature, *gait, *knob, *value;
    float pace;
    const char *cause;
} IMPOSSIBLE[] = {
    {"human", "walk", "duty", "0.1", 1, "at a duty of 0.10"},
    {"elk", "stot", "gravity", "0.1", 1, "a flight lasts 4.8 s"},
    {"giraffe", "walk", "duty", "0.1", 0.4F, "no legs could land"},
    {"elk", "trot", "bob", "0.3", 1, "gravity set a runner's bounce"},
    {"elk", "walk", "bob", "0.3", 1, "faster than it falls"},
    {"horse", "trot", "lameness", "0.8", 1, "needs a foot"},
};

START_TEST(what_no_body_could_do_is_warned_of_and_stays_finite)
{
    Cue cue = cue_named(IMPOSSIBLE[_i].creature, IMPOSSIBLE[_i].gait);
    Fault warning = {0};
    ck_assert(!cue_warning(&cue, creature, &warning));
    set(&cue, IMPOSSIBLE[_i].knob, IMPOSSIBLE[_i].value);
    cue.pace = IMPOSSIBLE[_i].pace;
    ck_assert(cue_warning(&cue, creature, &warning));
    ck_assert_msg(strstr(warning.text, IMPOSSIBLE[_i].cause), "%s", warning.text);
    play(&cue);
    for (int i = 0; i < SAMPLES; i++) {
        seek_sample(i);
        const Pose *pose = player_pose(player);
        float sum =
            glms_vec3_norm(pose->kinetics.centre) + glms_vec3_norm(pose->kinetics.forces[0]);
        for (int k = 0; k < pose->joint_count; k++)
            sum += glms_vec3_norm(pose->at[k]);
        ck_assert(isfinite(sum));
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("weight", &tests);
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_loop_test(tests, every_gait_obeys_its_forces, 0, count_built_in());
    tcase_add_loop_test(tests, the_peak_force_follows_from_the_duty_alone, 0, 2);
    tcase_add_test(tests, a_walk_tuned_to_a_run_has_a_runs_peak_force);
    tcase_add_loop_test(tests, a_descent_is_not_taken_for_recovery, 0, 2);
    tcase_add_loop_test(tests, starts_changes_turns_and_stops_obey_them_too, 0, COUNT_OF(CHANGES));
    tcase_add_loop_test(tests, the_trunk_falls_in_every_suspension, 0, count_built_in());
    tcase_add_loop_test(tests, a_walk_recovers_its_energy_and_a_run_does_not, 0,
                        COUNT_OF(RECOVERIES));
    tcase_add_test(tests, a_human_pushes_in_two_humps_walking_and_one_running);
    tcase_add_test(tests, a_fetlock_sinks_further_under_more_load);
    tcase_add_loop_test(tests, the_head_tail_and_ears_lag_and_settle, 0, 3);
    tcase_add_loop_test(tests, a_runner_leans_into_a_turn_and_pushes_that_way, 0, 2);
    tcase_add_loop_test(tests, a_gallop_is_highest_in_its_gathered_suspension, 0,
                        COUNT_OF(GALLOPS));
    tcase_add_test(tests, a_lead_is_changed_in_one_suspension);
    tcase_add_test(tests, a_curve_is_taken_on_the_inside_lead);
    tcase_add_test(tests, each_foot_has_its_own_duty);
    tcase_add_test(tests, a_lame_foreleg_is_spared_and_the_head_drops_on_the_sound_one);
    tcase_add_test(tests, a_lame_hind_leg_hikes_its_hip);
    tcase_add_test(tests, on_the_moon_the_same_stride_takes_longer);
    tcase_add_test(tests, bob_sets_a_walks_vault_and_sharpens_a_runs_push);
    tcase_add_loop_test(tests, a_change_of_kind_does_not_halt, 0, 2);
    tcase_add_loop_test(tests, what_no_body_could_do_is_warned_of_and_stays_finite, 0,
                        COUNT_OF(IMPOSSIBLE));
    return suite;
}
