/* What the names in a gait file stand for: joints, their twins and groups, and motions. A name
 * matches in any letter case. */
#include <ctype.h>
#include <string.h>

#include "formats/gait/parse.h"
#include "formats/gait/reader.h"

enum { NAME_SIZE = NAME_LENGTH_MAX + 3 };

/* Where a name has its L or R, if it does: ear-L, L, LF, LH, L1. Otherwise NULL. */
static const char *side_letter(const char *name)
{
    size_t length = strlen(name);
    const char *letter = NULL;
    if (length == 1 || (length == 2 && strchr("FHfh123456789", name[1])))
        letter = name;
    else if (length > 2 && name[length - 2] == '-')
        letter = name + length - 1;
    return letter && strchr("LRlr", *letter) ? letter : NULL;
}

Side name_side(const char *name)
{
    const char *letter = side_letter(name);
    return !letter ? SIDE_MIDDLE : toupper(*letter) == 'L' ? SIDE_LEFT : SIDE_RIGHT;
}

char *name_copy(char *copy, const char *name)
{
    size_t length = strnlen(name, NAME_LENGTH_MAX);
    copy[length] = '\0';
    return memcpy(copy, name, length);
}

static char *change_side(char *name)
{
    const char *letter = side_letter(name);
    if (letter)
        name[letter - name] ^= 'L' ^ 'R';
    return name;
}

const char *name_twin(Arena *arena, const char *name)
{
    return side_letter(name) ? change_side(arena_copy_text(arena, name)) : NULL;
}

/* The slot that holds the name, or the empty one where it would go. */
static int find_slot(const Reader *reader, const char *name)
{
    const Joint *joints = reader->creature->rig.joints;
    const short *slots = reader->joint_slots;
    unsigned hash = 0;
    for (const char *at = name; *at; at++)
        hash = 31 * hash + ((unsigned char)*at | ('a' ^ 'A'));
    int slot = (int)(hash % COUNT_OF(reader->joint_slots));
    while (slots[slot] && !names_match(joints[slots[slot] - 1].name, name))
        slot = (slot + 1) % COUNT_OF(reader->joint_slots);
    return slot;
}

void index_joint(Reader *reader, int joint)
{
    reader->joint_slots[find_slot(reader, reader->creature->rig.joints[joint].name)] =
        (short)(joint + 1);
}

int joint_named(const Reader *reader, const char *name)
{
    int found = reader->joint_slots[find_slot(reader, name)];
    return found ? found - 1 : NO_JOINT;
}

int joint_twin(const Reader *reader, int joint)
{
    const Joint *joints = reader->creature->rig.joints;
    if (joint == NO_JOINT || !side_letter(joints[joint].name))
        return joint;
    char name[NAME_SIZE];
    int twin = joint_named(reader, change_side(name_copy(name, joints[joint].name)));
    return twin == NO_JOINT ? joint : twin;
}

int read_joint_named(Reader *reader, const Node *where, const char *name)
{
    const Rig *rig = &reader->creature->rig;
    int joint = joint_named(reader, name);
    if (joint != NO_JOINT)
        return joint;
    const char *names[JOINT_MAX];
    for (int i = 0; i < rig->joint_count; i++)
        names[i] = rig->joints[i].name;
    read_unknown(reader, where, "joint", name, names, rig->joint_count);
    return NO_JOINT;
}

int read_joint(Reader *reader, const Node *node)
{
    if (node && node->form != NODE_TEXT)
        read_mistake(reader, node, "'%s' should be the name of a joint", node->key);
    return node_is(node, NODE_TEXT) ? read_joint_named(reader, node, node->text) : NO_JOINT;
}

static int find_pair(const Reader *reader, const char *stem, int *joints)
{
    int count = 0;
    char name[NAME_SIZE];
    size_t length = strlen(name_copy(name, stem));
    for (const char *side = "LR"; *side; side++) {
        memcpy(name + length, (char[]){'-', *side, '\0'}, 3);
        joints[count] = joint_named(reader, name);
        count += joints[count] != NO_JOINT;
    }
    return count;
}

/* The forefeet are the foremost pair and the hind feet the hindmost, whatever they are called.
 * So a biped's are both, and an insect's middle pair is neither. */
static int find_end_pair(const Reader *reader, float direction, int *joints)
{
    const Rig *rig = &reader->creature->rig;
    int best = rig->feet[0].joint;
    for (int i = 1; i < rig->foot_count; i++) {
        int joint = rig->feet[i].joint;
        if ((rig->joints[joint].rest.x - rig->joints[best].rest.x) * direction > 0)
            best = joint;
    }
    joints[0] = best;
    joints[1] = joint_twin(reader, best);
    return joints[1] == best ? 1 : 2;
}

static int find_feet(const Reader *reader, const char *group, int *joints)
{
    const Rig *rig = &reader->creature->rig;
    if (!rig->foot_count)
        return 0;
    if (names_match(group, "fore"))
        return find_end_pair(reader, 1, joints);
    if (names_match(group, "hind"))
        return find_end_pair(reader, -1, joints);
    if (!names_match(group, "feet"))
        return 0;
    for (int i = 0; i < rig->foot_count; i++)
        joints[i] = rig->feet[i].joint;
    return rig->foot_count;
}

int read_joint_group(Reader *reader, const Node *where, const char *name, int joints[FOOT_MAX])
{
    joints[0] = joint_named(reader, name);
    if (joints[0] != NO_JOINT)
        return 1;
    int count = find_pair(reader, name, joints);
    if (!count)
        count = find_feet(reader, name, joints);
    if (!count)
        read_joint_named(reader, where, name);
    return count;
}

typedef struct MotionNames {
    const char *names[MOTION_MAX + 1];
} MotionNames;

static MotionNames all_motions(const Creature *creature)
{
    MotionNames all = {0};
    for (int i = 0; i < creature->motion_count; i++)
        all.names[i] = creature->motions[i].name;
    return all;
}

int motion_named(const Reader *reader, const char *name)
{
    return names_find(all_motions(reader->creature).names, name);
}

int read_motion_name(Reader *reader, const Node *node)
{
    if (!node)
        return -1;
    Node named = *node;
    named.key = node->form == NODE_TEXT ? "motion" : node->key;
    return read_choice(reader, &named, all_motions(reader->creature).names, -1);
}
