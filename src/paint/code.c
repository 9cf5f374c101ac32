#include "paint/code.h"

#include <math.h>

/* In text sizes: */
#define TIGHTEST_PITCH 1.25
#define LOOSEST_PITCH 2.1
#define INDENT 1.1
#define PADDING 0.5

static PangoLayout *
line_layout_new (cairo_t *cr, const CodeListing *code, const char *text, double em)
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
measure_width (cairo_t *cr, const CodeListing *code, double em)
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
fit_text (cairo_t *cr, const CodeListing *code, double width, double largest)
{
  double em = floor (MIN (largest, width / measure_width (cr, code, MAX (largest, 1))));

  while (em > 1 && em * measure_width (cr, code, em) > width)
    em--;
  return MAX (em, 1);
}

static void
draw_line (cairo_t *cr, const Palette *palette, const CodeListing *code, int index, PaintRect box,
           double em)
{
  const CodeLine *line = &code->lines[index];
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

CodeRows
paint_code (cairo_t *cr, double width, double height, const Palette *palette,
            const CodeListing *code, int n_more_rows)
{
  int n_rows = code->count + n_more_rows;
  double em = fit_text (cr, code, width, height / n_rows / TIGHTEST_PITCH);
  double pitch = floor (MIN (height / n_rows, em * LOOSEST_PITCH));

  for (int i = 0; i < code->count; i++)
    draw_line (cr, palette, code, i, (PaintRect){ 0, i * pitch, width, pitch }, em);
  return (CodeRows){ em, pitch };
}
