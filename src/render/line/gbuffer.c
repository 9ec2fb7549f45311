/* Capsules are rasterised four samples at a time, and the nearest is kept. An edge is then wherever
 * a sample has nothing beside it, or something that it does not merge with. */
#include "render/line/gbuffer.h"

#include <stdlib.h>
#include <string.h>

#include "render/line/painter.h"

void gbuffer_destroy(GBuffer *gbuffer)
{
    free(gbuffer->texels);
    free(gbuffer->notes);
    free(gbuffer->filled);
    free(gbuffer->inks);
    free(gbuffer->vertices);
}

/* Enough for a draw list that fills the area. Pages that are never touched cost nothing. */
static void reserve(GBuffer *gbuffer, Rect area)
{
    size_t cells = (size_t)(area.cols + 4) * (size_t)(area.rows + 4);
    if (cells <= gbuffer->cell_capacity)
        return;
    gbuffer->cell_capacity = cells;
    gbuffer->filled =
        reallocate(gbuffer->filled, (GRID_MAX_ROWS + 4) * SUBSAMPLES_MAX / 2, sizeof(Stretch));
    gbuffer->texels = reallocate(gbuffer->texels, cells * SUBSAMPLES_MAX, sizeof(Texel));
    gbuffer->notes = reallocate(gbuffer->notes, cells * SUBSAMPLES_MAX, sizeof(TexelNote));
    gbuffer->inks = reallocate(gbuffer->inks, cells, sizeof(Ink));
    gbuffer->vertices = reallocate(gbuffer->vertices, cells + 1, sizeof(LineVertex));
}

static int cell_within(float position, int cells)
{
    return cell_of(glm_clamp(position, -1, (float)cells));
}

static Rect window_for(Extent extent, Rect area)
{
    int left = cell_within(extent.left - 1, area.cols),
        top = cell_within(extent.top - 0.5F, area.rows);
    int right = cell_within(extent.right + 1, area.cols);
    int bottom = cell_within(extent.bottom + 0.5F, area.rows);
    if (right < left || bottom < top)
        return (Rect){0, 0, 1, 1};
    return (Rect){left - 1, top - 1, right - left + 3, bottom - top + 3};
}

/* The samples whose middles are from `low` to `high` cells, short of the rim. */
static Stretch samples_between(float low, float high, int subsamples, int limit)
{
    return (Stretch){(int)glm_clamp(low * (float)subsamples + 0.5F, 1, (float)limit),
                     (int)glm_clamp(high * (float)subsamples + 0.5F, 0, (float)limit - 1)};
}

/* The samples that a capsule may cover. */
typedef struct SampleBox {
    Stretch across, down;
    Float4 x; /* of the first four, from the capsule's first end */
    float y;
} SampleBox;

static SampleBox sample_box_of(const GBuffer *gbuffer, const Capsule *capsule)
{
    float left = (float)gbuffer->window.col, top = (float)gbuffer->window.row;
    float bottom = glm_min(capsule->extent.bottom, gbuffer->list->parts[capsule->part].floor);
    Stretch across = samples_between(capsule->extent.left - left, capsule->extent.right - left,
                                     gbuffer->subsamples.across, gbuffer->width);
    Stretch down = samples_between(capsule->extent.top - top, bottom - top,
                                   gbuffer->subsamples.down, gbuffer->height);
    if (across.start >= across.end)
        down.end = 0;
    return (SampleBox){across, down,
                       left - capsule->x +
                           ((float)across.start + (Float4){0.5F, 1.5F, 2.5F, 3.5F}) *
                               gbuffer->across,
                       top - capsule->y + ((float)down.start + 0.5F) * gbuffer->down};
}

/* Positive integers are in the same order as floats with the same bits, which SSE2 can compare.
 * Only the first `count` are kept, since the rest may be over the rim and in the next row. */
static inline void keep_nearest(Texel *texels, CapsuleSample sample, int number, int count)
{
    sample.inside &= (Int4){0, 1, 2, 3} < count;
    const float most = DEPTH_ZERO - 256;
    Float4 depth = simd_clamp((sample.middle + sample.bulge) * DEPTH_STEPS, simd_splat(-most),
                              simd_splat(most));
    Int4 own =
        (__builtin_convertvector(depth + (DEPTH_ZERO + 0.5F), Int4) << 16 | number) & sample.inside;
    Float4 nearest;
    memcpy(&nearest, texels, sizeof nearest);
    nearest = simd_max(nearest, (Float4)own);
    memcpy(texels, &nearest, sizeof nearest);
}

