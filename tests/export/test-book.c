#include "export/handout.h"
#include "export/picture.h"

static void
paint_accent (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  paint_set_colour (cr, palette->accent);
  cairo_paint (cr);
  paint_text (cr, scene, (PaintPoint){ 10, 20 }, (PaintTextStyle){ .size = 12 });
  paint_text (cr, "clipped", (PaintPoint){ -500, 20 }, (PaintTextStyle){ .size = 12 });
}

static Figure *
figure_saying (const char *caption)
{
  return figure_new (paint_accent, g_strdup ("inside"), g_free, 2, caption);
}

static char *
render_as_text (const ExportBook *book, ExportFormat format)
{
  g_autoptr (GBytes) contents = export_book_render (book, format, NULL, NULL);

  g_assert_nonnull (contents);
  return g_utf8_make_valid (g_bytes_get_data (contents, NULL),
                            (gssize) g_bytes_get_size (contents));
}

static void
test_svg_keeps_text_as_text (void)
{
  g_autoptr (ExportBook) book = export_picture_new (figure_saying ("r3c4<>7 & <b>数独</b>"));
  g_autofree char *svg = render_as_text (book, EXPORT_SVG);
  g_autoptr (GMarkupParseContext) xml =
    g_markup_parse_context_new (&(const GMarkupParser){ 0 }, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (xml, svg, -1, NULL));
  g_assert_nonnull (strstr (svg, ">r3c4&lt;&gt;7 &amp; &lt;b&gt;数独&lt;/b&gt;</text>"));
  g_assert_nonnull (strstr (svg, ">inside</text>"));
  g_assert_null (strstr (svg, "clipped"));
  g_assert_null (strstr (svg, "<image"));
}

static cairo_status_t
read_stream (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static void
test_png_is_the_figure_on_white (void)
{
  g_autoptr (ExportBook) book = export_picture_new (figure_saying (NULL));
  g_autoptr (GBytes) png = export_book_render (book, EXPORT_PNG, NULL, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_stream, stream);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);

  g_assert_cmpint (width, ==, 2 * (int) book->width);
  g_assert_cmphex (pixels[0] & 0xffffff, ==, 0xffffff);
  g_assert_cmphex (pixels[cairo_image_surface_get_height (image) / 2 * width + width / 2] &
                     0xffffff,
                   ==, 0x1c71d8);
  cairo_surface_destroy (image);
}

static void
test_a_handout_is_a_pdf_of_pages (void)
{
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 2 * EXPORT_FIGURES_PER_PAGE + 1; i++)
    g_ptr_array_add (figures, figure_saying ("A step."));
  g_autoptr (ExportBook) book = export_handout_new ("Title", figures, 1);
  g_autofree char *pdf = render_as_text (book, EXPORT_PDF);

  g_assert_cmpuint (book->n_pages, ==, 3);
  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
  g_assert_null (strstr (pdf, "/Subtype /Image"));
  g_assert_null (export_book_render (book, EXPORT_PNG, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

static void
test_names_and_limits (void)
{
  ExportFormat format = EXPORT_PNG;

  g_assert_true (export_format_for_name ("a.b.PDF", &format, NULL));
  g_assert_cmpint (format, ==, EXPORT_PDF);
  g_assert_false (export_format_for_name ("pdf", &format, NULL));
  g_assert_false (export_format_for_name ("a.jpg", &format, NULL));
  g_assert_true (export_check_pages (EXPORT_MAX_PAGES, EXPORT_PDF, NULL));
  g_assert_false (export_check_pages (export_handout_count_pages (G_MAXUINT64), EXPORT_PDF, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/svg-keeps-text-as-text", test_svg_keeps_text_as_text);
  g_test_add_func ("/book/png-is-the-figure-on-white", test_png_is_the_figure_on_white);
  g_test_add_func ("/book/a-handout-is-a-pdf-of-pages", test_a_handout_is_a_pdf_of_pages);
  g_test_add_func ("/book/names-and-limits", test_names_and_limits);
  return g_test_run ();
}
