/* The nearest line wins a cell, but box-drawing glyphs at one depth merge, so that a leg joins the
 * belly with a tee. */
#include "render/line/ink.h"

/* In columns. Seniority keeps a beam whole where a tine leaves it. A link lies in the cell above
 * its edge, so any line that comes down to that edge takes the cell. */
static const float SENIORITY = 1.5F, TOUCHING = 4, VEIL_SLACK = 0.3F;
static const float LINK_HANDICAP = 120;

/* Indexed by their arms: 1 right, 2 down, 4 left, 8 up. */
static const uint16_t BOXES[] = u"   ╭ ─╮┬ ╰│├╯┴┤┼";

static int arms_of(uint32_t glyph, Charset charset)
{
    for (int arms = 3; glyph >= u'─' && arms < 16; arms++)
        if (charset_glyph(charset, BOXES[arms]) == glyph)
            return arms;
    return 0;
}

/* With no colour to set it back, a far line is dotted. */
static uint32_t dotted(uint32_t glyph)
{
    static const uint16_t LOW[] = u"_.,╭╮", MIDDLE[] = u"-─", HIGH[] = u"‾\"'`╰╯";
    static const uint16_t *const SETS[] = {LOW, MIDDLE, HIGH};
    for (int set = 0; set < COUNT_OF(SETS); set++)
        for (const uint16_t *member = SETS[set]; *member; member++)
            if (*member == glyph)
                return u".·'"[set];
    return ':';
}

static uint32_t merged(uint32_t old, uint32_t glyph, Charset charset)
{
    int before = arms_of(old, charset),
        added = before ? arms_of(charset_glyph(charset, glyph), charset) : 0;
    return added ? charset_glyph(charset, BOXES[before | added]) : 0;
}

/* Never by the mass that it carries on from. */
static bool is_veiled(const GBuffer *gbuffer, const LineVertex *vertex)
{
    Texel texel = gbuffer->texels[gbuffer_index_at(gbuffer, vertex->at)];
    return texel && texel_depth(texel) > vertex->at.z + VEIL_SLACK &&
           &gbuffer_part(gbuffer, texel)->paint != vertex->paint;
}

void ink_cell(const Canvas *canvas, int col, int row, uint32_t glyph, const LineVertex *vertex,
              bool link)
{
    const Paint *paint = vertex->paint;
    Cell *cell = canvas_cell(canvas, col, row);
    if (!cell || !glyph || (canvas->veiled && is_veiled(canvas->gbuffer, vertex)))
        return;
    glyph = paint->faint ? dotted(glyph) : glyph;
    Ink *ink = canvas->gbuffer ? gbuffer_ink(canvas->gbuffer, col, row) : NULL;
    float priority =
        vertex->at.z - (link ? LINK_HANDICAP : 0) - (paint->remote ? REMOTE_HANDICAP : 0);

    if (ink && ink->creature) {
        bool own = ink->creature == paint->creature;
        uint32_t both = own && fabsf(ink->priority - priority) < TOUCHING
                            ? merged(cell->glyph, glyph, canvas->grid->charset)
                            : 0;
        if (both)
            cell->glyph = glyph = both;
        if (!ink_yields(canvas->gbuffer, ink, paint->creature, priority - SENIORITY))
            return;
    }
    if (ink)
        *ink = (Ink){priority, paint->creature, paint};
    if (canvas->grid->charset != CHARSET_UNICODE)
        glyph = charset_glyph(canvas->grid->charset, glyph);
    *cell = (Cell){glyph, paint_pen(paint)};
}

static bool is_stem(uint32_t glyph)
{
    return glyph == u'│' || glyph == u'╱' || glyph == u'╲' || glyph == u'▏' || glyph == u'▕';
}

static uint32_t reaching_up(uint32_t glyph, bool flanked)
{
    return glyph == u'─' ? u'┴' : glyph == u'▄' && !flanked ? u'█' : glyph;
}

void ink_join_stems(const Canvas *canvas)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    Rect window = gbuffer->window;
    for (int row = 1; canvas->grid->charset == CHARSET_UNICODE && row < window.rows; row++) {
        const Ink *inks = &gbuffer->inks[row * window.cols], *above = inks - window.cols;
        for (int col = 1; col + 1 < window.cols; col++) {
            if (above[col].paint == inks[col].paint || !above[col].creature)
                continue;
            Cell *cell = canvas_cell(canvas, window.col + col, window.row + row);
            Cell *over = canvas_cell(canvas, window.col + col, window.row + row - 1);
            if (!cell || !over)
                continue;
            if (above[col].creature != inks[col].creature)
                over->glyph = over->glyph == u'┼' ? u'┴' : over->glyph;
            else if (is_stem(over->glyph))
                cell->glyph =
                    reaching_up(cell->glyph, inks[col - 1].creature || inks[col + 1].creature);
            else if (over->glyph == u'─' && is_stem(cell->glyph))
                over->glyph = u'┬';
        }
    }
}

void ink_part_creatures(const Canvas *canvas)
{
    const GBuffer *gbuffer = canvas->gbuffer;
    const float *depths = gbuffer->list->depths;
    Rect window = gbuffer->window;
    for (int row = 0; gbuffer->list->creature_count > 1 && row < window.rows; row++) {
        const Ink *inks = &gbuffer->inks[row * window.cols];
        for (int col = 0; col + 1 < window.cols; col++) {
            int left = inks[col].creature, right = inks[col + 1].creature;
            if (left != right && left && right)
                canvas_put(canvas, window.col + col + (depths[left] > depths[right]),
                           window.row + row, ' ', (Pen){0});
        }
    }
}
