/* A document is refused, or it loads into a state that saves and loads again. */
#include "fuzz/target.h"
#include "io/document.h"
#include "model/cube/tri-cube-model.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "model/tromino/tri-tromino-model.h"

static void
load_into (GType type, GKeyFile *document)
{
  g_autoptr (TriPuzzleModel) model = g_object_new (type, NULL);
  g_autoptr (GKeyFile) saved = document_new (tri_puzzle_model_get_id (model));
  g_autoptr (GError) error = NULL;

  if (!g_key_file_has_group (document, tri_puzzle_model_get_id (model)))
    return;
  if (!tri_puzzle_model_load (model, document, &error)) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }

  for (int step = 0; step < 3; step++) {
    g_assert_true (g_utf8_validate (tri_puzzle_model_get_narration (model)->sentence, -1, NULL));
    tri_playback_forward (tri_puzzle_model_get_playback (model));
  }
  tri_puzzle_model_save (model, saved);
  tri_puzzle_model_load (model, saved, &error);
  g_assert_no_error (error);
  tri_puzzle_model_undo (model);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  g_autoptr (GKeyFile) document = document_parse (contents, NULL);

  if (document == NULL)
    return 0;

  load_into (TRI_TYPE_TROMINO_MODEL, document);
  load_into (TRI_TYPE_SUDOKU_MODEL, document);
  load_into (TRI_TYPE_CUBE_MODEL, document);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return 0;
}
