/* The centre of mass is a particle. Gravity and the feet that are down move it, and nothing else
 * does, so flight is ballistic and the forces reported are the ones that acted.
 *
 * A runner gives each stance a pulse that carries the foot's share of the weight. Those keep a
 * steady stride going by themselves. When steps are uneven, or the speed or the ground changes,
 * the pulses are scaled as little as will bring the body to the anchor at the touchdowns and
 * lift-offs ahead. A walker always has a foot down, so it simply follows its vault. */
#include "motion/legs/state.h"

enum { EVENT_MAX = 2 * FOOT_MAX * 2, MOST_RELAXATIONS = 6 };

/* In strides: */
static const float HORIZON = 1.2F;
static const float ANCHOR_LAG = 0.08F;
static const float FLIGHT_NEAR = 0.25F, FLIGHT_FAR = 0.6F; /* a walker starts to run between */
static const float CALMING = 0.2F;                         /* for a runner to start walking */
/* The price of missing the anchor against that of changing the pulses. It has errors made up in
 * about a step. */
static const float LAXITY = 1.5e-4F;
static const float MOST_GAIN = 3;  /* times gravity */
static const float MOST_SHEAR = 1; /* a foot's push along the ground, as a share of its load */
static const float QUICKEST_BOUNCE =
    TICKS_PER_SECOND / 5.0F;          /* Hz; a plan needs ticks to work in */
static const float ON_COURSE = 0.03F; /* of the hip height */
static const float RELEASE_SECONDS = 0.4F, CATCH_SECONDS = 0.15F;

/* The course's velocity and acceleration, in the world's axes. */
static Excursion course_now(const Mover *mover)
{
    const Legs *legs = legs_in(mover);
    float speed = legs->speed.value;
    Excursion course = {
        .velocity = vec_yaw(vec(speed, 0, 0), mover->heading),
        .acceleration =
            vec_yaw(vec(legs->speed.rate, speed * legs->heading.rate, 0), mover->heading),
    };
    if (!terrain_is_flat(&mover->terrain)) {
        float step = 0.25F / legs->frequency.value;
        float ahead = legs_course(mover, step).at.z, behind = legs_course(mover, -step).at.z;
        course.velocity.z = (ahead - behind) / (2 * step);
        course.acceleration.z = (ahead + behind) / (step * step);
    }
    return course;
}

static Vault vault_for(const Mover *mover, const Cadence *cadence, const PulseTrain *train)
{
    const Sequence *sequence = &legs_in(mover)->sequence;
    /* The lame end of a quadruped is about half of its mass. */
    float limp = sequence_limp(sequence, cadence, train->rig) / 2;
    return vault_over(train, cadence->vault, sequence->lame, limp);
}

/* A runner's anchor is its highest touchdown or lift-off. */
static Excursion bounce_from_anchor(const PulseTrain *train, float time)
{
    Excursion bounce = bounce_at(train, time);
    float highest = -INFINITY;
    for (int i = 0; i < 2 * train->rig->foot_count; i++) {
        const Pulse *pulse = &train->pulses[i / 2];
        highest =
            glm_max(highest, bounce_at(train, pulse->middle + (i % 2 ? 1 : -1) * pulse->half).at.z);
    }
    bounce.at.z -= highest;
    return bounce;
}

Excursion dynamics_steady(const Mover *mover, float phase)
{
    const Legs *legs = legs_in(mover);
    Cadence cadence = legs_cadence(legs, 0);
    PulseTrain train = sequence_pulses(&legs->sequence, &cadence, rig_of(mover));
    float walking = pulse_train_flight(&train) > 0 ? 0 : cadence_walking(&cadence, train.rig);
    Excursion vault = {0}, bounce = {0};
    if (walking > 0) {
        Vault waves = vault_for(mover, &cadence, &train);
        vault = vault_at(&waves, phase * train.period);
    }
    if (walking < 1)
        bounce = bounce_from_anchor(&train, phase * train.period);
    return (Excursion){.at = glms_vec3_lerp(bounce.at, vault.at, walking),
                       .velocity = glms_vec3_lerp(bounce.velocity, vault.velocity, walking)};
}

