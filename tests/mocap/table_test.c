/* Tables of footfalls, written here as labs write them, from steps whose figures are known. */
#include <stdlib.h>
#include <string.h>

#include "analysis/bouts.h"
#include "analysis/forces.h"
#include "base/text.h"
#include "export/data/data.h"
#include "formats/table/table.h"
#include "mocap/clip_fixtures.h"
#include "support/subject.h"

enum { STRIDES = 5, TEXT_SIZE = 1 << 15, RATE = 50 };

/* In frames: a walk at 1 Hz, with a duty of 0.64 and a limb phase of 0.26. */
enum { PERIOD = 50, STANCE = 32, START = 10 };
static const int TOUCHDOWN[] = {0, 13, 25, 38};
static const char *const LABELS[] = {"LH", "LF", "RH", "RF"};

static Creature *try_table(const char *text, ClipHints hints, Fault *fault)
{
    FILE *stream = tmpfile();
    fputs(text, stream);
    Creature *creature = table_load(stream, "t.csv", &hints, fault);
    fclose(stream);
    return creature;
}

static Creature *load_table(const char *text, ClipHints hints)
{
    Fault fault = {0};
    Creature *creature = try_table(text, hints, &fault);
    ck_assert_msg(creature != NULL, "%s in:\n%.200s", fault.text, text);
    return creature;
}

typedef struct Dialect {
    const char *header;
    /* Written for each step: F is the foot, D and U are its times, S the stance, X a position. */
    const char *row;
    const char *feet[4];
    double unit; /* seconds */
    char point;
} Dialect;

static void add_number(char *text, double number, char point)
{
    char *end = text + strlen(text);
    text_append(text, TEXT_SIZE, "%g", number);
    if (point && strchr(end, '.'))
        *strchr(end, '.') = point;
}

static void add_row(char *text, const Dialect *dialect, int foot, int frame)
{
    double scale = 1.0 / RATE / (dialect->unit > 0 ? dialect->unit : 1);
    for (const char *at = dialect->row; *at; at++)
        if (*at == 'F')
            text_append(text, TEXT_SIZE, "%s", (*dialect->feet ? dialect->feet : LABELS)[foot]);
        else if (*at == 'X')
            add_number(text, 1500.0 * frame / RATE, dialect->point);
        else if (strchr("DUS", *at))
            add_number(text, ((*at == 'S' ? 0 : frame) + (*at == 'D' ? 0 : STANCE)) * scale,
                       dialect->point);
        else
            text_append(text, TEXT_SIZE, "%c", *at);
}

/* Foot by foot, and so not in order of time. It lasts until the next call. */
static char *write_table(const Dialect *dialect)
{
    static char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s", dialect->header);
    for (int foot = 0; foot < 4; foot++)
        for (int stride = 0; stride < STRIDES; stride++)
            add_row(text, dialect, foot, START + TOUCHDOWN[foot] + stride * PERIOD);
    return text;
}

#define FRAME (1.0 / RATE)

static const Dialect DIALECTS[] = {
    {"foot,touchdown,liftoff\n", .row = "F,D,U\n"},
    {"\xEF\xBB\xBFWalk, trial 3;;\r\n;;\r\nLeg;Onset;Offset\r\n",
     "F;D;U\r\n;;\r\n",
     {"lh", "lf", "rh", "rf"},
     .point = ','},
    {"limb,IC,TC\r", "\"F\",\"D\",\"U\"\r", {"HL", "FL", "HR", "FR"}, .point = ','},
    {"Paw\tToe Off (ms)\tHeelStrike (ms)\n", "F\tU\tD\n", {"RL", "FL", "RR", "FR"}, .unit = 0.001},
    {"# exported\nfoot  initial_contact  FC\n",
     " F   D  U\n",
     {"L2", "L1", "R2", "R1"},
     .unit = FRAME},
    {"side,limb,stance start,stance duration,notes\n", "F,D,S,\"a, \"\"b\"\"\nc\"\n",
     .feet = {"left,hind", "left,fore", "right,hind", "right,fore"}},
    {"events\nContext,Name,Time (s)\n", "F,foot off,U\nF,foot strike,D\n",
     .feet = {"Left Hind", "Left Front", "Right Hind", "Right Front"}},
    {"onset\tduration\tevent_type\ttracked_point\n",
     "D\t0\tinitial_contact\tF\nU\t0\tfinal_contact\tF\n",
     .feet = {"l_rear_ankle", "l_fore_ankle", "r_rear_ankle", "r_fore_ankle"}},
    {"foot,touchdown,liftoff\n,[s],[s]\n", .row = "F,D,U\n"},
    {"Paw,Initial Contact (s),Stand (s),Swing (s)\n", .row = "F,D,S,0.36\n"},
    {"Paw,Initial Contact,Stand\n", .row = "F,D,S\n"},
    {"Frame,event\n", "D,F_td\nU,F_lo\n", .unit = FRAME},
};

