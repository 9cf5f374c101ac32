/* Pages to be exported or printed: a picture, a handout or worksheets. A book owns its content
 * and shares nothing mutable, so any thread may render it. */
#pragma once

#include <gio/gio.h>

#include "paint/draw.h"
#include "solver/watch.h"

#define EXPORT_MAX_PAGES 400

typedef enum {
  EXPORT_PNG,
  EXPORT_SVG,
  EXPORT_PDF,
} ExportFormat;

/* Paints one page, margins included, on white paper whose size need not be the book's own. */
typedef void (*ExportPagePainter) (cairo_t *cr, double width, double height, const Palette *palette,
                                   guint page, gconstpointer content);

typedef struct {
  guint n_pages;
  double width, height; /* in points */
  ExportPagePainter paint_page;
  gpointer content;
  GDestroyNotify free_content;
} ExportBook;

/* Copies the fields, and takes their content. */
ExportBook *export_book_new (const ExportBook *fields);
ExportBook *export_book_new_a4 (guint n_pages, ExportPagePainter paint_page, gpointer content,
                                GDestroyNotify free_content);
void export_book_free (ExportBook *book);

void export_book_paint_page (const ExportBook *book, cairo_t *cr, double width, double height,
                             guint page);

/* By the name's suffix, in either case. */
gboolean export_format_for_name (const char *name, ExportFormat *format, GError **error);
/* Whether a book of so many pages can be written in the format; rendering checks it too. */
gboolean export_check_pages (guint64 n_pages, ExportFormat format, GError **error);
/* The contents of a file. */
GBytes *export_book_render (const ExportBook *book, ExportFormat format, const SolverWatch *watch,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ExportBook, export_book_free)
