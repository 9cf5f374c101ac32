#include "fuzz/target.h"
#include "model/tromino/edits.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) readings = tromino_read_boards (bytes);
  TrominoState state = tromino_state_initial ();

  g_assert_cmpuint (readings->len, >, 0);
  for (guint i = 0; i < readings->len; i++) {
    const TrominoReading *reading = readings->pdata[i];

    if (reading->refusal != NULL)
      continue;
    g_assert_true (tromino_board_contains (reading->check.board, reading->check.board.hole));
    state = tromino_edit_take_reading (&state, reading);
    if (state.mode == TROMINO_MODE_TRY)
      g_assert_cmpuint (state.attempt.tiles.count, ==, reading->tiles->len);
  }
  return 0;
}
