/* Body waves: a trout's against published figures, a snake's track, and a lizard's standing wave.
 */
#include "kinds/harness.h"

enum { TICKS = 360 };

static void restart_at_speed(Harness *harness, float speed)
{
    Cue cue = harness->actor.mover.cue;
    cue.pace = speed / cue.motion->speed;
    harness_restart(harness, &cue);
}

/* Webb, Kostecki and Stevens (1984), for a trout of 20 cm at 1, 2 and 4 lengths a second. */
START_TEST(a_trout_beats_its_tail_as_webb_found)
{
    const float length = 20, speed = length * (float)(1 << _i);
    Harness harness = harness_open("trout", "swim");
    restart_at_speed(&harness, speed / 100);
    Extremes tail = NO_EXTREMES;
    float beats = 0, was = harness_at(&harness, "tail").y;
    for (int tick = 0; tick < 4 * TICKS; tick++) {
        harness_run(&harness, 1);
        float now = harness_at(&harness, "tail").y;
        beats += was < 0 && now >= 0;
        extremes_add(&tail, 100 * now);
        was = now;
    }
    float seconds = 4.0F * TICKS / TICKS_PER_SECOND;
    ck_assert_float_eq_tol(beats / seconds, 3.19F / cbrtf(length) + 1.29F * speed / length, 0.06F);
    ck_assert_float_eq_tol(tail.high - tail.low, 0.36F * powf(length, 0.74F), 0.1F);
    ck_assert_double_eq_tol(100 * harness.pose.origin.x / seconds, speed, 0.1);
    harness_close(&harness);
}
END_TEST

/* The phase, in degrees, at which the joint is furthest to the left. */
static float phase_of(Harness *harness, const char *joint)
{
    float sine = 0, cosine = 0;
    for (double end = harness->actor.mover.strides + 10; harness->actor.mover.strides < end;) {
        harness_run(harness, 1);
        float angle = TAU * wrap_phase(harness->actor.mover.strides);
        sine += harness_at(harness, joint).y * sinf(angle);
        cosine += harness_at(harness, joint).y * cosf(angle);
    }
    return glm_deg(atan2f(sine, cosine));
}

START_TEST(a_trouts_wave_runs_to_its_tail_at_webbs_wavelength)
{
    Harness harness = harness_open("trout", "swim");
    float lag = degrees_between(phase_of(&harness, "spine5"), phase_of(&harness, "spine8"));
    ck_assert_float_eq_tol(6 * 360 / lag, 1.43F * powf(20, 0.83F), 0.6F);
    harness_close(&harness);
}
END_TEST

/* Between two nodes a standing wave is all in phase, and beyond one it is opposed. */
START_TEST(a_lizards_wave_stands_when_it_trots_and_travels_when_it_runs)
{
    Harness trot = harness_open("lizard", "trot"), run = harness_open("lizard", "run");
    float middle = phase_of(&trot, "body");
    ck_assert_float_lt(fabsf(degrees_between(middle, phase_of(&trot, "loin"))), 8);
    ck_assert_float_gt(fabsf(degrees_between(middle, phase_of(&trot, "tail2"))), 165);
    ck_assert_float_gt(degrees_between(phase_of(&run, "body"), phase_of(&run, "loin")), 15);
    harness_close(&trot);
    harness_close(&run);
}
END_TEST

/* Fieler and Jayne (1998) give 36 degrees. */
START_TEST(a_lizards_pelvis_yaws_as_an_iguanas_does)
{
    Harness harness = harness_open("lizard", "trot");
    Extremes yaw = NO_EXTREMES;
    for (int tick = 0; tick < TICKS; tick++, harness_run(&harness, 1))
        extremes_add(&yaw, harness_bearing(&harness, "hip-R", "hip-L"));
    ck_assert_float_eq_tol(yaw.high - yaw.low, 36, 4);
    harness_close(&harness);
}
END_TEST

static float distance_to_path(vec3s point, const vec3s *path, int count)
{
    float least = INFINITY;
    for (int i = 1; i < count; i++) {
        vec3s step = glms_vec3_sub(path[i], path[i - 1]);
        float along =
            glms_vec3_dot(glms_vec3_sub(point, path[i - 1]), step) / glms_vec3_norm2(step);
        least =
            fminf(least, glms_vec3_distance(point, glms_vec3_lerpc(path[i - 1], path[i], along)));
    }
    return least;
}

/* Straight on, through a turn, and through a turn over hills. */
START_TEST(every_part_of_a_snake_goes_where_its_head_went)
{
    Harness harness = harness_open("snake", "slither");
    harness.terrain = terrain_make(0, _i == 2 ? 0.6F : 0, 3);
    restart_at_speed(&harness, 0.6F);
    harness_play(&harness, "slither", _i ? 2.5F : 0);
    vec3s path[2 * TICKS];
    float furthest = 0;
    for (int tick = 0; tick < COUNT_OF(path); tick++, harness_run(&harness, 1)) {
        path[tick] = harness_world(&harness, harness_joint(&harness, "head"));
        for (int i = 1; tick > TICKS / 2 && tick % 20 == 0 && i < harness.pose.joint_count; i++)
            furthest =
                fmaxf(furthest, distance_to_path(harness_world(&harness, i), path, tick + 1));
    }
    ck_assert_float_lt(furthest, 0.002F);
    vec3s gone = glms_vec3_sub(path[COUNT_OF(path) - 1], path[TICKS]);
    ck_assert_float_eq_tol(atan2f(gone.y, gone.x), _i ? 2.5F : 0, 0.12F);
    harness_close(&harness);
}
END_TEST

