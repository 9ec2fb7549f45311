/* A world, drawn into part of a grid. */
#pragma once

#include "render/grid.h"
#include "render/overlay.h"

typedef enum Style {
    STYLE_LINES,
    STYLE_ASCII,
    STYLE_BRAILLE,
    STYLE_BLOCKS,
    STYLE_SHADED,
    STYLE_PIXELS,
    STYLE_COUNT
} Style;

const char *style_name(Style style);

static inline bool style_is_lit(Style style)
{
    return style >= STYLE_SHADED;
}

typedef struct Look {
    Style style;
    float azimuth;   /* of the camera round its subject, anticlockwise from above; 0 looks north */
    float elevation; /* 0 is level, and a quarter of a turn overhead */
    float zoom;      /* 1 fits the motion in the area */
    float scale;   /* columns to a metre before the zoom, for drawings that must agree; 0 to fit */
    bool skeleton; /* bones, the feet's paths and the polygon of support */
    bool bare;     /* no scenery ... */
    Colour background; /* ... but, in the lit styles, this colour; 0 is transparent */
} Look;

/* A view is a preset of the elevation. */
float view_elevation(View view);
View view_nearest(float elevation);

/* What a picture shows of its subject, beyond the present pose. */
typedef struct Shot {
    const Pose *ghosts; /* onion skins: evenly back through the last stride, latest first */
    int ghost_count;
    const Pose *stride; /* poses evenly through the stride, for the skeleton's foot paths */
    int stride_count;
    const Overlay *overlay; /* more to draw after the skeleton's, or NULL */
    bool plate;             /* one of a sheet's frames: with bare scenery */
    bool still; /* it is looked at by itself, so the subject must not have left the picture */
    /* If above 0, the scenery repeats every so many metres of travel, and the camera follows. */
    float loop;
} Shot;

/* Whether the camera follows even a motion that asks for a fixed one. */
static inline bool shot_follows(const Shot *shot)
{
    return shot->plate || shot->still || shot->loop > 0;
}

typedef struct Renderer Renderer;

/* It measures each creature when it first meets it, and the creature must then outlive it. */
Renderer *renderer_create(void);
void renderer_destroy(Renderer *renderer);

/* Draws on blank cells. The same arguments always give the same picture, and it allocates only
 * when the area has grown or a creature is new. */
void renderer_draw(Renderer *renderer, const World *world, const Look *look, const Shot *shot,
                   Grid *grid, Rect area);

/* The columns to a metre, before any zoom, at which it would draw the subject and that many ghosts
 * in that area. */
float renderer_scale(Renderer *renderer, const Instance *subject, const Look *look, int ghosts,
                     Rect area, float aspect);
/* The width of the space that the creature's first motion needs, over its height, side on. */
float renderer_proportion(Renderer *renderer, const Creature *creature, const Look *look);
