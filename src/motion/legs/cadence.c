/* A gait's table holds at one speed, on Earth, on the flat. At others, animals of every size change
 * their stride and duty by the same powers of the Froude number (Alexander and Jayes 1983). The
 * knobs ask for more than that, and what cannot be had is warned of here. */
#include "motion/legs/cadence.h"

#include <string.h>

enum { BOUNCE_SAMPLES = 24 };

/* Every motion's knobs end with these. */
enum { FROM_END_LAME = 3, FROM_END_LAMENESS = 2 };

static const char *const LEADS[] = {"auto", "left", "right", NULL};

static const float WALKING_DUTY_POWER = -0.32F, RUNNING_DUTY_POWER = -0.56F;
/* Between these duties a bounce gives way to a vault. */
static const float BOUNCING_DUTY = 0.5F, VAULTING_DUTY = 0.55F;
/* Gravity times the square of the period, in hip heights. Above these a stride is too slow to
 * bounce in, and the legs bear the body as they would standing: an insect's, or a slow walker's. */
static const float SLOW_STRIDE = 25, STATIC_STRIDE = 45;
static const float DEEPEST_LANDING = 0.4F;                /* of the hip height */
static const float QUICKEST_SWING = 2.2F;                 /* times the table's own */
static const float MOST_SWINGS = TICKS_PER_SECOND / 3.0F; /* a second, unless the table has more */
/* How much a grade of 1 shortens the stride (estimates). */
static const float UPHILL = 0.9F, DOWNHILL = 0.6F;
/* These are warned of. */
static const float LONG_FLIGHT = 3; /* seconds */
static const float MOST_LOAD = 13;  /* times an even share of the weight; a stot's is 10 */
/* A figure that misses its knob by less than this share is not warned of. */
static const float NEAR_ENOUGH = 0.02F;

float gait_highest_lift(const GaitTable *table, const Rig *rig)
{
    float highest = 0;
    for (int i = 0; i < rig->foot_count; i++)
        highest = glm_max(highest, table->lift[i]);
    return highest;
}

/* How far the second foot lands behind the first; NAN without them. */
static float lag_between(const GaitTable *table, int first, int second)
{
    if (first == NO_FOOT || second == NO_FOOT)
        return NAN;
    return wrap_phase(table->touchdown[second] - table->touchdown[first]);
}

static float side_lag(const GaitTable *table, const Rig *rig, Side side)
{
    return lag_between(table, rig_foot_at(rig, side, PAIR_HIND), rig_foot_at(rig, side, PAIR_FORE));
}

/* A quadruped's, as the mean of its two sides; otherwise NAN. */
static float limb_phase(const GaitTable *table, const Rig *rig)
{
    float left = side_lag(table, rig, SIDE_LEFT), right = side_lag(table, rig, SIDE_RIGHT);
    if (rig_find_foot(rig, "LF") == NO_FOOT || isnan(left))
        return NAN;
    return isnan(right) ? left : wrap_phase(left + remainderf(right - left, 1) / 2);
}

/* The leading foreleg is the second of its pair to land. */
static Side lead_of(const GaitTable *table, const Rig *rig)
{
    float lag = lag_between(table, rig_foot_at(rig, SIDE_LEFT, PAIR_FORE),
                            rig_foot_at(rig, SIDE_RIGHT, PAIR_FORE));
    if (rig->foot_count > 4 || !(fabsf(lag - 0.5F) > 0.05F && fabsf(lag - 0.5F) < 0.49F))
        return SIDE_MIDDLE;
    return lag < 0.5F ? SIDE_RIGHT : SIDE_LEFT;
}

Side cue_lead(const Cue *cue)
{
    static const Side SIDES[] = {SIDE_MIDDLE, SIDE_LEFT, SIDE_RIGHT};
    for (int i = 0; i < cue->motion->knob_count; i++)
        if (cue->motion->knobs[i].choices == LEADS)
            return SIDES[(int)cue->knobs[i]];
    return SIDE_MIDDLE;
}

