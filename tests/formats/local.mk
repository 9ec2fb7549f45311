check_PROGRAMS += \
	tests/formats/catalogue_test \
	tests/formats/format_1_test \
	tests/formats/format_test \
	tests/formats/manual_test \
	tests/formats/mistakes_test \
	tests/formats/packed_test \
	tests/formats/text_test

tests_libsupport_a_SOURCES += tests/formats/temp_folder.c tests/formats/temp_folder.h
EXTRA_DIST += tests/formats/format-1 tests/formats/format-2
