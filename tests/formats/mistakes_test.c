/* Bad gait files: each is refused with its file, its line and the cause. */
#include <glob.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/temp_folder.h"

#define POSE(entry) BIPED "postures: {p: {pose: {" entry "}}}\n"
#define SHAPE(keys) BIPED "body: {a: {" keys "}}\n"

static const struct {
    const char *text, *message;
} MISTAKES[] = {
    {"", "1: the file is empty"},
    {"# nothing\n", "1: the file is empty"},
    {"hello\n", "1: neither a gait file"},
    {"like: elk\n\001\002", "2: binary data"},
    {"like: elk\n# 20\xB0\n", "2: binary data, or text that is not UTF-8"},
    {"gaits:\n\twalk: {}\n", "2: a tab; YAML is indented with spaces"},
    {"like: elk\nfeet: [LH,\nview: top\n", "4: bad YAML"},
    {"about:\u00A0mine\nlike: elk\n", "1: a no-break space"},
    {"gaits:\n\u00A0\u00A0walk: {}\n", "2: a no-break space"},
    {"```yaml\nlike: elk\n```\n", "1: a Markdown fence"},
    {"%YAML 1.1\n%TAG !a! b\n---\nlike: elk\n", "2: YAML's %TAG is not read"},
    {"like: elk\n---\nlike: elk\n", "3: a second YAML document"},
    {"like: elk\nview: top\nView: iso\n", "3: duplicate key 'View'; it is already on line 2"},
    {"like: elk\ncolours:\n  coat: #c8965a\n", "3: 'coat' has no value"},
    {"like: elk\ncolours: {coat: #c8965a}\nview: top\n", "2: a colour needs quotes: \"#c8965a\""},
    {BIPED "body: {a: {points: [body], colour: red}}\n", "9: unknown colour 'red'; name it under"},
    {BIPED_RIG "limbs: {hip-L: L}\n", "6: a limb's end comes first: write 'L: hip-L'"},
    {"like: elk\ngaits: {walk: {stride: 1, sweep: 1}}\n", "2: give 'stride' or 'sweep', not both"},
    {"like: elk\n\"\\e[2J\": 1\n", "2: the name '?[2J' holds a control character"},
    {"like: elk\nview: \"\\e[2J\"\n", "2: unknown view '?[2J'"},
    {"like: \"elk\\0\"\n", "1: text may not hold a NUL"},
    {"like: elk\n[a]: 1\n", "2: a key should be a plain name"},
    {"a: &a [*a]\n", "1: the alias *a follows no finished &a"},
    {"a: [[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]\n", "1: nested deeper than the limit of 16"},
    {"a: &a [[[[[[[[1]]]]]]]]\nb: [[[[[[[[*a]]]]]]]]\n", "2: nested deeper than the limit of 16"},
    {"a: &a [1,1,1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]\n"
     "c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]\n"
     "e: &e [*d,*d,*d,*d,*d,*d,*d,*d,*d,*d]\nf: [*e,*e,*e,*e,*e,*e,*e,*e,*e,*e]\n",
     "6: its aliases expand the file past the limit of 1 MiB"},
    {"format: 3\nwings: 2\n", "1: this amble reads 'format: 1' and 'format: 2', not '3'"},
    {BIPED "  a: {feet: {L: 0, R: 0,5}}\n", "9: the decimal mark is a point: write 0.5, not 0,5"},
    {BIPED "  a: {feet: {L:0, R: 0.5}}\n", "9: a colon needs a space after it: 'L: 0'"},
    {BIPED "  a: {feet:{L: 0, R: 0.5}}\n", "9: a colon needs a space after it: 'feet: {L:'"},
    {BIPED "  a: {feet: {L 0, R 0.5}}\n", "9: 'L 0' needs a colon: 'L: 0'"},
    {BIPED "  a: {duty=0.5}\n", "9: 'duty=0.5' needs a colon: 'duty: 0.5'"},
    {BIPED "  a: {feet: {L: 0 R: 0.5}}\n",
     "9: bad YAML: did not find expected ',' or '}'; is a comma"},
    {BIPED "  a:\n    like: walk\n    duty:0.4\n",
     "11: a colon needs a space after it: 'duty: 0.4'"},
    {BIPED "  a:\n    duty:0.4\n    like: walk\n",
     "10: a colon needs a space after it: 'duty: 0.4'"},
    {BIPED "  a:\n    duty:0.4\n",
     "9: 'a' should be a map of 'key: value', not 'duty:0.4'; put a space"},
    {"like:elk\n", "1: a colon needs a space after it: 'like: elk'"},
    {"like: elk\ngaits:\n  walk:\n    duty: 0,4\n",
     "4: 'duty' should be a number from 0.05 to 0.95, not '0,4'; the decimal"},
    {BIPED "  a: {like: walk, duty: 40%}\n",
     "9: 'duty' should be a number from 0.05 to 0.95, not '40%'; write a share"},
    {BIPED "  a: {like: walk, speed: 2 m/s}\n",
     "9: 'speed' should be a number from 0.0001 to 200 m/s, not '2 m/s'; leave out"},
    {BIPED_RIG "  a: {parent: body, at: [0,5, 0, 1]}\n",
     "6: 'at' should list 3 items, not 4; the decimal"},
    {"sizes: {long: 2, a: 3 lnog}\n" BIPED, "1: 'a' should be a number from -1e+06 to 1e+06, not "
                                            "'3 lnog'; 'lnog' is no size: did you mean long?"},
    {"sizes: {a: b, b: a}\n" BIPED, "1: 'a' should be a number"},
    {"sizes: {a: 1 / 0}\n" BIPED, "1: 'a' should be a number"},
    {BIPED "  a: {like: walk, duty: 1 + 1}\n",
     "9: 'duty' should be a number from 0.05 to 0.95, but '1 + 1' comes to 2"},
    {BIPED_RIG "  a1..3: {parent: body, by: [1 | 2, 0, 0]}\n",
     "6: '1 | 2' gives 2 values; give one, or one for each of the 3"},
    {"format: 2\na1..500: {b1..499: {c1..498: 1}}\n",
     "1: its ranges expand the file past the limits"},
    {"like: quadruped\nsizes: {hieght: 1}\n", "2: unknown size 'hieght'; did you mean height?"},
    {BIPED "postures: [sit]\n", "9: the library has no 'sit'"},
    {"like: elk\ngiats: {}\n", "2: unknown key 'giats'; did you mean gaits?"},
    {"like: elc\n", "1: unknown creature 'elc'; did you mean elk?"},
    {"like: mine.yaml\n", "1: cannot be like mine.yaml: that makes a cycle of 'like'"},
    {"like: ./amble\n", "1: cannot be like ./amble: it is not an ordinary file"},
    {"like: elk\njoints: {head: ~}\n", "1: in built-in elk.yaml (format 1):"},
    {"like: elk\nscale: .nan\n", "2: 'scale' should be a number from 0.001 to 100, not '.nan'"},
    {"like: elk\nscale: 1e999\n", "2: 'scale' should be a number"},
    {"like: elk\nscale: 1,5\n", "2: 'scale' should be a number"},
    {"hour: 9\nground: {soil: sand}\n", " this is a scene"},
    {"about: a ghost\n", "1: a creature needs 'joints'"},
    {BIPED_RIG, "1: a creature needs a motion"},
    {BIPED_RIG "  a: {parent: bdoy, at: [1, 0, 0]}\n",
     "6: unknown parent 'bdoy'; did you mean body?"},
    {BIPED_RIG "  a: {at: [1, 0, 0]}\n", "6: 'a' needs 'parent'; 'body' is already the root"},
    {BIPED_RIG "  a: {parent: a, at: [1, 0, 0]}\n", "6: the parents of 'a' lead round to itself"},
    {BIPED_RIG "  a: {parent: body, at: [0, 0, 1]}\n", "6: a bone of no length"},
    {BIPED_RIG "  a: {parent: body, at: [0, 1]}\n", "6: 'at' should list 3 items, not 2"},
    {BIPED_RIG "  a: {parent: body}\n", "6: 'a' needs 'at'"},
    {BIPED_RIG "  a: 1\n", "6: 'a' should be a map"},
    {BIPED_RIG "limbs: {L: knee-L}\n", "6: 'L' should be 2 to 5 bones below 'knee-L'"},
    {BIPED_RIG "limbs: {L: body}\n", "6: a limb cannot start at the root"},
    {BIPED_RIG "  toe-L: {parent: L, at: [0.2, 0.1, 0]}\nlimbs: {L: hip-L, toe-L: knee-L}\n",
     "7: 'knee-L' is in two limbs"},
    {BIPED_RIG "gaits: {walk: {}}\n", "6: 'walk' needs feet"},
    {BIPED "feet: [L, L]\n", "9: 'feet' lists 'L' twice"},
    {BIPED "feet: [L, R, body]\n", "8: 'walk' needs the foot 'body' to be in 'limbs'"},
    {BIPED "  a: {feet: {L: 0}, duty: 0.5}\n", "9: 'feet' gives no touchdown for R"},
    {BIPED "  a: {like: walk, duty: 60}\n", "9: 'duty' should be a number from 0.05 to 0.95"},
    {BIPED "  a: {like: walk, duty: ~}\n", "9: 'a' needs 'duty'"},
    {BIPED "  a: {like: walk, speed: 200, sweep: 0.1}\n", "9: a stride of 'a'"},
    {BIPED "  a: {like: walk, speeds: [2, 1]}\n", "9: 'speeds' should be [slowest, fastest]"},
    {BIPED "  a: {like: walk, period: 1}\n", "9: 'period' is only for postures and gestures"},
    {BIPED "  a: {like: walk, set: {dutty: 1}}\n",
     "9: unknown parameter 'dutty'; did you mean duty?"},
    {BIPED "  a: {like: walk, set: {duty: 7}}\n", "9: 'duty' should be a number"},
    {BIPED "  a: {like: wlak}\n", "9: unknown motion 'wlak'; did you mean walk?"},
    {BIPED "  a: {like: b}\n  b: {like: a}\n", "10: being like 'a' makes a cycle of 'like'"},
    {BIPED "  a: {kind: footfall}\n", "9: unknown kind 'footfall'; did you mean footfalls?"},
    {BIPED "  a b: {like: walk}\n", "9: a motion's name may have no space"},
    {BIPED "postures: {Walk: {}}\n", "9: 'Walk' is already in 'gaits'"},
    {BIPED "postures: {a: {from: b}, b: {}}\n", "9: the creature stands in 'a'"},
    {BIPED "postures: {a: {}, b: {from: c}, c: {from: b}}\n", "9: 'from' leads round to 'b'"},
    {BIPED "postures: {a: {}, b: {from: walk}}\n", "9: 'from' should name a posture"},
    {BIPED "gestures: {a: {during: [walk]}}\n", "9: 'during' should name a posture"},
    {BIPED "  a: {like: walk, hidden: perhaps}\n", "9: 'hidden' should be true or false"},
    {BIPED "  a: {like: walk, lift: {body: 1}}\n", "9: 'body' is not one of the creature's feet"},
    {BIPED "  a: {<<: {duty: 0.5}}\n", "9: YAML's << is not read; inherit with 'like'"},
    {BIPED "postures: {a: {from-froude: 1}}\n", "9: 'from-froude' is only for a gait"},
    {BIPED_RIG "limbs: {L: hip-L}\npostures: {a: {hidden: true}}\n",
     "7: the first motion is the default"},
    {"like: [elk, doe]\n", "1: 'like' should name one creature or file"},
    {"joints: {a: {at: [0, 0, 1]}}\n", "1: a creature needs at least two joints"},
    {"like: strider\njoints: {knee-L: {at: [0, 0.11, 0.5]}, L: {at: [0, 0.11, 0]}}\nlimbs: {L: "
     "hip-L}\n",
     "3: the limb of 'L' is straight"},
    {SHAPE("points: [[1, 2, 3]]"), "9: a point should be a joint or [joint, x, y, z]"},
    {SHAPE("points: [body], radius: [1, 2, 3]"), "9: 'radius' should be one number"},
    {SHAPE("points: [body], colour: '#12345'"), "9: 'colour' should be a colour such as"},
    {SHAPE("points: [body], glyph: 馬"), "9: 'glyph' should be one character, one column wide"},
    {"like: elk\nbody: {jaw: {colour: mnae}}\n", "2: unknown colour 'mnae'; did you mean mane?"},
    {POSE("bdy: 1"), "9: unknown joint 'bdy'; did you mean body?"},
    {POSE("body.yew: 1"), "9: unknown channel 'yew'; did you mean yaw?"},
    {POSE("knee.up: 1"), "9: only the root ('body') or the end of a limb has 'up'"},
    {POSE("L.sink: 1"), "9: only the root ('body') has 'sink'"},
    {POSE("body.girth: {swing: 1.5}"), "9: 'body.girth' swings from -0.5 to 2.5"},
    {POSE("body: {keys: {}}"), "9: 'keys' is empty"},
    {POSE("body: {keys: {0.5: 1, .50: 2}}"), "9: two keys are at phase 0.5"},
    {POSE("body: {keys: {0: 1, 1: 2}}"), "9: phases 0 and 1 are one moment"},
    {POSE("body: {keys: {0: 1}, swing: 2}"), "9: a curve has 'keys' or 'swing', not both"},
};

