/* One sun, the sky, and light bounced from the ground. Shadows and occlusion are worked out from
 * capsules directly: a shadow is a capsule's outline as the sun sees it, blurred by its distance,
 * and a capsule hides the sky much as a sphere at its nearest point would. */
#pragma once

#include "render/pixel/shaders/surface.h"

enum { OCCLUDERS_MAX = 512 };

typedef struct Occluders {
    const Occluder *shading[OCCLUDERS_MAX],
        *near[OCCLUDERS_MAX]; /* that hide the sun, and the sky */
    int shading_count, near_count;
    Box3 round; /* the points, in the sun's space */
} Occluders;

/* The points of a tile, gathered lane by lane, in the sun's space. */
typedef struct Extents {
    Vectors low, high;
} Extents;

SHADER Extents no_extents(void)
{
    return (Extents){all3(vec(FAR_AWAY, FAR_AWAY, FAR_AWAY)),
                     all3(vec(-FAR_AWAY, -FAR_AWAY, -FAR_AWAY))};
}

SHADER Vectors sunward(const Environment *environment, Vectors v)
{
    return (Vectors){toward(v, environment->sun_right), toward(v, environment->sun_up),
                     toward(v, environment->sun)};
}

SHADER void extend(Extents *extents, Vectors point, Mask which)
{
    Vectors low = choose3(which, point, extents->low), high = choose3(which, point, extents->high);
    extents->low = (Vectors){lesser(low.x, extents->low.x), lesser(low.y, extents->low.y),
                             lesser(low.z, extents->low.z)};
    extents->high = (Vectors){greater(high.x, extents->high.x), greater(high.y, extents->high.y),
                              greater(high.z, extents->high.z)};
}

SHADER bool reaches(const Box3 *reach, const Box3 *box)
{
    return (reach->low.x < box->high.x) & (box->low.x < reach->high.x) &
           (reach->low.y < box->high.y) & (box->low.y < reach->high.y) &
           (box->low.z < reach->high.z);
}

static void gather_occluders(const LitScene *scene, const Extents *extents, Occluders *found)
{
    Box3 box = {vec(FAR_AWAY, FAR_AWAY, FAR_AWAY), vec(-FAR_AWAY, -FAR_AWAY, -FAR_AWAY)};
    const Vectors *low = &extents->low, *high = &extents->high;
    for (int i = 0; i < PACKET; i++) {
        box.low = glms_vec3_minv(box.low, vec(low->x[i], low->y[i], low->z[i]));
        box.high = glms_vec3_maxv(box.high, vec(high->x[i], high->y[i], high->z[i]));
    }
    found->shading_count = found->near_count = 0;
    found->round = box;
    if (box.low.x > box.high.x)
        return;
    for (const LitModel *model = scene->models; model < scene->models + scene->model_count;
         model++) {
        if (!reaches(&model->reach, &box))
            continue;
        const Occluder *occluder = scene->occluders + model->first_occluder;
        for (int i = 0; i < model->occluder_count; i++, occluder++) {
            if (!reaches(&occluder->reach, &box))
                continue;
            if (reaches(&occluder->shadow, &box) && found->shading_count < OCCLUDERS_MAX)
                found->shading[found->shading_count++] = occluder;
            if (occluder->bulk > 0 && occluder->reach.low.z < box.high.z &&
                found->near_count < OCCLUDERS_MAX)
                found->near[found->near_count++] = occluder;
        }
    }
}

/* The shares of the sun and of the sky that get to a point. */
typedef struct Visibility {
    Floats sun, sky;
} Visibility;

SHADER Floats shadow_of(const Occluder *occluder, Vectors point, Floats blur, Floats thinnest)
{
    Vectors from = sub3(point, all3(occluder->from));
    vec3s span = occluder->span;
    Floats share = saturate((from.x * span.x + from.y * span.y) * occluder->per_shadow2);
    Vectors gap = along3(from, all3(span), -share);
    Floats radius = greater(occluder->radius + occluder->growth * share, thinnest);
    Floats softness = lesser(PENUMBRA * at_least(-gap.z, 0) + blur, all(occluder->softest));
    gap.z += occluder->breadth;
    Floats aside = square(gap.x) + square(gap.y);
    Mask shaded = (aside < square(radius + softness)) & (-gap.z > 0.55F * radius);
    if (!any(shaded))
        return all(0);
    Floats sharpness = 1 / softness;
    Floats inside = saturate(0.5F + 0.5F * (radius - rough_root(aside)) * sharpness);
    /* A capsule does not shade its own skin, and a thin one's shadow is lost in its own blur. */
    Floats beyond = saturate(-gap.z / radius - 0.55F);
    return choose(shaded,
                  square(inside) * (3 - 2 * inside) * beyond * saturate(2 * radius * sharpness),
                  all(0));
}

SHADER Floats occlusion_by(const Occluder *occluder, Vectors point, Vectors normal)
{
    Vectors from = sub3(point, all3(occluder->from));

    Floats share = saturate(toward(from, occluder->span) * occluder->per_span2);
    Vectors gap = along3(from, all3(occluder->span), -share);
    Floats radius = occluder->bulk * (occluder->radius + occluder->growth * share);
    Floats away = dot3(gap, gap), towards = -dot3(gap, normal);
    Floats closeness = inverse_root(away + 1e-9F), nearness = radius * closeness;
    Floats facing = at_least(towards * closeness, 0);
    Floats fade = saturate((nearness - occluder->faintest) * (0.95F / occluder->faintest));
    return facing * fade * saturate(nearness * between(occluder->weight, 1, nearness));
}

/* The point and its normal are in the sun's space. A shadow's edge is at least `blur` wide, and
 * what casts it at least `thinnest` in radius. */
