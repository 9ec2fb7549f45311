/* Plays the footage through the screen, or mounts a sheet, and hands each frame to a recorder. */
#include <string.h>
#include <strings.h>

#include "base/atomic_file.h"
#include "base/text.h"
#include "export/footage.h"
#include "export/picture/mount.h"
#include "export/recorder.h"
#include "export/text.h"

/* Tails and simulations take a few strides to fall into a cycle that repeats. */
enum { SETTLING_STRIDES = 4, MOST_LOOP_STRIDES = 4 };
/* With fewer sprites to a stride than this, the motion itself would be lost for the sake of its
 * seam. */
enum { LEAST_STRIDE_SPRITES = 8 };

/* How far a joint may jump where a loop joins, as a share of the hip's height. */
static const float SEAM = 0.03F;

/* Progress is shown for a recording with more cells in all its frames than this. */
enum { QUICK_CELLS = 80 * 24 * 100 };

typedef struct RecordingFormat {
    const char *ending;
    const Recorder *recorder;
    const char *library; /* that makes its pixels; NULL if it has none */
} RecordingFormat;

static const RecordingFormat FORMATS[] = {
    {".gif", &gif_recorder, "cgif"},
    {".png", &png_recorder, "libpng"},
    {".cast", &cast_recorder, NULL},
};

static const RecordingFormat *format_for(const char *path, Fault *fault)
{
    const char *ending = strrchr(path, '.');
    const RecordingFormat *format = NULL;
    for (int i = 0; ending && i < COUNT_OF(FORMATS); i++)
        if (strcasecmp(ending, FORMATS[i].ending) == 0)
            format = &FORMATS[i];
    if (format && format->recorder->begin)
        return format;
    if (format)
        fail(fault, FAULT_INPUT, "%s: this amble was built without %s; record a .cast instead",
             path, format->library);
    else
        fail(fault, FAULT_USAGE,
             "%s: a recording's name must end in .gif, .png, .cast, .bvh or .svg", path);
    return NULL;
}

static bool poses_match(const Pose *a, const Pose *b, float tolerance)
{
    for (int i = 0; i < a->joint_count; i++)
        if (glms_vec3_distance(a->at[i], b->at[i]) > tolerance)
            return false;
    return true;
}

/* The fewest strides that bring the pose round: more than one where, say, a swimmer rolls to a
 * slower beat than the arms'. A motion that does not repeat within `most` gets one. */
static int strides_in_loop(Player *player, int most)
{
    const Rig *rig = &player_now(player)->creature->rig;
    Pose later = pose_create(rig);
    int strides = 1;
    for (; strides <= most; strides++) {
        player_peek(player, player_now(player)->strides + strides, &later);
        if (poses_match(player_pose(player), &later, SEAM * rig->hip_height))
            break;
    }
    pose_destroy(&later);
    return strides <= most ? strides : 1;
}

/* Moves on to the same phase of a settled stride, and fits the length and the scenery to it. */
static void settle_into_loop(Export *export, int most_strides)
{
    Player *player = export->player;
    Comparison *comparison = export->comparison;
    comparison_seek_strides(comparison, fmax(comparison_strides(comparison), 0) + SETTLING_STRIDES);
    export->duration = comparison_period(comparison) * strides_in_loop(player, most_strides);
    export->settings.loop = true;
}

static void show_progress(const Footage *footage, long frame, FILE *progress)
{
    long percent = 100 * frame / footage->frames;
    if (frame == footage->frames)
        fputs("\r                     \r", progress);
    else if (frame == 0 || percent != 100 * (frame - 1) / footage->frames)
        fprintf(progress, "\ramble: recording %2ld%%", percent);
    fflush(progress);
}

/* A still is of the present moment. A film with a set number of frames to the stride keeps them
 * all, even if it must then play slowly. */
static Footage choose_footage(Export *export, const Recorder *recorder)
{
    Comparison *comparison = export->comparison;
    if (recorder->most_fps == 0)
        return (Footage){.start = comparison_time(comparison), .frames = 1};
    if (footage_is_stride(export))
        settle_into_loop(export, MOST_LOOP_STRIDES);
    if (!export->frames_given)
        return footage_whole(export, recorder->most_fps);
    export->fps = export->frames_given / comparison_period(comparison);
    return footage_whole(export, INFINITY);
}

/* `picture` is NULL for a format that has no pixels. */
static void film(const Export *export, const Footage *footage, const Recorder *recorder,
                 void *state, const Reel *reel, Picture *picture, FILE *progress)
{
    Screen *screen = screen_create();
    Rect area = {0, 0, reel->grid->cols, reel->grid->rows};
    for (long frame = 0; frame < footage->frames && !ferror(reel->out); frame++) {
        if (progress)
            show_progress(footage, frame, progress);
        footage_seek(footage, frame, export);
        screen_draw(screen, &export->settings, export->comparison, reel->grid, area);
        if (picture)
            picture_paint(picture);
        recorder->add_frame(state, (double)frame * footage->step,
                            (double)(frame + 1) * footage->step);
    }
    if (progress)
        show_progress(footage, footage->frames, progress);
    screen_destroy(screen);
}

