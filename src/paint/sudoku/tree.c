/* The search tree. While the search runs it is the path, with a row for each choice, and each
 * branch that failed folded into a node with its count of positions. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/sudoku/diagram.h"
#include "words/list.h"
#include "words/sudoku/phrases.h"

#define FEWEST_ROWS 3
#define MOST_ROWS 4
#define LEAST_ROW_HEIGHT 60
/* In text sizes: */
#define ROW_PITCH 3.5
#define NODE_PITCH 3.4
#define NODE_RADIUS 0.8
#define LABEL_WIDTH 2.8
#define LEAST_WIDTH 15.0
#define WIDEST_PATH 20.0

typedef enum {
  NODE_FAILED,
  NODE_ON_PATH,
  NODE_UNTRIED,
} NodeKind;

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  double width, em;
} Canvas;

static void
paint_edge (const Canvas *canvas, PaintPoint from, PaintPoint to, NodeKind kind)
{
  const Palette *palette = canvas->palette;

  paint_set_colour (canvas->cr, kind == NODE_ON_PATH
                                  ? palette->accent
                                  : paint_colour_mix (palette->rule, palette->muted, 0.3));
  cairo_set_line_width (canvas->cr, canvas->em * (kind == NODE_ON_PATH ? 0.16 : 0.07));
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  cairo_stroke (canvas->cr);
}

static void
paint_node (const Canvas *canvas, PaintPoint at, double radius, const char *text, NodeKind kind)
{
  const Palette *palette = canvas->palette;
  cairo_t *cr = canvas->cr;
  PaintColour colour = kind == NODE_FAILED    ? palette->removed
                       : kind == NODE_ON_PATH ? palette->accent
                                              : palette->muted;
  double dash = 0.3 * radius, reach = 0.95 * radius;

  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  paint_set_colour (cr, kind == NODE_ON_PATH ? colour : palette->background);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, 0.09 * radius);
  cairo_set_dash (cr, &dash, kind == NODE_UNTRIED, 0);
  if (kind == NODE_FAILED) {
    cairo_move_to (cr, at.x - reach, at.y + reach);
    cairo_line_to (cr, at.x + reach, at.y - reach);
  }
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  paint_set_colour (cr, kind == NODE_ON_PATH ? palette->background : colour);
  paint_text (cr, text, at,
              (PaintTextStyle){ 1.35 * radius, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
}

/* A triangle stands for all that was searched under a node. */
static void
paint_subtree (const Canvas *canvas, PaintPoint node, double room, guint32 positions)
{
  g_autofree char *count = words_number (positions);
  double em = canvas->em, half = MIN (1.1 * em, room / 2);

  cairo_move_to (canvas->cr, node.x, node.y);
  cairo_rel_line_to (canvas->cr, half, 2 * em);
  cairo_rel_line_to (canvas->cr, -2 * half, 0);
  paint_set_colour (canvas->cr, paint_colour_with_alpha (canvas->palette->removed, 0.16));
  cairo_fill (canvas->cr);
  paint_set_colour (canvas->cr, canvas->palette->ink);
  paint_fitted_text (canvas->cr, count, (PaintPoint){ node.x, node.y + 1.5 * em },
                     (PaintTextStyle){ 0.8 * em, 0, PANGO_ALIGN_CENTER }, 0.9 * room);
}

/* Returns the foot of the node that is on the path. */
static PaintPoint
paint_row (const Canvas *canvas, const SudokuChoice *choice, PaintPoint parent, double y,
           gboolean is_dead_end)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  double em = canvas->em, left = LABEL_WIDTH * em;
  int n_nodes = MAX (sudoku_digits_count (choice->candidates), 1);
  double pitch = MIN (NODE_PITCH * em, (canvas->width - left) / n_nodes);
  double radius = MIN (NODE_RADIUS * em, 0.44 * pitch);
  double half = n_nodes * pitch / 2;
  PaintPoint at = { MIN (MAX (parent.x, left + half), canvas->width - half) - half + pitch / 2, y };
  PaintPoint foot = parent;
  SudokuDigits digits = choice->candidates;

  paint_set_colour (canvas->cr, canvas->palette->muted);
  paint_text (canvas->cr, sudoku_say_cell (pool, choice->cell), (PaintPoint){ 0, y },
              (PaintTextStyle){ .size = 0.95 * em, .wrap_width = left });
  if (digits == 0) {
    paint_edge (canvas, parent, at, NODE_UNTRIED);
    paint_node (canvas, at, radius, is_dead_end ? "" : "?",
                is_dead_end ? NODE_FAILED : NODE_UNTRIED);
  }
  for (int digit; sudoku_digits_next (&digits, &digit); at.x += pitch) {
    guint32 wasted = choice->wasted[digit - 1];
    NodeKind kind = wasted > 0 ? NODE_FAILED : digit == choice->digit ? NODE_ON_PATH : NODE_UNTRIED;

    paint_edge (canvas, parent, (PaintPoint){ at.x, y - radius }, kind);
    if (wasted > 1)
      paint_subtree (canvas, at, pitch, wasted);
    paint_node (canvas, at, radius, sudoku_say (pool, "%d", digit), kind);
    if (kind == NODE_ON_PATH)
      foot = (PaintPoint){ at.x, y + radius };
  }
  return foot;
}