static void assert_refused(const char *message)
{
    const char *refusal = refusal_of("mine.yaml");
    ck_assert_msg(strncmp(refusal, "mine.yaml:", 10) == 0 &&
                      strncmp(refusal + 10, message, strlen(message)) == 0,
                  "\"%s\" is not \"%s\"", refusal, message);
}

START_TEST(a_mistake_is_told_with_its_line)
{
    write_file("mine.yaml", "%s", MISTAKES[_i].text);
    assert_refused(MISTAKES[_i].message);
}
END_TEST

START_TEST(what_cannot_be_read_is_named)
{
    mkdir("folder.yaml", 0700);
    ck_assert_str_eq(refusal_of("folder.yaml"), "folder.yaml: cannot read: Is a directory");
    ck_assert_str_eq(refusal_of("no\033.yaml"), "no?.yaml: cannot read: No such file or directory");
}
END_TEST

START_TEST(a_file_may_be_one_mebibyte)
{
    int padding = (1 << 20) - (int)strlen(BIPED "#");
    write_file("mine.yaml", BIPED "#%*s", padding, "");
    must_load("mine.yaml");
    write_file("mine.yaml", BIPED "#%*s", padding + 1, "");
    assert_refused("1: larger than the limit of 1 MiB");
}
END_TEST

