/* The grid is where a picture meets the limits of a terminal: every glyph passes through a table of
 * stand-ins. */
#include "render/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/glyph.h"
#include "base/integer.h"
#include "base/memory.h"

typedef struct StandIn {
    uint16_t glyph, vt100, ascii;
} StandIn;

/* In order of code point. The VT100 column uses only its special graphics, less the scan lines. */
static const StandIn STAND_INS[] = {
    {u'¯', '"', '"'},   {u'°', u'°', 'o'},  {u'±', u'±', '+'},  {u'²', '2', '2'},
    {u'´', '\'', '\''}, {u'·', u'·', '.'},  {u'¼', '+', '+'},   {u'½', '+', '+'},
    {u'¾', '+', '+'},   {u'×', 'x', 'x'},   {u'–', '-', '-'},   {u'—', '-', '-'},
    {u'•', u'·', '*'},  {u'…', '~', '~'},   {u'‾', '"', '"'},   {u'←', '<', '<'},
    {u'↑', '^', '^'},   {u'→', '>', '>'},   {u'↓', 'v', 'v'},   {u'−', '-', '-'},
    {u'─', u'─', '-'},  {u'━', '=', '='},   {u'│', u'│', '|'},  {u'┃', u'│', '|'},
    {u'┄', '-', '-'},   {u'┆', ':', ':'},   {u'┊', ':', ':'},   {u'┌', u'┌', '+'},
    {u'┐', u'┐', '+'},  {u'└', u'└', '+'},  {u'┘', u'┘', '+'},  {u'├', u'├', '+'},
    {u'┤', u'┤', '+'},  {u'┬', u'┬', '+'},  {u'┴', u'┴', '+'},  {u'┼', u'┼', '+'},
    {u'┿', u'┼', '#'},  {u'╋', u'┼', '#'},  {u'═', '=', '='},   {u'╭', u'┌', '.'},
    {u'╮', u'┐', '.'},  {u'╯', u'┘', '\''}, {u'╰', u'└', '\''}, {u'╱', '/', '/'},
    {u'╲', '\\', '\\'}, {u'╳', 'X', 'X'},   {u'╴', u'─', '-'},  {u'╵', '\'', '\''},
    {u'╶', u'─', '-'},  {u'╷', ',', ','},   {u'▀', '"', '"'},   {u'▄', 'm', 'm'},
    {u'█', u'▒', '#'},  {u'░', ':', ':'},   {u'▒', u'▒', '#'},  {u'▙', 'L', 'L'},
    {u'▟', 'J', 'J'},   {u'■', '#', '#'},   {u'▲', '^', '^'},   {u'▶', '>', '>'},
    {u'▸', '>', '>'},   {u'▼', 'v', 'v'},   {u'◀', '<', '<'},   {u'◆', u'◆', '*'},
    {u'○', 'o', 'o'},   {u'●', u'◆', '@'},
};

static const Cell BLANK = {.glyph = ' '};

Grid grid_create(int cols, int rows, Charset charset, Palette palette)
{
    Grid grid = {.cols = cols, .rows = rows, .charset = charset, .palette = palette, .aspect = 2};
    grid.cells = allocate((size_t)cols * (size_t)rows + 1, sizeof(Cell));
    grid_clear(&grid, (Rect){0, 0, cols, rows});
    return grid;
}

void grid_destroy(Grid *grid)
{
    free(grid->cells);
    image_destroy(&grid->image);
    *grid = (Grid){0};
}

