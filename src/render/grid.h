/* A screenful of characters in memory. Everything visible is drawn here first, so that the
 * terminal, printed text and recordings all show the same picture. */
#pragma once

#include "render/colour.h"
#include "render/image.h"

enum { GRID_MAX_COLS = 1000, GRID_MAX_ROWS = 500 };

/* What the far end can show. Drawing code uses nothing beyond it. */
typedef enum Charset { CHARSET_ASCII, CHARSET_VT100, CHARSET_UNICODE } Charset;

typedef struct Cell {
    uint32_t glyph; /* a code point; 0 in the right half of a double-width character */
    Pen pen;
} Cell;

/* A blank looks the same in any pen but one that is reversed, or has a background or an image. */
static inline bool cell_is_blank(Cell cell)
{
    return cell.glyph == ' ' && !cell.pen.background &&
           !(cell.pen.attributes & (CELL_REVERSE | CELL_IMAGE));
}

/* The pen to write the cell with, which for a space is as near to the one in hand as will do. */
static inline Pen cell_pen(Cell cell, Pen held)
{
    if (cell.glyph != ' ' || (cell.pen.attributes | held.attributes) & CELL_REVERSE)
        return cell.pen;
    held.background = cell.pen.background;
    return held;
}

typedef struct Rect {
    int col, row, cols, rows;
} Rect;

typedef enum ImageProtocol { PROTOCOL_NONE, PROTOCOL_SIXEL, PROTOCOL_KITTY } ImageProtocol;

/* How a terminal shows images. */
typedef struct Graphics {
    ImageProtocol protocol;
    int cell_width, cell_height; /* in its own pixels */
    int colours;                 /* for sixel */
} Graphics;

typedef struct Grid {
    Cell *cells; /* row after row */
    int cols, rows;
    Charset charset;
    Palette palette;
    float aspect; /* a cell's height over its width */
    /* The pixels to render for each cell; 0 where the far end shows no images. */
    int cell_width, cell_height;
    Image image; /* under all the cells, once grid_image() has been called */
    Graphics graphics;
} Grid;

/* Blank, with an aspect of 2. */
Grid grid_create(int cols, int rows, Charset charset, Palette palette);
void grid_destroy(Grid *grid);
void grid_clear(Grid *grid, Rect area);
/* The part of the area that is on the grid. */
Rect grid_clip(const Grid *grid, Rect area);

static inline Cell *grid_cell(const Grid *grid, int col, int row)
{
    return &grid->cells[row * grid->cols + col];
}

/* A pen for glyphs on the terminal's own background. */
static inline Pen grid_pen(const Grid *grid, uint32_t rgb)
{
    return (Pen){.foreground = colour_legible(grid->palette, rgb)};
}

/* Sets the cell's size and aspect to suit. A very large screen is rendered at a fraction. */
void grid_set_graphics(Grid *grid, Graphics graphics);
/* The pixels under an area that is on the grid, to render into. The cell's size must be set. */
Image grid_image(Grid *grid, Rect area);
/* Makes those cells show their pixels, until something else is put in them. */
void grid_show_image(Grid *grid, Rect area);
int grid_count_image_cells(const Grid *grid, Rect area);

/* The glyph itself, or its stand-in where the charset lacks it. */
uint32_t charset_glyph(Charset charset, uint32_t glyph);

/* These clip to the grid, and put a stand-in for any glyph that its charset lacks. A pen with no
 * background leaves the cell's. */
void grid_put(Grid *grid, int col, int row, uint32_t glyph, Pen pen);
/* UTF-8, cut off after `cols` columns. Control characters and bad bytes show as '?'.
 * Returns the columns used. */
int grid_text(Grid *grid, int col, int row, int cols, const char *text, Pen pen);
int grid_text_width(const char *text);
