/* A cube in two 64-bit words, and a hash set of such cubes.
 *
 * The 43 quintillion states need 66 bits, so one word is too few. Here each piece has five bits,
 * which say where it is and how it lies: 40 for the corners and 60 for the edges. A move then maps
 * each piece through a table of 24 entries. */
#pragma once

#include "solver/cube/pieces.h"

typedef struct {
  guint64 corners; /* in a set, the bits above the corners hold a tag */
  guint64 edges;
} CubePacked;

CubePacked cube_packed_from_pieces (const CubePieces *pieces);
/* The move is a cube_move_index(). */
CubePacked cube_packed_turn (CubePacked cube, int move);

/* All zero is the empty set. Each member has a tag, a byte of the caller's that is not 0. */
typedef struct {
  CubePacked *slots;
  gsize n_slots;
} CubePackedSet;

void cube_packed_set_clear (CubePackedSet *set);
/* Makes room for that many members in all. FALSE if the memory cannot be had. */
gboolean cube_packed_set_reserve (CubePackedSet *set, gsize n_members);
/* Starts to fetch the memory that adding the cube will need. */
void cube_packed_set_prefetch (const CubePackedSet *set, CubePacked cube);
/* Adds the cube and returns 0; or, if it is there already, returns the tag that it has. */
guint8 cube_packed_set_add (CubePackedSet *set, CubePacked cube, guint8 tag);
/* 0 if the cube is not there. */
guint8 cube_packed_set_lookup (const CubePackedSet *set, CubePacked cube);
