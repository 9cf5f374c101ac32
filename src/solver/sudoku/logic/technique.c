#include "solver/sudoku/logic/technique.h"

#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/logic/trial.h"

enum {
  MAX_PASSES = 3
};

static const struct {
  const char *id;
  SudokuPass passes[MAX_PASSES];
} table[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_FULL_HOUSE] = { "full-house", { { 10, sudoku_find_full_houses } } },
  [SUDOKU_HIDDEN_SINGLE] = { "hidden-single",
                             { { 12, sudoku_find_hidden_singles, SUDOKU_IN_BOXES },
                               { 15, sudoku_find_hidden_singles, SUDOKU_IN_LINES } } },
  [SUDOKU_NAKED_SINGLE] = { "naked-single", { { 23, sudoku_find_naked_singles } } },
  [SUDOKU_DIRECT_POINTING] = { "direct-pointing",
                               { { 17, sudoku_find_direct_locked_digits, SUDOKU_IN_BOXES } } },
  [SUDOKU_DIRECT_CLAIMING] = { "direct-claiming",
                               { { 19, sudoku_find_direct_locked_digits, SUDOKU_IN_LINES } } },
  [SUDOKU_DIRECT_SUBSET] = { "direct-subset",
                             { { 20, sudoku_find_direct_subsets, 2 },
                               { 25, sudoku_find_full_boxes },
                               { 25, sudoku_find_direct_subsets, 3 } } },
  [SUDOKU_POINTING] = { "pointing", { { 26, sudoku_find_locked_digits, SUDOKU_IN_BOXES } } },
  [SUDOKU_CLAIMING] = { "claiming", { { 28, sudoku_find_locked_digits, SUDOKU_IN_LINES } } },
  [SUDOKU_NAKED_PAIR] = { "naked-pair", { { 30, sudoku_find_naked_subsets, 2 } } },
  [SUDOKU_NAKED_TRIPLE] = { "naked-triple", { { 36, sudoku_find_naked_subsets, 3 } } },
  [SUDOKU_NAKED_QUAD] = { "naked-quad", { { 50, sudoku_find_naked_subsets, 4 } } },
  [SUDOKU_HIDDEN_PAIR] = { "hidden-pair", { { 34, sudoku_find_hidden_subsets, 2 } } },
  [SUDOKU_HIDDEN_TRIPLE] = { "hidden-triple", { { 40, sudoku_find_hidden_subsets, 3 } } },
  [SUDOKU_HIDDEN_QUAD] = { "hidden-quad", { { 54, sudoku_find_hidden_subsets, 4 } } },
  [SUDOKU_X_WING] = { "x-wing", { { 32, sudoku_find_fish, 2 } } },
  [SUDOKU_SWORDFISH] = { "swordfish", { { 38, sudoku_find_fish, 3 } } },
  [SUDOKU_JELLYFISH] = { "jellyfish", { { 52, sudoku_find_fish, 4 } } },
  [SUDOKU_FINNED_FISH] = { "finned-fish",
                           { { 43, sudoku_find_finned_fish, 2 },
                             { 55, sudoku_find_finned_fish, 3 },
                             { 59, sudoku_find_finned_fish, 4 } } },
  [SUDOKU_SKYSCRAPER] = { "skyscraper", { { 40, sudoku_find_skyscrapers } } },
  [SUDOKU_TWO_STRING_KITE] = { "two-string-kite", { { 41, sudoku_find_kites } } },
  [SUDOKU_EMPTY_RECTANGLE] = { "empty-rectangle", { { 42, sudoku_find_empty_rectangles } } },
  [SUDOKU_XY_WING] = { "xy-wing", { { 42, sudoku_find_wings, 2 } } },
  [SUDOKU_XYZ_WING] = { "xyz-wing", { { 44, sudoku_find_wings, 3 } } },
  [SUDOKU_W_WING] = { "w-wing", { { 55, sudoku_find_w_wings } } },
  [SUDOKU_UNIQUE_RECTANGLE] = { "unique-rectangle",
                                { { 45, sudoku_find_unique_rectangles },
                                  { 46, sudoku_find_unique_loops } } },
  [SUDOKU_BUG] = { "bug", { { 56, sudoku_find_bugs } } },
  [SUDOKU_X_CHAIN] = { "x-chain",
                       { { 65, sudoku_find_chains, SUDOKU_STRONG_IN_HOUSES },
                         { 68, sudoku_find_chains,
                           SUDOKU_STRONG_IN_HOUSES | SUDOKU_WITH_GROUPS } } },
  [SUDOKU_XY_CHAIN] = { "xy-chain", { { 65, sudoku_find_chains, SUDOKU_STRONG_IN_CELLS } } },
  [SUDOKU_AIC] = { "aic",
                   { { 70, sudoku_find_chains, SUDOKU_ANY_LINK },
                     { 76, sudoku_find_chains, SUDOKU_ANY_LINK | SUDOKU_WITH_GROUPS } } },
  [SUDOKU_ALS_XZ] = { "als-xz",
                      { { 55, sudoku_find_als_xz, SUDOKU_CELL_AND_SET },
                        { 78, sudoku_find_als_xz, SUDOKU_TWO_SETS } } },
  [SUDOKU_KEY_DIGIT] = { "key-digit",
                         { { 75, sudoku_find_contradictions, SUDOKU_TRIAL_ONE_DIGIT } } },
  [SUDOKU_FORCING_CHAIN] = { "forcing-chain",
                             { { 80, sudoku_find_contradictions, SUDOKU_TRIAL_STATIC },
                               { 85, sudoku_find_contradictions, SUDOKU_TRIAL_DYNAMIC },
                               { 90, sudoku_find_contradictions, SUDOKU_TRIAL_PATTERNS } } },
  [SUDOKU_SEARCH] = { "search", { { 105, sudoku_find_tried_guess } } },
};

