/* What lies between the eye and a surface: hazy air, and water. The water is cut away in front of
 * the subject, as by the glass of a tank, so a level camera sees both over and under it. */
#pragma once

#include "render/pixel/shaders/ground.h"
#include "render/pixel/shaders/light.h"
#include "render/pixel/shaders/sky.h"

static const vec3s FOAM = {{0.8F, 0.92F, 1}};

/* Where each ray gets wet, and what the water's face does to it there. */
typedef struct Waterline {
    Floats distance; /* FAR_AWAY if it never does */
    Floats clear;    /* the share of what is beyond that gets through ... */
    Vectors glare;   /* ... and what is added to it */
    Floats film;     /* 1 where the surface is grazed, and 0 from above or through the glass */
    Vectors murk;    /* the colour of deep water that way */
} Waterline;

/* Crossing waves, from -1 to 1. They are moved by whole turns in the time's and the ground's
 * periods, so that neither shows a seam. */
SHADER Floats ripple(const Environment *environment, const GroundPoint *spot, float length,
                     float slant, float pace)
{
    float along = TAU * glm_max(roundf(spot->period / length), 1) / spot->period;
    return sine(spot->along * along + spot->across * (TAU * slant) +
                TAU * pace * environment->time);
}

/* The net of light that waves throw, from 0 to 1. */
static Floats caustics(const Environment *environment, const GroundPoint *spot)
{
    GroundPoint bent = *spot;
    bent.along += 0.09F * ripple(environment, spot, 2.1F, 1.25F, 1);
    bent.across +=
        0.09F * ripple(environment, spot, 0.8F, 0.25F, -1) + 0.7F * mottle(spot, 0.7F, 12);
    Floats net = ripple(environment, &bent, 0.62F, 0.75F, 1) +
                 ripple(environment, &bent, 0.71F, -1, -1) +
                 ripple(environment, &bent, 9, 1.75F, 1);
    return square(saturate(1 - 0.8F * magnitude(net))) * (0.7F + mottle(spot, 1.1F, 11)) *
           saturate(1.2F - 4 * spot->deep);
}

static void water_surface(const LitScene *scene, const Rays *rays, Waterline *line)
{
    const Environment *environment = &scene->environment;
    Floats tilt = all(0), chop = all(0);
    if (!scene->coarse) {
        GroundPoint spot =
            spot_at(scene, rays, ray_point(scene, rays, line->distance), line->distance);
        GroundPoint bent = spot;
        bent.across += 0.6F * mottle(&spot, 1.3F, 6);
        tilt = (ripple(environment, &bent, 1.3F, 1.5F, 1) +
                ripple(environment, &bent, 0.9F, -2.25F, -1)) *
                   saturate(1 - 3 * spot.deep) * 0.4F +
               2 * mottle(&spot, 2.5F, 7) + mottle(&spot, 12, 8);
        /* Seen almost edge on, waves are slivers whose height shrinks with distance. */
        spot.across = 9 * root(root(line->distance));
        spot.deep = 12 * spot.wide;
        chop = (mottle(&spot, 0.9F, 21) + mottle(&spot, 0.35F, 22)) *
               smoothstep(-0.2F, -0.05F, rays->direction.z);
    }
    Floats steepness = saturate(-rays->direction.z + 0.045F * tilt);
    Floats fresnel = 0.12F + 0.42F * square(square(1 - steepness)) * (1 - steepness) +
                     0.07F * within(tilt, -1, 2) + 0.12F * smoothstep(0.9F, 1.4F, tilt) * steepness;
    fresnel = saturate(fresnel * (0.75F + 1.1F * chop));
    line->clear = 1 - fresnel;
    line->glare = scale3(sky_gradient(environment, 0.6F * steepness), fresnel);
}

/* The underside of the waves is a broken mirror, whose facets close up with distance. From -0.8 to
 * 0.8, at a spot on the glass that lies `depth` under a `wave`. */
SHADER Floats facets_at(GroundPoint spot, Floats depth, Floats wave)
{
    spot.along += 0.05F * wave;
    spot.across = 9 * depth * (1 + 3 * depth) + 0.25F * wave;
    spot.deep = all(0);
    return mottle(&spot, 0.3F, 19) + 0.6F * mottle(&spot, 0.11F, 20);
}

