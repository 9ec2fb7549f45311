/* All that is beyond the ground: a gradient, clouds, and ranges along the horizon. It is a
 * panorama, drawn by bearing and height, so it stands still while the camera follows a creature. */
#pragma once

#include "render/pixel/shaders/noise.h"

/* Where a ray meets the panorama. */
typedef struct Bearing {
    Floats turns;  /* round the horizon */
    Floats height; /* the tangent of its elevation */
    Floats aside;  /* from the middle of the picture, in its widths */
    float pixel;   /* the height of one */
} Bearing;

SHADER Vectors sky_gradient(const Environment *environment, Floats height)
{
    Floats low = decay(at_least(height, 0) * 7);
    const Sky *sky = &environment->sky;
    /* Going up, red fades first and blue last. */
    return (Vectors){between(sky->zenith.x, sky->horizon.x, square(low)),
                     between(sky->zenith.y, sky->horizon.y, low * (0.6F + 0.4F * low)),
                     between(sky->zenith.z, sky->horizon.z, low * (1.7F - 0.7F * low))};
}

static Floats panorama_noise(Floats turns, Floats height, float cells, uint32_t seed)
{
    return noise2(lattice_ring(turns, cells, STEP_X), lattice(height * (cells / TAU), STEP_Y),
                  salt(seed));
}

static Floats cloud_density(Floats turns, Floats height, int octaves)
{
    Floats sum = all(0.5F);
    float weight = 0.56F, cells = 52, squash = 3.6F;
    for (int octave = 0; octave < octaves; octave++) {
        sum +=
            weight * (panorama_noise(turns, height * squash, cells, (uint32_t)octave + 3) - 0.5F);
        weight *= 0.5F;
        cells *= 2.3F;
        squash = 1 + (squash - 1) * 0.55F;
    }
    return sum;
}

/* A cloud is bright where there is less of it overhead. They close up towards the horizon. */
SHADER Vectors add_clouds(const LitScene *scene, Vectors sky, Bearing at)
{
    const Environment *environment = &scene->environment;
    at.turns += environment->sky.drift;
    Floats height =
        at.height + (scene->coarse ? all(0) : 0.1F * at.height / (0.08F + magnitude(at.height)));
    Floats density = cloud_density(at.turns, height, scene->coarse ? 3 : 6);
    /* The sky is kept clear behind the subject, whose antlers a cloud would hide. */
    density -= (scene->coarse ? 0.5F : 0.13F) * smoothstep(0.42F, 0.1F, at.aside);
    float threshold = (scene->coarse ? 0.72F : 0.66F) - 0.3F * environment->sky.clouds;
    density -= 0.2F * smoothstep(0.06F, 0, at.height);
    Floats cover = smoothstep(threshold, threshold + (scene->coarse ? 0.04F : 0.11F), density);
    if (!any(cover > 0))
        return sky;
    Floats above = cloud_density(at.turns + 0.0005F, height + 0.007F, scene->coarse ? 3 : 4);
    vec3s bright = glms_vec3_lerp(
        environment->sky.horizon,
        glms_vec3_adds(glms_vec3_scale(environment->sky.sunlight, 0.26F), 0.58F), 0.85F);
    vec3s dull = glms_vec3_scale(
        glms_vec3_lerp(environment->sky.horizon, environment->sky.zenith, 0.25F), 0.9F);
    Vectors cloud = between3(dull, bright, saturate(0.62F + 3.6F * (density - above)));
    return mix3(sky, cloud, 0.92F * cover);
}

/* The skyline, from 0 to 1. */
static Floats range_profile(const Range *range, Floats turns, uint32_t seed)
{
    Floats sum = all(0);
    float weight = 0.62F - 0.06F * range->crags, cells = 61;
    for (int octave = 0; octave < (range->crags > 0 ? 6 : 3); octave++) {
        Lattice at = lattice_ring(turns, cells, STEP_X);
        at.ease = between(1 - range->crags, 1, all(0)) * at.ease + range->crags * at.share;
        sum += weight * noise1(at, salt(seed + (uint32_t)octave));
        weight *= 0.34F + 0.16F * range->crags;
        cells *= 2.2F;
    }
    return square(sum);
}

