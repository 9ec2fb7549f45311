libamble_a_SOURCES += \
	src/motion/legs/blend.c \
	src/motion/legs/cadence.c src/motion/legs/cadence.h \
	src/motion/legs/dynamics.c \
	src/motion/legs/headroom.c \
	src/motion/legs/legs.c src/motion/legs/legs.h \
	src/motion/legs/posing.c \
	src/motion/legs/pulse.c src/motion/legs/pulse.h \
	src/motion/legs/retrace.c \
	src/motion/legs/sequence.c \
	src/motion/legs/state.h \
	src/motion/legs/steps.c \
	src/motion/legs/timetable.c src/motion/legs/timetable.h \
	src/motion/legs/transitions.c \
	src/motion/legs/trunk.c
