/* The puppet is posed here from first principles, so its tests owe nothing to the footfall engine.
 * Every joint is written with six channels. */
#include "mocap/clip_fixtures.h"

#include <stdlib.h>
#include <string.h>

#include "anim/ik.h"
#include "support/rigs.h"
#include "support/suite.h"

const Puppet WALKER = {.legs = 2, .touchdown = {0, 0.5F}, .duty = 0.6F, .speed = 1};
const Puppet RUNNER = {.legs = 2, .touchdown = {0, 0.5F}, .duty = 0.3F, .speed = 2.6F};
const Puppet TROTTER = {.legs = 4, .touchdown = {0, 0.5F, 0.5F, 0}, .duty = 0.4F, .speed = 2};
const Puppet CRAWLER = {
    .legs = 6, .touchdown = {0, 0.5F, 0.5F, 0, 0, 0.5F}, .duty = 0.5F, .speed = 1};

enum { MOST_JOINTS = 512 };
enum { PELVIS, CHEST, HEAD, CROWN, FIRST_LEG };
enum { HIP, KNEE, ANKLE, TOE, LEG_JOINTS };

static void add_joint(Creature *creature, const char *name, int number, int parent)
{
    char text[32];
    snprintf(text, sizeof text, number ? "%s%d" : "%s", name, number);
    creature->rig.joints[creature->rig.joint_count++] =
        (Joint){.name = arena_copy_text(&creature->arena, text), .parent = parent};
}

static float distance_at(const Puppet *puppet, float strides)
{
    return (strides + puppet->surge * sinf(TAU * strides / 6) * 6 / TAU) * puppet->speed *
           PUPPET_PERIOD;
}

/* Where the toe is over the ground, for a hip that starts at x = 0. */
static vec3s toe_at(const Puppet *puppet, int leg, float time)
{
    float strides = time / PUPPET_PERIOD - puppet->touchdown[leg];
    float swing = glm_clamp_zo((wrap_phase(strides) - puppet->duty) / (1 - puppet->duty));
    float landing = floorf(strides) + puppet->touchdown[leg] + puppet->duty / 2;
    float floating = glm_smoothstep(0.65F, 0.75F, wrap_phase(strides) / puppet->duty) * (1 - swing);
    float slid = glm_clamp_zo(2 * wrap_phase(strides) / puppet->duty - 1) * (1 - swing);
    return vec(distance_at(puppet, landing + swing) + 0.1F - slid * puppet->backslide, 0,
               (0.15F + puppet->kick) * sinf(PI * swing) + (landing + swing) * puppet->climb +
                   floating * puppet->float_height);
}

/* Each arm is a shoulder, an elbow, a wrist and two fingers of two joints; then comes an eye. */
static const struct {
    int parent; /* among these, or -1 for the chest and -2 for the head */
    vec3s span;
} ARM[] = {{-1, {{0, 0.25F, 0}}},     {0, {{0, 0.05F, -0.3F}}},    {1, {{0.05F, 0, -0.3F}}},
           {2, {{0.08F, 0, -0.14F}}}, {3, {{0.02F, 0, -0.14F}}},   {2, {{-0.08F, 0, -0.14F}}},
           {5, {{0.02F, 0, -0.14F}}}, {-2, {{0.1F, 0.04F, 0.05F}}}};

static int arm_parent(int first, int index)
{
    int parent = ARM[index % COUNT_OF(ARM)].parent;
    return parent < 0 ? (parent == -1 ? CHEST : HEAD)
                      : first + index - index % COUNT_OF(ARM) + parent;
}

static void pose_extras(const Puppet *puppet, vec3s *at)
{
    int first = FIRST_LEG + puppet->legs * LEG_JOINTS;
    if (puppet->nub)
        at[first] = glms_vec3_add(at[FIRST_LEG + TOE], vec(0.05F, 0, -0.2F));
    for (int i = 0; puppet->arms && i < 2 * COUNT_OF(ARM); i++) {
        vec3s span = ARM[i % COUNT_OF(ARM)].span;
        span.y *= i < COUNT_OF(ARM) ? 1 : -1;
        at[first + i] = glms_vec3_add(at[arm_parent(first, i)], span);
    }
}

