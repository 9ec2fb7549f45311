/* Sphere tracing of a model's distance field: the nearest link within each chain, and a smooth
 * union between chains. A ray that passes within a pixel of a surface notes how closely, which
 * anti-aliases every outline from one ray a pixel. */
#pragma once

#include "render/pixel/shaders/noise.h"

enum { NEAR_MAX = 96, STEPS_MAX = 64 };

/* The primitives that a packet's rays can meet, in the model's order. */
typedef struct Shortlist {
    const Primitive *primitives[NEAR_MAX];
    int count;
} Shortlist;

/* Where a point is, as one primitive has it. */
typedef struct Proximity {
    Floats distance, radius;
    Floats share;    /* of the way along its axis */
    Vectors outward; /* in its own space, and of any length */
} Proximity;

SHADER Proximity box_proximity(const Primitive *box, Vectors local)
{
    float half = box->length / 2, radius = (box->ends[0].radius + box->ends[1].radius) / 2;
    float bevel = 0.22F * glm_min(half, radius * glm_min(box->width, 1));
    Vectors centred = {local.x - half, local.y * box->width, local.z};
    Vectors beyond = {magnitude(centred.x) - (half - bevel),
                      magnitude(centred.y) - (radius * box->width - bevel),
                      magnitude(centred.z) - (radius - bevel)};
    Vectors gap = {at_least(beyond.x, 0), at_least(beyond.y, 0), at_least(beyond.z, 0)};
    Floats depth = lesser(greater(beyond.x, greater(beyond.y, beyond.z)), all(0));
    Vectors face = {at_least(beyond.x - depth + 1e-6F, 0), at_least(beyond.y - depth + 1e-6F, 0),
                    at_least(beyond.z - depth + 1e-6F, 0)};
    Vectors outward = {choose(centred.x < 0, -face.x, face.x),
                       choose(centred.y < 0, -face.y, face.y) * box->width,
                       choose(centred.z < 0, -face.z, face.z)};
    return (Proximity){root(dot3(gap, gap)) + depth - bevel, all(radius),
                       saturate(local.x * box->per_length), outward};
}

/* Cuts the cone off at a plane across it, beyond which `past` is positive. The edge is lit
 * as if it were bevelled. */
SHADER void cut_square(Proximity *near, Floats past, float way)
{
    Floats face = coverage(past - near->distance, 0.2F * near->radius + 1e-6F);
    near->outward = mix3(near->outward, (Vectors){way * near->radius, all(0), all(0)}, face);
    near->distance = greater(near->distance, past);
}

SHADER Proximity proximity(const Primitive *cone, Vectors local)
{
    if (cone->form == PRIMITIVE_BOX)
        return box_proximity(cone, local);
    Floats off_axis = square(local.y) + square(local.z);
    Floats x = within(local.x + cone->lean * rough_root(off_axis), 0, cone->length);
    Proximity near = {.radius = cone->ends[0].radius + cone->taper * x,
                      .share = x * cone->per_length,
                      .outward = {local.x - x, local.y, local.z}};
    Floats reach = square(near.outward.x) + off_axis + 1e-12F;
    Floats away = root(reach);
    near.distance = away - near.radius;
    /* Flattening stretches distances. Dividing by the gradient undoes that, and never overshoots
     * a convex surface. */
    if (cone->width != 1) {
        Floats across = square(near.outward.x * cone->across.x + local.y * cone->across.y);
        near.distance *= away * inverse_root(reach + cone->squash * across);
    }
    if (cone->cut[0])
        cut_square(&near, -local.x, -1);
    if (cone->cut[1])
        cut_square(&near, local.x - cone->length, 1);
    return near;
}

/* The quadratic smooth minimum of distances, with each one's width of blend. */
typedef struct Union {
    Floats distance, softness;
} Union;

/* Returns the newcomer's share of the surface. */
SHADER Floats unite(Union *whole, Floats distance, Floats softness)
{
    Floats width = lesser(whole->softness, softness) + 1e-6F;
    Floats share = saturate(0.5F + 0.5F * (whole->distance - distance) / width);
    whole->distance = lesser(whole->distance, distance) - width * square(lesser(share, 1 - share));
    whole->softness = mix(whole->softness, softness, share);
    return share;
}

SHADER bool ends_chain(const Shortlist *list, int i)
{
    return i + 1 == list->count || list->primitives[i + 1]->coat != list->primitives[i]->coat;
}

/* How far the surface of foliage or rock lies inside its primitives, in the height of its lumps. */
SHADER Floats hollows(const Coat *coat, Vectors rest)
{
    return noise3(mul3(rest, all3(coat->clumps)));
}

/* A surface that covers some of each pixel. */
typedef struct Hit {
    Floats distance, cover;
} Hit;

/* A packet's rays on their way through a model. */
typedef struct Marcher {
    const Rays *rays;
    Floats along, limit;
    Floats fur;            /* from -0.5 to 0.5: the tufts on an outline that they pass */
    Floats gap, gap_along; /* the field's last value, in pixels, and where that was */
    Mask going;
    Hit hits[2]; /* what each ray hits or last grazes, and what it grazed before that */
} Marcher;

