/* Ribbons are rasterised, with a depth test and exact edges. */
#pragma once

#include "render/pixel/shaders/fragment.h"

SHADER void shade_ribbon(const LitScene *scene, Fragment *fragment, const Ribbon *ribbon,
                         vec3s span, float per_span2)
{
    Floats x = fragment->rays.x - ribbon->at[0].x, y = fragment->rays.y - ribbon->at[0].y;
    Floats share = saturate((x * span.x + y * span.y) * per_span2);
    Floats gap = rough_root(square(x - span.x * share) + square(y - span.y * share));
    Floats radius = between(ribbon->radius[0], ribbon->radius[1], share);
    Floats distance = ribbon->at[0].z + span.z * share;
    float sharpness = 1 / ribbon->blur;
    Floats inside = saturate(0.5F + (radius - gap) * sharpness) *
                    saturate(0.3F + 1.5F * radius * sharpness) * ribbon->opacity;
    if (ribbon->kind != RIBBON_OVERLAY)
        inside = choose(distance < fragment->distance, inside, all(0));
    if (!any(inside > 0))
        return;
    Vectors colour = between3(ribbon->colour[0], ribbon->colour[1], share);
    if (ribbon->kind == RIBBON_MIST)
        inside *= square(saturate(1 - square(gap / radius)));
    if (ribbon->kind == RIBBON_GROWTH)
        colour = mul3(colour, light_on_growth(&scene->environment, fragment, distance));
    if (ribbon->kind != RIBBON_OVERLAY)
        colour = seen_through(scene, &fragment->waterline, colour, distance);
    cover(fragment, colour, inside);
    /* Hairs of one lock lie in each other, and would fight for the depth if it were exact. */
    if (ribbon->kind != RIBBON_MIST)
        fragment->distance =
            choose(inside > 0.5F,
                   lesser(distance + (ribbon->kind == RIBBON_HAIR ? 0.08F : 0), fragment->distance),
                   fragment->distance);
}

SHADER void draw_ribbon(Tile *tile, Ribbon ribbon)
{
    vec3s span = glms_vec3_sub(ribbon.at[1], ribbon.at[0]);
    float per_span2 = 1 / (span.x * span.x + span.y * span.y + 1e-6F);
    float aside = span.x * (tile->box.top + 0.5F * TILE - ribbon.at[0].y) -
                  span.y * (tile->box.left + 0.5F * TILE - ribbon.at[0].x);
    float reach = glm_max(ribbon.radius[0], ribbon.radius[1]) + ribbon.blur / 2;
    if (aside * aside * per_span2 > glm_pow2(reach + 0.71F * TILE))
        return;
    int left = (int)glm_max(ribbon.bounds.left - tile->box.left, 0) / 4;
    int right = (int)glm_min(ribbon.bounds.right - tile->box.left, TILE - 1) / 4;
    int top = (int)glm_max(ribbon.bounds.top - tile->box.top, 0) / 4;
    int bottom = (int)glm_min(ribbon.bounds.bottom - tile->box.top, TILE - 1) / 4;
    for (int row = top; row <= bottom; row++) {
        for (int col = left; col <= right; col++) {
            float off = aside + span.x * (float)(4 * row - 6) - span.y * (float)(4 * col - 6);
            if (off * off * per_span2 > glm_pow2(reach + 2.2F))
                continue;
            Fragment *block = &tile->packets[(row * BLOCKS_ACROSS + col) * BLOCK_PACKETS];
            for (int i = 0; i < BLOCK_PACKETS; i++)
                shade_ribbon(tile->scene, &block[i], &ribbon, span, per_span2);
        }
    }
}

SHADER bool may_have_ribbons(const Tile *tile)
{
    const LitScene *scene = tile->scene;
    const uint64_t *in_row = scene->ribbon_rows[(int)tile->box.top / TILE % BANDS].words,
                   *in_col = scene->ribbon_cols[(int)tile->box.left / TILE % BANDS].words;
    uint64_t bits = 0;
    for (int word = 0, words = (scene->ribbon_count + 63) / 64; word < words; word++)
        bits |= in_row[word] & in_col[word];
    return bits != 0;
}

/* Draws those that are overlays, or the rest. Returns whether it passed any over. */
static bool shade_ribbons(Tile *tile, bool overlays)
{
    const LitScene *scene = tile->scene;
    const uint64_t *in_row = scene->ribbon_rows[(int)tile->box.top / TILE % BANDS].words,
                   *in_col = scene->ribbon_cols[(int)tile->box.left / TILE % BANDS].words;
    bool others = false;
    for (int word = 0, words = (scene->ribbon_count + 63) / 64; word < words; word++) {
        for (uint64_t bits = in_row[word] & in_col[word]; bits; bits &= bits - 1) {
            const Ribbon *ribbon = &scene->ribbons[64 * word + __builtin_ctzll(bits)];
            if ((ribbon->kind == RIBBON_OVERLAY) != overlays)
                others = true;
            else if (boxes_overlap(ribbon->bounds, tile->box))
                draw_ribbon(tile, *ribbon);
        }
    }
    return others;
}
