/* Frames run left to right in bands, with a row in each band for each lane. Sprites are bare and
 * edge to edge. A plate's frames are ruled apart in black and numbered, on
 * a card with a title under them. */
#include "export/picture/mount.h"

#include "export/picture/font.h"
#include "hud/bars.h"
#include "hud/lane_view.h"
#include "hud/status.h"

static const uint32_t CARD = 0xEFE7D2, PRINT = 0x241C14;

/* In pixels. */
typedef struct SheetLayout {
    PixelSize frame, whole;
    int across, bands, lanes;
    int type; /* the pixels to a dot of the font; 0 for sprites, which have no margins either */
    int rule, margin, caption;
} SheetLayout;

static SheetLayout lay_out(const Plate *plate, int across)
{
    const Export *export = plate->export;
    SheetLayout layout = {picture_size(export, false), .across = across,
                          .bands = (plate->frames + across - 1) / across,
                          .lanes = export->comparison->count};
    if (!export->settings.look.bare)
        layout.type = int_max(int_min(layout.frame.width / 240, layout.frame.height / 135), 1);
    layout.rule = 3 * layout.type;
    layout.margin = 40 * layout.type;
    layout.caption = (FONT_ROWS + 2) * layout.type;
    int titles = 2 * FONT_ROWS * layout.type * (layout.lanes + 1);
    layout.whole =
        (PixelSize){2 * layout.margin + layout.rule + across * (layout.frame.width + layout.rule),
                    2 * layout.margin + layout.rule + titles +
                        layout.bands * layout.lanes * (layout.frame.height + layout.caption)};
    return layout;
}

static bool is_within_limit(const SheetLayout *layout)
{
    return int_max(layout->whole.width, layout->whole.height) <= IMAGE_MAX_SIDE;
}

/* Sprites go in the fewest rows, and a plate is half as wide again as it is high. Neither leaves
 * gaps if it can help it. */
static SheetLayout choose_layout(const Plate *plate)
{
    SheetLayout best = lay_out(plate, 1);
    float least = INFINITY;
    for (int across = 1; across <= int_min(plate->frames, IMAGE_MAX_SIDE); across++) {
        SheetLayout layout = lay_out(plate, across);
        float shape = fabsf(logf((float)layout.whole.width / (float)layout.whole.height / 1.7F));
        float cost =
            layout.type
                ? shape + (plate->frames % across ? 0.6F : 0)
                : (float)(layout.bands + (layout.bands * across - plate->frames) * plate->frames);
        if (is_within_limit(&layout) && cost < least) {
            least = cost;
            best = layout;
        }
    }
    return best;
}

