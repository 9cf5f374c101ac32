/* The cube as its 54 stickers, and where each of them lies in space.
 *
 * Stickers are numbered face by face in the order U, R, F, D, L, B, each face in reading order as
 * it lies in the net (U above F; L, F, R, B in a row; D below F). Space has x to the right, y up
 * and z towards the viewer, with the 27 small cubes at coordinates -1, 0 and 1. */
#pragma once

#include <glib.h>

enum {
  CUBE_N_AXES = 3,
  CUBE_N_FACES = 6,
  CUBE_N_COLOURS = 6,
  CUBE_N_CORNERS = 8,
  CUBE_FACE_STICKERS = 9,
  CUBE_N_EDGES = 12,
  CUBE_N_STICKERS = 54,
};

typedef enum {
  CUBE_FACE_U,
  CUBE_FACE_R,
  CUBE_FACE_F,
  CUBE_FACE_D,
  CUBE_FACE_L,
  CUBE_FACE_B,
} CubeFace;

/* In the order of the faces that they have on the usual cube, held white up and green in front. */
typedef enum __attribute__ ((packed)) {
  CUBE_COLOUR_WHITE,
  CUBE_COLOUR_RED,
  CUBE_COLOUR_GREEN,
  CUBE_COLOUR_YELLOW,
  CUBE_COLOUR_ORANGE,
  CUBE_COLOUR_BLUE,
  CUBE_COLOUR_UNPAINTED,
} CubeColour;

typedef enum {
  CUBE_AXIS_X, /* from L to R */
  CUBE_AXIS_Y, /* from D to U */
  CUBE_AXIS_Z, /* from B to F */
} CubeAxis;

typedef enum {
  CUBE_CORNER_URF,
  CUBE_CORNER_UFL,
  CUBE_CORNER_ULB,
  CUBE_CORNER_UBR,
  CUBE_CORNER_DFR,
  CUBE_CORNER_DLF,
  CUBE_CORNER_DBL,
  CUBE_CORNER_DRB,
} CubeCorner;

typedef enum {
  CUBE_EDGE_UR,
  CUBE_EDGE_UF,
  CUBE_EDGE_UL,
  CUBE_EDGE_UB,
  CUBE_EDGE_DR,
  CUBE_EDGE_DF,
  CUBE_EDGE_DL,
  CUBE_EDGE_DB,
  CUBE_EDGE_FR,
  CUBE_EDGE_FL,
  CUBE_EDGE_BL,
  CUBE_EDGE_BR,
} CubeEdge;

typedef struct {
  CubeColour colour[CUBE_N_STICKERS];
} CubeStickers;

typedef struct {
  int at[CUBE_N_AXES]; /* indexed by CubeAxis */
} CubeVector;

/* A set of sticker places: bit n stands for sticker n. */
typedef guint64 CubeStickerSet;
#define CUBE_STICKER_BIT(sticker) ((CubeStickerSet) 1 << (sticker))
#define CUBE_ALL_STICKERS (CUBE_STICKER_BIT (CUBE_N_STICKERS) - 1)

/* The stickers of each place, in the order of its name, which for a corner is clockwise. */
extern const guint8 cube_corner_stickers[CUBE_N_CORNERS][3];
extern const guint8 cube_edge_stickers[CUBE_N_EDGES][2];

char cube_face_letter (CubeFace face);
CubeFace cube_face_opposite (CubeFace face);
CubeAxis cube_face_axis (CubeFace face);
CubeVector cube_face_normal (CubeFace face);
/* The sticker in the middle of the face. */
int cube_face_centre (CubeFace face);

CubeFace cube_sticker_face (int sticker);
/* The middle of the small cube that carries the sticker. */
CubeVector cube_sticker_position (int sticker);
CubeVector cube_sticker_normal (int sticker);
/* The sticker with that position and normal, or -1. */
int cube_sticker_at (CubeVector position, CubeVector normal);
/* The one, two or three stickers of the piece that carries this one. */
CubeStickerSet cube_sticker_piece (int sticker);

/* The solved cube, white up and green in front. */
CubeStickers cube_stickers_solved (void);
gboolean cube_stickers_equal (const CubeStickers *a, const CubeStickers *b);
/* Whether every face is painted in one colour. */
gboolean cube_stickers_are_solved (const CubeStickers *stickers);