void sequence_tune(Sequence *sequence, const Cue *cue, const Rig *rig)
{
    const float *end = cue->knobs + cue->motion->knob_count;
    sequence->lame = (int)end[-FROM_END_LAME] - 1;
    sequence->lameness = end[-FROM_END_LAMENESS];
    float own = sequence->gait ? limb_phase(sequence->gait->data, rig) : NAN;
    sequence->fore_delay = isnan(own) ? 0 : cue->knobs[KNOB_BOB + 1] - own;
}

/* A walk stays a walk and a run a run. */
static float duty_at_pace(float duty, float pace)
{
    if (duty > BOUNCING_DUTY)
        return glm_clamp(duty * powf(pace, WALKING_DUTY_POWER), fminf(duty, VAULTING_DUTY),
                         fmaxf(duty, 0.85F));
    return fminf(duty * powf(pace, RUNNING_DUTY_POWER), fmaxf(duty, 0.48F));
}

static float slowness_of(const Cadence *cadence, const Rig *rig)
{
    return cadence->gravity / (cadence->frequency * cadence->frequency * rig->hip_height);
}

float cadence_walking(const Cadence *cadence, const Rig *rig)
{
    return glm_max(glm_smoothstep(BOUNCING_DUTY, VAULTING_DUTY, cadence->duty),
                   glm_smoothstep(SLOW_STRIDE, STATIC_STRIDE, slowness_of(cadence, rig)));
}

/* Once the legs can sweep no further, only a quicker stride goes faster. */
static float longest_stride(const GaitTable *table, const Rig *rig, float duty)
{
    return fmaxf(1.03F * table->sweep, rig->hip_height) / duty;
}

/* All but what the body does above the feet. */
static Cadence timing_for(const Cue *cue, const Rig *rig, float grade)
{
    const Motion *gait = cue->motion;
    const GaitTable *table = gait->data;
    float scale = cue_speed_scale(cue), pace = cue_pace(cue) / scale;
    Cadence cadence = {
        .duty = duty_at_pace(cue->knobs[KNOB_DUTY], pace),
        .lift = cue->knobs[KNOB_LIFT] * powf(pace, 0.25F),
        .gravity = cue_gravity(cue),
    };
    float stride = cue->knobs[KNOB_STRIDE] * powf(pace, table->stride_power);
    /* What is too small to leave the ground, as an ant is, hurries without shortening its duty. */
    cadence.frequency = gait->speed * pace * scale / stride;
    if (cue->knobs[KNOB_DUTY] == BOUNCING_DUTY && slowness_of(&cadence, rig) > SLOW_STRIDE)
        cadence.duty = BOUNCING_DUTY;
    stride = fminf(stride, longest_stride(table, rig, cadence.duty));
    /* Nor can they swing much faster, so a duty tuned far up slows the creature down. */
    float swings = gait->speed * table->duty / table->sweep / (1 - table->duty);
    swings = glm_clamp(MOST_SWINGS, swings, QUICKEST_SWING * swings);
    float highest = fmaxf(pace * scale, 1) * swings * (1 - cadence.duty);
    float shortening = 1 + (grade > 0 ? UPHILL : -DOWNHILL) * grade;
    cadence.frequency =
        fminf(fminf(gait->speed * pace * scale / stride, highest) * shortening, HIGHEST_FREQUENCY);
    stride /= shortening;
    cadence.speed = stride * cadence.frequency;
    cadence.sweep = stride * cadence.duty;
    return cadence;
}

typedef struct Bounce {
    float height; /* from lowest to highest */
    float depth;  /* from the highest touchdown to the lowest point */
    float flight; /* the longest, in seconds */
} Bounce;

static PulseTrain pulses_for(const Cue *cue, const Cadence *cadence, const Rig *rig)
{
    Sequence sequence = {.gait = cue->motion};
    sequence_tune(&sequence, cue, rig);
    sequence.lame = NO_FOOT;
    return sequence_pulses(&sequence, cadence, rig);
}