/* `line` is given each number from 1 to count, and the one before it. */
static void write_repeats(const char *start, const char *line, int count, const char *end)
{
    FILE *file = fopen("mine.yaml", "w");
    ck_assert_ptr_nonnull(file);
    fputs(start, file);
    for (int i = 1; i <= count; i++)
        fprintf(file, line, i, i - 1);
    fputs(end, file);
    fclose(file);
}

START_TEST(a_creature_may_have_512_joints)
{
    const char *joint = "  j%d: {parent: body, at: [1, 0.%d, 1]}\n";
    write_repeats(BIPED_RIG, joint, 505, BIPED_WALK);
    ck_assert_int_eq(must_load("mine.yaml")->rig.joint_count, 512);
    write_repeats(BIPED_RIG, joint, 506, BIPED_WALK);
    assert_refused("511: more joints than the limit of 512");
    write_repeats(BIPED_RIG, joint, 20000, BIPED_WALK);
    assert_refused("514: 'joints' has more entries than the limit of 512");
}
END_TEST

START_TEST(a_creature_may_have_64_motions)
{
    write_repeats(BIPED, "  g%d: {like: walk} # %d\n", 62, "");
    ck_assert_int_eq(must_load("mine.yaml")->motion_count, 64);
    write_repeats(BIPED, "  g%d: {like: walk} # %d\n", 64, "");
    assert_refused("72: more motions than the limit of 64");
}
END_TEST