/* The tops of conifers, in groves, from 0 to 1. */
SHADER Floats tree_line(const Range *range, Floats turns, uint32_t seed)
{
    Floats grove = smoothstep(0.25F, 0.6F, noise1(lattice_ring(turns, 110, STEP_X), salt(seed)));
    Floats top = all(0);
    for (uint32_t row = 0; row < 3; row++) {
        Lattice at = lattice_ring(turns, (float)(9 + 2 * row) / range->trees, STEP_X);
        Floats tall = 0.45F + 0.55F * chance(at.low + salt(seed + row));
        top = greater(top, tall * grove - 1.1F * magnitude(at.share - 0.5F));
    }
    return top;
}

/* The lie of a mountain's face, from 0 in a gully to 1 on a spur. */
static Floats crag_relief(Floats turns, Floats height, int octaves)
{
    Floats sum = all(0);
    float weight = 0.55F, cells = 150, slant = 0.09F;
    for (int octave = 0; octave < octaves; octave++) {
        Floats noise =
            panorama_noise(turns + slant * height, 0.8F * height, cells, 20 + (uint32_t)octave);
        sum += weight * (1 - magnitude(2 * noise - 1));
        weight *= 0.52F;
        cells *= 2.1F;
        slant *= -1.1F;
    }
    return sum;
}

/* Each peak has a side to the sun and one in shade, and so has each spur on it. Snow lies lowest in
 * the gullies. */
SHADER Vectors range_colour(const LitScene *scene, const Range *range, Bearing at, Floats top)
{
    const Environment *environment = &scene->environment;
    int octaves = scene->flat ? 0 : scene->coarse ? 1 : 4;
    Floats relief = crag_relief(at.turns, at.height, octaves);
    Floats across = at.turns + (top - at.height) * 0.12F * (relief - 0.5F);
    Floats slope = range_profile(range, across + 0.002F, 0) -
                   range_profile(range, across - 0.002F, 0) +
                   1.6F * (crag_relief(at.turns + 0.0002F, at.height, octaves) - relief);
    Floats sun = scene->flat ? all(0.5F) : smoothstep(-0.1F, 0.12F, -sun_side(scene) * slope);
    Floats snow_line =
        range->height * (0.85F - range->snow + 0.45F * (relief - 0.55F) * (float)(octaves > 0));
    Floats snow = range->snow > 0 ? coverage(at.height - snow_line, all(0.003F)) : all(0);
    Vectors albedo =
        mix3(scale3(all3(range->colour), scene->flat ? all(1) : 0.5F + relief),
             all3(scene->flat ? vec(0.8F, 0.82F, 0.88F) : vec(0.62F, 0.66F, 0.74F)), snow);
    return mul3(albedo, along3(all3(environment->sky.skylight), all3(environment->sky.sunlight),
                               0.04F + 0.72F * sun));
}

/* How far a point is inside a tree's foliage, and inside its wood, in the tree's height. */
SHADER Floats tree_shape(TreeForm form, Floats x, Floats y, Floats leaves, Floats *wood)
{
    x = magnitude(x);
    *wood = lesser(0.028F - 0.015F * y - x, 0.7F - y);
    if (form == TREES_CONIFER)
        return lesser((0.97F - y) * (0.14F + 0.1F * fraction(2 * leaves - 11 * y)) +
                          0.06F * leaves * (1.1F - y) - x,
                      y - 0.07F + 0.1F * leaves);
    if (form == TREES_BROADLEAF)
        return 0.39F + 0.24F * leaves -
               root(square(0.85F * x) + square(y - 0.52F) * choose(y < 0.52F, all(1.35F), all(1)));
    Floats fork = at_least(y - 0.28F, 0);
    *wood = lesser(
        0.017F - 0.012F * y -
            lesser(magnitude(x - 0.15F * fork), 0.7F * magnitude(x - fork * (0.5F + 0.7F * fork))),
        0.8F - y);
    return 0.11F + 0.11F * leaves - root(square(0.17F * x) + square(y - 0.83F + 0.2F * square(x)));
}