/* A stance longer than this is no part of a run. */
static float long_stance(float usual, float period)
{
    return usual + CROUCH_STRIDES * period;
}

/* A leap from rest is a countermovement: the body drops, and then the feet push. This is how long
 * before lift-off the push must be centred, for the body to leave from the height it stood at. */
static float countermovement(const PulseTrain *train, float flight)
{
    float crouch = CROUCH_STRIDES * train->period;
    return crouch * crouch / (2 * crouch + flight);
}

/* A foot that has stood for long has time to crouch before it pushes off. One that will stand for
 * long lands as usual. */
static Pulse pulse_of(Contact contact, const PulseTrain *train, int foot)
{
    if (!isfinite(contact.down))
        return (Pulse){.half = 1};
    float usual = 2 * train->pulses[foot].half;
    float up = isfinite(contact.up) ? contact.up : contact.down + usual;
    float stance = up - contact.down;
    float half = glm_clamp(stance / 2, 0.01F * usual, glm_max(usual, 0.3F * train->period));
    float flight = stance > long_stance(usual, train->period) ? pulse_train_flight(train) : 0;
    if (flight > 0)
        half = glm_max(usual / 2, countermovement(train, flight));
    return (Pulse){up - half, half, train->pulses[foot].area};
}

vec3s dynamics_limp(const Mover *mover, const Forecast *forecast, float time)
{
    const Legs *legs = legs_in(mover);
    int lame = legs->sequence.lame;
    if (lame == NO_FOOT || !legs->sequence.gait || !isfinite(forecast->contacts[lame][0].up))
        return vec(0, 0, 0);
    Cadence cadence = legs_cadence(legs, 0);
    Contact contact = forecast->contacts[lame][0];
    float rise = sequence_limp(&legs->sequence, &cadence, rig_of(mover)) *
                 cosf(TAU * cadence.frequency * (time - (contact.down + contact.up) / 2));
    const Foot *foot = &rig_of(mover)->feet[lame];
    bool fore = foot->pair == PAIR_FORE && rig_of(mover)->foot_count > 2;
    return fore ? vec(rise, 0, 0) : vec(0, rise, (float)foot->side * rise);
}

/* Seconds until no foot is down, or about `most` if that is sooner. */
static float time_to_flight(const Forecast *forecast, int count, float most)
{
    float until = 0;
    for (bool extended = true; extended && until < most;) {
        extended = false;
        for (int foot = 0; foot < count; foot++)
            for (int i = 0; i < FORECAST_LENGTH; i++) {
                Contact contact = forecast->contacts[foot][i];
                if (contact.down <= until + 2e-3F * most && contact.up > until) {
                    until = contact.up;
                    extended = true;
                }
            }
    }
    return until;
}

/* The next time in which no foot is down, if it begins in the coming tick. What is so small that
 * it would hit the ground in that time, as an ant would, is borne through it. */
static Contact gap_ahead(const Forecast *forecast, const PulseTrain *usual)
{
    int count = usual->rig->foot_count;
    Contact gap = {INFINITY, time_to_flight(forecast, count, TICK)};
    for (int foot = 0; foot < count; foot++)
        for (int i = 0; i < FORECAST_LENGTH; i++)
            if (forecast->contacts[foot][i].down > gap.up)
                gap.down = glm_min(gap.down, forecast->contacts[foot][i].down);
    float fall = usual->gravity * glm_pow2(gap.down - gap.up) / 2;
    return fall < ON_COURSE * usual->rig->hip_height ? gap : (Contact){0};
}

static float walking_wanted(const Mover *mover, const Forecast *forecast, Cadence cadence)
{
    const Rig *rig = rig_of(mover);
    float period = 1 / cadence.frequency;
    float flight = time_to_flight(forecast, rig->foot_count, (FLIGHT_FAR + 0.02F) * period);
    bool leaps = flight < (CROUCH_STRIDES + 0.01F) * period;
    float longest = long_stance(cadence.duty * period, period);
    /* A foot that stays down for long makes a walker of any gait. */
    for (int foot = 0; foot < rig->foot_count; foot++) {
        Contact contact = forecast->contacts[foot][0];
        if (!leaps && contact.down <= 0 && contact.up - contact.down > longest)
            cadence.duty = 1;
    }
    if (cadence.frequency > QUICKEST_BOUNCE || legs_shuffling(legs_in(mover)))
        return 1;
    float walking = cadence_walking(&cadence, rig);
    cadence.duty = 0;
    return glm_max(walking * glm_smoothstep(FLIGHT_NEAR * period, FLIGHT_FAR * period, flight),
                   cadence_walking(&cadence, rig));
}

