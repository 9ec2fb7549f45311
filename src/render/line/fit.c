/* Glyphs chosen one cell at a time do not join. So each crossing of a line through a row offers a
 * few candidates, each with a cost for how far it strays, and the series with the least cost and
 * the best joins is found by the Viterbi algorithm. Underscores then link each crossing to the
 * next. */
#include "render/line/fit.h"

#include <stdlib.h>

#include "render/line/candidates.h"
#include "render/line/ink.h"

enum { STEPS_MAX = 48 };

typedef struct Fitter {
    const Canvas *canvas;
    const Alphabet *alphabet;
    const LineVertex *vertices;
    bool doubled;
    LineEnd last;
    CrossingEnd tip; /* where the writing has got to ... */
    int out;         /* ... in half columns */
} Fitter;

static float join_cost(const Candidate *from, const Candidate *to)
{
    int gap = to->in - from->out;
    if (gap == 0)
        return 0;
    /* Underscores reach only to a cell's corners, and must not double back on a diagonal. */
    int loose = (from->out & 1) + (to->in & 1);
    int backward = (gap * (from->out - from->in) < 0) + (gap * (to->out - to->in) < 0);
    bool linked = abs(gap) - loose >= 2;
    if (linked)
        return 0.1F + 0.1F * (float)loose + 0.4F * (float)backward;
    return (loose == 2 ? 0.9F : 0.3F) + 0.1F * (float)backward;
}

static void join(const FitStep *before, FitStep *step)
{
    for (Candidate *to = step->candidates; to < step->candidates + step->count; to++) {
        float least = INFINITY;
        for (int i = 0; i < before->count; i++) {
            float cost = before->candidates[i].cost;
            cost += cost < least ? join_cost(&before->candidates[i], to) : 0;
            if (cost < least) {
                least = cost;
                to->before = i;
            }
        }
        to->cost += least;
    }
}

static void choose(FitStep *steps, int count)
{
    const FitStep *last = &steps[count - 1];
    int best = 0;
    for (int i = 1; i < last->count; i++)
        best = last->candidates[i].cost < last->candidates[best].cost ? i : best;
    while (count-- > 0) {
        steps[count].chosen = best;
        best = steps[count].candidates[best].before;
    }
}

/* The line where it crosses the middle of a column, between two ends. */
static inline LineVertex vertex_over(const Fitter *fitter, const CrossingEnd *from,
                                     const CrossingEnd *to, int col)
{
    float run = to->vertex.at.x - from->vertex.at.x;
    float share = run != 0 ? glm_clamp_zo(((float)col + 0.5F - from->vertex.at.x) / run) : 0.5F;
    int index = from->index - 1 + (int)(share * (float)(to->index - from->index) + 0.5F);
    const vec3s *a = &from->vertex.at, *b = &to->vertex.at;
    return (LineVertex){
        vec(a->x + share * run, glm_lerp(a->y, b->y, share), glm_lerp(a->z, b->z, share)),
        fitter->vertices[index].paint};
}

/* Along a boundary, as far as the end and the half column given. */
static void write_link(Fitter *fitter, const CrossingEnd *to, int in)
{
    int left = int_min(fitter->out, in), right = int_max(fitter->out, in);
    int row = cell_of(to->vertex.at.y + 0.5F);
    int first = (left + 1) >> 1, end = right >> 1;
    if (first >= end)
        return;
    fitter->last = (LineEnd){in > fitter->out ? end - 1 : first, row - 1, false};
    for (int col = first; col < end + fitter->doubled; col++) {
        LineVertex vertex = vertex_over(fitter, &fitter->tip, to, col);
        if (row == 0)
            ink_cell(fitter->canvas, col, 0, fitter->alphabet->ceiling, &vertex, true);
        else
            ink_cell(fitter->canvas, col, row - 1, fitter->alphabet->floor, &vertex, true);
    }
}

static void write_step(Fitter *fitter, const FitStep *step)
{
    const RowCrossing *crossing = &step->crossing;
    const Candidate *candidate = &step->candidates[step->chosen];
    if (crossing->in.edge != EDGE_NONE)
        write_link(fitter, &crossing->in, candidate->in);
    int direction = candidate->last_col < candidate->first_col ? -1 : 1;
    for (int col = candidate->first_col; candidate->first != ' '; col += direction) {
        LineVertex vertex = vertex_over(fitter, &crossing->in, &crossing->out, col);
        uint16_t glyph = col == candidate->first_col  ? candidate->first
                         : col == candidate->last_col ? candidate->last
                                                      : fitter->alphabet->level;
        ink_cell(fitter->canvas, col, crossing->row, glyph, &vertex, false);
        if (fitter->doubled && candidate->first_col == candidate->last_col &&
            glyph != fitter->alphabet->level) {
            vertex.at.x++;
            ink_cell(fitter->canvas, col + 1, crossing->row, glyph, &vertex, false);
        }
        if (col == candidate->last_col)
            break;
    }
    bool upright = crossing->in.edge == EDGE_TOP && candidate->first_col == candidate->last_col;
    bool under = upright && fitter->out & 1 && abs(fitter->out - candidate->in) < 2;
    if (candidate->first != ' ')
        fitter->last =
            (LineEnd){under ? fitter->out >> 1 : candidate->last_col, crossing->row, upright};
    fitter->tip = crossing->out;
    fitter->out = candidate->out;
}

/* A free end reaches to the nearest corner of a cell, but a steep one stops where it is. */
static int end_of(const LineVertex *end, const CrossingEnd *tip, int port)
{
    return fabsf(end->at.x - tip->vertex.at.x) < 0.8F ? port : 2 * cell_of(end->at.x + 0.5F);
}

LineEnd fit_line(const Canvas *canvas, const Alphabet *alphabet, const LineVertex *vertices,
                 int count, LineKind kind)
{
    Fitter fitter = {.canvas = canvas,
                     .alphabet = alphabet,
                     .vertices = vertices,
                     .doubled = kind == LINE_DOUBLE,
                     .last = {cell_of(vertices->at.x), cell_of(vertices->at.y), false},
                     .tip = {.edge = EDGE_NONE, .vertex = vertices[0], .index = 1},
                     .out = 2 * cell_of(vertices->at.x + 0.5F)};
    RowWalker walker = walker_start(vertices, count, (1 - alphabet->band) / 2);
    FitStep steps[STEPS_MAX];
    bool begun = false;
    for (int held = STEPS_MAX; held == STEPS_MAX;) {
        for (held = 0; held < STEPS_MAX && walker_next(&walker, &steps[held].crossing); held++) {
            steps[held].curved = kind == LINE_CONTOUR;
            candidates_offer(&steps[held], alphabet);
            if (held > 0)
                join(&steps[held - 1], &steps[held]);
        }
        if (held == 0)
            break;
        choose(steps, held);
        if (!begun)
            fitter.out = end_of(vertices, &steps->crossing.in, steps->candidates[steps->chosen].in);
        begun = true;
        for (int i = 0; i < held; i++)
            write_step(&fitter, &steps[i]);
    }
    CrossingEnd end = {.edge = EDGE_NONE, .vertex = vertices[count - 1], .index = count};
    if (!begun || fitter.tip.edge != EDGE_NONE)
        write_link(&fitter, &end, end_of(&end.vertex, &fitter.tip, fitter.out));
    return fitter.last;
}
