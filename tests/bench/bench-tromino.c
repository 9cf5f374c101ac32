/* Frames of 1920×1080 while playing and panning, at every zoom, and jumps to random steps. */
#include <math.h>

#include "paint/tromino/diagram.h"
#include "paint/tromino/scene.h"
#include "support/measure.h"
#include "words/tromino/step.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAMES 4
#define JUMPS 20000

/* The view is on the current tile. Each frame goes one step on and a few pixels aside. */
static double
frame_milliseconds (cairo_t *cr, TrominoTrace *trace, double zoom, double progress)
{
  TrominoScene scene = { .trace = trace, .numbers = TRUE, .lift = progress < 1 ? 0.1 : 0 };
  double began = 0;

  scene.position = MIN (trace->length, MAX (1, (guint64) (progress * (double) trace->length)));
  TrominoCell centre = tromino_trace_moment (trace, scene.position).tile.origin;
  scene.viewport = (TrominoViewport){ zoom, centre.row, centre.column };

  /* The first frame loads the fonts. */
  for (int frame = -1; frame < FRAMES; frame++) {
    TrominoLayout layout = tromino_layout (trace->board, scene.viewport, WIDTH, HEIGHT, 1, 0);

    if (frame == 0)
      began = measure_cpu_seconds ();
    scene.viewport = tromino_layout_panned (&layout, (PaintPoint){ 7, 3 });
    scene.position = MIN (scene.position + 1, trace->length);
    cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    tromino_paint (cr, WIDTH, HEIGHT, palette_get (FALSE, FALSE), &scene);
  }
  return (measure_cpu_seconds () - began) * 1000 / FRAMES;
}

static void
measure_frames (cairo_t *cr, TrominoBoard board, const char *name)
{
  static const double progresses[] = { 0.2, 0.8, 1 };
  TrominoLayout whole = tromino_layout (board, (TrominoViewport){ 0 }, WIDTH, HEIGHT, 1, 0);
  double deepest = log2 (tromino_layout_max_zoom (&whole));
  double worst = 0, worst_cell = 0;

  for (int schedule = TROMINO_BY_CALL; schedule <= TROMINO_BY_LEVEL; schedule++) {
    g_autoptr (TrominoTrace) trace = tromino_trace_new (board, schedule, TROMINO_GRAIN_TILE);

    /* In thirds of a doubling near the cells. Further out the pictures repeat, so strides grow. */
    for (int thirds = 0; thirds <= 3 * deepest + 1; thirds += thirds < 24 ? 1 : 7) {
      double zoom = exp2 (MAX (0, deepest - thirds / 3.0));

      for (gsize i = 0; i < G_N_ELEMENTS (progresses); i++) {
        double taken = frame_milliseconds (cr, trace, zoom, progresses[i]);

        if (taken > worst) {
          worst = taken;
          worst_cell = whole.whole_cell * zoom;
        }
      }
    }
  }

  g_autofree char *what = g_strdup_printf ("Slowest frame, %s (%.3g px a cell)", name, worst_cell);
  if (tromino_board_order (board) >= 0)
    measure_at_most (what, worst, 16, "ms");
  else
    measure_report (what, worst, "ms");
}

static void
measure_figures (cairo_t *cr)
{
  static const Painter painters[] = { tromino_paint_code, tromino_paint_tree, tromino_paint_stack,
                                      tromino_paint_cost };
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 8, 8, { 5, 2 } }, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoDiagram diagram = { trace, trace->length - 1, .language = TROMINO_LANGUAGE_C };
  double worst = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++) {
    painters[i](cr, WIDTH / 2.0, HEIGHT, palette_get (FALSE, FALSE),
                &diagram); /* loads the fonts */

    double began = measure_cpu_seconds ();
    for (int frame = 0; frame < FRAMES; frame++)
      painters[i](cr, WIDTH / 2.0, HEIGHT, palette_get (FALSE, FALSE), &diagram);

    double taken = (measure_cpu_seconds () - began) * 1000 / FRAMES;
    worst = MAX (worst, taken);
  }
  measure_at_most ("Slowest of code, tree, stack and cost, on half the frame", worst, 16, "ms");
}

static void
measure_jumps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new (tromino_board_of_order (30, (TrominoCell){ 123456789, 987654321 }),
                       TROMINO_BY_CALL, TROMINO_GRAIN_LINE);
  double began = measure_cpu_seconds ();

  for (int i = 0; i < JUMPS; i++)
    g_free (tromino_words_step (trace, ((guint64) g_rand_int (random) << 32 | g_rand_int (random)) %
                                         trace->length));
  measure_at_most ("A jump to any step at order 30, with its sentence",
                   (measure_cpu_seconds () - began) * 1000 / JUMPS, 1, "ms");
}

int
main (void)
{
  static const int orders[] = { 3, 6, 10, 20, 30 };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  measure_figures (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    int side = 1 << orders[i];
    g_autofree char *name = g_strdup_printf ("order %d", orders[i]);

    measure_frames (cr, (TrominoBoard){ side, side, { side / 3, side / 5 } }, name);
  }
  measure_frames (cr, (TrominoBoard){ 200, 200, { 60, 40 } }, "200 by 200");
  measure_jumps ();
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return measure_exit_status ();
}
