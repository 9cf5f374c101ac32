#include "paint/cube/frontiers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "words/list.h"

#define CHART_SHARE 0.6
/* The axis is logarithmic, and always has room for this many digits. */
#define LEAST_DIGITS 6.0

typedef struct {
  PaintRect plot;
  int n_columns;
  double n_digits;
  double text_size;
} Chart;

static double
digits_of (guint64 count)
{
  return log10 ((double) MAX (count, 1));
}

static void
add_bar (cairo_t *cr, const Chart *chart, int column, double digits)
{
  double pitch = chart->plot.width / chart->n_columns;
  double height = chart->plot.height * (digits + 0.3) / (chart->n_digits + 0.3);
  double left = paint_snap (cr, chart->plot.x + (column + 0.1) * pitch);
  double bottom = paint_snap (cr, chart->plot.y + chart->plot.height);

  paint_rounded_rect (
    cr, (PaintRect){ left, bottom - height, paint_snap (cr, pitch * 0.8), height }, 2);
}

/* From the left edge (`way` 1) or the right (-1), with the distance under each bar. */
static void
paint_frontier (cairo_t *cr, const Chart *chart, const Palette *palette,
                const CubeFrontier *frontier, int way, PaintColour colour)
{
  for (int distance = 0; distance <= frontier->depth; distance++) {
    int column = way > 0 ? distance : chart->n_columns - 1 - distance;
    PaintPoint below = { chart->plot.x + (column + 0.5) * chart->plot.width / chart->n_columns,
                         chart->plot.y + chart->plot.height + chart->text_size * 0.75 };
    g_autofree char *number = words_number (distance);

    add_bar (cr, chart, column, digits_of (frontier->states[distance]));
    paint_set_colour (cr, colour);
    cairo_fill (cr);
    paint_set_colour (cr, palette->muted);
    paint_text (cr, number, below,
                (PaintTextStyle){ .size = chart->text_size * 0.85, .align = PANGO_ALIGN_CENTER });
  }
}

static guint64
total_of (const CubeFrontier *frontier)
{
  guint64 total = 0;

  for (int distance = 0; distance <= frontier->depth; distance++)
    total += frontier->states[distance];
  return total;
}

static void
paint_key (cairo_t *cr, PaintRect row, const Palette *palette, double text_size, PaintColour colour,
           const char *name, guint64 count)
{
  g_autofree char *number = words_number (count);
  double x = row.x + text_size * 1.1, middle = row.y + row.height / 2;

  paint_rounded_rect (
    cr, (PaintRect){ row.x, middle - text_size * 1.05, text_size * 0.5, text_size * 2.1 }, 2);
  paint_set_colour (cr, colour);
  cairo_fill (cr);
  paint_set_colour (cr, palette->muted);
  paint_text (cr, name, (PaintPoint){ x, middle - text_size * 0.58 },
              (PaintTextStyle){ .size = text_size * 0.9 });
  paint_set_colour (cr, palette->ink);
  paint_text (cr, number, (PaintPoint){ x, middle + text_size * 0.58 },
              (PaintTextStyle){ .size = text_size, .weight = PANGO_WEIGHT_BOLD });
}

void
cube_frontiers_paint (cairo_t *cr, PaintRect room, const Palette *palette,
                      const CubeFrontiers *frontiers)
{
  double text_size = MIN (room.height / 9.5, room.width / 42);
  const Chart chart = {
    .plot = { room.x, room.y, room.width * CHART_SHARE, room.height - 3 * text_size },
    .n_columns = frontiers->forward.depth + frontiers->backward.depth + 2,
    .n_digits = MAX (LEAST_DIGITS, digits_of (frontiers->one_sided)),
    .text_size = text_size,
  };
  PaintColour ghost = paint_colour_with_alpha (palette->ink, palette->high_contrast ? 0.35 : 0.12);
  PaintRect row = { room.x + chart.plot.width + 1.5 * text_size, room.y, 0, room.height / 3 };

  for (int column = 0; column < chart.n_columns; column++)
    add_bar (cr, &chart, column, digits_of (frontiers->one_sided) * column / (chart.n_columns - 1));
  paint_set_colour (cr, ghost);
  cairo_fill (cr);
  paint_frontier (cr, &chart, palette, &frontiers->forward, 1, palette->fills[0]);
  paint_frontier (cr, &chart, palette, &frontiers->backward, -1, palette->fills[1]);
  paint_set_colour (cr, palette->muted);
  paint_text (cr, _ ("Cubes found at each distance, on a logarithmic scale"),
              (PaintPoint){ room.x + chart.plot.width / 2, room.y + room.height - text_size * 0.7 },
              (PaintTextStyle){ .size = text_size * 0.85, .align = PANGO_ALIGN_CENTER });

  paint_key (cr, row, palette, text_size, palette->fills[0], _ ("Left: from this cube"),
             total_of (&frontiers->forward));
  row.y += row.height;
  paint_key (cr, row, palette, text_size, palette->fills[1], _ ("Right: from the solved cube"),
             total_of (&frontiers->backward));
  row.y += row.height;
  paint_key (cr, row, palette, text_size, ghost, _ ("From one end only, about"),
             frontiers->one_sided);
}
