libamble_a_SOURCES += \
	src/render/line/spheres.c \
	src/render/line/builder.h \
	src/render/line/canvas.c src/render/line/canvas.h \
	src/render/line/contour.c src/render/line/contour.h \
	src/render/line/draw_list.c src/render/line/draw_list.h \
	src/render/line/fill.c src/render/line/fill.h \
	src/render/line/fringe.c \
	src/render/line/marks.c \
	src/render/line/mend.c src/render/line/mend.h \
	src/render/line/drawing.c src/render/line/drawing.h \
	src/render/line/links.c \
	src/render/line/model.c src/render/line/model.h \
	src/render/line/ink.c src/render/line/ink.h \
	src/render/line/mosaic.c \
	src/render/line/outline.c \
	src/render/line/painter.h \
	src/render/line/crossing.c src/render/line/crossing.h \
	src/render/line/gbuffer.c src/render/line/gbuffer.h \
	src/render/line/annotate.c src/render/line/annotate.h \
	src/render/line/capsule.c src/render/line/capsule.h \
	src/render/line/fit.c src/render/line/fit.h \
	src/render/line/candidates.c src/render/line/candidates.h \
	src/render/line/snap.c src/render/line/snap.h
