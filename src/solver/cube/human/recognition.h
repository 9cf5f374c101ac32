/* What a person sees on a cube: where a piece is, where it belongs, and the patterns of the last
 * layer. The solvers decide by these, and the words describe the same. The cube must be legal. */
#pragma once

#include "solver/cube/stickers.h"

/* A piece, named by its colours, so that the name holds however the cube is turned. */
typedef guint CubePieceColours;
#define CUBE_COLOUR_BIT(colour) (1U << (colour))

enum {
  CUBE_N_SIDES = 4,
};

/* F, R, B and L: the four sides in the order in which `y` brings them to the front. */
CubeFace cube_side (int index);

CubeColour cube_centre_colour (const CubeStickers *cube, CubeFace face);
CubeFace cube_face_of_colour (const CubeStickers *cube, CubeColour colour);
/* The piece that belongs between these faces, given by their letters: "DFR". */
CubePieceColours cube_piece_between (const CubeStickers *cube, const char *faces);
CubePieceColours cube_piece_on (const CubeStickers *cube, CubeStickerSet place);

CubeStickerSet cube_piece_place (const CubeStickers *cube, CubePieceColours piece);
CubeStickerSet cube_piece_home (const CubeStickers *cube, CubePieceColours piece);
/* The piece's sticker of that colour, and the face on which it lies. */
int cube_piece_sticker (const CubeStickers *cube, CubePieceColours piece, CubeColour colour);
CubeFace cube_piece_facing (const CubeStickers *cube, CubePieceColours piece, CubeColour colour);

/* Whether each of these stickers matches the centre of its face. */
gboolean cube_stickers_match (const CubeStickers *cube, CubeStickerSet stickers);
CubeStickerSet cube_stickers_of_colour (const CubeStickers *cube, CubeColour colour);

/* Places. */
CubeStickerSet cube_place_between (const char *faces);
CubeStickerSet cube_all_corners (void);
CubeStickerSet cube_all_edges (void);
CubeStickerSet cube_all_on_face (CubeFace face);
/* `height` is 1 for the top layer, 0 for the middle and -1 for the bottom. */
CubeStickerSet cube_all_in_layer (int height);
int cube_set_size (CubeStickerSet set);

typedef enum {
  CUBE_TOP_DOT,
  CUBE_TOP_L,
  CUBE_TOP_LINE,
  CUBE_TOP_CROSS,
} CubeTopShape;

/* The stickers on the top face that have its colour. */
CubeStickerSet cube_top_pattern (const CubeStickers *cube);
/* What the edges among them make. */
CubeTopShape cube_top_shape (const CubeStickers *cube);
/* The top corners' stickers on every side where those two match each other. */
CubeStickerSet cube_top_headlights (const CubeStickers *cube);
/* The top rows of the sides that are all one colour. */
CubeStickerSet cube_top_finished_rows (const CubeStickers *cube);
