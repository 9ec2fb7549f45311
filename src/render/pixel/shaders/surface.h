/* What a model is like where a ray has met it: the normal, and the coat. Each chain counts by its
 * share of the smooth union, so that colour flows across a join as the form does. Patterns are
 * fixed to the body at rest, and so move with the skin. */
#pragma once

#include "render/pixel/shaders/march.h"

typedef struct Skin {
    Vectors normal, albedo, rest;
    Floats gloss, metal, glow, hair, thin, bare, plumb;
} Skin;

/* The nearest link of a chain so far. */
typedef struct Nearest {
    Floats distance, radius;
    Vectors normal, rest;
    Floats along, share, upward; /* the last is the normal's z, at rest */
} Nearest;

/* Leans the normal to suit a tangent and a taper that change evenly from link to link. */
SHADER Vectors smooth_normal(const Primitive *cone, Proximity near, Vectors point)
{
    const vec3s *rows = cone->to_local.rows;
    Vectors normal = scale3(all3(rows[0]), near.outward.x);
    normal = rough_unit3(
        along3(along3(normal, all3(rows[1]), near.outward.y), all3(rows[2]), near.outward.z));
    /* A flat face would mirror one colour, so it is lit as if it bulged. */
    if (cone->form == PRIMITIVE_BOX)
        return unit3(along3(normal,
                            sub3(point, all3(glms_vec3_center(cone->ends[0].at, cone->ends[1].at))),
                            0.22F / (near.radius + 0.25F * cone->length)));
    Vectors tangent = between3(cone->ends[0].tangent, cone->ends[1].tangent, near.share);
    Floats error =
        dot3(normal, tangent) + between(cone->ends[0].slope, cone->ends[1].slope, near.share);
    return rough_unit3(along3(normal, tangent, -error));
}

SHADER void consider(Nearest *nearest, const Primitive *primitive, Vectors point, float pixel)
{
    Proximity near = proximity(primitive, transform3(&primitive->to_local, point));
    Mask nearer = near.distance < lesser(nearest->distance,
                                         1.3F * primitive->coat->blend * near.radius + 3 * pixel);
    if (!any(nearer))
        return;
    const PrimitiveEnd *from = primitive->ends, *to = from + 1;
    Vectors normal = smooth_normal(primitive, near, point);
    Vectors rest =
        mix3(transform3(from->to_rest, point), transform3(to->to_rest, point), near.share);
    Floats upward = toward(normal, from->to_rest->rows[2]);
    upward = mix(upward, toward(normal, to->to_rest->rows[2]), near.share);
    Floats along = between(from->along, to->along, near.share);
    /* Scales run on round the outside of a bend, and over the chain's ends. */
    if (primitive->coat->scales > 0) {
        Vectors tangent = between3(from->tangent, to->tangent, near.share);
        along += dot3(sub3(point, between3(from->at, to->at, near.share)), tangent) +
                 near.outward.x * (1 - rough_root(dot3(tangent, tangent)));
    }
    *nearest = (Nearest){
        choose(nearer, near.distance, nearest->distance),
        choose(nearer, near.radius, nearest->radius),
        choose3(nearer, normal, nearest->normal),
        choose3(nearer, rest, nearest->rest),
        choose(nearer, along, nearest->along),
        choose(nearer, between(from->share, to->share, near.share), nearest->share),
        choose(nearer, upward, nearest->upward),
    };
}

/* The angle round a chain from the line of its back, within 0.07. */
SHADER Floats from_back(const Nearest *at)
{
    Floats half = rough_root(at_least(1 - magnitude(at->upward), 0)) *
                  (1.5708F - 0.1565F * magnitude(at->upward));
    return choose(at->upward < 0, PI - half, half);
}

/* In fur they wander, fork and thin out towards the belly, as a tabby's do. */
SHADER Floats stripes(const Coat *coat, const Nearest *at, Vectors place, Floats blur)
{
    Floats way = at->along * coat->pattern_scale + coat->pattern_shift, half = all(0.22F);
    if (coat->hair > 0.5F) {
        way += 1.1F * noise3(scale3(place, all(0.8F)));
        half = 0.06F + 0.09F * at->upward + 0.3F * noise3(mul3(place, all3(vec(1.9F, 1, 1.2F))));
        blur += 0.2F;
    }
    return coverage(half - magnitude(fraction(way) - 0.5F), blur);
}