static void rasterise(GBuffer *gbuffer, int index)
{
    const Capsule capsule = gbuffer->list->capsules[index];
    SampleBox box = sample_box_of(gbuffer, &capsule);
    Stretch across = box.across;
    float stride = SIMD_WIDTH * gbuffer->across, y = box.y;
    for (int row = box.down.start; row < box.down.end; row++) {
        Texel *texels = gbuffer->texels + row * gbuffer->width;
        Float4 xs = box.x, ys = simd_splat(y);
        for (int x = across.start; capsule.box && x < across.end; x += SIMD_WIDTH, xs += stride)
            keep_nearest(texels + x, capsule_sample_box(&capsule, xs, ys), index + 1,
                         across.end - x);
        for (int x = across.start; !capsule.box && x < across.end; x += SIMD_WIDTH, xs += stride)
            keep_nearest(texels + x, capsule_sample_round(&capsule, xs, ys), index + 1,
                         across.end - x);
        Stretch *filled = &gbuffer->filled[row];
        *filled = (Stretch){int_min(filled->start, across.start), int_max(filled->end, across.end)};
        y += gbuffer->down;
    }
}

/* A patch colours the surfaces of its own creature that are inside it. */
static void apply_patch(const GBuffer *gbuffer, const Capsule *capsule)
{
    SampleBox box = sample_box_of(gbuffer, capsule);
    const DrawPart *patch = &gbuffer->list->parts[capsule->part];
    for (int row = box.down.start; row < box.down.end; row++) {
        Float4 xs = box.x, ys = simd_splat(box.y + (float)(row - box.down.start) * gbuffer->down);
        for (int x = box.across.start; x < box.across.end; x += SIMD_WIDTH) {
            CapsuleSample sample = capsule_sample_round(capsule, xs, ys);
            for (int lane = 0; lane < int_min(SIMD_WIDTH, box.across.end - x); lane++) {
                int index = row * gbuffer->width + x + lane;
                Texel texel = gbuffer->texels[index];
                if (!texel || !sample.inside[lane] ||
                    fabsf(texel_depth(texel) - sample.middle[lane]) > sample.bulge[lane])
                    continue;
                const DrawPart *part = gbuffer_part(gbuffer, texel);
                if (part->paint.creature == patch->paint.creature &&
                    labs(patch - part) < NOTE_UNPATCHED)
                    gbuffer->notes[index] =
                        (TexelNote)((patch - part + NOTE_UNPATCHED) << NOTE_PATCH_SHIFT);
            }
            xs += SIMD_WIDTH * gbuffer->across;
        }
    }
}

bool gbuffer_parts(const GBuffer *gbuffer, Texel a, Texel b)
{
    /* Neighbouring links of a shape always merge, but a coil may lie on another. */
    const DrawPart *one = gbuffer_part(gbuffer, a), *other = gbuffer_part(gbuffer, b);
    if (one == other && abs((a & TEXEL_CAPSULE) - (b & TEXEL_CAPSULE)) < 2 * CURVE_STEPS)
        return false;
    return one->paint.creature != other->paint.creature ||
           one->paint.remote != other->paint.remote ||
           (one->leg && other->leg && one->leg != other->leg) ||
           (one != other && (one->shape->outlined || other->shape->outlined)) ||
           fabsf(texel_depth(a) - texel_depth(b)) > (a > b ? one : other)->step;
}

/* Between two filled samples, where `b` is to the right of `a` or below it. With no step between
 * them, the edge belongs to the one that asked for it. */
static void mark_inner_edge(const GBuffer *gbuffer, int index, Direction direction, float y)
{
    int beyond = index + gbuffer->steps[direction];
    Texel a = gbuffer->texels[index], b = gbuffer->texels[beyond];
    const DrawPart *one = gbuffer_part(gbuffer, a), *other = gbuffer_part(gbuffer, b);
    bool mine;
    if (gbuffer_parts(gbuffer, a, b))
        mine = texel_depth(a) + (float)(one->shape->outlined - other->shape->outlined) * one->step >
               texel_depth(b);
    else if (one != other && (y > one->seam ? other : one)->shape->trunk &&
             y > glm_min(one->seam, other->seam))
        mine = y > one->seam;
    else
        return;
    gbuffer->notes[mine ? index : beyond] |= (TexelNote)((mine ? 1U : 4U) << direction);
}

