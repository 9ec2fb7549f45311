/* What the keys of a gait file mean. */
#include <glob.h>
#include <string.h>

#include "base/text.h"
#include "formats/built_in.h"
#include "formats/temp_folder.h"
#include "motion/legs/legs.h"
#include "support/rigs.h"

#define assert_near(value, expected) ck_assert_float_eq_tol(value, expected, 1e-4F)

static const GaitTable *table_of(const Creature *creature, const char *gait)
{
    return motion_of(creature, gait)->data;
}

static const Joint *joint_of(const Creature *creature, const char *name)
{
    int joint = rig_find_joint(&creature->rig, name);
    ck_assert_msg(joint != NO_JOINT, "no joint %s", name);
    return &creature->rig.joints[joint];
}

/* The channel's value in the motion `p`; angles in degrees. */
static float posed(const Creature *creature, const char *joint, Axis axis, double phase)
{
    const Motion *motion = motion_of(creature, "p");
    const Channels *channels = &creature->channels;
    float values[CHANNEL_MAX];
    channels_sample(channels, motion->tracks, motion->track_count, phase, values);
    for (int i = 0; i < channels->count; i++)
        if (&creature->rig.joints[channels->list[i].joint] == joint_of(creature, joint) &&
            channels->list[i].axis == axis)
            return axis <= AXIS_ROLL ? glm_deg(values[i]) : values[i];
    return NAN;
}

START_TEST(a_gait_needs_only_feet_and_duty)
{
    const Creature *creature = must_load_text(BIPED);
    const Motion *walk = &creature->motions[0];
    ck_assert_str_eq(creature->name, "mine");
    assert_near(creature->rig.hip_height, 0.9F);
    ck_assert(walk->speed > 1 && walk->speed < 1.6F && walk->automatic);
    ck_assert(walk->min_pace == 0.5F && walk->max_pace == 1.6F);
    ck_assert_int_eq(motion_of(creature, "stand")->role, ROLE_POSTURE);
    ck_assert_uint_eq(legs_out_of_reach(creature, walk), 0);
    assert_plays(creature);
}
END_TEST

START_TEST(a_stride_may_stand_for_a_sweep)
{
    const Creature *creature = must_load_text(BIPED "  a: {like: walk, stride: 1.25}\n");
    const GaitTable *table = motion_of(creature, "a")->data;
    assert_near(table->sweep, 0.75F);
}
END_TEST

START_TEST(joints_come_in_any_order_and_get_twins)
{
    const Creature *creature = must_load_text("joints:\n"
                                              "  L: {parent: knee-L, at: [0, 0.1, 0]}\n"
                                              "  knee-L: {parent: hip-L, at: [0.1, 0.1, 0.5]}\n"
                                              "  knee-R: {parent: hip-R, at: [0.2, -0.1, 0.5]}\n"
                                              "  hip-L: {parent: body, at: [0, 0.1, 0.9]}\n"
                                              "  body: {at: [0, 0, 1]}\n" BIPED_WALK);
    const Rig *rig = &creature->rig;
    ck_assert(rig->joint_count == 7 && rig->limb_count == 2 && rig->foot_count == 2);
    for (int i = 0; i < rig->joint_count; i++)
        ck_assert_int_lt(rig->joints[i].parent, i);
    const Joint *foot = joint_of(creature, "R");
    ck_assert_str_eq(rig->joints[foot->parent].name, "knee-R");
    ck_assert(foot->side == SIDE_RIGHT && foot->rest.y == -0.1F);
    assert_near(joint_of(creature, "knee-R")->rest.x, 0.2F);
}
END_TEST

START_TEST(a_new_gait_is_a_few_lines)
{
    const Creature *creature = must_load_text("like: elk\n"
                                              "gaits:\n"
                                              "  pace:\n"
                                              "    like: trot\n"
                                              "    feet: {LH: 0, LF: 0, RH: 0.5, RF: 0.5}\n"
                                              "    duty: 0.4\n");
    const GaitTable *pace = table_of(creature, "pace");
    const Motion *trot = motion_of(creature, "trot");
    ck_assert(pace->duty == 0.4F && pace->touchdown[rig_find_foot(&creature->rig, "RF")] == 0.5F);
    ck_assert(pace->sweep == table_of(creature, "trot")->sweep);
    ck_assert_ptr_eq(creature_gait_for_speed(creature, trot->speed, NULL), trot);
}
END_TEST

