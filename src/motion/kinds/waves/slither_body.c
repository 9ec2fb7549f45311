/* The joints are first set on the track, and then the neck's turn and the pose's bends lift the
 * front of the body off it. */
#include "motion/kinds/waves/slither_body.h"

#include "motion/kinds/stance.h"

/* A sidewinder carries this much of itself off the track, and turns it to look where it is going.
 */
static const float NECK = 0.18F, NECK_TURN = 0.8F;
/* Two parts of a sidewinder can both stand still only if they lie within this angle. */
static const float PARALLEL = 0.004F;
static const float BEND_SPRING = 0.04F, BEND_FRICTION = 0.69F;

/* How much of the neck's turn and lift a joint has. */
static float neck_share(const Spine *spine, int place)
{
    return glm_smoothstep(0, NECK, NECK - spine->along[place]);
}

static vec3s point_for(const Mover *mover, int place, float where)
{
    const Slithering *self = (const Slithering *)mover->state;
    const Spine *spine = &slither_of(mover)->spine;
    TrackPoint point = track_at(&self->track, where);
    float clear = glm_lerp(point.clear, 1, neck_share(spine, place));
    return vec(point.x, point.y,
               mover->creature->rig.joints[spine->joints[place]].rest.z +
                   ground_near(mover, vec(point.x, point.y, 0)) +
                   self->grip.value * self->lift.value * clear);
}

void slither_lie_on_track(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    int last = spine->count - 1;
    self->where[last] = self->track.tail;
    self->at[last] = point_for(mover, last, self->track.tail);
    bool level = self->grip.value == 0 && terrain_is_flat(&mover->terrain);
    for (int i = last - 1; i >= 0; i--) {
        float bone = (spine->along[i + 1] - spine->along[i]) * spine->length, rise = 0;
        self->where[i] = self->where[i + 1] + bone / self->track.spacing;
        for (int pass = level; pass < 2; pass++) {
            rise = point_for(mover, i, self->where[i]).z - self->at[i + 1].z;
            rise = glm_clamp(rise, -0.9F * bone, 0.9F * bone);
            self->where[i] =
                track_chord(&self->track, self->where[i + 1], sqrtf(bone * bone - rise * rise));
        }
        TrackPoint point = track_at(&self->track, self->where[i]);
        self->at[i] = vec(point.x, point.y, self->at[i + 1].z + rise);
    }
}

static float yaw_of(vec3s bone)
{
    return atan2f(bone.y, bone.x);
}

static float pitch_of(vec3s bone)
{
    return atan2f(bone.z, hypotf(bone.x, bone.y));
}

/* A bone that has been turned off the track and into rising ground is tipped up on to it. */
static vec3s clear_of_ground(const Mover *mover, int place, vec3s from, vec3s bone)
{
    float rest = mover->creature->rig.joints[slither_of(mover)->spine.joints[place]].rest.z;
    float length = glms_vec3_norm(bone);
    for (int pass = 0; pass < 2 && !terrain_is_flat(&mover->terrain); pass++) {
        float rise = rest + ground_near(mover, glms_vec3_add(from, bone)) - from.z;
        if (rise > bone.z)
            bone = vec_turn(turn_from_angles(yaw_of(bone), asinf(fminf(rise / length, 1)), 0),
                            vec(length, 0, 0));
    }
    return bone;
}

void slither_raise_front(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    float yaw = 0, pitch = 0;
    vec3s lying = self->at[spine->count - 1];
    for (int i = spine->count - 2; i >= 0; i--) {
        vec3s bone = glms_vec3_sub(self->at[i], lying);
        lying = self->at[i];
        yaw += self->yaws[i + 1].angle + (i == 0 ? self->yaws[0].angle : 0);
        pitch += self->pitches[i + 1].angle + (i == 0 ? self->pitches[0].angle : 0);
        float look = NECK_TURN * self->grip.value * neck_share(spine, i) *
                     track_at(&self->track, (self->where[i] + self->where[i + 1]) / 2).veer;
        if (yaw != 0 || pitch != 0 || look != 0)
            bone = vec_turn(turn_from_angles(yaw_of(bone) + yaw - look, pitch_of(bone) + pitch, 0),
                            vec(glms_vec3_norm(bone), 0, 0));
        if (yaw != 0 || pitch != 0 || self->grip.value * neck_share(spine, i) > 0)
            bone = clear_of_ground(mover, i, self->at[i + 1], bone);
        self->at[i] = glms_vec3_add(self->at[i + 1], bone);
    }
}

