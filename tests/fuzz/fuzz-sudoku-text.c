#include "fuzz/target.h"
#include "io/sudoku/collection.h"
#include "io/sudoku/reader.h"
#include "io/sudoku/writer.h"

#include <string.h>

static void
check_written_form (const SudokuRecord *record, SudokuFormat format)
{
  char *text = sudoku_write (record, format);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (bytes, NULL, NULL);
  SudokuRecord back;

  g_assert_nonnull (collection);
  sudoku_collection_get (collection, 0, &back);
  g_assert_cmpmem (&back, sizeof back, record, sizeof *record);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (bytes, NULL, &error);

  sudoku_text_probe (bytes);
  if (collection == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }

  const char *title = sudoku_collection_get_title (collection, 0);
  SudokuRecord record;

  g_assert_true (title == NULL || g_utf8_validate (title, -1, NULL));
  sudoku_collection_get (collection, 0, &record);
  check_written_form (&record, SUDOKU_FORMAT_PENCIL_MARKS);
  check_written_form (&record, SUDOKU_FORMAT_SDK);
  return 0;
}
