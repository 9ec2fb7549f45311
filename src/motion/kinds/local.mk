libamble_a_SOURCES += \
	src/motion/kinds/aim.c src/motion/kinds/aim.h \
	src/motion/kinds/chain.c src/motion/kinds/chain.h \
	src/motion/kinds/flight.c src/motion/kinds/flight.h \
	src/motion/kinds/keyframes.c src/motion/kinds/keyframes.h \
	src/motion/kinds/oscillator.c src/motion/kinds/oscillator.h \
	src/motion/kinds/paths.c src/motion/kinds/paths.h \
	src/motion/kinds/stance.c src/motion/kinds/stance.h \
	src/motion/kinds/steering.c src/motion/kinds/steering.h \
	src/motion/kinds/sway.c src/motion/kinds/sway.h \
	src/motion/kinds/waves/body_wave.c src/motion/kinds/waves/body_wave.h \
	src/motion/kinds/waves/furrows.c src/motion/kinds/waves/furrows.h \
	src/motion/kinds/waves/ground_track.c src/motion/kinds/waves/ground_track.h \
	src/motion/kinds/waves/serpenoid.c src/motion/kinds/waves/serpenoid.h \
	src/motion/kinds/waves/slither.c src/motion/kinds/waves/slither.h \
	src/motion/kinds/waves/slither_body.c src/motion/kinds/waves/slither_body.h \
	src/motion/kinds/waves/undulation.c src/motion/kinds/waves/undulation.h