void slither_follow_pose(Mover *mover, float ticks)
{
    Slithering *self = state_of(mover);
    const Motion *motion = mover->cue.motion;
    const Channels *channels = &mover->creature->channels;
    const Spine *spine = &slither_of(mover)->spine;
    float values[CHANNEL_MAX];
    channels_sample(channels, motion->tracks, motion->track_count, mover->strides, values);
    float share = travels(&mover->cue) ? 1 : glm_smoothstep(0.85F, 1.1F, self->laid);
    for (int i = 0; i < spine->count; i++) {
        vec3s goal =
            glms_vec3_scale(channels_triple(channels, values, spine->joints[i], AXIS_YAW), share);
        if (ticks == 0) {
            self->yaws[i].angle = goal.x;
            self->pitches[i].angle = goal.y;
        }
        link_follow(&self->yaws[i], goal.x, BEND_SPRING, BEND_FRICTION, ticks);
        link_follow(&self->pitches[i], goal.y, BEND_SPRING, BEND_FRICTION, ticks);
    }
}

static bool on_straight(const Slithering *self, const Spine *spine, int place)
{
    return spine->along[place] >= NECK && track_at(&self->track, self->where[place]).clear == 0;
}

int slither_anchor(const Slithering *self, const Spine *spine)
{
    int anchor = -1;
    for (int i = 0; i < spine->count; i++)
        if (on_straight(self, spine, i) &&
            (anchor < 0 || fabsf(spine->along[i] - 0.6F) < fabsf(spine->along[anchor] - 0.6F)))
            anchor = i;
    while (anchor >= 0 && anchor + 1 < spine->count && on_straight(self, spine, anchor + 1))
        anchor++;
    return anchor;
}

FootSet slither_contacts(const Mover *mover, int anchor)
{
    const Slithering *self = (const Slithering *)mover->state;
    const Rig *rig = &mover->creature->rig;
    const Spine *spine = &slither_of(mover)->spine;
    bool grips = anchor >= 0 && self->grip.value == 1;
    FootSet contacts = 0;
    for (int foot = 0; foot < rig->foot_count; foot++) {
        int place = spine_place(spine, rig->feet[foot].joint);
        bool on = place >= 0;
        if (on && !travels(&mover->cue))
            on = self->at[place].z - point_for(mover, place, self->where[place]).z <
                 0.002F * spine->length;
        else if (on && slither_of(mover)->lift == 0)
            on = track_at(&self->track, self->where[place]).veer > 0;
        else if (on)
            on = grips && on_straight(self, spine, place) &&
                 fabsf(wrap_angle(track_bearing(&self->track, self->where[place]) -
                                  yaw_of(self->drift) - PI)) < PARALLEL;
        contacts |= (FootSet)((unsigned)on << foot);
    }
    return contacts;
}

static void plough(Slithering *self, const Spine *spine, vec3s to)
{
    if (!self->ploughing ||
        furrows_extend(&self->furrows, self->ploughing, to) > spine->length / 28)
        self->ploughing = furrows_begin(&self->furrows, to);
}

static int neck_joint(const Spine *spine)
{
    int neck = 1;
    while (neck + 1 < spine->count && spine->along[neck] < NECK)
        neck++;
    return neck;
}

void slither_mark_ground(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    bool grips = self->grip.value > 0.5F;
    if (grips)
        self->ploughing = 0;
    else
        plough(self, spine, self->at[neck_joint(spine)]);
    for (int i = 1; i < spine->count; i++) {
        bool was = self->down[i];
        self->down[i] = on_straight(self, spine, i);
        if (!grips)
            self->landed_in[i] = 0;
        if (!grips || was || !self->down[i])
            continue;
        self->landed_in[i] = self->landed_in[i - 1] ? self->landed_in[i - 1]
                                                    : furrows_begin(&self->furrows, self->at[i]);
        furrows_extend(&self->furrows, self->landed_in[i], self->at[i]);
    }
}