static void pose_puppet(const Puppet *puppet, float time, Pose *pose)
{
    float length = 0.45F * (float)(puppet->legs - 2),
          distance = distance_at(puppet, time / PUPPET_PERIOD);
    vec3s *at = pose->at;
    at[PELVIS] = vec(0, 0, PUPPET_HIP + puppet->climb * time / PUPPET_PERIOD);
    at[PELVIS].z += puppet->bob / 2 * cosf(2 * TAU * (time / PUPPET_PERIOD - puppet->duty / 2));
    at[CHEST] = glms_vec3_add(at[PELVIS], vec(length, 0, length > 0 ? 0.02F : 0.5F));
    at[HEAD] = glms_vec3_add(at[CHEST], vec(length > 0 ? 0.25F : 0, 0, 0.2F));
    at[CROWN] = glms_vec3_add(at[HEAD], length > 0 ? vec(0.25F, 0, -0.05F) : vec(0, 0, 0.2F));
    for (int leg = 0; leg < puppet->legs; leg++) {
        vec3s *joints = at + FIRST_LEG + leg * LEG_JOINTS;
        int pair = leg / 2;
        vec3s out = vec(length - 0.9F * (float)pair, leg % 2 ? -0.12F : 0.12F, 0);
        joints[HIP] = glms_vec3_add(at[PELVIS], out);
        joints[TOE] = glms_vec3_add(toe_at(puppet, leg, time), vec(out.x - distance, out.y, 0));
        joints[ANKLE] = glms_vec3_add(
            joints[TOE], vec(puppet->tiptoe ? 0.01F : -0.13F, 0, puppet->tiptoe ? 0.14F : 0.07F));
        TwoBoneJob job = {joints[HIP], joints[ANKLE], vec(1, 0, 0), 0.43F, 0.43F};
        joints[KNEE] = ik_two_bone(job).middle;
    }
    pose_extras(puppet, at);
    vec3s *marker = at + FIRST_LEG + puppet->legs * LEG_JOINTS;
    for (int i = 0; puppet->targets && i <= puppet->legs; i++)
        marker[i] = i ? at[FIRST_LEG + i * LEG_JOINTS - 1] : glms_vec3_zero();
    for (int i = 0; i < pose->joint_count; i++)
        pose->turn[i] = glms_quat_identity();
    pose->origin = (Place){distance, 0};
}

/* The legs are numbered from 1, as in Puppet.touchdown. */
static Creature *make_puppet(const Puppet *puppet)
{
    static const char *const trunk[] = {"pelvis", "chest", "head", "crown"};
    static const char *const limb[] = {"hip", "knee", "ankle", "toe"};
    Creature *creature = allocate(1, sizeof *creature);
    Rig *rig = &creature->rig;
    rig->joints = arena_take(&creature->arena, MOST_JOINTS, sizeof(Joint));
    for (int i = 0; i < FIRST_LEG; i++)
        add_joint(creature, trunk[i], 0, i - 1);
    for (int leg = 0; leg < puppet->legs; leg++) {
        int girdle = leg < 2 && puppet->legs > 2 ? CHEST : PELVIS;
        for (int i = 0; i < LEG_JOINTS; i++)
            add_joint(creature, limb[i], leg + 1, i == HIP ? girdle : rig->joint_count - 1);
    }
    for (int i = 0, marker = rig->joint_count; puppet->targets && i <= puppet->legs; i++)
        add_joint(creature, "target", i, i ? marker : PELVIS);
    if (puppet->nub)
        add_joint(creature, "nub", 0, FIRST_LEG + TOE);
    for (int i = 0, first = rig->joint_count; puppet->arms && i < 2 * COUNT_OF(ARM); i++)
        add_joint(creature, "arm", i + 1, arm_parent(first, i));
    Pose pose = pose_create(rig);
    pose_puppet(puppet, 0, &pose);
    for (int i = 0; i < rig->joint_count; i++)
        rig->joints[i].rest = pose.at[i];
    pose_destroy(&pose);
    return creature;
}

typedef struct Writer {
    Filming filming;
    const Rig *rig;
    versors axes; /* from the world's to the file's */
    int order[MOST_JOINTS], count;
    uint32_t seed;
    FILE *out;
} Writer;

