/* A model's primitives are sifted for each block of the tile, which is then marched. The hits
 * say which occluders can matter, and are then shaded. */
#pragma once

#include "render/pixel/shaders/fragment.h"

/* Whether the primitive can matter within `reach` pixels of each point. */
SHADER Mask is_near(const Primitive *primitive, Floats x, Floats y, float reach)
{
    float span_x = primitive->to.x - primitive->from.x,
          span_y = primitive->to.y - primitive->from.y;
    x -= primitive->from.x;
    y -= primitive->from.y;
    Floats share = saturate((x * span_x + y * span_y) * primitive->per_pixels2);
    reach += primitive->margin;
    return square(x - span_x * share) + square(y - span_y * share) < reach * reach;
}

/* Each block's primitives: those that are marched, and those that are painted on. */
typedef struct Shortlists {
    Shortlist solids[BLOCKS], patches[BLOCKS];
} Shortlists;

/* Here a lane is a block, and not a pixel. */
SHADER void sift(Shortlists *lists, const Tile *tile, const LitModel *model)
{
    Mask lane = lanes();
    for (int block = 0; block < BLOCKS; block++)
        lists->solids[block].count = lists->patches[block].count = 0;
    Floats x = floats_of(lane & 3) * 4 + (tile->box.left + 2),
           y = floats_of(lane >> 2) * 4 + (tile->box.top + 2);
    for (const Primitive *primitive = tile->scene->primitives + model->first,
                         *end = primitive + model->count;
         primitive < end; primitive++) {
        if (!boxes_overlap(primitive->bounds, tile->box))
            continue;
        Shortlist *kind = primitive->form == PRIMITIVE_PATCH ? lists->patches : lists->solids;
        for (int first = 0; first < BLOCKS; first += PACKET) {
            Mask near = is_near(primitive, x, y + (float)first, 2.2F);
            for (int i = 0; i < PACKET; i++) {
                Shortlist *list = &kind[first + i];
                list->primitives[list->count] = primitive;
                list->count += near[i] && list->count < NEAR_MAX - 1;
            }
        }
    }
}

/* Tufts are fixed to the plane through the creature's root, and point back and down. */
SHADER Floats outline_fur(const LitScene *scene, const LitModel *model, const Rays *rays)
{
    Vectors rest = transform3(model->to_rest, ray_point(scene, rays, all(model->depth)));
    float fine = glm_min(150, 0.6F / model->pixel);
    return noise2(lattice((0.8F * rest.x + 0.6F * rest.z) * (0.3F * fine), STEP_X),
                  lattice((0.6F * rest.x - 0.8F * rest.z + rest.y) * fine, STEP_Y), salt(0)) -
           0.5F;
}

/* False if it sees none of it. */
SHADER bool sight(const Tile *tile, int block, const LitModel *model, Shortlist *solids,
                  Marcher packets[BLOCK_PACKETS])
{
    if (solids->count == 0)
        return false;
    bool furry = false;
    for (int i = 0; i < solids->count; i++)
        furry |= solids->primitives[i]->fur > 0;
    for (int k = 0; k < BLOCK_PACKETS; k++) {
        const Fragment *fragment = &tile->packets[block * BLOCK_PACKETS + k];
        packets[k].rays = &fragment->rays;
        packets[k].fur = furry && model->to_rest && !tile->scene->coarse
                             ? outline_fur(tile->scene, model, &fragment->rays)
                             : all(0);
        packets[k].limit = model->in_front ? all(FAR_AWAY) : fragment->distance;
    }
    march(tile->scene, solids, packets, model->pixel);
    return true;
}