static Vault vault_now(const Mover *mover, const Cadence *cadence, PulseTrain train)
{
    for (int foot = 0; foot < train.rig->foot_count; foot++)
        train.pulses[foot] = legs_in(mover)->feet[foot].pulse;
    return vault_for(mover, cadence, &train);
}

/* The force that the vault needs, and a critically damped pull on to it. */
static void plan_support(Mover *mover, const Vault *vault, const Excursion *course, float gravity)
{
    Dynamics *dynamics = &legs_of(mover)->dynamics;
    float heading = mover->heading;
    float rate = glm_min(3.5F * sqrtf(GRAVITY / rig_of(mover)->hip_height), 0.4F / TICK);
    Excursion now = vault_at(vault, 0), next = vault_at(vault, TICK);
    vec3s at = glms_vec3_add(dynamics->anchor, now.at), velocity = now.velocity;
    float turning = legs_in(mover)->heading.rate;
    velocity = vec_along(velocity, vec(-at.y, at.x, 0), turning);

    vec3s force = vec_along(now.acceleration, at, rate * rate);
    force = vec_yaw(vec_along(force, velocity, 2 * rate), heading);
    force = vec_along(force, dynamics->centre, -rate * rate);
    force = vec_along(force, glms_vec3_sub(course->velocity, dynamics->velocity), 2 * rate);
    force = glms_vec3_add(force, course->acceleration);
    dynamics->support_rate =
        vec_yaw(glms_vec3_divs(glms_vec3_sub(next.acceleration, now.acceleration), TICK), heading);
    force.z = glm_max(force.z + gravity, 0.05F * gravity + fabsf(dynamics->support_rate.z) * TICK);
    dynamics->support = force;
}

/* A touchdown or lift-off to come. */
typedef struct Checkpoint {
    float time, laxity;
    bool landing;  /* it ends a flight */
    vec3s moments; /* of all the pulses until then */
    vec3s miss;    /* from where plain pulses would have the body then, to where it should be */
    vec3s weight;
} Checkpoint;

typedef struct Outlook {
    Pulse pulses[FOOT_MAX * FORECAST_LENGTH];
    vec3s wholes[FOOT_MAX * FORECAST_LENGTH]; /* the moments of all that is left of each */
    int pulse_count;
    float peak, horizon;
    vec3s gain, slant; /* a plain pulse's force is its load times gain + slant * (t - middle) */
    Checkpoint checkpoints[EVENT_MAX];
    int count;
    bool flies; /* some of them are landings */
} Outlook;

/* The distance by time `at` due to a force of load * (constant + rate * t). */
static vec3s displacement(vec3s moments, vec3s constant, vec3s rate, float at)
{
    return vec_along(glms_vec3_scale(constant, at * moments.x - moments.y), rate,
                     at * moments.y - moments.z);
}

