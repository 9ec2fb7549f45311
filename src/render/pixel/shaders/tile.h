/* A tile is shaded from back to front: the backdrop, solid models, grass and motes, glass,
 * overlays. It reads only the scene and writes only its own pixels, so any thread may take it. */
#pragma once

#include "render/pixel/shaders/backdrop.h"
#include "render/pixel/shaders/models.h"
#include "render/pixel/shaders/ribbons.h"

/* As a collotype is: warm in the shadows, and on cream paper. 256 colours have only greys for it.
 */
SHADER void tone(Tile *tile)
{
    bool flat = tile->scene->flat;
    for (Fragment *fragment = tile->packets; fragment < tile->packets + PACKETS; fragment++) {
        Floats grey = toward(fragment->colour, vec(0.3F, 0.5F, 0.2F));
        Vectors tint = between3(vec(1.25F, 0.92F, 0.62F), vec(1.05F, 0.96F, 0.76F), saturate(grey));
        fragment->colour = scale3(flat ? all3(GLMS_VEC3_ONE) : tint, grey);
    }
}

SHADER void vignette(Tile *tile)
{
    const Image *image = &tile->scene->image;
    for (Fragment *fragment = tile->packets; fragment < tile->packets + PACKETS; fragment++) {
        Floats out = square(fragment->rays.x * (2 / (float)image->width) - 1) +
                     square(fragment->rays.y * (2 / (float)image->height) - 0.9F);
        fragment->colour =
            scale3(fragment->colour, 1 - 0.5F * tile->scene->environment.vignette * out);
    }
}

SHADER Bits encode(Floats value, int channel)
{
    bool little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    return (Bits) __builtin_convertvector(saturate(value) * 255 + 0.5F, Mask)
           << 8 * (little_endian ? channel : 3 - channel);
}

SHADER void store(const Tile *tile)
{
    const Image *image = &tile->scene->image;
    for (int i = 0; i < PACKETS; i++) {
        const Fragment *fragment = &tile->packets[i];
        Vectors colour = fragment->colour;
        if (any(fragment->alpha != 1))
            colour = scale3(colour, 1 / at_least(fragment->alpha, 1e-6F));
        Bits pixels = encode(rough_root(at_least(colour.x, 0)), 0) |
                      encode(rough_root(at_least(colour.y, 0)), 1) |
                      encode(rough_root(at_least(colour.z, 0)), 2) | encode(fragment->alpha, 3);
        Box2 box = packet_box(tile, i);
        int x = (int)box.left, y = (int)box.top, cols = int_min(image->width - x, 4);
        for (int row = 0; row < PACKET_ROWS && y + row < image->height && cols > 0; row++) {
            const Rgba *from = (const Rgba *)&pixels + 4 * row;
            if (cols == 4)
                memcpy(image_pixel(image, x, y + row), from, 4 * sizeof(Rgba));
            else
                memcpy(image_pixel(image, x, y + row), from, (size_t)cols * sizeof(Rgba));
        }
    }
}

/* Whether the tile is whole, and all of it is sure to be sky. */
SHADER bool is_open_sky(const Tile *tile)
{
    const LitScene *scene = tile->scene;
    const Environment *environment = &scene->environment;
    return scene->lens.forward.z == 0 &&
           tile->box.bottom < glm_min(scene->lens.y, (float)scene->image.height) &&
           tile->box.right <= (float)scene->image.width && environment->ground != GROUND_NONE &&
           environment->ground != GROUND_SLIDE && environment->wall <= 0 &&
           environment->slope == 0 && environment->swell_count == 0 && !may_have_ribbons(tile) &&
           !may_have_models(tile);
}

SHADER void shade_row(const LitScene *scene, int row)
{
    Tile tile = {.scene = scene};
    for (int left = 0, top = row * TILE; left < scene->image.width; left += TILE) {
        tile.box = (Box2){(float)left, (float)top, (float)(left + TILE), (float)(top + TILE)};
        SkyTile *sky = is_open_sky(&tile) ? sky_tile(&tile) : NULL;
        if (sky && sky->finished) {
            for (int y = 0; y < TILE; y++)
                memcpy(image_pixel(&scene->image, left, top + y), &sky->pixels[y * TILE],
                       TILE * sizeof(Rgba));
            continue;
        }
        cast_rays(&tile);
        shade_backdrop(&tile);
        bool glass = shade_models(&tile, false), overlays = shade_ribbons(&tile, false);
        if (glass)
            shade_models(&tile, true);
        if (scene->environment.monochrome)
            tone(&tile);
        if (scene->environment.vignette > 0)
            vignette(&tile);
        if (overlays)
            shade_ribbons(&tile, true);
        store(&tile);
        for (int y = 0; sky && y < TILE; y++)
            memcpy(&sky->pixels[y * TILE], image_pixel(&scene->image, left, top + y),
                   TILE * sizeof(Rgba));
        if (sky)
            sky->finished = true;
    }
}