static void expect_the_walk(const Creature *creature)
{
    GaitMetrics metrics = metrics_of(creature);
    ck_assert_str_eq(metrics.name, "lateral-sequence singlefoot walk");
    ck_assert_float_eq_tol(metrics.frequency, 1, 1e-4F);
    ck_assert_float_eq_tol(metrics.duty, 0.64F, 1e-4F);
    ck_assert_float_eq_tol(metrics.limb_phase, 0.26F, 1e-4F);
    const Recording *recording = creature->motions->recording;
    ck_assert_str_eq(creature->rig.feet[recording->steps->foot].label, "LH");
    ck_assert_double_eq_tol(recording->start, START * FRAME, 1e-9);
}

START_TEST(every_dialect_gives_the_same_steps)
{
    const Dialect *dialect = &DIALECTS[_i];
    char *text = write_table(dialect);
    ck_assert(looks_like_table(text, strlen(text)));
    Fault fault = {0};
    if (dialect->unit == FRAME) {
        ck_assert_ptr_null(try_table(text, (ClipHints){0}, &fault));
        assert_contains(fault.text, "--rate");
    }
    Creature *creature = load_table(text, (ClipHints){.rate = dialect->unit == FRAME ? RATE : 0});
    expect_the_walk(creature);
    ck_assert_int_eq(creature->motions->recording->step_count, 4 * STRIDES);
    ck_assert_ptr_null(creature->motions->recording->doubts);
    GaitMetrics metrics = metrics_of(creature);
    ck_assert(isnan(metrics.speed) && isnan(metrics.stride) && isnan(metrics.froude));
    creature_destroy(creature);
}
END_TEST

START_TEST(thousands_are_told_from_decimals)
{
    static const struct {
        const char *text;
        float rate;
        double stance; /* of the first step */
    } TABLES[] = {
        {"foot,ic (ms),tc (ms)\nL,\"2,000\",\"2,620\"\nR,\"2,500\",\"3,120\"\n", 0, 0.62},
        {"foot\tic (ms)\ttc (ms)\nL\t500\t1,120\nR\t1,000\t1,620\n", 0, 0.62},
        {"foot;ic (ms);tc (ms)\nL;2.000;2.620\nR;2.500;3.120\n", 0, 0.62},
        {"foot,ic frame,tc frame\nL,\"1,000\",\"1,031\"\nR,\"1,025\",\"1,056\"\n", RATE, 0.62},
        {"foot\tic\ttc\nL\t1,000.00\t1,000.62\nR\t1,000.50\t1,001.12\n", 0, 0.62},
        {"foot;ic;tc\nL;1.000,00;1.000,62\nR;1.000,50;1.001,12\n", 0, 0.62},
        {"foot\tic\ttc\nL\t2,000\t2,620\nR\t2,500\t3,120\n", 0, 0.62},
        {"foot;ic;tc\nL;2.000;2.620\nR;2.500;3.120\n", 0, 0.62},
        {"foot\tic (ms)\ttc (ms)\nL\t33,333\t633,333\nR\t533,333\t1133,333\n", 0, 0.6},
        {"foot;ic (s);stance (ms)\nL;1.000;616.667\nR;1.500;616.667\n", 0, 0.616667},
        {"foot;ic (ms);stance (ms)\nL;1000;616.667\nR;1500;616.667\n", 0, 0.616667},
        {"foot;ic (s);tc (s)\nL;2.000;2.620\nR;2.500;3.120\n", RATE, 0.62},
    };
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Creature *creature = load_table(TABLES[i].text, (ClipHints){.rate = TABLES[i].rate});
        const Footfall *step = creature->motions->recording->steps;
        ck_assert_msg(fabs(step->liftoff - step->touchdown - TABLES[i].stance) < 1e-6, "%s",
                      TABLES[i].text);
        creature_destroy(creature);
    }
}
END_TEST

