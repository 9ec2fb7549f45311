/* The words under a picture: the status line and, below any footfall bars, the hint. */
#pragma once

#include "hud/layout.h"
#include "hud/words.h"

/* All that the words depend on, while they keep still. */
typedef struct CaptionState {
    int serial, lanes, chosen, status_rows;
    Sync sync;
    Cue cue;
    float slowness;
    bool still;
} CaptionState;

/* The words as last lettered. A zeroed Caption is ready for use. */
typedef struct Caption {
    Grid lettered;
    CaptionState state;
    Label hint;
    int status_rows; /* that were used */
} Caption;

void caption_destroy(Caption *caption);

/* Draws the words, and returns the area that they leave for the bars. `lane` is NULL for the footer
 * of a comparison. Allocates only when the area has changed its size. */
Rect caption_draw(Caption *caption, const CaptionLayout *layout, const ScreenSettings *settings,
                  Comparison *comparison, Lane *lane, Grid *grid);