/* A swell of the far fields, which is lighter at its crest and shaded under the trees that stand on
 * it. Returns the height of its ground. */
SHADER Floats add_field(const LitScene *scene, Vectors *colour, Bearing at, uint32_t row)
{
    const Sky *sky = &scene->environment.sky;
    float near = (float)row / 3;
    Floats swell = noise1(lattice_ring(at.turns, 46 - 14 * near, STEP_X), salt(100 + row)) - 0.5F;
    Floats top = sky->apron * (0.3F - 0.55F * near + (0.75F - 0.4F * near) * swell);
    Floats under = (top - at.height) * (1 / sky->apron);
    Floats dry = 0.75F - 1.1F * saturate(under) +
                 0.9F * (panorama_noise(at.turns, 9 * at.height, 70, 105 + row) - 0.5F);
    Vectors field =
        between3(sky->fields[0], sky->fields[1],
                 saturate(mix(dry, all(0.5F), saturate(-1.5F * at.height * (1 / sky->apron)))));
    field = mix3(field, all3(sky->horizon), all(scene->environment.veil * (0.8F - 0.55F * near)));
    *colour = mix3(*colour, field, coverage(top - at.height, all(at.pixel)));
    return top;
}

/* Rows of trees, the further ones smaller and paler. Foliage is lit on the sun's side, and on top
 * of each clump. */
static Vectors add_trees(const LitScene *scene, const Range *range, Vectors sky, Bearing at)
{
    static const float BREADTHS[] = {
        [TREES_CONIFER] = 0.55F, [TREES_BROADLEAF] = 1.35F, [TREES_ACACIA] = 2.1F};
    const Sky *air = &scene->environment.sky;
    float side = sun_side(scene), cells = 50 / range->trees;
    Floats clumps = all(0), leaves = all(0), tops = all(0);
    if (!scene->coarse) {
        clumps = panorama_noise(at.turns, 1.5F * at.height, cells, 60) - 0.5F;
        tops =
            clumps + 0.5F -
            panorama_noise(at.turns + side * 0.2F / cells, 1.5F * at.height + 2 / cells, cells, 60);
        if (air->defocus == 0)
            leaves = panorama_noise(at.turns, 1.3F * at.height, 3.7F * cells, 61) - 0.5F;
    }
    for (uint32_t row = 0; row < 4; row++) {
        float tallest = range->trees * (0.34F + 0.22F * (float)row),
              breadth = BREADTHS[range->form] * tallest;
        Floats height = air->apron > 0
                            ? at.height - add_field(scene, &sky, at, row) + 0.12F * tallest
                            : at.height;
        Mask within_row = (height < tallest + at.pixel) & (height > -0.1F * tallest);
        if (!any(within_row))
            continue;
        Lattice place = lattice_ring(at.turns, TAU / breadth, STEP_X);
        Bits key = place.low + salt(70 + row);
        Floats luck = chance(key), tall = 0.55F + 0.37F * luck, tint = chance(key + STEP_Y), wood;
        Floats x = (place.share - 0.5F - (tint - 0.5F) * (1 - tall)) * BREADTHS[range->form] / tall;
        Floats y = height / (tall * tallest), blur = 1.3F * at.pixel / (tall * tallest);
        Floats inside = tree_shape(range->form, x, y, 0.8F * clumps + 0.35F * leaves, &wood);
        Mask present =
            (chance(key + STEP_Z) < range->wooded * (1.6F - 0.3F * (float)row)) & within_row;
        Floats shade = saturate(1 - square(x * (2.7F / BREADTHS[range->form])) - square(y * 12));
        sky = scale3(sky, choose(present, 1 - 0.6F * shade, all(1)));
        present &= (greater(inside, wood) > -blur) & (y > 0);
        if (!any(present))
            continue;
        Floats sun = saturate(0.34F + side * x * (1.5F / BREADTHS[range->form]) +
                              0.5F * (y - 0.5F) + 0.8F * tops + 0.55F * leaves);
        Vectors leaf =
            mul3(all3(range->colour), (Vectors){0.7F + 0.9F * tint, 0.85F + 0.35F * tint, all(1)});
        leaf = mul3(leaf, along3(all3(air->skylight), all3(air->sunlight), 0.9F * sun));
        Floats foliage = coverage(inside, blur), cover = greater(foliage, coverage(wood, blur));
        Vectors colour = mix3(mix3(all3(vec(0.035F, 0.026F, 0.02F)), leaf, foliage),
                              all3(glms_vec3_lerp(air->zenith, air->horizon, 0.8F)),
                              all(range->haze * (2.3F - 0.55F * (float)row)));
        sky = mix3(sky, colour, choose(present, cover, all(0)));
    }
    return sky;
}