/* A block's rays in each primitive's space. */
typedef struct LocalRays {
    vec3s eye[NEAR_MAX];
    Vectors direction[NEAR_MAX][BLOCK_PACKETS];
    Floats hollow[NEAR_MAX][BLOCK_PACKETS];
} LocalRays;

/* How far along each ray some things happen, as it passes a primitive. */
typedef struct Crossing {
    Floats from, to; /* it is in the cylinder round it; `from` is the greater if it never is */
    Floats felt;     /* before this, the primitive has no part in any surface */
    Floats inside;   /* it is surely under the skin; or FAR_AWAY */
} Crossing;

SHADER Crossing cross_hull(const Primitive *primitive, vec3s eye, Vectors direction)
{
    Floats across = square(direction.y) + square(direction.z) + 1e-12F, slowness = 1 / across;
    Floats nearest = -(eye.y * direction.y + eye.z * direction.z) * slowness;
    Floats miss = square(eye.y + nearest * direction.y) + square(eye.z + nearest * direction.z);
    Floats room = primitive->hull * primitive->hull - miss;
    Floats half = rough_root(at_least(room, 0) * slowness), pace = 1 / (direction.x + 1e-12F);
    Floats start = (-primitive->hull - eye.x) * pace,
           end = (primitive->length + primitive->hull - eye.x) * pace;
    Floats aura = primitive->aura * primitive->aura - miss;
    Crossing crossing = {
        greater(nearest - half, lesser(start, end)),
        choose(room > 0, lesser(nearest + half, greater(start, end)), all(0)),
        choose(aura > 0, nearest - rough_root(at_least(aura, 0) * slowness), all(FAR_AWAY)),
        all(FAR_AWAY)};
    if (primitive->core > 0) {
        Floats x = eye.x + nearest * direction.x, on_axis = within(x, 0, primitive->length);
        Floats deep =
            primitive->core + primitive->taper * on_axis - rough_root(miss + square(x - on_axis));
        crossing.inside = choose(
            deep > 0, nearest - deep * inverse_root(across + square(direction.x)), all(FAR_AWAY));
    }
    return crossing;
}

/* Lumps only show in an outline, so a ray takes them to be everywhere as they are where it passes
 * the axis. */
SHADER Floats hollow_for(const LitScene *scene, const Primitive *primitive, vec3s eye,
                         Vectors direction, const Rays *rays)
{
    const Coat *coat = primitive->coat;
    Floats across = square(direction.y) + square(direction.z) + 1e-12F,
           aside = eye.y * direction.y + eye.z * direction.z;
    Floats x = within(eye.x - aside / across * direction.x, 0, primitive->length);
    Floats distance = ((x - eye.x) * direction.x - aside) / (across + square(direction.x));
    Vectors rest = transform3(primitive->ends[0].to_rest, ray_point(scene, rays, distance));
    Floats depth = hollows(coat, rest);
    if (coat->leafy && !scene->coarse)
        depth += 0.7F * (hollows(coat, scale3(rest, all(3.7F))) - 0.4F);
    return coat->lumps * at_least(depth, 0);
}

/* Drops the primitives that no ray comes to, being aside or hidden by others, and sets each ray
 * down at the first that it does. */
SHADER void approach(const LitScene *scene, Shortlist *list, LocalRays *local, Marcher *block)
{
    Floats furthest[BLOCK_PACKETS] = {0}, stop[BLOCK_PACKETS], felt[NEAR_MAX][BLOCK_PACKETS];
    for (int k = 0; k < BLOCK_PACKETS; k++)
        stop[k] = block[k].limit;
    for (int i = 0; i < list->count; i++) {
        const Primitive *primitive = list->primitives[i];
        local->eye[i] = affine_apply(&primitive->to_local, scene->lens.eye);
        for (int k = 0; k < BLOCK_PACKETS; k++) {
            local->direction[i][k] = turn3(&primitive->to_local, block[k].rays->direction);
            Crossing crossing = cross_hull(primitive, local->eye[i], local->direction[i][k]);
            Mask meets = crossing.from < lesser(crossing.to, block[k].limit);
            block[k].along = choose(meets, lesser(block[k].along, crossing.from), block[k].along);
            furthest[k] = choose(meets, greater(furthest[k], crossing.to), furthest[k]);
            stop[k] = lesser(stop[k], crossing.inside);
            felt[i][k] = crossing.felt;
        }
    }
    for (int k = 0; k < BLOCK_PACKETS; k++) {
        block[k].limit = lesser(block[k].limit, furthest[k]);
        block[k].going = block[k].along < block[k].limit;
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const Primitive *primitive = list->primitives[kept] = list->primitives[i];
        local->eye[kept] = local->eye[i];
        Mask met = {0};
        for (int k = 0; k < BLOCK_PACKETS; k++) {
            Vectors direction = local->direction[kept][k] = local->direction[i][k];
            local->hollow[kept][k] =
                primitive->coat->lumps > 0
                    ? hollow_for(scene, primitive, local->eye[kept], direction, block[k].rays)
                    : block[k].fur * primitive->fur;
            met |= block[k].going & (felt[i][k] < stop[k]);
        }
        kept += any(met);
    }
    list->count = kept;
}

