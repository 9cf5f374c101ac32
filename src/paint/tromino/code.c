/* The listing with its current line lit. Source code has the variables of each frame under it. */
#include <math.h>

#include "paint/tromino/boxes.h"
#include "paint/tromino/diagram.h"

#define MOST_FRAMES 4
/* In text sizes: */
#define TIGHTEST_PITCH 1.25
#define LOOSEST_PITCH 2.1
#define INDENT 1.1
#define PADDING 0.5

static PangoLayout *
line_layout_new (cairo_t *cr, const TrominoCode *code, const char *text, double em)
{
  PangoLayout *layout = paint_layout_new (cr, text, (PaintTextStyle){ .size = em });

  if (code->is_source) {
    g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_layout_get_font_description (layout));

    pango_font_description_set_family_static (font, "Monospace");
    pango_layout_set_font_description (layout, font);
  }
  return layout;
}

/* In text sizes. */
static double
measure_width (cairo_t *cr, const TrominoCode *code, double em)
{
  double widest = 0;

  for (int i = 0; i < code->count; i++) {
    g_autoptr (PangoLayout) layout = line_layout_new (cr, code, code->lines[i].text, em);
    int width = 0;

    pango_layout_get_pixel_size (layout, &width, NULL);
    widest = MAX (widest, width / em + code->lines[i].indent * INDENT);
  }
  return widest + 2 * PADDING;
}

/* Letters have whole widths, so a line does not shrink evenly with its size. */
static double
fit_text (cairo_t *cr, const TrominoCode *code, double width, double largest)
{
  double em = floor (MIN (largest, width / measure_width (cr, code, MAX (largest, 1))));

  while (em > 1 && em * measure_width (cr, code, em) > width)
    em--;
  return MAX (em, 1);
}

static void
draw_line (cairo_t *cr, const Palette *palette, const TrominoCode *code, int index, PaintRect box,
           double em)
{
  const TrominoCodeLine *line = &code->lines[index];
  g_autoptr (PangoLayout) layout = line_layout_new (cr, code, line->text, em);

  if (line->lit) {
    paint_set_colour (cr, paint_colour_with_alpha (palette->accent, 0.18));
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    cairo_fill (cr);
    paint_set_colour (cr, palette->accent);
    cairo_rectangle (cr, box.x, box.y, round (em * 0.2), box.height);
    cairo_fill (cr);
  }
  paint_set_colour (cr, palette->ink);
  paint_layout (cr, layout,
                (PaintPoint){ em * (PADDING + line->indent * INDENT), box.y + box.height / 2 });
}

/* Depth -1 is the row of names. */
static void
draw_variables (cairo_t *cr, const Palette *palette, const TrominoTrace *trace,
                const TrominoMoment *moment, int depth, PaintRect box, double em)
{
  double pitch = box.width / TROMINO_N_VARIABLES;
  PaintTextStyle style = { MIN (em, box.height * 0.75), depth < 0 ? PANGO_WEIGHT_BOLD : 0,
                           PANGO_ALIGN_CENTER };
  guint64 value = 0;

  if (depth >= 0 && !tromino_listing_value (trace, moment, depth, 0, &value))
    return;
  if (depth >= 0)
    tromino_paint_frame (cr, palette, box, depth == moment->call.depth);
  paint_set_colour (cr, depth < 0 ? palette->muted : palette->ink);
  for (int i = 0; i < TROMINO_N_VARIABLES; i++) {
    g_autofree char *text = depth < 0 ? g_strdup (tromino_listing_variable (i))
                            : tromino_listing_value (trace, moment, depth, i, &value)
                              ? g_strdup_printf ("%" G_GUINT64_FORMAT, value)
                              : g_strdup ("–");

    tromino_paint_fitted_text (cr, text, (PaintPoint){ (i + 0.5) * pitch, box.y + box.height / 2 },
                               style, pitch - 2);
  }
}

void
tromino_paint_code (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer diagram)
{
  const TrominoDiagram *shown = diagram;
  TrominoMoment moment = tromino_trace_moment (shown->trace, shown->position);
  TrominoCode code = tromino_listing (shown->language, shown->trace, &moment);
  int n_frames = code.is_source ? MIN (shown->trace->order, MOST_FRAMES) : 0;
  int n_rows = code.count + (n_frames > 0 ? n_frames + 1 : 0);
  double em = fit_text (cr, &code, width, height / n_rows / TIGHTEST_PITCH);
  double pitch = floor (MIN (height / n_rows, em * LOOSEST_PITCH));
  int first_depth = MAX (0, moment.call.depth + 1 - n_frames);

  for (int i = 0; i < code.count; i++)
    draw_line (cr, palette, &code, i, (PaintRect){ 0, i * pitch, width, pitch }, em);
  for (int i = 0; n_frames > 0 && i <= n_frames && !moment.finished; i++)
    draw_variables (cr, palette, shown->trace, &moment, i == 0 ? -1 : first_depth + i - 1,
                    (PaintRect){ 0, (code.count + i) * pitch, width, pitch - 1 }, em);
}
