#include "fuzz/target.h"
#include "model/tromino/edits.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoText) text = tromino_text_read (bytes, &error);
  TrominoState state = tromino_state_initial ();

  g_assert_true ((text == NULL) == (error != NULL));
  if (text != NULL)
    state = tromino_edit_take_text (&state, text);
  if (text != NULL && state.mode == TROMINO_MODE_TRY)
    g_assert_cmpuint (state.attempt.tiles.count, ==, text->tiles->len);
  return 0;
}
