/* The kitty terminal's graphics protocol. */
#pragma once

#include "render/grid.h"
#include "term/buffer.h"

typedef struct Kitty Kitty;

Kitty *kitty_create(void);
/* Images are deflated at first. On a link with bytes to spare, that only takes time. */
void kitty_set_raw(Kitty *kitty, bool raw);
void kitty_destroy(Kitty *kitty);

/* The image under those cells, to be shown from the cursor, with one pixel for each square of
 * `scale`. Cells that are not image cells are left clear. It replaces any image of the same id,
 * unless that is 0. */
void kitty_encode(Kitty *kitty, const Grid *grid, Rect area, int scale, int id, ByteBuffer *out);
/* With an id of 0, every image on the screen. */
void kitty_delete(int id, ByteBuffer *out);
