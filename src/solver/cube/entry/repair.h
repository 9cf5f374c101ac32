/* The likely mistakes behind a cube that cannot be solved.
 *
 * Every mistake of each kind is undone in turn, and those that leave a solvable cube are kept;
 * failing that, every two. They are ranked by how often people make that very mistake. A solvable
 * result need not be the cube on the table, so a repair is only ever offered. */
#pragma once

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/hand-fix.h"

enum {
  CUBE_MAX_REPAIRS = 6,
};

typedef enum {
  CUBE_REPAIR_TURN_FACES,        /* turns */
  CUBE_REPAIR_MIRROR_FACE,       /* pair[0] is the face */
  CUBE_REPAIR_EXCHANGE_FACES,    /* pair, and perhaps turns as well */
  CUBE_REPAIR_EXCHANGE_COLOURS,  /* pair; everywhere but on the centres */
  CUBE_REPAIR_EXCHANGE_STICKERS, /* pair */
  CUBE_REPAIR_REPAINT,           /* the changed stickers: one, or failing all else a few */
  CUBE_REPAIR_BY_HAND,           /* by_hand: the entry is right, and the cube itself must change */
} CubeRepairKind;

/* The first of two mistakes, with the fields that they have in a repair. */
typedef struct {
  CubeRepairKind kind;
  CubeStickers result;
  int turns[CUBE_N_FACES];
  int pair[2];
} CubeEarlierMistake;

typedef struct {
  CubeRepairKind kind;
  CubeStickers result;     /* solvable */
  CubeStickerSet changed;  /* where it differs from what was entered */
  int turns[CUBE_N_FACES]; /* clockwise quarters that put each face of the result right */
  int pair[2];             /* two faces, colours or stickers */
  CubeHandFix by_hand;
  gboolean has_earlier; /* the fields above then describe a change to earlier.result */
  CubeEarlierMistake earlier;
  double weight; /* how likely, beside the others */
} CubeRepair;

typedef struct {
  int n;
  CubeRepair repair[CUBE_MAX_REPAIRS]; /* most likely first, with different results */
} CubeRepairs;

/* None for a cube that is solvable or partly painted, and perhaps none for one that is far from any
 * real cube. A flip, twist or swap always gets BY_HAND. */
CubeRepairs cube_repairs (const CubeStickers *stickers);

/* Of the faces outside `passed`, one bit a face, that with the most faulty stickers; or -1. */
int cube_likeliest_wrong_face (const CubeStickers *stickers, guint passed);
/* That face, where so many stickers are faulty that marking them all points at nothing; or -1. */
int cube_misfit_face (const CubeStickers *stickers, const CubeCheck *check);