static void add_checkpoint(Outlook *outlook, const Mover *mover, const Headroom *headroom,
                           vec3s anchor, float time)
{
    const Legs *legs = legs_in(mover);
    const Dynamics *dynamics = &legs->dynamics;
    float period = 1 / legs->frequency.value;
    float heed = 1 - glm_smoothstep(outlook->horizon - 0.4F * period, outlook->horizon, time);
    if (!(time > TICK / 2 && heed > 0.01F) || outlook->count == EVENT_MAX)
        return;
    Checkpoint *point = &outlook->checkpoints[outlook->count++];
    float laxity = LAXITY * (float)rig_of(mover)->foot_count * period * period * period / heed;
    *point = (Checkpoint){.time = time, .laxity = laxity, .landing = true};

    vec3s at = vec_along(dynamics->centre, dynamics->velocity, time);
    at.z -= legs->gravity.value * time * time / 2;
    for (int i = 0; i < outlook->pulse_count; i++) {
        const Pulse *pulse = &outlook->pulses[i];
        point->landing &= fabsf(time - 0.05F * period - pulse->middle) > pulse->half;
        if (time <= pulse->middle - pulse->half)
            continue;
        vec3s moments = time - pulse->middle >= pulse->half
                            ? outlook->wholes[i]
                            : pulse_moments(pulse, outlook->peak, 0, time);
        vec3s constant = vec_along(outlook->gain, outlook->slant, -pulse->middle);
        at = glms_vec3_add(at, displacement(moments, constant, outlook->slant, time));
        point->moments = glms_vec3_add(point->moments, moments);
    }
    outlook->flies |= point->landing;
    Course course = legs_course(mover, time);
    vec3s goal = glms_vec3_add(anchor, vec(headroom->ahead, 0, headroom->above));
    point->miss = glms_vec3_sub(glms_vec3_add(course.at, vec_yaw(goal, course.heading)), at);
}

/* The least change in the forces is load * the sum of weight * (time - t) over the checkpoints.
 * The weights come from the misses by Gaussian elimination on their Gram matrix, which is
 * positive definite and needs no pivots. */
static void solve_checkpoints(Checkpoint *points, int count)
{
    float gram[EVENT_MAX][EVENT_MAX];
    for (int a = 0; a < count; a++)
        points[a].weight = points[a].miss;
    for (int a = 0; a < count; a++)
        for (int b = a; b < count; b++) {
            float ta = points[a].time, tb = points[b].time;
            vec3s moments = points[ta < tb ? a : b].moments;
            gram[a][b] = ta * tb * moments.x - (ta + tb) * moments.y + moments.z +
                         (a == b ? points[a].laxity : 0);
        }
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++) {
            float ratio = gram[a][b] / gram[a][a];
            for (int c = b; c < count; c++)
                gram[b][c] -= ratio * gram[a][c];
            points[b].weight = vec_along(points[b].weight, points[a].weight, -ratio);
        }
    for (int a = count - 1; a >= 0; a--) {
        for (int b = a + 1; b < count; b++)
            points[a].weight = vec_along(points[a].weight, points[b].weight, -gram[a][b]);
        points[a].weight = glms_vec3_divs(points[a].weight, gram[a][a]);
    }
}

/* A foot cannot pull, nor push without limit, nor push along the ground as hard as it likes. */
static vec3s within_reason(vec3s gain, float gravity)
{
    gain.z = glm_clamp(gain.z, 0, MOST_GAIN * gravity);
    float shear = sqrtf(gain.x * gain.x + gain.y * gain.y);
    float most = MOST_SHEAR * 1.5F * gain.z;
    return shear > most ? vec(gain.x * most / shear, gain.y * most / shear, gain.z) : gain;
}

static vec3s gain_at(const Outlook *outlook, float time)
{
    vec3s gain = outlook->gain;
    for (int i = 0; i < outlook->count; i++) {
        const Checkpoint *point = &outlook->checkpoints[i];
        gain = vec_along(gain, point->weight, glm_max(point->time - time, 0));
    }
    return gain;
}

/* The gain is linear between checkpoints, so it is enough to look at them. */
static bool is_reasonable(const Outlook *outlook, bool airborne, float gravity)
{
    for (int i = airborne ? 0 : -1; i < outlook->count; i++) {
        vec3s gain = gain_at(outlook, i < 0 ? 0 : outlook->checkpoints[i].time);
        if (glms_vec3_distance2(gain, within_reason(gain, gravity)) > glm_pow2(0.3F * gravity))
            return false;
    }
    return true;
}

/* If the feet cannot meet every checkpoint, those that hold the body down come first, since a leg
 * can bend but not stretch. Then come the landings, since nothing can mend a flight. */
