/* Only the head is steered. Whatever is asked, be it a turn, a new wave or a coil, is laid as track
 * ahead of it, and reaches the rest of the body as that slides up. So nothing needs blending. */
#include "motion/kinds/stance.h"
#include "motion/kinds/waves/slither_body.h"

enum { KNOB_FREQUENCY, KNOB_WAVELENGTH, KNOB_ANGLE, KNOB_LIFT };
enum { KNOB_TEMPO, KNOB_COIL };

/* Radians in a body's length: the fastest and slowest that it turns, and the sharpest kink. */
static const float MOST_TURN = 3.5F, LEAST_TURN = 0.4F, SHARPEST = 24;
static const float TURN_GAIN = 8, SPEED_GAIN = 8, BRAKING_GAIN = 2;
/* The share of a spiral's area that a coil covers: its inner radius is 0.45 of its outer. */
static const float SPIRAL = 0.8F;
static const float GRIP_SECONDS = 0.25F;

static float rate_of(const Cue *cue)
{
    const Slither *slither = cue->motion->data;
    return cue->pace * (travels(cue) ? cue->knobs[KNOB_FREQUENCY]
                                     : slither->frequency * cue->knobs[KNOB_TEMPO]);
}

static float coil_of(const Cue *cue)
{
    return travels(cue) ? NAN : glm_rad(cue->knobs[KNOB_COIL]);
}

static void take_up_wave(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Slither *slither = slither_of(mover);
    const float *knobs = mover->cue.knobs;
    bool gait = travels(&mover->cue);
    self->curve =
        gait ? serpenoid_make(glm_rad(knobs[KNOB_ANGLE]), slither->curve.duty) : slither->curve;
    self->wavelength =
        (gait ? knobs[KNOB_WAVELENGTH] : slither->wavelength) * slither->spine.length;
}

static float steered(float axis, float goal, float step)
{
    float gap = fabsf(goal - axis);
    float turn = glm_clamp(TURN_GAIN * gap, LEAST_TURN, MOST_TURN) * step;
    return turn >= gap ? goal : axis + copysignf(turn, goal - axis);
}

/* A coil is an Archimedean spiral, laid from the outside in. A sidewinder turns only in the air. */
static void lay_point(Mover *mover)
{
    Slithering *self = state_of(mover);
    float step = self->track.spacing / slither_of(mover)->spine.length;
    self->laid = fminf(self->laid + step, 2);
    self->phase = wrap_phase(self->phase + self->track.spacing / self->wavelength);
    float clear = serpenoid_clear(&self->curve, self->phase);
    if (!travels(&mover->cue)) {
        float share = (1 - sqrtf(1 - SPIRAL * fminf(self->laid, 1))) / (1 - sqrtf(1 - SPIRAL));
        self->axis = self->coil_from + self->coil * share;
    } else if (clear > 0) {
        self->axis = steered(self->axis, mover->cue.facing - self->curve.skew, step);
    }
    float wanted = self->axis + serpenoid_bearing(&self->curve, clear);
    float most =
        SHARPEST * step + 3 * PI * self->curve.angle * self->track.spacing / self->wavelength;
    self->bearing += glm_clamp(wanted - self->bearing, -most, most);
    track_extend(&self->track, self->bearing, clear, self->bearing - self->axis - self->curve.skew);
}

static void shift_body(Slithering *self, const Spine *spine, vec3s by)
{
    track_shift(&self->track, by);
    for (int i = 0; i < spine->count; i++)
        self->at[i] = glms_vec3_add(self->at[i], by);
}

/* The middle of the body. The ends count for little, so that it does not wag with the waves. */
static vec3s find_middle(const Slithering *self, const Spine *spine)
{
    vec3s sum = vec(0, 0, 0);
    float total = 0;
    for (int i = 0; i < spine->count; i++) {
        float weight = 0.05F + glm_pow2(4 * spine->along[i] * (1 - spine->along[i]));
        sum = vec_along(sum, self->at[i], weight);
        total += weight;
    }
    return vec(sum.x / total, sum.y / total, 0);
}

static float wanted_sliding(const Mover *mover)
{
    const Slithering *self = (const Slithering *)mover->state;
    const Slither *slither = slither_of(mover);
    if (travels(&mover->cue))
        return rate_of(&mover->cue) * self->wavelength;
    float left = (TRACK_POINTS - 1) * self->track.spacing - self->laid * slither->spine.length -
                 self->track.tail * self->track.spacing;
    return glm_clamp(BRAKING_GAIN * left, 0, slither->spine.length / slither->seconds);
}

static float lift_of(const Cue *cue)
{
    const Slither *slither = cue->motion->data;
    return slither->lift > 0 ? cue->knobs[KNOB_LIFT] : 0;
}

