/* A line, seen as a series of crossings through the middles of rows. Between two crossings it runs
 * along the boundary of a row. */
#pragma once

#include "render/line/canvas.h"

/* The share of a row, about its middle, that a crossing crosses. */
#define CROSSING_HEIGHT 0.3F

typedef enum RowEdge { EDGE_TOP, EDGE_BOTTOM, EDGE_NONE /* the line ends here */ } RowEdge;

typedef struct CrossingEnd {
    RowEdge edge;
    LineVertex vertex;
    int index; /* of the line's first vertex beyond it */
} CrossingEnd;

typedef struct RowCrossing {
    int row;
    CrossingEnd in, out;
    float left, right, top, bottom; /* the furthest it gets */
} RowCrossing;

typedef struct RowWalker {
    const LineVertex *vertices;
    int count;
    int next; /* the vertex being made for */
    LineVertex here;
    int band; /* odd in the middle of a row, even about a boundary */
} RowWalker;

RowWalker walker_start(const LineVertex *vertices, int count);
/* False when the line has no more. */
bool walker_next(RowWalker *walker, RowCrossing *crossing);
