/* What the viewer has on show: its lanes, and how they are being looked at. Keys and panels change
 * it, and it knows nothing of the terminal. "The creature" is that of the chosen lane. */
#pragma once

#include "anim/ease.h"
#include "hud/words.h"
#include "ui/overrides.h"
#include "ui/viewer.h"

typedef struct Panel Panel;

/* A creature and its cue, in a form that outlasts the creature's being loaded. */
typedef struct Choice {
    int entry, motion;
    Cue cue; /* but for its motion */
} Choice;

enum { WORLD_LIST_COUNT = 3 };

/* What an open panel remembers. */
typedef struct PanelState {
    int cursor;    /* the chosen slider, the chooser's column, or how far the help has scrolled */
    Rect area;     /* where it was last drawn, for the mouse */
    bool dragged;  /* the mouse has hold of the chosen slider */
    bool asking;   /* whether to replace a file */
    Choice before; /* what Escape goes back to from the chooser */
    int world_before[WORLD_LIST_COUNT]; /* and from the world panel: the place in each list */
} PanelState;

typedef struct App {
    const Viewing *viewing;
    Charset charset;
    Palette palette;
    Comparison *comparison;
    Overrides overrides[LANE_MAX];
    Screen *screen;
    Rect area; /* where the screen was last drawn */
    int loads; /* counts attempts, after each of which other files may need watching */

    ScreenSettings settings;
    Ease azimuth, elevation; /* the camera glides to their goals */
    bool view_chosen, bars_when_playing;

    /* The world panel's, from when it is first opened. */
    Arena arena;
    const char **scenes;
    int scene, ground; /* places in its lists */
    Surroundings first_surroundings;

    const Panel *panel;   /* or NULL */
    const Panel *escaped; /* the one that the last key, Escape, closed */
    PanelState panel_state;

    char message[sizeof(Fault){0}.text];
    double message_seconds;              /* left of it, counted down only while playing */
    char mistake[sizeof(Fault){0}.text]; /* in the file as last saved; it stays until mended */

    Label hint; /* as last fitted, to this width and mode */
    int hint_cols;
    unsigned hint_mode;

    bool quit, repaint; /* requests to the viewer */
} App;

/* `viewing` must outlive the app. */
void app_open(App *app, const Viewing *viewing, Charset charset, Palette palette);
void app_close(App *app);

/* Whether the picture changes with time alone. */
bool app_is_moving(const App *app);
/* Whether it can cheaply be played on and then back again, with no trace left. */
bool app_is_reversible(const App *app);
/* Plays on by that many seconds of real time; or back, if it is reversible. */
void app_play(App *app, double seconds);

/* Fills the grid. */
void app_draw(App *app, Grid *grid);

/* Puts a passing message on the status line. */
void app_say(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* What the status line should say now, or NULL. */
const char *app_message(const App *app);

static inline Lane *app_lane(const App *app)
{
    return comparison_chosen(app->comparison);
}

static inline const Creature *app_creature(const App *app)
{
    return app_lane(app)->creature;
}

static inline Cue app_cue(const App *app)
{
    return player_now(app_lane(app)->leader)->cue;
}

/* A cue for one of the creature's motions, with its sliders as the user last had them. */
Cue app_cue_for(App *app, const Motion *motion);
/* The creature works its way to the cue; in step mode it is there at once, on the same frame. */
void app_take(App *app, const Cue *cue);
/* Takes up that motion by name, at its usual speed. */
void app_take_motion(App *app, const Motion *motion);

/* The creatures that can be reached, by their place in line. */
int app_count(const App *app);
int app_entry_at(const App *app, int place);
int app_place(const App *app);
/* Changes to that entry of the catalogue. False, with a message, if it does not load. */
bool app_choose(App *app, int entry);
/* Changes to the next (1) or previous (-1) creature that loads. */
void app_next_creature(App *app, int direction);

/* Reads again each lane's file that has been saved since, and carries on from the same point of the
 * same motion. False if there was none. */
bool app_reload(App *app);