static void start(Mover *mover)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    take_up_wave(mover);
    track_start(&self->track, spine->length);
    self->coil = coil_of(&mover->cue);
    self->coil_from = mover->heading - self->coil;
    self->axis = travels(&mover->cue) ? mover->heading - self->curve.skew : self->coil_from;
    self->phase = wrap_phase(mover->strides);
    self->bearing =
        self->axis + serpenoid_bearing(&self->curve, serpenoid_clear(&self->curve, self->phase));
    for (int i = 0; i < TRACK_POINTS; i++)
        lay_point(mover);
    self->lift = ease_at(lift_of(&mover->cue));
    self->grip = ease_at(self->lift.value > 0);
    self->drift = vec_yaw(vec(-1, 0, 0), self->axis + self->curve.angle);
    self->sliding = wanted_sliding(mover);
    steering_start(&self->steering, mover, rate_of(&mover->cue),
                   self->sliding * self->curve.stride);

    slither_follow_pose(mover, 0);
    slither_lie_on_track(mover);
    track_shift(&self->track, glms_vec3_negate(find_middle(self, spine)));
    slither_lie_on_track(mover);
    slither_raise_front(mover);
    slither_start_furrows(mover);
    mover->contacts = slither_contacts(mover, slither_anchor(self, spine));
}

/* A new coil ends facing as asked, by the nearest number of turns to its own. */
static void recue(Mover *mover, const Cue *before)
{
    Slithering *self = state_of(mover);
    const Cue *cue = &mover->cue;
    take_up_wave(mover);
    if (travels(cue) && !travels(before)) {
        float wound = TAU * roundf((self->axis - before->facing) / TAU);
        self->axis -= wound;
        self->bearing -= wound;
    }
    bool stays = travels(cue) ? cue->motion == before->motion
                              : coil_of(cue) == coil_of(before) && cue->facing == before->facing;
    if (stays)
        return;
    self->laid = 0;
    self->coil_from = self->bearing;
    self->coil = coil_of(cue) + wrap_angle(cue->facing - self->bearing - coil_of(cue));
}

static void slide(Mover *mover, float distance)
{
    Slithering *self = state_of(mover);
    self->track.tail += distance / self->track.spacing;
    for (; self->track.tail >= 1; self->track.tail--)
        lay_point(mover);
    track_shift(&self->track, glms_vec3_scale(self->drift, distance * self->grip.value));
}

static void advance(Mover *mover, float ticks)
{
    Slithering *self = state_of(mover);
    const Spine *spine = &slither_of(mover)->spine;
    float seconds = ticks / TICKS_PER_SECOND, lift = lift_of(&mover->cue);
    int anchor = self->grip.value > 0 ? slither_anchor(self, spine) : -1;
    vec3s held = self->at[int_max(anchor, 0)];
    if (anchor >= 0)
        self->drift = vec_yaw(vec(-1, 0, 0), track_bearing(&self->track, self->where[anchor]));
    bool pinned = anchor >= 0 && self->grip.value == 1;

    /* It slithers until all of it lies along a sidewinder's track. */
    steering_pursue(&self->grip, lift > 0 && self->laid > 1, GRIP_SECONDS, ticks);
    steering_pursue(&self->lift, lift > 0 ? lift : self->lift.goal, GRIP_SECONDS, ticks);
    steering_advance(&self->steering, mover, rate_of(&mover->cue), ticks);
    float distance = self->sliding * seconds;
    self->sliding = glm_lerp(self->sliding, wanted_sliding(mover), SPEED_GAIN * seconds);
    slide(mover, distance);
    slither_follow_pose(mover, ticks);
    slither_lie_on_track(mover);
    if (pinned)
        shift_body(self, spine, vec(held.x - self->at[anchor].x, held.y - self->at[anchor].y, 0));
    vec3s middle = find_middle(self, spine);
    slither_raise_front(mover);

    middle.z = ground_near(mover, middle);
    stance_shift(mover, middle);
    shift_body(self, spine, glms_vec3_negate(middle));
    furrows_shift(&self->furrows, glms_vec3_negate(middle));
    slither_mark_ground(mover);
    mover->speed = self->sliding * self->curve.stride;
    mover->contacts = slither_contacts(mover, pinned ? anchor : -1);
}

const MotionKind slither_kind = {
    .start = start,
    .sketch = start,
    .recue = recue,
    .advance = advance,
    .pose = slither_pose,
    .blends = true,
    .follows_terrain = true,
    .state_size = sizeof(Slithering),
};

void slither_offer_knobs(Motion *motion)
{
    const Slither *slither = motion->data;
    Knob *knobs = motion->knobs;
    if (motion->role != ROLE_GAIT) {
        knobs[KNOB_TEMPO] = knob_of("tempo", "", 0.25F, 4, 1);
        knobs[KNOB_COIL] = knob_of("coil", "deg", 0, 900, glm_deg(slither->coil));
        motion->knob_count = KNOB_COIL + 1;
        return;
    }
    bool lifts = slither->lift > 0;
    float frequency = slither->frequency;
    knobs[KNOB_FREQUENCY] = knob_of("frequency", "Hz", frequency / 4, frequency * 2.5F, frequency);
    knobs[KNOB_WAVELENGTH] =
        knob_of("wavelength", "", 0.35F, lifts ? 0.75F : 1.2F, slither->wavelength);
    knobs[KNOB_ANGLE] =
        knob_of("angle", "deg", lifts ? 30 : 10, 100, glm_deg(slither->curve.angle));
    knobs[KNOB_LIFT] = knob_of("lift", "m", slither->lift / 4, slither->lift * 2, slither->lift);
    motion->knob_count = lifts ? KNOB_LIFT + 1 : KNOB_LIFT;
}
