#include "cli/opening.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "cli/advice.h"
#include "cli/filming.h"
#include "export/export.h"
#include "formats/scene/scenes.h"
#include "hud/lane_forces.h"
#include "motion/facing.h"

/* `scale` is what gravity makes of every range. */
static bool refuse_speed(const Creature *creature, const Motion *named, double speed, float scale,
                         Fault *fault)
{
    float slowest = 0, fastest = 0;
    creature_speed_range(creature, &slowest, &fastest);
    if (fastest == 0)
        return fail(fault, FAULT_USAGE, "--speed does not apply to %s, which sets its own pace",
                    creature->name);
    if (named && !motion_allows_speed(named, named->speed))
        return fail(fault, FAULT_USAGE, "--speed does not apply to %s %s; name a gait, or none",
                    creature->name, named->name);
    if (named) {
        slowest = named->speed * named->min_pace;
        fastest = named->speed * named->max_pace;
    }
    return fail(fault, FAULT_USAGE, "--speed %g is out of range: %s%s%s goes from %.3g to %.3g m/s",
                speed, creature->name, named ? " " : "", named ? named->name : "",
                (double)(scale * slowest), (double)(scale * fastest));
}

/* What a subject's own word gives for a name, such as "speed="; or NULL. */
static const char *own_value(const Subject *subject, const char *name)
{
    const char *value = NULL;
    for (int i = 0; i < subject->tuning_count; i++)
        if (strncasecmp(subject->tunings[i], name, strlen(name)) == 0)
            value = subject->tunings[i] + strlen(name);
    return value;
}

/* Gravity moves the speeds at which gaits change, so it is read before the gait is chosen. */
static float speed_scale(Cue cue, const Subject *subject, const Options *options)
{
    for (int i = 0; i < options->tuning_count; i++)
        cue_tune(&cue, options->tunings[i], &(Fault){0});
    for (int i = 0; i < subject->tuning_count; i++)
        cue_tune(&cue, subject->tunings[i], &(Fault){0});
    return cue_speed_scale(&cue);
}

static bool take_speed(Cue *cue, const Creature *creature, double asked, float scale, Fault *fault)
{
    const Motion *named = cue->named ? cue->motion : NULL;
    float speed = (float)fmin(fmax(asked, 0), FLT_MAX);
    const Motion *motion = named ? named : creature_gait_for_speed(creature, speed / scale, NULL);
    if (!motion || !motion_allows_speed(motion, speed / scale))
        return refuse_speed(creature, named, asked, scale, fault);
    *cue = cue_for(motion, cue->facing);
    cue->named = named != NULL;
    cue->pace = speed / motion->speed;
    return true;
}

/* As in a script, `speed` is the motion's own parameter if it has one of that name. */
static bool choose_motion(Cue *cue, const Creature *creature, const Subject *subject,
                          const Options *options, Fault *fault)
{
    const Motion *motion = subject->motion ? creature_need_motion(creature, subject->motion, fault)
                                           : creature->motions;
    if (!motion)
        return false;
    *cue = cue_for(motion, options->facing);
    cue->named = subject->motion != NULL;
    const char *facing = own_value(subject, "facing=");
    if (facing && !facing_parse(facing, &cue->facing))
        return fail(fault, FAULT_USAGE, "'facing=%.60s': give " FACING_CHOICES, facing);
    const char *own = motion_find_knob(motion, "speed") < 0 ? own_value(subject, "speed=") : NULL;
    double speed = options->speed;
    if (own && !text_to_number(own, &speed))
        return fail(fault, FAULT_USAGE, "'speed=%.60s': give metres a second, such as 2.5", own);
    return !(own || options_given(options, "speed")) ||
           take_speed(cue, creature, speed, speed_scale(*cue, subject, options), fault);
}

static bool tune(Cue *cue, const char *option, const char *tuning, Fault *fault)
{
    Fault cause;
    return cue_tune(cue, tuning, &cause) ||
           fail(fault, cause.kind, "%s'%.60s': %s", option, tuning, cause.text);
}

static bool tune_all(Cue *cue, const Subject *subject, const Options *options, Fault *fault)
{
    for (int i = 0; i < options->tuning_count; i++)
        if (!tune(cue, "--set ", options->tunings[i], fault))
            return false;
    for (int i = 0; i < subject->tuning_count; i++) {
        const char *word = subject->tunings[i];
        bool taken =
            strncasecmp(word, "facing=", 7) == 0 ||
            (strncasecmp(word, "speed=", 6) == 0 && motion_find_knob(cue->motion, "speed") < 0);
        if (!taken && !tune(cue, "", word, fault))
            return false;
    }
    return true;
}

/* Under a script, what is tuned is the motion of its first step. */
static bool choose_cue(Cue *cue, Script *script, const Creature *creature, const Subject *subject,
                       const Options *options, Fault *fault)
{
    if (!choose_motion(cue, creature, subject, options, fault) ||
        (script && !script_parse(script, options->script, creature, cue, fault)))
        return false;
    if (script && script->opening.motion != cue->motion)
        *cue = script->opening;
    return tune_all(cue, subject, options, fault) &&
           (!script || script_parse(script, options->script, creature, cue, fault));
}

static void add_warning(Opening *opening, const char *text)
{
    Fault *warning = &opening->warning;
    if (*text)
        text_append(warning->text, sizeof warning->text, "%s%s", *warning->text ? "; " : "", text);
}