static inline void mark_edge(const GBuffer *gbuffer, int index, Direction direction, float y)
{
    int beyond = index + gbuffer->steps[direction];
    Texel a = gbuffer->texels[index], b = gbuffer->texels[beyond];
    if (!((a ^ b) & TEXEL_CAPSULE))
        return;
    if (a && b)
        mark_inner_edge(gbuffer, index, direction, y);
    else
        gbuffer->notes[a ? index : beyond] |= (TexelNote)((a ? 1U : 4U) << direction);
}

static void find_edges(const GBuffer *gbuffer)
{
    for (int row = 0; row + 1 < gbuffer->height; row++) {
        const Stretch *filled = &gbuffer->filled[row];
        int first = row * gbuffer->width;
        int start = first + int_min(filled[0].start - 1, filled[1].start);
        int end = first + int_max(filled[0].end, filled[1].end);
        float y = gbuffer_spot(gbuffer, 0, row).y;
        for (int index = start; index < end; index++) {
            const Texel *texel = &gbuffer->texels[index];
            if (((texel[0] ^ texel[1]) | (texel[0] ^ texel[gbuffer->width])) & TEXEL_CAPSULE) {
                mark_edge(gbuffer, index, DIRECTION_RIGHT, y);
                mark_edge(gbuffer, index, DIRECTION_DOWN, y);
            }
        }
    }
}

static void clear(GBuffer *gbuffer, const DrawList *list, const Canvas *canvas)
{
    reserve(gbuffer, canvas->area);
    gbuffer->list = list;
    gbuffer->window = window_for(list->extent, canvas->area);
    gbuffer->subsamples = canvas->painter->subsamples;
    gbuffer->across = 1 / (float)gbuffer->subsamples.across;
    gbuffer->down = 1 / (float)gbuffer->subsamples.down;
    gbuffer->width = gbuffer->window.cols * gbuffer->subsamples.across;
    gbuffer->height = gbuffer->window.rows * gbuffer->subsamples.down;
    memcpy(gbuffer->steps, (int[]){1, gbuffer->width, -1, -gbuffer->width}, sizeof gbuffer->steps);
    size_t samples = (size_t)gbuffer->width * (size_t)gbuffer->height;
    memset(gbuffer->texels, 0, samples * sizeof(Texel));
    memset(gbuffer->notes, 0, samples * sizeof(TexelNote));
    memset(gbuffer->inks, 0,
           (size_t)gbuffer->window.cols * (size_t)gbuffer->window.rows * sizeof(Ink));
    for (int y = 0; y < gbuffer->height; y++)
        gbuffer->filled[y] = (Stretch){gbuffer->width, 0};
}

void gbuffer_build(GBuffer *gbuffer, const DrawList *list, const Canvas *canvas)
{
    clear(gbuffer, list, canvas);
    int count = int_min(list->capsule_count, TEXEL_CAPSULE);
    for (int i = 0; i < count; i++)
        if (list->parts[list->capsules[i].part].shape->form != SHAPE_PATCH)
            rasterise(gbuffer, i);
    for (int i = 0; i < count; i++)
        if (list->parts[list->capsules[i].part].shape->form == SHAPE_PATCH)
            apply_patch(gbuffer, &list->capsules[i]);
    find_edges(gbuffer);
}

Stretch gbuffer_filled_cells(const GBuffer *gbuffer, int row)
{
    Stretch all = {gbuffer->width, 0};
    for (int y = row * gbuffer->subsamples.down; y < (row + 1) * gbuffer->subsamples.down; y++)
        all = (Stretch){int_min(all.start, gbuffer->filled[y].start),
                        int_max(all.end, gbuffer->filled[y].end)};
    return (Stretch){all.start / gbuffer->subsamples.across,
                     (all.end + gbuffer->subsamples.across - 1) / gbuffer->subsamples.across};
}

bool gbuffer_hides_mark(const GBuffer *gbuffer, const Sphere *sphere)
{
    vec3s aside = vec(0.6F * gbuffer->across, 0, 0);
    return gbuffer_hides(gbuffer, glms_vec3_sub(sphere->at, aside), sphere->radius + 1) &&
           gbuffer_hides(gbuffer, glms_vec3_add(sphere->at, aside), sphere->radius + 1);
}