START_TEST(a_sidewinder_lifts_all_that_moves_and_goes_where_it_faces)
{
    Harness harness = harness_open("snake", "sidewind");
    int joint = harness_joint(&harness, "spine12"), down = 0;
    Extremes height = NO_EXTREMES;
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        vec3s was = harness_world(&harness, joint);
        bool was_down = harness_down(&harness, "spine12");
        harness_run(&harness, 1);
        extremes_add(&height, harness_height(&harness, joint));
        down += was_down;
        if (was_down && harness_down(&harness, "spine12") &&
            glms_vec3_distance(was, harness_world(&harness, joint)) > 0.0003F)
            ck_abort_msg("it slides at tick %d", tick);
    }
    ck_assert_float_eq_tol((float)down / (2 * TICKS), 0.3F, 0.03F);
    ck_assert_float_eq_tol(height.high, 0.035F, 0.002F);
    ck_assert_double_eq_tol(harness.pose.origin.x, 0.6 * 2 * TICKS / TICKS_PER_SECOND, 0.15);
    ck_assert_double_eq_tol(harness.pose.origin.y, 0, 0.15);
    harness_close(&harness);
}
END_TEST

static float distance_to_nearest(const vec3s *spots, int count, vec3s point)
{
    float least = INFINITY;
    for (int i = 0; i < count; i++)
        least = fminf(least, hypotf(spots[i].x - point.x, spots[i].y - point.y));
    return least;
}

/* In the world. Each furrow has two. */
static vec3s furrow_end(const Pose *pose, int end)
{
    vec2s at = end % 2 ? pose->furrows[end / 2].to : pose->furrows[end / 2].from;
    return vec((float)pose->origin.x + at.x, (float)pose->origin.y + at.y, 0);
}

/* In a turn, and through a change to either gait. */
START_TEST(a_snakes_furrows_are_where_its_belly_has_been)
{
    static const char *const GAITS[] = {"slither", "sidewind"};
    Harness harness = harness_open("snake", GAITS[_i % 2]);
    const Pose *pose = &harness.pose;
    static vec3s touched[(TICKS + FURROW_MAX) * JOINT_MAX];
    int count = 0, left_behind = 0, first = pose->furrow_count;
    ck_assert_int_gt(first, 2);
    for (int i = 0; i < 2 * first; i++)
        touched[count++] = furrow_end(pose, i);
    harness_play(&harness, GAITS[_i / 2], 1.5F);
    for (int tick = 1; tick <= TICKS; tick++) {
        harness_run(&harness, 1);
        for (int joint = 0; joint < pose->joint_count; joint++)
            if (harness_height(&harness, joint) < 0.005F)
                touched[count++] = harness_world(&harness, joint);
        for (int i = 0; tick % 30 == 0 && i < 2 * pose->furrow_count; i++)
            ck_assert_float_lt(distance_to_nearest(touched, count, furrow_end(pose, i)), 0.02F);
    }
    for (const Furrow *furrow = pose->furrows; furrow < pose->furrows + pose->furrow_count;
         furrow++)
        left_behind += distance_to_nearest(pose->at, pose->joint_count,
                                           vec(furrow->from.x, furrow->from.y, 0)) > 0.2F;
    ck_assert_int_gt(left_behind, 2);
    harness_close(&harness);
}
END_TEST

START_TEST(a_snake_slides_into_its_coil_and_out_again)
{
    Harness harness = harness_open("snake", "slither");
    harness_play(&harness, "coil", 0);
    harness_run(&harness, TICKS);
    ck_assert_float_lt(harness.actor.mover.speed, 0.001F);
    for (int joint = 0; joint < harness.pose.joint_count; joint++)
        ck_assert_float_lt(hypotf(harness.pose.at[joint].x, harness.pose.at[joint].y), 0.25F);
    ck_assert_float_gt(harness_at(&harness, "head").z, 0.08F);
    harness_play(&harness, "slither", 0);
    harness_run(&harness, TICKS);
    ck_assert_float_gt(harness_at(&harness, "head").x - harness_at(&harness, "tail").x, 0.6F);
    ck_assert_float_eq_tol(harness_at(&harness, "head").z, 0, 0.001F);
    harness_close(&harness);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("waves", &tests);
    tcase_add_loop_test(tests, a_trout_beats_its_tail_as_webb_found, 0, 3);
    tcase_add_test(tests, a_trouts_wave_runs_to_its_tail_at_webbs_wavelength);
    tcase_add_test(tests, a_lizards_wave_stands_when_it_trots_and_travels_when_it_runs);
    tcase_add_test(tests, a_lizards_pelvis_yaws_as_an_iguanas_does);
    tcase_add_loop_test(tests, every_part_of_a_snake_goes_where_its_head_went, 0, 3);
    tcase_add_test(tests, a_sidewinder_lifts_all_that_moves_and_goes_where_it_faces);
    tcase_add_loop_test(tests, a_snakes_furrows_are_where_its_belly_has_been, 0, 4);
    tcase_add_test(tests, a_snake_slides_into_its_coil_and_out_again);
    return suite;
}
