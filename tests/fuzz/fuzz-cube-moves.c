/* Whatever is read as moves is written and read back as the same moves. */
#include "fuzz/target.h"
#include "io/cube/move-text.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) moves = cube_moves_read (text, &error);

  if (moves == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }

  g_autofree char *written = cube_moves_to_string ((CubeMove *) moves->data, moves->len);
  g_autoptr (GArray) again = cube_moves_read (written, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (again->len, ==, moves->len);
  for (guint i = 0; i < moves->len; i++)
    g_assert_true (
      cube_move_equal (g_array_index (moves, CubeMove, i), g_array_index (again, CubeMove, i)));
  return 0;
}
