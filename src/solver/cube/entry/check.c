#include "solver/cube/entry/check.h"

#include "solver/cube/entry/hand-fix.h"
#include "solver/cube/entry/place.h"
#include "solver/cube/pieces.h"

typedef guint32 PieceSet;

/* The pieces that could sit at the place, going by its painted stickers. A step of 1 reads a
 * corner clockwise, and 2 reads it in mirror order. */
static PieceSet
fitting_pieces (const CubeStickers *stickers, const CubeColour centre[CUBE_N_FACES], int place,
                int step)
{
  const int sides = cube_place_sides (place);
  PieceSet pieces = 0;

  for (int piece = 0; piece < CUBE_N_PLACES; piece++)
    for (int turn = 0; turn < sides && cube_place_sides (piece) == sides; turn++) {
      gboolean fits = TRUE;

      for (int side = 0; side < sides && fits; side++) {
        const CubeColour seen = stickers->colour[cube_place_sticker (place, turn + side * step)];

        fits = seen == CUBE_COLOUR_UNPAINTED || seen == centre[cube_place_face (piece, side)];
      }
      if (fits)
        pieces |= 1U << piece;
    }
  return pieces;
}

/* Keeps in the check only those faults that also hold under these centres. */
static void
judge_pieces (const CubeStickers *stickers, const CubeColour centre[CUBE_N_FACES], CubeCheck *check)
{
  PieceSet fitting[CUBE_N_PLACES];
  CubeStickerSet impossible = 0, mirrored = 0, duplicate = 0;

  for (int place = 0; place < CUBE_N_PLACES; place++) {
    fitting[place] = fitting_pieces (stickers, centre, place, 1);
    if (fitting[place] == 0) {
      impossible |= cube_place_stickers (place);
      if (cube_place_sides (place) == 3 && fitting_pieces (stickers, centre, place, 2) != 0)
        mirrored |= cube_place_stickers (place);
    } else if ((fitting[place] & (fitting[place] - 1)) == 0) {
      for (int other = 0; other < place; other++)
        if (fitting[other] == fitting[place])
          duplicate |= cube_place_stickers (place) | cube_place_stickers (other);
    }
  }
  check->impossible &= impossible;
  check->mirrored &= mirrored;
  check->duplicate &= duplicate;
}

/* While centres are missing, a piece is wrong only if it is wrong however they are filled in. */
static void
judge_under_all_centres (const CubeStickers *stickers, CubeColour centre[CUBE_N_FACES], int face,
                         guint used, CubeCheck *check)
{
  if ((check->impossible | check->duplicate) == 0)
    return;
  if (face == CUBE_N_FACES) {
    judge_pieces (stickers, centre, check);
  } else if (centre[face] != CUBE_COLOUR_UNPAINTED) {
    judge_under_all_centres (stickers, centre, face + 1, used, check);
  } else {
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
      if (!(used & 1U << colour)) {
        centre[face] = colour;
        judge_under_all_centres (stickers, centre, face + 1, used | 1U << colour, check);
      }
    centre[face] = CUBE_COLOUR_UNPAINTED;
  }
}

static CubeStickerSet
stickers_of_colour (const CubeStickers *stickers, CubeColour colour)
{
  CubeStickerSet set = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (stickers->colour[sticker] == colour)
      set |= CUBE_STICKER_BIT (sticker);
  return set;
}

/* The stickers of every colour that occurs more than nine times. */
static CubeStickerSet
surplus_stickers (const CubeStickers *stickers, const CubeCheck *check)
{
  CubeStickerSet set = 0;

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (check->count[colour] > CUBE_FACE_STICKERS)
      set |= stickers_of_colour (stickers, colour);
  return set;
}

static CubeStickerSet
matching_centres (const CubeColour centre[CUBE_N_FACES])
{
  CubeStickerSet set = 0;

  for (int a = 0; a < CUBE_N_FACES; a++)
    for (int b = 0; b < CUBE_N_FACES; b++)
      if (a != b && centre[a] == centre[b] && centre[a] != CUBE_COLOUR_UNPAINTED)
        set |= CUBE_STICKER_BIT (cube_face_centre (a));
  return set;
}

