/* What amble writes for other programs, read back by amble and by them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "anim/maths.h"
#include "base/memory.h"
#include "cli/shell.h"

enum { SPEED, STRIDE, FREQUENCY, DUTY, FIGURE_COUNT };

typedef struct TableRow {
    char gait[80];
    double figures[FIGURE_COUNT];
} TableRow;

/* Row 0 is the first under the header. */
static TableRow row_of(const char *table, int index)
{
    const char *at = table;
    ck_assert_msg(count_lines(table) > index + 1, "no row %d in %s", index, table);
    for (int i = 0; i <= index; i++)
        at = strchr(at, '\n') + 1;
    for (int i = 0; i < 3; i++)
        at = strchr(at, ',') + 1;
    bool quoted = *at == '"';
    size_t length = strcspn(at + quoted, quoted ? "\"" : ",");
    TableRow row = {.gait = ""};
    snprintf(row.gait, sizeof row.gait, "%.*s", (int)length, at + quoted);
    at += length + (quoted ? 3 : 1);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        at = strchr(at, ',') + 1;
        row.figures[i] = *at == ',' ? NAN : strtod(at, NULL);
    }
    return row;
}

static void expect_alike(TableRow row, TableRow truth, double share)
{
    ck_assert_str_eq(row.gait, truth.gait);
    for (int i = 0; i < FIGURE_COUNT; i++)
        ck_assert_double_eq_tol(row.figures[i], truth.figures[i],
                                share * (i == DUTY ? 2 : truth.figures[i]));
}

static const char *const GAITS[] = {
    "horse gallop", "horse canter", "horse tolt",  "horse gallop lead=left",
    "dog gallop",   "elk walk",     "human run",   "kangaroo hop",
    "ant tripod",   "lizard run",   "spider walk", "chicken run"};

START_TEST(a_gait_reads_back_from_bvh_and_from_its_steps)
{
    const char *table = shell_output("amble %s --record a.bvh && amble %s --steps > a.csv && "
                                     "amble %s --table && amble --table a.bvh a.csv | sed 1d",
                                     GAITS[_i], GAITS[_i], GAITS[_i]);
    expect_alike(row_of(table, 1), row_of(table, 0), 0.025);
    expect_alike(row_of(table, 2), row_of(table, 0), 0.003);
}
END_TEST

enum { NODE_MAX = 256, NAME_SIZE = 64 };

/* A node of assimp's XML dump, in one frame. */
typedef struct DumpNode {
    char name[NAME_SIZE];
    vec3s at;
    versors turn;
} DumpNode;

/* A list with one key holds it throughout. */
static void read_key(const char *channel, const char *tag, int frame, float *values, int count)
{
    const char *key = strstr(channel, tag), *end = strstr(channel, "</NodeAnim>");
    for (const char *next; frame > 0 && (next = strstr(key + 1, tag)) && next < end; frame--)
        key = next;
    char *at = strchr(key, '>') + 1;
    for (int i = 0; i < count; i++)
        values[i] = strtof(at, &at);
}

static void pose_node(const char *dump, int frame, const DumpNode *parent, DumpNode *node)
{
    char tag[2 * NAME_SIZE];
    snprintf(tag, sizeof tag, "<NodeAnim node=\"%s\">", node->name);
    const char *channel = strstr(dump, tag);
    if (!channel)
        return;
    read_key(channel, "<PositionKey ", frame, node->at.raw, 3);
    read_key(channel, "<RotationKey ", frame, node->turn.raw, 4);
    node->at = glms_vec3_add(parent->at, vec_turn(parent->turn, node->at));
    node->turn = glms_quat_mul(parent->turn, node->turn);
}

static int pose_dump(const char *dump, int frame, DumpNode *nodes)
{
    const DumpNode world = {.turn = glms_quat_identity()}, *stack[NODE_MAX] = {&world};
    int count = 0, depth = 0;
    for (const char *at = dump; (at = strchr(at + 1, '<')) && count < NODE_MAX - 1;) {
        depth -= !strncmp(at, "</Node>", strlen("</Node>"));
        if (strncmp(at, "<Node name=\"", strlen("<Node name=\"")) != 0)
            continue;
        const char *name = strchr(at, '"') + 1;
        snprintf(nodes[count].name, NAME_SIZE, "%.*s", (int)strcspn(name, "\""), name);
        ck_assert_msg(depth >= 0 && stack[depth], "the nodes do not nest");
        pose_node(dump, frame, stack[depth], &nodes[count]);
        stack[++depth] = &nodes[count++];
    }
    return count;
}

