#include "paint/tromino/tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/tromino/colours.h"
#include "words/tromino/names.h"
#include "words/tromino/program.h"

#define MOST_NUMBERED_TILES 999
/* In text sizes: */
#define ROW_HEIGHT 2.75
#define PIECE_HEIGHT 2.0
#define SKIP_HEIGHT 1.2
#define NODE_HEIGHT 1.55

typedef struct {
  int depth;
  double middle;
  TrominoCall calls[TROMINO_N_CORNERS]; /* the children of a call on the stack, or the root */
  int n_calls;
  int on_stack; /* which of them is, or -1 */
} Row;

typedef struct {
  const TrominoTrace *trace;
  TrominoMoment moment;
  TrominoColouring colouring;
  double em, width;
  Row rows[TROMINO_MOST_ROWS];
  int n_rows;
  int skipped; /* depths left out below the root */
} Tree;

static int
count_rows (const TrominoDiagram *diagram)
{
  const TrominoTrace *trace = diagram->trace;

  if (trace->plan != NULL)
    return MIN ((int) trace->plan->pieces->len, diagram->rows);
  return CLAMP (trace->order, 0, diagram->rows);
}

double
tromino_tree_height (const TrominoDiagram *diagram)
{
  const TrominoTrace *trace = diagram->trace;
  double rows = count_rows (diagram) * (trace->plan != NULL ? PIECE_HEIGHT : ROW_HEIGHT);

  return ceil (diagram->text_size * (rows + (trace->order > diagram->rows ? SKIP_HEIGHT : 0)));
}

static void
fill_row (const Tree *tree, Row *row)
{
  const TrominoMoment *moment = &tree->moment;
  gboolean running = moment->turn > 0 && !moment->finished;

  row->on_stack = -1;
  if (row->depth == 0) {
    row->calls[row->n_calls++] = tromino_call_root (tree->trace->board);
    row->on_stack = running ? 0 : -1;
  } else if (row->depth <= moment->call.depth + 1) {
    TrominoCall parent =
      tromino_call_around (tree->trace->board, moment->call.origin, row->depth - 1);

    for (TrominoCorner q = TROMINO_TOP_LEFT; q <= TROMINO_BOTTOM_RIGHT; q++)
      row->calls[row->n_calls++] = tromino_call_child (&parent, q);
    if (running && row->depth <= moment->call.depth)
      row->on_stack = (int) tromino_call_quadrant_of (&parent, moment->call.origin);
  }
}

static Tree
arrange (const TrominoDiagram *diagram, double width)
{
  Tree tree = {
    .trace = diagram->trace,
    .moment = tromino_trace_moment (diagram->trace, diagram->position),
    .colouring = diagram->colouring,
    .em = diagram->text_size,
    .width = width,
    .n_rows = count_rows (diagram),
  };

  if (tree.trace->order < 0)
    return tree;

  /* Where rows are scarce, the current call's caller is worth more than its children. */
  int depths = tree.moment.call.depth + (tree.n_rows > TROMINO_FEWEST_ROWS ? 2 : 1);
  tree.skipped = MAX (0, MIN (depths, tree.trace->order) - tree.n_rows);
  for (int i = 0; i < tree.n_rows; i++) {
    gboolean past_skip = i > 0 && tree.skipped > 0;

    tree.rows[i].depth = i + (past_skip ? tree.skipped : 0);
    tree.rows[i].middle = tree.em * ((i + 0.5) * ROW_HEIGHT + (past_skip ? SKIP_HEIGHT : 0));
    fill_row (&tree, &tree.rows[i]);
  }
  return tree;
}

static PaintRect
node_rect (const Tree *tree, const Row *row, int index)
{
  double column = tree->width * TROMINO_TREE_SHARE - tree->em * 0.6;
  double pitch = column / TROMINO_N_CORNERS;
  double middle = row->depth == 0 ? column / 2 : (index + 0.5) * pitch;
  double width = round (MIN (pitch - tree->em * 0.25, tree->em * 2.4));
  double height = round (tree->em * NODE_HEIGHT);

  return (PaintRect){ round (middle - width / 2), round (row->middle - height / 2), width, height };
}

static PaintRect
frame_rect (const Tree *tree, const Row *row)
{
  double left = round (tree->width * TROMINO_TREE_SHARE);
  double height = round (tree->em * ROW_HEIGHT) - 3;

  return (PaintRect){ left, round (row->middle - height / 2), floor (tree->width) - left, height };
}

/* The first piece that is listed, so that the current one is in the middle. */
static int
first_piece (const Tree *tree)
{
  const TrominoPlan *plan = tree->trace->plan;
  int current = tree->moment.turn > 0 ? tromino_plan_tile (plan, tree->moment.turn - 1)->piece : 0;

  return CLAMP (current - tree->n_rows / 2, 0, (int) plan->pieces->len - tree->n_rows);
}

static PaintRect
piece_rect (const Tree *tree, int row)
{
  double pitch = tree->em * PIECE_HEIGHT;

  return (PaintRect){ 0, round (row * pitch), floor (tree->width), round (pitch) - 3 };
}

