/* What grows on a chain of the model in hand. */
#pragma once

#include "render/pixel/staging.h"

/* The long hair of a mane or a tail. Its figures are of the body at rest, so no hair comes or goes.
 */
typedef struct Locks {
    float length, area; /* of a hair, and of the skin */
    float girth;        /* the shape's greatest radius */
    float along, droop,
        lift; /* how strongly it lies towards the chain's end, hangs and stands out */
} Locks;

void hair_add_locks(LitScene *scene, const Chain *chain, const Coat *coat, Locks locks);
/* Straight, as on a spider: a pile with longer guard hairs. A glossy shape has only the latter. */
void hair_add_bristles(LitScene *scene, const Chain *chain, const Coat *coat, Locks locks);
/* Waves run along them. `beat` is their phase, in radians. */
void hair_add_cilia(LitScene *scene, const Chain *chain, const Coat *coat, float length,
                    float beat);
