# Only these need ncurses or a terminal.
amble_SOURCES += \
	src/term/controls.c src/term/controls.h \
	src/term/display.c src/term/display.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/printing.c src/term/printing.h \
	src/term/sender.c src/term/sender.h \
	src/term/shaded.c src/term/shaded.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tiles.c src/term/tiles.h \
	src/term/writer.c src/term/writer.h

libamble_a_SOURCES += \
	src/base/lazy.c src/base/lazy.h \
	src/render/quantiser.c src/render/quantiser.h \
	src/term/buffer.c src/term/buffer.h \
	src/term/graphics.c src/term/graphics.h \
	src/term/inline_image.c src/term/inline_image.h \
	src/term/input.c src/term/input.h \
	src/term/kitty.c src/term/kitty.h \
	src/term/multiplexer.c src/term/multiplexer.h \
	src/term/novelty.c src/term/novelty.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/sixel.c src/term/sixel.h
