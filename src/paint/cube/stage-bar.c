#include "paint/cube/stage-bar.h"

#include "solver/cube/method.h"

#define GAP 2.0

CubeStageBar
cube_stage_bar_of (const CubeSolution *solution, guint full_length)
{
  const CubeMethod *method = cube_method_get (solution->method);
  CubeStageBar bar = { .full_length = MAX (full_length, cube_solution_length (solution)) };

  for (guint i = 0; i < method->n_stages; i++)
    bar.lengths[i] = cube_solution_stage_length (solution, method->stages[i]);
  return bar;
}

/* The number is left out where it would not fit. */
static void
paint_length (cairo_t *cr, PaintRect part, guint length)
{
  g_autofree char *number = g_strdup_printf ("%u", length);
  g_autoptr (PangoLayout) layout = paint_layout_new (
    cr, number,
    (PaintTextStyle){
      .size = 0.6 * part.height, .weight = PANGO_WEIGHT_BOLD, .align = PANGO_ALIGN_CENTER });
  int text_width;

  pango_layout_get_pixel_size (layout, &text_width, NULL);
  if (text_width + GAP <= part.width)
    paint_layout (cr, layout, (PaintPoint){ part.x + part.width / 2, part.height / 2 });
}

void
cube_stage_bar_paint (const CubeStageBar *bar, cairo_t *cr, double width, double height,
                      const Palette *palette)
{
  double move_width = (width + GAP) / MAX (bar->full_length, 1);
  guint made = 0;

  for (int i = 0; i < CUBE_N_STAGES; i++) {
    if (bar->lengths[i] == 0)
      continue;

    double left = paint_snap (cr, made * move_width);
    made += bar->lengths[i];

    PaintRect part = { left, 0, MAX (paint_snap (cr, made * move_width - GAP) - left, 1), height };
    paint_rounded_rect (cr, part, MIN (4, part.width / 2));
    paint_set_colour (cr, palette->fills[i % PALETTE_N_FILLS]);
    cairo_fill (cr);
    paint_set_colour (cr, palette->on_fill);
    paint_length (cr, part, bar->lengths[i]);
  }
}