static void write_length(Writer *writer, vec3s v)
{
    v = glms_vec3_divs(vec_turn(writer->axes, v), writer->filming.unit);
    fprintf(writer->out, "%.7g %.7g %.7g ", v.x, v.y, v.z);
}

static void write_turn(Writer *writer, versors turn)
{
    vec3s v = vec_turn(writer->axes, vec(turn.x, turn.y, turn.z));
    double x = v.x, y = v.y, z = v.z, w = turn.w, degrees = 180 / M_PI;
    fprintf(writer->out, "%.4f %.4f %.4f ",
            degrees * atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)),
            degrees * asin(fmax(-1, fmin(1, 2 * (w * y - z * x)))),
            degrees * atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y)));
}

static void write_joint(Writer *writer, int joint)
{
    const Joint *joints = writer->rig->joints;
    fputs(joint || writer->filming.still_root ? "JOINT " : "ROOT ", writer->out);
    if (writer->filming.anonymous)
        fprintf(writer->out, "j%d", joint);
    else
        fputs(joints[joint].name, writer->out);
    fputs("\n{\nOFFSET ", writer->out);
    write_length(writer, joint ? rig_span(writer->rig, joints[joint].parent, joint) : joints->rest);
    fputs("\nCHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation\n",
          writer->out);
    writer->order[writer->count++] = joint;
    for (int child = joint + 1; child < writer->rig->joint_count; child++)
        if (joints[child].parent == joint)
            write_joint(writer, child);
    fputs("}\n", writer->out);
}

static void write_root(Writer *writer, const Pose *pose)
{
    const Filming *filming = &writer->filming;
    versors stage = glms_quat_mul(glms_quatv(filming->heading, vec(0, 0, 1)),
                                  glms_quatv(filming->tilt, vec(0, 1, 0)));
    vec3s at = glms_vec3_add(pose->at[0], vec((float)pose->origin.x, (float)pose->origin.y, 0));
    at = vec_turn(stage, filming->on_the_spot ? vec(0, 0, at.z) : at);
    at.z += filming->floor;
    for (int axis = 0; axis < 3; axis++)
        at.raw[axis] += random_between(&writer->seed, -filming->jitter, filming->jitter);
    write_length(writer, at);
    write_turn(writer, glms_quat_mul(stage, pose->turn[0]));
}

static void write_frame(Writer *writer, const Pose *pose)
{
    write_root(writer, pose);
    for (int i = 1; i < writer->count; i++) {
        int joint = writer->order[i], parent = writer->rig->joints[joint].parent;
        versors undo = glms_quat_conjugate(pose->turn[parent]);
        vec3s span = vec_turn(undo, glms_vec3_sub(pose->at[joint], pose->at[parent]));
        float noise = writer->filming.bone_noise;
        for (int axis = 0; noise > 0 && axis < 3; axis++)
            span.raw[axis] += random_between(&writer->seed, -noise, noise);
        write_length(writer, writer->filming.zero_positions ? glms_vec3_zero() : span);
        write_turn(writer, glms_quat_normalize(glms_quat_mul(undo, pose->turn[joint])));
    }
    fputc('\n', writer->out);
}

static void write_frames(Writer *writer)
{
    const Filming *filming = &writer->filming;
    int count = (int)lroundf(filming->seconds * filming->fps);
    fprintf(writer->out, "MOTION\nFrames: %d\nFrame Time: %.8f\n", count + filming->t_pose,
            1.0 / filming->fps);
    Pose pose = pose_create(writer->rig);
    pose.origin.y = 2;
    if (filming->t_pose)
        write_frame(writer, &pose);
    const Puppet *puppet = filming->puppet;
    Cue cue = puppet ? (Cue){0} : cue_for(filming->motion, 0);
    Player *player = puppet ? NULL : player_create(filming->creature, &cue);
    for (int i = 0; i < count; i++) {
        double time = fmin(fmax((double)i / filming->fps - filming->standing, 0),
                           filming->seconds - 2 * filming->standing);
        if (puppet)
            pose_puppet(puppet, (float)time, &pose);
        else
            player_seek(player, time);
        write_frame(writer, player ? player_pose(player) : &pose);
    }
    player_destroy(player);
    pose_destroy(&pose);
}

static float or_else(float value, float usual)
{
    return value > 0 ? value : usual;
}

