/* A lane's creature and player come and go together; the settings outlive them. */
#include "ui/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ui/panel.h"

/* A message stays long enough to be read. */
static const double MESSAGE_SECONDS = 2, SECONDS_A_LETTER = 0.05;

void app_open(App *app, const Viewing *viewing, Charset charset, Palette palette)
{
    *app = (App){.viewing = viewing,
                 .charset = charset,
                 .palette = palette,
                 .comparison = viewing->comparison,
                 .screen = screen_create(),
                 .settings = viewing->settings,
                 .azimuth = ease_at(viewing->settings.look.azimuth),
                 .elevation = ease_at(viewing->settings.look.elevation),
                 .view_chosen = viewing->view_chosen,
                 .bars_when_playing = viewing->settings.bars && !viewing->settings.stepping};
    app->bars_when_playing |= app->comparison->count > 1;
    app->settings.bars |= app->settings.stepping;
    const char *lack = style_lacks(app->settings.look.style, charset, palette);
    if (lack)
        app_say(app, "%s needs %s", style_name(app->settings.look.style), lack);
    if (viewing->settings.message)
        app_say(app, "%s", viewing->settings.message);
}

void app_close(App *app)
{
    screen_destroy(app->screen);
    arena_free(&app->arena);
    for (int i = 0; i < LANE_MAX; i++)
        overrides_destroy(&app->overrides[i]);
}

static bool is_playing(const App *app)
{
    return !app->settings.stepping && !panel_covers_all(app);
}

static bool is_gliding(const App *app)
{
    return !ease_done(&app->azimuth) || !ease_done(&app->elevation);
}

bool app_is_moving(const App *app)
{
    return is_playing(app) || is_gliding(app);
}

bool app_is_reversible(const App *app)
{
    return is_playing(app) && !is_gliding(app) && !app->message[0] && app->comparison->count == 1 &&
           !app_lane(app)->herd && !app_lane(app)->film;
}

void app_play(App *app, double seconds)
{
    if (is_gliding(app)) {
        ease_advance(&app->azimuth, (float)seconds);
        ease_advance(&app->elevation, (float)seconds);
        app->settings.look.azimuth = app->azimuth.value;
        app->settings.look.elevation = glm_clamp(app->elevation.value, 0, PI / 2);
    }
    if (!is_playing(app))
        return;
    comparison_seek(app->comparison,
                    comparison_time(app->comparison) + seconds / app->settings.slowness);
    app->message_seconds -= seconds;
    if (app->message_seconds <= 0 && !app->panel_state.asking)
        app->message[0] = '\0';
}

void app_say(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->message, sizeof app->message, format, arguments);
    va_end(arguments);
    app->message_seconds = MESSAGE_SECONDS + SECONDS_A_LETTER * (double)strlen(app->message);
}

const char *app_message(const App *app)
{
    return app->message[0] ? app->message : app->mistake[0] ? app->mistake : NULL;
}

/* Notes the lane's present sliders, and gives the motion's as they were left. */
static Cue recall_cue(App *app, int index, int entry, const Motion *motion)
{
    const Lane *lane = &app->comparison->lanes[index];
    const Cue *now = &player_now(lane->leader)->cue;
    overrides_note(&app->overrides[index], lane->entry, now);
    Cue cue = overrides_cue(&app->overrides[index], entry, motion, now->facing);
    cue_carry(&cue, now);
    return cue;
}

Cue app_cue_for(App *app, const Motion *motion)
{
    return recall_cue(app, app->comparison->chosen, app_lane(app)->entry, motion);
}

void app_take(App *app, const Cue *cue)
{
    Fault warning;
    if (cue_warning(cue, app_creature(app), &warning))
        app_say(app, "%s", warning.text);
    comparison_cue(app->comparison, cue, app->settings.stepping);
}

