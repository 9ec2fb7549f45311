/* The skeleton. A file lists joints in any order and gives only the left of a pair, so they are
 * first drafted, twins included, and then placed in the rig with each after its parent. */
#include "formats/gait/sections.h"

static const char *const JOINT_KEYS[] = {"parent",   "at", "level", "steer", "spring",
                                         "friction", "by", "tilt",  NULL};

#define STEER ((Quantity){UNIT_DEGREES, -90, 90})
#define USUAL_FRICTION 0.7F
/* A shorter bone, as a share of the whole rig, has no direction that a float can hold. */
#define LEAST_BONE 1e-4F
#define LEAST_EXTENT 1e-4F
#define GREATEST_EXTENT 200.0F

typedef enum Progress { WAITING, PLACING, PLACED } Progress;

typedef struct Draft {
    const Node *node;
    bool mirrored; /* the node is its left twin's */
    Progress progress;
    int joint;
} Draft;

typedef struct Drafts {
    Reader *reader;
    Draft *list;
    const char **names; /* of the drafts, and then NULL */
    int count;
} Drafts;

static bool add_draft(Drafts *drafts, const Node *node, const char *name, bool mirrored)
{
    if (drafts->count == JOINT_MAX) {
        read_mistake(drafts->reader, node, "more joints than the limit of %d, twins included",
                     JOINT_MAX);
        return false;
    }
    drafts->names[drafts->count] = arena_copy_text(&drafts->reader->creature->arena, name);
    drafts->list[drafts->count++] = (Draft){node, mirrored, WAITING, NO_JOINT};
    return true;
}

static bool draft_joints(Drafts *drafts, const Node *joints)
{
    int count = read_map(drafts->reader, joints, NULL);
    drafts->list = arena_take(drafts->reader->scratch, 2 * (size_t)count, sizeof(Draft));
    drafts->names =
        arena_take(drafts->reader->scratch, 2 * (size_t)count + 1, sizeof(const char *));
    for (int i = 0; i < count; i++) {
        const Node *node = joints->items[i];
        const char *twin = name_twin(drafts->reader->scratch, node->key);
        read_map(drafts->reader, node, JOINT_KEYS);
        if (!add_draft(drafts, node, node->key, false))
            return false;
        if (name_side(node->key) == SIDE_LEFT && !node_get(joints, twin) &&
            !add_draft(drafts, node, twin, true))
            return false;
    }
    if (count < 2 && node_is(joints, NODE_MAP))
        read_mistake(drafts->reader, joints, "a creature needs at least two joints");
    return count >= 2;
}

/* The parent's draft, or -1. */
static int find_parent(Drafts *drafts, const Draft *draft)
{
    const Node *node = node_get(draft->node, "parent");
    int parent = read_choice(drafts->reader, node, drafts->names, -1);
    if (parent < 0 || !draft->mirrored)
        return parent;
    const char *name = name_twin(drafts->reader->scratch, drafts->names[parent]);
    int twin = name ? names_find(drafts->names, name) : -1;
    return twin < 0 ? parent : twin;
}

vec3s joint_offset(const Reader *reader, int joint, vec3s offset)
{
    float tilt = reader->tilts[joint];
    if (tilt == 0)
        return offset;
    float cosine = cosf(tilt), sine = sinf(tilt);
    return vec(offset.x * cosine - offset.z * sine, offset.y, offset.x * sine + offset.z * cosine);
}

/* `at` a point, or `by` an offset from its parent. */
static vec3s read_rest(Reader *reader, const Draft *draft, int parent)
{
    const Node *by = parent == NO_JOINT ? NULL : node_get(draft->node, "by");
    if (by && node_get(draft->node, "at"))
        read_mistake(reader, by, "give 'at' or 'by', not both");
    vec3s point =
        read_point(reader, by ? by : read_required(reader, draft->node, "at"), vec(0, 0, 0));
    if (draft->mirrored)
        point.y = -point.y;
    if (!by)
        return point;
    return glms_vec3_add(reader->creature->rig.joints[parent].rest,
                         joint_offset(reader, parent, point));
}

