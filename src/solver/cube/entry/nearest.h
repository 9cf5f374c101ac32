/* The cube that best fits what is believed of each sticker.
 *
 * Corners and edges are each seated by dynamic programming over sets: the cheapest way to fill the
 * first k places with a given set of k pieces, for each sum of turns and each parity, follows from
 * the ways for k - 1. The two halves are then joined at equal parity. The answer is exact. */
#pragma once

#include "solver/cube/pieces.h"

typedef struct {
  /* The cost of a sticker having the colour of a face's centre; INFINITY forbids it. */
  float of[CUBE_N_STICKERS][CUBE_N_FACES];
} CubeCosts;

/* Returns the least total cost, centres aside, of a cube that has each piece once; INFINITY leaves
 * `pieces` unset. One that needs a flip, twist or swap by hand costs `misassembly` more: 0 treats
 * all alike, and INFINITY asks for a solvable cube. */
float cube_nearest (const CubeCosts *costs, float misassembly, CubePieces *pieces);

/* The cost of one piece at a place of place.h, with its first sticker on side `turn`. */
float cube_costs_of_seat (const CubeCosts *costs, int place, int piece, int turn);