static Bounce bounce_of(PulseTrain *train, float peak)
{
    train->peak = peak;
    float low = INFINITY, high = -INFINITY, landing = -INFINITY;
    for (int i = 0; i < BOUNCE_SAMPLES; i++) {
        float time = train->pulses[0].middle + train->period * (float)i / BOUNCE_SAMPLES;
        float height = bounce_at(train, time).at.z;
        low = glm_min(low, height);
        high = glm_max(high, height);
    }
    for (const Pulse *pulse = train->pulses; pulse < train->pulses + train->rig->foot_count;
         pulse++)
        landing = glm_max(landing, bounce_at(train, pulse->middle - pulse->half).at.z);
    return (Bounce){high - low, landing - low, pulse_train_flight(train)};
}

/* The pulses that come nearest to a bounce of that height. */
static float peak_for(PulseTrain *train, float height)
{
    float plain = bounce_of(train, 0).height;
    float limit = height > plain ? SHARPEST_PEAK : FLATTEST_PEAK;
    float gain = bounce_of(train, limit).height - plain;
    return gain == 0 ? 0 : limit * glm_clamp_zo((height - plain) / gain);
}

static bool vaults(const Cadence *cadence, const PulseTrain *train)
{
    return cadence_walking(cadence, train->rig) > 0.5F && pulse_train_flight(train) == 0;
}

/* The ground cannot pull, so the body can come down off a vault no faster than it would fall. */
static float highest_vault(const Cadence *cadence, const Rig *rig)
{
    return glm_min(1.6F * cadence->gravity / glm_pow2(2 * TAU * cadence->frequency),
                   0.25F * rig->hip_height);
}

/* The cue at the speed and gravity for which its knobs are given. */
static Cue as_tabled(const Cue *cue)
{
    Cue tabled = *cue;
    tabled.pace = 1;
    tabled.knobs[cue->motion->knob_count - 1] = GRAVITY;
    return tabled;
}

/* Weakens gravity, if the legs could not catch the body or the flight is far too long for them. */
static void make_possible(Cadence *cadence, PulseTrain *train, float bob)
{
    float hip = train->rig->hip_height;
    Bounce bounce = bounce_of(train, cadence->peak);
    float share = glm_min(DEEPEST_LANDING * hip / glm_max(bounce.depth, FLT_MIN),
                          SLOW_STRIDE / slowness_of(cadence, train->rig));
    if (share < 1)
        cadence->gravity *= glm_min(share, glm_max(bob, 0.05F * hip) / bounce.height);
}

Cadence cadence_for(const Cue *cue, const Rig *rig, float grade)
{
    Cue tabled_cue = as_tabled(cue);
    Cadence cadence = timing_for(cue, rig, grade), tabled = timing_for(&tabled_cue, rig, 0);
    float bob = cue->knobs[KNOB_BOB];
    /* An arc's height goes as the square of its chord. */
    cadence.vault = glm_min(bob * glm_min(glm_pow2(cadence.sweep / tabled.sweep), 1.4F),
                            highest_vault(&cadence, rig));
    PulseTrain train = pulses_for(cue, &cadence, rig);
    if (vaults(&cadence, &train))
        return cadence;
    /* Quicker steps, or feet that land by turns, could keep the gait's own bob only with spikes of
     * force. So unless a bob is asked for, those two leave the pulses as they are. */
    const GaitTable *table = cue->motion->data;
    if (bob == table->bob) {
        tabled_cue.knobs[KNOB_STRIDE] = table->sweep / table->duty;
        if (!isnan(limb_phase(table, rig)))
            tabled_cue.knobs[KNOB_BOB + 1] = limb_phase(table, rig);
        tabled = timing_for(&tabled_cue, rig, 0);
    }
    PulseTrain tabled_train = pulses_for(&tabled_cue, &tabled, rig);
    cadence.peak = peak_for(&tabled_train, bob);
    if (pulse_train_flight(&train) > 0)
        make_possible(&cadence, &train, bob);
    return cadence;
}