static void solve_within_reason(Outlook *outlook, bool airborne, float gravity)
{
    solve_checkpoints(outlook->checkpoints, outlook->count);
    for (int i = 0; i <= MOST_RELAXATIONS && !is_reasonable(outlook, airborne, gravity); i++) {
        for (int k = 0; k < outlook->count; k++) {
            Checkpoint *point = &outlook->checkpoints[k];
            if (i == MOST_RELAXATIONS) /* then only the landings count */
                point->laxity *= point->landing || !outlook->flies ? 1 : 1e4F;
            else if (point->weight.z > 0)
                point->laxity *= point->landing ? 2 : 4;
            else if (!point->landing)
                point->laxity *= 1.4F;
        }
        solve_checkpoints(outlook->checkpoints, outlook->count);
    }
}

/* A body in flight cannot follow a new course, so the course goes to meet it where it will land. */
static vec3s veer_for(const Outlook *outlook, float hip_height)
{
    const Checkpoint *landing = NULL;
    for (int i = 0; i < outlook->count; i++)
        if (!landing || outlook->checkpoints[i].time < landing->time)
            landing = &outlook->checkpoints[i];
    if (!landing || landing->time < TICK || landing->moments.x > 0)
        return vec(0, 0, 0);
    vec3s miss = vec(landing->miss.x, landing->miss.y, 0);
    float length = glms_vec3_norm(miss), excess = length - ON_COURSE * hip_height;
    return glms_vec3_scale(miss, excess > 0 ? -excess / (length * landing->time) : 0);
}

static vec3s slant_of(const Mover *mover)
{
    const Legs *legs = legs_in(mover);
    float slant = pulse_slant(rig_of(mover), legs->speed.value) * legs->gravity.value;
    return vec_yaw(vec(slant, 0, 0), mover->heading);
}

/* Far enough to see the end of the next flight, however long that and the crouch before it are. */
static float horizon_for(const Forecast *forecast, const PulseTrain *usual)
{
    float period = usual->period, lifted = 0, landed = INFINITY;
    for (int foot = 0; foot < usual->rig->foot_count; foot++) {
        const Contact *contacts = forecast->contacts[foot];
        lifted = glm_max(lifted, contacts[0].up);
        landed = glm_min(landed, contacts[1].down);
    }
    return glm_clamp(landed > lifted ? landed + 0.3F * period : 0, HORIZON * period, 2 * period);
}

/* Sets the gain for the part of the coming tick in which any foot is down. */
static void take_up_plan(Mover *mover, const Outlook *outlook, const PulseTrain *usual)
{
    Dynamics *dynamics = &legs_of(mover)->dynamics;
    float from = TICK, to = 0;
    for (const Pulse *pulse = outlook->pulses; pulse < outlook->pulses + outlook->pulse_count;
         pulse++)
        if (pulse->middle - pulse->half < TICK) {
            from = glm_min(from, glm_max(pulse->middle - pulse->half, 0));
            to = glm_max(to, glm_min(pulse->middle + pulse->half, TICK));
        }
    vec3s start = within_reason(gain_at(outlook, from), usual->gravity);
    vec3s end = within_reason(gain_at(outlook, to), usual->gravity);
    /* Legs that no longer reach the ground cannot push on it. */
    if (mover->contacts)
        end = glms_vec3_scale(
            end, 1 - glm_smoothstep(0.1F, 0.3F, dynamics->drift.z / usual->rig->hip_height));
    /* So that no force jumps, it goes on from the last plan, if the support has ticks to spare. */
    if (mover->contacts && dynamics->pulsing)
        start = glms_vec3_lerp(
            start, dynamics->last_gain,
            glm_smoothstep(4 * TICK, 8 * TICK, usual->period - pulse_train_flight(usual)));
    dynamics->gain_rate = glms_vec3_divs(glms_vec3_sub(end, start), glm_max(to - from, TICK / 100));
    dynamics->last_gain = end;
    dynamics->gain = vec_along(start, dynamics->gain_rate, -from);
}