SHADER Vectors add_range(const LitScene *scene, Vectors sky, int index, Bearing at)
{
    const Environment *environment = &scene->environment;
    const Range *range = &environment->sky.ranges[index];
    float highest = range_top(range) + environment->sky.apron + at.pixel;
    if (range->height <= 0 || !any(at.height < highest))
        return sky;
    uint32_t seed = 40 * (uint32_t)index;
    at.turns += range->shift;
    if (range->form != TREES_EDGE)
        return add_trees(scene, range, sky, at);
    Floats top = range->height * (0.12F + range_profile(range, at.turns, seed));
    Floats trees = range->trees > 0 ? range->trees * tree_line(range, at.turns, seed) : all(0);
    Floats cover = coverage(top + trees - at.height, all(at.pixel * (range->trees > 0 ? 2 : 1.2F)));
    if (!any(cover > 0))
        return sky;
    vec3s light = vec_along(environment->sky.skylight, environment->sky.sunlight, 0.4F);
    Vectors colour = range->crags >= 0.5F ? range_colour(scene, range, at, top)
                                          : all3(glms_vec3_mul(range->colour, light));
    if (range->crags < 0.5F && !scene->coarse)
        colour = scale3(colour, 0.65F + 0.45F * panorama_noise(at.turns, 3 * at.height, 260, 30) +
                                    0.25F * panorama_noise(at.turns, at.height, 2600, 31));
    /* Mist lies in the valleys. */
    Floats low = scene->flat
                     ? all(0)
                     : square(saturate(1 - at.height / (0.8F * range->height + range->trees)));
    Floats haze = range->haze + (1 - range->haze) * range->haze * 0.8F * low;
    Vectors air = between3(environment->sky.zenith, environment->sky.horizon, 0.45F + 0.5F * low);
    return mix3(sky, mix3(colour, air, haze), cover);
}

/* The discs that a few points of light become, far out of focus. Each row has smaller ones. */
SHADER Floats bokeh(Bearing at, uint32_t row)
{
    float cells = 130 + 20 * (float)row, near = (float)row / 5;
    Lattice x = lattice_ring(at.turns + 0.37F * near, cells, STEP_X),
            y = lattice(at.height * (cells / TAU) + near, STEP_Y);
    Floats disc = smoothstep(0.15F, 0.11F, square(x.share - 0.5F) + square(y.share - 0.5F));
    return disc * saturate(9 * chance(x.low + y.low + salt(row)) - 8);
}

/* What an insect has behind it: stems, and specks of sky, all far out of focus. */
static Vectors thicket(const Environment *environment, Bearing at)
{
    Floats glade = panorama_noise(at.turns, at.height, 45, 80);
    Vectors colour =
        between3(glms_vec3_scale(environment->sky.zenith, 0.4F), vec(0.42F, 0.56F, 0.16F), glade);
    for (uint32_t row = 0; row < 6; row++) {
        float near = (float)row / 5,
              slant = (row % 2 ? 0.03F : -0.035F) * (1.3F - near * (float)(row % 3) * 0.5F);
        Lattice place = lattice_ring(at.turns + slant * at.height * (1 + 4 * at.height),
                                     90 - 9 * (float)row, STEP_X);
        Floats luck = chance(place.low + salt(81 + row)), aside = place.share - 0.3F - 0.4F * luck;
        Floats stem = smoothstep(0, 1,
                                 coverage(0.13F - 0.35F * at.height * luck - magnitude(aside),
                                          all(0.26F - 0.17F * near)));
        Vectors green = between3(
            vec(0.02F, 0.07F, 0.012F), vec(0.26F, 0.46F, 0.07F),
            saturate(chance(place.low + salt(90 + row)) * (0.5F + 4 * at.height) + 1.5F * aside));
        colour = mix3(colour, green, 0.85F * stem);
        colour = along3(colour, all3(vec(0.2F, 0.22F, 0.11F)), bokeh(at, row));
    }
    return mix3(all3(environment->sky.horizon), colour, smoothstep(0, 0.06F, at.height));
}

