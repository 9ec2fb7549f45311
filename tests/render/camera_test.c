/* Projection and framing. */
#include "motion/audit.h"
#include "render/fixture.h"
#include "render/framing.h"
#include "render/scenery/scenery.h"

#include "support/suite.h"

static const Rect AREA = {0, 0, 80, 22};

static const World ALONE = {.instance_count = 1};

typedef struct Set {
    Fixture fixture;
    CreatureBounds bounds;
} Set;

static Set set_open(Creature *creature)
{
    return (Set){fixture_open(creature), creature_bounds_create(creature)};
}

static void set_close(Set *set)
{
    creature_bounds_destroy(&set->bounds);
    fixture_close(&set->fixture);
}

static Camera frame(Set *set, const Pose *pose, bool plate)
{
    return framing_camera(&(FramingJob){&ALONE, &set->bounds, pose, &set->fixture.look,
                                        &(Shot){.plate = plate}, (float)AREA.cols, (float)AREA.rows,
                                        2});
}

static vec3s random_point(uint32_t *seed)
{
    float x = random_between(seed, -1, 1), y = random_between(seed, -1, 1);
    return vec(x, y, random_between(seed, 0, 2));
}

START_TEST(the_camera_walks_anticlockwise_and_keeps_one_scale)
{
    uint32_t seed = 1;
    for (int trial = 0; trial < 300; trial++) {
        float azimuth = random_between(&seed, -TAU, TAU),
              aspect = random_between(&seed, 1.5F, 2.6F);
        Camera camera = camera_make(azimuth, random_between(&seed, 0, PI / 2), 10, aspect);
        vec3s point = random_point(&seed), spot = camera_project(&camera, point);
        ck_assert_float_eq_tol(glms_vec3_norm(vec(spot.x, spot.y * aspect, spot.z)),
                               10 * glms_vec3_norm(point), 1e-3F);
        ck_assert_float_eq_tol(camera_height_at(&camera, spot), point.z, 1e-3F);
        vec3s seat = camera_project(&camera, vec_yaw(vec(0, -1, 0), azimuth));
        ck_assert(fabsf(seat.x) < 1e-3F && seat.y >= 0 && seat.z >= 0);
        ck_assert_float_gt(camera_project(&camera, vec_yaw(vec(1, 0, 0), azimuth)).x, 9.99F);
    }
}
END_TEST

/* A fixed camera's creature has gone a long way, which must not magnify the camera's move. */
START_TEST(nothing_jumps_as_the_camera_glides)
{
    Set set = set_open(load_nth(_i));
    Pose pose = *player_pose(set.fixture.player);
    pose.origin = (Place){5000.3, 70.1};
    vec3s before[2] = {0}, moves[2] = {0};
    for (int step = 0; step <= 1440; step++) {
        set.fixture.look.azimuth = 2 * TAU * (float)step / 1440;
        set.fixture.look.elevation = glm_max(PI / 2 * (float)(step - 720) / 720, 0);
        Camera world = frame(&set, &pose, false),
               own = framing_illustrate(&world, &set.bounds, &pose);
        for (int i = 0; i < 2; i++) {
            vec3s spot = camera_project(&own, pose.at[i ? pose.joint_count - 1 : 0]);
            vec3s move = glms_vec3_sub(spot, before[i]);
            if (step > 1 && hypotf(move.x, move.y) > 1.2F + hypotf(moves[i].x, moves[i].y))
                ck_abort_msg("%s jumps at step %d", set.fixture.creature->name, step);
            before[i] = spot;
            moves[i] = move;
        }
    }
    set_close(&set);
}
END_TEST

START_TEST(a_stride_never_changes_the_scale)
{
    Set set = set_open(load_nth(_i));
    uint32_t seed = 7;
    for (int i = 0; i < set.fixture.creature->motion_count; i++) {
        fixture_play(&set.fixture, &set.fixture.creature->motions[i], 0);
        set.fixture.look.azimuth = random_between(&seed, 0, TAU);
        set.fixture.look.elevation = random_between(&seed, 0, PI / 2);
        float scale = frame(&set, player_pose(set.fixture.player), true).scale;
        for (int moment = 1; moment < 12; moment++) {
            player_seek_strides(set.fixture.player, moment / 12.0);
            ck_assert_float_eq_tol(frame(&set, player_pose(set.fixture.player), true).scale, scale,
                                   scale / 1000);
        }
    }
    set_close(&set);
}
END_TEST

START_TEST(an_imposed_scale_is_kept)
{
    Set set = set_open(load_built_in("elk"));
    Instance subject = {.creature = set.fixture.creature, .pose = player_pose(set.fixture.player)};
    float own = renderer_scale(set.fixture.renderer, &subject, &set.fixture.look, 0, AREA, 2);
    ck_assert_float_eq(frame(&set, subject.pose, false).scale, own);
    set.fixture.look.scale = own / 3;
    Camera camera = frame(&set, subject.pose, false);
    ck_assert_float_eq(camera.scale, own / 3);
    ck_assert_float_eq_tol(camera.y, (float)AREA.rows - 1, 0.3F);
    set_close(&set);
}
END_TEST

