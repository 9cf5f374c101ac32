/* New puzzles. Each has one solution, and its givens lie symmetrically about the centre. The same
 * seed gives the same puzzle on every machine. Both return FALSE only if the watch cancelled. */
#pragma once

#include "solver/sudoku/logic/technique.h"
#include "solver/sudoku/position.h"
#include "solver/watch.h"

gboolean sudoku_generate (SudokuLevel level, guint64 seed, const SolverWatch *watch,
                          SudokuGrid *puzzle);

/* Whether sudoku_generate_practice() takes it. Search is not a technique to practise. */
gboolean sudoku_can_practise (SudokuTechnique technique);
/* What the practice puzzle is to be explained with: all logic, except that direct claiming goes
 * without direct pointing, which is easier and would always be there first. */
SudokuTechniques sudoku_practice_techniques (SudokuTechnique technique);
/* A puzzle whose explanation needs the technique, at the moment when it first does. A rare one can
 * take some seconds; the watch is told an estimate of the progress. */
gboolean sudoku_generate_practice (SudokuTechnique technique, guint64 seed,
                                   const SolverWatch *watch, SudokuPosition *moment);