static Waterline waterline(const LitScene *scene, const Rays *rays)
{
    const Environment *environment = &scene->environment;
    const Lens *lens = &scene->lens;
    Floats descent = at_least(-rays->direction.z, 1e-7F);
    Waterline line = {lesser((lens->eye.z - environment->surface) / descent, all(FAR_AWAY)), all(1),
                      all3(GLMS_VEC3_ZERO), square(1 - descent), all3(environment->water)};
    vec3s ahead = lens_away(lens);
    Floats glass = (-environment->glass - glms_vec3_dot(lens->eye, ahead)) /
                   at_least(toward(rays->direction, ahead), 1e-4F);
    Mask low = line.distance < 1.5F * glass;
    if (!any(low)) {
        if (any(line.distance < FAR_AWAY))
            water_surface(scene, rays, &line);
        return line;
    }
    Vectors point = ray_point(scene, rays, glass);
    GroundPoint spot = spot_at(scene, rays, point, glass);
    Floats wave = ripple(environment, &spot, 1.1F, 0.5F, 1) +
                  0.5F * ripple(environment, &spot, 0.47F, -1, -1);
    Floats depth = environment->surface + (scene->coarse ? 0.004F : 0.012F) * wave - point.z;
    Mask under = low & (depth > 0) & (glass > 0);
    if (any(~under))
        water_surface(scene, rays, &line);

    /* The meniscus is a bright thread, and shafts of sunlight slant down from it. */
    Floats thread = saturate(1 - magnitude(depth) / (1.5F * glass / lens->focal_y + 0.004F));
    depth = at_least(depth, 0);
    Floats band = scene->coarse ? all(0) : smoothstep(0.3F, 0.02F, depth);
    Floats facets = any(band > 0) ? band * facets_at(spot, depth, wave) : all(0);
    thread = choose(low, thread * saturate(1 - 0.45F * band + 1.4F * facets), all(0));
    spot.along += 0.35F * depth;
    Floats shafts = scene->coarse ? all(0)
                                  : ripple(environment, &spot, 0.83F, 0, 0) *
                                        ripple(environment, &spot, 0.31F, 0, 1);
    Floats glow = (0.35F + 1.35F * decay(1.3F * depth)) *
                  (1 + 0.25F * shafts * decay(0.6F * depth)) * (1 + 0.7F * facets);
    Vectors murk = mix3(scale3(line.murk, glow), all3(FOAM),
                        0.6F * square(saturate(0.35F * band + 1.3F * facets)));
    /* Just under the surface it is cloudy with air, which tells a wet limb from a dry one. */
    line.distance = choose(under, glass - 0.5F * band, line.distance);
    line.film = choose(under, all(0), line.film);
    line.murk = choose3(under, murk, line.murk);
    line.clear = choose(under, all(1), line.clear) * (1 - 0.8F * thread);
    line.glare = mix3(choose3(under, all3(GLMS_VEC3_ZERO), line.glare), all3(FOAM), 0.8F * thread);
    return line;
}

/* Water takes red first. Ripples hide much of what is under them, and foam rings what breaks them.
 */
static Vectors seen_through_water(const Waterline *line, Vectors colour, Floats path)
{
    /* The first of it is kept clear, or a fish would be as faint as the weed behind it. */
    Floats depth = path * lesser(0.2F + 0.2F * path, all(1)) + 3 * square(square(line->film));
    Vectors wet = {mix(line->murk.x, 0.85F * colour.x, decay(0.5F * depth)),
                   mix(line->murk.y, 1.1F * colour.y, decay(0.28F * depth)),
                   mix(line->murk.z, 1.15F * colour.z, decay(0.22F * depth))};
    wet = mix3(along3(line->glare, wet, line->clear), all3(FOAM),
               0.8F * saturate(4 * line->film) * saturate(1 - 14 * path));
    return choose3(path > 0, wet, colour);
}

