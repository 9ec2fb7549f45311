# Each test is one program: a file that defines test_suite(), linked with tests/support.

TESTS = $(check_PROGRAMS)
LDADD = gaits/amble-packed.$(OBJEXT) tests/libsupport.a libamble.a $(CHECK_LIBS) $(YAML_LIBS)
AM_TESTS_ENVIRONMENT = export AMBLE='$(abs_builddir)/amble' SOURCE_DIR='$(abs_top_srcdir)' \
	XDG_DATA_HOME=/nonexistent;
AM_CPPFLAGS += -I$(top_srcdir)/tests

check_LIBRARIES += tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/rigs.h \
	tests/support/subject.c tests/support/subject.h \
	tests/support/suite.c tests/support/suite.h

if !CAN_TEST
$(tests_libsupport_a_OBJECTS): need-check
need-check:
	@echo 'The tests need Check and libvterm. Install them and run configure again.' >&2; exit 1
endif

include tests/anim/local.mk
include tests/motion/local.mk
include tests/kinds/local.mk
include tests/analysis/local.mk
include tests/mocap/local.mk
include tests/formats/local.mk
include tests/render/local.mk
include tests/pixel/local.mk
include tests/world/local.mk
include tests/hud/local.mk
include tests/export/local.mk
include tests/term/local.mk
include tests/ui/local.mk
include tests/cli/local.mk
include tests/fuzz/local.mk
include bench/local.mk
