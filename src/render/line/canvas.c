/* Paints, and the plainest ways to put them on a canvas. */
#include "render/line/canvas.h"

#include "render/line/painter.h"

static const uint32_t SHADED_WHITE = 0x8A8A8A, DEEP_WATER = 0x2080E0;

static uint32_t mix(uint32_t from, uint32_t to, uint32_t percent)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100
                 << shift;
    return mixed;
}

/* By a level of the colour cube. */
static uint32_t darkened(uint32_t rgb)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (uint32_t)int_max((int)(rgb >> shift & 255) - 50, 0) << shift;
    return result;
}

/* The far side is in shade, and keeps its hue. White has no darker self, so it is grey; and
 * black would be the terminal's foreground. */
static uint32_t shaded(Palette palette, uint32_t rgb, bool remote)
{
    if (!remote || palette < PALETTE_256)
        return rgb;
    if (!colour_legible(palette, rgb))
        return SHADED_WHITE;
    uint32_t darker = darkened(rgb);
    return colour_legible(palette, darker) ? darker : rgb;
}

Paint canvas_paint(const Canvas *canvas, uint32_t rgb, bool remote)
{
    Palette palette = canvas->grid->palette;
    Colour colour = colour_legible(palette, shaded(palette, rgb, remote));
    return (Paint){colour, colour, .remote = remote, .faint = remote && palette < PALETTE_256};
}

Paint canvas_flesh_paint(const Canvas *canvas, uint32_t rgb, bool remote)
{
    Palette palette = canvas->grid->palette;
    Paint paint = canvas_paint(canvas, rgb, remote);
    /* With few colours there is no tinting, and water takes over. */
    paint.wet = colour_legible(
        palette, mix(shaded(palette, rgb, remote), DEEP_WATER, palette >= PALETTE_256 ? 30 : 100));
    paint.weight = remote || palette == PALETTE_NONE ? 0 : CELL_BOLD;
    return paint;
}

bool canvas_is_covered(const Canvas *canvas, int col, int row)
{
    const Ink *ink = gbuffer_ink(canvas->crowd, col, row);
    return ink && ink->creature && canvas->crowd->list->depths[ink->creature] > canvas->depth;
}

void canvas_stamp(const Canvas *canvas, vec3s spot, uint32_t glyph, Pen pen)
{
    canvas_put(canvas, cell_of(spot.x), cell_of(spot.y), glyph, pen);
}

void canvas_write(const Canvas *canvas, vec3s spot, const uint16_t *glyphs, Pen pen)
{
    for (int i = 0; glyphs[i]; i++)
        canvas_put(canvas, cell_of(spot.x) + i, cell_of(spot.y), glyphs[i], pen);
}

void canvas_path(const Canvas *canvas, const vec3s *points, int count, const Paint *paint)
{
    LineVertex vertices[PATH_POINTS_MAX];
    count = int_min(count, PATH_POINTS_MAX);
    for (int i = 0; i < count; i++)
        vertices[i] = (LineVertex){camera_project(canvas->camera, points[i]), paint};
    if (count > 1)
        canvas->painter->line(canvas, vertices, count);
}

void canvas_line(const Canvas *canvas, vec3s from, vec3s to, const Paint *paint)
{
    canvas_path(canvas, (vec3s[]){from, to}, 2, paint);
}
