/* The recursion tree. Up to 8×8 it is whole, with a dot for each call on a single cell, so that the
 * calls can be counted. A larger one is open only along the stack. A call that has not been made
 * has no number yet, so the tree gives no step away. */
#include <math.h>

#include "paint/tromino/boxes.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/diagram.h"

#define LARGEST_WHOLE_ORDER 3
#define MOST_OPEN_ROWS 6
#define MOST_NODES 85
#define MOST_NUMBERED_TILES 9999
#define TALLEST_ROW 0.3 /* of the width */

typedef enum {
  JOIN_NONE,
  JOIN_ABOVE,
  JOIN_BESIDE,   /* it hangs from a stem under its caller */
  JOIN_SKIPPING, /* depths are left out between them */
} Join;

typedef struct {
  TrominoCall call;
  PaintRect box;
  int parent;
  Join join;
} Node;

typedef struct {
  const TrominoDiagram *diagram;
  TrominoMoment moment;
  Node nodes[MOST_NODES];
  int count;
  double column, pitch; /* of the grid that the nodes stand on */
  double em;
} Tree;

static PaintRect
box_around (double x, double y, double width, double height)
{
  return (PaintRect){ round (x - width / 2), round (y - height / 2), round (width),
                      round (height) };
}

static int
add_node (Tree *tree, int parent, TrominoCall call, Join join, PaintRect box)
{
  tree->nodes[tree->count] = (Node){ call, box, parent, join };
  return tree->count++;
}

static int
add_in_row (Tree *tree, int parent, TrominoCall call, Join join, int row, double column)
{
  return add_node (tree, parent, call, join,
                   box_around ((column + 0.5) * tree->column, (row + 0.5) * tree->pitch,
                               MIN (tree->column * 0.8, tree->em * 3.2), tree->em * 1.35));
}

/* The four calls on single cells lie as their cells do. */
static void
add_leaves (Tree *tree, int parent, double x, double y, double side)
{
  for (TrominoCorner q = 0; q < TROMINO_N_CORNERS; q++) {
    TrominoCell way = tromino_cell_towards ((TrominoCell){ 0 }, q, 1);

    add_node (tree, parent, tromino_call_child (&tree->nodes[parent].call, q), JOIN_NONE,
              box_around (x + (way.column - 0.5) * side / 2, y + (way.row - 0.5) * side / 2,
                          side * 0.42, side * 0.42));
  }
}

/* Sixteen nodes in a row would be too small, so each four hang under their caller. */
static void
add_whole (Tree *tree, int parent, int row)
{
  const Node *node = &tree->nodes[parent];
  double middle = node->box.x + node->box.width / 2;

  if (node->call.order == 1) {
    add_leaves (tree, parent, middle, (row + 0.75) * tree->pitch + tree->em, tree->em * 1.4);
    return;
  }
  for (TrominoCorner q = 0; q < TROMINO_N_CORNERS; q++) {
    TrominoCall call = tromino_call_child (&node->call, q);
    double y = (row + q + 1.5) * tree->pitch, side = MIN (tree->column * 0.26, tree->em * 1.2);

    if (row == 0)
      add_whole (tree, add_in_row (tree, parent, call, JOIN_ABOVE, 1, q), 1);
    else
      add_leaves (tree,
                  add_node (tree, parent, call, JOIN_BESIDE,
                            box_around (middle - tree->column * 0.05, y, tree->column * 0.48,
                                        tree->em * 1.35)),
                  middle + tree->column * 0.22 + side / 2, y, side);
  }
}

static void
add_along_stack (Tree *tree, int n_rows)
{
  const TrominoTrace *trace = tree->diagram->trace;
  const TrominoCall *current = &tree->moment.call;
  int deepest = MIN (current->depth + 1, trace->order - 1);
  int skipped = MAX (0, deepest + 1 - n_rows), parent = 0;

  for (int depth = skipped + 1; depth <= deepest; depth++) {
    TrominoCall caller = tromino_call_around (trace->board, current->origin, depth - 1);
    Join join = parent == 0 && skipped > 0 ? JOIN_SKIPPING : JOIN_ABOVE;
    int first = tree->count;

    for (TrominoCorner q = 0; q < TROMINO_N_CORNERS; q++)
      add_in_row (tree, parent, tromino_call_child (&caller, q), join, depth - skipped, q);
    parent = first + (int) tromino_call_quadrant_of (&caller, current->origin);
  }
}

static void
arrange (Tree *tree, const TrominoDiagram *diagram, double width, double height)
{
  const TrominoTrace *trace = diagram->trace;
  int n_rows = trace->order > LARGEST_WHOLE_ORDER    ? MIN (trace->order, MOST_OPEN_ROWS)
               : trace->order == LARGEST_WHOLE_ORDER ? 2 + TROMINO_N_CORNERS
                                                     : trace->order + 1;

  tree->diagram = diagram;
  tree->moment = tromino_trace_moment (trace, diagram->position);
  tree->count = 0;
  tree->column = width / TROMINO_N_CORNERS;
  tree->pitch = MIN (height / (n_rows + 0.6), width * TALLEST_ROW);
  tree->em = MIN (tree->pitch * 0.52, tree->column * (trace->order > 2 ? 0.29 : 0.36));
  add_in_row (tree, 0, tromino_call_root (trace->board), JOIN_NONE, 0, 1.5);
  if (trace->order > LARGEST_WHOLE_ORDER)
    add_along_stack (tree, n_rows);
  else if (trace->order > 0)
    add_whole (tree, 0, 0);
}

