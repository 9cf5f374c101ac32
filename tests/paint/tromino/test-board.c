#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "paint/tromino/colours.h"
#include "paint/tromino/diagram.h"
#include "paint/tromino/scene.h"

#define WIDTH 520
#define HEIGHT 440

static cairo_surface_t *
render (const TrominoScene *scene, const Palette *palette, int scale)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  cairo_t *cr = cairo_create (image);
  tromino_paint (cr, WIDTH, HEIGHT, palette, scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static gboolean
has_colour (cairo_surface_t *image, double x, double y, PaintColour colour)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint32 pixel = pixels[(int) y * cairo_image_surface_get_width (image) + (int) x];

  return fabs ((pixel >> 16 & 0xff) - colour.red * 255) < 2 &&
         fabs ((pixel >> 8 & 0xff) - colour.green * 255) < 2 &&
         fabs ((pixel & 0xff) - colour.blue * 255) < 2;
}

/* Reads every cell in view back from the picture, and compares it with the solver's answer. */
static void
check_cells (const TrominoScene *scene, const Palette *palette, int scale)
{
  const TrominoTrace *trace = scene->trace;
  TrominoLayout layout =
    tromino_layout (trace->board, scene->viewport, WIDTH, HEIGHT, 1.0 / scale, 0);
  TrominoMoment moment = tromino_trace_moment (trace, scene->position);
  TrominoRegion visible = tromino_layout_visible (&layout);
  cairo_surface_t *image = render (scene, palette, scale);
  int checked = 0;

  g_assert_cmpint (layout.unit_order, ==, 0);
  for (int i = 0; i < visible.rows * visible.columns; i++) {
    TrominoCell cell = { visible.top + i / visible.columns, visible.left + i % visible.columns };
    PaintPoint middle = { layout.origin.x + (cell.column + 0.5) * layout.cell + 0.5,
                          layout.origin.y + (cell.row + 0.5) * layout.cell + 0.5 };
    TrominoCell hit;
    TrominoCall call;

    if (!tromino_layout_cell_at (&layout, middle, &hit))
      continue;
    g_assert_true (tromino_cell_equal (hit, cell));
    middle = (PaintPoint){ middle.x * scale, middle.y * scale };
    if (!tromino_call_covering (trace->board, cell, &call)) {
      g_assert_true (has_colour (image, middle.x, middle.y, palette->ink));
      continue;
    }

    guint64 turn = tromino_call_turn (&call, trace->schedule);
    PaintColour colour = tromino_colour_of_call (palette, scene->colouring, &call, 0);
    if (turn == moment.turn && !moment.finished && call.order == 1)
      g_assert_true (has_colour (image, middle.x, middle.y, palette->accent));
    else if (turn > moment.placed)
      g_assert_false (has_colour (image, middle.x, middle.y, colour));
    else if (call.order == 1 || moment.finished) /* the rest may bear a stand-in's mark */
      g_assert_true (has_colour (image, middle.x, middle.y, colour));
    checked++;
  }
  g_assert_cmpint (checked, >, 10);
  cairo_surface_destroy (image);
}

static void
test_cells_at_any_order (void)
{
  static const int orders[] = { 2, 4, 6, 12, 30 };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int i = 0; i < (g_test_slow () ? 600 : 30); i++) {
    int order = orders[i % G_N_ELEMENTS (orders)];
    TrominoCell hole = { g_rand_int_range (random, 0, 1 << order),
                         g_rand_int_range (random, 0, 1 << order) };
    g_autoptr (TrominoTrace) trace =
      tromino_trace_new (tromino_board_of_order (order, hole), i % 2, TROMINO_GRAIN_TILE);
    double progress = i % 4 == 3 ? 1 : g_rand_double (random);
    TrominoScene scene = {
      .trace = trace,
      .position = CLAMP ((guint64) (progress * (double) trace->length) + i, 1, trace->length),
      .colouring = i % 3,
    };
    TrominoCell at = progress < 1 ? tromino_trace_moment (trace, scene.position).tile.origin : hole;
    TrominoLayout whole = tromino_layout (trace->board, scene.viewport, WIDTH, HEIGHT, 1, 0);

    scene.viewport = (TrominoViewport){ g_rand_double_range (random, 15, 60) / whole.whole_cell,
                                        at.row, at.column };
    check_cells (&scene, palette_get (i & 1, i & 2), 1 + (i % 7 == 0));
  }
}

static void
test_zooming_is_exact (void)
{
  TrominoBoard board = tromino_board_of_order (30, (TrominoCell){ 1073741000, 777777777 });
  TrominoLayout layout = tromino_layout (board, (TrominoViewport){ 0 }, WIDTH, HEIGHT, 1, 0);
  TrominoRegion hole = { board.hole.row, board.hole.column, 1, 1 };
  PaintPoint middle = { layout.room.x + layout.room.width / 2,
                        layout.room.y + layout.room.height / 2 };
  TrominoCell cell;

  g_assert_cmpint (layout.unit_order, >, 20);
  layout = tromino_layout (board, tromino_layout_close_up (&layout, hole), WIDTH, HEIGHT, 1, 0);
  g_assert_true (tromino_layout_cell_at (&layout, middle, &cell));
  g_assert_true (tromino_cell_equal (cell, board.hole));

  layout =
    tromino_layout (board, tromino_layout_zoomed (&layout, 1e9, middle), WIDTH, HEIGHT, 1, 0);
  layout = tromino_layout (board, tromino_layout_panned (&layout, (PaintPoint){ 3 * layout.cell }),
                           WIDTH, HEIGHT, 1, 0);
  tromino_layout_cell_at (&layout, middle, &cell);
  g_assert_true (tromino_cell_equal (cell, (TrominoCell){ 1073741000, 777777774 }));
  g_assert_cmpfloat (tromino_layout_zoomed (&layout, 1e-12, middle).zoom, <=, 1);
}