char *film(Filming filming)
{
    filming.seconds = or_else(filming.seconds, 3);
    filming.fps = or_else(filming.fps, 60);
    filming.unit = or_else(filming.unit, 0.01F);
    Creature *puppet = filming.puppet ? make_puppet(filming.puppet) : NULL;
    char *text;
    size_t size;
    Writer writer = {
        .filming = filming,
        .rig = puppet ? &puppet->rig : &filming.creature->rig,
        .axes = glms_quat_from_vecs(vec(0, 0, 1), vec_unit(filming.up, vec(0, 1, 0))),
        .out = open_memstream(&text, &size),
    };
    fputs(filming.still_root ? "HIERARCHY\nROOT world\n{\nOFFSET 0 0 0\n" : "HIERARCHY\n",
          writer.out);
    write_joint(&writer, 0);
    fputs(filming.still_root ? "}\n" : "", writer.out);
    write_frames(&writer);
    fclose(writer.out);
    creature_destroy(puppet);
    return text;
}

Creature *try_text(const char *text, size_t size, const ClipHints *hints, Fault *fault)
{
    FILE *stream = tmpfile();
    fwrite(text, 1, size, stream);
    rewind(stream);
    Creature *clip = bvh_load(&(ClipSource){.stream = stream, .name = "take.bvh"}, hints, fault);
    fclose(stream);
    return clip;
}

Creature *load_text(const char *text, const char *options)
{
    ClipHints hints = {0};
    Fault fault;
    char copy[256], *rest = options ? copy : NULL;
    snprintf(copy, sizeof copy, "%s", options ? options : "");
    while (rest) {
        char *value = strsep(&rest, ";"), *name = strsep(&value, "=");
        ck_assert_msg(clip_hints_set(&hints, name, value, &fault), "%s", fault.text);
    }
    Creature *clip = try_text(text, strlen(text), &hints, &fault);
    ck_assert_msg(clip != NULL, "%s", fault.text);
    return clip;
}

Creature *load_film(Filming filming, const char *options)
{
    char *text = film(filming);
    Creature *clip = load_text(text, options);
    free(text);
    return clip;
}

Player *play(const Creature *clip)
{
    Cue cue = cue_for(clip->motions, 0);
    return player_create(clip, &cue);
}

void go_to_frame(Player *player, double frame)
{
    player_seek_strides(player, frame / player_now(player)->cue.motion->recording->frame_count);
}

vec3s joint_now(Player *player, const char *name)
{
    int joint = rig_find_joint(&player_now(player)->creature->rig, name);
    ck_assert_msg(joint != NO_JOINT, "no joint '%s'", name);
    const Pose *pose = player_pose(player);
    return glms_vec3_add(pose->at[joint], vec((float)pose->origin.x, (float)pose->origin.y, 0));
}

GaitMetrics metrics_of(const Creature *clip)
{
    Player *player = play(clip);
    GaitMetrics metrics = metrics_of_motion(clip->motions, player_footfalls(player));
    player_destroy(player);
    return metrics;
}

const char *foot_joint(const Creature *clip, const char *label)
{
    int foot = rig_find_foot(&clip->rig, label);
    return foot < 0 ? "no such foot" : clip->rig.joints[clip->rig.feet[foot].joint].name;
}

static float distance_moved(Player *player, const char *joint, int from, int to)
{
    go_to_frame(player, from);
    vec3s start = joint_now(player, joint);
    go_to_frame(player, to);
    return glms_vec3_distance(start, joint_now(player, joint));
}

float worst_slide(const Creature *clip)
{
    Player *player = play(clip);
    const Footfalls *footfalls = player_footfalls(player);
    float worst = 0;
    for (int foot = 0; foot < clip->rig.foot_count; foot++)
        for (int start = 0, end; start < footfalls->count; start = end + 1) {
            for (end = start; end < footfalls->count && foot_in(footfalls->samples[end], foot);)
                end++;
            int edge = (end - start + 3) / 4;
            const char *joint = foot_joint(clip, clip->rig.feet[foot].label);
            if (end - start > 3 && start > 0)
                worst = fmaxf(worst, distance_moved(player, joint, start + edge, end - 1 - edge));
        }
    player_destroy(player);
    return worst;
}