static Reel reel_for(const Export *export, FILE *out)
{
    const Look *look = &export->settings.look;
    bool lit = style_is_lit(look->style);
    return (Reel){out, .lit = lit, .dithered = lit && !look->bare,
                  .transparent = look->bare && !look->background};
}

static bool record_screen(Export export, const RecordingFormat *format, FILE *out, FILE *progress)
{
    const Recorder *recorder = format->recorder;
    export.settings = text_settings(&export);
    if (export.settings.look.bare)
        export.settings = (ScreenSettings){.look = export.settings.look,
                                           .frames = export.settings.frames,
                                           .onion = export.settings.onion,
                                           .slowness = 1};
    export.settings.still = recorder->most_fps == 0;
    Footage footage = choose_footage(&export, recorder);
    Picture picture = format->library
                          ? picture_create(&export, picture_size(&export, recorder->most_fps > 0))
                          : (Picture){.grid = text_grid(&export, export.rows)};
    char title[256] = "";
    const Moment *now = player_now(export.player);
    text_append(title, sizeof title, "%s %s", now->creature->name, now->cue.motion->name);
    Reel reel = reel_for(&export, out);
    reel.grid = &picture.grid;
    reel.image = &picture.image;
    reel.title = text_clean(title);
    reel.seconds = footage.seconds;

    double cells = (double)footage.frames * export.cols * export.rows * (reel.lit ? 4 : 1);
    void *state = recorder->begin(&reel);
    if (state)
        film(&export, &footage, recorder, state, &reel, format->library ? &picture : NULL,
             cells > QUICK_CELLS ? progress : NULL);
    bool whole = state && recorder->end(state);
    picture_destroy(&picture);
    return whole;
}

/* Sprites are played round and round, so they are of a settled loop. */
static bool record_sheet(Export export, const Recorder *recorder, FILE *out)
{
    Plate plate = plate_choose(&export);
    if (export.settings.look.bare && plate.by_phase) {
        settle_into_loop(&export, int_min(plate.frames / LEAST_STRIDE_SPRITES, MOST_LOOP_STRIDES));
        plate.start = comparison_strides(export.comparison);
        plate.span = round(export.duration / comparison_period(export.comparison));
    }
    Image image = mount_plate(&plate);
    Reel reel = reel_for(&export, out);
    reel.image = &image;
    reel.dithered = false;
    void *state = recorder->begin(&reel);
    recorder->add_frame(state, 0, 0);
    bool whole = recorder->end(state);
    image_destroy(&image);
    return whole;
}

static bool check_size(const Export *export, const RecordingFormat *format, const char *path,
                       Fault *fault)
{
    if (!format->library && export->sheet)
        return fail(fault, FAULT_USAGE, "%s: a sheet is recorded as a .png or a .gif", path);
    PixelSize size = picture_size(export, false);
    if (format->library && (int_max(size.width, size.height) > IMAGE_MAX_SIDE || size.height < 1))
        return fail(fault, FAULT_USAGE, "%s: a picture has from 1x1 to %dx%d pixels, not %dx%d",
                    path, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, size.width, size.height);
    PixelSize least = picture_least_size(export);
    if (format->library && (size.width < least.width || size.height < least.height))
        return fail(fault, FAULT_USAGE, "%s: %dx%d cells need --pixels %dx%d or more, not %dx%d",
                    path, export->cols, export->rows, least.width, least.height, size.width,
                    size.height);
    if (!export->sheet)
        return true;
    Plate plate = plate_choose(export);
    return mount_fits(&plate, fault);
}

bool export_record(const Export *export, const char *path, FILE *progress, Fault *fault)
{
    const RecordingFormat *format = format_for(path, fault);
    AtomicFile file;
    if (!format || !check_size(export, format, path, fault) ||
        !atomic_file_open(&file, path, true, fault))
        return false;
    /* An image has no cells to fit the lit picture to. */
    Export filmed = *export;
    if (format->library && style_is_lit(filmed.settings.look.style))
        filmed.settings.look.style = STYLE_PIXELS;
    bool whole = export->sheet ? record_sheet(filmed, format->recorder, file.stream)
                               : record_screen(filmed, format, file.stream, progress);
    /* The commit says why a write failed. */
    if (whole || ferror(file.stream))
        return atomic_file_commit(&file, fault);
    atomic_file_abandon(&file);
    return fail(fault, FAULT_INPUT, "%s: not enough memory to record it; try a smaller size", path);
}
