/* A built-in creature's packed tree is the one that its text resolves to. */
#include "formats/gait/like.h"
#include "formats/gait/tree/formula.h"
#include "formats/gait/tree/packed.h"
#include "motion/audit.h"
#include "support/suite.h"

static void assert_same(const Node *packed, const Node *parsed, Sizes *sizes)
{
    double number = 0;
    bool is_number = formula_value(parsed, sizes, &number);
    bool same = packed->form == parsed->form && packed->count == parsed->count &&
                names_match(packed->key, parsed->key) && names_match(packed->text, parsed->text) &&
                packed->is_number == is_number && packed->number == number;
    if (!same)
        ck_abort_msg("%s:%d: '%s' differs", parsed->file, parsed->line, parsed->key);
    for (int i = 0; i < parsed->count; i++)
        assert_same(packed->items[i], parsed->items[i], sizes);
}

START_TEST(unpacking_gives_what_parsing_does)
{
    Arena arena = {0};
    Source source = source_built_in(&arena, &BUILT_INS[_i]);
    const Node *packed = packed_tree(&source, &arena);
    const Node *parsed =
        like_resolve(&source, &(Ancestry){.format = 2}, &(Watch){0}, &(Report){.arena = &arena});
    ck_assert(packed && parsed);
    Sizes sizes = sizes_open(node_get(parsed, "sizes"), &arena);
    assert_same(packed, parsed, &sizes);
    arena_free(&arena);
}
END_TEST

START_TEST(only_lit_shapes_are_deferred)
{
    Creature *creature = load_nth(_i);
    const Creature *whole = creature_whole(creature);
    ck_assert(whole && whole == creature_whole(creature));
    ck_assert_int_eq(creature->rig.head, whole->rig.head);
    int count = 0;
    for (const Shape *shape = whole->shapes; shape < whole->shapes + whole->shape_count; shape++) {
        if (shape->detail == DETAIL_LIT)
            continue;
        ck_assert_int_lt(count, creature->shape_count);
        const Shape *same = &creature->shapes[count++];
        ck_assert(same->part == shape->part && same->knots->radius == shape->knots->radius);
    }
    ck_assert_int_eq(count, creature->shape_count);
    ck_assert_int_lt(count, whole->shape_count);
    creature_destroy(creature);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("packed", &tests);
    tcase_add_loop_test(tests, unpacking_gives_what_parsing_does, 0, BUILT_IN_COUNT);
    tcase_add_loop_test(tests, only_lit_shapes_are_deferred, 0, BUILT_IN_COUNT);
    return suite;
}