START_TEST(motions_may_be_eight_levels_alike)
{
    write_repeats(BIPED "  g0: {like: walk}\n", "  g%d: {like: g%d}\n", 7, "");
    must_load("mine.yaml");
    write_repeats(BIPED "  g0: {like: walk}\n", "  g%d: {like: g%d}\n", 8, "");
    assert_refused("17: more levels of 'like' than the limit of 8");
}
END_TEST

START_TEST(creatures_may_be_eight_levels_alike)
{
    write_file("0.yaml", BIPED);
    for (int i = 1; i <= 9; i++)
        write_file((char[]){(char)('0' + i), '.', 'y', 'a', 'm', 'l', 0}, "like: %d.yaml\n", i - 1);
    must_load("8.yaml");
    assert_holds(refusal_of("9.yaml"), ":1: more levels of 'like' than the limit of 8");
    write_file("0.yaml", "like: ./2.yaml\n");
    assert_holds(refusal_of("2.yaml"), "0.yaml:1: cannot be like ./2.yaml: that makes a cycle");
}
END_TEST

START_TEST(a_check_tells_each_mistake_once)
{
    bool sound;
    write_file("mine.yaml",
               BIPED "  a: {like: walk, bbo: 1, duty: 2}\n  b: {like: a}\nveiw: top\n");
    ck_assert_str_eq(check_file("mine.yaml", &sound),
                     "mine.yaml:11: unknown key 'veiw'; did you mean view?\n"
                     "mine.yaml:9: unknown key 'bbo'; did you mean bob?\n"
                     "mine.yaml:9: 'duty' should be a number from 0.05 to 0.95, not '2'\n");
    ck_assert(!sound);
}
END_TEST