static const char *const FOR_ASSIMP[] = {"horse gallop",
                                         "elk --play 'walk 0.5, facing=n 0.5, lie 2' --slope 10",
                                         "gull fly",
                                         "snake sidewind",
                                         "human run --facing w",
                                         "hop.bvh"};

START_TEST(assimp_finds_the_joints_where_the_trace_has_them)
{
    if (shell("command -v assimp").status != 0) {
        puts("skipped: assimp is not installed");
        return;
    }
    const char *trace = shell_output("amble %s --fps 4 --duration 2 --trace", FOR_ASSIMP[_i]);
    const char *dump = shell_output("amble %s --fps 4 --duration 2 --record a.bvh && "
                                    "assimp dump a.bvh a.xml >/dev/null && cat a.xml",
                                    FOR_ASSIMP[_i]);
    static DumpNode nodes[NODE_MAX];
    int posed = -1, count = 0;
    for (char *row = strchr(trace, '\n') + 1; *row; row = strchr(row, '\n') + 1) {
        int frame = (int)strtol(row, &row, 10), node = 0;
        count = frame == posed ? count : pose_dump(dump, frame, nodes);
        posed = frame;
        char *name = strchr(row + 1, ',') + 1;
        size_t length = strcspn(name, ",");
        while (node < count &&
               (strncmp(nodes[node].name, name, length) != 0 || nodes[node].name[length]))
            node++;
        ck_assert_msg(node < count, "no node %.30s", name);
        vec3s at, theirs = glms_vec3_scale(nodes[node].at, 0.01F);
        row = strchr(name + length + 1, ',');
        for (int axis = 0; axis < 3; axis++)
            at.raw[axis] = strtof(row + 1, &row);
        ck_assert_float_lt(glms_vec3_distance(at, vec(theirs.x, -theirs.z, theirs.y)), 1e-4F);
    }
    ck_assert_int_ge(posed, 7);
}
END_TEST

START_TEST(a_clip_written_again_keeps_its_joints_and_figures)
{
    shell_output("amble dog trot --duration 2 --record a.bvh && amble a.bvh --record b.bvh");
    const char *table = shell_output("amble --table a.bvh b.bvh");
    expect_alike(row_of(table, 1), row_of(table, 0), 1e-3);
    ck_assert_int_eq(count_lines(shell_output("amble b.bvh --trace --duration 0.001")),
                     count_lines(shell_output("amble a.bvh --trace --duration 0.001")));
}
END_TEST

START_TEST(a_table_in_slow_motion_is_measured_as_it_is_and_traced_to_its_end)
{
    shell_output("(echo foot,touchdown,liftoff; for i in 0 1 2 3 4 5; do echo L,0.${i}0,0.${i}4; "
                 "echo R,0.${i}5,0.${i}9; done) > a.csv");
    Outcome outcome = shell("amble a.csv --as human --table");
    assert_contains(outcome.err, "1/8 speed");
    ck_assert_double_eq_tol(row_of(outcome.out, 0).figures[FREQUENCY], 10, 1e-3);
    const char *last = shell("amble a.csv --as human --trace | tail -n 1 | cut -d, -f2").out;
    ck_assert_double_eq_tol(strtod(last, NULL), 8 * 0.59, 0.03);
}
END_TEST

START_TEST(a_take_has_a_row_for_each_bout_and_its_steps_give_them_again)
{
    shell_output("amble horse --play 'stand 1, walk 6, trot 5, gallop 5' --fps 60 --record a.bvh");
    const char *table = shell_output("amble a.bvh --table");
    const char *again = shell_output("amble a.bvh --steps | amble - --table");
    int count = count_lines(table) - 1;
    ck_assert_int_eq(count_lines(again) - 1, count);
    assert_contains(row_of(table, 0).gait, "walk");
    assert_contains(table, ",trot,");
    assert_contains(row_of(table, count - 1).gait, "gallop");
    for (int i = 0; i < count; i++)
        expect_alike(row_of(again, i), row_of(table, i), 1e-3);
    assert_contains(shell_output("amble a.bvh --footfalls"), "bouts:");
}
END_TEST

START_TEST(a_bad_file_in_a_folder_does_not_stop_the_rest)
{
    shell_output("mkdir d && amble dog trot --record d/a.bvh && echo HIERARCHY x > d/b.bvh && "
                 "amble human run --steps > 'd/=c.csv' && amble horse pace --steps > d/e.csv");
    Outcome outcome = shell("cd d && amble --table *");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "b.bvh:1:");
    assert_contains(outcome.out, "\n'=c.csv,");
    const char *table = shell("amble --table d").out;
    ck_assert_str_eq(row_of(table, 0).gait, "run");
    ck_assert_str_eq(row_of(table, 1).gait, "trot");
    ck_assert_str_eq(row_of(table, 2).gait, "pace");
}
END_TEST