void
tromino_paint_fitted_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style,
                           double room)
{
  g_autoptr (PangoLayout) layout = paint_layout_new (cr, text, style);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width <= room) {
    paint_layout (cr, layout, at);
    return;
  }
  style.size = floor (2 * style.size * room / width) / 2;
  paint_text (cr, text, at, style);
}

static void
draw_box (cairo_t *cr, PaintRect box, PaintColour fill, PaintColour line, double line_width)
{
  paint_rounded_rect (cr, paint_rect_inset (box, line_width / 2), MIN (box.height * 0.25, 6));
  paint_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, line);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

/* Where the numbers are too long, a node shows which quadrant it is. */
static void
draw_quadrant_sign (cairo_t *cr, PaintRect box, const TrominoCall *call)
{
  double side = 2 * round (box.height * 0.28);
  double x = round (box.x + (box.width - side) / 2), y = round (box.y + (box.height - side) / 2);
  TrominoCell at = tromino_cell_towards ((TrominoCell){ 0 }, call->rank % 4, (int) side / 2);

  cairo_rectangle (cr, x + 0.5, y + 0.5, side - 1, side - 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_rectangle (cr, x + at.column, y + at.row, side / 2, side / 2);
  cairo_fill (cr);
}

static void
draw_node (cairo_t *cr, const Tree *tree, const Palette *palette, const Row *row, int index)
{
  const TrominoCall *call = &row->calls[index];
  PaintRect box = node_rect (tree, row, index);
  gboolean on_stack = index == row->on_stack;
  PaintColour done = tromino_colour_of_call (palette, tree->colouring, call, 0);
  PaintColour text = palette->on_fill;

  if (on_stack && row->depth == tree->moment.call.depth) {
    draw_box (cr, box, palette->accent, palette->accent, 1);
    text = tromino_colour_on_accent (palette);
  } else if (on_stack && tree->trace->schedule == TROMINO_BY_CALL) {
    draw_box (cr, box, done, palette->accent, 2);
  } else if (tromino_call_turn (call, tree->trace->schedule) <= tree->moment.placed) {
    draw_box (cr, box, done, palette->high_contrast ? palette->ink : done, 1);
  } else {
    draw_box (cr, box, palette->surface, palette->rule, 1);
    text = palette->muted;
  }

  paint_set_colour (cr, text);
  if (tree->trace->n_tiles > MOST_NUMBERED_TILES && call->depth > 0) {
    draw_quadrant_sign (cr, box, call);
    return;
  }

  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, call->number);
  tromino_paint_fitted_text (cr, number, (PaintPoint){ box.x + box.width / 2, row->middle },
                             (PaintTextStyle){ tree->em, PANGO_WEIGHT_MEDIUM, PANGO_ALIGN_CENTER },
                             box.width - 4);
}

static void
draw_edges (cairo_t *cr, const Tree *tree, const Palette *palette, int index)
{
  const Row *row = &tree->rows[index], *above = &tree->rows[index - 1];
  gboolean skips = row->depth > above->depth + 1;
  PaintRect parent = node_rect (tree, above, (int) (row->calls[0].rank / 4 % 4));
  PaintPoint from = { parent.x + parent.width / 2, parent.y + parent.height };

  if (skips) {
    const double dots[] = { 0, 4 };

    cairo_save (cr);
    cairo_move_to (cr, from.x, from.y + 4);
    from.y += tree->em * SKIP_HEIGHT;
    cairo_line_to (cr, from.x, from.y);
    cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width (cr, 2);
    paint_set_colour (cr, palette->accent);
    cairo_stroke (cr);
    cairo_restore (cr);
  }
  for (int i = 0; i < row->n_calls; i++) {
    PaintRect child = node_rect (tree, row, i);
    double x = child.x + child.width / 2, halfway = (from.y + child.y) / 2;
    gboolean taken = i == row->on_stack;

    cairo_move_to (cr, from.x, from.y);
    cairo_curve_to (cr, from.x, halfway, x, halfway, x, child.y);
    paint_set_colour (cr, taken ? palette->accent : paint_colour_with_alpha (palette->muted, 0.5));
    cairo_set_line_width (cr, taken ? 2 : 1);
    cairo_stroke (cr);
  }
}

static void
draw_frame_box (cairo_t *cr, const Palette *palette, PaintRect box, gboolean current)
{
  if (current)
    draw_box (cr, box, paint_colour_mix (palette->surface, palette->accent, 0.12), palette->accent,
              2);
  else
    draw_box (cr, box, palette->surface, palette->rule, 1);
}

