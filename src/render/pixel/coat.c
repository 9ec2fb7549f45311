/* From a shape's material to a coat. A shape that states none was drawn for glyphs, where white
 * means the terminal's foreground and a texture stands for a tone, so it gets what those suggest.
 */
#include "render/pixel/location.h"

static const uint32_t IVORY = 0xEFE6D0, HORN = 0x7A5F42, PUPIL = 0x120C08, HOOF = 0x2E2620,
                      CHALK = 0xD8DADF;

static const struct {
    float gloss, metal, glow, hair;
} FINISHES[FINISH_COUNT] = {
    [FINISH_MATTE] = {.hair = 1},           [FINISH_SATIN] = {.gloss = 0.34F, .hair = 0.3F},
    [FINISH_GLOSS] = {.gloss = 0.85F},      [FINISH_METAL] = {.gloss = 0.7F, .metal = 1},
    [FINISH_TRANSLUCENT] = {.gloss = 0.8F}, [FINISH_GLOW] = {.glow = 1},
};

static uint32_t darker(uint32_t rgb)
{
    return (rgb >> 1 & 0x7F7F7F) + (rgb >> 3 & 0x1F1F1F);
}

static bool has_boxes(const Creature *creature)
{
    int boxes = 0;
    for (int i = 0; i < creature->shape_count; i++)
        boxes += creature->shapes[i].form == SHAPE_BOX;
    return boxes > 1;
}

static Material guess_material(const Shape *shape, const Instance *instance)
{
    bool plain = shape->rgb == 0 || shape->rgb == 0xFFFFFF, mark = shape->form == SHAPE_MARK;
    Material guess = {.rgb = plain ? CHALK : shape->rgb};
    if (instance->pose->stage == STAGE_SLIDE)
        guess.finish = shape->form == SHAPE_MASS ? FINISH_TRANSLUCENT : FINISH_SATIN;
    else if (has_boxes(instance->creature))
        guess.finish = shape->part == PART_EYE ? FINISH_GLOW : FINISH_METAL;
    else if (shape->part == PART_EYE || (mark && (plain || shape->part == PART_NOSE)))
        guess = (Material){.rgb = plain || shape->part != PART_EYE ? PUPIL : shape->rgb,
                           .finish = FINISH_GLOSS};
    else if (shape->part == PART_ANTLER && plain)
        guess = (Material){.rgb = HORN, .tip_rgb = IVORY, .finish = FINISH_SATIN};
    else if (instance->creature->rig.foot_count != 4)
        guess.finish = FINISH_SATIN;
    else if (shape->texture == TEXTURE_SOLID && shape->form == SHAPE_MASS)
        guess.rgb = darker(guess.rgb);
    if (shape->part == PART_HOOF || shape->glyph == u'▄')
        guess = (Material){.rgb = HOOF, .finish = FINISH_SATIN};
    if (shape->texture == TEXTURE_SPOTTED || shape->texture == TEXTURE_STRIPED)
        guess.pattern = shape->texture == TEXTURE_SPOTTED ? PATTERN_PATCHES : PATTERN_STRIPES;
    return guess;
}

/* Masses melt into each other, unless they are hard. */
static float blend_of(const Shape *shape, Finish finish)
{
    float softness = 1 - shape->material.firmness;
    if (shape->form != SHAPE_MASS || shape->outlined || shape->blunt)
        return shape->part == PART_ANTLER ? 0.6F : 0;
    return finish == FINISH_METAL ? 0 : 0.55F * softness * glm_min(shape->width + 0.2F, 1);
}

static vec3s way_at_rest(const Shape *shape, const Rig *rig)
{
    return vec_unit(span_at_rest(shape, rig), vec(-1, 0, 0));
}

/* A pattern runs along the chain, backwards or down. On a wing it runs across, to the trailing
 * edge. */
static void lay_pattern(Coat *coat, const Shape *shape, const Rig *rig, float unit)
{
    vec3s root = knot_at_rest(shape->knots, rig), back = vec(-1, 0, 0);
    vec3s lie = way_at_rest(shape, rig);
    if (coat->pattern != PATTERN_RAYS)
        lie = fabsf(lie.y) > 0.7F ? back : glms_vec3_scale(lie, lie.x + lie.z > 0 ? -1 : 1);
    coat->pattern_space =
        (Affine){.rows = {lie, vec_unit(glms_vec3_cross(lie, shape_across(shape)),
                                        glms_vec3_normalize(glms_vec3_ortho(lie)))}};
    coat->pattern_space.rows[2] = glms_vec3_cross(lie, coat->pattern_space.rows[1]);
    /* Rays fan out from a little before its root. */
    root = vec_along(root, lie, -2 * shape->knots[0].radius);
    coat->pattern_space.shift = glms_vec3_divs(affine_apply(&coat->pattern_space, root), -unit);
}

Coat coat_for_shape(const Shape *shape, const Instance *instance, float unit)
{
    Material material = shape->material;
    if (!material.rgb) {
        Material guess = guess_material(shape, instance);
        material.rgb = guess.rgb;
        material.tip_rgb = material.tip_rgb ? material.tip_rgb : guess.tip_rgb;
        material.finish = material.finish ? material.finish : guess.finish;
        material.pattern = material.pattern ? material.pattern : guess.pattern;
    }
    Coat coat = coat_of(linear_colour(material.rgb));
    if (material.under_rgb)
        coat.under = linear_colour(material.under_rgb);
    if (material.tip_rgb)
        coat.tip = linear_colour(material.tip_rgb);
    coat.tip_from = shape->part != PART_ANTLER ? 0.1F : shape->knot_count > 4 ? 0.65F : 0.3F;
    coat.pattern = material.pattern;
    coat.marking =
        linear_colour(material.pattern_rgb ? material.pattern_rgb : darker(material.rgb));
    float size = material.pattern_size > 0 ? material.pattern_size
                                           : 0.12F * instance->creature->rig.hip_height;
    coat.pattern_scale = unit / size;
    coat.gloss = FINISHES[material.finish].gloss;
    coat.metal = FINISHES[material.finish].metal;
    coat.glow = FINISHES[material.finish].glow;
    coat.hair = FINISHES[material.finish].hair;
    coat.plumb = glm_smoothstep(0.6F, 0.9F, fabsf(way_at_rest(shape, &instance->creature->rig).z));
    coat.blend = blend_of(shape, material.finish);
    coat.scales = material.scale_size > 0 ? unit / material.scale_size : 0;
    if (coat.pattern >= PATTERN_SCALES || coat.scales > 0)
        coat.hair = glm_min(coat.hair, 0.3F);
    if (coat.pattern == PATTERN_SCALES) {
        coat.scales = coat.pattern_scale;
        coat.pattern = PATTERN_NONE;
    }
    if (coat.pattern > PATTERN_SCALES)
        lay_pattern(&coat, shape, &instance->creature->rig, unit);
    for (int i = 0; i < shape->knot_count; i++)
        coat.girth = glm_max(coat.girth, shape->knots[i].radius / unit);
    coat.bare = shape->form == SHAPE_MARK || shape->part == PART_HOOF ||
                (shape->part == PART_TAIL && shape->outlined);
    coat.clarity = material.clarity;
    coat.blur = material.blur;
    coat.relief = material.relief;
    coat.reach = material.reach / unit;
    coat.thin = shape->form != SHAPE_BOX && coat.metal == 0
                    ? glm_smoothstep(0.45F, 0.15F, shape->width)
                    : 0;
    coat.translucent = material.finish == FINISH_TRANSLUCENT;
    return coat;
}
