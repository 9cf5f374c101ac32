/* A move turns some of the three layers along one axis. That one form covers face turns (R), wide
 * turns (Rw), slice turns (M) and turns of the whole cube (x). */
#pragma once

#include "solver/cube/stickers.h"

/* Bit (c + 1) stands for the layer at coordinate c. */
typedef enum {
  CUBE_LAYER_LOW = 1 << 0,    /* L, D, B */
  CUBE_LAYER_MIDDLE = 1 << 1, /* M, E, S */
  CUBE_LAYER_HIGH = 1 << 2,   /* R, U, F */
  CUBE_LAYER_ALL = 7,
} CubeLayers;

typedef enum {
  CUBE_MOVE_FACE,
  CUBE_MOVE_WIDE,
  CUBE_MOVE_SLICE,
  CUBE_MOVE_ROTATION,
} CubeMoveKind;

typedef struct {
  CubeAxis axis;
  CubeLayers layers; /* neighbouring layers, at least one */
  int turns;         /* 1 to 3 quarter turns, clockwise as seen from R, U or F */
} CubeMove;

/* The face turns are also numbered: U, U2, U', R, R2, R', and so on in the order of CubeFace. */
enum {
  CUBE_N_FACE_MOVES = 18,
};

/* turns is clockwise as seen from the face, and no multiple of four; -1 is the same as 3. So
 * (SLICE, L, 1) is M, and (ROTATION, U, -1) is y'. */
CubeMove cube_move_make (CubeMoveKind kind, CubeFace face, int turns);
CubeMove cube_move_from_index (int index);
/* -1 unless it is a face turn. */
int cube_move_index (CubeMove move);

/* The three parts of a move as it is written. M follows L, E follows D and S follows F; x, y and
 * z follow R, U and F. The turns are 1 (clockwise as seen from that face), 2 or 3. */
CubeMoveKind cube_move_kind (CubeMove move);
CubeFace cube_move_face (CubeMove move);
int cube_move_face_turns (CubeMove move);

/* "R", "Rw2", "M'", "x". The string is static. */
const char *cube_move_name (CubeMove move);
/* The reverse of cube_move_name(), for exactly those spellings. */
gboolean cube_move_from_name (const char *name, CubeMove *move);

gboolean cube_move_equal (CubeMove a, CubeMove b);
CubeMove cube_move_inverse (CubeMove move);

/* The place to which the move takes the sticker at this place. */
int cube_move_destination (CubeMove move, int sticker);
CubeStickerSet cube_move_apply_to_set (CubeMove move, CubeStickerSet set);
void cube_move_apply (CubeMove move, CubeStickers *stickers);

void cube_moves_apply (const CubeMove *moves, guint n_moves, CubeStickers *stickers);
/* How many of the moves count: all but the turns of the whole cube. */
guint cube_moves_length (const CubeMove *moves, guint n_moves);
/* Their names, separated by one space. The caller frees the result. */
char *cube_moves_to_string (const CubeMove *moves, guint n_moves);