static void
test_far_out (void)
{
  const Palette *palette = palette_get (FALSE, FALSE);
  g_autoptr (TrominoTrace) trace = tromino_trace_new (
    tromino_board_of_order (30, (TrominoCell){ 0 }), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoScene scene = { .trace = trace, .position = trace->length };
  TrominoLayout layout = tromino_layout (trace->board, scene.viewport, WIDTH, HEIGHT, 1, 0);
  TrominoCell near_centre = { (1 << 29) + 1000, (1 << 29) + 1000 };
  PaintRect square =
    tromino_layout_rect (&layout, tromino_layout_unit_around (&layout, near_centre));
  cairo_surface_t *image = render (&scene, palette, 1);

  /* The first tile is drawn enlarged, and a click on it leads to its step. */
  g_assert_true (has_colour (image, square.x + square.width / 2, square.y + square.height / 2,
                             tromino_colour_of_neighbour (palette, 2)));
  g_assert_cmpuint (tromino_layout_turn_at (&layout, trace, near_centre), ==, 1);
  cairo_surface_destroy (image);
}

static void
test_far_out_rectangle (void)
{
  const Palette *palette = palette_get (FALSE, FALSE);
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 200, 200, { 60, 40 } }, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoScene scene = { .trace = trace, .position = trace->length };
  TrominoLayout layout = tromino_layout (trace->board, scene.viewport, WIDTH, HEIGHT, 1, 0);
  cairo_surface_t *image = render (&scene, palette, 1);

  for (guint i = 0; i < 10; i++) {
    PaintRect strip = tromino_layout_rect (&layout, tromino_plan_piece (trace->plan, i)->region);

    g_assert_true (has_colour (image, strip.x + strip.width / 2, strip.y + strip.height / 2,
                               tromino_colour_of_depth (palette, (int) i)));
  }
  cairo_surface_destroy (image);
}

static cairo_status_t
collect (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
test_vector_stays_vector (void)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (TrominoTrace) trace = tromino_trace_new (
    tromino_board_of_order (20, (TrominoCell){ 5, 5 }), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  g_autoptr (Figure) figure =
    tromino_figure_new (&(TrominoScene){ .trace = trace, .position = trace->length / 2 }, NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (collect, svg, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  figure_paint (figure, cr, (PaintRect){ 0, 0, WIDTH, HEIGHT }, palette_get (FALSE, FALSE));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_assert_nonnull (strstr (svg->str, "<path"));
  g_assert_null (strstr (svg->str, "<image"));
}

static void
test_tree_leads_to_calls (void)
{
  g_autoptr (TrominoTrace) trace = tromino_trace_new (
    tromino_board_of_order (3, (TrominoCell){ 5, 2 }), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoDiagram diagram = { .trace = trace, .position = 7 };
  guint32 in_tree = 0, in_stack = 0;

  for (int y = 0; y < 300; y += 5) {
    for (int x = 0; x < 300; x += 5) {
      in_tree |= 1U << tromino_tree_turn_at (&diagram, 300, 300, (PaintPoint){ x, y });
      in_stack |= 1U << tromino_stack_turn_at (&diagram, 300, 300, (PaintPoint){ x, y });
    }
  }
  g_assert_cmphex (in_tree, ==, (1U << 22) - 1);
  g_assert_cmphex (in_stack, ==, 1U | 1U << 1 | 1U << 7);
}

static void
test_every_kind_of_board (void)
{
  static const TrominoBoard boards[] = {
    { 1, 1 },   { 2, 2 },   { 4, 4 },
    { 8, 8 },   { 1, 4 },   { 5, 5, { 0, 1 } },
    { 200, 2 }, { 40, 31 }, { 1 << 30, 1 << 30 },
  };
  const Palette *palette = palette_get (TRUE, TRUE);

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (boards); i++) {
    g_autoptr (TrominoTrace) trace = tromino_trace_new (boards[i / 3], i % 2, i % 4);
    TrominoDiagram diagram = { trace, trace->length / 2 * (i % 3), TROMINO_COLOUR_DEPTH,
                               i / 2 % 4 };
    TrominoScene scene = { trace, diagram.position, .colouring = i % 3, .numbers = TRUE };
    cairo_surface_t *image = render (&scene, palette, 1);
    cairo_t *cr = cairo_create (image);

    tromino_paint (cr, 1, 1, palette, &scene);
    tromino_paint_code (cr, 300, 200, palette, &diagram);
    tromino_paint_tree (cr, 300, 200, palette, &diagram);
    tromino_paint_stack (cr, 300, 200, palette, &diagram);
    tromino_paint_cost (cr, 300, 200, palette, &diagram);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy (cr);
    cairo_surface_destroy (image);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/paint/cells-at-any-order", test_cells_at_any_order);
  g_test_add_func ("/tromino/paint/zooming-is-exact", test_zooming_is_exact);
  g_test_add_func ("/tromino/paint/far-out", test_far_out);
  g_test_add_func ("/tromino/paint/far-out-rectangle", test_far_out_rectangle);
  g_test_add_func ("/tromino/paint/vector-stays-vector", test_vector_stays_vector);
  g_test_add_func ("/tromino/paint/tree-leads-to-calls", test_tree_leads_to_calls);
  g_test_add_func ("/tromino/paint/every-kind-of-board", test_every_kind_of_board);
  return g_test_run ();
}
