/* Each foot is down or swinging. One that is down belongs to the ground and goes wherever the
 * ground goes, so it cannot slide. A foot that is out of time with the gait gets back in by making
 * each stance and swing a little longer or shorter, and one left too far behind steps early. */
#include "motion/legs/state.h"

/* Makes an event that is due exactly on a frame happen on it, despite rounding. */
static const double PROMPT = 2e-6;
/* The outer legs of a turn sweep further than the gait does, by up to this much. */
static const float WIDEST_SWEEP = 1.2F;
/* As shares of the hip height: */
static const float ON_THE_SPOT = 0.035F; /* near enough not to need a step */
static const float CLEAR_OF_GROUND = 0.03F;

static float hip_share(const Mover *mover, float share)
{
    return share * rig_of(mover)->hip_height;
}

static vec3s home_of(const Mover *mover, const float *values, int foot)
{
    int joint = rig_of(mover)->feet[foot].joint;
    vec3s shift = channels_triple(&mover->creature->channels, values, joint, AXIS_FORWARD);
    vec3s rest = rig_of(mover)->joints[joint].rest;
    /* A body that is pitched to a slope covers less of the map. */
    vec3s grade = legs_in(mover)->grade;
    return vec((rest.x + shift.x) / sqrtf(1 + grade.x * grade.x),
               (rest.y + shift.y) / sqrtf(1 + grade.y * grade.y), shift.z);
}

