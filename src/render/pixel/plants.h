/* What grows on a stage. All but a rosette are ribbons. */
#pragma once

#include "render/pixel/scatter.h"

/* A few blades, and perhaps flowers. */
void plant_tuft(const Location *location, const Seedling *seedling);
/* It would hide a foot, so it stands only well before and behind the subject. */
void plant_long_grass(const Location *location, const Seedling *seedling);
/* Bare earth has tall, dry tussocks. */
void plant_straw(const Location *location, const Seedling *seedling);
/* In cells a tuft is one bold dab, as anything finer would only flicker. */
void plant_dab(const Location *location, const Seedling *seedling);

/* A ring of petals round a yellow heart, or from afar a dot. */
void add_bloom(LitScene *scene, const Seedling *head, float radius, vec3s colour);
void add_tussock(LitScene *scene, const Seedling *seedling, float height);
void add_weed(LitScene *scene, const Seedling *seedling, float height);
/* A seedling's leaves, in a ring. */
void add_rosette(LitScene *scene, const Seedling *seedling, float unit);
/* A blade of grass that towers over an insect. In pixels the panorama has them, out of focus. */
void add_stem(LitScene *scene, const Seedling *seedling, float opacity);
