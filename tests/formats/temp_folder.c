/* Check runs each test in a process of its own, so the folder can be that process's one global. */
#include "formats/temp_folder.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "formats/source.h"
#include "motion/player.h"

enum { KEPT_MAX = 128, CHECK_TEXT_SIZE = 1 << 16 };

static struct {
    Arena arena;
    char *folder, *source, *home;
    Creature *kept[KEPT_MAX];
    int kept_count;
} temp;

static void set_up(void)
{
    const char *temporary = getenv("TMPDIR"), *source = getenv("SOURCE_DIR");
    temp.source = realpath(source ? source : ".", NULL);
    temp.home = realpath(".", NULL);
    temp.folder = arena_print(&temp.arena, "%s/amble-XXXXXX", temporary ? temporary : "/tmp");
    ck_assert(mkdtemp(temp.folder) && chdir(temp.folder) == 0 && mkdir("amble", 0700) == 0);
    setenv("XDG_DATA_HOME", temp.folder, 1);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void tear_down(void)
{
    while (temp.kept_count)
        creature_destroy(temp.kept[--temp.kept_count]);
    ck_assert_int_eq(chdir(temp.home), 0);
    ck_assert_int_eq(nftw(temp.folder, remove_one, 8, FTW_DEPTH | FTW_PHYS), 0);
    free(temp.source);
    free(temp.home);
    arena_free(&temp.arena);
}

Suite *temp_folder_suite(const char *name, TCase **tests)
{
    Suite *suite = suite_of(name, tests);
    tcase_add_checked_fixture(*tests, set_up, tear_down);
    return suite;
}

void write_file(const char *path, const char *format, ...)
{
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    ck_assert_int_eq(fclose(file), 0);
}

void write_file_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

char *read_file(const char *path)
{
    struct stat status = {0};
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file && stat(path, &status) == 0, "cannot read %s", path);
    size_t size = (size_t)status.st_size;
    char *text = allocate(size + 1, 1);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

const char *source_path(const char *path)
{
    return arena_print(&temp.arena, "%s/%s", temp.source, path);
}

static Creature *try_load(const char *name, Fault *fault)
{
    Catalogue *catalogue = catalogue_open();
    int entry = strchr(name, '.') ? catalogue_add_file(catalogue, name, NULL)
                                  : catalogue_find(catalogue, name, fault);
    Creature *creature = entry < 0 ? NULL : catalogue_load(catalogue, entry, fault);
    catalogue_close(catalogue);
    return creature;
}

const Creature *must_load(const char *name)
{
    Fault fault = {0};
    Creature *creature = try_load(name, &fault);
    ck_assert_msg(creature, "%s", fault.text);
    ck_assert_str_eq(fault.text, "");
    ck_assert_int_lt(temp.kept_count, KEPT_MAX);
    temp.kept[temp.kept_count++] = creature;
    return creature_whole(creature);
}

const Creature *must_load_text(const char *text)
{
    write_file("mine.yaml", "%s", text);
    return must_load("mine.yaml");
}

const char *refusal_of(const char *path)
{
    Fault fault = {0};
    ck_assert_msg(!try_load(path, &fault), "%s was accepted", path);
    ck_assert_int_eq(fault.kind, FAULT_INPUT);
    ck_assert(text_is_clean(fault.text));
    return arena_copy_text(&temp.arena, fault.text);
}

static void note(void *text, const char *message)
{
    text_append(text, CHECK_TEXT_SIZE, "%s\n", message);
}

const char *check_file(const char *path, bool *sound)
{
    char *text = arena_take(&temp.arena, CHECK_TEXT_SIZE, 1);
    Catalogue *catalogue = catalogue_open();
    Creature *creature =
        catalogue_check(catalogue, catalogue_add_file(catalogue, path, NULL), note, text);
    *sound = creature != NULL;
    creature_destroy(creature);
    catalogue_close(catalogue);
    return text;
}

const Motion *motion_of(const Creature *creature, const char *name)
{
    for (int i = 0; i < creature->motion_count; i++)
        if (strcmp(creature->motions[i].name, name) == 0)
            return &creature->motions[i];
    ck_abort_msg("%s has no %s", creature->name, name);
    abort();
}

void assert_plays(const Creature *creature)
{
    for (int i = 0; i < creature->motion_count; i++) {
        Cue cue = cue_for(&creature->motions[i], 0);
        Player *player = player_create(creature, &cue);
        player_seek(player, 1.3);
        const Pose *pose = player_pose(player);
        for (int joint = 0; joint < pose->joint_count; joint++)
            ck_assert_msg(isfinite(glms_vec3_norm(pose->at[joint])), "%s %s loses its %s",
                          creature->name, cue.motion->name, creature->rig.joints[joint].name);
        player_destroy(player);
    }
}

void assert_holds(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no \"%s\" in \"%.900s\"", part, text);
}