static vec3s on_track(const GroundTrack *track, float where)
{
    TrackPoint point = track_at(track, where);
    return vec(point.x, point.y, 0);
}

/* Each joint came down at the start of a straight, and the straight has slid back under it since.
 */
static void start_sidewinders_furrows(Mover *mover, float wave, vec3s repeat)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    const GroundTrack *track = &self->track;
    float neck = self->where[neck_joint(spine)];
    int straight = 1;
    while (straight + 1 < TRACK_POINTS &&
           (track->points[straight].clear > 0 || track->points[straight - 1].clear == 0))
        straight++;
    vec3s along = glms_vec3_scale(self->drift, -track->spacing);
    for (int waves = -2; (float)straight + (float)waves * wave < neck; waves++) {
        float where = (float)straight + (float)waves * wave;
        vec3s start = vec_along(on_track(track, (float)straight), repeat, (float)waves);
        int furrow = furrows_begin(&self->furrows, vec_along(start, along, neck - where));
        for (int i = neck_joint(spine); i < spine->count && self->where[i] >= where; i++) {
            furrows_extend(&self->furrows, furrow, vec_along(start, along, self->where[i] - where));
            self->landed_in[i] = furrow;
            self->down[i] = on_straight(self, spine, i);
        }
    }
}

void slither_start_furrows(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    /* A wave's length in the track's points, and how far it goes over the ground. */
    float wave = self->wavelength / self->track.spacing;
    vec3s repeat = glms_vec3_sub(on_track(&self->track, wave), on_track(&self->track, 0));
    if (self->grip.value > 0) {
        start_sidewinders_furrows(mover, wave, repeat);
        return;
    }
    /* Behind the tail, it is the wave that the body is on, a wavelength back. */
    bool repeats = travels(&mover->cue) && wave < TRACK_POINTS;
    for (int i = repeats ? -(int)wave : 0; (float)i < self->where[neck_joint(spine)]; i++)
        plough(self, spine,
               i < 0 ? glms_vec3_sub(on_track(&self->track, (float)i + wave), repeat)
                     : on_track(&self->track, (float)i));
}

/* Whatever else hangs from the spine goes by its channels. */
void slither_pose(const Mover *mover, Pose *pose)
{
    const Slithering *self = (const Slithering *)mover->state;
    const Creature *creature = mover->creature;
    const Rig *rig = &creature->rig;
    const Motion *motion = mover->cue.motion;
    const Spine *spine = &slither_of(mover)->spine;
    float values[CHANNEL_MAX];
    channels_sample(&creature->channels, motion->tracks, motion->track_count, mover->strides,
                    values);
    for (int joint = 0; joint < rig->joint_count; joint++) {
        int place = spine_place(spine, joint), parent = rig->joints[joint].parent;
        if (place < 0) {
            vec3s own = channels_triple(&creature->channels, values, joint, AXIS_YAW);
            pose->at[joint] = glms_vec3_add(
                pose->at[parent], vec_turn(pose->turn[parent], rig_span(rig, parent, joint)));
            pose->turn[joint] =
                glms_quat_mul(pose->turn[parent], turn_from_angles(own.x, own.y, own.z));
            continue;
        }
        int front = int_max(0, int_min(place - (place < spine->top), spine->count - 2));
        vec3s bone = glms_vec3_sub(self->at[front], self->at[front + 1]);
        vec3s rest = rig_span(rig, spine->joints[front + 1], spine->joints[front]);
        pose->at[joint] = vec_yaw(self->at[place], -mover->heading);
        pose->turn[joint] = turn_from_angles(yaw_of(bone) - mover->heading - yaw_of(rest),
                                             pitch_of(bone) - pitch_of(rest), 0);
    }
    furrows_show(&self->furrows, mover->heading, pose);
}
