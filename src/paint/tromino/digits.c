#include "paint/tromino/digits.h"

#include <math.h>

#define BASE 10
#define MOST_DIGITS 20

struct TrominoDigits {
  cairo_t *cr;
  PaintTextStyle style;
  PangoFont *font; /* NULL where each number is laid out by Pango */
  gulong glyph[BASE];
  double advance[BASE];
  double height;
  double pixel;
  GArray *glyphs; /* cairo_glyph_t */
};

static void
take_glyphs (TrominoDigits *digits)
{
  g_autoptr (PangoLayout) layout = paint_layout_new (digits->cr, "0123456789", digits->style);
  const GSList *runs = pango_layout_get_line_readonly (layout, 0)->runs;
  const PangoGlyphItem *run = runs != NULL ? runs->data : NULL;

  if (run == NULL || run->item->analysis.font == NULL || run->glyphs->num_glyphs != BASE)
    return;

  digits->font = g_object_ref (run->item->analysis.font);
  for (int digit = 0; digit < BASE; digit++) {
    PangoRectangle ink, logical;

    digits->glyph[digit] = run->glyphs->glyphs[digit].glyph;
    pango_font_get_glyph_extents (digits->font, digits->glyph[digit], &ink, &logical);
    digits->advance[digit] = (double) logical.width / PANGO_SCALE;
    digits->height = MAX (digits->height, (double) -ink.y / PANGO_SCALE);
  }
}

TrominoDigits *
tromino_digits_new (cairo_t *cr, double size, PangoWeight weight)
{
  TrominoDigits *digits = g_new0 (TrominoDigits, 1);

  digits->cr = cr;
  digits->style = (PaintTextStyle){ .size = size, .weight = weight };
  digits->pixel = paint_pixel_size (cr);
  digits->glyphs = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  if (paint_is_raster (cr))
    take_glyphs (digits);
  return digits;
}

void
tromino_digits_free (TrominoDigits *digits)
{
  if (digits->glyphs->len > 0) {
    cairo_save (digits->cr);
    cairo_set_scaled_font (digits->cr,
                           pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (digits->font)));
    cairo_show_glyphs (digits->cr, &g_array_index (digits->glyphs, cairo_glyph_t, 0),
                       (int) digits->glyphs->len);
    cairo_restore (digits->cr);
  }
  g_clear_object (&digits->font);
  g_array_unref (digits->glyphs);
  g_free (digits);
}

int
tromino_digits_count (guint64 number)
{
  int count = 1;

  for (; number >= BASE; number /= BASE)
    count++;
  return count;
}

static void
add_line (TrominoDigits *digits, const char *text, int length, PaintPoint at)
{
  cairo_glyph_t line[MOST_DIGITS];
  double width = 0;

  if (digits->font == NULL) {
    g_autofree char *part = g_strndup (text, length);

    paint_text (digits->cr, part, at, digits->style);
    return;
  }

  for (int i = 0; i < length; i++)
    width += digits->advance[text[i] - '0'];
  if (digits->style.align != PANGO_ALIGN_LEFT)
    at.x -= digits->style.align == PANGO_ALIGN_CENTER ? width / 2 : width;
  at = (PaintPoint){ round (at.x / digits->pixel) * digits->pixel, at.y + digits->height / 2 };
  for (int i = 0; i < length; i++) {
    line[i] = (cairo_glyph_t){ digits->glyph[text[i] - '0'], at.x, at.y };
    at.x += digits->advance[text[i] - '0'];
  }
  g_array_append_vals (digits->glyphs, line, length);
}

void
tromino_digits_add (TrominoDigits *digits, guint64 number, PaintPoint at, PangoAlignment align)
{
  char text[MOST_DIGITS] = { 0 };
  int length = tromino_digits_count (number);

  for (int i = length - 1; i >= 0; i--, number /= BASE)
    text[i] = (char) ('0' + number % BASE);
  digits->style.align = align;
  add_line (digits, text, length, at);
}
