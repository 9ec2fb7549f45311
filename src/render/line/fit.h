/* Fits a line out in glyphs that join. */
#pragma once

#include "render/line/canvas.h"

/* The glyphs that lines are made of. 0 is one that the alphabet lacks. */
typedef struct Alphabet {
    uint16_t upright, left_side, right_side; /* through the cell's middle, and along its sides */
    uint16_t rising, falling;                /* from corner to corner */
    uint16_t level, floor, ceiling;
    uint16_t corners[2][2]; /* from the middle of the [top, bottom] to the [left, right] */
    uint16_t bows[2];       /* upright, and bulging to the [left, right] */
    /* Its corners make a gentle slope, as .-' does. Box drawing's would look like plumbing. */
    bool gentle;
    float band; /* the share of a row, about its middle, that a line must cross to change rows */
} Alphabet;

/* The last cell that a line took. */
typedef struct LineEnd {
    int col, row;
    bool upright; /* it came down into it from the row above */
} LineEnd;

typedef enum LineKind {
    LINE_CONTOUR, /* the edge of a mass, which may curve by brackets */
    LINE_STROKE,  /* it stands alone, and must be unbroken */
    LINE_DOUBLE,  /* a stroke with a twin, one column to its right */
} LineKind;

LineEnd fit_line(const Canvas *canvas, const Alphabet *alphabet, const LineVertex *vertices,
                 int count, LineKind kind);
