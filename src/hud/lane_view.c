/* Overlays need poses from other moments, which are peeked at from the lane's player. */
#include "hud/lane_view.h"

static void make_poses(Pose *poses, int count, const Rig *rig)
{
    for (int i = 0; i < count; i++)
        if (!poses[i].at)
            poses[i] = pose_create(rig);
}

static void destroy_poses(Pose *poses, int count)
{
    for (int i = 0; i < count && poses[i].at; i++)
        pose_destroy(&poses[i]);
}

void lane_view_destroy(LaneView *view)
{
    if (!view->renderer)
        return;
    destroy_poses(view->ghosts, GHOSTS);
    destroy_poses(view->path, PATH_POSES);
    lane_forces_destroy(&view->forces);
    overlay_destroy(&view->overlay);
    renderer_destroy(view->renderer);
    *view = (LaneView){0};
}

static Renderer *renderer_for(LaneView *view, const Lane *lane)
{
    if (view->serial != lane->serial) {
        lane_view_destroy(view);
        view->serial = lane->serial;
        view->renderer = renderer_create();
    }
    return view->renderer;
}

float lane_view_proportion(LaneView *view, const Lane *lane, const Look *look, float aspect)
{
    return aspect * renderer_proportion(renderer_for(view, lane), lane->creature, look);
}

float lane_view_scale(LaneView *view, Lane *lane, const ScreenSettings *settings, Rect area,
                      float aspect)
{
    Instance subject = {lane->creature, player_pose(lane->player)};
    return renderer_scale(renderer_for(view, lane), &subject, &settings->look,
                          settings->onion ? GHOSTS : 0, area, aspect);
}

float lane_view_weigh(LaneView *view, Lane *lane, FootfallRange range)
{
    renderer_for(view, lane);
    lane_forces_update(&view->forces, lane, range);
    return view->forces.known ? view->forces.stride->peak : 0;
}

/* A clip's "stride" is the whole of it, so what is shown of it covers a second or so instead. */
static double parts_in_stride(const Moment *now)
{
    return now->cue.motion->recording ? fmaxf(1, roundf(now->period)) : 1;
}

/* What stays where it is leaves none, once the camera has closed in on it. */
static bool leaves_trail(Player *player)
{
    const Pose *pose = player_pose(player);
    const Moment *now = player_now(player);
    return now->cue.motion->role != ROLE_POSTURE ||
           (pose->former_share > 0 &&
            now->creature->motions[pose->former_motion].role != ROLE_POSTURE);
}

/* The last stride, latest first. */
static void peek_ghosts(LaneView *view, Player *player)
{
    Moment now = *player_now(player);
    make_poses(view->ghosts, GHOSTS, &now.creature->rig);
    for (int i = GHOSTS; i-- > 0;)
        player_peek(player, now.strides - (i + 1) / (parts_in_stride(&now) * (GHOSTS + 1)),
                    &view->ghosts[i]);
}

static void peek_path(LaneView *view, Player *player)
{
    Moment now = *player_now(player);
    double parts = parts_in_stride(&now);
    double start = floor(now.strides * parts + 1e-6) / parts;
    if (start == view->path_start && cue_equals(&now.cue, &view->path_cue))
        return;
    view->path_start = start;
    view->path_cue = now.cue;
    make_poses(view->path, PATH_POSES, &now.creature->rig);
    for (int i = 0; i < PATH_POSES; i++)
        player_peek(player, start + i / (parts * PATH_POSES), &view->path[i]);
}

static Look filmed(Look look, Film *film)
{
    FilmFrame frame = film_frame(film);
    look.azimuth += frame.azimuth;
    if (!frame.keeps_view)
        look.elevation = view_elevation(frame.creature->view);
    return look;
}

void lane_view_draw(LaneView *view, Lane *lane, const ScreenSettings *settings, Shot shot,
                    Grid *grid, Rect area)
{
    Renderer *renderer = renderer_for(view, lane);
    if (settings->onion && leaves_trail(lane->player)) {
        peek_ghosts(view, lane->player);
        shot.ghosts = view->ghosts;
        shot.ghost_count = GHOSTS;
    }
    if (settings->look.skeleton && !shot.plate) {
        peek_path(view, lane->player);
        shot.stride = view->path;
        shot.stride_count = PATH_POSES;
    }
    Instance alone;
    World world = lane_world(lane, &alone);
    if (settings->force_plate) {
        view->overlay.count = 0;
        lane_forces_overlay(&view->forces, world_subject(&world), view->peak, &view->overlay);
        shot.overlay = &view->overlay;
    }
    Look look = lane->film ? filmed(settings->look, lane->film) : settings->look;
    renderer_draw(renderer, &world, &look, &shot, grid, area);
}
