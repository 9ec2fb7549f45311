#include "render/pixel/scatter.h"

/* The part of the ground's patterns that is in sight, as far as a depth. */
static Box2 ground_in_sight(const LitScene *scene, float depth)
{
    const Environment *environment = &scene->environment;
    const Lens *lens = &scene->lens;
    bool flat = environment->slope == 0 && environment->swell_count == 0;
    Box2 box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int corner = 0; corner < 8; corner++) {
        vec3s ray = lens_ray(lens, corner & 1 ? (float)scene->image.width : 0,
                             corner & 2 ? (float)scene->image.height : 0);
        float meets =
            flat && ray.z < 0 ? glm_min((environment->level - lens->eye.z) / ray.z, depth) : depth;
        vec3s at = vec_along(lens->eye, ray, corner & 4 ? meets : glm_min(meets, lens_near(lens)));
        float along =
            at.x * environment->course.x + at.y * environment->course.y + environment->place.x;
        float across =
            at.y * environment->course.x - at.x * environment->course.y + environment->place.y;
        box = (Box2){glm_min(box.left, along), glm_min(box.top, across), glm_max(box.right, along),
                     glm_max(box.bottom, across)};
    }
    return box;
}

static bool is_in_sight(const LitScene *scene, vec3s spot, float size)
{
    float margin = size * scene->lens.focal_x / spot.z;
    return spot.z > lens_near(&scene->lens) && spot.x > -margin && spot.y > -margin &&
           spot.x < (float)scene->image.width + margin &&
           spot.y < (float)scene->image.height + margin;
}

void scatter(const Location *location, Plant *plant, float pitch, float size, float depth)
{
    const LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    int ring = (int)glm_max(roundf(environment->period / pitch), 1),
        rows = (int)roundf(LONG_PERIOD / pitch);
    float step = environment->period / (float)ring, row_step = LONG_PERIOD / (float)rows;
    Box2 box = ground_in_sight(scene, depth);
    vec2s course = environment->course;
    for (int j = (int)floorf((box.bottom + size) / row_step);
         (float)(j + 1) * row_step > box.top - size; j--) {
        for (int i = (int)floorf((box.left - size) / step); (float)i * step < box.right + size;
             i++) {
            Seedling seedling = {.luck = (uint32_t)((i % ring + ring) % ring) * 0x9E3779B1U ^
                                         (uint32_t)((j % rows + rows) % rows + rows) * 0x85EBCA77U};
            float along = ((float)i + luck_share(seedling.luck, 1)) * step - environment->place.x;
            float across =
                ((float)j + luck_share(seedling.luck, 2)) * row_step - environment->place.y;
            seedling.at =
                vec(along * course.x - across * course.y, along * course.y + across * course.x, 0);
            seedling.at.z = ground_height(environment, seedling.at.x, seedling.at.y);
            vec3s spot = lens_project(&scene->lens, seedling.at);
            seedling.size = grass_size(location);
            seedling.pixel =
                spot.z / scene->lens.focal_y * (1 + 0.35F * lens_blur(&scene->lens, spot.z));
            seedling.vigour = glm_clamp_zo(2.5F * (1 - spot.z / depth));
            bool dry = seedling.at.y < environment->pond.near - 0.5F ||
                       seedling.at.y > environment->pond.far + 0.5F ||
                       environment->pond.far == environment->pond.near;
            if (dry && seedling.vigour > 0 && luck_share(seedling.luck, 3) < step / pitch &&
                is_in_sight(scene, spot, size))
                plant(location, &seedling);
        }
    }
}

float clear_of_path(const Location *location, const Seedling *seedling, float width)
{
    float aside = glms_vec3_dot(seedling->at, vec_yaw(GLMS_YUP, location->pose->heading));
    return glm_smoothstep(0.6F * width, width, fabsf(aside));
}
