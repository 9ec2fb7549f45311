/* What lies behind every model: the ground and the sky, a wall, or a slide. */
#pragma once

#include "render/pixel/shaders/fragment.h"

/* Dark-field light under a microscope: a glow in the middle of the field. */
SHADER Vectors shade_slide(const LitScene *scene, const Rays *rays)
{
    Floats x = rays->x * (2 / (float)scene->image.width) - 1,
           y = rays->y * (2 / (float)scene->image.height) - 1;
    const vec3s *soil = scene->environment.soil;
    return between3(
        soil[0], soil[1],
        square(saturate(1 - 0.45F * (scene->coarse ? 0 * x : square(x)) - 0.45F * square(y))));
}

/* Muybridge's backdrop: threads on a wall, every fifth of them heavier. */
SHADER Vectors shade_wall(const LitScene *scene, const Rays *rays, Floats distance)
{
    const Environment *environment = &scene->environment;
    Vectors point = ray_point(scene, rays, distance);
    Floats x = toward(point, scene->lens.right) + environment->place.x,
           z = point.z - environment->level;
    Floats pixel = distance / scene->lens.focal_y, line = all(0);
    for (int heavy = scene->coarse; heavy < 2; heavy++) {
        float pitch = environment->wall_pitch * (heavy ? 5.0F : 1.0F);
        Floats gap = lesser(magnitude(fraction(x / pitch + 0.5F) - 0.5F),
                            magnitude(fraction(z / pitch + 0.5F) - 0.5F));
        Floats drawn = saturate((scene->coarse ? 1.8F : 1.0F) - gap * pitch / pixel) *
                       saturate(pitch / pixel * 0.2F - 0.2F);
        line = greater(line, drawn * (heavy ? 0.75F : 0.22F));
    }
    return between3(environment->sky.zenith, environment->sky.horizon, line);
}

SHADER Floats wall_distance(const LitScene *scene, const Rays *rays)
{
    vec3s ahead = lens_away(&scene->lens);
    return (scene->environment.wall - glms_vec3_dot(scene->lens.eye, ahead)) /
           at_least(toward(rays->direction, ahead), 1e-4F);
}

SHADER void shade_ground(const LitScene *scene, Fragment *fragment, const Occluders *occluders,
                         const Dents *dents)
{
    const Environment *environment = &scene->environment;
    const Rays *rays = &fragment->rays;
    Vectors point = ray_point(scene, rays, lesser(fragment->distance, all(1e4F)));
    Vectors normal = ground_normal(scene, point);
    GroundPoint spot = spot_at(scene, rays, point, fragment->distance);
    /* No ground shows this far from a pond's edge. */
    Mask dry = lesser(point.y - environment->pond.near, environment->pond.far - point.y) < 3;
    Soil soil =
        any(dry) ? soil_at(scene, &spot, point, dents) : (Soil){all3(GLMS_VEC3_ZERO), all(0)};
    if (environment->sward > 0 && any(dry)) {
        /* A blade is yellow where the sun comes through it, and blue in the shade. */
        Floats short_by = all(0), shade = sward(scene, rays, &spot, &short_by);
        point = along3(point, rays->direction, -0.6F * short_by);
        soil.albedo =
            mul3(soil.albedo, (Vectors){shade * (0.6F + 0.4F * shade), shade, 0.3F + 0.7F * shade});
    }
    soil.albedo = choose3(dry, soil.albedo, all3(GLMS_VEC3_ZERO));
    soil.tilt = choose(dry, soil.tilt, all(0));
    Visibility visible = visibility_at(
        occluders, sunward(environment, point), sunward(environment, normal),
        0.008F + 0.25F * environment->sward + (scene->coarse ? 0.06F : 0.4F) * spot.deep,
        lesser(spot.deep, all(scene->coarse ? 0 : THINNEST_SHADOW)));
    /* Grass and grit stand up to a low sun, so the ground does not go dark with it. */
    Floats sun = visible.sun * saturate(toward(normal, environment->sun) + soil.tilt +
                                        0.6F * (0.62F - environment->sun.z));
    /* Feet are set on the ground by the dark round them. */
    visible.sky *= scene->coarse
                       ? all(1)
                       : (0.25F + 0.75F * square(visible.sky)) * (0.75F + 0.25F * visible.sun);
    if (scene->flat) {
        visible.sky = all(1);
        sun = 0.19F + 0.94F * sun;
    }
    if (environment->flooded && !scene->coarse)
        sun *= choose(point.z < environment->surface, 0.7F + 1.3F * caustics(environment, &spot),
                      all(1));
    fragment->ground_light = scale3(
        along3(all3(environment->ground_shade), all3(environment->sky.sunlight), sun), visible.sky);
    Vectors colour = shoulder(mul3(soil.albedo, fragment->ground_light));
    if (environment->pond.far > environment->pond.near)
        colour = shade_pond(scene, rays, &spot, point, colour, visible.sun);
    fragment->colour = seen_through(scene, &fragment->waterline, colour, fragment->distance);
}

/* NULL if there is no room to remember it. */
SHADER SkyTile *sky_tile(const Tile *tile)
{
    const LitScene *scene = tile->scene;
    int index =
        (int)tile->box.top / TILE * (scene->image.width / TILE + 1) + (int)tile->box.left / TILE;
    return index < scene->sky_tile_count ? &scene->sky_tiles[index] : NULL;
}