Rect grid_clip(const Grid *grid, Rect area)
{
    int left = int_max(area.col, 0), top = int_max(area.row, 0);
    int right = int_min(area.col + area.cols, grid->cols);
    int bottom = int_min(area.row + area.rows, grid->rows);
    return right > left && bottom > top ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

void grid_clear(Grid *grid, Rect area)
{
    area = grid_clip(grid, area);
    Cell *first = grid_cell(grid, area.col, area.row);
    for (int col = 0; col < area.cols; col++)
        first[col] = BLANK;
    for (int row = 1; row < area.rows; row++)
        memcpy(first + row * grid->cols, first, (size_t)area.cols * sizeof(Cell));
}

void grid_set_graphics(Grid *grid, Graphics graphics)
{
    enum { MOST_PIXELS = 1920 * 1080 };
    image_destroy(&grid->image);
    grid->graphics = graphics;
    grid->cell_width = grid->cell_height = 0;
    if (!graphics.protocol)
        return;
    grid->aspect = (float)graphics.cell_height / (float)graphics.cell_width;
    int shrink = 1;
    do {
        grid->cell_width = (graphics.cell_width + shrink - 1) / shrink;
        grid->cell_height = (graphics.cell_height + shrink - 1) / shrink;
        shrink++;
    } while (grid->cell_width * grid->cell_height > MOST_PIXELS / (grid->cols * grid->rows));
}

Image grid_image(Grid *grid, Rect area)
{
    int width = grid->cell_width, height = grid->cell_height;
    if (grid->image.width != grid->cols * width || grid->image.height != grid->rows * height) {
        image_destroy(&grid->image);
        grid->image = image_create(grid->cols * width, grid->rows * height);
    }
    return image_part(&grid->image, area.col * width, area.row * height, area.cols * width,
                      area.rows * height);
}

/* Each takes the colour at its middle for a background, so that a glyph put there blends in. */
void grid_show_image(Grid *grid, Rect area)
{
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int col = area.col; col < area.col + area.cols; col++) {
            Rgba middle = *image_pixel(&grid->image, col * grid->cell_width + grid->cell_width / 2,
                                       row * grid->cell_height + grid->cell_height / 2);
            uint32_t rgb = (uint32_t)(middle.r << 16 | middle.g << 8 | middle.b);
            *grid_cell(grid, col, row) =
                (Cell){' ', {0, colour_nearest(grid->palette, rgb), CELL_IMAGE}};
        }
}

int grid_count_image_cells(const Grid *grid, Rect area)
{
    int count = 0;
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int col = area.col; col < area.col + area.cols; col++)
            count += (grid_cell(grid, col, row)->pen.attributes & CELL_IMAGE) != 0;
    return count;
}

static int compare_glyphs(const void *glyph, const void *stand_in)
{
    return (int)*(const uint32_t *)glyph - ((const StandIn *)stand_in)->glyph;
}

uint32_t charset_glyph(Charset charset, uint32_t glyph)
{
    if (glyph < 0x7F || charset == CHARSET_UNICODE)
        return glyph;
    const StandIn *found =
        bsearch(&glyph, STAND_INS, COUNT_OF(STAND_INS), sizeof(StandIn), compare_glyphs);
    if (!found)
        return '?';
    return charset == CHARSET_VT100 ? found->vt100 : found->ascii;
}

void grid_put(Grid *grid, int col, int row, uint32_t glyph, Pen pen)
{
    if (col < 0 || row < 0 || col >= grid->cols || row >= grid->rows)
        return;
    Cell *cell = grid_cell(grid, col, row);
    /* Half of a double-width character cannot be shown. */
    if (cell->glyph == 0 && col > 0)
        cell[-1] = BLANK;
    if (col + 1 < grid->cols && cell[1].glyph == 0)
        cell[1] = BLANK;
    if (!pen.background)
        pen.background = cell->pen.background;
    *cell = (Cell){charset_glyph(grid->charset, glyph), pen};
}

static void put_wide(Grid *grid, int col, int row, uint32_t glyph, Pen pen)
{
    grid_put(grid, col, row, '?', pen);
    grid_put(grid, col + 1, row, '?', pen);
    if (grid_clip(grid, (Rect){col, row, 2, 1}).cols == 2 && grid->charset == CHARSET_UNICODE) {
        grid_cell(grid, col, row)->glyph = glyph;
        grid_cell(grid, col + 1, row)->glyph = 0;
    }
}

int grid_text(Grid *grid, int col, int row, int cols, const char *text, Pen pen)
{
    int used = 0;
    while (*text) {
        uint32_t glyph;
        int width = glyph_take(&text, &glyph);
        if (used + width > cols)
            break;
        if (width == 1)
            grid_put(grid, col + used, row, glyph, pen);
        else if (width == 2)
            put_wide(grid, col + used, row, glyph, pen);
        used += width;
    }
    return used;
}

int grid_text_width(const char *text)
{
    int width = 0;
    for (uint32_t glyph; *text;)
        width += glyph_take(&text, &glyph);
    return width;
}