static void
paint_path (const Canvas *canvas, const SudokuBacktrack *search, int n_rows, double pitch)
{
  int first = MAX (search->depth - n_rows, 0);
  PaintPoint parent = { (canvas->width + LABEL_WIDTH * canvas->em) / 2, 1.5 * canvas->em };
  g_autofree char *above =
    first == 0
      ? g_strdup (_ ("The puzzle"))
      : g_strdup_printf (ngettext ("%d more cell above", "%d more cells above", first), first);

  paint_set_colour (canvas->cr, canvas->palette->muted);
  paint_text (canvas->cr, above, (PaintPoint){ parent.x, 0.7 * canvas->em },
              (PaintTextStyle){ canvas->em, 0, PANGO_ALIGN_CENTER });
  for (int i = first; i < search->depth; i++)
    parent =
      paint_row (canvas, &search->path[i], parent, 0.4 * canvas->em + (i - first + 1) * pitch,
                 search->event == SUDOKU_BACKTRACK_DEAD_END);
}

/* A position stands over its first child, and every dead end takes a new column. */
static void
paint_whole (const Canvas *canvas, const SudokuRun *run, double height)
{
  const GByteArray *depths = run->depths;
  cairo_t *cr = canvas->cr;
  double margin = 0.4 * canvas->em;
  int n_columns = 1, deepest = 1, column = 0, columns[SUDOKU_CELLS + 1] = { 0 };

  for (guint i = 1; i < depths->len; i++) {
    n_columns += depths->data[i] <= depths->data[i - 1];
    deepest = MAX (deepest, depths->data[i]);
  }

  PaintPoint pitch = { MIN ((canvas->width - 2 * margin) / n_columns, canvas->em),
                       (height - 2 * margin - 1.6 * canvas->em) / deepest };
  PaintPoint root = { (canvas->width - (n_columns - 1) * pitch.x) / 2, margin };
  double line = CLAMP (0.5 * pitch.x, paint_pixel_size (cr), 0.12 * canvas->em);

  /* Upright rectangles, because cairo fills thousands of those far faster than it strokes lines. */
  for (guint i = 0; i < depths->len; i++) {
    int depth = depths->data[i];

    column += i > 0 && depth <= depths->data[i - 1];
    columns[depth] = column;

    double from = root.x + columns[depth - 1] * pitch.x - line / 2,
           y = root.y + (depth - 1) * pitch.y;
    double across = (column - columns[depth - 1]) * pitch.x;

    if (across > 0)
      cairo_rectangle (cr, from, y - line / 2, across + line, line);
    cairo_rectangle (cr, from + across, y, line, pitch.y);
  }
  paint_set_colour (cr, canvas->palette->removed);
  cairo_fill (cr);

  /* The search ended on the last position of each depth. */
  cairo_move_to (cr, root.x, root.y);
  for (int depth = 1; depth <= run->end.depth; depth++) {
    cairo_line_to (cr, root.x + columns[depth] * pitch.x, root.y + (depth - 1) * pitch.y);
    cairo_rel_line_to (cr, 0, pitch.y);
  }
  paint_set_colour (cr, canvas->palette->accent);
  cairo_set_line_width (cr, 0.24 * canvas->em);
  cairo_stroke (cr);

  g_autofree char *cost = sudoku_words_run_cost (run);

  paint_set_colour (cr, canvas->palette->ink);
  paint_text (cr, cost, (PaintPoint){ canvas->width / 2, height - 0.75 * canvas->em },
              (PaintTextStyle){ canvas->em, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
}

void
sudoku_paint_tree (cairo_t *cr, double width, double height, const Palette *palette,
                   gconstpointer diagram)
{
  const SudokuDiagram *shown = diagram;
  const SudokuRun *run = &shown->runs->of[shown->search.strategy];
  int n_rows = CLAMP ((int) (height / LEAST_ROW_HEIGHT) - 1, FEWEST_ROWS, MOST_ROWS);
  double pitch = height / (n_rows + 0.7);
  Canvas canvas = { cr, palette, width,
                    MAX (floor (MIN (pitch / ROW_PITCH, width / LEAST_WIDTH)), 1) };

  cairo_save (cr);
  if (sudoku_backtrack_is_over (&shown->search) && run->depths != NULL) {
    paint_whole (&canvas, run, height);
  } else {
    canvas.width = MIN (width, WIDEST_PATH * canvas.em);
    cairo_translate (cr, round ((width - canvas.width) / 2), 0);
    paint_path (&canvas, &shown->search, n_rows, MIN (pitch, 1.3 * ROW_PITCH * canvas.em));
  }
  cairo_restore (cr);
}
