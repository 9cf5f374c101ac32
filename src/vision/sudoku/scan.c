#include "vision/sudoku/scan.h"

#include <math.h>

#include "solver/sudoku/solve.h"
#include "vision/sudoku/finder.h"
#include "vision/sudoku/givens.h"
#include "vision/sudoku/marks.h"
#include "vision/sudoku/rule.h"
#include "vision/sudoku/shades.h"

enum {
  SURE_DIGITS = 12,  /* so many of the cells with the strongest ink hold digits */
  SURE_HAND = 5,     /* so many clearly written digits show a hand */
  TURN_MARGIN = 20,  /* the lead, in log odds, that settles which way is up */
  LEAST_MERIT = 5,   /* of a Sudoku */
  ENOUGH_MERIT = 12, /* to look no further */
};

static const float sure = 0.9F, sure_log_odds = 2;
static const float faint =
  0.25F; /* of the usual contrast: fainter ink is not darkened for the network */

typedef struct {
  CellInk ink[SUDOKU_CELLS];
  DigitGuess guess[SUDOKU_CELLS];
  float usual_contrast, usual_height; /* of a digit */
  gboolean zoomed;
} Cells;

static int
higher_first (gconstpointer a, gconstpointer b)
{
  const float difference = *(const float *) b - *(const float *) a;

  return (difference > 0) - (difference < 0);
}

static float
median_of (float *values, int count)
{
  qsort (values, count, sizeof (float), higher_first);
  return MAX (values[count / 2], 1);
}

static void
measure_cells (const Photo *straight, Cells *cells)
{
  float contrasts[SUDOKU_CELLS], heights[SUDOKU_CELLS] = { 0 };
  int n_heights = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    cell_measure_ink (straight, cell, &cells->ink[cell]);
    contrasts[cell] = cells->ink[cell].contrast;
  }
  qsort (contrasts, SUDOKU_CELLS, sizeof (float), higher_first);
  cells->usual_contrast = MAX (contrasts[SURE_DIGITS], 12);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (cells->ink[cell].contrast >= cells->usual_contrast)
      heights[n_heights++] = (float) cells->ink[cell].height;
  cells->usual_height = median_of (heights, n_heights);
}

static DigitGuess
read_cell (const DigitNetwork *network, const Cells *cells, int cell, int turns)
{
  if (cells->ink[cell].contrast < 0.06F * cells->usual_contrast)
    return (DigitGuess){ .chance = { 1 } };

  const DigitImage image = cell_image (&cells->ink[cell], faint * cells->usual_contrast, turns);
  return digit_network_read (network, &image);
}

/* The quarter turns anticlockwise that set the digits upright. */
static int
count_turns (const DigitNetwork *network, const Cells *cells)
{
  float against[4] = { 0, 2, 2, 2 }, lead = 0;
  int best = 0;

  for (int cell = 0; cell < SUDOKU_CELLS && lead < TURN_MARGIN; cell++) {
    if (cells->ink[cell].contrast < cells->usual_contrast)
      continue;
    for (int turns = 0; turns < 4; turns++) {
      const DigitGuess guess = read_cell (network, cells, cell, turns);

      against[turns] += CLAMP (guess.turned, -5, 5) * (1 - guess.chance[0]);
    }
    for (int turns = 0; turns < 4; turns++)
      if (against[turns] < against[best])
        best = turns;
    lead = INFINITY;
    for (int other = 1; other < 4; other++)
      lead = MIN (lead, against[(best + other) % 4] - against[best]);
  }
  return best;
}

static SudokuMesh
turned_once (const SudokuMesh *mesh)
{
  SudokuMesh turned;

  for (int row = 0; row <= SUDOKU_SIZE; row++)
    for (int column = 0; column <= SUDOKU_SIZE; column++)
      turned.node[row][column] = mesh->node[column][SUDOKU_SIZE - row];
  return turned;
}

