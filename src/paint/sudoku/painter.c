/* Paints from the back to the front: tints, lines, the proof, digits, the cursor. */
#include "paint/sudoku/painter.h"

#include <math.h>

#include "paint/sudoku/notes.h"
#include "paint/sudoku/proof.h"

static PaintRect
grid_rect (const SudokuLayout *layout)
{
  return (PaintRect){ layout->x, layout->y, SUDOKU_SIZE * layout->cell,
                      SUDOKU_SIZE * layout->cell };
}

/* How high the wave stands on a cell, from 0 to 1. It spreads from the middle. */
static double
wave_height (double progress, int cell)
{
  const double breadth = 0.4;
  double distance = hypot (sudoku_row_of (cell) - 4, sudoku_column_of (cell) - 4) / hypot (4, 4);
  double phase = (progress - distance * (1 - breadth)) / breadth;

  return phase > 0 && phase < 1 ? sin (phase * G_PI) : 0;
}

static void
paint_tints (const SudokuCanvas *canvas)
{
  const SudokuScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    double wave = wave_height (scene->celebration, cell);
    PaintColour colour = palette->accent;
    double share = 0;

    if (wave > 0) {
      colour = palette->placed;
      share = 0.45 * wave;
    } else if (sudoku_cells_has (scene->wrong, cell)) {
      colour = palette->removed;
      share = 0.15;
    } else if (sudoku_cells_has (scene->suspects, cell)) {
      colour = palette->reason;
      share = 0.24;
    } else if (scene->rivals[0].cells[cell] != 0) {
      colour = palette->reason;
      share = 0.14;
    } else if (scene->colours[0].cells[cell] != 0) {
      colour = palette->fills[scene->colours[0].cells[cell] - 1];
      share = palette->dark ? 0.5 : 0.75;
    } else if (scene->like_digit != 0 && scene->digits.cells[cell] == scene->like_digit) {
      share = 0.22;
    } else if (cell == scene->cursor || sudoku_cells_has (scene->selected, cell)) {
      share = 0.14;
    } else if (scene->tint_peers && scene->cursor >= 0 && sudoku_are_peers (cell, scene->cursor)) {
      share = 0.065;
    }
    if (share > 0)
      sudoku_canvas_fill (canvas, sudoku_layout_cell (&canvas->layout, cell),
                          sudoku_canvas_tint (canvas, colour, share));
  }
}

/* A tile within the cell: its shape tells it from any colour, which shows round it. */
static void
paint_lights (const SudokuCanvas *canvas)
{
  SudokuCells lit = canvas->scene->lit;
  double size = canvas->layout.cell;

  for (int cell; sudoku_cells_next (&lit, &cell);)
    paint_rounded_rect (canvas->cr,
                        paint_rect_inset (sudoku_layout_cell (&canvas->layout, cell), 0.07 * size),
                        0.2 * size);
  paint_set_colour (canvas->cr, paint_colour_with_alpha (canvas->palette->accent, 0.14));
  cairo_fill_preserve (canvas->cr);
  paint_set_colour (canvas->cr, paint_colour_with_alpha (canvas->palette->accent, 0.55));
  cairo_set_line_width (canvas->cr, sudoku_canvas_line_width (canvas, 0.014));
  cairo_stroke (canvas->cr);
}

/* Every `every`th line both ways, as rectangles so that they cover whole pixels. */
static void
paint_lines (const SudokuCanvas *canvas, int every, double share, PaintColour colour)
{
  PaintRect grid = grid_rect (&canvas->layout);
  /* However small the grid, a box's lines stay thicker than a cell's. */
  double width = MAX (sudoku_canvas_line_width (canvas, share), MIN (every, 2) * canvas->pixel);
  double before =
    canvas->pixel > 0 ? floor (width / canvas->pixel / 2 + 0.01) * canvas->pixel : width / 2;

  for (int i = 0; i <= SUDOKU_SIZE; i += every) {
    double offset = i * canvas->layout.cell - before;

    cairo_rectangle (canvas->cr, grid.x + offset, grid.y - before, width, grid.height + width);
    cairo_rectangle (canvas->cr, grid.x - before, grid.y + offset, grid.width + width, width);
  }
  paint_set_colour (canvas->cr, colour);
  cairo_fill (canvas->cr);
}