static guint64
turn_of (const Tree *tree, const Node *node)
{
  const Node *placing = node->call.order > 0 ? node : &tree->nodes[node->parent];

  return tromino_call_turn (&placing->call, tree->diagram->trace->schedule);
}

static gboolean
is_current (const Tree *tree, const Node *node)
{
  const TrominoMoment *moment = &tree->moment;

  if (moment->turn == 0 || moment->finished || node->call.depth != moment->call.depth)
    return FALSE;
  return tree->diagram->trace->grain == TROMINO_GRAIN_LEVEL || turn_of (tree, node) == moment->turn;
}

static gboolean
is_on_stack (const Tree *tree, const Node *node)
{
  const TrominoMoment *moment = &tree->moment;

  return moment->turn > 0 && !moment->finished &&
         tree->diagram->trace->schedule == TROMINO_BY_CALL &&
         node->call.depth <= moment->call.depth &&
         tromino_region_contains (tromino_call_region (&node->call), moment->call.origin);
}

static void
draw_edge (cairo_t *cr, const Tree *tree, const Palette *palette, const Node *node)
{
  PaintRect above = tree->nodes[node->parent].box, box = node->box;
  PaintPoint from = { above.x + above.width / 2, above.y + above.height };
  double x = box.x + box.width / 2, halfway = (from.y + box.y) / 2, line = MAX (1, tree->em / 16);
  const double dashes[] = { line * 3, line * 3 };
  gboolean is_taken = is_on_stack (tree, node);

  if (node->join == JOIN_BESIDE) {
    cairo_move_to (cr, box.x - tree->column * 0.08, from.y - 2);
    cairo_line_to (cr, box.x - tree->column * 0.08, box.y + box.height / 2);
    cairo_line_to (cr, box.x, box.y + box.height / 2);
  } else {
    cairo_move_to (cr, from.x, from.y);
    cairo_curve_to (cr, from.x, halfway, x, halfway, x, box.y);
  }
  cairo_save (cr);
  cairo_set_dash (cr, dashes, node->join == JOIN_SKIPPING ? G_N_ELEMENTS (dashes) : 0, 0);
  paint_set_colour (cr, is_taken ? palette->accent
                                 : paint_colour_mix (palette->muted, palette->background, 0.4));
  cairo_set_line_width (cr, is_taken ? 2.2 * line : line);
  cairo_stroke (cr);
  cairo_restore (cr);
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
draw_node (cairo_t *cr, const Tree *tree, const Palette *palette, const Node *node)
{
  const TrominoMoment *moment = &tree->moment;
  guint64 turn = turn_of (tree, node);
  PaintRect box = node->box;
  PaintColour done = tromino_colour_of_call (palette, tree->diagram->colouring, &node->call, 0);
  gboolean is_made =
    turn < moment->turn ||
    (turn == moment->turn && (node->call.order > 0 || moment->phase >= TROMINO_PHASE_RECURSE));

  if (!is_made || node->call.order == 0) {
    tromino_paint_box (cr, box, is_made ? palette->muted : palette->surface,
                       paint_colour_mix (palette->muted, palette->background, is_made ? 0 : 0.5),
                       1);
    return;
  }
  tromino_paint_box (cr, box, is_current (tree, node) ? palette->accent : done,
                     is_on_stack (tree, node) || is_current (tree, node) ? palette->accent
                     : palette->high_contrast                            ? palette->ink
                                                                         : done,
                     MAX (2, tree->em / 8));
  paint_set_colour (cr, is_current (tree, node) ? tromino_colour_on_accent (palette)
                                                : palette->on_fill);
  if (tree->diagram->trace->n_tiles > MOST_NUMBERED_TILES && node->call.depth > 0) {
    draw_quadrant_sign (cr, box, &node->call);
    return;
  }

  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, turn);
  paint_fitted_text (cr, number, paint_rect_centre (box),
                     (PaintTextStyle){ tree->em, PANGO_WEIGHT_MEDIUM, PANGO_ALIGN_CENTER },
                     box.width - 4);
}

void
tromino_paint_tree (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer diagram)
{
  const TrominoDiagram *shown = diagram;
  Tree tree;

  if (shown->trace->order < 1) {
    tromino_paint_stack (cr, width, height, palette, diagram);
    return;
  }
  arrange (&tree, shown, width, height);
  /* The edges along the stack go on top. */
  for (int taken = FALSE; taken <= TRUE; taken++)
    for (int i = 0; i < tree.count; i++)
      if (tree.nodes[i].join != JOIN_NONE && is_on_stack (&tree, &tree.nodes[i]) == taken)
        draw_edge (cr, &tree, palette, &tree.nodes[i]);
  for (int i = 0; i < tree.count; i++)
    draw_node (cr, &tree, palette, &tree.nodes[i]);

  g_autofree char *calls = tromino_words_calls (shown->trace, &tree.moment);
  PaintTextStyle style = { .size = tree.em * 0.75, .align = PANGO_ALIGN_CENTER };

  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, calls, (PaintPoint){ width / 2, height - style.size * 0.8 }, style, width);
}

guint64
tromino_tree_turn_at (const TrominoDiagram *diagram, double width, double height, PaintPoint point)
{
  Tree tree;

  if (diagram->trace->order < 1)
    return tromino_stack_turn_at (diagram, width, height, point);
  arrange (&tree, diagram, width, height);
  for (int i = 0; i < tree.count; i++)
    if (paint_rect_contains (paint_rect_inset (tree.nodes[i].box, -2), point))
      return turn_of (&tree, &tree.nodes[i]);
  return 0;
}