static void warn_of_lane(Opening *opening, const Lane *lane, const Script *script,
                         const Options *options)
{
    Fault warning;
    bool warned = cue_warning(&player_now(lane->player)->cue, lane->creature, &warning);
    for (int i = 0; script && !warned && i < script->count; i++)
        warned = cue_warning(&script->steps[i].cue, lane->creature, &warning);
    if (warned)
        add_warning(opening, warning.text);
    if (opening->settings.force_plate && !lane_has_forces(lane))
        add_warning(opening, lane_forces_missing(lane).text);
    bool afloat = !script && !stage_has_ground(player_now(lane->player)->cue.motion->stage);
    if (afloat && (options->slope != 0 || options->hills > 0))
        add_warning(opening, "--slope and --hills have no effect in water");
}

static bool is_at_liberty(const Subject *subject, const Options *options)
{
    return !subject->motion && !subject->tuning_count && !options->tuning_count &&
           !options->script && !options_given(options, "speed") && options->task != TASK_SHEET &&
           options->task != TASK_PLATE;
}

static bool add_lane(Opening *opening, const Options *options, const Roster *roster, int index,
                     Fault *fault)
{
    const Subject *subject = &roster->subjects[index];
    Lane lane = {roster_load(roster, index, fault), .entry = subject->entry,
                 .scripted = options->script != NULL,
                 .at_liberty = is_at_liberty(subject, options)};
    opening->loaded = lane.creature != NULL;
    if (!lane.creature)
        return false;
    add_warning(opening, fault->text);
    Cue cue;
    Script *script = options->script ? allocate(1, sizeof *script) : NULL;
    bool cued = choose_cue(&cue, script, lane.creature, subject, options, fault);
    if (cued) {
        lane.player = lane.leader = comparison_new_leader(opening->comparison, lane.creature, &cue);
        if (script) {
            player_perform(lane.leader, script);
            opening->script_seconds = script->seconds;
        }
        warn_of_lane(opening, &lane, script, options);
        comparison_put(opening->comparison, opening->comparison->count, lane);
    } else {
        creature_destroy(lane.creature);
    }
    free(script);
    return cued;
}

/* A stride has no last frame, but every one before it must be played to reach it. */
static bool go_to_frame(Opening *opening, const Options *options, Fault *fault)
{
    enum { STRIDES_MAX = 1000 };
    Comparison *comparison = opening->comparison;
    int frames = frames_in_stride(&options->settings, comparison);
    double fps = options->fps > 0 ? options->fps : DEFAULT_FPS;
    const Recording *recording = lone_recording(comparison);
    const char *whole = recording ? "the clip has" : "strides can be followed for";
    double last =
        (double)frames * (recording ? 1 : STRIDES_MAX) - !(recording && recording->repeats_first);
    if (options->script) {
        whole = "the script has";
        last = floor(opening->script_seconds * fps + 1e-6);
    }
    if (options->frame > last)
        return fail(fault, FAULT_USAGE, "--frame %d is out of range: %s frames 0 to %.0f",
                    options->frame, whole, last);
    if (options->script)
        comparison_seek(comparison, options->frame / fps);
    else if (options_given(options, "frame") || options->task == TASK_PRINT ||
             (options->settings.stepping && comparison_strides(comparison) < 0))
        comparison_seek_strides(comparison, (double)options->frame / frames);
    return true;
}

static bool surround(Opening *opening, const Options *options, Catalogue *catalogue, Fault *fault)
{
    *fault = (Fault){0};
    Scene *scene = options_apply(options, "scene") ? scene_load(options->scene, fault) : NULL;
    if (fault->kind != FAULT_NONE)
        return false;
    add_warning(opening, fault->text);
    comparison_surround(opening->comparison,
                        (Surroundings){options_apply(options, "herd") ? options->herd : 1, scene,
                                       options->slope, options->hills, options->seed, load_kin,
                                       catalogue});
    return true;
}

/* The film passes over any of its cast that does not load, so those subjects are tried here. */
static bool add_film(Opening *opening, const Options *options, const Roster *roster, int first,
                     int count, Fault *fault)
{
    for (int i = first; roster->named && i < first + count; i++) {
        Creature *creature = roster_load(roster, i, fault);
        if (!creature)
            return false;
        add_warning(opening, fault->text);
        creature_destroy(creature);
    }
    opening->loaded = true;
    opening->settings = (ScreenSettings){.look = options->settings.look,
                                         .frames = options->settings.frames,
                                         .onion = options->settings.onion,
                                         .slowness = 1};
    Film *film = film_for(options, roster, first, fault);
    if (film)
        comparison_put_film(opening->comparison, film);
    return film != NULL;
}

bool opening_load(Opening *opening, const Options *options, const Roster *roster, int first,
                  int count, Fault *fault)
{
    *opening = (Opening){comparison_create(options->script ? SYNC_TIME : options->sync),
                         .settings = options->settings,
                         .view_chosen =
                             options_given(options, "view") || options_given(options, "elevation")};
    if (options->task == TASK_SCREENSAVER || options->task == TASK_FILM)
        return add_film(opening, options, roster, first, count, fault);
    if (count > LANE_MAX)
        return advise_count(count, fault);
    opening->loaded = true;
    if (!surround(opening, options, roster->catalogue, fault))
        return false;
    for (int i = first; i < first + count; i++)
        if (!add_lane(opening, options, roster, i, fault))
            return false;
    opening->settings.bars |= count > 1;
    if (!opening->view_chosen)
        opening->settings.look.elevation =
            view_elevation(opening->comparison->lanes->creature->view);
    return go_to_frame(opening, options, fault);
}

void opening_close(Opening *opening)
{
    comparison_destroy(opening->comparison);
}