START_TEST(the_froude_number_takes_the_gravity)
{
    const char *run = _i ? "--play 'trot 6'" : "trot";
    assert_contains(shell_output("amble horse %s gravity=1.62 --table | cut -d, -f12", run),
                    "\n3.8");
}
END_TEST

START_TEST(a_workbook_is_known_by_any_name)
{
    assert_contains(shell("printf 'PK\\3\\4\\0' > a.xlsx; amble a.xlsx --table").err,
                    "save it as CSV");
}
END_TEST

START_TEST(an_option_for_the_other_kind_of_file_says_so)
{
    assert_contains(shell("amble hop.bvh --as horse --footfalls").err, "--as has no effect");
    assert_contains(shell("amble dog --steps | amble - --up z --table").err, "--up has no effect");
}
END_TEST

START_TEST(a_figure_has_the_feet_and_keeps_text_as_text)
{
    shell_output("amble horse trot --steps > 'a<&b.csv'");
    const char *svg = shell_output("amble 'a<&b.csv' --footfalls --record f.svg && cat f.svg");
    assert_contains(svg, "a&#60;&#38;b");
    assert_contains(svg, ">LH<");
    assert_contains(svg, "trot");
    assert_contains(svg, "</svg>");
    ck_assert_ptr_null(strstr(svg, "nan"));
}
END_TEST

START_TEST(a_figure_tells_its_panels_apart)
{
    const char *svg = shell_output(
        "amble horse trot trot lame=LF trot gravity=1.62 --footfalls --record f.svg && cat f.svg");
    assert_contains(svg, ">horse trot: ");
    assert_contains(svg, ">horse trot lame=LF: ");
    assert_contains(svg, ">horse trot gravity=1.62: ");
}
END_TEST

START_TEST(a_trial_keeps_its_file_its_name_and_its_clock)
{
    shell_output(
        "(echo subject,foot,touchdown,liftoff; for s in Bo Max; do for i in 2 3 4 5; do "
        "echo $s,L,$i.0,$i.6; echo $s,R,$i.5,$((i + 1)).1; done; done) | tee a.csv > b.csv");
    const char *table = shell_output("amble a.csv b.csv --table");
    assert_contains(table, "\na.csv Max,2.0");
    assert_contains(table, "\nb.csv Bo,2.0");
    assert_contains(shell_output("amble a.csv --trial max --steps"), "\na.csv Max,L,2.0");
    assert_contains(shell_output("amble a.csv --footfalls --record f.svg && cat f.svg"),
                    ">a.csv Max, 2.0");
}
END_TEST

START_TEST(halts_and_changes_of_gait_are_not_taken_for_slips)
{
    Outcome outcome =
        shell("amble horse --play 'walk 4, stand 5, trot 3, gallop 3, walk 4' --steps "
              "| amble - --table");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.err, "");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = shell_suite("exchange", &tests);
    tcase_add_loop_test(tests, a_gait_reads_back_from_bvh_and_from_its_steps, 0, COUNT_OF(GAITS));
    tcase_add_loop_test(tests, assimp_finds_the_joints_where_the_trace_has_them, 0,
                        COUNT_OF(FOR_ASSIMP));
    tcase_add_test(tests, a_clip_written_again_keeps_its_joints_and_figures);
    tcase_add_test(tests, a_table_in_slow_motion_is_measured_as_it_is_and_traced_to_its_end);
    tcase_add_test(tests, a_take_has_a_row_for_each_bout_and_its_steps_give_them_again);
    tcase_add_test(tests, a_bad_file_in_a_folder_does_not_stop_the_rest);
    tcase_add_loop_test(tests, the_froude_number_takes_the_gravity, 0, 2);
    tcase_add_test(tests, a_workbook_is_known_by_any_name);
    tcase_add_test(tests, an_option_for_the_other_kind_of_file_says_so);
    tcase_add_test(tests, a_figure_has_the_feet_and_keeps_text_as_text);
    tcase_add_test(tests, a_figure_tells_its_panels_apart);
    tcase_add_test(tests, a_trial_keeps_its_file_its_name_and_its_clock);
    tcase_add_test(tests, halts_and_changes_of_gait_are_not_taken_for_slips);
    return suite;
}
