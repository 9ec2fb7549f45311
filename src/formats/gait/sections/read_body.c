/* The `colours` and `body` of a gait file: the shapes that flesh out the rig. */
#include <stdlib.h>
#include <string.h>

#include "base/glyph.h"
#include "formats/gait/sections.h"

/* An heir has room for 1024 shapes of its own, whichever built-in creature it is like. */
enum { POINTS_MAX = 64, SHAPES_MAX = 1280 };

static const char *const SHAPE_KEYS[] = {
    "points",  "radius",         "form",         "colour",    "width",  "texture",
    "smooth",  "outline",        "trunk",        "glyph",     "fringe", "beat",
    "during",  "role",           "detail",       "across",    "blunt",  "finish",
    "pattern", "pattern-colour", "pattern-size", "underside", "tip",    "parts",
    "lit",     "scales",         "firmness",     "pupil",     "lids",   "opacity",
    "blur",    "relief",         "reach",        NULL};

/* In the order of BodyPart, Detail, Finish, Pattern and Pupil. */
static const char *const PART_KEYS[PART_COUNT + 1] = {"none", "eye", "nose", "ear", "antler",
                                                      "hoof", "paw", "tail", "wing"};
static const char *const DETAIL_KEYS[DETAIL_COUNT + 1] = {"any", "coarse", "fine", "lit", "glyphs"};
static const char *const FINISH_KEYS[FINISH_COUNT + 1] = {"matte", "satin",       "gloss",
                                                          "metal", "translucent", "glow"};
static const char *const PATTERN_KEYS[PATTERN_COUNT + 1] = {
    "none", "spots", "patches", "stripes", "diamonds", "scales", "wrinkles", "feathers", "rays"};
static const char *const PUPIL_KEYS[PUPIL_COUNT + 1] = {"none", "round", "slit", "bar"};

/* As glyphs are drawn in it, and as it is under light. */
typedef struct Swatch {
    uint32_t rgb, lit;
} Swatch;

static const char *const FORMS[SHAPE_FORM_COUNT + 1] = {
    [SHAPE_MASS] = "mass",   [SHAPE_BOX] = "box",   [SHAPE_STROKE] = "stroke",
    [SHAPE_PATCH] = "patch", [SHAPE_MARK] = "mark",
};

static const char *const TEXTURES[TEXTURE_COUNT + 1] = {
    [TEXTURE_PLAIN] = "plain",   [TEXTURE_PALE] = "pale",       [TEXTURE_SOLID] = "solid",
    [TEXTURE_SHAGGY] = "shaggy", [TEXTURE_SPOTTED] = "spotted", [TEXTURE_STRIPED] = "striped",
};

/* A shape states few of its many keys, so a Bloom filter saves looking for most of them. */
typedef struct ShapeKeys {
    const Node *map;
    uint64_t filter;
} ShapeKeys;

static inline uint64_t key_bit(const char *key)
{
    return key[0] ? UINT64_C(1) << (5 * (key[0] & 31) + (key[1] & 31)) % 64 : 0;
}

static ShapeKeys keys_of(const Node *map)
{
    ShapeKeys keys = {map, 0};
    for (int i = 0; node_is(map, NODE_MAP) && i < map->count; i++)
        keys.filter |= key_bit(map->items[i]->key);
    return keys;
}

static inline const Node *stated(ShapeKeys keys, const char *key)
{
    return keys.filter & key_bit(key) ? node_get(keys.map, key) : NULL;
}

uint32_t read_rgb(Reader *reader, const Node *node)
{
    const char *text = node->text;
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6)
        return (uint32_t)strtoul(text + 1, NULL, 16);
    read_mistake(
        reader, node,
        "'%s' should be a colour such as \"#c8965a\", with its quotes, its # and six digits",
        node->key);
    return 0;
}

