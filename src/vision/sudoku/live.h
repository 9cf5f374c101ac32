/* A Sudoku in a camera's frames. The readings of its sightings are SudokuScan. */
#pragma once

#include "vision/steady.h"
#include "vision/sudoku/scan.h"

/* As SightingKind has it. */
gboolean sudoku_live_agree (gconstpointer scan, gconstpointer other);

/* Lets the sharp frames vote on each cell; where they differ much, it is doubtful. `scan` borrows
 * its picture from the sharpest, which is returned. NULL while it is better to keep looking. */
const Sighting *sudoku_live_merge (const SteadyRun *run, SudokuScan *scan);