/* Each file changes every part that its creature has had. */
START_TEST(any_part_that_a_creature_has_had_can_be_changed)
{
    glob_t files;
    ck_assert_int_eq(glob(source_path("tests/formats/format-2/*.yaml"), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        ck_assert_int_gt(must_load(files.gl_pathv[i])->shape_count, 0);
    globfree(&files);
}
END_TEST

START_TEST(a_creature_that_gains_shapes_leaves_room_for_its_heirs)
{
    for (int i = 0; i < BUILT_IN_COUNT; i++) {
        const char *name = BUILT_INS[i].name, *root = must_load(name)->rig.joints[0].name;
        char heir[2048];
        int length = snprintf(heir, sizeof heir, "format: 2\nlike: %s\nbody:\n", name);
        for (int group = 0; group < 16; group++)
            length +=
                snprintf(heir + length, sizeof heir - (size_t)length,
                         "  own%d: {points: [%s], radius: 0.001, parts: {bead1..64: {beat: 0}}}\n",
                         group, root);
        ck_assert_int_gt(must_load_text(heir)->shape_count, 1024);
    }
}
END_TEST

START_TEST(a_retired_part_comes_back_only_for_an_heir_that_changes_it)
{
    int shapes = must_load("horse")->shape_count;
    const char *heir = "format: 2\nlike: horse\nbody: {modelling: {parts: {belly: {width: 2}}}}\n";
    ck_assert_int_eq(must_load_text("format: 2\nlike: horse\n")->shape_count, shapes);
    ck_assert_int_eq(must_load_text(heir)->shape_count, shapes + 1);
}
END_TEST

START_TEST(an_heir_outlasts_new_points_colours_and_motions_in_its_ancestor)
{
    write_file("base.yaml",
               "format: 2\n" BIPED "  run: {like: walk, duty: 0.3}\n"
               "  sneak: {like: walk, hidden: true}\n"
               "colours: {red: \"#ff0000\"}\nbody:\n"
               "  rod: {points: [body, body, body, body], radius: [1, 2, 3, 4], colour: red}\n"
               "  dot: {points: [body, body], radius: 1, during: [run, sneak]}\n");
    const Shape *shapes =
        must_load_text("format: 2\nlike: base.yaml\ngaits: {run: ~}\ncolours: {red: ~}\n"
                       "body: {rod: {points: [body, body, body]}, dot: {radius: [5, 6, 7]}}\n")
            ->shapes;
    assert_near(shapes[0].knots[1].radius, 2.5F);
    assert_near(shapes[1].knots[1].radius, 7);
    ck_assert(shapes[0].rgb == 0 && shapes[1].worn == 1U << 1);
}
END_TEST

START_TEST(an_heirs_keys_hold_under_light)
{
    write_file("base.yaml",
               "format: 2\n" BIPED "body:\n"
               "  ball: {points: [body], radius: 0.1, lit: {radius: 0.2, width: 3}}\n");
    const Creature *creature = must_load_text(
        "format: 2\nlike: base.yaml\nbody: {ball: {radius: 0.5, colour: \"#000000\"}}\n");
    const Shape *lit = &creature->shapes[1];
    ck_assert(creature->shape_count == 2 && lit->detail == DETAIL_LIT);
    ck_assert(lit->knots->radius == 0.5F && lit->width == 3);
    ck_assert(lit->material.rgb > 0 && lit->material.rgb < 0x10);
}
END_TEST

START_TEST(changes_flow_on_and_a_tilde_deletes)
{
    write_file("base.yaml", "name: other\n" BIPED "  run: {like: walk, duty: 0.3, bob: 0.07}\n"
                            "  hop: {like: run, bob: ~}\n"
                            "  skip: {like: walk}\n");
    const Creature *creature =
        must_load_text("like: base.yaml\ngaits: {walk: {lift: 0.2, bob: 0.01}, skip: ~}\n");
    ck_assert_str_eq(creature->name, "mine");
    assert_near(table_of(creature, "hop")->lift[1], 0.2F);
    assert_near(table_of(creature, "run")->bob, 0.07F);
    assert_near(table_of(creature, "hop")->bob,
                table_of(must_load_text(BIPED "  hop: {like: walk, duty: 0.3}\n"), "hop")->bob);
    ck_assert_ptr_null(creature_find_motion(creature, "skip"));
}
END_TEST

START_TEST(hidden_passes_between_creatures_but_not_motions)
{
    write_file("base.yaml", BIPED "postures: {stand: {}, a: {hidden: true}, b: {like: a}}\n");
    const Creature *creature = must_load_text("like: base\n");
    ck_assert(motion_of(creature, "a")->hidden && !motion_of(creature, "b")->hidden);
}
END_TEST

START_TEST(a_curve_replaces_the_inherited_one_whole)
{
    const Creature *creature =
        must_load_text(BIPED "postures:\n"
                             "  a: {pose: {body: {mean: 30, swing: 5}, body.roll: 7}}\n"
                             "  p: {like: a, pose: {body: {swing: 2}}}\n");
    assert_near(posed(creature, "body", AXIS_PITCH, 0), 2);
    assert_near(posed(creature, "body", AXIS_ROLL, 0), 7);
}
END_TEST

START_TEST(a_pair_is_mirrored_and_a_single_joint_beats_it)
{
    const Creature *creature =
        must_load_text(BIPED "postures:\n"
                             "  p:\n"
                             "    pose:\n"
                             "      hip-R: 1\n"
                             "      hip: 20\n"
                             "      hip.yaw: {swing: 10, lag: 0.25}\n"
                             "      feet.left: {keys: {0.5: 0.2, 0: 0, 1: 0}, linear: yes}\n"
                             "      body.girth: {swing: 0.1}\n");
    assert_near(posed(creature, "hip-L", AXIS_PITCH, 0), 20);
    assert_near(posed(creature, "hip-R", AXIS_PITCH, 0), 1);
    assert_near(posed(creature, "hip-L", AXIS_YAW, 0), 10);
    assert_near(posed(creature, "hip-R", AXIS_YAW, 0.25), -10);
    assert_near(posed(creature, "L", AXIS_LEFT, 0.125), 0.05F);
    assert_near(posed(creature, "R", AXIS_LEFT, 0.125), -0.05F);
    assert_near(posed(creature, "body", AXIS_GIRTH, 0), 1.1F);
}
END_TEST

START_TEST(values_go_to_all_feet_a_pair_or_one)
{
    const Creature *creature = must_load_text(
        "like: elk\nscale: 1\ngaits: {walk: {lift: {LF: 0.1, fore: 0.2, hind: 0.3}, fold: 90}}\n");
    const GaitTable *walk = table_of(creature, "walk");
    assert_near(walk->lift[rig_find_foot(&creature->rig, "LF")], 0.1F);
    assert_near(walk->lift[rig_find_foot(&creature->rig, "RF")], 0.2F);
    assert_near(walk->lift[rig_find_foot(&creature->rig, "RH")], 0.3F);
    assert_near(walk->fold[3], PI / 2);
}
END_TEST

START_TEST(scale_keeps_the_froude_number)
{
    const Creature *small = must_load_text(
        "scale: 0.25\n" BIPED "  run: {like: walk, sweep: 0.8, speed: 3, speeds: [1.5, 6]}\n"
        "postures: {stand: {period: 6}}\n");
    const Motion *run = motion_of(small, "run");
    assert_near(small->rig.hip_height, 0.225F);
    assert_near(table_of(small, "run")->sweep, 0.2F);
    assert_near(run->speed, 1.5F);
    ck_assert(run->min_pace == 0.5F && run->max_pace == 2);
    assert_near(((const Posture *)motion_of(small, "stand")->data)->period, 3);
}
END_TEST

START_TEST(a_motion_has_its_own_stage_and_settings)
{
    const Creature *creature = must_load_text(
        "stage: snow\n" BIPED "  run: {like: walk, stage: ice, set: {duty: 0.45}}\n");
    const Motion *run = motion_of(creature, "run");
    ck_assert(motion_of(creature, "stand")->stage == STAGE_SNOW && run->stage == STAGE_ICE);
    assert_near(run->knobs[motion_find_knob(run, "duty")].value, 0.45F);
}
END_TEST

static const struct {
    const char *start, *line_end;
    bool shouted, wide;
} SAVINGS[] = {
    {"\xEF\xBB\xBF", "\r\n", false, false}, {"", "\r", false, false},
    {"---\n", " \t\n\n", false, false},     {"", "\n", true, false},
    {"\xFF\xFE", "\r\n", false, true},
};

START_TEST(a_file_means_the_same_however_it_is_saved)
{
    char bytes[1024] = "";
    text_append(bytes, sizeof bytes, "%s", SAVINGS[_i].start);
    size_t size = strlen(bytes);
    for (const char *at = BIPED; at[1]; at++) {
        char letter[] = {SAVINGS[_i].shouted && *at >= 'a' && *at <= 'z' ? (char)(*at - 32) : *at,
                         0};
        for (const char *part = *at == '\n' ? SAVINGS[_i].line_end : letter; *part; part++) {
            bytes[size] = *part;
            size += SAVINGS[_i].wide ? 2 : 1;
        }
    }
    write_file_bytes("saved.yaml", bytes, size);
    const Creature *saved = must_load("saved.yaml"), *clean = must_load_text(BIPED);
    ck_assert_int_eq(saved->rig.joint_count, clean->rig.joint_count);
    ck_assert_mem_eq(saved->motions[0].data, clean->motions[0].data, sizeof(GaitTable));
}
END_TEST

START_TEST(an_alias_repeats_its_anchor)
{
    const Creature *creature =
        must_load_text(BIPED "  a: &run {like: walk, duty: &low 0.3}\n  b: *run\n"
                             "  c: {like: walk, duty: *low}\n");
    ck_assert(table_of(creature, "b")->duty == 0.3F && table_of(creature, "c")->duty == 0.3F);
}
END_TEST

START_TEST(a_last_line_of_dashes_ends_the_file)
{
    must_load_text("---\n" BIPED "---\n");
    must_load_text(BIPED "...\n---\n# nothing more\n");
}
END_TEST

static const struct {
    const char *text;
    float value;
} FORMULAS[] = {
    {"1 + 2 * 3", 7},      {"2 (1 + 2)", 6},
    {"1 - 2 - 3", -4},     {"1/4 wide", 0.5F},
    {"-wide - -1", -1},    {"twice-wide - wide", 2},
    {"WIDE wide", 4},      {"10 h", 9},
    {"sqrt(g / 9.81)", 1}, {"2 sin(30) + cos(180)", 0},
    {"1e1 wide", 20},
};

START_TEST(a_number_may_be_a_formula)
{
    write_file("mine.yaml",
               "sizes: {twice-wide: 2 wide, wide: 2}\n" BIPED "postures: {p: {pose: {body: %s}}}\n",
               FORMULAS[_i].text);
    assert_near(posed(must_load("mine.yaml"), "body", AXIS_PITCH, 0), FORMULAS[_i].value);
}
END_TEST

START_TEST(a_range_repeats_an_entry)
{
    const Creature *creature =
        must_load_text(BIPED_RIG "  t1..3: {after: body, by: [-0.1 n, 0, 0.1 | 0.2 | 0.3]}\n"
                                 "  t2: {steer: 90}\n"
                                 "  rib1..3-L: {parent: t1..3, by: [0, 0.5, 0]}\n" BIPED_WALK
                                 "body: {tail: {points: [body, t1..3]}}\n");
    const Joint *last = joint_of(creature, "t3"), *rib = joint_of(creature, "rib2-R");
    ck_assert_str_eq(creature->rig.joints[last->parent].name, "t2");
    ck_assert_str_eq(creature->rig.joints[rib->parent].name, "t2");
    assert_near(last->rest.x, -0.6F);
    assert_near(last->rest.z, 1.6F);
    assert_near(rib->rest.y, -0.5F);
    assert_near(joint_of(creature, "t2")->steer, PI / 2);
    ck_assert_int_eq(creature->shapes[0].knot_count, 4);
}
END_TEST

START_TEST(offsets_follow_a_joints_tilt)
{
    const Creature *creature =
        must_load_text(BIPED_RIG "  neck: {parent: body, by: [0.5, 0, 0], tilt: 90}\n"
                                 "  head: {parent: neck, by: [1, 0, 0]}\n" BIPED_WALK
                                 "body: {horn: {points: [[+head, 1, 0, 0], [0, 0, 1]]}}\n");
    assert_near(joint_of(creature, "head")->rest.z, 2);
    assert_near(creature->shapes[0].knots[0].offset.z, 1);
    assert_near(creature->shapes[0].knots[1].offset.x, -1);
}
END_TEST

START_TEST(a_group_lends_its_keys_and_goes_as_one)
{
    write_file("base.yaml", BIPED "body:\n  trunk: {points: [body]}\n"
                                  "  legs: {radius: 0.1, role: paw, parts: {a-L: {points: [L]}, b: "
                                  "{points: [body], radius: 0.2}}}\n");
    const Creature *creature = must_load("base.yaml");
    ck_assert(creature->shape_count == 4 && creature->shapes[3].part == PART_PAW);
    assert_near(creature->shapes[2].knots->radius, 0.1F);
    assert_near(creature->shapes[3].knots->radius, 0.2F);
    ck_assert_int_eq(must_load_text("like: base\nbody: {legs: ~}\n")->shape_count, 1);
}
END_TEST

START_TEST(parts_are_stated_or_else_guessed)
{
    write_file("base.yaml", BIPED_RIG
               "  top: {parent: body, at: [0, 0, 2]}\n" BIPED_WALK
               "body:\n  a-L: {form: mark, points: [top]}\n  b: {form: stroke, points: [top]}\n");
    const Creature *guessed = must_load("base.yaml");
    ck_assert(guessed->shapes[1].part == PART_EYE && guessed->shapes[2].part == PART_ANTLER);
    ck_assert_str_eq(guessed->rig.joints[guessed->rig.head].name, "top");
    const Creature *stated =
        must_load_text("like: base\nroles: {head: knee-L, hind: R}\nbody: {b: {role: ear}}\n");
    ck_assert(stated->shapes[1].part == PART_NONE && stated->shapes[2].part == PART_EAR);
    ck_assert_str_eq(stated->rig.joints[stated->rig.head].name, "knee-L");
    ck_assert_int_eq(rig_foot_at(&stated->rig, SIDE_RIGHT, PAIR_HIND), 1);
}
END_TEST

START_TEST(a_stride_drops_an_inherited_sweep)
{
    const Creature *creature =
        must_load_text(BIPED "  a: {like: walk, sweep: 0.5}\n  b: {like: a, stride: 1}\n");
    assert_near(table_of(creature, "b")->sweep, 0.6F);
}
END_TEST

static const struct {
    const char *base, *gaits, *postures;
} BASES[] = {
    {"quadruped",
     "walk, amble, trot, pace, canter, gallop, rotary-gallop, half-bound, bound, pronk",
     "alert, graze, sit, lie"},
    {"ungulate", "walk, amble, trot, pace, canter, gallop, rotary-gallop, half-bound, bound, pronk",
     "alert, graze, lie"},
    {"biped", "walk, run, hop, skip", "stand"},
};

START_TEST(a_base_of_any_height_takes_its_whole_library)
{
    static const float HEIGHTS[] = {0.15F, 1, 4};
    float froude = 0;
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        bool sound;
        write_file("mine.yaml", "like: %s\nsizes: {height: %g}\ngaits: [%s]\npostures: [%s]\n",
                   BASES[_i].base, (double)HEIGHTS[i], BASES[_i].gaits, BASES[_i].postures);
        ck_assert_str_eq(check_file("mine.yaml", &sound), "");
        const Creature *creature = must_load("mine.yaml");
        float speed = creature->motions[1].speed;
        if (i)
            assert_near(speed * speed / creature->rig.hip_height, froude);
        froude = speed * speed / creature->rig.hip_height;
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = temp_folder_suite("format", &tests);
    tcase_add_test(tests, a_gait_needs_only_feet_and_duty);
    tcase_add_test(tests, a_stride_may_stand_for_a_sweep);
    tcase_add_test(tests, joints_come_in_any_order_and_get_twins);
    tcase_add_test(tests, a_new_gait_is_a_few_lines);
    tcase_add_test(tests, any_part_that_a_creature_has_had_can_be_changed);
    tcase_add_test(tests, a_creature_that_gains_shapes_leaves_room_for_its_heirs);
    tcase_add_test(tests, a_retired_part_comes_back_only_for_an_heir_that_changes_it);
    tcase_add_test(tests, an_heir_outlasts_new_points_colours_and_motions_in_its_ancestor);
    tcase_add_test(tests, an_heirs_keys_hold_under_light);
    tcase_add_test(tests, changes_flow_on_and_a_tilde_deletes);
    tcase_add_test(tests, hidden_passes_between_creatures_but_not_motions);
    tcase_add_test(tests, a_curve_replaces_the_inherited_one_whole);
    tcase_add_test(tests, a_pair_is_mirrored_and_a_single_joint_beats_it);
    tcase_add_test(tests, values_go_to_all_feet_a_pair_or_one);
    tcase_add_test(tests, scale_keeps_the_froude_number);
    tcase_add_test(tests, a_motion_has_its_own_stage_and_settings);
    tcase_add_loop_test(tests, a_file_means_the_same_however_it_is_saved, 0, COUNT_OF(SAVINGS));
    tcase_add_test(tests, an_alias_repeats_its_anchor);
    tcase_add_test(tests, a_last_line_of_dashes_ends_the_file);
    tcase_add_test(tests, a_range_repeats_an_entry);
    tcase_add_test(tests, offsets_follow_a_joints_tilt);
    tcase_add_test(tests, a_group_lends_its_keys_and_goes_as_one);
    tcase_add_test(tests, parts_are_stated_or_else_guessed);
    tcase_add_test(tests, a_stride_drops_an_inherited_sweep);
    tcase_add_loop_test(tests, a_number_may_be_a_formula, 0, COUNT_OF(FORMULAS));
    tcase_add_loop_test(tests, a_base_of_any_height_takes_its_whole_library, 0, COUNT_OF(BASES));
    return suite;
}
