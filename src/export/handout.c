#include "export/handout.h"

#include "words/list.h"

#define MARGIN 40.0
#define HEADING_HEIGHT 26.0
#define GAP 16.0
/* Figures are laid out at the size that they have on a screen, and reduced. */
#define REDUCTION 0.5

typedef struct {
  char *title;
  GPtrArray *figures;
  guint64 first_number;
} Handout;

static void
handout_free (gpointer data)
{
  Handout *handout = data;

  g_free (handout->title);
  g_ptr_array_unref (handout->figures);
  g_free (handout);
}

static void
paint_row (cairo_t *cr, const Palette *palette, const Figure *figure, guint64 number, PaintRect row)
{
  double picture_width =
    CLAMP ((row.height - GAP) * figure->aspect, row.width * 0.3, row.width * 0.62);
  double text_x = row.x + picture_width + GAP;
  g_autofree char *label = words_number (number);

  paint_set_colour (cr, palette->rule);
  cairo_rectangle (cr, row.x, row.y, row.width, 0.5);
  cairo_fill (cr);

  cairo_save (cr);
  cairo_translate (cr, row.x, row.y + GAP / 2);
  cairo_scale (cr, REDUCTION, REDUCTION);
  figure_paint (figure, cr,
                (PaintRect){ 0, 0, picture_width / REDUCTION, (row.height - GAP) / REDUCTION },
                palette);
  cairo_restore (cr);

  paint_set_colour (cr, palette->accent);
  paint_text (cr, label, (PaintPoint){ text_x, row.y + 1.5 * GAP },
              (PaintTextStyle){ .size = 13, .weight = PANGO_WEIGHT_BOLD });
  paint_set_colour (cr, palette->ink);
  if (figure->caption != NULL)
    paint_fitted_paragraph (
      cr, figure->caption,
      (PaintRect){ text_x, row.y + 2.25 * GAP, row.x + row.width - text_x, row.height - 3 * GAP },
      11, 5);
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Handout *handout = content;
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, width, height }, MARGIN);
  double row_height = (room.height - HEADING_HEIGHT) / EXPORT_FIGURES_PER_PAGE;
  g_autofree char *folio = g_strdup_printf (
    "%u / %u", page + 1, (guint) export_handout_count_pages (handout->figures->len));

  paint_set_colour (cr, palette->ink);
  paint_text (cr, handout->title, (PaintPoint){ room.x, room.y + 8 },
              (PaintTextStyle){ .size = 14, .weight = PANGO_WEIGHT_BOLD });
  paint_set_colour (cr, palette->muted);
  paint_text (cr, folio, (PaintPoint){ room.x + room.width, room.y + 8 },
              (PaintTextStyle){ .size = 10, .align = PANGO_ALIGN_RIGHT });

  for (guint row = 0; row < EXPORT_FIGURES_PER_PAGE; row++) {
    guint index = page * EXPORT_FIGURES_PER_PAGE + row;
    PaintRect place = { room.x, room.y + HEADING_HEIGHT + row * row_height, room.width,
                        row_height };

    if (index < handout->figures->len)
      paint_row (cr, palette, handout->figures->pdata[index], handout->first_number + index, place);
  }
}

guint64
export_handout_count_pages (guint64 n_figures)
{
  return n_figures / EXPORT_FIGURES_PER_PAGE + (n_figures % EXPORT_FIGURES_PER_PAGE != 0);
}

ExportBook *
export_handout_new (const char *title, GPtrArray *figures, guint64 first_number)
{
  Handout *handout = g_new (Handout, 1);

  *handout = (Handout){ g_strdup (title), g_ptr_array_ref (figures), first_number };
  return export_book_new_a4 ((guint) export_handout_count_pages (figures->len), paint_page, handout,
                             handout_free);
}