static float distance_over_ground(vec3s a, vec3s b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

/* How far the body passes over this spot in a stride: more on the outside of a turn. */
static vec3s stride_over(const Legs *legs, vec3s spot)
{
    float turning = legs->heading.rate;
    vec3s velocity = vec(legs->speed.value - turning * spot.y, turning * spot.x, 0);
    return glms_vec3_divs(velocity, legs->frequency.value);
}

static float duty_at(const Legs *legs, int foot, float time)
{
    return sequence_duty(&legs->sequence, legs_cadence(legs, time).duty, foot);
}

/* Half a stance ahead of home. */
static vec3s landing_for(const Legs *legs, int foot)
{
    vec3s home = legs->feet[foot].home, stride = stride_over(legs, home);
    float most = WIDEST_SWEEP * legs->sweep.value / glm_max(glms_vec3_norm(stride), FLT_MIN);
    home.z = 0;
    return vec_along(home, stride, glm_min(duty_at(legs, foot, 0), most) / 2);
}

static float touchdown_of(const Mover *mover, int foot)
{
    return sequence_touchdown(&legs_in(mover)->sequence, rig_of(mover), foot);
}

/* How much later than `when` the gait would have this foot land: -0.5 to 0.5. */
static float earliness(const Mover *mover, int foot, double when)
{
    double zero = layer_in(mover, legs_in(mover)->sequence.gait)->zero;
    double early = zero + touchdown_of(mover, foot) - when;
    return (float)(early - rint(early));
}

/* A foot that is out of time makes up some of it in each stance, and the rest in the swing. */
static double stance_end(const Mover *mover, int foot, double began, float duty)
{
    return began + duty +
           glm_clamp(0.6F * earliness(mover, foot, began), -0.35F * duty, 0.15F * duty);
}

static double swing_end(const Mover *mover, int foot, double began, float duty)
{
    float swing = 1 - duty;
    return began + swing +
           glm_clamp(earliness(mover, foot, began + swing), -0.35F * swing, 0.6F * swing);
}

static void shape_swing(const Mover *mover, FootState *step, int foot)
{
    const Legs *legs = legs_in(mover);
    const GaitTable *table = legs->sequence.gait->data;
    float highest = gait_highest_lift(table, rig_of(mover));
    step->swinging = true;
    step->to = landing_for(legs, foot);
    step->lift = glm_max(legs->lift.value, 0) * (highest > 0 ? table->lift[foot] / highest : 1);
    step->crest = table->crest[foot];
    step->fold = table->fold[foot];
    step->trail = table->trail[foot];
    step->reach = table->reach[foot];
}

static Stance timetabled(const Legs *legs, int foot, int later)
{
    return timetable_stance(legs->timetable, foot, legs->feet[foot].stance + later);
}

static void begin_swing(Mover *mover, int foot, double when)
{
    Legs *legs = legs_of(mover);
    FootState *step = &legs->feet[foot];
    shape_swing(mover, step, foot);
    step->began = when;
    step->ends = legs->timetable ? legs_clock_at(legs, timetabled(legs, foot, 0).down)
                                 : swing_end(mover, foot, when, duty_at(legs, foot, 0));
    step->surveyed = false;
}

static void leave_print(Legs *legs, vec3s spot, float heading)
{
    int slot = 0;
    if (legs->print_count < PRINT_MAX)
        slot = legs->print_count++;
    else
        for (int i = 1; i < PRINT_MAX; i++)
            if (glms_vec3_norm2(legs->prints[i]) > glms_vec3_norm2(legs->prints[slot]))
                slot = i;
    legs->prints[slot] = spot;
    legs->print_headings[slot] = heading;
}

/* Puts the foot where it is in a steady gait at the step clock's reading. */
static void start_in_stride(Mover *mover, int foot)
{
    Legs *legs = legs_of(mover);
    FootState *step = &legs->feet[foot];
    vec3s landing = landing_for(legs, foot), stride = stride_over(legs, step->home);
    float since = wrap_phase(legs->clock + PROMPT - touchdown_of(mover, foot)),
          duty = duty_at(legs, foot, 0);
    step->began = step->landed = legs->clock - since + earliness(mover, foot, legs->clock - since);
    step->from = vec_along(landing, stride, -fminf(since, duty));
    if (since >= duty)
        begin_swing(mover, foot, step->began + duty);
    for (int back = 0; back < PRINT_MAX; back++)
        if (back * rig_of(mover)->foot_count < PRINT_MAX)
            leave_print(legs, vec_along(landing, stride, -since - (float)back), mover->heading);
}

static void start_in_timetable(Mover *mover, int foot)
{
    Legs *legs = legs_of(mover);
    FootState *step = &legs->feet[foot];
    float since = (float)(legs->clock - legs_clock_at(legs, timetabled(legs, foot, 0).down));
    float duty = duty_at(legs, foot, 0);
    bool swinging = since < -PROMPT;
    step->from = vec_along(landing_for(legs, foot), stride_over(legs, step->home),
                           swinging ? -duty : -fminf(since, duty));
    if (swinging)
        begin_swing(mover, foot, legs_clock_at(legs, timetabled(legs, foot, -1).up));
}

static void note_contacts(Mover *mover)
{
    mover->contacts = 0;
    for (int i = 0; i < rig_of(mover)->foot_count; i++)
        if (!legs_in(mover)->feet[i].swinging && !legs_in(mover)->feet[i].raised)
            mover->contacts |= (FootSet)(1U << i);
}

void steps_start(Mover *mover, const float *values)
{
    Legs *legs = legs_of(mover);
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        vec3s home = home_of(mover, values, i);
        legs->feet[i] = (FootState){.home = home,
                                    .from = vec(home.x, home.y, 0),
                                    .raised = home.z > 0,
                                    .landed = legs->clock - 2,
                                    .stance = legs->feet[i].stance};
        if (legs->timetable)
            start_in_timetable(mover, i);
        else if (legs->base->role == ROLE_GAIT)
            start_in_stride(mover, i);
    }
    if (legs->sequence.gait)
        steps_reschedule(mover);
    note_contacts(mover);
}

static bool is_stationary(const Legs *legs)
{
    return legs->speed.value == 0 && ease_done(&legs->speed) && ease_done(&legs->heading);
}

static bool any_swinging(const Mover *mover)
{
    for (int i = 0; i < rig_of(mover)->foot_count; i++)
        if (legs_in(mover)->feet[i].swinging)
            return true;
    return false;
}

bool steps_at_rest(const Mover *mover)
{
    const Legs *legs = legs_in(mover);
    return legs->speed.value == 0 && ease_done(&legs->heading) && !any_swinging(mover);
}

double steps_best_zero(const Mover *mover)
{
    const Legs *legs = legs_in(mover);
    float duty = duty_at(legs, 0, 0), wait = duty > 0.5F ? 0.1F : CROUCH_STRIDES;
    if (steps_at_rest(mover))
        return legs->clock + wait - duty - touchdown_of(mover, 0);

    /* The circular mean of what each foot would like. */
    float x = 0, y = 0;
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        const FootState *step = &legs->feet[i];
        float angle =
            TAU * wrap_phase((step->swinging ? step->ends : step->began) - touchdown_of(mover, i));
        x += cosf(angle);
        y += sinf(angle);
    }
    return atan2f(y, x) / TAU;
}

