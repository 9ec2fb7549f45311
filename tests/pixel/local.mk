# The lit styles, and pictures.
check_PROGRAMS += tests/pixel/cells_test tests/pixel/lit_test tests/pixel/noise_test

if TEST_RECORDINGS
check_PROGRAMS += tests/pixel/pictures_test
endif
tests_pixel_pictures_test_LDADD = $(LDADD) -lgif
