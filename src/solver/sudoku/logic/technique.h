/* The techniques, their ratings and the levels. A rating is on Sudoku Explainer's scale, in tenths:
 * 26 stands for 2.6. Store techniques and levels by id, never by number. */
#pragma once

#include <glib.h>

typedef enum {
  SUDOKU_FULL_HOUSE,
  SUDOKU_HIDDEN_SINGLE,
  SUDOKU_NAKED_SINGLE,
  SUDOKU_DIRECT_POINTING,
  SUDOKU_DIRECT_CLAIMING,
  SUDOKU_DIRECT_SUBSET,
  SUDOKU_POINTING,
  SUDOKU_CLAIMING,
  SUDOKU_NAKED_PAIR,
  SUDOKU_NAKED_TRIPLE,
  SUDOKU_NAKED_QUAD,
  SUDOKU_HIDDEN_PAIR,
  SUDOKU_HIDDEN_TRIPLE,
  SUDOKU_HIDDEN_QUAD,
  SUDOKU_X_WING,
  SUDOKU_SWORDFISH,
  SUDOKU_JELLYFISH,
  SUDOKU_FINNED_FISH,
  SUDOKU_SKYSCRAPER,
  SUDOKU_TWO_STRING_KITE,
  SUDOKU_EMPTY_RECTANGLE,
  SUDOKU_XY_WING,
  SUDOKU_XYZ_WING,
  SUDOKU_W_WING,
  SUDOKU_UNIQUE_RECTANGLE,
  SUDOKU_BUG,
  SUDOKU_X_CHAIN,
  SUDOKU_XY_CHAIN,
  SUDOKU_AIC,
  SUDOKU_ALS_XZ,
  SUDOKU_KEY_DIGIT,
  SUDOKU_FORCING_CHAIN,
  SUDOKU_SEARCH,
  SUDOKU_N_TECHNIQUES,
} SudokuTechnique;

/* A set of techniques. */
typedef guint64 SudokuTechniques;
#define SUDOKU_ALL_TECHNIQUES (((SudokuTechniques) 1 << SUDOKU_N_TECHNIQUES) - 1)

static inline SudokuTechniques
sudoku_technique_bit (SudokuTechnique technique)
{
  return (SudokuTechniques) 1 << technique;
}

static inline gboolean
sudoku_techniques_has (SudokuTechniques techniques, SudokuTechnique technique)
{
  return (techniques & sudoku_technique_bit (technique)) != 0;
}

const char *sudoku_technique_id (SudokuTechnique technique);
gboolean sudoku_technique_from_id (const char *id, SudokuTechnique *technique);
/* The rating of its easiest form. A step carries its own, which may be higher. */
int sudoku_technique_rating (SudokuTechnique technique);
/* Full house, hidden single or naked single. */
gboolean sudoku_technique_is_single (SudokuTechnique technique);

typedef enum {
  SUDOKU_LEVEL_EASY,
  SUDOKU_LEVEL_MEDIUM,
  SUDOKU_LEVEL_HARD,
  SUDOKU_LEVEL_EXPERT,
  SUDOKU_LEVEL_EXTREME,
  SUDOKU_N_LEVELS,
} SudokuLevel;

const char *sudoku_level_id (SudokuLevel level);
gboolean sudoku_level_from_id (const char *id, SudokuLevel *level);
SudokuLevel sudoku_level_of_rating (int rating);
/* The highest rating of the level; G_MAXINT for the last. */
int sudoku_level_max_rating (SudokuLevel level);
