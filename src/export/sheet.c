/* A plate after Muybridge: numbered frames in ruled rows, each over the feet that are down in it.
 * The width sets how many go across; a frame is never so small that its legs run together. The
 * lanes of a comparison take turns, a row each, so that like moments stand one over another. */
#include "export/plate.h"
#include "export/text.h"
#include "hud/bars.h"
#include "hud/lane_view.h"
#include "hud/status.h"

enum { CAPTION_ROWS = 2, RULE = 1, LEAST_FRAME_COLS = 18, LEAST_FRAME_ROWS = 6 };

typedef struct Sheet {
    Plate plate;
    Comparison *comparison;
    ScreenSettings settings;
    LaneView views[LANE_MAX];
    Grid grid;
    int across;
    int cols, rows; /* of each picture */
} Sheet;

/* The fewest rows in which a creature reads, which is less where a cell holds several dots. */
static int legible_rows(Style style)
{
    return style == STYLE_BRAILLE ? 8 : style == STYLE_BLOCKS ? 11 : 13;
}

static void fit_frames(Sheet *sheet)
{
    const Export *export = sheet->plate.export;
    const Look *look = &sheet->settings.look;
    float cols_to_a_row = INFINITY;
    for (int i = 0; i < sheet->comparison->count; i++)
        cols_to_a_row =
            fminf(cols_to_a_row,
                  lane_view_proportion(&sheet->views[i], &sheet->comparison->lanes[i], look, 2));
    int room = export->cols + RULE, frames = sheet->plate.frames;
    int least = int_max((int)((float)legible_rows(look->style) * cols_to_a_row), LEAST_FRAME_COLS);
    int across = int_min(int_max((int)lroundf((float)room / (float)(least + RULE)), 1), frames);
    int down = (frames + across - 1) / across;
    sheet->across = (frames + down - 1) / down; /* so that the last row is nearly full */
    sheet->cols = room / sheet->across - RULE;
    sheet->rows = int_max((int)ceilf((float)sheet->cols / cols_to_a_row), LEAST_FRAME_ROWS);
    sheet->rows = int_min(sheet->rows, export->rows);
}

/* A heading for each lane, and a rule, come before the first band of frames. */
static int top_of_band(const Sheet *sheet, int band)
{
    int lanes = sheet->comparison->count;
    return lanes + RULE + band * (lanes * (sheet->rows + CAPTION_ROWS) + RULE);
}

static void draw_centred(Grid *grid, Rect area, int row, const char *text, Pen pen)
{
    Words shown = words_shorten(text, area.cols);
    int indent = (area.cols - grid_text_width(shown.text)) / 2;
    grid_text(grid, area.col + indent, area.row + row, area.cols, shown.text, pen);
}

static void draw_frame(Sheet *sheet, int frame)
{
    Rect area = {frame % sheet->across * (sheet->cols + RULE),
                 top_of_band(sheet, frame / sheet->across), sheet->cols, sheet->rows};
    Words title = plate_seek(&sheet->plate, frame);
    for (int i = 0; i < sheet->comparison->count; i++, area.row += area.rows + CAPTION_ROWS) {
        Lane *lane = &sheet->comparison->lanes[i];
        if (sheet->settings.force_plate) {
            LaneView *view = &sheet->views[i];
            view->peak = fmaxf(
                lane_view_weigh(view, lane, bars_range(sheet->comparison, lane, area.cols)), 0.1F);
        }
        lane_view_draw(&sheet->views[i], lane, &sheet->settings, (Shot){.plate = true},
                       &sheet->grid, area);
        draw_centred(&sheet->grid, area, area.rows, title.text, (Pen){.attributes = CELL_BOLD});
        draw_centred(&sheet->grid, area, area.rows + 1, plate_feet(lane, area.cols).text, (Pen){0});
        if (sheet->comparison->count > 1 && area.col == 0)
            grid_put(&sheet->grid, 1, area.row + area.rows, (uint32_t)('1' + i),
                     (Pen){.attributes = CELL_REVERSE});
    }
}

static void draw_rules(Sheet *sheet, int bands)
{
    Pen pen = grid_pen(&sheet->grid, 0x808080);
    int pitch = sheet->cols + RULE;
    for (int col = sheet->cols; col < sheet->across * pitch - RULE; col += pitch)
        for (int row = top_of_band(sheet, 0); row < sheet->grid.rows; row++)
            grid_put(&sheet->grid, col, row, u'│', pen);
    for (int band = 0; band <= bands; band++) {
        uint32_t junction = band == 0 ? u'┬' : band < bands ? u'┼' : u'┴';
        for (int col = 0; col < sheet->across * pitch - RULE; col++)
            grid_put(&sheet->grid, col, top_of_band(sheet, band) - RULE,
                     col % pitch == sheet->cols ? junction : u'─', pen);
    }
}

Grid sheet_grid(const Export *export)
{
    Sheet sheet = {
        plate_choose(export), export->comparison,
        .settings = {export->settings.look, .force_plate = export->settings.force_plate}};
    Comparison *comparison = export->comparison;
    fit_frames(&sheet);
    int bands = (sheet.plate.frames + sheet.across - 1) / sheet.across;
    sheet.grid = text_grid(export, top_of_band(&sheet, bands));
    if (lone_recording(comparison))
        plate_seek(&sheet.plate, sheet.plate.frames / 2); /* into the bout that is shown */
    for (int i = 0; i < comparison->count; i++)
        status_draw(&sheet.settings, comparison, &comparison->lanes[i], &sheet.grid,
                    (Rect){1, i, export->cols - 1, 1});
    for (int frame = 0; frame < sheet.plate.frames; frame++)
        draw_frame(&sheet, frame);
    draw_rules(&sheet, bands);
    for (int i = 0; i < comparison->count; i++)
        lane_view_destroy(&sheet.views[i]);
    return sheet.grid;
}

bool export_sheet(const Export *export, FILE *out, Fault *fault)
{
    Grid grid = sheet_grid(export);
    text_write_grid(&grid, out);
    grid_destroy(&grid);
    return text_finish(out, fault);
}
