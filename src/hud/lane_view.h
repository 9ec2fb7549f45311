/* The picture of one lane: its creature, with whatever overlays are asked for. */
#pragma once

#include "hud/lane_forces.h"
#include "hud/settings.h"

enum { GHOSTS = 11, PATH_POSES = 32 };

/* A zeroed LaneView is ready for use, and keeps up with a change of creature. */
typedef struct LaneView {
    int serial; /* the lane's */
    float peak; /* the force that the longest arrow stands for */
    Renderer *renderer;
    Pose ghosts[GHOSTS], path[PATH_POSES]; /* made when first shown */
    /* The path is good for this cue, in the stride that begins here. */
    Cue path_cue;
    double path_start;
    LaneForces forces;
    Overlay overlay;
} LaneView;

void lane_view_destroy(LaneView *view);

/* The width of the creature's picture over its height, in cells. */
float lane_view_proportion(LaneView *view, const Lane *lane, const Look *look, float aspect);

/* The columns to a metre that would fit it in the area. */
float lane_view_scale(LaneView *view, Lane *lane, const ScreenSettings *settings, Rect area,
                      float aspect);

/* Brings the forces up to date for that range of the player's strides, and returns their peak. It
 * must come before a drawing with the force plate. */
float lane_view_weigh(LaneView *view, Lane *lane, FootfallRange range);

/* Adds the overlays to the shot. */
void lane_view_draw(LaneView *view, Lane *lane, const ScreenSettings *settings, Shot shot,
                    Grid *grid, Rect area);