START_TEST(a_row_may_be_a_frame)
{
    static const char *const HEADERS[] = {
        "Frame,RL,FL,RR,FR\n#,-,-,-,-",
        "time,left_hind_contact,left_fore_contact,right_hind_contact,right_fore_contact"};
    static char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s", HEADERS[_i]);
    for (int frame = 0; frame < STRIDES * PERIOD; frame++) {
        text_append(text, sizeof text, "\n%g", frame * (_i ? FRAME : 1));
        for (int foot = 0; foot < 4; foot++) {
            int since = frame - START - TOUCHDOWN[foot];
            bool down = since >= 0 && since % PERIOD < STANCE;
            text_append(text, sizeof text, ",%s",
                        _i     ? (down ? "True" : "False")
                        : down ? "1"
                               : "0");
        }
    }
    Creature *creature = load_table(text, (ClipHints){.rate = _i ? 0 : RATE});
    expect_the_walk(creature);
    creature_destroy(creature);
}
END_TEST

static const struct {
    const char *text, *doubt;
} BIPEDS[] = {
    {"LHS,LTO,RHS,RTO\n0,0.6,0.5,1.1\n1,1.6,1.5,2.1\n2,2.6,2.5,\n", NULL},
    {"foot,touchdown,liftoff\nLF,0,.6\nRF,.5,1.1\nLF,1,1.6\nRF,1.5,2.1\nLF,2,2.6\n", NULL},
    {"name,side,onset,offset\na,l,0,.6\nb,r,.5,1.1\nc,l,1,1.6\nd,r\xC2\xA0,1.5\xC2\xA0,2.1\n",
     NULL},
    {"foot,start,end,ic,tc\nleft,.2,1.2,1,.6\nleft,1.2,2.2,2,1.6\nleft,2.2,3.2,3,2.6\n"
     "right,.7,1.7,1.5,1.1\nright,1.7,2.7,2.5,2.1\nright,2.7,3.7,3.5,3.1\n",
     "next lift-off"},
    {"event,time\nLHS,0\nLTO,.6\nLHS,1\nLHS,2\nLTO,2.6\nLHS,3\nLTO,3.6\n"
     "RHS,.5\nRTO,1.1\nRHS,1.5\nRTO,2.1\nRHS,2.5\nRTO,3.1\n",
     "line 5"},
    {"event,time\nLHS,0\nLTO,.6\nturn,.7\nLHS,1\nLTO,1.6\nRHS,.5\nRTO,1.1\nRHS,1.5\nRTO,2.1\n",
     "line 4"},
};

START_TEST(two_feet_are_played_by_a_biped)
{
    Creature *creature = load_table(BIPEDS[_i].text, (ClipHints){0});
    GaitMetrics metrics = metrics_of(creature);
    const char *doubts = creature->motions->recording->doubts;
    ck_assert_int_eq(creature->rig.foot_count, 2);
    ck_assert_str_eq(metrics.name, "walk");
    ck_assert_float_eq_tol(metrics.frequency, 1, 1e-4F);
    ck_assert_float_eq_tol(metrics.duty, 0.6F, 1e-4F);
    ck_assert(BIPEDS[_i].doubt ? doubts && strstr(doubts, BIPEDS[_i].doubt) : !doubts);
    creature_destroy(creature);
}
END_TEST

START_TEST(positions_or_a_ground_speed_give_a_speed)
{
    Dialect placed = {_i == 1 ? "foot,touchdown,liftoff,x (mm)\n" : "foot,touchdown,liftoff,x\n",
                      .row = "F,D,U,X\n"};
    ClipHints hints = {.as = "horse",
                       .unit = _i == 2 ? 0.001F : 0,
                       .has_ground_speed = _i == 3,
                       .ground_speed = 1.5F};
    Creature *creature = load_table(write_table(&placed), hints);
    GaitMetrics metrics = metrics_of(creature);
    if (_i == 0) {
        ck_assert(isnan(metrics.speed));
        assert_contains(creature->motions->recording->doubts, "--unit");
    } else {
        assert_contains(creature->motions->recording->doubts, "Froude number takes its hip height");
        ck_assert_float_eq_tol(metrics.speed, 1.5F, 1e-3F);
        ck_assert_float_eq_tol(metrics.stride, 1.5F, 1e-3F);
        ck_assert_float_eq_tol(metrics.froude, 2.25F / GRAVITY / creature->rig.hip_height, 1e-3F);
    }
    creature_destroy(creature);
}
END_TEST