/* Of the steps from a joint to each ground mark, in columns, the nearest to that wanted. */
static vec3s mark_near(Set *set, int joint, vec3s wanted)
{
    const Pose *pose = player_pose(set->fixture.player);
    Camera camera = frame(set, pose, false);
    Setting setting = {.canvas = &(Canvas){.area = AREA, .camera = &camera},
                       .shot = &(Shot){0},
                       .world = &ALONE,
                       .pose = pose,
                       .rig = &set->fixture.creature->rig,
                       .bounds = motion_bounds(&set->bounds, 0)};
    Speck specks[SCATTER_MAX];
    vec3s best = vec(INFINITY, 0, 0);
    for (int i = scenery_scatter(&setting, 0.5F, false, specks); i-- > 0;) {
        vec3s step = glms_vec3_scale(glms_vec3_sub(specks[i].at, pose->at[joint]), camera.scale);
        if (glms_vec3_distance(step, wanted) < glms_vec3_distance(best, wanted))
            best = step;
    }
    return best;
}

START_TEST(a_planted_hoof_stays_with_its_tuft)
{
    Set set = set_open(load_built_in("elk"));
    Fixture *fixture = &set.fixture;
    fixture->look.elevation = view_elevation((View)(_i % VIEW_COUNT));
    fixture->look.azimuth = (float)_i;
    fixture_play(fixture, fixture->creature->motions, TAU * (float)(_i % 8) / 8);
    int hoof = fixture->creature->rig.feet[0].joint;
    player_seek_strides(fixture->player, 20.05);
    vec3s first =
        mark_near(&set, hoof, vec_yaw(vec(0, _i % VIEW_COUNT ? 0 : -8, 0), fixture->look.azimuth));
    for (int frame = 1; frame <= 8; frame++) {
        player_seek_strides(fixture->player, 20.05 + frame / 20.0);
        ck_assert(foot_in(player_now(fixture->player)->contacts, 0));
        ck_assert_float_le(glms_vec3_distance(mark_near(&set, hoof, first), first), 1);
    }
    set_close(&set);
}
END_TEST

START_TEST(a_fixed_camera_sees_the_creature_leave_whole_and_return)
{
    Set set = set_open(load_built_in("strider"));
    set.fixture.look.azimuth = 0.4F * (float)_i;
    float before = 40;
    int wraps = 0;
    for (int tick = 0; tick < 900; tick++) {
        player_seek(set.fixture.player, tick / 30.0);
        Camera camera = frame(&set, player_pose(set.fixture.player), false);
        float hidden = 0.7F * motion_bounds_reach(motion_bounds(&set.bounds, 0)) * camera.scale;
        if (camera.x < before - 40) {
            ck_assert(before > 80 + hidden && camera.x < -hidden);
            wraps++;
        }
        before = camera.x;
    }
    ck_assert_int_ge(wraps, 1);
    set_close(&set);
}
END_TEST

START_TEST(a_fixed_camera_keeps_sight_of_one_that_stops_or_turns_away)
{
    Set set = set_open(load_built_in("strider"));
    Pose pose = *player_pose(set.fixture.player);
    pose.speed = _i ? pose.speed : 0;
    pose.heading = _i ? PI / 2 : 0;
    for (int step = 0; step < 100; step++) {
        pose.origin.x = step / 4.0;
        ck_assert_float_eq_tol(frame(&set, &pose, false).x, 40, 40);
    }
    set_close(&set);
}
END_TEST

START_TEST(the_camera_makes_room_for_a_higher_leap)
{
    Set set = set_open(load_built_in("strider"));
    Cue cue = cue_for(set.fixture.creature->motions, 0);
    Fault fault;
    ck_assert(cue_tune(&cue, "thigh-range=90", &fault));
    player_cut(set.fixture.player, &cue);
    float highest = 0;
    for (int tick = 0; tick < 240; tick++) {
        player_seek(set.fixture.player, tick / 30.0);
        const Pose *pose = player_pose(set.fixture.player);
        Camera camera = frame(&set, pose, false);
        ck_assert_float_gt(camera_project(&camera, pose->at[0]).y, 0);
        highest = fmaxf(highest, pose->at[0].z);
    }
    ck_assert_float_gt(highest, 2.8F);
    set_close(&set);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("camera", &tests);
    tcase_add_test(tests, the_camera_walks_anticlockwise_and_keeps_one_scale);
    tcase_add_loop_test(tests, nothing_jumps_as_the_camera_glides, 0, count_built_in());
    tcase_add_loop_test(tests, a_stride_never_changes_the_scale, 0, count_built_in());
    tcase_add_test(tests, an_imposed_scale_is_kept);
    tcase_add_loop_test(tests, a_planted_hoof_stays_with_its_tuft, 0, 8 * VIEW_COUNT);
    tcase_add_loop_test(tests, a_fixed_camera_sees_the_creature_leave_whole_and_return, 0, 3);
    tcase_add_loop_test(tests, a_fixed_camera_keeps_sight_of_one_that_stops_or_turns_away, 0, 2);
    tcase_add_test(tests, the_camera_makes_room_for_a_higher_leap);
    return suite;
}
