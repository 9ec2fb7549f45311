/* The shaders' noise, at the narrowest vector. */
#define PACKET 4
#include "render/pixel/shaders/noise.h"
#include "support/suite.h"

START_TEST(a_ring_has_no_seam)
{
    Floats turns = {0, -1e-9F, 1e-9F, 1 - 1e-6F};
    for (uint32_t seed = 0; seed < 20; seed++) {
        Floats noise = noise1(lattice_ring(turns, 50, STEP_X), salt(seed));
        for (int i = 1; i < PACKET; i++)
            ck_assert_float_eq_tol(noise[i], noise[0], 1e-3F);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("noise", &tests);
    tcase_add_test(tests, a_ring_has_no_seam);
    return suite;
}
