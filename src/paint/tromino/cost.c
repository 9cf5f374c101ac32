/* The work at each depth, as bars on one scale: the last is three times all the others together. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/tromino/boxes.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/diagram.h"
#include "words/list.h"
#include "words/tromino/names.h"

#define MOST_BARS 5
#define WIDTH_IN_EMS 17.0
#define TEXT_HEIGHT 8.5 /* of the count and the moral, in text sizes */
#define TIGHTEST_PITCH 1.4
#define LOOSEST_PITCH 3.0
#define SHORTEST_BAR 3.0

/* The first bar gathers all the depths that have none of their own. */
typedef struct {
  int first_depth, last_depth;
  guint64 tiles, placed;
} Bar;

static int
count_bars (const TrominoDiagram *diagram)
{
  return CLAMP (diagram->trace->order, 0, MOST_BARS);
}

static Bar
bar_at (const TrominoDiagram *diagram, const TrominoMoment *moment, int index)
{
  const TrominoTrace *trace = diagram->trace;
  int last = trace->order - count_bars (diagram) + index;
  Bar bar = { index == 0 ? 0 : last, last };

  for (int depth = bar.first_depth; depth <= last; depth++) {
    bar.tiles += G_GUINT64_CONSTANT (1) << (2 * depth);
    bar.placed += tromino_trace_placed_at_depth (trace, moment, depth);
  }
  return bar;
}

static char *
name_bar (const Bar *bar)
{
  if (bar->first_depth == bar->last_depth)
    return g_strdup_printf (C_ ("tromino chart", "depth %d"), bar->last_depth);
  return g_strdup_printf (C_ ("tromino chart", "depth 0–%d"), bar->last_depth);
}

static char *
name_amount (const TrominoTrace *trace, const Bar *bar)
{
  if (trace->order <= TROMINO_LARGEST_COUNTED_ORDER)
    return words_number (bar->tiles);
  if (bar->first_depth == bar->last_depth)
    return tromino_words_power (4, bar->last_depth);
  return tromino_words_tiles_formula (bar->last_depth + 1);
}

static void
draw_bar (cairo_t *cr, const Palette *palette, const Bar *bar, PaintRect box, PaintColour colour)
{
  double done = box.width * (double) bar->placed / (double) bar->tiles;

  cairo_save (cr);
  paint_rounded_rect (cr, box, 3);
  cairo_clip_preserve (cr);
  paint_set_colour (cr, paint_colour_with_alpha (colour, 0.18));
  cairo_fill (cr);
  paint_set_colour (cr, colour);
  cairo_rectangle (cr, box.x, box.y, bar->placed > 0 ? MAX (done, 2) : 0, box.height);
  cairo_fill (cr);
  paint_rounded_rect (cr, box, 3);
  paint_set_colour (cr, palette->high_contrast ? palette->ink : colour);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_bars (cairo_t *cr, const Palette *palette, const TrominoDiagram *diagram, PaintRect room,
           double em)
{
  const TrominoTrace *trace = diagram->trace;
  TrominoMoment moment = tromino_trace_moment (trace, diagram->position);
  double left = round (em * (trace->order > MOST_BARS ? 5.2 : 4.2));
  double longest = room.width - left - em * (trace->order > 4 ? 4.4 : 1.8);
  double pitch = room.height / count_bars (diagram);
  PaintTextStyle style = { .size = em };

  for (int i = 0; i < count_bars (diagram); i++) {
    Bar bar = bar_at (diagram, &moment, i);
    double middle = room.y + (i + 0.5) * pitch;
    double share = ldexp ((double) bar.tiles, -2 * (trace->order - 1));
    PaintRect box = { left, round (middle - pitch * 0.38),
                      round (MAX (longest * share, SHORTEST_BAR)), round (pitch * 0.76) };
    g_autofree char *name = name_bar (&bar);
    g_autofree char *amount = name_amount (trace, &bar);

    draw_bar (cr, palette, &bar, box,
              diagram->colouring == TROMINO_COLOUR_DEPTH
                ? tromino_colour_of_depth (palette, bar.last_depth)
                : paint_colour_mix (palette->entry, palette->surface, 0.3));
    paint_set_colour (cr, palette->muted);
    paint_fitted_text (cr, name, (PaintPoint){ 0, middle }, style, left - em * 0.3);
    paint_set_colour (cr, palette->ink);
    paint_text (cr, amount, (PaintPoint){ box.x + box.width + em * 0.4, middle }, style);
  }
}

void
tromino_paint_cost (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer diagram)
{
  const TrominoDiagram *shown = diagram;
  int n_bars = count_bars (shown);

  if (n_bars == 0) {
    tromino_paint_stack (cr, width, height, palette, diagram);
    return;
  }

  TrominoMoment moment = tromino_trace_moment (shown->trace, shown->position);
  double em = MIN (width / WIDTH_IN_EMS, height / (TEXT_HEIGHT + n_bars * TIGHTEST_PITCH));
  PaintRect bars = { 0, 2 * em, width,
                     MIN (height - TEXT_HEIGHT * em, n_bars * LOOSEST_PITCH * em) };
  g_autofree char *tiles = tromino_words_tiles (shown->trace, &moment);
  g_autoptr (PangoLayout) moral = paint_layout_new (
    cr, tromino_words_moral (), (PaintTextStyle){ .size = em, .wrap_width = width });
  int moral_height = 0;

  pango_layout_get_pixel_size (moral, NULL, &moral_height);
  draw_bars (cr, palette, shown, bars, em);
  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, tiles, (PaintPoint){ 0, em },
                     (PaintTextStyle){ em * 1.1, PANGO_WEIGHT_BOLD }, width);
  paint_layout (cr, moral, (PaintPoint){ 0, bars.y + bars.height + (em + moral_height) / 2 });
}
