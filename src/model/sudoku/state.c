#include "model/sudoku/state.h"

G_STATIC_ASSERT (sizeof (SudokuState) == (2 + 3 * 2) * SUDOKU_CELLS * 2 + 6 * sizeof (int));

static const char *const mode_ids[SUDOKU_N_MODES] = { "enter", "play", "explain" };

void
sudoku_state_track_mistakes (SudokuState *state, const SudokuState *before,
                             const SudokuGrid *solution)
{
  if (!sudoku_cells_any (sudoku_game_find_mistakes (&state->game, solution)))
    return;

  gboolean was_clean = !sudoku_cells_any (sudoku_game_find_mistakes (&before->game, solution));
  state->has_last_clean = was_clean || before->has_last_clean;
  state->last_clean = was_clean ? before->game : before->last_clean;
}

const char *
sudoku_mode_id (SudokuMode mode)
{
  return mode_ids[mode];
}

gboolean
sudoku_mode_from_id (const char *id, SudokuMode *mode)
{
  for (SudokuMode each = 0; each < SUDOKU_N_MODES; each++) {
    if (g_strcmp0 (id, mode_ids[each]) == 0) {
      *mode = each;
      return TRUE;
    }
  }
  return FALSE;
}

GStrv
sudoku_techniques_list_off (SudokuTechniques techniques)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    if (!sudoku_techniques_has (techniques, technique))
      g_strv_builder_add (ids, sudoku_technique_id (technique));
  }
  return g_strv_builder_end (ids);
}

SudokuTechniques
sudoku_techniques_without (const char *const *ids)
{
  SudokuTechniques techniques = SUDOKU_ALL_TECHNIQUES;
  SudokuTechnique technique;

  for (; ids != NULL && *ids != NULL; ids++) {
    if (sudoku_technique_from_id (*ids, &technique))
      techniques &= ~sudoku_technique_bit (technique);
  }
  return techniques;
}
