/* A gait's figures as people read them: in words, and as a point on Hildebrand's plot. */
#pragma once

#include "hud/hildebrand.h"
#include "world/comparison.h"

typedef enum Metric {
    METRIC_SPEED,
    METRIC_STRIDE,
    METRIC_FREQUENCY,
    METRIC_DUTY,
    METRIC_LIMB_PHASE,
    METRIC_SUSPENSION,
    METRIC_FROUDE,
    METRIC_COUNT
} Metric;

typedef struct MetricText {
    const char *name;
    char value[64]; /* with its unit; "n/a" where the footfalls give none */
} MetricText;

MetricText metric_text(const GaitMetrics *metrics, Metric metric);

/* Of the lane's present stride, under its own gravity; of a recording, its longest bout. */
GaitMetrics metrics_of_lane(Lane *lane);
/* Those of the bout that a recording is in, if it is in one. */
GaitMetrics present_metrics(Lane *lane);

enum { FIGURES_COLS = HILDEBRAND_COLS, FIGURES_ROWS = 19 /* with a plot worth having */ };

/* What is slow to measure, and is kept while a lane's creature stays. Zeroed, it is ready. */
typedef struct FiguresPanel {
    int gaits_serial;
    GaitPoint gaits[MOTION_MAX]; /* indexed like the chosen creature's motions */
} FiguresPanel;

/* Draws as much as the area has rows for: the name and figures of the chosen lane's gait, then the
 * plot, with a point for each lane and for that creature's other gaits. */
void figures_draw(FiguresPanel *panel, Comparison *comparison, Grid *grid, Rect area);