void app_take_motion(App *app, const Motion *motion)
{
    if (motion == app_cue(app).motion)
        app_say(app, "already in %s", motion->name);
    Cue cue = app_cue_for(app, motion);
    cue.named = true;
    app_take(app, &cue);
}

int app_count(const App *app)
{
    const Viewing *viewing = app->viewing;
    return viewing->entry_count ? viewing->entry_count : catalogue_count(viewing->catalogue);
}

int app_entry_at(const App *app, int place)
{
    return app->viewing->entry_count ? app->viewing->entries[place] : place;
}

int app_place(const App *app)
{
    int place = app_count(app) - 1;
    while (place > 0 && app_entry_at(app, place) != app_lane(app)->entry)
        place--;
    return place;
}

/* The lane's cue is carried over, as near as the other creature can take it, so that animals are
 * compared in one gait. */
static void change_creature(App *app, int index, int entry, Creature *creature, bool keeps_phase)
{
    Comparison *comparison = app->comparison;
    const Lane *lane = &comparison->lanes[index];
    Moment old = *player_now(lane->leader);
    bool idling = lane->at_liberty && comparison->surroundings.herd > 1;
    const Motion *same = idling ? NULL : creature_find_motion(creature, old.cue.motion->name);
    Cue cue = recall_cue(app, index, entry, same ? same : creature->motions);
    cue.facing = wrap_angle(cue.facing);
    cue.named = same && old.cue.named;
    if (same && entry == lane->entry)
        cue.pace = glm_clamp(old.cue.pace, same->min_pace, same->max_pace);
    Player *player = comparison_new_leader(comparison, creature, &cue);
    if (keeps_phase && wrap_phase(old.strides) > 0)
        player_seek_strides(player, wrap_phase(old.strides));
    comparison_put(comparison, index,
                   (Lane){creature, player, entry, .at_liberty = lane->at_liberty});
    if (app->settings.stepping)
        comparison_step(comparison, frames_in_stride(&app->settings, comparison), 0);
    app->mistake[0] = '\0';
    if (!app->view_chosen && comparison->count == 1) {
        app->settings.look.elevation = view_elevation(creature->view);
        app->elevation = ease_at(app->settings.look.elevation);
    }
}

bool app_choose(App *app, int entry)
{
    if (entry == app_lane(app)->entry)
        return true;
    Fault fault = {0};
    Creature *creature = catalogue_load(app->viewing->catalogue, entry, &fault);
    if (fault.text[0])
        app_say(app, "%s", fault.text);
    if (!creature)
        return false;
    change_creature(app, app->comparison->chosen, entry, creature,
                    app->settings.stepping && !creature->motions->recording);
    app->loads++;
    return true;
}

void app_next_creature(App *app, int direction)
{
    int count = app_count(app), place = app_place(app);
    if (count == 1)
        app_say(app, "there is no other creature to go to");
    do
        place = (place + direction + count) % count;
    while (!app_choose(app, app_entry_at(app, place)));
}

static void reload_lane(App *app, int index)
{
    Fault fault = {0};
    int entry = app->comparison->lanes[index].entry;
    Creature *creature = catalogue_load(app->viewing->catalogue, entry, &fault);
    app->loads++;
    app->message[0] = '\0';
    if (!creature) {
        memcpy(app->mistake, fault.text, sizeof app->mistake);
        return;
    }
    change_creature(app, index, entry, creature, true);
    app_say(app, "%s", fault.text[0] ? fault.text : "reloaded");
}

bool app_reload(App *app)
{
    /* A film reads its files afresh for each sequence. */
    if (app_lane(app)->film)
        return false;
    /* Lanes can share a file, which no longer counts as changed once it has been read. */
    unsigned changed = 0;
    for (int i = 0; i < app->comparison->count; i++)
        if (catalogue_changed(app->viewing->catalogue, app->comparison->lanes[i].entry))
            changed |= 1U << i;
    for (int i = 0; i < app->comparison->count; i++)
        if (changed >> i & 1)
            reload_lane(app, i);
    return changed;
}
