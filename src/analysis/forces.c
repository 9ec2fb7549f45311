/* In a gait, a pose knows the forces that moved it. In a posture the channels place the body, so
 * its centre of mass is differenced over time, and the force that took is shared among the feet. */
#include "analysis/forces.h"

#include "analysis/bouts.h"

/* Differences are taken over a tick, within which a posture need not be smooth. */
static const float STEP = 1.0F / TICKS_PER_SECOND;

enum { LEAST_LEAD_IN = 2, MOST_LEAD_IN = 4 }; /* strides */

static ForceSample sample_of(const Pose *pose)
{
    const Kinetics *kinetics = &pose->kinetics;
    ForceSample sample = {
        .place = place_plus(pose->origin, kinetics->centre),
        .z = pose->ground + kinetics->centre.z,
        .velocity = kinetics->velocity,
    };
    for (int i = 0; i < FOOT_MAX; i++)
        sample.forces[i] = kinetics->forces[i];
    return sample;
}

/* Replaces the sample's velocity and total force. */
static void difference(Player *player, const Pose *pose, ForceSample *sample)
{
    PoseStorage storage;
    Pose near = pose_stored_in(&storage, &player_now(player)->creature->rig);
    double now = player_now(player)->time + pose->time - player_pose(player)->time;
    double middle = fmax(now, STEP);
    float gravity = pose->kinetics.gravity;
    vec3s at[3];
    for (int i = 0; i < 3; i++) {
        player_peek_time(player, middle + (double)STEP * (i - 1), &near);
        ForceSample then = near.kinetics.known ? sample_of(&near) : *sample;
        at[i] = vec((float)(then.place.x - sample->place.x),
                    (float)(then.place.y - sample->place.y), (float)(then.z - sample->z));
    }
    sample->velocity = glms_vec3_divs(glms_vec3_sub(at[2], at[0]), 2 * STEP);
    vec3s total = vec_along(glms_vec3_add(at[0], at[2]), at[1], -2);
    total = glms_vec3_divs(total, STEP * STEP * gravity);
    total.z = fmaxf(total.z + 1, 0);

    float load = 0;
    for (int i = 0; i < FOOT_MAX; i++) {
        load += sample->forces[i].z;
        total = glms_vec3_sub(total, sample->forces[i]);
    }
    /* A foot that is barely on the ground cannot make up much. */
    for (int i = 0; i < FOOT_MAX; i++)
        sample->forces[i] =
            vec_along(sample->forces[i], total, sample->forces[i].z / fmaxf(load, 0.25F));
}

static ForceSample measure(Player *player, const Pose *pose)
{
    ForceSample sample = sample_of(pose);
    float gravity = pose->kinetics.gravity;
    if (pose->kinetics.known && !pose->kinetics.exact)
        difference(player, pose, &sample);
    sample.energy = (Energy){glms_vec3_norm2(sample.velocity) / 2, gravity * sample.z};
    return sample;
}

bool forces_now(Player *player, ForceSample *sample)
{
    if (!player_pose(player)->kinetics.known)
        return false;
    *sample = measure(player, player_pose(player));
    return true;
}

/* Cavagna, Thys and Zamboni (1976): each work is the sum of an energy's rises over the stride.
 * The steady climb or descent of a slope is no exchange, and is left out. */
static float recovery_of(const ForceSample *samples, float gravity, double climb)
{
    double vertical = 0, forward = 0, total = 0;
    for (int i = 1; i < FORCE_SAMPLES; i++) {
        const ForceSample *a = &samples[i - 1], *b = &samples[i];
        double rising = (b->velocity.z * b->velocity.z - a->velocity.z * a->velocity.z) / 2;
        double up = b->energy.potential - a->energy.potential - gravity * climb + rising;
        double along = b->energy.kinetic - a->energy.kinetic - rising;
        vertical += fmax(up, 0);
        forward += fmax(along, 0);
        total += fmax(up + along, 0);
    }
    return vertical + forward > 0 ? (float)(1 - total / (vertical + forward)) : 0;
}

bool forces_between(Player *player, double from, double to, StrideForces *stride)
{
    if (!player_pose(player)->kinetics.known)
        return false;
    *stride = (StrideForces){.gravity = player_pose(player)->kinetics.gravity};
    PoseStorage storage;
    Pose pose = pose_stored_in(&storage, &player_now(player)->creature->rig);
    for (int i = 0; i < FORCE_SAMPLES; i++) {
        player_peek(player, from + (to - from) * i / FORCE_SAMPLES, &pose);
        stride->samples[i] = measure(player, &pose);
        for (int foot = 0; foot < FOOT_MAX; foot++) {
            stride->peaks[foot] = fmaxf(stride->peaks[foot], stride->samples[i].forces[foot].z);
            stride->peak = fmaxf(stride->peak, stride->peaks[foot]);
        }
    }
    player_peek(player, to, &pose);
    double climb = (sample_of(&pose).z - stride->samples[0].z) / FORCE_SAMPLES;
    stride->recovery = recovery_of(stride->samples, stride->gravity, climb);
    return true;
}

/* The strides at a bout's ends are spent in getting into it and out of it. Slowed, the body falls
 * further in each than it did in life. */
static bool forces_over_bout(Player *player, const Recording *recording, StrideForces *stride)
{
    const Bout *bout = recording_longest_bout(recording);
    if (!bout || recording->slowing > 1)
        return false;
    double period = 1 / bout->metrics.frequency, whole = recording_seconds(recording);
    double lead_in = fmin((bout->end - bout->start - period) / 2, MOST_LEAD_IN * period);
    double from = floor(fmax(player_now(player)->strides, 0)) + (bout->start + lead_in) / whole;
    return lead_in >= LEAST_LEAD_IN * period &&
           forces_between(player, from, from + period / whole, stride);
}

bool forces_over_stride(Player *player, StrideForces *stride)
{
    const Recording *recording = player_now(player)->cue.motion->recording;
    if (recording)
        return forces_over_bout(player, recording, stride);
    double start = fmax(floor(player_now(player)->strides + 1e-6), 0);
    return forces_between(player, start, start + 1, stride);
}
