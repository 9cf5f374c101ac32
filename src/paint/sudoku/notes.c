#include "paint/sudoku/notes.h"

#include <math.h>

#include "paint/sudoku/proof.h"

/* In cells. */
#define CENTRE_PITCH 0.19
#define CENTRE_LINE 0.24
#define MOST_IN_LINE 4
#define CRAMPED_SCALE 0.66

typedef enum {
  NOTES_IN_PLACE, /* each digit has its ninth of the cell */
  NOTES_CRAMPED,  /* the same, drawn in to leave room for corner notes */
  NOTES_CENTRED,
} NoteLayout;

/* A proof's rings and arrows go to the digits' own places, and need the whole cell. */
static gboolean
has_marked_note (const SudokuScene *scene, int cell)
{
  for (int i = 0; i < SUDOKU_SIZE; i++)
    if (scene->marks.candidates[cell][i] != SUDOKU_MARK_NONE)
      return TRUE;
  return FALSE;
}

static NoteLayout
choose_layout (const SudokuScene *scene, int cell)
{
  if (has_marked_note (scene, cell))
    return NOTES_IN_PLACE;
  if (scene->centres_notes)
    return NOTES_CENTRED;
  return scene->corners[cell] != 0 ? NOTES_CRAMPED : NOTES_IN_PLACE;
}

static PaintPoint
place_note (const SudokuScene *scene, const SudokuLayout *layout, int cell, int digit)
{
  PaintPoint own = sudoku_layout_note (layout, cell, digit);
  PaintPoint at = sudoku_layout_centre (layout, cell);
  NoteLayout kind = choose_layout (scene, cell);

  if (kind == NOTES_IN_PLACE)
    return own;
  if (kind == NOTES_CRAMPED)
    return (PaintPoint){ at.x + (own.x - at.x) * CRAMPED_SCALE,
                         at.y + (own.y - at.y) * CRAMPED_SCALE };

  int count = MAX (sudoku_digits_count (scene->notes[cell]), 1);
  int index = sudoku_digits_count (scene->notes[cell] & (sudoku_digit_bit (digit) - 1));
  int n_lines = (count + MOST_IN_LINE - 1) / MOST_IN_LINE;
  int per_line = (count + n_lines - 1) / n_lines;
  int line = index / per_line;
  int in_line = MIN (per_line, count - line * per_line);

  at.x += (index % per_line - (in_line - 1) / 2.0) * CENTRE_PITCH * layout->cell;
  at.y += (line - (n_lines - 1) / 2.0) * CENTRE_LINE * layout->cell;
  return at;
}

static void
paint_disc (const SudokuCanvas *canvas, NoteLayout kind, PaintPoint at, PaintColour colour)
{
  double height = (kind == NOTES_CRAMPED ? 0.21 : 0.29) * canvas->layout.cell;
  double width = kind == NOTES_IN_PLACE ? height : CENTRE_PITCH * canvas->layout.cell;

  paint_set_colour (canvas->cr, colour);
  paint_rounded_rect (canvas->cr, (PaintRect){ at.x - width / 2, at.y - height / 2, width, height },
                      width / 2);
  cairo_fill (canvas->cr);
}

static void
paint_corner_notes (SudokuCanvas *canvas, int cell)
{
  /* The corners, then the middles of the sides. */
  static const PaintPoint places[SUDOKU_SIZE] = { { -1, -1 },   { 1, -1 },   { -1, 1 },
                                                  { 1, 1 },     { 0, -1 },   { 0, 1 },
                                                  { -0.5, -1 }, { 0.5, -1 }, { -0.5, 1 } };
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  SudokuDigits left = canvas->scene->corners[cell];
  double reach = 0.35 * canvas->layout.cell;

  for (int digit, n = 0; sudoku_digits_next (&left, &digit); n++)
    sudoku_canvas_digit (
      canvas, digit, SUDOKU_TYPE_MARKED_NOTE,
      (PaintPoint){ centre.x + places[n].x * reach, centre.y + places[n].y * reach },
      canvas->palette->entry);
}

void
sudoku_paint_notes (SudokuCanvas *canvas, int cell)
{
  const SudokuScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;
  NoteLayout kind = choose_layout (scene, cell);
  SudokuType plain = kind == NOTES_CRAMPED ? SUDOKU_TYPE_CRAMPED_NOTE : SUDOKU_TYPE_NOTE;
  SudokuType bold = kind == NOTES_CRAMPED ? SUDOKU_TYPE_CRAMPED_NOTE : SUDOKU_TYPE_MARKED_NOTE;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    SudokuMark mark = scene->marks.candidates[cell][digit - 1];
    int colour = scene->colours[digit].cells[cell];

    if (mark == SUDOKU_MARK_NONE && !sudoku_digits_has (scene->notes[cell], digit))
      continue;

    PaintPoint at = place_note (scene, &canvas->layout, cell, digit);

    /* Within a guess, a placement is only supposed. */
    if (mark == SUDOKU_MARK_PLACED && sudoku_cells_has (scene->tentative, cell))
      mark = SUDOKU_MARK_ON;
    if (mark != SUDOKU_MARK_NONE) {
      sudoku_paint_marked_note (canvas, digit, mark, at);
    } else if (colour != 0 || digit == scene->like_digit) {
      paint_disc (canvas, kind, at,
                  colour != 0 ? palette->fills[colour - 1]
                              : sudoku_canvas_tint (canvas, palette->accent, 0.3));
      sudoku_canvas_digit (canvas, digit, bold, at, colour != 0 ? palette->on_fill : palette->ink);
    } else {
      sudoku_canvas_digit (canvas, digit, plain, at,
                           scene->colours[0].cells[cell] != 0 ? palette->ink : palette->muted);
    }
  }
  if (!has_marked_note (scene, cell))
    paint_corner_notes (canvas, cell);
}

int
sudoku_scene_note_at (const SudokuScene *scene, const SudokuLayout *layout, PaintPoint point)
{
  int cell = sudoku_layout_cell_at (layout, point);
  SudokuDigits left = scene->notes[cell];

  if (choose_layout (scene, cell) == NOTES_IN_PLACE)
    return sudoku_layout_note_at (layout, point);
  for (int digit; sudoku_digits_next (&left, &digit);) {
    PaintPoint at = place_note (scene, layout, cell, digit);

    if (fabs (point.x - at.x) <= CENTRE_PITCH / 2 * layout->cell &&
        fabs (point.y - at.y) <= CENTRE_LINE / 2 * layout->cell)
      return digit;
  }
  return 0;
}