START_TEST(trials_play_in_turn_or_alone)
{
    const char *text = write_table(
        &(Dialect){"subject,trial,foot,touchdown,liftoff\n", .row = "s,b,F,D,U\ns,a,F,D,U\n"});
    Creature *both = load_table(text, (ClipHints){0});
    const Recording *recording = both->motions->recording;
    ck_assert_int_eq(recording->bout_count, 2);
    ck_assert_str_eq(recording->trials[0].name, "s b");
    ck_assert_double_gt(recording->bouts[1].start, recording->bouts[0].end);
    Creature *one = load_table(text, (ClipHints){.trial = "A"});
    ck_assert_int_eq(one->motions->recording->step_count, 4 * STRIDES);
    expect_the_walk(one);
    Fault fault = {0};
    ck_assert_ptr_null(try_table(text, (ClipHints){.trial = "third"}, &fault));
    assert_contains(fault.text, "s a or s b");
    creature_destroy(one);
    creature_destroy(both);
}
END_TEST

START_TEST(an_unknown_column_may_name_the_subjects)
{
    char text[TEXT_SIZE] = "Surface,Horse,Trial,foot,touchdown,liftoff\n";
    text_append(text, sizeof text, "%s", write_table(&(Dialect){"", .row = "sand,Bo,1,F,D,U\n"}));
    text_append(text, sizeof text, "%s", write_table(&(Dialect){"", .row = "sand,Max,1,F,D,U\n"}));
    Creature *creature = load_table(text, (ClipHints){.trial = _i ? "Max" : NULL});
    const Recording *recording = creature->motions->recording;
    ck_assert_int_eq(recording->trial_count, _i ? 1 : 2);
    ck_assert_str_eq(recording->trials[recording->trial_count - 1].name, "Max 1");
    assert_contains(recording->doubts, "'Horse'");
    creature_destroy(creature);
}
END_TEST

START_TEST(utf_16_is_read_in_either_byte_order)
{
    const char *plain =
        write_table(&(Dialect){"trial\tfoot\tIC\tTC\r\n", .row = "@<>\tF\tD\tU\r\n"});
    static char text[2 * TEXT_SIZE];
    size_t size = 0;
    for (int i = -1; i < 0 || plain[i]; i++, size += 2) {
        int code = i < 0 ? 0xFEFF : plain[i];
        code = code == '@' ? 0xE9 : code == '<' ? 0xD83D : code == '>' ? 0xDC0E : code;
        text[size + (size_t)_i] = (char)(code >> 8);
        text[size + !_i] = (char)(code & 0xFF);
    }
    ck_assert(looks_like_table(text, size));
    FILE *stream = fmemopen(text, size, "rb");
    Fault fault = {0};
    Creature *creature =
        table_load(stream, "t.txt", &(ClipHints){.trial = "\u00e9\U0001F40E"}, &fault);
    ck_assert_msg(creature != NULL, "%s", fault.text);
    expect_the_walk(creature);
    creature_destroy(creature);
    fclose(stream);
}
END_TEST

static const struct {
    const char *row, *typed, *doubt;
} SLIPS[] = {
    {"RF,4.96,5.6\n", "RF,4.96,56.\n", "stance on line 21 lasts 51 s"},
    {"LF,2.46,3.1\n", "LF,2.46,2.5\n", "stance on line 9 lasts 0.04 s"},
    {"LF,2.46,3.1\n", "           \n", "missing between those of one foot on lines 8 and 10"},
};

START_TEST(a_likely_slip_names_its_row)
{
    char *text = write_table(DIALECTS);
    memcpy(strstr(text, SLIPS[_i].row), SLIPS[_i].typed, strlen(SLIPS[_i].typed));
    Creature *creature = load_table(text, (ClipHints){0});
    ck_assert_ptr_nonnull(creature->motions->recording->doubts);
    assert_contains(creature->motions->recording->doubts, SLIPS[_i].doubt);
    creature_destroy(creature);
}
END_TEST