/* Dark, with a lighter heart and a pale border. Smaller ones lie between them on the flanks. */
SHADER Vectors diamonds(const Coat *coat, const Nearest *at, Vectors ground, float pixel)
{
    Floats way = magnitude(fraction(at->along * coat->pattern_scale) - 0.5F), round = from_back(at);
    Floats out = lesser(1.9F * way + 0.8F * round,
                        0.5F + 2.6F * (0.5F - way) + 1.1F * magnitude(round - 1.45F));
    Floats blur = all(4 * pixel * coat->pattern_scale + 0.05F);
    Vectors colour = scale3(ground, 1 + 1.1F * coverage(1.04F - out, blur));
    colour = mix3(colour, all3(coat->marking), coverage(0.86F - out, blur));
    return mix3(colour, ground, 0.5F * smoothstep(0.6F, 0.3F, out));
}

/* How much of the marking shows. `pixel` is the size of one. */
SHADER Floats marking(const Coat *coat, const Nearest *at, float pixel)
{
    Floats blur = all(1.5F * pixel * coat->pattern_scale + 0.02F);
    Vectors place = scale3(at->rest, all(coat->pattern_scale));
    if (coat->pattern == PATTERN_STRIPES)
        return stripes(coat, at, place, blur);
    place.y = magnitude(place.y) * 0.6F; /* so that more cells meet the flanks squarely */
    Worley cells = worley(place);
    if (coat->pattern == PATTERN_SPOTS)
        return coverage(0.27F + 0.13F * cells.luck - cells.first, blur + 0.06F);
    return coverage(cells.second - cells.first - 0.1F, 1.4F * blur) * (1 - 0.12F * cells.luck);
}

/* Rows that overlap like tiles, each `length` long: from 0, just under the last row's tips, to 1.
 */
SHADER Floats shingles(Vectors place, float length, Floats *luck)
{
    Floats y = 0.5F * place.y, x = place.x * (1 / length);
    Floats even = fraction(y) - 0.5F, odd = fraction(y + 0.5F) - 0.5F;
    Floats one = x + 1.7F * square(even), other = x + 0.5F + 1.7F * square(odd);
    Mask first = fraction(one) > fraction(other);
    *luck = chance((Bits)round_down(choose(first, one, other)) * STEP_X +
                   (Bits)round_down(choose(first, y, y + 0.5F)) * STEP_Y + ((Bits)first & STEP_Z));
    return saturate(2 * lesser(fraction(one), fraction(other)));
}

/* Feathers, wrinkles and rays stand in relief: from -1 in a groove to 1 on a ridge. */
static Floats relief(const Coat *coat, const Nearest *at)
{
    Vectors place = scale3(transform3(&coat->pattern_space, at->rest), all(coat->pattern_scale));
    if (coat->pattern == PATTERN_RAYS)
        return 0.6F * sine(70 * place.y / at_least(place.x + 0.3F * magnitude(place.y), 0.1F));
    if (coat->pattern == PATTERN_WRINKLES) {
        Floats folds = noise3(mul3(place, all3(vec(2.4F, 0.5F, 0.5F)))) - 0.5F;
        Floats fine = noise3(mul3(place, all3(vec(4, 3.1F, 3.1F)))) - 0.5F;
        return 0.2F + 0.4F * folds + 0.4F * fine -
               0.7F * smoothstep(0.2F, 0, magnitude(folds + 0.2F * fine)) *
                   saturate(0.7F + 1.5F * fine);
    }
    Floats luck;
    if (coat->thin > 0) {
        Floats vane = 0.9F * magnitude(place.y) - 0.12F * place.x;
        luck = chance((Bits)round_down(vane) * STEP_X);
        return 0.6F * smoothstep(0, 0.6F, fraction(vane)) * smoothstep(1, 0.85F, fraction(vane)) -
               0.4F + 0.25F * luck;
    }
    place.y = 2 * place.y + 1.6F * noise3(scale3(place, all(0.7F)));
    Floats way = shingles(place, 2.6F, &luck);
    return 1.1F * way * (2 - way) - 1.1F + 0.9F * luck;
}

/* They go round the chain in rows, and so shrink as it tapers. */
SHADER void add_scales(Skin *skin, const Coat *coat, const Nearest *at, float pixel)
{
    float clear = glm_smoothstep(0.45F, 0.2F, pixel * coat->scales);
    if (clear == 0)
        return;
    Floats luck, way = shingles((Vectors){at->along * coat->scales,
                                          from_back(at) * (2 * coat->girth * coat->scales), all(0)},
                                1, &luck);
    Floats height = clear * (way * (2 - way) - 1 + 0.6F * luck);
    skin->albedo = scale3(skin->albedo, 1 + 0.5F * height);
    skin->normal.x += 0.2F * height;
    skin->normal.z += 0.2F * height;
}

