#include "paint/svg-text.h"

#include <math.h>

static const cairo_user_data_key_t elements_key;

static void
append_number (GString *svg, const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (svg, before);
  g_string_append (svg, g_ascii_formatd (text, sizeof text, "%.6g", number));
}

static void
append_style (GString *svg, cairo_t *cr, PangoLayout *layout)
{
  const PangoFontDescription *font = pango_layout_get_font_description (layout);
  PaintColour colour = { .alpha = 1 };
  cairo_matrix_t matrix;

  cairo_pattern_get_rgba (cairo_get_source (cr), &colour.red, &colour.green, &colour.blue,
                          &colour.alpha);
  cairo_get_matrix (cr, &matrix);
  append_number (svg, " transform=\"matrix(", matrix.xx);
  append_number (svg, " ", matrix.yx);
  append_number (svg, " ", matrix.xy);
  append_number (svg, " ", matrix.yy);
  append_number (svg, " ", matrix.x0);
  append_number (svg, " ", matrix.y0);
  append_number (svg, ")\" font-size=\"",
                 pango_units_to_double (pango_font_description_get_size (font)));
  append_number (svg, "\" fill-opacity=\"", colour.alpha);
  g_string_append_printf (
    svg, "\" fill=\"#%02lx%02lx%02lx\" font-weight=\"%d\" font-family=\"%s, sans-serif\"",
    lround (colour.red * 255), lround (colour.green * 255), lround (colour.blue * 255),
    pango_font_description_get_weight (font), pango_font_description_get_family (font));
}

void
paint_divert_text (cairo_t *cr, GString *elements)
{
  cairo_set_user_data (cr, &elements_key, elements, NULL);
}

gboolean
paint_take_diverted_text (cairo_t *cr, PangoLayout *layout, PaintPoint origin)
{
  GString *svg = cairo_get_user_data (cr, &elements_key);
  if (svg == NULL)
    return FALSE;

  g_autoptr (PangoLayoutIter) lines = pango_layout_get_iter (layout);
  do {
    const PangoLayoutLine *line = pango_layout_iter_get_line_readonly (lines);
    PangoRectangle extents;

    pango_layout_iter_get_line_extents (lines, NULL, &extents);
    double middle = origin.x + pango_units_to_double (extents.x + extents.width / 2);
    /* The elements lie outside cairo's clipping, so text that is mostly clipped is left out. */
    if (!cairo_in_clip (cr, middle,
                        origin.y + pango_units_to_double (extents.y + extents.height / 2)))
      continue;

    g_autofree char *text =
      g_markup_escape_text (pango_layout_get_text (layout) + line->start_index, line->length);
    gboolean left = pango_layout_get_alignment (layout) == PANGO_ALIGN_LEFT;
    append_number (svg, left ? "<text x=\"" : "<text text-anchor=\"middle\" x=\"",
                   left ? origin.x + pango_units_to_double (extents.x) : middle);
    append_number (svg, "\" y=\"",
                   origin.y + pango_units_to_double (pango_layout_iter_get_baseline (lines)));
    g_string_append_c (svg, '"');
    append_style (svg, cr, layout);
    g_string_append_printf (svg, ">%s</text>\n", text);
  } while (pango_layout_iter_next_line (lines));
  return TRUE;
}