/* As if the foot had landed on time for the next lift-off after `after`. */
static void await_turn(Mover *mover, int foot, double after)
{
    double earliest = after - duty_at(legs_in(mover), foot, 0);
    legs_of(mover)->feet[foot].began = earliest + wrap_phase(earliness(mover, foot, earliest));
}

void steps_reschedule(Mover *mover)
{
    if (steps_at_rest(mover))
        for (int i = 0; i < rig_of(mover)->foot_count; i++)
            await_turn(mover, i, legs_in(mover)->clock);
}

static bool is_off_its_spot(const Mover *mover, const FootState *step)
{
    return !step->raised &&
           distance_over_ground(step->from, step->home) > hip_share(mover, ON_THE_SPOT);
}

/* The strides until the foot is as far from home as a leg is ever asked to go. */
static float strides_of_slack(const Legs *legs, int foot)
{
    const FootState *step = &legs->feet[foot];
    vec3s stride = stride_over(legs, step->from);
    vec3s out = vec(step->from.x - step->home.x, step->from.y - step->home.y, 0);
    float length = glms_vec3_norm(stride), limit = 0.52F * legs->sweep.value;
    if (length < 1e-3F * limit)
        return INFINITY;
    limit = glm_clamp(0.51F * duty_at(legs, foot, 0) * length, limit, WIDEST_SWEEP * limit);
    float ahead = glms_vec3_dot(out, stride) / length;
    float aside = glms_vec3_norm2(out) - ahead * ahead;
    return (ahead + sqrtf(fmaxf(limit * limit - aside, 0.25F * limit * limit))) / length;
}

static double lift_off_due(const Mover *mover, int foot, float duty)
{
    const Legs *legs = legs_in(mover);
    if (legs->timetable)
        return fmax(legs->clock, legs_clock_at(legs, timetabled(legs, foot, 0).up));
    double due = stance_end(mover, foot, legs->feet[foot].began, duty);
    return fmax(legs->clock, fmin(due, legs->clock + strides_of_slack(legs, foot)));
}

/* A flying change starts as the first hind foot lifts, so that all four land on the new lead. */
static void change_lead(Mover *mover, int foot)
{
    const Rig *rig = rig_of(mover);
    Sequence *sequence = &legs_of(mover)->sequence;
    int twin = rig_foot_at(rig, (Side)-rig->feet[foot].side, rig->foot_count / 2);
    if (twin != NO_FOOT && rig->feet[foot].pair == rig->feet[twin].pair &&
        wrap_phase(touchdown_of(mover, twin) - touchdown_of(mover, foot)) <= 0.5F)
        sequence->lead = transitions_lead(mover);
}

/* Carries a foot that is down along with the ground, for part of a tick. */
static void stay_planted(const Legs *legs, FootState *step, float strides)
{
    step->from = vec_along(step->from, stride_over(legs, step->from), -strides);
    step->yaw -= legs->heading.rate * strides / legs->frequency.value;
}

static bool is_last_down(const Mover *mover, int foot)
{
    for (int i = 0; i < rig_of(mover)->foot_count; i++)
        if (i != foot && !legs_in(mover)->feet[i].swinging)
            return false;
    return true;
}

/* When the foot is to lift, on the step clock; INFINITY if it has no need to. */
static double next_lift(Mover *mover, int foot, double until)
{
    const Legs *legs = legs_in(mover);
    if (legs->feet[foot].swinging)
        return INFINITY;
    double due = lift_off_due(mover, foot, duty_at(legs, foot, 0));
    if (legs->timetable || !is_stationary(legs) || is_off_its_spot(mover, &legs->feet[foot]))
        return due;
    /* A hopper's turn is always far enough off for it to crouch first. */
    double soonest = until + 2 * PROMPT + (legs->hops ? CROUCH_STRIDES : 0);
    if (due < soonest)
        await_turn(mover, foot, soonest);
    return INFINITY;
}

/* In the order in which they are due, so that part of a tick agrees with the whole of it. */
void steps_lift(Mover *mover, double until)
{
    Legs *legs = legs_of(mover);
    int count = legs->sequence.gait ? rig_of(mover)->foot_count : 0;
    double due[FOOT_MAX];
    for (int i = 0; i < count; i++)
        due[i] = next_lift(mover, i, until);
    for (int lifted = 0; lifted < count; lifted++) {
        int foot = 0;
        for (int i = 1; i < count; i++)
            foot = due[i] < due[foot] ? i : foot;
        if (due[foot] > until + PROMPT || (legs_shuffling(legs) && is_last_down(mover, foot)))
            return;
        stay_planted(legs, &legs->feet[foot], (float)(due[foot] - legs->clock));
        if (legs->timetable)
            legs->feet[foot].stance++;
        else
            change_lead(mover, foot);
        begin_swing(mover, foot, due[foot]);
        due[foot] = INFINITY;
    }
}