/* Clumps tilt the normal as the hollows between them deepen, and are lighter where they stand out.
 */
SHADER void add_lumps(Skin *skin, const Coat *coat, float pixel)
{
    float nudge = 0.3F * coat->lumps;
    Floats depth = hollows(coat, skin->rest);
    Vectors tilt = {hollows(coat, add3(skin->rest, all3(vec(nudge, 0, 0)))) - depth,
                    hollows(coat, add3(skin->rest, all3(vec(0, nudge, 0)))) - depth,
                    hollows(coat, add3(skin->rest, all3(vec(0, 0, nudge)))) - depth};
    Floats leaves =
        coat->leafy && coat->lumps > 3 * pixel
            ? noise3(scale3(skin->rest, all(glm_min(4 / coat->lumps, 0.5F / pixel)))) - 0.5F
            : all(0);
    tilt.z += 0.3F * leaves;
    skin->normal = unit3(along3(skin->normal, tilt, all(3)));
    skin->albedo = scale3(skin->albedo, coat->leafy ? 1.45F - 0.9F * depth + 0.8F * leaves
                                                    : 1.15F - 0.3F * depth);
}

SHADER Skin chain_skin(const Coat *coat, const Nearest *at, float pixel)
{
    Skin skin = {at->normal,       all3(coat->colour), at->rest,        all(coat->gloss),
                 all(coat->metal), all(coat->glow),    all(coat->hair), all(coat->thin),
                 all(coat->bare),  all(coat->plumb)};
    bool embossed = coat->pattern >= PATTERN_SCALES;
    if (coat->pattern == PATTERN_DIAMONDS)
        skin.albedo = diamonds(coat, at, skin.albedo, pixel);
    else if (coat->pattern != PATTERN_NONE && !embossed)
        skin.albedo = mix3(skin.albedo, all3(coat->marking), marking(coat, at, pixel));
    if (coat->under.x >= 0)
        skin.albedo = mix3(skin.albedo, all3(coat->under), smoothstep(0.1F, -0.7F, at->upward));
    if (coat->tip.x >= 0)
        skin.albedo =
            mix3(skin.albedo, all3(coat->tip), smoothstep(coat->tip_from, 0.9F, at->share));
    float clear = glm_smoothstep(0.4F, 0.12F, pixel * coat->pattern_scale);
    if (embossed && clear > 0) {
        Floats height = clear * relief(coat, at);
        skin.albedo = mix3(skin.albedo, all3(coat->marking), 0.5F * at_least(-height, 0));
        skin.albedo = scale3(skin.albedo, 1 + 0.16F * height);
        skin.normal.z += 0.16F * height;
    }
    if (coat->scales > 0)
        add_scales(&skin, coat, at, pixel);
    if (coat->lumps > 0)
        add_lumps(&skin, coat, pixel);
    return skin;
}

SHADER Skin mix_skins(const Skin *a, const Skin *b, Floats share)
{
    return (Skin){mix3(a->normal, b->normal, share), mix3(a->albedo, b->albedo, share),
                  mix3(a->rest, b->rest, share),     mix(a->gloss, b->gloss, share),
                  mix(a->metal, b->metal, share),    mix(a->glow, b->glow, share),
                  mix(a->hair, b->hair, share),      mix(a->thin, b->thin, share),
                  mix(a->bare, b->bare, share),      mix(a->plumb, b->plumb, share)};
}

/* From -0.5 to 0.5: hairs that lie back and down, or on a limb straight down, in a size that pixels
 * can show. They wave with the clumps. */
SHADER Floats hair_grain(const Skin *skin, Floats clumps, float pixel)
{
    float fine = glm_min(220, 0.8F / pixel);
    Vectors rest = skin->rest;
    Mask down = skin->plumb + clumps > 0.5F;
    Floats back = choose(down, all(0.2F), all(0.9F)), fall = choose(down, all(0.98F), all(0.44F));
    Vectors lie = {back * rest.x + fall * rest.z, rest.y,
                   fall * rest.x - back * rest.z + 0.025F * clumps};
    lie = mul3(lie, all3(vec(0.22F * fine, 0.5F * fine, fine)));
    return 1.1F * (noise3(lie) - 0.5F) +
           0.6F * (noise3(mul3(lie, all3(vec(0.42F, 0.3F, 0.27F)))) - 0.5F);
}

/* An opening between two arcs, lined with dark skin and set in a socket. The upper lid shades the
 * iris, and the sky glints in it. */
