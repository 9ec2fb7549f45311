#include "motion/kinds/waves/furrows.h"

#include <cglm/struct/vec2.h>

#include "base/integer.h"

int furrows_begin(Furrows *furrows, vec3s at)
{
    int slot = ++furrows->count % FURROW_MAX;
    furrows->from[slot] = furrows->to[slot] = glms_vec2(at);
    return furrows->count;
}

float furrows_extend(Furrows *furrows, int number, vec3s to)
{
    furrows->to[number % FURROW_MAX] = glms_vec2(to);
    return glms_vec2_distance(furrows->from[number % FURROW_MAX], glms_vec2(to));
}

void furrows_shift(Furrows *furrows, vec3s by)
{
    for (int i = 0; i < FURROW_MAX; i++) {
        furrows->from[i] = glms_vec2_add(furrows->from[i], glms_vec2(by));
        furrows->to[i] = glms_vec2_add(furrows->to[i], glms_vec2(by));
    }
}

void furrows_show(const Furrows *furrows, float heading, Pose *pose)
{
    pose->furrow_count = pose->furrows ? int_min(furrows->count, FURROW_MAX) : 0;
    for (int age = 0; age < pose->furrow_count; age++) {
        int slot = (furrows->count - age) % FURROW_MAX;
        pose->furrows[age] = (Furrow){glms_vec2_rotate(furrows->from[slot], -heading),
                                      glms_vec2_rotate(furrows->to[slot], -heading),
                                      glm_smoothstep(FURROW_MAX, 0.7F * FURROW_MAX, (float)age)};
    }
}