static void
paint_coordinates (SudokuCanvas *canvas)
{
  const SudokuLayout *layout = &canvas->layout;
  double gap = 0.24 * layout->cell;

  for (int i = 0; i < SUDOKU_SIZE; i++) {
    double along = (i + 0.5) * layout->cell;

    sudoku_canvas_digit (canvas, i + 1, SUDOKU_TYPE_COORDINATE,
                         (PaintPoint){ layout->x + along, layout->y - gap },
                         canvas->palette->muted);
    sudoku_canvas_digit (canvas, i + 1, SUDOKU_TYPE_COORDINATE,
                         (PaintPoint){ layout->x - gap, layout->y + along },
                         canvas->palette->muted);
  }
}

/* One solution's digit above a diagonal, the other's below. */
static void
paint_rivals (SudokuCanvas *canvas, int cell)
{
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  double apart = 0.2 * canvas->layout.cell;
  double reach = 0.3 * canvas->layout.cell;

  sudoku_canvas_line (canvas, (PaintPoint){ centre.x - reach, centre.y + reach },
                      (PaintPoint){ centre.x + reach, centre.y - reach }, 0.02,
                      canvas->palette->reason);
  for (int i = 0; i < 2; i++) {
    double offset = i == 0 ? -apart : apart;

    sudoku_canvas_digit (canvas, canvas->scene->rivals[i].cells[cell], SUDOKU_TYPE_RIVAL,
                         (PaintPoint){ centre.x + offset, centre.y + offset },
                         canvas->palette->entry);
  }
}

static void
paint_erased (SudokuCanvas *canvas, int cell)
{
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  double reach = 0.3 * canvas->layout.cell;

  sudoku_canvas_digit (canvas, sudoku_digits_first (canvas->scene->notes[cell]), SUDOKU_TYPE_ENTRY,
                       centre, canvas->palette->removed);
  sudoku_canvas_line (canvas, (PaintPoint){ centre.x - reach, centre.y + reach },
                      (PaintPoint){ centre.x + reach, centre.y - reach }, 0.04,
                      canvas->palette->removed);
}

static void
paint_corner_flag (const SudokuCanvas *canvas, int cell, PaintColour colour)
{
  PaintRect rect = sudoku_layout_cell (&canvas->layout, cell);
  double side = 0.24 * canvas->layout.cell;

  cairo_move_to (canvas->cr, rect.x + rect.width - side, rect.y);
  cairo_rel_line_to (canvas->cr, side, 0);
  cairo_rel_line_to (canvas->cr, 0, side);
  cairo_close_path (canvas->cr);
  paint_set_colour (canvas->cr, colour);
  cairo_fill (canvas->cr);
}

static void
paint_digit (SudokuCanvas *canvas, int cell)
{
  const SudokuScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  gboolean given = scene->givens.cells[cell] != 0;
  PaintColour colour = given ? palette->ink : palette->entry;

  if (sudoku_cells_has (scene->wrong, cell))
    colour = palette->removed;
  centre.y -= 0.09 * canvas->layout.cell * wave_height (scene->celebration, cell);
  sudoku_canvas_digit (canvas, scene->digits.cells[cell],
                       given ? SUDOKU_TYPE_GIVEN : SUDOKU_TYPE_ENTRY, centre, colour);
}

static gboolean
is_in_proof (const SudokuMarks *marks, int cell)
{
  for (int i = 0; i < SUDOKU_SIZE; i++)
    if (marks->candidates[cell][i] != SUDOKU_MARK_NONE)
      return TRUE;
  for (SudokuHouseKind kind = SUDOKU_HOUSE_ROW; kind <= SUDOKU_HOUSE_BOX; kind++)
    if (marks->houses[sudoku_house_of (cell, kind)] != SUDOKU_HOUSE_PLAIN)
      return TRUE;
  return marks->cells[cell] != SUDOKU_CELL_PLAIN;
}