/* Seconds a stride in each of two walks, with or without a column to tell them apart. */
static const float TEMPOS[][2] = {{1.16F, 2.32F}, {2.32F, 1.16F}, {1, 4}, {4, 1}};

START_TEST(the_body_stays_up_between_walks_of_different_tempo)
{
    bool named = _i % 2;
    char text[TEXT_SIZE] = "trial,foot,touchdown,liftoff\n";
    float start = 0;
    for (int trial = 0; trial < 2; trial++) {
        float period = TEMPOS[_i / 2][trial];
        for (int step = 0; step < 12; step++) {
            float down = start + period * (float)step / 4;
            text_append(text, sizeof text, "%d,%s,%.3f,%.3f\n", named ? trial : 0, LABELS[step % 4],
                        down, down + 0.62F * period);
        }
        start += 3.37F * period + 1;
    }
    Creature *horse = load_table(text, (ClipHints){.as = "horse"});
    const Recording *recording = horse->motions->recording;
    ck_assert_ptr_null(recording->doubts);
    for (int frame = 0; named && frame < recording->frame_count - 1; frame++)
        ck_assert_int_ne(recording->contacts[frame], 0);
    Player *player = play(horse);
    float height = player_pose(player)->at[0].z;
    for (int i = 0; i < 22 * recording_seconds(recording); i++) {
        player_seek(player, 0.1 * i);
        ck_assert_float_eq_tol(player_pose(player)->at[0].z, height, 0.15F * height);
    }
    player_destroy(player);
    creature_destroy(horse);
}
END_TEST

START_TEST(from_and_to_choose_a_part)
{
    Creature *creature = load_table(write_table(DIALECTS), (ClipHints){.from = 1.1, .to = 4});
    const Recording *recording = creature->motions->recording;
    ck_assert_double_ge(recording->start, 1.1);
    ck_assert_double_le(recording->start + recording_seconds(recording), 4.02);
    ck_assert_float_eq_tol(metrics_of(creature).duty, 0.64F, 1e-4F);
    creature_destroy(creature);
}
END_TEST

START_TEST(the_steps_are_played_as_measured)
{
    uint32_t seed = 7;
    char text[TEXT_SIZE] = "foot,touchdown,liftoff\n";
    for (int step = 0; step < 4 * STRIDES; step++) {
        float down = (float)step / 4 + random_between(&seed, -0.05F, 0.05F);
        text_append(text, sizeof text, "%s,%.3f,%.3f\n", LABELS[step % 4], down,
                    down + random_between(&seed, 0.55F, 0.7F));
    }
    Creature *horse = load_table(text, (ClipHints){.as = "horse"});
    const Recording *recording = horse->motions->recording;
    Player *player = play(horse);
    for (const Footfall *step = recording->steps + 4;
         step < recording->steps + recording->step_count - 4; step++) {
        const char *joint = horse->rig.joints[horse->rig.feet[step->foot].joint].name;
        const double times[] = {step->touchdown - 0.02, step->touchdown + 0.02,
                                step->liftoff - 0.02, step->liftoff + 0.02};
        vec3s at[4];
        for (int i = 0; i < 4; i++) {
            player_seek(player, times[i]);
            ck_assert_int_eq(foot_in(player_now(player)->contacts, step->foot), i == 1 || i == 2);
            at[i] = joint_now(player, joint);
        }
        ck_assert_float_lt(glms_vec3_distance(at[1], at[2]), 0.002F);
    }
    player_destroy(player);
    creature_destroy(horse);
}
END_TEST

/* The horse's own steps, with a trial for each gait, and each a second shorter. */
static Subject replay_of(const char *const *gaits, double seconds, ClipHints hints)
{
    static char text[TEXT_SIZE];
    FILE *out = fmemopen(text, sizeof text, "w");
    export_steps_header(out);
    for (; *gaits; gaits++) {
        Subject horse = subject_create("horse", *gaits);
        Export export = subject_export(&horse);
        export.duration = seconds--;
        ck_assert(export_steps_rows(&export, NULL, out, &(Fault){0}));
        subject_destroy(&horse);
    }
    fclose(out);
    return subject_of_creature(load_table(text, hints));
}