/* One colour, or [in glyphs, under light], or none if it has been deleted. */
static Swatch read_swatch(Reader *reader, const Node *node)
{
    if (node->form == NODE_NULL)
        return (Swatch){0};
    if (node->form == NODE_LIST && node->count == 2)
        return (Swatch){read_rgb(reader, node->items[0]), read_rgb(reader, node->items[1]) | 1};
    /* In glyphs black is the terminal's foreground, but under light it is black. */
    uint32_t rgb = read_rgb(reader, node);
    return (Swatch){rgb, rgb == 0};
}

static Swatch read_colour(Reader *reader, const Node *node, const Node *colours)
{
    const Node *named = node_get(colours, node ? node->text : "coat");
    if (named)
        return read_swatch(reader, named);
    if (!node)
        return (Swatch){0};
    if (node->text[0] == '#' || !node->text[0])
        return read_swatch(reader, node);
    if (!node_is(colours, NODE_MAP)) {
        read_mistake(reader, node,
                     "unknown colour '%.64s'; name it under 'colours', or give one such as "
                     "\"#c8965a\"",
                     node->text);
        return (Swatch){0};
    }

    read_mistake(reader, node, "unknown colour '%.64s'; %s", node->text,
                 node_advise(colours, node->text, reader->scratch).text);
    return (Swatch){0};
}

/* What the point before rode on, and whether it was given as an offset from there. */
typedef struct Mount {
    int joint;
    bool relative;
} Mount;

static Mount read_mount(Reader *reader, const Node *node)
{
    if (node->text[0] == '+' && joint_named(reader, node->text) == NO_JOINT)
        return (Mount){read_joint_named(reader, node, node->text + 1), true};
    return (Mount){read_joint(reader, node), false};
}

/* A joint; [joint, x, y, z]; [+joint, x, y, z]; or [x, y, z], which is like the point before. */
static Knot read_knot(Reader *reader, const Node *point, Mount *mount)
{
    bool placed = point->form == NODE_LIST;
    if (placed && point->count != 4 && (point->count != 3 || mount->joint == NO_JOINT)) {
        read_mistake(reader, point,
                     "a point should be a joint or [joint, x, y, z]; "
                     "after the first, [x, y, z] will do");
        return (Knot){0};
    }
    if (!placed || point->count == 4)
        *mount = read_mount(reader, placed ? point->items[0] : point);
    if (mount->joint == NO_JOINT)
        mount->joint = 0;
    if (!placed)
        return (Knot){.joint = mount->joint};
    vec3s at;
    for (int axis = 0; axis < 3; axis++)
        at.raw[axis] = read_number(reader, point->items[point->count - 3 + axis], OFFSET, 0);
    vec3s rest = reader->creature->rig.joints[mount->joint].rest;
    return (Knot){
        mount->joint,
        mount->relative ? joint_offset(reader, mount->joint, at) : glms_vec3_sub(at, rest), 0};
}

/* Radii are spread evenly along the points. To have more of them is a slip if one file gives both,
 * but an heir cannot know how many its ancestor will have. */
static void read_radii(Reader *reader, const Node *node, const Node *points, Shape *shape)
{
    bool listed = node_is(node, NODE_LIST);
    int count = shape->knot_count, given = listed ? node->count : 1;
    if (given == 0 || given > POINTS_MAX ||
        (given > count && given > 2 && node->file == points->file)) {
        read_mistake(reader, node,
                     "'radius' should be one number, or a list no longer than the %d points",
                     count);
        return;
    }
    float radii[POINTS_MAX + 1] = {0};
    for (int i = 0; i < given; i++)
        radii[i] = read_number(reader, listed ? node->items[i] : node, LENGTH, 0);
    for (int i = 0; i < count; i++) {
        float place = (float)(i * (given - 1)) / fmaxf((float)count - 1, 1);
        int below = (int)place;
        shape->knots[i].radius = glm_lerp(radii[below], radii[below + 1], place - (float)below);
    }
}

static void read_knots(Reader *reader, const Node *map, Shape *shape)
{
    const Node *points = read_required(reader, map, "points");
    shape->knot_count = read_list(reader, points, 1, POINTS_MAX);
    if (!shape->knot_count)
        return;
    shape->knots = arena_take(&reader->creature->arena, (size_t)shape->knot_count, sizeof(Knot));
    Mount mount = {NO_JOINT, false};
    for (int i = 0; i < shape->knot_count; i++)
        shape->knots[i] = read_knot(reader, points->items[i], &mount);
    read_radii(reader, node_get(map, "radius"), points, shape);
}