static const struct {
  const char *id;
  int max_rating;
} levels[SUDOKU_N_LEVELS] = {
  [SUDOKU_LEVEL_EASY] = { "easy", 15 },
  [SUDOKU_LEVEL_MEDIUM] = { "medium", 25 },
  [SUDOKU_LEVEL_HARD] = { "hard", 39 },
  [SUDOKU_LEVEL_EXPERT] = { "expert", 59 },
  [SUDOKU_LEVEL_EXTREME] = { "extreme", G_MAXINT },
};

static int
compare_passes (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const SudokuPass *) a)->rating - ((const SudokuPass *) b)->rating;
}

const SudokuPass *
sudoku_passes (void)
{
  static SudokuPass passes[SUDOKU_N_TECHNIQUES * MAX_PASSES + 1];
  static gsize built;

  if (g_once_init_enter (&built)) {
    int count = 0;

    for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
      for (int i = 0; i < MAX_PASSES && table[technique].passes[i].find != NULL; i++) {
        passes[count] = table[technique].passes[i];
        passes[count++].technique = technique;
      }
    g_qsort_with_data (passes, count, sizeof *passes, compare_passes, NULL);
    g_once_init_leave (&built, 1);
  }
  return passes;
}

const char *
sudoku_technique_id (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, NULL);
  return table[technique].id;
}

gboolean
sudoku_technique_from_id (const char *id, SudokuTechnique *technique)
{
  for (SudokuTechnique each = 0; each < SUDOKU_N_TECHNIQUES; each++)
    if (g_strcmp0 (id, table[each].id) == 0) {
      *technique = each;
      return TRUE;
    }
  return FALSE;
}

int
sudoku_technique_rating (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, 0);
  return table[technique].passes[0].rating;
}

gboolean
sudoku_technique_is_single (SudokuTechnique technique)
{
  return technique == SUDOKU_FULL_HOUSE || technique == SUDOKU_HIDDEN_SINGLE ||
         technique == SUDOKU_NAKED_SINGLE;
}

const char *
sudoku_level_id (SudokuLevel level)
{
  g_return_val_if_fail (level < SUDOKU_N_LEVELS, NULL);
  return levels[level].id;
}

gboolean
sudoku_level_from_id (const char *id, SudokuLevel *level)
{
  for (SudokuLevel each = 0; each < SUDOKU_N_LEVELS; each++)
    if (g_strcmp0 (id, levels[each].id) == 0) {
      *level = each;
      return TRUE;
    }
  return FALSE;
}

SudokuLevel
sudoku_level_of_rating (int rating)
{
  SudokuLevel level = SUDOKU_LEVEL_EASY;

  while (level < SUDOKU_LEVEL_EXTREME && rating > levels[level].max_rating)
    level++;
  return level;
}

int
sudoku_level_max_rating (SudokuLevel level)
{
  g_return_val_if_fail (level < SUDOKU_N_LEVELS, 0);
  return levels[level].max_rating;
}
