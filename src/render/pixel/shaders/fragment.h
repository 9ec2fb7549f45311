/* A tile's pixels while they are being shaded. */
#pragma once

#include "render/pixel/shaders/medium.h"

/* A tile's packets run down each block, and its blocks run across it. */
enum { PACKET_ROWS = PACKET / 4, BLOCKS_ACROSS = TILE / 4, BLOCKS = TILE * TILE / 16 };
enum { PACKETS = BLOCKS * BLOCK_PACKETS };

typedef struct Fragment {
    Rays rays;
    Vectors colour; /* premultiplied */
    Floats alpha, distance;
    Vectors ground_light;   /* on the ground that is ... */
    Floats ground_distance; /* ... this far along its ray */
    Waterline waterline;
} Fragment;

typedef struct Tile {
    Fragment packets[PACKETS];
    const LitScene *scene;
    Box2 box;
    /* The sky at the corners of its blocks and of those round it, if that is out of focus. */
    bool sampled;
    vec3s sky_samples[2 * BLOCKS_ACROSS][2 * BLOCKS_ACROSS];
} Tile;

SHADER Box2 packet_box(const Tile *tile, int packet)
{
    int block = packet / BLOCK_PACKETS,
        row = block / BLOCKS_ACROSS * 4 + packet % BLOCK_PACKETS * PACKET_ROWS;
    float left = tile->box.left + (float)(block % BLOCKS_ACROSS * 4),
          top = tile->box.top + (float)row;
    return (Box2){left, top, left + 4, top + PACKET_ROWS};
}

/* Four across from that point, and that many pixels apart. */
SHADER Rays rays_from(const Lens *lens, float left, float top, float pitch)
{
    Floats x = floats_of(lanes() & 3) * pitch + left, y = floats_of(lanes() >> 2) * pitch + top;
    Vectors across =
        along3(all3(lens->forward), all3(lens->right), (x - lens->x) * (1 / lens->focal_x));
    return (Rays){x, y, unit3(along3(across, all3(lens->up), (lens->y - y) * (1 / lens->focal_y)))};
}

SHADER void cast_rays(Tile *tile)
{
    for (int i = 0; i < PACKETS; i++) {
        Box2 box = packet_box(tile, i);
        tile->packets[i].rays = rays_from(&tile->scene->lens, box.left + 0.5F, box.top + 0.5F, 1);
    }
    tile->sampled = false;
}

/* What grows is lit as the ground is, unless that lies far behind it. */
SHADER Vectors light_on_growth(const Environment *environment, const Fragment *fragment,
                               Floats distance)
{
    vec3s daylight = vec_along(environment->sky.skylight, environment->sky.sunlight, 0.6F);
    Floats beyond = saturate(0.8F * (fragment->ground_distance - distance) - 0.5F);
    return choose3(beyond < 1, mix3(fragment->ground_light, all3(daylight), beyond),
                   all3(daylight));
}

SHADER void cover(Fragment *fragment, Vectors colour, Floats share)
{
    fragment->colour = mix3(fragment->colour, colour, share);
    fragment->alpha = mix(fragment->alpha, all(1), share);
}