SHADER Visibility visibility_at(const Occluders *occluders, Vectors point, Vectors normal,
                                Floats blur, Floats thinnest)
{
    Floats shade = all(0), sky = all(1);
    /* Two half shadows are darker than one, or a light seam would run between them. */
    for (int i = 0; i < occluders->shading_count; i++) {
        Floats own = shadow_of(occluders->shading[i], point, blur, thinnest),
               most = greater(shade, own);
        shade = most + 0.6F * lesser(shade, own) * (1 - most);
    }
    for (int i = 0; i < occluders->near_count; i++)
        sky *= 1 - 0.62F * occlusion_by(occluders->near[i], point, normal);
    return (Visibility){1 - shade, 0.22F + 0.78F * sky};
}

SHADER Vectors ambient_light(const Environment *environment, Floats upward)
{
    return between3(environment->bounce, environment->sky.skylight, 0.5F + 0.5F * upward);
}

/* What a polished surface mirrors: the sky above, and the ground below. */
SHADER Vectors mirrored(const Environment *environment, Floats upward)
{
    Vectors sky =
        between3(environment->sky.horizon, environment->sky.zenith, saturate(1.6F * upward));
    return mix3(all3(environment->bounce), sky, smoothstep(-0.12F, 0.08F, upward));
}

/* Rolls the brightest colours off, where they would clip. They pale, but keep their hue. */
SHADER Vectors shoulder(Vectors colour)
{
    Floats peak = at_least(greater(colour.x, greater(colour.y, colour.z)), 0.5F),
           over = peak - 0.5F;
    Floats lost = 1.5F * square(over) / ((1 + 1.5F * over) * peak), pale = 0.2F * lost * peak;
    return scale3(add3(scale3(colour, 1 - 0.2F * lost), (Vectors){pale, pale, pale}), 1 - lost);
}

/* `glancing` is 0 where the surface faces the eye, and 1 at its outline. */
SHADER Vectors light_skin(const Environment *environment, const Skin *skin, Vectors view,
                          Floats glancing, Visibility visible)
{
    Floats facing = toward(skin->normal, environment->sun);
    Floats sun = visible.sun * saturate((facing + 0.08F) * (1 / 1.08F));
    Vectors light = scale3(ambient_light(environment, skin->normal.z), visible.sky);
    light = along3(light, all3(environment->sky.sunlight), sun * (0.6F + 0.55F * visible.sky));
    /* Light that has been under the skin or among the hairs comes out past the terminator, deeper
     * in hue. */
    light = along3(light, skin->albedo,
                   0.3F * (1 - skin->metal) * visible.sky *
                       square(saturate(1 - 2 * magnitude(facing))));
    /* The sun comes through a wing, a fin or an ear. */
    light = along3(light, all3(vec(0.4F, 0.42F, 0.46F)), skin->thin * (1 - sun));
    /* Hair catches the light where it is seen edge on. */
    Floats rim = square(glancing) * glancing;
    Floats sheen =
        lesser(rim, all(0.5F)) * skin->hair * visible.sky * saturate(0.7F + skin->normal.z);
    light = along3(light, all3(environment->sky.horizon), 0.7F * sheen);
    Vectors colour = scale3(mul3(skin->albedo, light), 1 - 0.68F * skin->metal);
    /* A back light draws a rim on the side away from the sun, which lifts a coat off the ground.
     * It levels off, or the last pixel would be a white thread. */
    Floats edge = lesser(square(glancing), all(0.45F)) * square(visible.sky) *
                  saturate(0.1F + 1.4F * toward(skin->normal, environment->back));
    colour = along3(colour, mix3(skin->albedo, all3(environment->sky.horizon), all(0.12F)),
                    (1.3F + skin->hair) * (1 - 0.8F * skin->thin) * edge);

    Vectors bounced = along3(view, skin->normal, 2 * (1 - glancing));
    Floats miss = 1 - toward(bounced, environment->sun), sharpness = 3 + 70 * square(skin->gloss);
    Floats glint =
        square(decay(0.5F * miss * sharpness)) * sun * (0.02F + 0.9F * square(skin->gloss));
    glint *= 1 - 2.2F * skin->hair * (1 - skin->hair);
    Floats fresnel = skin->gloss * (0.035F + 0.25F * square(rim)) + 0.6F * skin->metal;
    Vectors shine = scale3(mirrored(environment, bounced.z), fresnel * visible.sky);
    /* Metal is known by its contrasts, so it is given a broad lamp overhead to mirror. That shows
     * faintly in a gloss, and as a sheen along a sleek coat. */
    Floats overhead = bounced.z - 0.5F * (miss - 0.6F);
    Floats lamp_light =
        0.75F * square(skin->metal * smoothstep(-0.25F, 0.35F, overhead)) +
        0.085F * square(skin->gloss) * smoothstep(0.3F, 0.85F, overhead) +
        0.9F * skin->gloss * skin->hair * glancing * square(smoothstep(0.1F, 0.95F, overhead));
    shine = along3(shine, all3(vec(0.9F, 0.95F, 1)), square(visible.sky) * lamp_light);
    shine = along3(shine, all3(environment->sky.sunlight), glint);
    colour = add3(colour, mul3(shine, mix3(all3(GLMS_VEC3_ONE), skin->albedo, 0.8F * skin->metal)));

    Vectors lamp = add3(scale3(skin->albedo, all(1.5F)),
                        scale3(all3(GLMS_VEC3_ONE), 0.25F * square(square(1 - glancing)) *
                                                        saturate(4 * skin->glow - 3)));
    colour = mix3(colour, lamp, skin->glow);
    return shoulder(colour);
}
