/* A line, seen as a series of crossings through the middles of rows. Between two crossings it runs
 * along the boundary of a row. */
#pragma once

#include "render/line/canvas.h"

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
    float margin; /* of a row, above and below the middle that a crossing crosses */
    int next;     /* the vertex being made for */
    LineVertex here;
    int band; /* odd in the middle of a row, even about a boundary */
} RowWalker;

RowWalker walker_start(const LineVertex *vertices, int count, float margin);
/* False when the line has no more. */
bool walker_next(RowWalker *walker, RowCrossing *crossing);