static uint64_t read_worn(Reader *reader, const Node *during)
{
    if (!during)
        return WORN_ALWAYS;
    uint64_t worn = 0;
    for (int i = read_list(reader, during, 0, MOTION_MAX); i-- > 0;) {
        const Node *name = during->items[i];
        /* An heir may have deleted the motion. */
        int motion = name->file == reader->file ? read_motion_name(reader, name)
                                                : motion_named(reader, name->text);
        worn |= motion < 0 ? 0 : UINT64_C(1) << motion;
    }
    return worn;
}

static uint32_t read_glyph(Reader *reader, const Node *node)
{
    const char *text = read_text(reader, node, NULL);
    if (!text)
        return 0;
    uint32_t glyph = 0;
    if (!*text || glyph_take(&text, &glyph) != 1 || *text)
        read_mistake(reader, node, "'glyph' should be one character, one column wide");
    return glyph;
}

/* A colour under light, which may be a shade of the shape's own. Never 0, which is no colour, if
 * the node is there. */
static uint32_t read_shade(Reader *reader, const Node *node, const Node *colours, uint32_t own)
{
    static const uint32_t HALF = 0x7F7F7F, CREAM = 0xFAF4E6;
    if (!node)
        return 0;
    if (names_match(node->text, "darker"))
        return (own >> 1 & HALF) | 1;
    if (names_match(node->text, "lighter"))
        return (own >> 1 & HALF) + (CREAM >> 1 & HALF);
    Swatch swatch = read_colour(reader, node, colours);
    return swatch.lit ? swatch.lit : swatch.rgb | 1;
}

static void read_material(Reader *reader, ShapeKeys keys, const Node *colours, Shape *shape)
{
    static const uint32_t PUPIL = 0x17110C;
    static const Node DARKER = {NODE_TEXT, "pattern-colour", .text = "darker"};
    static const Pattern USUAL[TEXTURE_COUNT] = {
        [TEXTURE_SPOTTED] = PATTERN_SPOTS, [TEXTURE_STRIPED] = PATTERN_STRIPES};
    Swatch swatch = read_colour(reader, stated(keys, "colour"), colours);
    uint32_t own = swatch.lit ? swatch.lit : swatch.rgb;
    const Node *marking = stated(keys, "pattern-colour");
    Material *material = &shape->material;
    shape->rgb = swatch.rgb;
    material->rgb = swatch.lit;
    if (shape->part == PART_EYE || shape->part == PART_NOSE)
        material->rgb = stated(keys, "colour") && own != 0xFFFFFF ? own | 1 : PUPIL;
    material->under_rgb = read_shade(reader, stated(keys, "underside"), colours, own);
    material->tip_rgb = read_shade(reader, stated(keys, "tip"), colours, own);
    material->finish =
        (Finish)read_choice(reader, stated(keys, "finish"), FINISH_KEYS, FINISH_MATTE);
    material->pattern = (Pattern)read_choice(reader, stated(keys, "pattern"), PATTERN_KEYS,
                                             (int)USUAL[shape->texture]);
    material->pattern_rgb = read_shade(reader, marking ? marking : &DARKER, colours, own);
    material->pattern_size =
        read_number(reader, stated(keys, "pattern-size"), (Quantity){UNIT_METRES, 0.0001, 100},
                    reader->creature->rig.hip_height / 8);
    material->scale_size = read_number(reader, stated(keys, "scales"), LENGTH, 0);
    material->firmness = read_number(reader, stated(keys, "firmness"), SHARE, 0);
    material->pupil = (Pupil)read_choice(reader, stated(keys, "pupil"), PUPIL_KEYS, PUPIL_NONE);
    material->lids = read_number(reader, stated(keys, "lids"), SHARE, 0);
    material->relief =
        read_number(reader, stated(keys, "relief"), (Quantity){UNIT_PLAIN, -1, 1}, 0);
    material->clarity =
        1 - read_number(reader, stated(keys, "opacity"), SHARE, material->relief == 0 ? 1 : 0);
    material->blur = read_number(reader, stated(keys, "blur"), SHARE, 0);
    material->reach = read_number(reader, stated(keys, "reach"), LENGTH, 0);
}