static void
judge_assembly (const CubeStickers *stickers, CubeCheck *check)
{
  CubeHandFix fix;

  if (!cube_hand_fix (stickers, &fix))
    return;
  check->marked = fix.pieces;
  check->fault = fix.flip >= 0    ? CUBE_FAULT_FLIPPED_EDGE
                 : fix.twist >= 0 ? CUBE_FAULT_TWISTED_CORNER
                                  : CUBE_FAULT_SWAPPED_PIECES;
}

CubeCheck
cube_check (const CubeStickers *stickers)
{
  CubeCheck check = { .fault = CUBE_FAULT_NONE };
  CubeColour centre[CUBE_N_FACES];
  guint used = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    check.count[stickers->colour[sticker]]++;
  for (int face = 0; face < CUBE_N_FACES; face++) {
    centre[face] = stickers->colour[cube_face_centre (face)];
    used |= 1U << centre[face];
  }

  check.marked = matching_centres (centre);
  if (check.marked != 0) {
    check.fault = CUBE_FAULT_CENTRES;
    return check;
  }

  check.impossible = check.mirrored = check.duplicate =
    CUBE_ALL_STICKERS & ~stickers_of_colour (stickers, CUBE_COLOUR_UNPAINTED);
  judge_under_all_centres (stickers, centre, 0, used, &check);
  check.marked = check.impossible | check.duplicate;

  const CubeStickerSet surplus = surplus_stickers (stickers, &check);
  if (surplus != 0) {
    check.fault = CUBE_FAULT_COLOUR_COUNT;
    if (check.marked == 0)
      check.marked = surplus;
  } else if (check.impossible != 0) {
    check.fault = CUBE_FAULT_IMPOSSIBLE_PIECE;
  } else if (check.duplicate != 0) {
    check.fault = CUBE_FAULT_DUPLICATE_PIECE;
  } else if (check.count[CUBE_COLOUR_UNPAINTED] > 0) {
    check.fault = CUBE_FAULT_UNPAINTED;
  } else {
    judge_assembly (stickers, &check);
  }
  return check;
}

gboolean
cube_is_solvable (const CubeStickers *stickers)
{
  CubePieces pieces;
  CubeAssembly assembly;

  return cube_pieces_from_stickers (stickers, &pieces) && cube_assembly (&pieces, &assembly) &&
         !assembly.flipped && assembly.twist == 0 && !assembly.swapped;
}

gboolean
cube_has_usual_scheme (const CubeStickers *stickers)
{
  for (int corner = 0; corner < CUBE_N_CORNERS; corner++)
    for (int turn = 0; turn < 3; turn++) {
      gboolean same = TRUE;

      for (int side = 0; side < 3; side++) {
        const CubeFace face = cube_place_face (corner, side + turn);
        const CubeFace usual = cube_place_face (CUBE_CORNER_URF, side);

        same = same && stickers->colour[cube_face_centre (face)] == (CubeColour) usual &&
               stickers->colour[cube_face_centre (cube_face_opposite (face))] ==
                 (CubeColour) cube_face_opposite (usual);
      }
      if (same)
        return TRUE;
    }
  return FALSE;
}

const char *
cube_fault_code (CubeFault fault)
{
  static const char *const codes[] = {
    [CUBE_FAULT_NONE] = NULL,
    [CUBE_FAULT_UNPAINTED] = "format",
    [CUBE_FAULT_CENTRES] = "centres",
    [CUBE_FAULT_COLOUR_COUNT] = "colour-count",
    [CUBE_FAULT_IMPOSSIBLE_PIECE] = "impossible-piece",
    [CUBE_FAULT_DUPLICATE_PIECE] = "duplicate-piece",
    [CUBE_FAULT_FLIPPED_EDGE] = "flipped-edge",
    [CUBE_FAULT_TWISTED_CORNER] = "twisted-corner",
    [CUBE_FAULT_SWAPPED_PIECES] = "swapped-pieces",
  };

  return codes[fault];
}

gboolean
cube_fault_is_assembly (CubeFault fault)
{
  return fault >= CUBE_FAULT_FLIPPED_EDGE;
}