START_TEST(a_check_warns_of_a_foot_that_cannot_reach)
{
    bool sound;
    write_file("mine.yaml", BIPED "  lunge: {like: walk, sweep: 3}\n");
    ck_assert_str_eq(check_file("mine.yaml", &sound),
                     "mine.yaml:9: warning: L, R cannot reach in 'lunge'; shorten 'sweep', or "
                     "lengthen the legs\n");
    ck_assert(sound);
}
END_TEST

START_TEST(a_check_warns_of_a_new_part_whose_name_is_taken)
{
    static const char *const CLASHES[][3] = {
        {"human", "hat", "during"}, {"horse", "saddle", "detail"}, {"elk", "antlers", "parts"}};
    char text[200];
    bool sound;
    write_file("mine.yaml",
               "format: 2\nlike: %s\nbody:\n  %s: {points: [head], radius: 0.1}\n"
               "  topper: {points: [head], radius: 0.1}\n",
               CLASHES[_i][0], CLASHES[_i][1]);
    snprintf(text, sizeof text,
             "mine.yaml:4: warning: '%s' changes an inherited part, and may be hidden by its '%s'; "
             "rename it if it is new\n",
             CLASHES[_i][1], CLASHES[_i][2]);
    ck_assert_str_eq(check_file("mine.yaml", &sound), text);
    ck_assert(sound);
}
END_TEST

START_TEST(a_copy_of_a_built_in_file_gets_no_warning)
{
    glob_t files;
    ck_assert_int_eq(glob(source_path("gaits/*.yaml"), 0, NULL, &files), 0);
    bool sound;
    for (size_t i = 0; i < files.gl_pathc; i++)
        ck_assert_str_eq(check_file(files.gl_pathv[i], &sound), "");
    globfree(&files);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = temp_folder_suite("mistakes", &tests);
    tcase_add_loop_test(tests, a_mistake_is_told_with_its_line, 0, COUNT_OF(MISTAKES));
    tcase_add_test(tests, what_cannot_be_read_is_named);
    tcase_add_test(tests, a_file_may_be_one_mebibyte);
    tcase_add_test(tests, a_creature_may_have_512_joints);
    tcase_add_test(tests, a_creature_may_have_64_motions);
    tcase_add_test(tests, motions_may_be_eight_levels_alike);
    tcase_add_test(tests, creatures_may_be_eight_levels_alike);
    tcase_add_test(tests, a_check_tells_each_mistake_once);
    tcase_add_test(tests, a_check_warns_of_a_foot_that_cannot_reach);
    tcase_add_loop_test(tests, a_check_warns_of_a_new_part_whose_name_is_taken, 0, 3);
    tcase_add_test(tests, a_copy_of_a_built_in_file_gets_no_warning);
    return suite;
}