static vec3s read_across(Reader *reader, const Node *node)
{
    vec3s across = vec(0, 1, 0);
    if (read_numbers(reader, node, (Quantity){UNIT_PLAIN, -100, 100}, across.raw, 3) &&
        glms_vec3_norm(across) < 1e-3F)
        read_mistake(reader, node, "'across' should be a direction, such as [0, 0, 1] for up");
    return glms_vec3_normalize(across);
}

static Shape read_shape(Reader *reader, const Node *map, const Node *colours)
{
    read_map(reader, map, SHAPE_KEYS);
    ShapeKeys keys = keys_of(map);
    Shape shape = {0};
    read_knots(reader, map, &shape);
    shape.form = (ShapeForm)read_choice(reader, stated(keys, "form"), FORMS, SHAPE_MASS);
    shape.texture = (Texture)read_choice(reader, stated(keys, "texture"), TEXTURES, TEXTURE_PLAIN);
    shape.part = (BodyPart)read_choice(reader, stated(keys, "role"), PART_KEYS, PART_NONE);
    shape.detail = (Detail)read_choice(reader, stated(keys, "detail"), DETAIL_KEYS, DETAIL_ANY);
    read_material(reader, keys, colours, &shape);
    shape.across = read_across(reader, stated(keys, "across"));
    shape.blunt = read_flag(reader, stated(keys, "blunt"), false);
    shape.width = read_number(reader, stated(keys, "width"), (Quantity){UNIT_PLAIN, 0.05, 20}, 1);
    shape.smooth = read_flag(reader, stated(keys, "smooth"), false);
    shape.outlined = read_flag(reader, stated(keys, "outline"), false);
    shape.trunk = read_flag(reader, stated(keys, "trunk"), false);
    shape.glyph = read_glyph(reader, stated(keys, "glyph"));
    shape.fringe = read_number(reader, stated(keys, "fringe"), LENGTH, 0);
    shape.beat = read_number(reader, stated(keys, "beat"), (Quantity){UNIT_RATE, 0, 30}, 0);
    shape.worn = read_worn(reader, stated(keys, "during"));
    return shape;
}

static Shape mirrored(Reader *reader, Shape shape)
{
    Creature *creature = reader->creature;
    const Knot *left = shape.knots;
    const Joint *joints = creature->rig.joints;
    shape.side = SIDE_RIGHT;
    shape.across = vec(-shape.across.x, shape.across.y, -shape.across.z);
    shape.knots = arena_take(&creature->arena, (size_t)shape.knot_count, sizeof(Knot));
    for (int i = 0; i < shape.knot_count; i++) {
        Knot *knot = &shape.knots[i];
        *knot = left[i];
        knot->joint = joint_twin(reader, left[i].joint);
        knot->offset.y = -left[i].offset.y;
        if (knot->joint == left[i].joint)
            knot->offset.y -= 2 * joints[knot->joint].rest.y;
    }
    return shape;
}

/* With no body, a slim capsule on every bone shows the rig. */
static void flesh_bones(Creature *creature, uint32_t rgb)
{
    const Rig *rig = &creature->rig;
    creature->shapes = arena_take(&creature->arena, (size_t)rig->joint_count, sizeof(Shape));
    for (int joint = 0; joint < rig->joint_count; joint++) {
        Side side = rig->joints[joint].side;
        float radius = rig->hip_height * (side == SIDE_MIDDLE ? 0.1F : 0.03F);
        Knot *knots = arena_take(&creature->arena, 2, sizeof(Knot));
        knots[0] = (Knot){.joint = joint ? rig->joints[joint].parent : 0, .radius = radius};
        knots[1] = (Knot){.joint = joint, .radius = radius};
        creature->shapes[creature->shape_count++] = (Shape){.knots = knots,
                                                            .knot_count = 2,
                                                            .width = 1,
                                                            .rgb = rgb,
                                                            .side = side,
                                                            .trunk = joint == 0,
                                                            .worn = WORN_ALWAYS};
    }
}