static void plan_pulses(Mover *mover, const Forecast *forecast, const PulseTrain *usual,
                        vec3s anchor, vec3s gain)
{
    Legs *legs = legs_of(mover);
    int feet = usual->rig->foot_count;
    Outlook outlook;
    outlook.pulse_count = outlook.count = 0;
    outlook.flies = false;
    outlook.horizon = horizon_for(forecast, usual);
    outlook.peak = usual->peak;
    outlook.gain = gain;
    outlook.slant = slant_of(mover);
    for (int i = 0; i < feet * FORECAST_LENGTH; i++) {
        Contact contact = forecast->contacts[i % feet][i / feet];
        if (contact.down < outlook.horizon)
            outlook.pulses[outlook.pulse_count++] = pulse_of(contact, usual, i % feet);
    }
    for (int i = 0; i < outlook.pulse_count; i++)
        outlook.wholes[i] = pulse_moments(&outlook.pulses[i], outlook.peak, 0, INFINITY);
    for (int i = 0; i < feet * FORECAST_LENGTH; i++) {
        Contact contact = forecast->contacts[i % feet][i / feet];
        const Headroom *headroom = legs->feet[i % feet].headroom;
        add_checkpoint(&outlook, mover, &headroom[0], anchor, contact.down);
        add_checkpoint(&outlook, mover, &headroom[1], anchor, contact.up);
    }
    solve_within_reason(&outlook, mover->contacts == 0, usual->gravity);
    if (!mover->contacts)
        legs->dynamics.veer = veer_for(&outlook, usual->rig->hip_height);
    take_up_plan(mover, &outlook, usual);
}

/* How ready the foot is to take weight: it builds up after touchdown, and fades before lift-off. */
static float readiness(const FootState *foot, float time)
{
    float ramp = 0.6F * foot->pulse.half;
    float after = (time - foot->contact.down) / ramp, before = (foot->contact.up - time) / ramp;
    if (!(after > -0.01F && before > -0.01F))
        return 0;
    after = glm_clamp(after, 1e-3F, 1);
    before = glm_clamp(before, 1e-3F, 1);
    return foot->pulse.area * after * (2 - after) * before * (2 - before);
}

/* Each foot's force at that time in the tick. Feet that share the support push along their own
 * legs, so against each other, as far as the total allows. */
static void forces_at(const Mover *mover, float time, FootSet down, vec3s forces[FOOT_MAX])
{
    const Legs *legs = legs_in(mover);
    const Dynamics *dynamics = &legs->dynamics;
    int count = rig_of(mover)->foot_count;
    float shares[FOOT_MAX], total = 0, middle = 0;
    for (int i = 0; i < count; i++) {
        shares[i] = foot_in(down, i) ? readiness(&legs->feet[i], time) : 0;
        total += shares[i];
        middle += shares[i] * legs->feet[i].pulse.middle;
    }
    vec3s slant = slant_of(mover), gain = vec_along(dynamics->gain, dynamics->gain_rate, time);
    vec3s support = vec_along(dynamics->support, dynamics->support_rate, time);
    for (int i = 0; i < count; i++) {
        const Pulse *pulse = &legs->feet[i].pulse;
        forces[i] = vec(0, 0, 0);
        if (shares[i] == 0)
            continue;
        float apart = glm_clamp(middle / total - pulse->middle, -pulse->half, pulse->half);
        forces[i] = glms_vec3_scale(vec_along(support, slant, apart),
                                    dynamics->walking * shares[i] / total);
        if (dynamics->walking < 1)
            forces[i] =
                vec_along(forces[i], vec_along(gain, slant, time - pulse->middle),
                          (1 - dynamics->walking) * pulse_load(pulse, legs->peak.value, time));
    }
}

void dynamics_forces(const Mover *mover, vec3s forces[FOOT_MAX])
{
    const Legs *legs = legs_in(mover);
    forces_at(mover, legs->dynamics.elapsed, mover->contacts, forces);
    for (int i = 0; i < rig_of(mover)->foot_count; i++)
        forces[i] = glms_vec3_divs(vec_yaw(forces[i], -mover->heading), legs->gravity.value);
}

static void note_drift(Mover *mover)
{
    Dynamics *dynamics = &legs_of(mover)->dynamics;
    vec3s drift = glms_vec3_sub(vec_yaw(dynamics->centre, -mover->heading), dynamics->anchor);
    dynamics->drift = glms_vec3_scale(drift, dynamics->share.value);
}