/* The colour that gets to the eye from a surface at that distance. */
SHADER Vectors seen_through(const LitScene *scene, const Waterline *line, Vectors colour,
                            Floats distance)
{
    const Environment *environment = &scene->environment;
    if (environment->flooded) {
        colour = seen_through_water(
            line, colour, environment->turbidity * at_least(distance - line->distance, 0));
        distance = lesser(distance, line->distance);
    }
    Floats air = environment->haze * at_least(distance - (scene->lens.distance + 1.5F), 0);
    if (!any(air > 0))
        return colour;
    return mix3(colour, all3(environment->sky.horizon), environment->veil * air / (1 + air));
}

/* A pond mirrors the panorama, shaken by its waves, and has a wet and wavering edge. */
static Vectors shade_pond(const LitScene *scene, const Rays *rays, const GroundPoint *spot,
                          Vectors point, Vectors ground, Floats sun)
{
    const Environment *environment = &scene->environment;
    Pond pond = environment->pond;
    Floats inside = lesser(point.y - pond.near, pond.far - point.y);
    if (!any(inside > -1.5F))
        return ground;
    Floats tide = scene->coarse ? all(0)
                                : 0.9F * mottle(spot, 3.1F, 9) + 0.3F * mottle(spot, 0.7F, 10) +
                                      0.12F * pond.waves * ripple(environment, spot, 7, 0, 1);
    inside += tide;
    Floats swell = all(0), chop = all(0), fine = all(0);
    if (!scene->coarse) {
        GroundPoint bent = *spot;
        bent.across += 1.2F * mottle(spot, 2, 6);
        swell =
            ripple(environment, &bent, 3.3F, 1.25F, 1) * saturate(1 - 2.5F * spot->deep) * 0.5F +
            1.5F * mottle(spot, 5, 7) + 1.5F * mottle(spot, 30, 8);
        if (pond.waves > 0.5F) {
            /* Waves stand up, and so show from further off than a flat pattern would. */
            bent.deep = 1.5F * bent.wide + 0.1F * bent.deep;
            fine = mottle(&bent, 0.2F, 23) + mottle(&bent, 0.55F, 15);
            bent.across += 0.5F * fine;
            chop = 0.55F * fine + 0.8F * mottle(&bent, 1.6F, 16) + 0.6F * mottle(&bent, 4.7F, 24);
        }
    }
    Rays up = *rays;
    up.direction.z = at_least(-rays->direction.z * (0.55F + pond.waves) + 0.06F * pond.waves +
                                  swell * (0.004F + 0.05F * pond.waves),
                              0.001F);
    Floats fresnel = (0.2F + 0.5F * square(square(1 + rays->direction.z))) *
                     (1 - 0.7F * pond.waves) * square(at_least(1 + 1.3F * chop, 0));
    /* In 256 colours the open sea is one blue, or it would be in ragged bands. */
    if (scene->flat && pond.waves > 0.5F)
        fresnel = up.direction.z = all(0.1F);
    Vectors deep =
        mul3(all3(environment->water), along3(all3(environment->sky.skylight),
                                              all3(environment->sky.sunlight), 0.2F + 0.25F * sun));
    Vectors water = mix3(mix3(scale3(ground, all(0.5F)), deep, saturate(0.45F + 0.5F * inside)),
                         pond.waves > 0.5F ? sky_gradient(environment, 0.5F * up.direction.z)
                                           : shade_sky(scene, &up, 1),
                         fresnel);
    Floats foam =
        pond.waves * (smoothstep(0.6F, 0, inside + fine) +
                      smoothstep(0.7F, 0, magnitude(inside - 2 - 2 * swell) + 1.5F * fine));
    foam += 0.6F * smoothstep(0.75F, 1.1F, chop + 0.5F * fine);
    water = mix3(water, all3(glms_vec3_scale(environment->sky.sunlight, 0.5F)), saturate(foam));
    ground = scale3(ground, 1 - 0.35F * smoothstep(-0.6F, -0.1F, inside));
    return mix3(ground, water,
                coverage(inside, spot->deep * (scene->coarse ? 0.25F : 1.0F) + 0.01F));
}