static bool is_only_lit(const Node *map, const Node *shared)
{
    const Node *own = node_get(map, "detail"), *detail = own ? own : node_get(shared, "detail");
    return detail && names_match(detail->text, DETAIL_KEYS[DETAIL_LIT]);
}

/* Adds the group's shapes to `shapes`, each with the keys that its groups share. */
static void flatten(Reader *reader, const Node *group, const Node *shared, Node *shapes)
{
    for (int i = 0, count = read_map(reader, group, NULL); i < count; i++) {
        const Node *map = group->items[i], *parts = node_get(map, "parts");
        if (!reader->whole && !parts && is_only_lit(map, shared))
            continue;
        map = node_merge(reader->scratch, shared, node_without(reader->scratch, map, "parts"));
        if (parts)
            flatten(reader, parts, map, shapes);
        else if (shapes->count < SHAPES_MAX)
            shapes->items[shapes->count++] = map;
        else
            read_mistake(reader, group, "more shapes than the limit of %d", SHAPES_MAX);
    }
}

static void find_parts(Creature *creature, bool has_roles)
{
    if (!has_roles)
        shapes_guess_parts(creature->shapes, creature->shape_count, &creature->rig);
    for (int i = 0; i < creature->shape_count && !creature->rig.head; i++)
        if (creature->shapes[i].part == PART_EYE)
            creature->rig.head = creature->shapes[i].knots->joint;
}

static void add_shape(Reader *reader, const Node *body, const Node *map, Shape shape)
{
    Creature *creature = reader->creature;
    shape.side = name_side(map->key);
    creature->shapes[creature->shape_count++] = shape;
    if (shape.side == SIDE_LEFT && !node_get(body, name_twin(reader->scratch, map->key)))
        creature->shapes[creature->shape_count++] = mirrored(reader, shape);
}

/* `lit` is a flag, or the keys that change under light, which make a second shape. */
static void add_shapes(Reader *reader, const Node *body, const Node *map, const Node *colours)
{
    const Node *lit = node_get(map, "lit");
    int before = read_mistake_count(reader);
    Shape shape = read_shape(reader, map, colours);
    shape.unlit = node_is(lit, NODE_MAP) || !read_flag(reader, lit, true);
    add_shape(reader, body, map, shape);
    if (!reader->whole || !node_is(lit, NODE_MAP) || read_mistake_count(reader) > before)
        return;
    shape = read_shape(reader, node_merge(reader->scratch, map, lit), colours);
    shape.detail = DETAIL_LIT;
    add_shape(reader, body, map, shape);
}

void read_body(Reader *reader, const Node *file)
{
    Creature *creature = reader->creature;
    const Node *colours = node_get(file, "colours");
    for (int i = 0, count = read_map(reader, colours, NULL); i < count; i++)
        read_swatch(reader, colours->items[i]);

    Node *body = node_new_map(reader->scratch, file, SHAPES_MAX);
    flatten(reader, node_get(file, "body"), NULL, body);
    size_t room = 0;
    for (int i = 0; i < body->count; i++)
        room += (size_t)(name_side(body->items[i]->key) == SIDE_LEFT ? 2 : 1) *
                (reader->whole && node_get(body->items[i], "lit") ? 2 : 1);
    creature->shapes = arena_take(&creature->arena, room, sizeof(Shape));
    for (int i = 0; i < body->count; i++)
        add_shapes(reader, body, body->items[i], colours);
    bool has_roles = false;
    for (int i = 0; i < creature->shape_count; i++)
        has_roles |= creature->shapes[i].part != PART_NONE;
    if (!creature->shape_count)
        flesh_bones(creature, read_colour(reader, NULL, colours).rgb);
    if (!read_mistake_count(reader))
        find_parts(creature, has_roles);
}
