/* The `lines` and `ascii` styles: masses are outlined and lightly filled, and thin parts are single
 * strokes. The two differ only in their glyphs. */
#include "render/line/contour.h"
#include "render/line/fill.h"
#include "render/line/fit.h"
#include "render/line/ink.h"
#include "render/line/mend.h"
#include "render/line/painter.h"

typedef struct Lettering {
    Alphabet alphabet;
    /* On one line and on two; pointing left, neither way and right. Each starts a column to the
     * left of the leg. */
    uint16_t hooves[2][3][5];
    uint16_t lifted_hoof;
} Lettering;

static void draw_line(const Canvas *canvas, const LineVertex *vertices, int count)
{
    const Lettering *lettering = canvas->painter->data;
    fit_line(canvas, &lettering->alphabet, vertices, count,
             canvas->gbuffer ? LINE_CONTOUR : LINE_STROKE);
}

/* Glyphs are given for a creature that faces right. */
static uint32_t mirrored(uint32_t glyph)
{
    static const uint16_t PAIRS[] = u"▙▟▛▜▖▗▘▝◀▶<>()[]{}/\\";
    for (int i = 0; PAIRS[i]; i++)
        if (PAIRS[i] == glyph)
            return PAIRS[i ^ 1];
    return glyph;
}

static void stamp(const Canvas *canvas, vec3s spot, uint32_t glyph, const Paint *paint,
                  float favour)
{
    Ink *ink = gbuffer_ink(canvas->gbuffer, cell_of(spot.x), cell_of(spot.y));
    float priority = spot.z + (paint->remote ? -REMOTE_HANDICAP : 0) + favour;
    if (!ink || !ink_yields(canvas->gbuffer, ink, paint->creature, priority))
        return;
    *ink = (Ink){priority, paint->creature, paint};
    canvas_stamp(canvas, spot, glyph, paint_pen(paint));
}

static bool is_within_outline(const GBuffer *gbuffer, int col, int row)
{
    const Ink *ink = gbuffer_ink(gbuffer, col, row);
    vec3s upper = vec((float)col + 0.5F, (float)row + 0.25F, 0);
    return ink && !ink->creature && gbuffer->texels[gbuffer_index_at(gbuffer, upper)];
}

/* An eye that falls on the outline moves a column in, if that leaves room for another. */
static vec3s clear_of_outline(const GBuffer *gbuffer, vec3s spot)
{
    int col = cell_of(spot.x), row = cell_of(spot.y);
    for (int side = -1; side <= 1 && !is_within_outline(gbuffer, col, row); side += 2)
        if (is_within_outline(gbuffer, col + side, row) &&
            is_within_outline(gbuffer, col + 2 * side, row))
            return vec(spot.x + (float)side, spot.y, spot.z);
    return spot;
}

static void draw_mark(const Canvas *canvas, const Mark *mark)
{
    const Sphere *sphere = &mark->sphere;
    uint32_t glyph = mark->part->shape->glyph;
    if (gbuffer_hides_mark(canvas->gbuffer, sphere))
        return;
    glyph = sphere->side.z > 0.3F ? mirrored(glyph) : glyph;
    bool lacking = glyph != '?' && charset_glyph(canvas->grid->charset, glyph) == '?';
    bool eye = mark->part->shape->part == PART_EYE;
    stamp(canvas, eye ? clear_of_outline(canvas->gbuffer, sphere->at) : sphere->at,
          glyph && !lacking ? glyph : u'•', &mark->part->paint, sphere->radius + 3);
}