/* The network sees one cell, and cannot know that a mark in the middle of it is small. */
static void
read_digits (const DigitNetwork *network, Cells *cells, SudokuScan *scan)
{
  float heights[SUDOKU_CELLS] = { 0 }, strokes[SUDOKU_CELLS] = { 0 };
  int n_printed = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const DigitGuess guess = cells->guess[cell] = read_cell (network, cells, cell, 0);

    if (guess.chance[0] < 0.01F && guess.written < 0) {
      heights[n_printed] = (float) cells->ink[cell].height;
      strokes[n_printed++] = cells->ink[cell].stroke;
    }
  }

  const float height = median_of (heights, n_printed), stroke = median_of (strokes, n_printed);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const DigitGuess *guess = &cells->guess[cell];
    const CellInk *ink = &cells->ink[cell];
    const int digit = digit_guess_best (guess);
    /* Among small digits, a pixel of height says less than thin strokes do. */
    const gboolean is_thin = cells->zoomed && ink->stroke < 0.75F * stroke;
    const float least = is_thin ? 0.95F : guess->written > 0 ? 0.5F : 0.68F;
    const float size = (float) ink->height / height;
    /* Blur turns thin strokes into pale ones. */
    const gboolean is_pale =
      cells->zoomed && ink->contrast < 0.35F * cells->usual_contrast && guess->chance[0] > 0.01F;
    const gboolean is_small = size < least && (is_thin || ink->height < DIGIT_SIDE / 3);

    scan->digits.cells[cell] = is_small || is_pale ? 0 : digit;
    scan->doubtful[cell] = guess->chance[digit] < sure || (digit != 0 && is_pale && !is_small) ||
                           (digit != 0 && size > least - 0.1F && size < MAX (least, 0.72F));
  }
}

/* The clearly written digits show how this hand writes. An unclear one that is much shorter is a
 * pair of notes, and a cell as faint as the faintest may hold one more. */
static void
review_handwriting (const Cells *cells, SudokuScan *scan)
{
  float heights[SUDOKU_CELLS], faintest = INFINITY;
  int n_written = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (scan->digits.cells[cell] != 0 && !scan->doubtful[cell] &&
        cells->guess[cell].written > sure_log_odds) {
      heights[n_written++] = (float) cells->ink[cell].height;
      faintest = MIN (faintest, cells->ink[cell].contrast);
    }
  if (n_written < SURE_HAND)
    return;

  const float height = median_of (heights, n_written);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const DigitGuess *guess = &cells->guess[cell];
    const CellInk *ink = &cells->ink[cell];

    if (guess->written < sure_log_odds)
      continue;
    if (guess->chance[scan->digits.cells[cell]] < sure && (float) ink->height < 0.75F * height)
      scan->digits.cells[cell] = 0;
    if (scan->digits.cells[cell] == 0 && ink->contrast > 0.75F * faintest &&
        ink->contrast < faint * cells->usual_contrast)
      scan->doubtful[cell] = TRUE;
  }
}

/* How much it reads like a Sudoku: clear digits count for it, and clashing ones against. */
static int
merit_of (const SudokuScan *scan)
{
  gboolean clashing[SUDOKU_CELLS];
  int merit = -sudoku_grid_mark_clashes (&scan->digits, clashing) / 2;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    merit += scan->digits.cells[cell] != 0 && !scan->doubtful[cell] && !clashing[cell];
  return merit;
}

/* Sets the scan's corners and picture, and measures its cells. */
static void
straighten (const DigitNetwork *network, const Photo *photo, SudokuMesh mesh, SudokuScan *scan,
            Cells *cells)
{
  scan->straight = cells_straighten (photo, &mesh, 1);
  measure_cells (scan->straight, cells);

  const int turns = count_turns (network, cells);
  for (int i = 0; i < turns; i++)
    mesh = turned_once (&mesh);
  if (turns > 0) {
    g_autoptr (Photo) sideways = scan->straight;

    scan->straight = cells_turn (sideways, turns);
    measure_cells (scan->straight, cells);
  }
  scan->corners = (PhotoGrid){ { mesh.node[0][0], mesh.node[0][SUDOKU_SIZE],
                                 mesh.node[SUDOKU_SIZE][SUDOKU_SIZE], mesh.node[SUDOKU_SIZE][0] } };

  /* Some programs draw digits as small as others draw marks. */
  cells->zoomed = cells->usual_height < DIGIT_SIDE / 3.0;
  if (cells->zoomed) {
    g_autoptr (Photo) closer = cells_straighten (photo, &mesh, 1.6);

    measure_cells (closer, cells);
  }
}