/* Carries a foot that is down back, as the body moves by `gone` and turns by `turn`. */
static void pass_over(FootState *step, vec3s gone, float turn)
{
    step->from = glms_vec3_sub(vec_yaw(step->from, -turn), gone);
    step->yaw -= turn;
}

static void follow_swing(Legs *legs, int foot, const Advance *advance, float heading)
{
    FootState *step = &legs->feet[foot];
    /* The aim follows changes of speed, but is held as the foot comes down on it. */
    float heed = 1 - glm_smoothstep(0.6F, 1, step_progress(legs, step));
    float share = heed * (1 - expf(-12 * legs->frequency.value * advance->seconds));
    step->to = glms_vec3_lerp(step->to, landing_for(legs, foot), share);
    if (legs->clock + PROMPT < step->ends)
        return;
    step->swinging = false;
    step->began = step->landed = step->ends;
    step->from = step->to;
    step->yaw = 0;
    float since =
        glm_clamp_zo((float)(legs->clock - step->ends) / fmaxf(advance->strides, FLT_MIN));
    pass_over(step, glms_vec3_scale(advance->gone, since), advance->turn * since);
    leave_print(legs, step->from, heading);
}

/* A raised foot is free to go home, once it is clear of the ground. */
static void follow_raised(const Mover *mover, FootState *step, float seconds)
{
    float freedom = glm_smoothstep(0, hip_share(mover, CLEAR_OF_GROUND), step->home.z);
    float share = 1 - expf(-25 * freedom * seconds);
    step->from = glms_vec3_lerp(step->from, vec(step->home.x, step->home.y, 0), share);
    step->yaw *= 1 - share;
}

void steps_follow(Mover *mover, const float *values, const Advance *advance)
{
    Legs *legs = legs_of(mover);
    vec3s gone = advance->gone;
    float turn = advance->turn;
    bool stood_still = is_stationary(legs) && turn == 0 && glms_vec3_eq(gone, 0);
    versors unturn = turn_from_angles(-turn, 0, 0);
    for (int i = 0; i < legs->print_count; i++)
        legs->prints[i] = glms_vec3_sub(vec_turn(unturn, legs->prints[i]), gone);
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        FootState *step = &legs->feet[i];
        step->home = home_of(mover, values, i);
        step->raised = step->home.z > hip_share(mover, 1e-4F);
        if (step->swinging) {
            follow_swing(legs, i, advance, mover->heading);
            continue;
        }
        pass_over(step, gone, turn);
        if (step->raised && stood_still)
            follow_raised(mover, step, advance->seconds);
    }
    note_contacts(mover);
}

bool steps_settled(const Mover *mover)
{
    const Legs *legs = legs_in(mover);
    for (int i = 0; legs->sequence.gait && i < rig_of(mover)->foot_count; i++)
        if (is_off_its_spot(mover, &legs->feet[i]))
            return false;
    return !any_swinging(mover);
}

/* Seconds until the step clock has that reading. */
static float seconds_until(const Legs *legs, double clock)
{
    float strides = (float)(clock - legs->clock), seconds = strides / legs->frequency.value;
    if (ease_done(&legs->frequency) || seconds <= TICK)
        return seconds;
    /* A tick goes at the frequency with which it begins. */
    return strides / legs_cadence(legs, (seconds - TICK) / 2).frequency;
}

static bool stops_by(const Legs *legs, float time)
{
    return legs->speed.goal == 0 && legs->speed.left <= glm_max(time, 0) &&
           legs->heading.left <= glm_max(time, 0);
}