static void draw_hoof(const Canvas *canvas, const Polyline *stroke, LineEnd end)
{
    const Lettering *lettering = canvas->painter->data;
    const LineVertex *last = canvas->gbuffer->list->vertices + stroke->first + stroke->count - 1;
    const Paint *paint = &stroke->hoof;
    vec3s spot = vec((float)end.col + 0.5F, (float)end.row + 0.7F, last->at.z);
    if (gbuffer_hides(canvas->gbuffer, spot, 1))
        return;
    if (!end.upright) {
        stamp(canvas, spot, lettering->lifted_hoof, paint, 3);
        return;
    }
    const uint16_t *glyphs = lettering->hooves[stroke->doubled][stroke->toe + 1];
    for (int i = 0; glyphs[i]; i++)
        if (glyphs[i] != ' ')
            stamp(canvas, glms_vec3_add(spot, vec((float)i - 1, 0, 0)), glyphs[i], paint, 3);
}

static void draw_stroke(const Canvas *canvas, const Polyline *stroke)
{
    const Lettering *lettering = canvas->painter->data;
    LineEnd end =
        fit_line(canvas, &lettering->alphabet, canvas->gbuffer->list->vertices + stroke->first,
                 stroke->count, stroke->doubled ? LINE_DOUBLE : LINE_STROKE);
    if (stroke->hoof.creature)
        draw_hoof(canvas, stroke, end);
}

static void draw_creatures(const Canvas *plain, GBuffer *gbuffer)
{
    const DrawList *list = gbuffer->list;
    Canvas canvas = *plain;
    canvas.gbuffer = gbuffer;
    if (!list->silhouettes)
        contour_draw(&canvas, gbuffer);
    canvas.veiled = true;
    for (int i = 0; i < list->stroke_count; i++)
        draw_stroke(&canvas, &list->strokes[i]);
    for (int i = 0; i < list->mark_count; i++)
        draw_mark(&canvas, &list->marks[i]);
    fill_masses(&canvas);
    const Lettering *lettering = canvas.painter->data;
    mend_outlines(&canvas, &lettering->alphabet);
    mend_joins(&canvas, &lettering->alphabet);
    ink_join_stems(&canvas);
    ink_part_creatures(&canvas);
}

/* clang-format off */
static const Lettering LETTERINGS[] = {
    [CHARSET_ASCII] = {
        {.upright = '|', .rising = '/', .falling = '\\', .level = '-', .floor = '_', .ceiling = '"',
         .corners = {{'\'', '`'}, {'.', '.'}},
         .bows = {'(', ')'}, .gentle = true, .band = 0.44F},
         {{u" J", u" U", u" L"}, {u"/_|", u" []", u" |_\\"}}, 'm'},
    [CHARSET_VT100] = {
        {.upright = u'│', .rising = '/', .falling = '\\', .level = u'─', .floor = '_',
         .corners = {{u'┘', u'└'}, {u'┐', u'┌'}},
         .bows = {'(', ')'}, .band = 0.3F},
         {{u" J", u" U", u" L"}, {u"/_|", u" []", u" |_\\"}}, 'm'},
    [CHARSET_UNICODE] = {
        {.upright = u'│', .left_side = u'▏', .right_side = u'▕', .rising = u'╱', .falling = u'╲',
         .level = u'─', .floor = '_', .ceiling = u'‾',
         .corners = {{u'╯', u'╰'}, {u'╮', u'╭'}},
         .bows = {'(', ')'}, .band = 0.3F},
         {{u"▗▏", u" ┃", u" ▕▖"}, {u"╱▄│", u" ▐▌", u" │▄╲"}}, u'▄'},
};
/* clang-format on */

static const Painter PAINTERS[] = {
    [CHARSET_ASCII] = {{1, 2}, true, draw_creatures, draw_line, &LETTERINGS[CHARSET_ASCII]},
    [CHARSET_VT100] = {{1, 2}, true, draw_creatures, draw_line, &LETTERINGS[CHARSET_VT100]},
    [CHARSET_UNICODE] = {{1, 2}, true, draw_creatures, draw_line, &LETTERINGS[CHARSET_UNICODE]},
};

const Painter *lines_painter(Charset charset)
{
    return &PAINTERS[charset];
}

const Painter *ascii_painter(Charset charset)
{
    (void)charset;
    return &PAINTERS[CHARSET_ASCII];
}