START_TEST(forces_are_those_of_the_steady_gait)
{
    Subject horse = subject_create("horse", "walk"),
            table = replay_of((const char *const[]){"walk", "trot", NULL}, 7, (ClipHints){0}),
            brief = replay_of((const char *const[]){"walk", NULL}, 3, (ClipHints){0});
    static StrideForces own, replayed;
    ck_assert(forces_over_stride(horse.player, &own) &&
              forces_over_stride(table.player, &replayed));
    ck_assert_float_eq_tol(replayed.peak, own.peak, 0.04F);
    ck_assert_float_eq_tol(replayed.recovery, own.recovery, 0.04F);
    ck_assert(!forces_over_stride(brief.player, &replayed));
    subject_destroy(&horse);
    subject_destroy(&table);
    subject_destroy(&brief);
}
END_TEST

START_TEST(a_stance_that_is_cut_short_deals_no_blow)
{
    double from = 2 + 0.11 * _i;
    Subject table = replay_of((const char *const[]){"trot", NULL}, 5,
                              (ClipHints){.from = from, .to = from + 2.05});
    static StrideForces forces;
    ck_assert(forces_between(table.player, 0, 1, &forces));
    ck_assert_float_lt(forces.peak, 2);
    subject_destroy(&table);
}
END_TEST

START_TEST(the_body_goes_at_the_ground_speed)
{
    Subject table = replay_of((const char *const[]){"trot", NULL}, 6,
                              (ClipHints){.has_ground_speed = true, .ground_speed = 3});
    player_seek(table.player, 4);
    ck_assert_double_eq_tol(player_now(table.player)->place.x, 12, 0.6);
    subject_destroy(&table);
}
END_TEST

START_TEST(the_status_line_follows_the_trials)
{
    Subject table = replay_of((const char *const[]){"walk", "trot", NULL}, 6, (ClipHints){0});
    ScreenSettings settings = subject_export(&table).settings;
    settings.status = true;
    Screen *screen = screen_create();
    for (int i = 0; i < 2; i++) {
        comparison_seek(table.comparison, i ? 10 : 3);
        const char *shown = screen_text(screen, &settings, table.comparison);
        assert_contains(shown,
                        i ? "horse trot - facing e - 4.0 m/s" : "horse walk - facing e - 1.5 m/s");
    }
    screen_destroy(screen);
    subject_destroy(&table);
}
END_TEST

#define STEPS "foot,touchdown,liftoff\nLH,0,0.6\nLF,0.2,0.8\n\nRH,0.5,1.1\r\nRF,0.7,1.3\n"

static const struct {
    const char *text, *as, *message;
} MISTAKES[] = {
    {STEPS "LF,0.7,1.4\n", NULL, "t.csv:7: this step overlaps the one on line 3"},
    {STEPS "LF,0.2,0.8\n", NULL, "t.csv:7: this step overlaps"},
    {STEPS "LF,1.8,1.2\n", NULL, "t.csv:7: the lift-off, at 1.2, is not after"},
    {STEPS "LX,1.2,1.8\n", NULL, "t.csv:7: unknown foot 'LX'"},
    {STEPS "L7,1.2,1.8\n", NULL, "t.csv:7: unknown foot 'L7'"},
    {STEPS "L7,1.2,1.8\n", "horse", "t.csv:7: unknown foot 'L7'"},
    {STEPS "left,1.2,1.8\n", NULL, "t.csv:7: unknown foot 'left'"},
    {STEPS "tail\033,1.2,1.8\n", "horse", "t.csv:7: unknown foot 'tail?'"},
    {STEPS ",1.2,1.8\n", NULL, "t.csv:7: this row names no foot"},
    {STEPS "LF,1:02,1.8\n", NULL, "t.csv:7: '1:02' in column 2"},
    {STEPS "LF,1,2,1,8\n", NULL, "t.csv:7: this row has 5 cells"},
    {STEPS "\"LF,1.2,1.8\nRF,2,3\n", NULL, "t.csv:7: a quote"},
    {STEPS "LF,1e7,10000000.5\n", NULL, "limit of two weeks"},
    {STEPS, "human", "the table has 4 feet"},
    {STEPS, "snake", "cannot play a table"},
    {STEPS, "hrose", "did you mean horse?"},
    {"time,L,R\n0,1,0\n0.1,2,0\n", NULL, "t.csv:3: '2' in column 2"},
    {"time,L,R\n0,1,0\n0.1,0,1\n0.1,1,1\n", NULL, "t.csv:4: this frame's time"},
    {"title\nfoot,touchdown\nL,1\n", NULL, "t.csv:2: no column gives the lift-off"},
    {"foot,start,end\nL,1,2\n", NULL, "t.csv:1: no column gives the touchdown"},
    {"foot,event,time\nL,IC,1\nR,IC,2\n", NULL, "no lift-offs"},
    {"foot,touchdown,liftoff\n", NULL, "no row gives"},
    {"a,b\n1,2\n", NULL, "no header of a footfall table"},
    {"\xFF\xFE", NULL, "no header of a footfall table"},
    {"foot,ic,tc,remark\nL,0,.6,good\nR,.5,1.1,poor\nL,0,.6,fair\nR,1.5,2,good\n", NULL,
     "headed Trial or Subject"},
    {"", NULL, "empty"},
    {"PK\3\4\x14", NULL, "save it as CSV"},
    {"\xD0\xCF\x11\xE0\xA1", NULL, "save it as CSV"},
};

