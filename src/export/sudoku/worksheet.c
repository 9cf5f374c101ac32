#include "export/sudoku/worksheet.h"

#include "paint/sudoku/figures.h"
#include "solver/sudoku/solve.h"
#include "words/sudoku/techniques.h"

#include <glib/gi18n-lib.h>

#define ANSWERS_PER_PAGE 6
#define MARGIN 44.0
#define HEADING_HEIGHT 48.0
#define FOLIO_WIDTH 60.0
#define LABEL_HEIGHT 18.0
#define GAP 18.0
/* A grid is laid out at the size that it has on a screen, and scaled. */
#define GRID_SIZE 560.0

typedef struct {
  char *title;
  GArray *puzzles; /* of SudokuWorksheetPuzzle */
  guint per_page;
  guint n_pages;
} Worksheet;

static void
worksheet_free (gpointer data)
{
  Worksheet *sheet = data;

  g_free (sheet->title);
  g_array_unref (sheet->puzzles);
  g_free (sheet);
}

/* The side of a grid, when a page's grids stand in so many columns. */
static double
side_in_columns (PaintRect room, guint count, guint columns)
{
  guint rows = count / columns;

  return MIN ((room.width + GAP) / columns - GAP, (room.height + GAP) / rows - GAP - LABEL_HEIGHT);
}

/* The square for one grid, in whichever arrangement makes the grids largest on this paper. */
static PaintRect
place_grid (PaintRect room, guint count, guint index)
{
  guint columns = 1;

  for (guint tried = 2; tried <= count; tried++) {
    if (count % tried == 0 &&
        side_in_columns (room, count, tried) > side_in_columns (room, count, columns))
      columns = tried;
  }

  guint rows = count / columns;
  guint row = index / columns;
  double side = side_in_columns (room, count, columns);
  double width = (room.width + GAP) / columns;
  double height = (room.height + GAP) / rows;

  return (PaintRect){ room.x + (index % columns) * width + (width - GAP - side) / 2,
                      room.y + row * height + (height - GAP - side + LABEL_HEIGHT) / 2, side,
                      side };
}

static void
paint_puzzle (cairo_t *cr, const Palette *palette, const SudokuWorksheetPuzzle *puzzle,
              guint number, gboolean as_answer, PaintRect place)
{
  SudokuGrid digits = puzzle->givens;
  const char *remark = puzzle->unrated ? "" : sudoku_words_level (puzzle->level);

  if (puzzle->topic != NULL)
    remark = puzzle->topic;
  if (as_answer && !sudoku_solve_unique (&puzzle->givens, &digits))
    remark = _ ("No single solution");

  g_autoptr (Figure) figure = sudoku_figure_new (&puzzle->givens, &digits, NULL, NULL);
  g_autofree char *label = g_strdup_printf (C_ ("worksheet", "Puzzle %u"), number);
  double inset = place.width * 0.005;
  double y = place.y - LABEL_HEIGHT / 2;

  paint_set_colour (cr, palette->ink);
  paint_text (cr, label, (PaintPoint){ place.x + inset, y },
              (PaintTextStyle){ .size = 11, .weight = PANGO_WEIGHT_BOLD });
  paint_set_colour (cr, palette->muted);
  paint_text (cr, remark, (PaintPoint){ place.x + place.width - inset, y },
              (PaintTextStyle){ .size = 10, .align = PANGO_ALIGN_RIGHT });

  Palette on_paper = *palette;

  on_paper.surface = (PaintColour){ 1, 1, 1, 1 }; /* a tint would only cost ink */
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, place.width / GRID_SIZE, place.height / GRID_SIZE);
  figure_paint (figure, cr, (PaintRect){ 0, 0, GRID_SIZE, GRID_SIZE }, &on_paper);
  cairo_restore (cr);
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Worksheet *sheet = content;
  guint puzzle_pages = sudoku_worksheet_count_pages (sheet->puzzles->len, sheet->per_page, FALSE);
  gboolean answers = page >= puzzle_pages;
  guint count = answers ? ANSWERS_PER_PAGE : sheet->per_page;
  guint first = (answers ? page - puzzle_pages : page) * count;
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, width, height }, MARGIN);
  g_autofree char *folio = g_strdup_printf ("%u / %u", page + 1, sheet->n_pages);
  g_autoptr (PangoLayout) title = paint_layout_new (
    cr, sheet->title,
    (PaintTextStyle){ 14, PANGO_WEIGHT_BOLD, .wrap_width = room.width - FOLIO_WIDTH });

  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  paint_set_colour (cr, palette->ink);
  paint_layout (cr, title, (PaintPoint){ room.x, room.y + 8 });
  paint_text (cr, answers ? _ ("Answers") : _ ("Name: ______________________________"),
              (PaintPoint){ room.x, room.y + 32 }, (PaintTextStyle){ .size = 11 });
  paint_set_colour (cr, palette->muted);
  paint_text (cr, folio, (PaintPoint){ room.x + room.width, room.y + 8 },
              (PaintTextStyle){ .size = 10, .align = PANGO_ALIGN_RIGHT });

  room.y += HEADING_HEIGHT;
  room.height -= HEADING_HEIGHT;
  for (guint i = first; i < MIN (first + count, sheet->puzzles->len); i++)
    paint_puzzle (cr, palette, &g_array_index (sheet->puzzles, SudokuWorksheetPuzzle, i), i + 1,
                  answers, place_grid (room, count, i - first));
}

gboolean
sudoku_worksheet_fits (guint per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

guint64
sudoku_worksheet_count_pages (guint64 n_puzzles, guint per_page, gboolean with_answers)
{
  guint64 pages = n_puzzles / per_page + (n_puzzles % per_page != 0);

  return with_answers ? pages + sudoku_worksheet_count_pages (n_puzzles, ANSWERS_PER_PAGE, FALSE)
                      : pages;
}

ExportBook *
sudoku_worksheet_new (const char *title, const SudokuWorksheetPuzzle *puzzles, guint n_puzzles,
                      guint per_page, gboolean with_answers)
{
  g_return_val_if_fail (n_puzzles > 0 && sudoku_worksheet_fits (per_page), NULL);

  Worksheet *sheet = g_new (Worksheet, 1);

  sheet->puzzles = g_array_sized_new (FALSE, FALSE, sizeof *puzzles, n_puzzles);
  g_array_append_vals (sheet->puzzles, puzzles, n_puzzles);
  sheet->title = g_strdup (title != NULL && *title != '\0' ? title : _ ("Sudoku"));
  sheet->per_page = per_page;
  sheet->n_pages = sudoku_worksheet_count_pages (n_puzzles, per_page, with_answers);
  return export_book_new_a4 (sheet->n_pages, paint_page, sheet, worksheet_free);
}