/* Where nobody has clearly written, a stray scrawl is a crease or the page behind. */
static void
drop_scrawls (SudokuScan *scan, const Cells *cells)
{
  const DigitGuess *guess = cells->guess;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (scan->digits.cells[cell] != scan->givens.cells[cell] && !scan->doubtful[cell])
      return;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (guess[cell].written > 0 && guess[cell].chance[scan->digits.cells[cell]] < sure &&
        !shades_is_highlighted (&scan->givens, cells->ink, cell))
      scan->digits.cells[cell] = scan->givens.cells[cell];
}

/* Print that shows through from the page behind is paler than a pencil. */
static void
read_marks (const DigitNetwork *network, const Cells *cells, SudokuScan *scan)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (scan->digits.cells[cell] != 0)
      continue;
    scan->marks[cell] = marks_read (network, scan->straight, cell, 0.15F * cells->usual_contrast);
    if (scan->marks[cell] == 0 && !scan->lacks_marks)
      scan->lacks_marks =
        marks_are_present (scan->straight, cell, &cells->ink[cell], 0.3F * cells->usual_contrast);
  }
}

static SudokuScan *
read_grid (const DigitNetwork *network, const Photo *photo, const Pyramid *pyramid,
           const PhotoGrid *corners, int *merit)
{
  SudokuScan *scan = g_new0 (SudokuScan, 1);
  g_autofree Cells *cells = g_new (Cells, 1);
  float entered[SUDOKU_CELLS];

  straighten (network, photo, lines_trace (pyramid, corners), scan, cells);
  read_digits (network, cells, scan);
  review_handwriting (cells, scan);
  *merit = merit_of (scan);

  givens_weigh (&scan->digits, cells->ink, cells->guess, entered);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const int digit = scan->digits.cells[cell];

    scan->givens.cells[cell] = entered[cell] < 0 ? digit : 0;
    scan->doubtful[cell] |= digit != 0 && fabsf (entered[cell]) < sure_log_odds;
  }
  read_marks (network, cells, scan);
  drop_scrawls (scan, cells);
  rule_review (scan, cells->guess, entered);
  return scan;
}

SudokuScan *
sudoku_scan_at (const DigitNetwork *network, const Photo *photo, const PhotoGrid *corners)
{
  g_return_val_if_fail (photo_grid_is_convex (corners), NULL);

  g_autoptr (Pyramid) pyramid = pyramid_new (photo);
  int merit;
  g_autoptr (SudokuScan) scan = read_grid (network, photo, pyramid, corners, &merit);

  return merit >= LEAST_MERIT ? g_steal_pointer (&scan) : NULL;
}

static SudokuScan *
find_among (const DigitNetwork *network, const Photo *photo, int most_tried)
{
  g_autoptr (Pyramid) pyramid = pyramid_new (photo);
  SudokuFind grids[SUDOKU_MOST_FINDS];
  const int n_grids = sudoku_find_grids (pyramid, grids);
  SudokuScan *best = NULL;
  int most = LEAST_MERIT - 1;

  /* A crossword has the lines too, so the digits have the last word. */
  for (int i = 0; i < MIN (n_grids, most_tried) && most < ENOUGH_MERIT; i++) {
    int merit;
    g_autoptr (SudokuScan) scan = read_grid (network, photo, pyramid, &grids[i].corners, &merit);

    if (merit > most && (!grids[i].is_part || sudoku_solve_unique (&scan->givens, NULL))) {
      most = merit;
      g_clear_pointer (&best, sudoku_scan_free);
      best = g_steal_pointer (&scan);
    }
  }
  return best;
}

SudokuScan *
sudoku_scan_find (const DigitNetwork *network, const Photo *photo)
{
  return find_among (network, photo, SUDOKU_MOST_FINDS);
}

SudokuScan *
sudoku_scan_glance (const DigitNetwork *network, const Photo *frame)
{
  return find_among (network, frame, 1);
}

void
sudoku_scan_free (SudokuScan *scan)
{
  photo_unref (scan->straight);
  g_free (scan);
}