/* By the rules that will be applied when the time comes, and the cadence expected then. */
static void forecast_foot(const Mover *mover, int foot, Contact *contacts)
{
    const Legs *legs = legs_in(mover);
    const FootState *step = &legs->feet[foot];
    for (int i = 0; i < FORECAST_LENGTH; i++)
        contacts[i] = (Contact){INFINITY, INFINITY};
    if (step->raised && !step->swinging)
        return;
    double began = step->swinging ? step->ends : step->began;
    contacts[0].down = seconds_until(legs, step->swinging ? step->ends : step->landed);
    for (int i = 0; legs->sequence.gait && i < FORECAST_LENGTH; i++) {
        bool planted = i == 0 && !step->swinging;
        float duty = duty_at(legs, foot, 0);
        bool easing = !ease_done(&legs->duty) || !ease_done(&legs->speed);
        /* A lift-off in the coming tick goes by the present duty. */
        if (easing && !(planted && seconds_until(legs, lift_off_due(mover, foot, duty)) <= TICK))
            duty = duty_at(legs, foot, glm_max(seconds_until(legs, began + duty) - TICK / 2, 0));
        double lifts =
            planted ? lift_off_due(mover, foot, duty) : stance_end(mover, foot, began, duty);
        float up = seconds_until(legs, lifts);
        if (stops_by(legs, up) && !(planted && is_off_its_spot(mover, step)))
            return;
        contacts[i].up = up;
        began = swing_end(mover, foot, lifts, duty);
        if (i + 1 < FORECAST_LENGTH)
            contacts[i + 1].down = seconds_until(legs, began);
    }
}

static void forecast_timetabled(const Legs *legs, int foot, Contact *contacts)
{
    for (int i = 0; i < FORECAST_LENGTH; i++) {
        Stance stance = timetabled(legs, foot, i);
        contacts[i] = (Contact){(float)(stance.down - legs->age), (float)(stance.up - legs->age)};
    }
}

void steps_forecast(const Mover *mover, Forecast *forecast)
{
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        if (legs_in(mover)->timetable)
            forecast_timetabled(legs_in(mover), i, forecast->contacts[i]);
        else
            forecast_foot(mover, i, forecast->contacts[i]);
    }
}

void steps_imagine(Mover *mover, const float *values, const Forecast *forecast, float time)
{
    Legs *legs = legs_of(mover);
    float frequency = legs->frequency.value;
    for (int i = 0; i < rig_of(mover)->foot_count; i++) {
        FootState *step = &legs->feet[i];
        const Contact *contact = forecast->contacts[i];
        float lifted = contact->down - (1 - duty_at(legs, i, 0)) / frequency;
        for (; contact->up < time && contact < &forecast->contacts[i][FORECAST_LENGTH - 1];
             contact++)
            lifted = contact->up;
        *step = (FootState){.home = home_of(mover, values, i)};
        vec3s landing = landing_for(legs, i), under = vec(step->home.x, step->home.y, 0);
        bool swinging = time < contact->down && isfinite(contact->down);
        float stood =
            isfinite(contact->up) ? (time - contact->down) / (contact->up - contact->down) : 0.5F;
        step->from = glms_vec3_lerp(landing, under, swinging ? 2 : 2 * glm_clamp_zo(stood));
        if (!swinging)
            continue;
        shape_swing(mover, step, i);
        step->began = legs->clock - (time - lifted) * frequency;
        step->ends = legs->clock + (contact->down - time) * frequency;
    }
}

float step_progress(const Legs *legs, const FootState *step)
{
    if (!step->swinging)
        return 0;
    return glm_clamp_zo((float)((legs->clock - step->began) / (step->ends - step->began)));
}

/* A bump that starts from 0 with a slope of 1, rises no higher than `room`, and is gone by s = 1.
 */
static float overrun(float s, float room)
{
    float width = fminf(room * 27 / 4, 1);
    return s < width ? s * (1 - s / width) * (1 - s / width) : 0;
}

/* A sine hump, bent to peak at `crest`. Unlike a power of s, the bend has a finite slope at 0. */
static float hump(float s, float crest)
{
    return sinf(PI * s * (1 - crest) / (s * (1 - crest) + (1 - s) * crest));
}

vec3s step_position(const Legs *legs, const FootState *step)
{
    if (!step->swinging)
        return step->from;
    float s = step_progress(legs, step);
    vec3s at = glms_vec3_lerp(step->from, step->to, (1 - cosf(PI * s)) / 2);

    /* The foot leaves and meets the ground at the ground's own speed, so it follows through
     * behind and reaches out ahead. */
    vec3s passing = glms_vec3_scale(stride_over(legs, at), (float)(step->ends - step->began));
    float length = fmaxf(glms_vec3_norm(passing), FLT_MIN);
    at = vec_along(at, passing,
                   overrun(1 - s, step->reach / length) - overrun(s, step->trail / length));
    at.z = step->lift * hump(s, step->crest);
    return at;
}