static void sample_sky(Tile *tile)
{
    for (int row = 0; row < 2 * BLOCKS_ACROSS; row += PACKET_ROWS) {
        for (int col = 0; col < 2 * BLOCKS_ACROSS; col += 4) {
            Rays rays = rays_from(&tile->scene->lens, tile->box.left + (float)(4 * col - 4),
                                  tile->box.top + (float)(4 * row - 4), 4);
            Vectors sky = shade_sky(tile->scene, &rays, 4);
            for (int i = 0; i < PACKET; i++)
                tile->sky_samples[row + i / 4][col + i % 4] = vec(sky.x[i], sky.y[i], sky.z[i]);
        }
    }
    tile->sampled = true;
}

/* The weights of a cubic B-spline, `share` of the way from its second point to its third. */
SHADER void spline_weights(Floats share, Floats weights[4])
{
    for (int end = 0; end < 2; end++, share = 1 - share) {
        weights[end ? 0 : 3] = square(share) * share * (1.0F / 6);
        weights[end ? 2 : 1] = 2.0F / 3 - square(share) * (1 - 0.5F * share);
    }
}

/* Out of focus, it is a spline through one sample in sixteen, and so costs less than in focus. */
static Vectors sky_for(Tile *tile, int packet)
{
    const Rays *rays = &tile->packets[packet].rays;
    if (tile->scene->environment.sky.defocus == 0)
        return shade_sky(tile->scene, rays, 1);
    if (!tile->sampled)
        sample_sky(tile);
    Floats across[4], down[4];
    spline_weights(fraction(0.25F * rays->x), across);
    spline_weights(fraction(0.25F * rays->y), down);
    int block = packet / BLOCK_PACKETS, row = block / BLOCKS_ACROSS, col = block % BLOCKS_ACROSS;
    Vectors sky = all3(GLMS_VEC3_ZERO);
    for (int i = 0; i < 16; i++)
        sky = along3(sky, all3(tile->sky_samples[row + i / 4][col + i % 4]),
                     down[i / 4] * across[i % 4]);
    return sky;
}

SHADER Vectors remembered_sky(Tile *tile, int packet)
{
    SkyTile *kept = sky_tile(tile);
    if (!kept)
        return sky_for(tile, packet);
    Stored *colours = (Stored *)kept->colours + (ptrdiff_t)3 * packet;
    if (!kept->known[packet]) {
        Vectors sky = sky_for(tile, packet);
        colours[0] = sky.x;
        colours[1] = sky.y;
        colours[2] = sky.z;
        kept->known[packet] = true;
    }
    return (Vectors){colours[0], colours[1], colours[2]};
}

/* How much of the ground the panorama stands in for. */
SHADER Floats apron_share(const LitScene *scene, const Rays *rays)
{
    const Lens *lens = &scene->lens;
    float rows = scene->environment.sky.apron * lens->focal_y / lens->panorama;
    return rows > 0 ? smoothstep(lens->y + rows, lens->y + 0.45F * rows, rays->y) : all(0);
}

static void shade_landscape(Tile *tile)
{
    const LitScene *scene = tile->scene;
    const Environment *environment = &scene->environment;
    Extents extents = no_extents();
    for (Fragment *fragment = tile->packets; fragment < tile->packets + PACKETS; fragment++) {
        fragment->distance = ground_distance(scene, &fragment->rays);
        /* A ray may stop this much short of the ground, at a blade of grass. */
        float shortest = 6 * environment->sward;
        Mask met = fragment->distance < FAR_AWAY;
        for (int blades = 0; blades <= (shortest > 0) && any(met); blades++)
            extend(&extents,
                   sunward(environment, ray_point(scene, &fragment->rays,
                                                  fragment->distance - (float)blades * shortest)),
                   met);
    }
    Occluders occluders;
    Dents dents;
    gather_occluders(scene, &extents, &occluders);
    gather_dents(environment, &occluders.round, &dents);
    for (Fragment *fragment = tile->packets; fragment < tile->packets + PACKETS; fragment++) {
        Floats limit =
            environment->wall > 0 ? wall_distance(scene, &fragment->rays) : all(FAR_AWAY);
        Floats beyond =
            choose(fragment->distance >= limit, all(1), apron_share(scene, &fragment->rays));
        fragment->ground_distance = choose(beyond < 1, fragment->distance, all(FAR_AWAY));
        if (any(beyond < 1))
            shade_ground(scene, fragment, &occluders, &dents);
        if (!any(beyond > 0))
            continue;
        Vectors far = environment->wall > 0 ? shade_wall(scene, &fragment->rays, limit)
                                            : remembered_sky(tile, (int)(fragment - tile->packets));
        fragment->colour = choose3(beyond == 1, far, mix3(fragment->colour, far, beyond));
    }
}

static void shade_backdrop(Tile *tile)
{
    const LitScene *scene = tile->scene;
    const Environment *environment = &scene->environment;
    bool bare = environment->ground == GROUND_NONE, slide = environment->ground == GROUND_SLIDE;
    for (Fragment *fragment = tile->packets; fragment < tile->packets + PACKETS; fragment++) {
        fragment->colour =
            slide ? shade_slide(scene, &fragment->rays) : all3(environment->background);
        fragment->alpha = all(bare ? environment->background_alpha : 1);
        fragment->distance = fragment->ground_distance = all(FAR_AWAY);
        fragment->ground_light = all3(GLMS_VEC3_ZERO);
        if (environment->flooded)
            fragment->waterline = waterline(scene, &fragment->rays);
    }
    if (!bare && !slide)
        shade_landscape(tile);
}
