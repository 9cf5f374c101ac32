#include "model/cube/edits.h"

#include <glib/gi18n-lib.h>

#include "model/cube/search.h"
#include "solver/cube/pieces.h"

void
cube_edit_paint (TriCubeModel *model, int sticker, CubeColour colour, gboolean and_advance)
{
  g_return_if_fail (sticker >= 0 && sticker < CUBE_N_STICKERS);

  CubeRecord *record = tri_cube_model_begin_edit (model);
  cube_draft_paint (&record->draft, sticker, colour);
  record->mode = CUBE_MODE_PAINT;
  record->cursor = cube_entry_sticker (
    MIN (cube_entry_place (sticker) + (and_advance ? 1 : 0), CUBE_N_STICKERS - 1));
  tri_cube_model_end_edit (model);
}

static gboolean
is_next_move (const CubeStatus *status, CubeMove move)
{
  const CubeSolution *solution = cube_status_followed (status);

  return solution != NULL && status->record.position < solution->moves->len &&
         cube_move_equal (move, cube_solution_moves (solution)[status->record.position]);
}

void
cube_edit_turn (TriCubeModel *model, CubeMove move)
{
  if (is_next_move (tri_cube_model_get_status (model), move)) {
    tri_playback_forward (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model)));
    return;
  }

  CubeDraft *draft = &tri_cube_model_begin_edit (model)->draft;
  cube_move_apply (move, &draft->stickers);
  draft->doubtful = cube_move_apply_to_set (move, draft->doubtful);
  draft->chosen_centres = cube_move_apply_to_set (move, draft->chosen_centres);
  tri_cube_model_end_edit (model);
}

/* Takes the moves, which may be NULL. */
static void
remark_on_moves (gpointer model, gpointer moves, gboolean last)
{
  g_autofree char *remark =
    moves != NULL ? g_strdup_printf (_ ("From a solved cube: %s"), (char *) moves) : NULL;

  tri_cube_model_set_remark (model, remark);
  g_free (moves);
}

void
cube_edit_scramble (TriCubeModel *model, guint32 seed)
{
  static const TriJobKind kind = { cube_search_run_backwards, remark_on_moves, g_free, g_free };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  CubeRecord *record = tri_cube_model_begin_edit (model);
  CubeStickers solved = cube_draft_solved (&record->draft);
  CubePieces pieces = cube_pieces_random (random);
  CubeStickers cube = cube_pieces_to_stickers (&pieces, &solved);

  record->draft = (CubeDraft){ .stickers = cube };
  record->mode = CUBE_MODE_TURN;
  tri_cube_model_end_edit (model);
  /* The cube is there at once; the moves take a search, and follow. */
  tri_worker_start (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model)), &kind,
                    g_memdup2 (&cube, sizeof cube), model, NULL);
}

void
cube_edit_pattern (TriCubeModel *model, CubePattern pattern)
{
  g_autoptr (GArray) array = cube_pattern_moves (pattern);
  const CubeMove *moves = (const CubeMove *) array->data;
  CubeRecord *record = tri_cube_model_begin_edit (model);

  record->draft = (CubeDraft){ .stickers = cube_draft_solved (&record->draft) };
  cube_moves_apply (moves, array->len, &record->draft.stickers);
  record->mode = CUBE_MODE_TURN;
  tri_cube_model_end_edit (model);
  remark_on_moves (model, cube_moves_to_string (moves, array->len), TRUE);
}
