#include <string.h>

#include "export/tromino/paper.h"

/* One page of the book as SVG, where text is text. */
static char *
read_page (const ExportBook *book)
{
  ExportBook first = *book;
  gsize size = 0;

  first.n_pages = 1;

  g_autoptr (GBytes) svg = export_book_render (&first, EXPORT_SVG, NULL, NULL);
  const char *data = g_bytes_get_data (svg, &size);

  return g_strndup (data, size);
}

static void
test_handout (void)
{
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 8, 8, { 5, 2 } }, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  TrominoDiagram end = { trace, trace->length, .language = TROMINO_LANGUAGE_PYTHON };
  g_autoptr (ExportBook) whole = tromino_handout_new (&end, 0);
  g_autoptr (ExportBook) twelve = tromino_handout_new (&end, 10);
  g_autoptr (ExportBook) thirteen = tromino_handout_new (&end, 9);
  g_autofree char *page = read_page (whole);

  g_assert_cmpuint (whole->n_pages, ==, 2);
  g_assert_cmpuint (twelve->n_pages, ==, 1);
  g_assert_cmpuint (thirteen->n_pages, ==, 2);
  g_assert_true (
    g_pattern_match_simple ("*hole at row 6, column 3*def cover*Calls 85 of 85*", page));
}

static void
test_worksheet (void)
{
  TrominoWorksheet sheet = { "<b>Week 3", 2, 2, 7, 1, TRUE };
  g_autoptr (ExportBook) book = tromino_worksheet_new (&sheet, NULL);
  g_autofree char *page = read_page (book);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (book->n_pages, ==, 4);
  g_assert_true (g_pattern_match_simple ("*&lt;b&gt;Week 3*Name:*", page));
  sheet.rows = sheet.columns = 6;
  g_assert_null (tromino_worksheet_new (&sheet, &error));
  g_assert_nonnull (strstr (error->message, "No board of this size"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/paper/handout", test_handout);
  g_test_add_func ("/tromino/paper/worksheet", test_worksheet);
  return g_test_run ();
}