START_TEST(a_mistake_names_its_row)
{
    Fault fault = {0};
    ck_assert_ptr_null(try_table(MISTAKES[_i].text, (ClipHints){.as = MISTAKES[_i].as}, &fault));
    assert_contains(fault.text, MISTAKES[_i].message);
}
END_TEST

START_TEST(a_step_with_no_times_is_left_out_with_a_warning)
{
    Creature *creature = load_table(STEPS "mean,,\nLH,,\n", (ClipHints){0});
    assert_contains(creature->motions->recording->doubts,
                    "1 row left out for giving no touchdown or lift-off, from line 8");
    creature_destroy(creature);
}
END_TEST

START_TEST(rows_are_limited)
{
    FILE *stream = tmpfile();
    fputs("L,R\n", stream);
    for (int row = 0; row < 1000001; row++)
        fputs("1,0\n", stream);
    Fault fault = {0};
    ck_assert_ptr_null(table_load(stream, "t.csv", &(ClipHints){.rate = 100}, &fault));
    assert_contains(fault.text, "t.csv:1000002: more than the limit");
    fclose(stream);
}
END_TEST

START_TEST(a_gait_file_is_not_taken_for_a_table)
{
    char text[] = "like: horse\n# LH, LF, RH, RF\nbars: [\n  LH, LF, RF, RH\n]\nname: x\n";
    ck_assert(!looks_like_table(text, strlen(text)));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("tables", &tests);
    tcase_add_loop_test(tests, every_dialect_gives_the_same_steps, 0, COUNT_OF(DIALECTS));
    tcase_add_test(tests, thousands_are_told_from_decimals);
    tcase_add_loop_test(tests, a_row_may_be_a_frame, 0, 2);
    tcase_add_loop_test(tests, two_feet_are_played_by_a_biped, 0, COUNT_OF(BIPEDS));
    tcase_add_loop_test(tests, positions_or_a_ground_speed_give_a_speed, 0, 4);
    tcase_add_test(tests, trials_play_in_turn_or_alone);
    tcase_add_loop_test(tests, an_unknown_column_may_name_the_subjects, 0, 2);
    tcase_add_loop_test(tests, utf_16_is_read_in_either_byte_order, 0, 2);
    tcase_add_loop_test(tests, a_likely_slip_names_its_row, 0, COUNT_OF(SLIPS));
    tcase_add_loop_test(tests, the_body_stays_up_between_walks_of_different_tempo, 0,
                        2 * COUNT_OF(TEMPOS));
    tcase_add_test(tests, from_and_to_choose_a_part);
    tcase_add_test(tests, the_steps_are_played_as_measured);
    tcase_add_test(tests, forces_are_those_of_the_steady_gait);
    tcase_add_loop_test(tests, a_stance_that_is_cut_short_deals_no_blow, 0, 6);
    tcase_add_test(tests, the_body_goes_at_the_ground_speed);
    tcase_add_test(tests, the_status_line_follows_the_trials);
    tcase_add_loop_test(tests, a_mistake_names_its_row, 0, COUNT_OF(MISTAKES));
    tcase_add_test(tests, a_step_with_no_times_is_left_out_with_a_warning);
    tcase_add_test(tests, rows_are_limited);
    tcase_add_test(tests, a_gait_file_is_not_taken_for_a_table);
    return suite;
}
