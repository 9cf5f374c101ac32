/* The search for steps in one position. Each technique's finder offers every instance that it
 * sees; the collector keeps either all of them or only the best: the lowest rating, then the
 * shortest proof, then the most eliminations. */
#pragma once

#include "solver/sudoku/logic/candidate-map.h"
#include "solver/sudoku/logic/step.h"
#include "solver/watch.h"

typedef struct {
  SudokuCandidateMap map;
  SudokuTechnique technique; /* the one being looked for */
  int rating;                /* of the easiest step that its finder can offer */
  int max_rating;

  SudokuStep *best;
  int best_length;
  GHashTable *all; /* NULL when only the best is wanted */
  guint n_offered;
} SudokuCollector;

/* `variant` comes from the table of techniques: a size, or which of the finder's forms to seek. */
typedef void (*SudokuFinder) (SudokuCollector *collector, int variant);

/* A step of the current technique with nothing in it yet. */
SudokuStep sudoku_collector_draft (const SudokuCollector *collector);
/* Adds to a draft's reach. */
void sudoku_step_rule_out (SudokuStep *step, SudokuCells cells, SudokuDigits digits);
/* Whether a step so hard, with a proof so long, is still worth working out. */
gboolean sudoku_collector_wants (const SudokuCollector *collector, int rating, int length);
/* Works out the draft's eliminations from its reach, and copies it if it has any result. */
void sudoku_collector_offer (SudokuCollector *collector, SudokuStep *draft, int length);

/* The best step rated at most `max_rating`, or NULL. The caller frees it. */
SudokuStep *sudoku_find_best_step (const SudokuPosition *position, SudokuTechniques techniques,
                                   int max_rating, const SolverWatch *watch);
/* Every step, easiest first. The caller owns the array, which owns the steps. */
GPtrArray *sudoku_find_all_steps (const SudokuPosition *position, SudokuTechniques techniques,
                                  const SolverWatch *watch);

/* `techniques` without those that assume one solution, unless the givens have exactly one. */
SudokuTechniques sudoku_techniques_usable (SudokuTechniques techniques, const SudokuGrid *givens);
/* A copy without candidates that a placed digit already excludes, as a player's notes may have. */
SudokuPosition sudoku_position_tidied (const SudokuPosition *position);