bool mount_fits(const Plate *plate, Fault *fault)
{
    SheetLayout layout = choose_layout(plate);
    return is_within_limit(&layout) ||
           fail(fault, FAULT_USAGE,
                "%d frames of %dx%d do not fit in %dx%d pixels; ask for "
                "fewer --frames or smaller --pixels",
                plate->frames * layout.lanes, layout.frame.width, layout.frame.height,
                IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
}

/* A strip of the card that one line of type is set on. */
typedef struct TypeLine {
    Image strip;
    Grid grid;
} TypeLine;

static TypeLine type_line(const Image *card, int x, int y, int width, int type)
{
    int cols = int_max(int_min(width / (FONT_COLS * type), GRID_MAX_COLS), 1),
        used = int_min(cols * FONT_COLS * type, width);
    return (TypeLine){image_part(card, x + (width - used) / 2, y, used, FONT_ROWS * type),
                      grid_create(cols, 1, CHARSET_UNICODE, PALETTE_NONE)};
}

static void print_line(TypeLine *line, uint32_t paper, uint32_t ink, SystemFont *font)
{
    paint_glyphs(&line->grid, &line->strip, rgba_of(paper), rgba_of(ink), font);
    grid_destroy(&line->grid);
}

/* All is set to the left, so that it cannot be read with the next frame's. */
static void print_caption(TypeLine line, const char *title, Comparison *comparison, int lane,
                          SystemFont *font)
{
    int cols = line.grid.cols - 1, used = comparison->count > 1 ? 2 : 0;
    if (used)
        grid_put(&line.grid, 0, 0, (uint32_t)('1' + lane), (Pen){.attributes = CELL_REVERSE});
    used += grid_text(&line.grid, used, 0, cols - used, title, (Pen){.attributes = CELL_BOLD}) + 2;
    Words feet = plate_feet(&comparison->lanes[lane], cols - used);
    if (used + grid_text_width(feet.text) <= cols)
        grid_text(&line.grid, used, 0, cols - used, feet.text, (Pen){0});
    print_line(&line, PRINT, CARD, font);
}

/* Each lane's name and figures, in large type. */
static void print_titles(const SheetLayout *layout, const Export *export, const Image *card,
                         SystemFont *font)
{
    int height = FONT_ROWS * layout->type,
        y = card->height - layout->margin - 2 * height * layout->lanes - height / 2;
    for (int i = 0; i < layout->lanes; i++) {
        int type = layout->type * (layout->across > 2 ? 2 : 1);
        TypeLine line = type_line(card, layout->margin, y + 2 * height * i,
                                  card->width - 2 * layout->margin, type);
        status_draw(&(ScreenSettings){.look = export->settings.look}, export->comparison,
                    &export->comparison->lanes[i], &line.grid, (Rect){0, 0, line.grid.cols, 1});
        print_line(&line, CARD, PRINT, font);
    }
}

static Image blank_card(const SheetLayout *layout, Rgba paper)
{
    Image card = image_create(layout->whole.width, layout->whole.height);
    image_fill(&card, layout->type ? rgba_of(CARD) : paper);
    Image ruled = image_part(&card, layout->margin, layout->margin, card.width - 2 * layout->margin,
                             layout->rule + layout->bands * layout->lanes *
                                                (layout->frame.height + layout->caption));
    if (layout->type)
        image_fill(&ruled, rgba_of(PRINT));
    return card;
}

/* A plate is looked at from further off than a screen, where fine strokes on black would be dim.
 * So they spread by `spread` pixels, and their colours are lifted. */
static void embolden(const Image *frame, int spread)
{
    uint8_t lifted[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++)
        lifted[i] = (uint8_t)lroundf(UINT8_MAX * powf(glm_min((float)i / 215, 1), 0.75F));
    for (int y = frame->height - 1; y >= 0; y--) {
        for (int x = frame->width - 1; x >= 0; x--) {
            Rgba most = *image_pixel(frame, x, y);
            for (int i = 1; i < 4; i++) {
                Rgba near = *image_pixel(frame, int_max(x - i % 2 * spread, 0),
                                         int_max(y - i / 2 * spread, 0));
                most = near.r + near.g + near.b > most.r + most.g + most.b ? near : most;
            }
            *image_pixel(frame, x, y) =
                (Rgba){lifted[most.r], lifted[most.g], lifted[most.b], most.a};
        }
    }
}

/* Each motion has its own framing, but a script's sprites need one scale. It leaves room for what
 * only light shows. */
static float script_scale(const Plate *plate, LaneView *views, const ScreenSettings *settings,
                          const Grid *grid)
{
    Comparison *comparison = plate->export->comparison;
    float scale = INFINITY;
    for (int frame = 0; frame < plate->frames; frame++) {
        plate_seek(plate, frame);
        for (int i = 0; i < comparison->count; i++)
            scale =
                fminf(scale, lane_view_scale(&views[i], &comparison->lanes[i], settings,
                                             (Rect){0, 0, grid->cols, grid->rows}, grid->aspect));
    }
    return 0.9F * scale;
}

Image mount_plate(const Plate *plate)
{
    const Export *export = plate->export;
    SheetLayout layout = choose_layout(plate);
    Picture picture = picture_create(export, layout.frame);
    Image card = blank_card(&layout, picture.paper);
    LaneView views[LANE_MAX] = {0};
    ScreenSettings settings = {.look = export->settings.look,
                               .force_plate = export->settings.force_plate};
    Rect area = {0, 0, picture.grid.cols, picture.grid.rows};
    if (settings.look.bare && export->script_seconds > 0)
        settings.look.scale = script_scale(plate, views, &settings, &picture.grid);
    for (int frame = 0; frame < plate->frames; frame++) {
        Words title = plate_seek(plate, frame);
        for (int i = 0; i < layout.lanes; i++) {
            Lane *lane = &export->comparison->lanes[i];
            int x = layout.margin + layout.rule +
                    frame % layout.across * (layout.frame.width + layout.rule);
            int y =
                layout.margin + layout.rule +
                (frame / layout.across * layout.lanes + i) * (layout.frame.height + layout.caption);
            grid_clear(&picture.grid, area);
            if (settings.force_plate)
                views[i].peak =
                    fmaxf(lane_view_weigh(&views[i], lane,
                                          bars_range(export->comparison, lane, area.cols)),
                          0.1F);
            lane_view_draw(&views[i], lane, &settings, (Shot){.plate = true}, &picture.grid, area);
            picture_paint(&picture);
            Image place = image_part(&card, x, y, layout.frame.width, layout.frame.height);
            image_copy(&place, &picture.image);
            if (layout.type && !style_is_lit(settings.look.style))
                embolden(&place, place.width / area.cols >= 2 * FONT_COLS);
            if (layout.type)
                print_caption(
                    type_line(&card, x, y + place.height + layout.type, place.width, layout.type),
                    title.text, export->comparison, i, picture.font);
        }
    }
    if (layout.type)
        print_titles(&layout, export, &card, picture.font);
    for (int i = 0; i < layout.lanes; i++)
        lane_view_destroy(&views[i]);
    picture_destroy(&picture);
    return card;
}
