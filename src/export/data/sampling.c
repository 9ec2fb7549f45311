#include "export/data/sampling.h"

#include "analysis/bouts.h"
#include "base/text.h"

/* As many to a stride as the bars have, so that the figures agree. */
enum { SAMPLES_A_STRIDE = 240, STRIDES = 4, SAMPLE_MAX = 1 << 24 };

#define COARSEST 0.002 /* seconds, under a script, whose strides may be of any length */

Footage footage_of_data(const Export *export)
{
    const Recording *recording = player_now(export->player)->cue.motion->recording;
    Footage footage = footage_at_rate(export);
    footage.frames += recording && recording->repeats_first && export->comparison->count == 1 &&
                      export->fps == 0 && export->duration == 0 && export->script_seconds == 0;
    return footage;
}

typedef struct Footprints {
    Place *places; /* in order of touchdown, and then of feet */
    size_t count, capacity;
} Footprints;

static void add_footprints(Footprints *prints, Player *player, FootSet landed)
{
    const Rig *rig = rig_of_bars(player_now(player));
    for (int foot = 0; landed >> foot; foot++) {
        if (!foot_in(landed, foot))
            continue;
        if (prints->count == prints->capacity) {
            prints->capacity = 2 * prints->capacity + FOOT_MAX;
            prints->places = reallocate(prints->places, prints->capacity, sizeof(Place));
        }
        const Pose *pose = player_pose(player);
        prints->places[prints->count++] = place_plus(pose->origin, pose->at[rig->feet[foot].joint]);
    }
}

/* Sample 0 is of the moment before the start, so that a foot that lands then has a touchdown. */
static FootSet contacts_before(const Export *export)
{
    const Footfalls *footfalls = player_footfalls(export->player);
    const Moment *now = player_now(export->player);
    bool at_start = export->script_seconds == 0 && now->strides == 0 && footfalls->count > 0;
    return at_start ? footfalls->samples[footfalls->count - 1] : now->contacts;
}

static Recording plan_samples(const Export *export)
{
    double period = player_footfalls(export->player)->seconds;
    const Moment *now = player_now(export->player);
    bool timed = export->duration > 0 || export->script_seconds > 0;
    double seconds = timed ? footage_seconds(export) : period * (STRIDES + fmax(-now->strides, 0));
    double step = period > 0 ? period / SAMPLES_A_STRIDE : COARSEST;
    step = fmax(export->script_seconds > 0 ? fmin(step, COARSEST) : step, seconds / SAMPLE_MAX);
    return (Recording){.frame_count = (int)lround(seconds / step) + 1,
                       .frame_time = step,
                       .start = now->time - step};
}

StepList steps_as_played(const Export *export, Arena *arena)
{
    Recording played = plan_samples(export);
    FootSet *contacts = arena_take(arena, (size_t)played.frame_count, sizeof *contacts);
    Footprints prints = {0};
    contacts[0] = contacts_before(export);
    add_footprints(&prints, export->player, contacts[0]);
    for (int i = 1; i < played.frame_count; i++) {
        player_seek(export->player, played.start + (i + 1e-3) * played.frame_time);
        contacts[i] = player_now(export->player)->contacts;
        add_footprints(&prints, export->player, contacts[i] & ~contacts[i - 1]);
    }
    played.contacts = contacts;
    arena_adopt(arena, prints.places);
    StepList list = steps_from_contacts(&played, 1, arena);
    list.computed = true;
    for (size_t i = 0; i < prints.count; i++) {
        Footfall *step = &list.steps[i];
        *step = (Footfall){step->foot, step->touchdown + played.start, step->liftoff + played.start,
                           prints.places[i].x, prints.places[i].y};
    }
    return list;
}

double append_trial(char *name, size_t size, const Recording *recording, double time)
{
    const TableTrial *trial = recording ? recording_trial_at(recording, time) : NULL;
    if (!trial)
        return recording ? recording->start : 0;
    if (*trial->name)
        text_append(name, size, " %s", trial->name);
    return trial->start - trial->from;
}
