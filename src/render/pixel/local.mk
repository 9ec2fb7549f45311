libamble_a_SOURCES += \
	src/render/image.c src/render/image.h \
	src/render/pixel/annotation.c \
	src/render/pixel/cells.c src/render/pixel/cells.h \
	src/render/pixel/coat.c \
	src/render/pixel/creature_model.c \
	src/render/pixel/dents.c \
	src/render/pixel/dressing.c \
	src/render/pixel/environment.c src/render/pixel/environment.h \
	src/render/pixel/hair.c src/render/pixel/hair.h \
	src/render/pixel/lens.c src/render/pixel/lens.h \
	src/render/pixel/lit.c src/render/pixel/lit.h \
	src/render/pixel/lit_scene.h \
	src/render/pixel/location.h \
	src/render/pixel/plants.c src/render/pixel/plants.h \
	src/render/pixel/props.c \
	src/render/pixel/retouch.c \
	src/render/pixel/scatter.c src/render/pixel/scatter.h \
	src/render/pixel/staging.c src/render/pixel/staging.h \
	src/render/pixel/treadmill.c \
	src/render/pixel/wake.c \
	src/render/pixel/workers.c src/render/pixel/workers.h \
	src/render/pixel/shaders/backdrop.h \
	src/render/pixel/shaders/fragment.h \
	src/render/pixel/shaders/ground.h \
	src/render/pixel/shaders/light.h \
	src/render/pixel/shaders/march.h \
	src/render/pixel/shaders/medium.h \
	src/render/pixel/shaders/models.h \
	src/render/pixel/shaders/noise.h \
	src/render/pixel/shaders/packet.h \
	src/render/pixel/shaders/ribbons.h \
	src/render/pixel/shaders/shade_4.c \
	src/render/pixel/shaders/shade_8.c \
	src/render/pixel/shaders/shade_16.c \
	src/render/pixel/shaders/sky.h \
	src/render/pixel/shaders/surface.h \
	src/render/pixel/shaders/tile.h