static void add_joint(Drafts *drafts, int index, int parent)
{
    Reader *reader = drafts->reader;
    Rig *rig = &reader->creature->rig;
    Draft *draft = &drafts->list[index];
    draft->joint = rig->joint_count++;
    Joint *joint = &rig->joints[draft->joint];
    *joint = (Joint){.name = drafts->names[index], .parent = parent};
    index_joint(reader, draft->joint);
    joint->rest = read_rest(reader, draft, parent);
    reader->tilts[draft->joint] = read_number(reader, node_get(draft->node, "tilt"), ANGLE,
                                              parent == NO_JOINT ? 0 : reader->tilts[parent]);
    joint->side = name_side(joint->name);
    if (joint->side == SIDE_MIDDLE && parent != NO_JOINT)
        joint->side = rig->joints[parent].side;
}

static int place(Drafts *drafts, int index)
{
    Draft *draft = &drafts->list[index];
    if (draft->progress == PLACING && !draft->mirrored)
        read_mistake(drafts->reader, draft->node, "the parents of '%s' lead round to itself",
                     drafts->names[index]);
    if (draft->progress == WAITING) {
        draft->progress = PLACING;
        int parent = find_parent(drafts, draft);
        add_joint(drafts, index, parent < 0 ? NO_JOINT : place(drafts, parent));
        draft->progress = PLACED;
    }
    return draft->joint;
}

static void check_one_root(Drafts *drafts)
{
    const char *root = NULL;
    for (int i = 0; i < drafts->count; i++) {
        const Node *node = drafts->list[i].node;
        if (node->form != NODE_MAP || node_get(node, "parent"))
            continue;
        if (root)
            read_mistake(drafts->reader, node, "'%s' needs 'parent'; '%s' is already the root",
                         drafts->names[i], root);
        else
            root = drafts->names[i];
    }
}

float rig_extent(const Rig *rig)
{
    float extent = 0;
    for (int i = 1; i < rig->joint_count; i++)
        extent = fmaxf(extent, glms_vec3_distance(rig->joints[i].rest, rig->joints[0].rest));
    return extent;
}

static void check_bones(Drafts *drafts, const Node *joints)
{
    const Rig *rig = &drafts->reader->creature->rig;
    float extent = rig_extent(rig);
    for (int i = 0; i < drafts->count; i++) {
        const Draft *draft = &drafts->list[i];
        const Joint *joint = &rig->joints[draft->joint];
        if (joint->parent != NO_JOINT &&
            glms_vec3_distance(joint->rest, rig->joints[joint->parent].rest) <= LEAST_BONE * extent)
            read_mistake(drafts->reader, draft->node,
                         "a bone of no length; move '%s' away from its parent", draft->node->key);
    }
    if (extent > 0 && (extent < LEAST_EXTENT || extent > GREATEST_EXTENT))
        read_mistake(drafts->reader, joints,
                     "the joints reach %g metres from the root; keep to between %g and %g", extent,
                     LEAST_EXTENT, GREATEST_EXTENT);
}

static void read_manner(Reader *reader, const Node *node, Joint *joint)
{
    joint->level = read_flag(reader, node_get(node, "level"), false);
    joint->steer = read_number(reader, node_get(node, "steer"), STEER, 0);
    joint->spring = read_number(reader, node_get(node, "spring"), SHARE, 0);
    joint->friction = read_number(reader, node_get(node, "friction"), SHARE, USUAL_FRICTION);
}

bool read_joints(Reader *reader, const Node *file)
{
    Rig *rig = &reader->creature->rig;
    const Node *joints = node_get(file, "joints");
    Drafts drafts = {.reader = reader};
    if (!joints)
        read_mistake(reader, file, "a creature needs 'joints', or to be 'like' one that has them");
    if (!joints || !draft_joints(&drafts, joints))
        return false;
    rig->joints = arena_take(&reader->creature->arena, (size_t)drafts.count, sizeof(Joint));
    reader->tilts = arena_take(reader->scratch, (size_t)drafts.count, sizeof(float));

    int before = read_mistake_count(reader);
    bool sound = true;
    check_one_root(&drafts);
    for (int i = 0; i < drafts.count; i++) {
        place(&drafts, i);
        sound &= drafts.list[i].node->form == NODE_MAP;
    }
    if (sound && read_mistake_count(reader) == before)
        check_bones(&drafts, joints);
    sound &= read_mistake_count(reader) == before;
    for (int i = 0; i < drafts.count; i++)
        read_manner(reader, drafts.list[i].node, &rig->joints[drafts.list[i].joint]);
    return sound;
}
