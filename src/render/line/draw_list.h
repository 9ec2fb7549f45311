/* The flesh of every creature in sight, as the camera sees it: capsules, thin strokes and marks. */
#pragma once

#include "render/line/capsule.h"
#include "render/line/snap.h"

enum { CURVE_STEPS = 4 }; /* the most links between two knots of a smooth shape */

typedef enum DrawMode {
    DRAW_SOLID,
    DRAW_GLASS, /* hollow and dim, to show its bones */
    DRAW_GHOST, /* hollow, and in one colour */
} DrawMode;

/* One creature to be drawn. */
typedef struct DrawJob {
    Model *model;
    const Pose *pose;
    Camera camera; /* for the pose's space; its z ranks the creature among the others */
    DrawMode mode;
    uint32_t ghost_rgb; /* of one that is hollow */
    bool leads_herd;
} DrawJob;

/* One shape of one creature. */
typedef struct DrawPart {
    Paint paint;
    const Shape *shape;
    int leg;      /* the top joint of the one that it is part of, or 0 */
    vec3s anchor; /* where its texture starts */
    float step;   /* it merges with another unless it stands this many columns in front */
    float seam;   /* but below this row its sides never do: a thigh is drawn into the flank */
    float floor;  /* the ground hides what is below this row */
} DrawPart;

typedef struct Mark {
    Sphere sphere;
    const DrawPart *part;
} Mark;

typedef struct Polyline {
    int first, count; /* in the list's vertices */
    bool doubled;     /* it is two lines, half a column to either side */
    int end_joint;    /* NO_JOINT if it ends short of its shape's last knot */
    Paint hoof;       /* of that which it ends in, or zeroed ... */
    int toe;          /* ... pointing right (1), left (-1) or neither */
} Polyline;

/* A zeroed DrawList is empty and ready. */
typedef struct DrawList {
    SnappedJoint *joints; /* of the creature in hand */
    float *depths;        /* for each creature, counted from 1 */
    DrawPart *parts;
    Capsule *capsules;
    LineVertex *vertices;
    Polyline *strokes;
    Mark *marks;
    int creature_count, part_count, capsule_count, vertex_count, stroke_count, mark_count;
    size_t joint_capacity, link_capacity;
    Extent extent;
    bool silhouettes; /* they are too small to outline */
} DrawList;

void draw_list_destroy(DrawList *list);

/* Empties it, and makes room for creatures with so many links in all, and joints each. */
void draw_list_begin(DrawList *list, size_t links, size_t joints);
void draw_list_add(DrawList *list, const Canvas *canvas, const DrawJob *job);