/* The forces take over from a posture's channels when the creature moves off or leaves the ground,
 * and give way again once it has stopped and squared its feet. */
static void choose_share(Mover *mover, bool flies)
{
    Legs *legs = legs_of(mover);
    Dynamics *dynamics = &legs->dynamics;
    bool wanted = legs->base->role == ROLE_GAIT || !ease_done(&legs->speed) || flies;
    wanted |= dynamics->share.goal == 1 && legs->base == legs_standing(mover->creature) &&
              !legs->gesture && !steps_settled(mover);
    if (wanted == (dynamics->share.goal == 1))
        return;
    if (wanted && dynamics->share.value == 0) {
        dynamics->anchor = posing_centre(mover);
        dynamics->centre = vec_yaw(dynamics->anchor, mover->heading);
        dynamics->velocity = vec(0, 0, 0);
        dynamics->share = ease_at(1);
        headroom_forget(mover);
    }
    ease_to(&dynamics->share, wanted, wanted ? CATCH_SECONDS : RELEASE_SECONDS);
}

/* A runner that is coming down to a long stance lands as if to stay, and thinks of leaving later.
 */
static Forecast as_a_runner(Forecast forecast, const PulseTrain *train)
{
    for (int foot = 0; foot < train->rig->foot_count; foot++) {
        float usual = 2 * train->pulses[foot].half;
        bool stays = false;
        for (int i = 0; i < FORECAST_LENGTH; i++) {
            Contact *contact = &forecast.contacts[foot][i];
            contact->down = stays ? INFINITY : contact->down;
            stays |= contact->down > -usual && contact->up > CROUCH_STRIDES * train->period &&
                     contact->up - contact->down > long_stance(usual, train->period);
            contact->up = stays ? INFINITY : contact->up;
        }
    }
    return forecast;
}

static void note_pulses(Mover *mover, const Forecast *forecast, const Forecast *pushes,
                        const PulseTrain *usual)
{
    for (int i = 0; i < usual->rig->foot_count; i++) {
        FootState *foot = &legs_of(mover)->feet[i];
        foot->contact = forecast->contacts[i][0];
        foot->pulse = pulse_of(pushes->contacts[i][0], usual, i);
    }
}

/* What the pose shows of the forces goes straight from one tick's value to the next, so that a
 * change of plan cannot make it jump. */
static void note_loads(Mover *mover, const Forecast *forecast)
{
    Legs *legs = legs_of(mover);
    vec3s forces[FOOT_MAX], *limps = legs->dynamics.limps;
    forces_at(mover, TICK, (FootSet)~0U, forces);
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        legs->feet[i].loads[0] = legs->feet[i].loads[1];
        legs->feet[i].loads[1] = forces[i].z / GRAVITY;
    }
    limps[0] = limps[1];
    limps[1] = glms_vec3_lerp(limps[0], dynamics_limp(mover, forecast, 2 * TICK), 0.5F);
}

static void plan(Mover *mover, const Forecast *forecast)
{
    Legs *legs = legs_of(mover);
    Dynamics *dynamics = &legs->dynamics;
    Cadence cadence = legs_cadence(legs, 0);
    PulseTrain usual = sequence_pulses(&legs->sequence, &cadence, rig_of(mover));
    float strides = TICK * cadence.frequency, walking = walking_wanted(mover, forecast, cadence);
    dynamics->walking = glm_min(walking, dynamics->walking + strides / CALMING);
    Forecast pushes = dynamics->walking < 1 ? as_a_runner(*forecast, &usual) : *forecast;
    note_pulses(mover, forecast, &pushes, &usual);
    choose_share(mover, walking < 1);
    dynamics->elapsed = 0;
    dynamics->gap = gap_ahead(forecast, &usual);
    dynamics->support = vec(0, 0, cadence.gravity);
    dynamics->support_rate = dynamics->veer = vec(0, 0, 0);
    if (dynamics->share.value > 0) {
        vec3s anchor = headroom_anchor(mover, forecast);
        dynamics->anchor_rate = glms_vec3_scale(glms_vec3_sub(anchor, dynamics->anchor),
                                                cadence.frequency / (strides + ANCHOR_LAG));
        Excursion course = course_now(mover);
        if (dynamics->walking > 0) {
            Vault vault = vault_now(mover, &cadence, usual);
            plan_support(mover, &vault, &course, cadence.gravity);
        }
        course.acceleration.z += cadence.gravity;
        if (dynamics->walking < 1)
            plan_pulses(mover, &pushes, &usual, anchor, course.acceleration);
    }
    dynamics->pulsing = dynamics->share.value > 0 && dynamics->walking < 1;
    note_loads(mover, forecast);
}