static void
draw_frame (cairo_t *cr, const Tree *tree, const Palette *palette, const Row *row)
{
  PaintRect box = frame_rect (tree, row);
  double em = tree->em;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (tree->trace->schedule == TROMINO_BY_LEVEL) {
    g_autofree char *size = tromino_words_square (tree->trace->order - row->depth);

    first = g_strdup_printf (_ ("Depth %1$d: %2$s"), row->depth, size);
    second = tromino_words_level_progress (tree->trace, &tree->moment, row->depth);
  } else if (row->on_stack >= 0) {
    first = tromino_words_call_board (&row->calls[row->on_stack]);
    second = tromino_words_call_hole (&row->calls[row->on_stack]);
  } else {
    draw_box (cr, box, paint_colour_with_alpha (palette->surface, 0),
              paint_colour_with_alpha (palette->rule, 0.5), 1);
    paint_set_colour (cr, palette->muted);
    if (tree->moment.finished && row->depth == 0)
      tromino_paint_fitted_text (cr, _ ("Every call has returned"),
                                 (PaintPoint){ box.x + em * 0.6, row->middle },
                                 (PaintTextStyle){ em }, box.width - em);
    return;
  }

  draw_frame_box (cr, palette, box, row->on_stack >= 0 && row->depth == tree->moment.call.depth);
  paint_set_colour (cr, palette->ink);
  tromino_paint_fitted_text (cr, first, (PaintPoint){ box.x + em * 0.6, row->middle - em * 0.6 },
                             (PaintTextStyle){ em, PANGO_WEIGHT_MEDIUM }, box.width - em);
  paint_set_colour (cr, palette->muted);
  tromino_paint_fitted_text (cr, second, (PaintPoint){ box.x + em * 0.6, row->middle + em * 0.5 },
                             (PaintTextStyle){ em }, box.width - em);
}

static void
draw_skip (cairo_t *cr, const Tree *tree, const Palette *palette)
{
  PaintRect box = frame_rect (tree, &tree->rows[0]);
  g_autofree char *text = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d more level", "%d more levels", tree->skipped), tree->skipped);

  paint_set_colour (cr, palette->muted);
  paint_text (cr, text,
              (PaintPoint){ box.x + box.width / 2, tree->em * (ROW_HEIGHT + SKIP_HEIGHT / 2) },
              (PaintTextStyle){ .size = tree->em * 0.92, .align = PANGO_ALIGN_CENTER });
}

static void
draw_pieces (cairo_t *cr, const Tree *tree, const Palette *palette)
{
  for (int i = 0; i < tree->n_rows; i++) {
    const TrominoPiece *piece = tromino_plan_piece (tree->trace->plan, first_piece (tree) + i);
    PaintRect box = piece_rect (tree, i);
    double em = tree->em, middle = box.y + box.height / 2;
    g_autofree char *name = tromino_words_piece (piece);
    g_autofree char *tiles = tromino_words_piece_tiles (piece);

    draw_frame_box (cr, palette, box, piece == tree->moment.piece && !tree->moment.finished);
    paint_set_colour (cr, piece->first_tile < tree->moment.turn ? palette->ink : palette->muted);
    tromino_paint_fitted_text (cr, name, (PaintPoint){ em * 0.6, middle },
                               (PaintTextStyle){ em, PANGO_WEIGHT_MEDIUM }, box.width * 0.58 - em);
    paint_set_colour (cr, palette->muted);
    tromino_paint_fitted_text (cr, tiles, (PaintPoint){ box.width - em * 0.6, middle },
                               (PaintTextStyle){ .size = em, .align = PANGO_ALIGN_RIGHT },
                               box.width * 0.42 - em);
  }
}

void
tromino_paint_tree (cairo_t *cr, double width, const Palette *palette,
                    const TrominoDiagram *diagram)
{
  Tree tree = arrange (diagram, width);

  if (tree.trace->order < 0) {
    draw_pieces (cr, &tree, palette);
    return;
  }
  for (int i = 0; i < tree.n_rows; i++) {
    if (i > 0 && tree.rows[i].n_calls > 0)
      draw_edges (cr, &tree, palette, i);
    for (int node = 0; node < tree.rows[i].n_calls; node++)
      draw_node (cr, &tree, palette, &tree.rows[i], node);
    draw_frame (cr, &tree, palette, &tree.rows[i]);
  }
  if (tree.skipped > 0)
    draw_skip (cr, &tree, palette);
}

static guint64
turn_in_row (const Tree *tree, const Row *row, PaintPoint point)
{
  TrominoSchedule schedule = tree->trace->schedule;

  for (int i = 0; i < row->n_calls; i++)
    if (paint_rect_contains (paint_rect_inset (node_rect (tree, row, i), -2), point))
      return tromino_call_turn (&row->calls[i], schedule);
  if (!paint_rect_contains (frame_rect (tree, row), point))
    return 0;
  if (schedule == TROMINO_BY_LEVEL)
    return tromino_tiles_of_order (row->depth) + 1;
  return row->on_stack >= 0 ? row->calls[row->on_stack].number : 0;
}

guint64
tromino_tree_turn_at (const TrominoDiagram *diagram, double width, PaintPoint point)
{
  Tree tree = arrange (diagram, width);
  guint64 turn = 0;

  for (int i = 0; i < tree.n_rows && turn == 0; i++) {
    if (tree.trace->plan == NULL)
      turn = turn_in_row (&tree, &tree.rows[i], point);
    else if (paint_rect_contains (piece_rect (&tree, i), point))
      turn = tromino_plan_piece (tree.trace->plan, first_piece (&tree) + i)->first_tile + 1;
  }
  return MIN (turn, tree.trace->n_tiles);
}
