check_PROGRAMS += \
	tests/term/images_test \
	tests/term/input_test \
	tests/term/link_test \
	tests/term/locale_test \
	tests/term/pacer_test \
	tests/term/remote_test \
	tests/term/terminal_test

# What drives the real program in a pseudo-terminal.
check_LIBRARIES += tests/term/libtty.a
tests_term_libtty_a_SOURCES = tests/term/tty.c tests/term/tty.h
AM_CPPFLAGS += $(VTERM_CFLAGS)
TTY_LIBS = tests/term/libtty.a $(LDADD) $(VTERM_LIBS)
tests_term_terminal_test_LDADD = $(TTY_LIBS)
tests_term_images_test_SOURCES = tests/term/images_test.c tests/term/decoder.c tests/term/decoder.h
tests_term_images_test_LDADD = src/term/amble-tiles.$(OBJEXT) src/term/amble-writer.$(OBJEXT) \
	src/term/amble-controls.$(OBJEXT) $(TTY_LIBS) $(CURSES_LIBS)
tests_term_link_test_LDADD = $(TTY_LIBS)
tests_term_remote_test_LDADD = $(TTY_LIBS)