/* The packets of a block take turns, as each spends most of its time waiting for a square root. */
SHADER void field(const Shortlist *list, const LocalRays *local, const Marcher *block,
                  Union whole[BLOCK_PACKETS])
{
    Floats distance[BLOCK_PACKETS], radius[BLOCK_PACKETS] = {0};
#pragma GCC unroll 4
    for (int k = 0; k < BLOCK_PACKETS; k++) {
        whole[k] = (Union){all(FAR_AWAY), all(0)};
        distance[k] = all(FAR_AWAY);
    }
    for (int i = 0; i < list->count; i++) {
        const Primitive *primitive = list->primitives[i];
#pragma GCC unroll 4
        for (int k = 0; k < BLOCK_PACKETS; k++) {
            Proximity near = proximity(
                primitive, along3(all3(local->eye[i]), local->direction[i][k], block[k].along));
            near.distance += local->hollow[i][k];
            radius[k] = choose(near.distance < distance[k], near.radius, radius[k]);
            distance[k] = lesser(distance[k], near.distance);
        }
        if (!ends_chain(list, i))
            continue;
        const Coat *coat = primitive->coat;
#pragma GCC unroll 4
        for (int k = 0; k < BLOCK_PACKETS; k++) {
            unite(&whole[k], distance[k], radius[k] * coat->blend);
            distance[k] = all(FAR_AWAY);
        }
    }
}

/* Puts a surface behind those met so far. Of the two before it, the lesser is forgotten. */
SHADER void meet(Marcher *marcher, Mask which, Floats distance, Floats cover)
{
    Hit *last = marcher->hits, *before = last + 1;
    Mask kept = which & (last->cover > before->cover);
    before->distance = choose(kept, last->distance, before->distance);
    before->cover = choose(kept, last->cover, before->cover);
    last->distance = choose(which, distance, last->distance);
    last->cover = choose(which, cover, last->cover);
}

/* One step, given the field in pixels. `closer` holds for the rays that were closing on something.
 * `finest` is the least radius of what they can meet, in pixels: no ray steps over that. */
SHADER void advance(Marcher *marcher, Mask *closer, Floats gap, float pixel, float finest)
{
    Floats last = marcher->gap, along = marcher->along;
    meet(marcher, marcher->going & *closer & (gap > last) & (last < 0.5F), marcher->gap_along,
         0.5F - last);
    /* A ray that closes slowly is running along a surface, and can hurry. One that closes steeply
     * on a broad surface, over a step too short to hide a curve, is sure to hit it. */
    Floats slowness = (along - marcher->gap_along) / (magnitude(last - gap) * pixel + 1e-12F);
    Floats stride =
        lesser((gap + 0.6F) * within(slowness, 1, 10), gap + glm_clamp(finest, 0.6F, 6));
    Mask deep = gap < -0.42F;
    Mask sure = (gap < last) & (last < gap + finest) & (slowness > 0) & (slowness < 1.4F) &
                (gap < glm_min(0.3F * finest - 1, 5));
    Floats next = along + at_least(stride, 0.6F) * pixel;
    /* One that has gone in backs out, as near the axis of a thin part the normal is anything. */
    meet(marcher, marcher->going & (deep | (sure & (next < marcher->limit))),
         choose(deep, along + (gap + 0.4F) * pixel, next), all(1));
    *closer = gap <= last;
    marcher->gap = gap;
    marcher->gap_along = along;
    marcher->going &= ~(deep | sure) & (next < marcher->limit);
    marcher->along = choose(marcher->going, next, along);
}

SHADER bool any_going(const Marcher *block)
{
    Mask going = {0};
    for (int k = 0; k < BLOCK_PACKETS; k++)
        going |= block[k].going;
    return any(going);
}

/* Given each packet's rays and the limit at which they give up, it finds their hits. */
static void march(const LitScene *scene, Shortlist *list, Marcher block[BLOCK_PACKETS], float pixel)
{
    LocalRays local;
    Mask closer[BLOCK_PACKETS] = {0};
    for (int k = 0; k < BLOCK_PACKETS; k++) {
        block[k].along = block[k].gap = block[k].gap_along = all(FAR_AWAY);
        block[k].hits[0] = block[k].hits[1] = (Hit){all(0), all(0)};
    }
    approach(scene, list, &local, block);
    float finest = FAR_AWAY;
    for (int i = 0; i < list->count; i++)
        finest = glm_min(finest, list->primitives[i]->finest / pixel);
    for (int step = 0; step < STEPS_MAX && any_going(block); step++) {
        Union whole[BLOCK_PACKETS];
        field(list, &local, block, whole);
        for (int k = 0; k < BLOCK_PACKETS; k++)
            advance(&block[k], &closer[k], whole[k].distance * (1 / pixel), pixel, finest);
    }
    for (int k = 0; k < BLOCK_PACKETS; k++)
        meet(&block[k], block[k].going & (block[k].gap < 0.5F), block[k].along, all(1));
}
