/* What the outlines enclose takes the texture of the mass that is there. */
#include "render/line/fill.h"

#include "render/line/ink.h"
#include "render/line/painter.h"

enum { TILE_COLS = 8, TILE_ROWS = 4, SHORTEST_UNDERSIDE = 5 };

/* The bands of light and shade gain a row for each so many columns of radius. A slim belly has no
 * shade, which would flicker as the legs passed under it. */
static const float SHADED_RADIUS = 8;

/* A fill's glyphs from light to shade; or, if that is empty, a pattern that repeats. */
typedef struct FillPattern {
    uint16_t shades[4];
    float rounded; /* a capsule is shaded if its radius is more columns than this */
    uint16_t rows[TILE_ROWS][TILE_COLS + 1];
} FillPattern;

/* Those after the textures are kinds of TEXTURE_SPOTTED, and the stripes of a box. */
enum { TILE_SPECKLED = TEXTURE_COUNT, TILE_SCALY, TILE_RIBBED, TILE_COUNT };

static const FillPattern TILES[TILE_COUNT] = {
    [TEXTURE_PLAIN] = {.shades = u"·:;", .rounded = 2.5F},
    [TEXTURE_PALE] = {.shades = u"  ·", .rounded = 4.6F},
    [TEXTURE_SOLID] = {.shades = u"░▒▒", .rounded = 5.5F},
    [TEXTURE_SHAGGY] = {.shades = u";;%", .rounded = 2.5F},
    [TEXTURE_SPOTTED] = {.rows = {u"▒▒▒ ▒▒  ", u"   ▒  ▒▒", u"▒▒  ▒▒▒ ", u"  ▒▒   ▒"}},
    [TEXTURE_STRIPED] = {.rows = {u"▒▒::▒▒::", u"▒▒::▒▒::", u":▒:::▒::", u"▒▒::▒▒::"}},
    [TILE_SPECKLED] = {.rows = {u"*::::*::", u":::*::::", u":*::::*:", u"::::*:::"}},
    [TILE_SCALY] = {.rows = {u"><><><><", u"<><><><>", u"><><><><", u"<><><><>"}},
    [TILE_RIBBED] = {.rows = {u"│ │ │ │ ", u"│ │ │ │ ", u"│ │ │ │ ", u"│ │ │ │ "}},
};

static bool has_underscore(const Canvas *canvas, int col, int row)
{
    const Cell *cell = canvas_cell(canvas, col, row);
    return cell && cell->glyph == '_';
}

static int index_of(const GBuffer *gbuffer, int col, float y)
{
    return gbuffer_index_at(gbuffer, vec((float)col + 0.5F, y, 0));
}

/* From 0 under the back to 2 over the belly. It goes by the outline and not by the capsule's curve,
 * so that it changes only where the outline does. */
static int shade_at(const Canvas *canvas, const Capsule *capsule, int col, int row)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    int band = (int)(capsule->radius / SHADED_RADIUS);
    for (int up = 1; up <= band + 1; up++)
        if (has_underscore(canvas, col, row - up))
            return 0;
    int below = index_of(gbuffer, col, (float)(row + band) + 1.75F);
    return band > 0 && !gbuffer->texels[below] ? 2 : 1;
}

/* A texture travels with its shape. Limbs are not shaded, as that would flicker as they swing. */
static uint32_t texture_glyph(const Canvas *canvas, const Capsule *capsule, const DrawPart *part,
                              int col, int row)
{
    const FillPattern *tile = &TILES[part->paint.texture];
    if (part->paint.hollow || (part->paint.faint && part->paint.texture != TEXTURE_SOLID))
        return ' ';
    bool rounded =
        part->shape->side == SIDE_MIDDLE && !capsule->box && capsule->radius > tile->rounded;
    /* A flat face has no shadow side, and nor has what light passes through. */
    bool even = part->paint.texture == TEXTURE_PLAIN &&
                (capsule->box || part->shape->material.finish == FINISH_TRANSLUCENT);
    if (even && capsule->box &&
        capsule_shows_end(capsule, (float)col + 0.5F - capsule->x, (float)row + 0.5F - capsule->y))
        return u'░';
    if (tile->shades[0])
        return tile->shades[even ? 0 : rounded ? shade_at(canvas, capsule, col, row) : 1];
    Pattern pattern = part->shape->material.pattern;
    if (part->paint.texture == TEXTURE_SPOTTED && pattern != PATTERN_NONE &&
        pattern != PATTERN_PATCHES)
        tile = &TILES[pattern == PATTERN_SPOTS ? TILE_SPECKLED : TILE_SCALY];
    if (part->paint.texture == TEXTURE_STRIPED && capsule->box)
        tile = &TILES[TILE_RIBBED];
    unsigned down = (unsigned)(row - cell_of(part->anchor.y)),
             across = (unsigned)(col - cell_of(part->anchor.x));
    return tile->rows[down % TILE_ROWS][across % TILE_COLS];
}

/* Whether a line has taken a cell, or a mass touches it. */
static inline bool is_taken(const Ink *ink, const Texel *upper, int width)
{
    return upper[0] || upper[width] || ink->creature;
}

/* Whether a cell holds a creature's underscore, with only the far side or nothing under it. */
static bool is_underside(const Canvas *canvas, int col, int row)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    const Ink *ink = gbuffer_ink(gbuffer, col, row);
    if (!ink->creature || !has_underscore(canvas, col, row) || has_underscore(canvas, col, row + 1))
        return false;
    Texel beneath = gbuffer->texels[index_of(gbuffer, col, (float)row + 1.75F)];
    return !beneath || (!ink->paint->remote && gbuffer_part(gbuffer, beneath)->paint.remote);
}

