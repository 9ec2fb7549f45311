/* Fills the masses of a drawing in strokes, once their lines and marks are inked. */
#pragma once

#include "render/line/canvas.h"

void fill_masses(const Canvas *canvas);
