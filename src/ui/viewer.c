/* The main loop. It sleeps until there is a key, a signal, a saved file or a frame due, and takes
 * in everything that is waiting before it draws once. The creature moves by the clock, so a frame
 * that the link has no room for is simply never drawn. */
#include "ui/viewer.h"

#include "term/terminal.h"
#include "ui/file_watcher.h"
#include "ui/keys.h"
#include "ui/panel.h"

/* Keys and resizes bring a frame forward, but to no less than this after the last. */
static const double LEAST_FRAME_SECONDS = 1.0 / 30;

/* Frames are drawn so far ahead at most, in so much time, and only so long after a change. */
static const double AHEAD_SECONDS = 0.3, AHEAD_WORK_SECONDS = 0.0015, CALM_SECONDS = 1;

typedef struct Viewer {
    const Viewing *viewing;
    Terminal *terminal;
    App app;
    FileWatcher watch;
    int watched_load;

    /* On the monotonic clock. */
    double now, played_to, last_frame, next_frame, calm_from, end;
    bool changed; /* since the last frame, by something other than time */
    bool midway;  /* only part of the last frame has been sent */
} Viewer;

static void play_to(Viewer *viewer, double time)
{
    app_play(&viewer->app, time - viewer->played_to);
    viewer->played_to = time;
}

static void catch_up(Viewer *viewer)
{
    viewer->now = clock_now();
    play_to(viewer, viewer->now);
}

static void handle_key(void *context, Event event)
{
    Viewer *viewer = context;
    if (viewer->viewing->screensaver) {
        viewer->app.quit = true;
    } else {
        catch_up(viewer);
        keys_press(&viewer->app, event);
        viewer->changed = true;
    }
    if (viewer->app.quit)
        terminal_finish(viewer->terminal);
}

static void wait_until(Viewer *viewer, double time)
{
    unsigned woke = terminal_wait(viewer->terminal, time, viewer->watch.fd);
    viewer->now = clock_now();
    if (woke & WOKE_FOR_FILE)
        file_watcher_notice(&viewer->watch, viewer->now);
    if (woke & WOKE_FROM_STOP)
        viewer->played_to = viewer->now;
    if (woke & WOKE_WITHOUT_IMAGES)
        app_say(&viewer->app, "%sthis terminal has neither sixel nor kitty graphics",
                style_lacks(STYLE_SHADED, viewer->app.charset, viewer->app.palette) ? ""
                                                                                    : "shaded: ");
    viewer->changed |= woke & (WOKE_TO_REDRAW | WOKE_WITHOUT_IMAGES);
    viewer->app.quit |= woke & WOKE_TO_END;
}

static void follow_files(Viewer *viewer)
{
    App *app = &viewer->app;
    if (file_watcher_is_due(&viewer->watch, viewer->now)) {
        catch_up(viewer);
        viewer->changed |= app_reload(app);
    }
    if (viewer->watched_load != app->loads) {
        viewer->watched_load = app->loads;
        file_watcher_close(&viewer->watch);
        viewer->watch = file_watcher_open(viewer->viewing->catalogue, app->comparison, viewer->now);
    }
}

/* Keeps to the beat, unless this frame missed it altogether. */
static void begin_frame(Viewer *viewer)
{
    double interval = 1 / viewer->viewing->fps;
    double late = viewer->now - viewer->next_frame;
    if (late >= 0)
        viewer->next_frame = (late < interval ? viewer->next_frame : viewer->now) + interval;
    viewer->last_frame = viewer->now;
    viewer->midway = true;
}

static void draw_frame(Viewer *viewer)
{
    App *app = &viewer->app;
    if (app->repaint)
        terminal_refit(viewer->terminal);
    terminal_report_mouse(viewer->terminal, app->panel && app->panel->mouse);
    terminal_want_images(viewer->terminal, app->settings.look.style == STYLE_PIXELS);
    catch_up(viewer);
    app_draw(app, terminal_grid(viewer->terminal));
    terminal_drawn(viewer->terminal);
    if (viewer->changed)
        viewer->calm_from = viewer->now + CALM_SECONDS;
    viewer->changed = app->repaint = false;
    begin_frame(viewer);
}

/* After a sleep the processor's caches are cold, and a frame costs twice what the next one would.
 * So a few are drawn together, to be sent each at its time. A key takes the app back to the
 * present. */
static void draw_ahead(Viewer *viewer)
{
    App *app = &viewer->app;
    if (viewer->now < viewer->calm_from || !app_is_reversible(app) ||
        style_is_lit(app->settings.look.style))
        return;
    double time = viewer->next_frame, end = fmin(viewer->now + AHEAD_SECONDS, viewer->end);
    while (time < end && clock_now() < viewer->now + AHEAD_WORK_SECONDS &&
           terminal_can_hold(viewer->terminal)) {
        play_to(viewer, time);
        app_draw(app, terminal_grid(viewer->terminal));
        terminal_hold(viewer->terminal);
        time += 1 / viewer->viewing->fps;
    }
}

static double send_due(const Viewer *viewer)
{
    double due = app_is_moving(&viewer->app) ? viewer->next_frame : INFINITY;
    if (viewer->changed)
        due = fmin(due, viewer->last_frame + LEAST_FRAME_SECONDS);
    return terminal_next_send(viewer->terminal,
                              viewer->midway ? viewer->now : fmax(due, viewer->now));
}

/* A frame that is going out in parts is finished before the next is drawn, unless a key comes. */
static void send_part(Viewer *viewer)
{
    if (viewer->changed || !(viewer->midway || terminal_is_holding(viewer->terminal)))
        draw_frame(viewer);
    else if (!viewer->midway)
        begin_frame(viewer);
    viewer->midway = !terminal_send(viewer->terminal, !app_is_moving(&viewer->app));
    if (!viewer->midway && !terminal_is_holding(viewer->terminal))
        draw_ahead(viewer);
}

/* The first frame is drawn while the first probe is on its way. */
static void run(Viewer *viewer)
{
    draw_frame(viewer);
    while (!viewer->app.quit && viewer->now < viewer->end) {
        follow_files(viewer);
        if (viewer->now >= send_due(viewer))
            send_part(viewer);
        wait_until(viewer, fmin(send_due(viewer), fmin(viewer->watch.due, viewer->end)));
    }
}

bool viewer_run(const Viewing *viewing, Fault *fault)
{
    Viewer viewer = {.viewing = viewing};
    viewer.terminal = terminal_open(
        (TerminalSetup){viewing->colour, viewing->bandwidth, handle_key, &viewer}, fault);
    if (!viewer.terminal)
        return false;
    app_open(&viewer.app, viewing, terminal_grid(viewer.terminal)->charset,
             terminal_grid(viewer.terminal)->palette);
    viewer.now = viewer.played_to = clock_now();
    viewer.end = viewing->duration > 0 ? viewer.now + viewing->duration : INFINITY;
    viewer.watch = file_watcher_open(viewing->catalogue, viewing->comparison, viewer.now);
    run(&viewer);
    file_watcher_close(&viewer.watch);
    app_close(&viewer.app);
    terminal_close(viewer.terminal);
    return true;
}
