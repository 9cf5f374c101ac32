/* Any bytes give cubes or errors that can be shown, both as a stream and as one text. */
#include "fuzz/target.h"
#include "io/cube/reader.h"
#include "solver/cube/entry/check.h"

static void
check_result (gboolean read, const CubeReading *reading, const GError *error)
{
  if (!read) {
    g_assert_error (error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT);
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  g_assert_no_error (error);
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    g_assert_cmpint (reading->cube.colour[i], <=, CUBE_COLOUR_UNPAINTED);
  g_assert_true (!reading->from_moves || cube_is_solvable (&reading->cube));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (CubeReader) reader = cube_reader_new (stream);
  g_auto (CubeReading) reading = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean read = cube_text_read (bytes, &reading, &error);

  cube_text_probe (bytes);
  do {
    check_result (read, &reading, error);
    cube_reading_clear (&reading);
    g_clear_error (&error);
    read = cube_reader_next (reader, &reading, NULL, &error);
  } while (read || error != NULL);
  return 0;
}
