/* Finds the place of someone whose cube no longer looks like the picture.
 *
 * The guesses are: stopped after any number of moves, or one slip among the last few with every
 * move since made as asked. Each face that the person reads off strikes guesses out. */
#pragma once

#include "solver/cube/human/slips.h"
#include "solver/cube/solution.h"

enum {
  CUBE_LOST_REACH = 10, /* how many moves back a slip is looked for */
};

typedef struct {
  guint n_made;
  gboolean has_slip;
  guint slip_at; /* the move, from 0 */
  CubeSlip slip;
  CubeStickers cube; /* held as those moves leave it */
  CubeStickers seen; /* the same, held as the cube on the screen */
} CubeGuess;

/* An array of CubeGuess with different cubes, the likeliest first. The caller frees it. */
GArray *cube_guesses_new (const CubeSolution *solution, guint position);
/* The face that tells most guesses apart, of those that `known` has not yet in full; else -1. */
int cube_guesses_best_face (const GArray *guesses, const CubeStickers *known);
/* Those that agree with every painted sticker of `known`. The caller frees the array. */
GArray *cube_guesses_matching (const GArray *guesses, const CubeStickers *known);
/* From the guess's cube back to the slip, and on to the solution's end. It may have no moves. */
CubeSolution *cube_guess_way_back (const CubeGuess *guess, const CubeSolution *solution);