static void shade_hit(const LitScene *scene, const LitModel *model, Fragment *fragment,
                      const Shortlist *solids, const Shortlist *patches, const Occluders *occluders,
                      const Hit *hit)
{
    const Environment *environment = &scene->environment;
    Vectors view = fragment->rays.direction,
            point = ray_point(scene, &fragment->rays, hit->distance);
    Skin skin = skin_at(scene, solids, patches, point, model->pixel);
    Floats glancing = saturate(1 + dot3(skin.normal, view));
    Vectors outside = along3(point, skin.normal, all(0.01F + model->pixel));
    Visibility visible =
        visibility_at(occluders, sunward(environment, outside), sunward(environment, skin.normal),
                      all(0.02F + model->pixel), all(0));
    if (model->floor) {
        visible.sky = square(visible.sky) * (0.4F + 0.6F * visible.sun);
        visible.sun *= visible.sky;
    }
    if (environment->flooded && !scene->coarse) {
        GroundPoint spot = spot_at(scene, &fragment->rays, point, hit->distance);
        spot.across += point.z;
        spot.deep = spot.wide;
        visible.sun *= choose(point.z < environment->surface,
                              0.55F + 1.6F * caustics(environment, &spot), all(1));
    }
    Vectors colour = light_skin(environment, &skin, view, glancing, visible);
    Floats share = hit->cover;
    if (environment->sward > 0 && model->to_rest)
        colour = behind_blades(scene, &fragment->rays, colour, hit->distance,
                               light_on_growth(environment, fragment, hit->distance), model->pixel);
    if (model->opacity < 1) {
        /* Glass is thickest, and brightest, at its outline. */
        Floats rim = square(glancing);
        colour = along3(colour, skin.albedo, 0.9F * rim * skin.gloss);
        share *= saturate(model->opacity * (1 + (2.2F + 3 * skin.gloss) * rim));
        if (model->in_front)
            share *= square(saturate(1 + point.z / environment->polish));
    } else {
        fragment->distance = choose(share > 0.5F, hit->distance, fragment->distance);
    }
    colour = seen_through(scene, &fragment->waterline, colour, hit->distance);
    cover(fragment, choose3(share > 0, colour, fragment->colour), share);
}

static void shade_model(Tile *tile, const LitModel *model)
{
    const LitScene *scene = tile->scene;
    Shortlists lists;
    sift(&lists, tile, model);
    Marcher blocks[BLOCKS][BLOCK_PACKETS];
    bool seen[BLOCKS], any_seen = false;
    Extents extents = no_extents();
    for (int block = 0; block < BLOCKS; block++) {
        any_seen |= seen[block] = sight(tile, block, model, &lists.solids[block], blocks[block]);
        for (int i = 0; seen[block] && i < 2 * BLOCK_PACKETS; i++) {
            const Marcher *packet = &blocks[block][i / 2];
            const Hit *hit = &packet->hits[i % 2];
            if (any(hit->cover > 0))
                extend(&extents,
                       sunward(&scene->environment, ray_point(scene, packet->rays, hit->distance)),
                       hit->cover > 0);
        }
    }
    Occluders occluders;
    occluders.shading_count = occluders.near_count = 0;
    if (any_seen && model->opacity == 1)
        gather_occluders(scene, &extents, &occluders);
    for (int block = 0; block < BLOCKS; block++) {
        for (int i = 0; seen[block] && i < 2 * BLOCK_PACKETS; i++) {
            const Hit *hit = &blocks[block][i / 2].hits[i % 2];
            if (any(hit->cover > 0))
                shade_hit(scene, model, &tile->packets[block * BLOCK_PACKETS + i / 2],
                          &lists.solids[block], &lists.patches[block], &occluders, hit);
        }
    }
}

SHADER bool may_have_models(const Tile *tile)
{
    const LitScene *scene = tile->scene;
    for (const LitModel *model = scene->models; model < scene->models + scene->model_count; model++)
        for (int i = 0, count = boxes_overlap(model->bounds, tile->box) ? model->count : 0;
             i < count; i++)
            if (boxes_overlap(scene->primitives[model->first + i].bounds, tile->box))
                return true;
    return false;
}

/* Draws those that lie over the grass, being glass, or the rest. Returns whether it passed any
 * over. */
SHADER bool shade_models(Tile *tile, bool glass)
{
    const LitScene *scene = tile->scene;
    bool others = false;
    for (const LitModel *model = scene->models; model < scene->models + scene->model_count;
         model++) {
        if (!boxes_overlap(model->bounds, tile->box))
            continue;
        if ((model->opacity < 1 && !model->in_front) == glass)
            shade_model(tile, model);
        else
            others = true;
    }
    return others;
}