static void
paint_cell (SudokuCanvas *canvas, int cell)
{
  const SudokuScene *scene = canvas->scene;
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  int written = scene->digits.cells[cell];
  int placed = sudoku_proof_large_digit (scene, cell);
  gboolean tentative = sudoku_cells_has (scene->tentative, cell);

  canvas->fade = 0;
  if (scene->marks.fades_rest && !is_in_proof (&scene->marks, cell))
    canvas->fade = canvas->palette->high_contrast ? 0.3 : 0.55;
  if (sudoku_cells_has (scene->wrong, cell))
    paint_corner_flag (canvas, cell, canvas->palette->removed);
  else if (sudoku_cells_has (scene->suspects, cell))
    paint_corner_flag (canvas, cell, canvas->palette->reason);

  if (scene->rivals[0].cells[cell] != 0)
    paint_rivals (canvas, cell);
  else if (sudoku_cells_has (scene->erased, cell))
    paint_erased (canvas, cell);
  else if (written != 0 && tentative)
    sudoku_paint_tentative_digit (canvas, written, SUDOKU_TYPE_ENTRY, centre);
  else if (written != 0)
    paint_digit (canvas, cell);
  else if (placed != 0 && tentative)
    sudoku_paint_tentative_digit (canvas, placed, SUDOKU_TYPE_GIVEN, centre);
  else if (placed != 0)
    sudoku_canvas_digit (canvas, placed, SUDOKU_TYPE_GIVEN, centre, canvas->palette->placed);
  else
    sudoku_paint_notes (canvas, cell);
}

/* Frames show on a coloured cell too. */
static void
paint_frames (const SudokuCanvas *canvas)
{
  const SudokuScene *scene = canvas->scene;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    PaintRect rect = sudoku_layout_cell (&canvas->layout, cell);

    if (sudoku_cells_has (scene->selected, cell) ||
        (cell == scene->cursor && !sudoku_cells_any (scene->selected)))
      sudoku_canvas_frame (canvas, rect, canvas->palette->accent, scene->cursor_notes);
  }
}

static void
paint_pause_sign (const SudokuCanvas *canvas)
{
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, SUDOKU_CELLS / 2);
  double cell = canvas->layout.cell;

  for (int i = 0; i < 2; i++)
    paint_rounded_rect (canvas->cr,
                        (PaintRect){ centre.x + (0.7 * i - 0.55) * cell, centre.y - 0.65 * cell,
                                     0.4 * cell, 1.3 * cell },
                        0.08 * cell);
  paint_set_colour (canvas->cr, canvas->palette->muted);
  cairo_fill (canvas->cr);
}

void
sudoku_paint (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  g_auto (SudokuCanvas) canvas = { .cr = cr, .palette = palette, .scene = scene };
  PaintColour heavy =
    palette->dark && !palette->high_contrast ? palette->muted : palette->ink; /* white glares */

  canvas.pixel = paint_is_raster (cr) ? paint_pixel_size (cr) : 0;
  canvas.layout = sudoku_layout_fit (width, height, canvas.scene->coordinates, canvas.pixel);

  cairo_save (cr);
  sudoku_canvas_fill (&canvas, grid_rect (&canvas.layout), palette->surface);
  if (canvas.scene->coordinates)
    paint_coordinates (&canvas);

  if (canvas.scene->veiled) {
    paint_lines (&canvas, 3, 0.036, palette->rule);
    paint_pause_sign (&canvas);
  } else {
    paint_tints (&canvas);
    paint_lights (&canvas);
    sudoku_paint_proof_tints (&canvas);
    paint_lines (&canvas, 1, 0.014, paint_colour_mix (palette->rule, palette->muted, 0.15));
    paint_lines (&canvas, 3, 0.038, heavy);
    sudoku_paint_proof_lines (&canvas);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      paint_cell (&canvas, cell);
    paint_frames (&canvas);
  }
  cairo_restore (cr);
}
