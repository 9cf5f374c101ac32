#include "export/book.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/svg-text.h"

#define PNG_PIXELS_PER_POINT 2
#define A4_WIDTH 595.28
#define A4_HEIGHT 841.89

static cairo_status_t
collect (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const ExportBook *book, ExportFormat format, GString *output)
{
  if (format == EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream (collect, output, book->width, book->height);
  if (format == EXPORT_SVG)
    return cairo_svg_surface_create_for_stream (collect, output, book->width, book->height);

  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (book->width * PNG_PIXELS_PER_POINT),
                                (int) ceil (book->height * PNG_PIXELS_PER_POINT));
  cairo_surface_set_device_scale (image, PNG_PIXELS_PER_POINT, PNG_PIXELS_PER_POINT);
  return image;
}

static cairo_status_t
paint_pages (const ExportBook *book, cairo_surface_t *surface, GString *svg_text,
             const SolverWatch *watch)
{
  cairo_t *cr = cairo_create (surface);

  paint_divert_text (cr, svg_text);
  for (guint page = 0; page < book->n_pages && !solver_watch_is_cancelled (watch); page++) {
    if (page > 0)
      cairo_show_page (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
    export_book_paint_page (book, cr, book->width, book->height, page);
    solver_watch_report (watch, (page + 1.0) / book->n_pages);
  }

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

ExportBook *
export_book_new (const ExportBook *fields)
{
  return g_memdup2 (fields, sizeof *fields);
}

ExportBook *
export_book_new_a4 (guint n_pages, ExportPagePainter paint_page, gpointer content,
                    GDestroyNotify free_content)
{
  return export_book_new (
    &(ExportBook){ n_pages, A4_WIDTH, A4_HEIGHT, paint_page, content, free_content });
}

void
export_book_free (ExportBook *book)
{
  book->free_content (book->content);
  g_free (book);
}

void
export_book_paint_page (const ExportBook *book, cairo_t *cr, double width, double height,
                        guint page)
{
  cairo_save (cr);
  book->paint_page (cr, width, height, palette_get (FALSE, FALSE), page, book->content);
  cairo_restore (cr);
}

gboolean
export_format_for_name (const char *name, ExportFormat *format, GError **error)
{
  static const char *const suffixes[] = {
    [EXPORT_PNG] = ".png", [EXPORT_SVG] = ".svg", [EXPORT_PDF] = ".pdf"
  };
  const char *suffix = strrchr (name, '.');

  for (ExportFormat each = EXPORT_PNG; suffix != NULL && each <= EXPORT_PDF; each++) {
    if (g_ascii_strcasecmp (suffix, suffixes[each]) == 0) {
      *format = each;
      return TRUE;
    }
  }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("The name of an exported file must end in .png, .svg or .pdf."));
  return FALSE;
}

gboolean
export_check_pages (guint64 n_pages, ExportFormat format, GError **error)
{
  if (n_pages > 1 && format != EXPORT_PDF) {
    g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("Several puzzles or steps need a PDF file: PNG and SVG hold one picture."));
    return FALSE;
  }
  if (n_pages > EXPORT_MAX_PAGES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("That is past the limit of %d pages."), EXPORT_MAX_PAGES);
    return FALSE;
  }
  return TRUE;
}

GBytes *
export_book_render (const ExportBook *book, ExportFormat format, const SolverWatch *watch,
                    GError **error)
{
  if (!export_check_pages (book->n_pages, format, error))
    return NULL;

  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (GString) svg_text = format == EXPORT_SVG ? g_string_new (NULL) : NULL;
  cairo_surface_t *surface = create_surface (book, format, output);
  cairo_status_t status = paint_pages (book, surface, svg_text, watch);

  if (status == CAIRO_STATUS_SUCCESS && format == EXPORT_PNG)
    status = cairo_surface_write_to_png_stream (surface, collect, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (solver_watch_is_cancelled (watch)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The export was cancelled."));
    return NULL;
  }
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s."),
                 cairo_status_to_string (status));
    return NULL;
  }
  if (svg_text != NULL)
    g_string_insert (output, g_strrstr (output->str, "</svg>") - output->str, svg_text->str);
  return g_string_free_to_bytes (g_steal_pointer (&output));
}