Cadence cadence_of_steps(const Sequence *sequence, const Rig *rig, float frequency, float duty,
                         float stride)
{
    const GaitTable *table = sequence->gait->data;
    float longest = longest_stride(table, rig, duty), bob = sequence->gait->knobs[KNOB_BOB].value;
    stride = fminf(isnan(stride) ? table->sweep / duty : stride, longest);
    stride = fminf(stride, 1.5F * sequence->gait->speed * sequence->gait->max_pace / frequency);
    Cadence cadence = {.speed = stride * frequency,
                       .frequency = frequency,
                       .duty = duty,
                       .sweep = longest * duty,
                       .lift = gait_highest_lift(table, rig),
                       .gravity = GRAVITY};
    cadence.vault = glm_min(glm_min(bob, 0.035F * rig->hip_height), highest_vault(&cadence, rig));
    PulseTrain train = sequence_pulses(sequence, &cadence, rig);
    if (duty < BOUNCING_DUTY && pulse_train_flight(&train) > 0)
        make_possible(&cadence, &train, bob);
    return cadence;
}

static void offer(Motion *motion, const char *name, const char *unit, float min, float max,
                  float value)
{
    motion->knobs[motion->knob_count++] = (Knob){.name = name,
                                                 .unit = unit,
                                                 .min = fminf(min, value),
                                                 .max = fmaxf(max, value),
                                                 .value = value};
}

static void offer_lasting(Motion *motion, Knob knob)
{
    knob.lasting = true;
    motion->knobs[motion->knob_count++] = knob;
}

/* To two significant figures, so that a range reads well. */
static float rounded(float value)
{
    float unit = powf(10, floorf(log10f(value)) - 1);
    return unit * roundf(value / unit);
}

static void offer_gait_knobs(Motion *motion, const GaitTable *table, const Rig *rig)
{
    float stride = table->sweep / table->duty, lift = gait_highest_lift(table, rig);
    offer(motion, "duty", "", 0.1F, 0.9F, table->duty);
    offer(motion, "stride", "m", rounded(0.5F * stride), rounded(1.5F * stride), stride);
    offer(motion, "lift", "m", 0, rounded(0.5F * rig->hip_height), lift);
    offer(motion, "bob", "m", 0, rounded(0.25F * rig->hip_height),
          isnan(table->bob) ? 0 : table->bob);
    if (!isnan(limb_phase(table, rig)))
        offer(motion, "limb-phase", "", 0, 1, limb_phase(table, rig));
    if (table->lead != SIDE_MIDDLE)
        offer_lasting(motion, (Knob){.name = "lead", .unit = "", .max = 2, .choices = LEADS});
}

static void offer_body_knobs(Motion *motion, Creature *creature)
{
    const Rig *rig = &creature->rig;
    const char **feet = arena_take(&creature->arena, (size_t)rig->foot_count + 2, sizeof *feet);
    feet[0] = "none";
    for (int i = 0; i < rig->foot_count; i++)
        feet[i + 1] = rig->feet[i].label;
    offer_lasting(motion, (Knob){"lame", "", .max = (float)rig->foot_count, .choices = feet});
    offer_lasting(motion, (Knob){"lameness", "", .max = 1, .value = 0.5F});
    offer_lasting(motion, (Knob){"gravity", "m/s2", .min = 0.1F, .max = 30, .value = GRAVITY});
}

/* A gait that gives no `bob` has that of plain pulses, or of a usual vault. */
static void default_bob(Motion *motion, const Rig *rig)
{
    Cue cue = cue_for(motion, 0);
    Cadence cadence = timing_for(&cue, rig, 0);
    PulseTrain train = pulses_for(&cue, &cadence, rig);
    Knob *bob = &motion->knobs[KNOB_BOB];
    if (vaults(&cadence, &train))
        bob->value = (rig->foot_count > 2 ? 0.015F : 0.033F) * rig->hip_height;
    else
        bob->value = glm_min(bounce_of(&train, 0).height, 3 * rig->hip_height);
    bob->max = fmaxf(bob->max, bob->value);
}

void legs_finish_gait(Motion *motion, GaitTable *table, Creature *creature)
{
    motion->data = table;
    table->lead = lead_of(table, &creature->rig);
    offer_gait_knobs(motion, table, &creature->rig);
    offer_body_knobs(motion, creature);
    if (isnan(table->bob))
        default_bob(motion, &creature->rig);
    table->bob = motion->knobs[KNOB_BOB].value;
}