static void paint_eye(Skin *skin, const Coat *coat, Vectors point, float pixel)
{
    Vectors at = transform3(&coat->pattern_space, point);
    float arc = 1.5F * coat->lids, open = 1 - 0.45F * coat->lids;
    Floats blur = all(1.2F * pixel * glms_vec3_norm(coat->pattern_space.rows[0]));
    Floats out = rough_root(square(at.x) + square(magnitude(at.y) + arc)) - (arc + open) +
                 at_least(magnitude(at.z) - 1.8F, 0);
    Floats socket = smoothstep(1.1F, 0.2F, out), above = saturate(0.5F + at.y);
    Vectors up = all3(glms_vec3_normalize(coat->pattern_space.rows[1])),
            inward = all3(glms_vec3_normalize(coat->pattern_space.rows[0]));
    bool white = coat->tip.x >= 0;
    skin->normal = along3(skin->normal, up, -0.45F * socket * at.y);
    skin->albedo = scale3(skin->albedo, 1 + skin->hair * socket * (0.4F - 0.7F * above));
    skin->albedo = scale3(
        skin->albedo, 1 - 0.92F * coverage((white ? 0 : 0.1F) + 0.16F * above - out, blur + 0.12F));

    float iris = white ? 0.72F : 1.05F;
    Floats x = at.x - 0.2F * coat->lids, round = rough_root(square(x) + square(at.y));
    Floats pupil = coat->pupil == PUPIL_ROUND
                       ? round
                       : rough_root(square(x) * (coat->pupil == PUPIL_SLIT ? 3.6F : 0.5F) +
                                    square(at.y) * (coat->pupil == PUPIL_SLIT ? 0.5F : 2.4F));
    Vectors colour =
        scale3(all3(coat->colour), 1.1F - 0.6F * square(square(saturate(round * (1 / iris)))));
    colour = scale3(colour, 1 - 0.97F * coverage(0.54F * iris - pupil, blur));
    colour = mix3(colour, all3(white ? coat->tip : GLMS_VEC3_ZERO), coverage(round - iris, blur));
    colour = scale3(colour, 1 - 0.6F * smoothstep(0, open, at.y));
    Floats glint =
        coverage(0.16F - rough_root(square(x - 0.25F) + square(at.y - 0.4F * open)), blur);
    Floats inside = coverage(-out, blur);
    skin->albedo = mix3(skin->albedo, mix3(colour, all3(vec(0.7F, 0.7F, 0.7F)), glint), inside);
    skin->normal =
        along3(along3(skin->normal, up, 0.7F * inside * at.y), inward, 0.2F * inside * at.x);
    skin->glow = mix(skin->glow, 0.55F + 0.45F * glint, inside);
    skin->gloss = mix(skin->gloss, all(0), inside);
    skin->hair *= 1 - inside;
}

/* The nearest link of a patch so far. */
typedef struct Brush {
    Floats out, radius; /* the first is the square of the distance from the axis, in radii */
    Vectors away;       /* from the axis */
} Brush;

SHADER bool touch(Brush *brush, const Primitive *patch, Vectors point)
{
    Vectors local = transform3(&patch->to_local, point);
    local.y -= within(local.y, -patch->coat->reach, patch->coat->reach);
    Floats off_axis = square(local.y) + square(local.z);
    Floats x = within(local.x + patch->lean * rough_root(off_axis), 0, patch->length);
    Floats radius = patch->ends[0].radius + patch->taper * x;
    Floats out = (square(local.x - x) + off_axis) / square(radius);
    Mask nearer = out < brush->out;
    if (!any(nearer))
        return false;
    const vec3s *rows = patch->to_local.rows;
    Vectors away = along3(along3(scale3(all3(rows[0]), local.x - x), all3(rows[1]), local.y),
                          all3(rows[2]), local.z);
    *brush = (Brush){lesser(out, brush->out), choose(nearer, radius, brush->radius),
                     choose3(nearer, away, brush->away)};
    return true;
}

/* Its edge fades by this many radii out. */
static const float PATCH_END = 1.3F;

/* On a hairy coat, a patch has a soft and ragged edge. Its relief is only a tilt of the normal, and
 * some darkness in a groove. */
