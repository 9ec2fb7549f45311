/* The shaders for any processor: four floats are SSE2's and NEON's width. */
#define PACKET 4
#include "render/pixel/shaders/tile.h"

void shade_row_4(const LitScene *scene, int row)
{
    shade_row(scene, row);
}