void legs_finish_posture(Motion *motion, const Posture *posture, Creature *creature)
{
    motion->data = posture;
    offer(motion, "tempo", "", 0.25F, 4, 1);
    offer(motion, "crouch", "m", 0, rounded(0.2F * creature->rig.hip_height), 0);
    offer(motion, "look", "deg", -60, 60, 0);
    offer_body_knobs(motion, creature);
}

static bool misses(float found, float asked, float least)
{
    return fabsf(found - asked) > fmaxf(NEAR_ENOUGH * asked, least);
}

/* The knobs are judged at the speed and gravity for which they are given. */
static bool warn_of_knobs(const Cue *cue, const Rig *rig, Fault *warning)
{
    Cue tabled = as_tabled(cue);
    Cadence cadence = cadence_for(&tabled, rig, 0);
    float stride = cadence.sweep / cadence.duty, bob = cue->knobs[KNOB_BOB];
    if (misses(stride, cue->knobs[KNOB_STRIDE], 0))
        return !fail(warning, FAULT_USAGE,
                     "the legs sweep %.3g m at most, so at a duty of %.2f the stride is %.3g m",
                     (double)cadence.sweep, (double)cadence.duty, (double)stride);
    if (misses(cadence.speed, cue->motion->speed, 0))
        return !fail(warning, FAULT_USAGE,
                     "the legs cannot swing any quicker, so with this stride and duty the speed "
                     "falls by %.0f%%",
                     100.0 * (1 - cadence.speed / cue->motion->speed));
    if (bob == cue->motion->knobs[KNOB_BOB].value)
        return false;
    PulseTrain train = pulses_for(&tabled, &cadence, rig);
    bool vaulting = vaults(&cadence, &train);
    float found = vaulting ? cadence.vault : bounce_of(&train, cadence.peak).height;
    return misses(found, bob, 1e-3F * rig->hip_height) &&
           !fail(warning, FAULT_USAGE, "%s, so the bob is %.2g m",
                 vaulting ? "a body cannot come down faster than it falls"
                          : "the footfalls and gravity set a runner's bounce",
                 (double)found);
}

static bool warn_of_load(const Cue *cue, const Rig *rig, Fault *warning)
{
    Cue tabled = as_tabled(cue);
    Cadence cadence = cadence_for(&tabled, rig, 0);
    PulseTrain train = pulses_for(&tabled, &cadence, rig);
    float load = 0;
    for (const Pulse *pulse = train.pulses; pulse < train.pulses + rig->foot_count; pulse++)
        load = glm_max(load, pulse_load(pulse, train.peak, pulse->middle));
    return load * (float)rig->foot_count > MOST_LOAD &&
           !fail(
               warning, FAULT_USAGE,
               "at a duty of %.2f a foot takes %.2g body weights, more than a real leg could bear",
               (double)cadence.duty, (double)load);
}

bool gait_warning(const Cue *cue, const Rig *rig, Fault *warning)
{
    Cadence cadence = cadence_for(cue, rig, 0);
    PulseTrain train = pulses_for(cue, &cadence, rig);
    float flight = pulse_train_flight(&train);
    if (cadence.gravity != cue_gravity(cue))
        return !fail(warning, FAULT_USAGE,
                     "no legs could land from a flight of %.2g s (duty %.2f at %.2g strides a "
                     "second), so the body floats and has no forces",
                     (double)flight, (double)cadence.duty, (double)cadence.frequency);
    if (flight > LONG_FLIGHT)
        return !fail(
            warning, FAULT_USAGE,
            "at gravity %g a flight lasts %.2g s, and it cannot turn or stop until it lands",
            (double)cadence.gravity, (double)flight);
    int end = cue->motion->knob_count, lameness = end - FROM_END_LAMENESS;
    if (cue->knobs[end - FROM_END_LAME] == 0 &&
        cue->knobs[lameness] != cue->motion->knobs[lameness].value)
        return !fail(warning, FAULT_USAGE, "lameness needs a foot, such as lame=%s",
                     rig->feet->label);
    return warn_of_knobs(cue, rig, warning) || warn_of_load(cue, rig, warning);
}