SHADER void paint_patch(Skin *skin, const Coat *coat, const Brush *brush, Floats grain, float pixel)
{
    Floats per_radius = inverse_root(square(brush->radius));
    Mask touched = brush->out < PATCH_END * PATCH_END;
    if (coat->relief != 0) {
        Floats dome = at_least(1 - brush->out, 0);
        skin->normal =
            along3(skin->normal, brush->away, 3.4F * coat->relief * square(dome) * per_radius);
        skin->albedo = scale3(skin->albedo, 1 - 0.8F * square(glm_min(coat->relief, 0) * dome));
    }
    if (coat->clarity == 1)
        return;
    Floats fur = square(skin->hair), softness = greater(0.3F * fur, all(coat->blur));
    Floats ragged = 0.4F * (1 - coat->blur) * fur * grain;
    Floats share = coverage(1 - 0.5F * coat->blur - rough_root(brush->out) + ragged,
                            lesser(softness + 1.5F * pixel * per_radius, all(0.6F + coat->blur)));
    share = choose(
        touched, square(share) * (3 - 2 * share) * (1 - coat->clarity) * (1 - skin->bare), all(0));
    skin->albedo = mix3(skin->albedo, all3(coat->colour), share);
    skin->glow = mix(skin->glow, all(coat->glow), share);
}

SHADER void paint_patches(Skin *skin, const Shortlist *patches, Vectors point, Floats grain,
                          float pixel)
{
    const Brush clean = {all(PATCH_END * PATCH_END), all(1), all3(GLMS_VEC3_ZERO)};
    Brush brush = clean;
    bool touched = false;
    for (int i = 0; i < patches->count; i++) {
        const Coat *coat = patches->primitives[i]->coat;
        if (coat->pupil) {
            paint_eye(skin, coat, point, pixel);
            continue;
        }
        touched |= touch(&brush, patches->primitives[i], point);
        if (touched && ends_chain(patches, i)) {
            paint_patch(skin, coat, &brush, grain, pixel);
            brush = clean;
            touched = false;
        }
    }
}

SHADER Skin skin_at(const LitScene *scene, const Shortlist *solids, const Shortlist *patches,
                    Vectors point, float pixel)
{
    Skin skin = {0};
    Union whole = {all(FAR_AWAY), all(0)};
    Nearest nearest = {.distance = all(FAR_AWAY)};
    for (int i = 0; i < solids->count; i++) {
        consider(&nearest, solids->primitives[i], point, pixel);
        Mask present = nearest.distance < FAR_AWAY;
        if (!ends_chain(solids, i) || !any(present))
            continue;
        const Coat *coat = solids->primitives[i]->coat;
        nearest.distance += 0.5F * coat->lumps;
        Union joined = whole;
        Floats share =
            choose(present, unite(&joined, nearest.distance, nearest.radius * coat->blend + pixel),
                   all(0));
        whole = (Union){choose(present, joined.distance, whole.distance),
                        choose(present, joined.softness, whole.softness)};
        if (any(share > 0)) {
            Skin own = chain_skin(coat, &nearest, pixel);
            /* Fur shades from one colour into the next, but cloth and skin meet in a line. */
            Floats crisp = mix(coat->blend > 0 ? smoothstep(0.44F, 0.56F, share) : share,
                               smoothstep(0.15F, 0.85F, share),
                               skin.hair * (coat->pattern == PATTERN_PATCHES ? 0 : coat->hair));
            Vectors albedo = mix3(skin.albedo, own.albedo, crisp);
            skin = mix_skins(&skin, &own, share * share * (3 - 2 * share));
            skin.albedo = albedo;
        }
        nearest.distance = all(FAR_AWAY);
    }
    /* Nothing that lives is as smooth as plastic. */
    Floats rough = greater(skin.hair, 0.25F * skin.gloss * (1 - skin.metal));
    Floats grain = all(0);
    if (!scene->coarse && any(rough > 0)) {
        Floats clumps = noise3(mul3(skin.rest, all3(vec(9, 9, 12)))) - 0.5F;
        grain = 0.55F * hair_grain(&skin, clumps, pixel) + 0.3F * clumps;
        Floats tone = (noise3(scale3(skin.rest, all(3.7F))) - 0.5F) * rough;
        skin.albedo =
            mul3(skin.albedo, (Vectors){1 + 0.3F * tone, 1 + 0.42F * tone, 1 + 0.6F * tone});
        skin.normal.x += 0.3F * clumps * rough;
    }
    /* Where two forms meet their normals partly cancel, and there the light does not get in. */
    Floats crease = saturate(1 - dot3(skin.normal, skin.normal));
    paint_patches(&skin, patches, point, grain, pixel);
    rough *= 1 - skin.glow;
    skin.albedo = scale3(skin.albedo, (1 + 0.6F * grain * rough) * (1 - 0.6F * crease));
    skin.normal.z += 0.3F * grain * rough;
    skin.normal = unit3(skin.normal);
    return skin;
}
