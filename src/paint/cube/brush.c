#include "paint/cube/brush.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#define ASPECT 0.63

const CubeColour cube_brush_order[CUBE_N_COLOURS] = {
  CUBE_COLOUR_WHITE, CUBE_COLOUR_YELLOW, CUBE_COLOUR_GREEN,
  CUBE_COLOUR_BLUE,  CUBE_COLOUR_RED,    CUBE_COLOUR_ORANGE,
};

typedef struct {
  PaintColour fill;
  const char *letter;
  int n_left;
} Swatch;

static const char *
letter_of (CubeColour colour)
{
  static const char *const letters[CUBE_N_COLOURS] = {
    /* Translators: on the palette. Keep the letter, which is the key, unless one sign names the
       colour. */
    NC_ ("swatch", "W"), NC_ ("swatch", "R"), NC_ ("swatch", "G"),
    NC_ ("swatch", "Y"), NC_ ("swatch", "O"), NC_ ("swatch", "B"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "swatch", letters[colour]);
}

static void
paint_swatch (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  const Swatch *swatch = scene;
  PaintTextStyle style = { width * 0.46, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER };

  paint_rounded_rect (cr, paint_rect_inset ((PaintRect){ 0, 0, width, width }, 1), width * 0.2);
  paint_set_colour (cr, swatch->fill);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, paint_colour_with_alpha (palette->ink, palette->high_contrast ? 1 : 0.35));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  paint_set_colour (cr, cube_look_ink (swatch->fill));
  paint_text (cr, swatch->letter, (PaintPoint){ width / 2, width / 2 }, style);
}

static void
paint_brush (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  const Swatch *swatch = scene;
  g_autofree char *count =
    g_strdup_printf ("%s%d", swatch->n_left < 0 ? "−" : "", abs (swatch->n_left));
  PaintTextStyle style = { width * 0.36,
                           swatch->n_left == 0 ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD,
                           PANGO_ALIGN_CENTER };

  paint_swatch (cr, width, width, palette, swatch);
  if (swatch->n_left < 0)
    paint_set_colour (cr, palette->removed);
  else
    paint_set_colour (cr, swatch->n_left == 0 ? palette->muted : palette->ink);
  paint_text (cr, count, (PaintPoint){ width / 2, (width + height) / 2 }, style);
}

Figure *
cube_figure_new_swatch (CubeColour colour, const CubeLook *look)
{
  const Swatch swatch = { .fill = cube_look_fill (look, colour), .letter = letter_of (colour) };

  return figure_new (paint_swatch, g_memdup2 (&swatch, sizeof swatch), g_free, 1, NULL);
}

Figure *
cube_figure_new_brush (const CubeLook *look, CubeColour colour, int n_left)
{
  const Swatch swatch = { cube_look_fill (look, colour), letter_of (colour), n_left };

  return figure_new (paint_brush, g_memdup2 (&swatch, sizeof swatch), g_free, ASPECT, NULL);
}
