/* A model's primitives are sifted for the tile and then for each block, which is marched. The hits
 * say which occluders can matter, and are then shaded. */
#pragma once

#include "render/pixel/shaders/fragment.h"

/* Whether the primitive can matter within `reach` pixels of a point. */
SHADER bool is_near(const Primitive *primitive, float x, float y, float reach)
{
    float span_x = primitive->to.x - primitive->from.x,
          span_y = primitive->to.y - primitive->from.y;
    x -= primitive->from.x;
    y -= primitive->from.y;
    float share = glm_clamp_zo((x * span_x + y * span_y) * primitive->per_pixels2);
    x -= span_x * share;
    y -= span_y * share;
    reach += primitive->margin;
    return x * x + y * y < reach * reach;
}

SHADER void shortlist(Shortlist *list, const Primitive *primitive, float x, float y, float reach)
{
    if (list->count < NEAR_MAX && is_near(primitive, x, y, reach))
        list->primitives[list->count++] = primitive;
}

SHADER void sift(Shortlist *few, const Shortlist *many, const Tile *tile, int block)
{
    Box2 box = packet_box(tile, block * BLOCK_PACKETS);
    few->count = 0;
    for (int i = 0; i < many->count; i++)
        shortlist(few, many->primitives[i], box.left + 2, box.top + 2, 2.2F);
}

/* What one block sees of a model. */
typedef struct Sighting {
    Shortlist solids;
    Marcher packets[BLOCK_PACKETS];
} Sighting;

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
SHADER bool sight(const Tile *tile, int block, const LitModel *model, const Shortlist *solids,
                  Sighting *sighting)
{
    sift(&sighting->solids, solids, tile, block);
    if (sighting->solids.count == 0)
        return false;
    for (int k = 0; k < BLOCK_PACKETS; k++) {
        const Fragment *fragment = &tile->packets[block * BLOCK_PACKETS + k];
        sighting->packets[k].rays = &fragment->rays;
        sighting->packets[k].fur = model->to_rest && !tile->scene->coarse
                                       ? outline_fur(tile->scene, model, &fragment->rays)
                                       : all(0);
        sighting->packets[k].limit = model->in_front ? all(FAR_AWAY) : fragment->distance;
    }
    march(tile->scene, &sighting->solids, sighting->packets, model->pixel);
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
                      all(0.02F + model->pixel));
    if (environment->flooded && !scene->coarse) {
        GroundPoint spot = spot_at(scene, &fragment->rays, point, hit->distance);
        spot.across += point.z;
        spot.deep = spot.wide;
        visible.sun *= choose(point.z < environment->surface,
                              0.85F + 0.9F * caustics(environment, &spot), all(1));
    }
    Vectors colour = light_skin(environment, &skin, view, glancing, visible);
    Floats share = hit->cover;
    if (model->opacity < 1) {
        /* Glass is thickest, and brightest, at its outline. */
        Floats rim = square(glancing);
        colour = along3(colour, skin.albedo, 0.9F * rim * skin.gloss);
        share *= saturate(model->opacity * (1 + 2.2F * rim));
    } else {
        fragment->distance = choose(share > 0.5F, hit->distance, fragment->distance);
    }
    colour = seen_through(scene, &fragment->waterline, colour, hit->distance);
    cover(fragment, choose3(share > 0, colour, fragment->colour), share);
}

static void shade_model(Tile *tile, const LitModel *model)
{
    const LitScene *scene = tile->scene;
    Shortlist solids, patches;
    solids.count = patches.count = 0;
    for (const Primitive *primitive = scene->primitives + model->first,
                         *end = primitive + model->count;
         primitive < end; primitive++)
        shortlist(primitive->form == PRIMITIVE_PATCH ? &patches : &solids, primitive,
                  tile->box.left + 0.5F * TILE, tile->box.top + 0.5F * TILE, 0.71F * TILE);
    if (solids.count == 0)
        return;

    Sighting sightings[BLOCKS];
    bool seen[BLOCKS];
    Extents extents = no_extents();
    for (int block = 0; block < BLOCKS; block++) {
        seen[block] = sight(tile, block, model, &solids, &sightings[block]);
        for (int i = 0; seen[block] && i < 2 * BLOCK_PACKETS; i++) {
            const Marcher *packet = &sightings[block].packets[i / 2];
            const Hit *hit = &packet->hits[i % 2];
            if (any(hit->cover > 0))
                extend(&extents,
                       sunward(&scene->environment, ray_point(scene, packet->rays, hit->distance)),
                       hit->cover > 0);
        }
    }
    Occluders occluders;
    occluders.shading_count = occluders.near_count = 0;
    if (model->opacity == 1)
        gather_occluders(scene, &extents, &occluders);
    for (int block = 0; block < BLOCKS; block++) {
        Shortlist painted;
        if (seen[block])
            sift(&painted, &patches, tile, block);
        for (int i = 0; seen[block] && i < 2 * BLOCK_PACKETS; i++) {
            const Hit *hit = &sightings[block].packets[i / 2].hits[i % 2];
            if (any(hit->cover > 0))
                shade_hit(scene, model, &tile->packets[block * BLOCK_PACKETS + i / 2],
                          &sightings[block].solids, &painted, &occluders, hit);
        }
    }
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