void dynamics_plan(Mover *mover)
{
    Forecast forecast;
    steps_forecast(mover, &forecast);
    plan(mover, &forecast);
}

void dynamics_start(Mover *mover)
{
    Legs *legs = legs_of(mover);
    Dynamics *dynamics = &legs->dynamics;
    Forecast forecast;
    steps_forecast(mover, &forecast);
    dynamics->walking = walking_wanted(mover, &forecast, legs_cadence(legs, 0));
    dynamics->limps[1] = dynamics_limp(mover, &forecast, 0);
    if (legs->base->role == ROLE_GAIT) {
        Excursion steady = dynamics_steady(mover, wrap_phase(blend_phase(mover, legs->base)));
        dynamics->share = ease_at(1);
        dynamics->anchor = headroom_anchor(mover, &forecast);
        dynamics->centre = vec_yaw(glms_vec3_add(dynamics->anchor, steady.at), mover->heading);
        dynamics->velocity =
            glms_vec3_add(course_now(mover).velocity, vec_yaw(steady.velocity, mover->heading));
        note_drift(mover);
    }
    plan(mover, &forecast);
    vec3s forces[FOOT_MAX];
    forces_at(mover, 0, mover->contacts, forces);
    for (int i = 0; i < rig_of(mover)->foot_count; i++)
        legs->feet[i].loads[0] = forces[i].z / GRAVITY;
}

/* Those of a load of 1: see pulse_moments(). */
static vec3s steady_moments(float from, float to)
{
    return vec(to - from, (to * to - from * from) / 2, (to * to * to - from * from * from) / 3);
}

void dynamics_advance(Mover *mover, vec3s gone, float seconds)
{
    Legs *legs = legs_of(mover);
    Dynamics *dynamics = &legs->dynamics;
    dynamics->elapsed = seconds;
    ease_advance(&dynamics->share, seconds);
    if (dynamics->share.value > 0) {
        float t = seconds, walking = dynamics->walking;
        dynamics->anchor = vec_along(dynamics->anchor, dynamics->anchor_rate, t);
        vec3s steady = steady_moments(0, t);
        steady = glms_vec3_sub(
            steady, steady_moments(glm_min(dynamics->gap.up, t), glm_min(dynamics->gap.down, t)));
        vec3s force = glms_vec3_scale(dynamics->support, walking);
        vec3s rate = glms_vec3_scale(dynamics->support_rate, walking);
        vec3s moved = vec_along(displacement(steady, force, rate, t), dynamics->velocity, t);
        vec3s sped = vec_along(glms_vec3_scale(force, steady.x), rate, steady.y);
        moved.z -= legs->gravity.value * t * t / 2;
        sped.z -= legs->gravity.value * t;
        for (int i = 0; walking < 1 && i < rig_of(mover)->foot_count; i++) {
            const Pulse *pulse = &legs->feet[i].pulse;
            vec3s moments =
                glms_vec3_scale(pulse_moments(pulse, legs->peak.value, 0, t), 1 - walking);
            if (moments.x == 0)
                continue;
            vec3s slant = slant_of(mover);
            force = vec_along(dynamics->gain, slant, -pulse->middle);
            rate = glms_vec3_add(dynamics->gain_rate, slant);
            moved = glms_vec3_add(moved, displacement(moments, force, rate, t));
            sped = vec_along(vec_along(sped, force, moments.x), rate, moments.y);
        }
        dynamics->centre = glms_vec3_add(dynamics->centre, glms_vec3_sub(moved, gone));
        dynamics->velocity = glms_vec3_add(dynamics->velocity, sped);
    }
    note_drift(mover);
}