/* Fields and woods, on a level plane far below. What would be finer than a pixel is left out. */
SHADER Vectors add_plain(const LitScene *scene, Vectors sky, Bearing at, const Rays *rays)
{
    const Environment *environment = &scene->environment;
    Floats away = 1 / at_least(-rays->direction.z, 0.01F), woods = all(0);
    float cells = 4, weight = 1;
    for (uint32_t octave = 0; octave < (scene->coarse ? 0 : 5); octave++) {
        Floats x = rays->direction.x * away * cells, y = rays->direction.y * away * cells;
        woods += (noise2(lattice(0.8F * x + 0.6F * y, STEP_X), lattice(0.8F * y - 0.6F * x, STEP_Y),
                         salt(50 + octave)) -
                  0.5F) *
                 weight * saturate(1.2F - square(away) * (2 * cells * at.pixel));
        cells *= 2.4F;
        weight *= 0.62F;
    }
    if (!scene->coarse)
        woods += 0.8F * (panorama_noise(at.turns, 14 * at.height, 60, 55) - 0.5F) +
                 0.5F * (panorama_noise(at.turns, 9 * at.height, 230, 56) - 0.5F);
    Vectors land = scale3(all3(environment->sky.plain),
                          1.15F - 0.5F * woods - 0.5F * smoothstep(0.05F, 0.2F, woods));
    Vectors air = all3(glms_vec3_lerp(environment->sky.zenith, environment->sky.horizon, 0.9F));
    return choose3(at.height < 0, mix3(land, air, 0.42F - 0.3F * decay(0.06F * away)), sky);
}

/* Its edges are `blur` pixels wide. */
static Vectors shade_sky(const LitScene *scene, const Rays *rays, float blur)
{
    const Lens *lens = &scene->lens;
    /* Bearings count from the middle of the picture, wherever the eye stands. */
    float middle = ((float)scene->image.width / 2 - lens->x) / lens->focal_x;
    Floats across = toward(rays->direction, vec_along(lens->right, lens->forward, -middle));
    vec3s ahead = lens_away(lens);
    Floats level = root(square(across) + square(toward(rays->direction, ahead)) + 1e-9F);
    Bearing at = {(lens->panorama * across / level - lens->azimuth) * (1 / TAU),
                  lens->panorama * rays->direction.z / level,
                  magnitude(rays->x * (1 / (float)scene->image.width) - 0.5F),
                  blur * lens->panorama / lens->focal_y};
    if (scene->environment.sky.thicket > 0)
        return thicket(&scene->environment, at);
    Vectors sky = sky_gradient(&scene->environment, scene->flat ? all(0.05F) : at.height);
    if (scene->environment.sky.clouds > 0)
        sky = add_clouds(scene, sky, at);
    for (uint32_t row = 0; row < 4 && scene->environment.sky.lamps > 0; row++)
        sky = along3(sky, all3(row % 2 ? vec(0.5F, 0.3F, 0.1F) : vec(0.25F, 0.35F, 0.4F)),
                     scene->environment.sky.lamps * bokeh(at, row) *
                         smoothstep(0.01F, 0.06F, at.height));
    for (int i = 0; i < RANGES; i++)
        sky = add_range(scene, sky, i, at);
    return scene->environment.sky.apron == 0 && any(at.height < 0) ? add_plain(scene, sky, at, rays)
                                                                   : sky;
}