/* Whether it would have a fill but for that, and is clear of the ground. */
static bool lacks_fill(const Canvas *canvas, int col, int row)
{
    int index = index_of(canvas->gbuffer, col, (float)row + 0.25F);
    if (!canvas->gbuffer->texels[index])
        return false;
    const DrawPart *part = gbuffer_coat(canvas->gbuffer, index);
    return !part->paint.hollow && part->paint.texture != TEXTURE_PALE &&
           (float)(row + 1) < glm_min(part->floor, (float)canvas->area.rows);
}

/* Underscores would leave a belly's last row empty. So a long run of them is written as overlines
 * in the row beneath, and the fill reaches down to those. The two glyphs are a little apart in most
 * fonts, so a line is all one or all the other. */
static void lower_undersides(const Canvas *canvas, int y)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    int row = gbuffer->window.row + y, limit = gbuffer->window.col + gbuffer->window.cols;
    for (int start = gbuffer->window.col, end; start < limit; start = end + 1) {
        int unfilled = 0;
        for (end = start; end < limit && is_underside(canvas, end, row); end++)
            unfilled += lacks_fill(canvas, end, row);
        if (unfilled < SHORTEST_UNDERSIDE || has_underscore(canvas, start - 1, row) ||
            has_underscore(canvas, end, row))
            continue;
        for (int col = start; col < end; col++) {
            Ink *ink = gbuffer_ink(gbuffer, col, row);
            if (!ink[gbuffer->width].creature) {
                canvas_put(canvas, col, row + 1, u'‾', paint_pen(ink->paint));
                ink[gbuffer->width] = *ink;
            }
            canvas_put(canvas, col, row, ' ', (Pen){0});
            *ink = (Ink){0};
        }
    }
}

/* Of the cells that a mass touches and no line has taken, one with nothing beside it is beyond the
 * outline, and is wiped. The rest take the texture. A fill shares its outline's pen, as a change of
 * pen in the middle of each leg would cost a tenth more bytes. */
static void fill_row(const Canvas *canvas, int y)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    const int cols = gbuffer->width, left = gbuffer->window.col, row = gbuffer->window.row + y;
    if (row < 0 || row >= canvas->area.rows)
        return;
    Stretch filled = gbuffer_filled_cells(gbuffer, y);
    filled = (Stretch){int_max(filled.start, -left), int_min(filled.end, canvas->area.cols - left)};
    Cell *cells = canvas_cell(canvas, 0, row);
    const Texel *upper = gbuffer->texels + 2 * y * cols + filled.start;
    Ink *ink = gbuffer->inks + y * cols + filled.start;
    for (int col = left + filled.start; col < left + filled.end; col++, upper++, ink++) {
        const Texel *texel = *upper ? upper : upper + cols;
        if (!*texel || ink->creature)
            continue;
        if (y == 0 || y + 1 == gbuffer->window.rows || !is_taken(ink - 1, upper - 1, cols) ||
            !is_taken(ink + 1, upper + 1, cols) || !is_taken(ink - cols, upper - 2 * cols, cols) ||
            !is_taken(ink + cols, upper + 2 * cols, cols)) {
            cells[col] = (Cell){.glyph = ' '};
            continue;
        }
        const DrawPart *part = gbuffer_coat(gbuffer, (int)(texel - gbuffer->texels));
        uint32_t glyph = texture_glyph(canvas, gbuffer_capsule(gbuffer, *texel), part, col, row);
        vec3s spot = vec((float)col, (float)row + 0.25F, texel_depth(*texel));
        /* Under water, limbs are left clear. */
        if (part->shape->side != SIDE_MIDDLE && glyph == ':' && canvas_is_wet(canvas, spot))
            glyph = ' ';
        if (canvas->grid->charset != CHARSET_UNICODE)
            glyph = charset_glyph(canvas->grid->charset, glyph);
        cells[col] =
            (Cell){glyph, glyph == ' ' ? (Pen){0} : canvas_pen(canvas, &part->paint, spot)};
        *ink = (Ink){FILL_PRIORITY, part->paint.creature, &part->paint};
    }
}

/* In half blocks. Where a leg leaves the belly, the whole cell is its thigh. */
static void fill_silhouettes(const Canvas *canvas, int y)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    Stretch filled = gbuffer_filled_cells(gbuffer, y);
    for (int x = filled.start; x < filled.end; x++) {
        int upper = 2 * y * gbuffer->width + x, lower = upper + gbuffer->width;
        Texel above = gbuffer->texels[upper], below = gbuffer->texels[lower];
        if (!above && !below)
            continue;
        const Paint *paint = &gbuffer_coat(gbuffer, above > below ? upper : lower)->paint;
        Ink *ink = &gbuffer->inks[y * gbuffer->width + x];
        if (!ink_yields(gbuffer, ink, paint->creature, INFINITY))
            continue;
        canvas_put(canvas, gbuffer->window.col + x, gbuffer->window.row + y,
                   !above                                      ? u'▄'
                   : below || ink->creature == paint->creature ? u'█'
                                                               : u'▀',
                   paint_pen(paint));
        *ink = (Ink){0, paint->creature, paint};
    }
}

void fill_masses(const Canvas *canvas)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    bool overlines = canvas->painter == lines_painter(CHARSET_UNICODE) && !canvas->flooded;
    for (int y = 0; overlines && y + 1 < gbuffer->window.rows; y++)
        lower_undersides(canvas, y);
    for (int y = 0; y < gbuffer->window.rows; y++)
        (gbuffer->list->silhouettes ? fill_silhouettes : fill_row)(canvas, y);
}
