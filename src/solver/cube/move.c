/* No move is written out as a permutation: each is found by turning the stickers' positions and
 * normals in space. */
#include "solver/cube/move.h"

#include <string.h>

#define NAMES(letter)                                                                              \
  {                                                                                                \
    letter, letter "2", letter "'"                                                                 \
  }

static const char *const names[][CUBE_N_FACES][3] = {
  [CUBE_MOVE_FACE] = { NAMES ("U"), NAMES ("R"), NAMES ("F"), NAMES ("D"), NAMES ("L"),
                       NAMES ("B") },
  [CUBE_MOVE_WIDE] = { NAMES ("Uw"), NAMES ("Rw"), NAMES ("Fw"), NAMES ("Dw"), NAMES ("Lw"),
                       NAMES ("Bw") },
  [CUBE_MOVE_SLICE] = { [CUBE_FACE_F] = NAMES ("S"), NAMES ("E"), NAMES ("M") },
  [CUBE_MOVE_ROTATION] = { NAMES ("y"), NAMES ("x"), NAMES ("z") },
};

/* Where each sticker goes when the whole cube turns: [axis][quarter turns][sticker]. */
static guint8 turned[CUBE_N_AXES][4][CUBE_N_STICKERS];
static guint8 layer_of[CUBE_N_AXES][CUBE_N_STICKERS];

static CubeVector
turn_clockwise (CubeVector vector, int axis)
{
  int next = (axis + 1) % CUBE_N_AXES;
  int last = (axis + 2) % CUBE_N_AXES;
  CubeVector result = vector;

  result.at[next] = vector.at[last];
  result.at[last] = -vector.at[next];
  return result;
}

static void
ensure_geometry (void)
{
  static gsize ready;

  if (!g_once_init_enter (&ready))
    return;
  for (int axis = 0; axis < CUBE_N_AXES; axis++)
    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
      CubeVector position = cube_sticker_position (sticker);
      CubeVector normal = cube_sticker_normal (sticker);

      layer_of[axis][sticker] = 1 << (position.at[axis] + 1);
      for (int turns = 0; turns < 4; turns++) {
        turned[axis][turns][sticker] = cube_sticker_at (position, normal);
        position = turn_clockwise (position, axis);
        normal = turn_clockwise (normal, axis);
      }
    }
  g_once_init_leave (&ready, 1);
}

static int
destination (CubeMove move, int sticker)
{
  return layer_of[move.axis][sticker] & move.layers ? turned[move.axis][move.turns][sticker]
                                                    : sticker;
}

static gboolean
is_high (CubeFace face)
{
  return face < CUBE_FACE_D;
}

CubeMove
cube_move_make (CubeMoveKind kind, CubeFace face, int turns)
{
  CubeLayers outer = is_high (face) ? CUBE_LAYER_HIGH : CUBE_LAYER_LOW;
  const CubeLayers layers[] = {
    [CUBE_MOVE_FACE] = outer,
    [CUBE_MOVE_WIDE] = outer | CUBE_LAYER_MIDDLE,
    [CUBE_MOVE_SLICE] = CUBE_LAYER_MIDDLE,
    [CUBE_MOVE_ROTATION] = CUBE_LAYER_ALL,
  };

  g_assert (turns % 4 != 0);
  return (CubeMove){ cube_face_axis (face), layers[kind], (is_high (face) ? turns : -turns) & 3 };
}

CubeMove
cube_move_from_index (int index)
{
  return cube_move_make (CUBE_MOVE_FACE, index / 3, index % 3 + 1);
}

int
cube_move_index (CubeMove move)
{
  if (cube_move_kind (move) != CUBE_MOVE_FACE)
    return -1;
  return 3 * (int) cube_move_face (move) + cube_move_face_turns (move) - 1;
}

CubeMoveKind
cube_move_kind (CubeMove move)
{
  if (move.layers == CUBE_LAYER_ALL)
    return CUBE_MOVE_ROTATION;
  if (move.layers == CUBE_LAYER_MIDDLE)
    return CUBE_MOVE_SLICE;
  return move.layers & CUBE_LAYER_MIDDLE ? CUBE_MOVE_WIDE : CUBE_MOVE_FACE;
}

CubeFace
cube_move_face (CubeMove move)
{
  static const CubeFace high[] = { CUBE_FACE_R, CUBE_FACE_U, CUBE_FACE_F };
  static const CubeFace slice[] = { CUBE_FACE_L, CUBE_FACE_D, CUBE_FACE_F };

  if (move.layers == CUBE_LAYER_MIDDLE)
    return slice[move.axis];
  return move.layers & CUBE_LAYER_HIGH ? high[move.axis] : cube_face_opposite (high[move.axis]);
}

int
cube_move_face_turns (CubeMove move)
{
  return is_high (cube_move_face (move)) ? move.turns : 4 - move.turns;
}

const char *
cube_move_name (CubeMove move)
{
  return names[cube_move_kind (move)][cube_move_face (move)][cube_move_face_turns (move) - 1];
}

gboolean
cube_move_from_name (const char *name, CubeMove *move)
{
  for (CubeMoveKind kind = CUBE_MOVE_FACE; kind <= CUBE_MOVE_ROTATION; kind++)
    for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_B; face++)
      for (int turns = 1; turns <= 3; turns++) {
        const char *known = names[kind][face][turns - 1];

        if (known != NULL && strcmp (known, name) == 0) {
          *move = cube_move_make (kind, face, turns);
          return TRUE;
        }
      }
  return FALSE;
}

gboolean
cube_move_equal (CubeMove a, CubeMove b)
{
  return a.axis == b.axis && a.layers == b.layers && a.turns == b.turns;
}

CubeMove
cube_move_inverse (CubeMove move)
{
  move.turns = 4 - move.turns;
  return move;
}

int
cube_move_destination (CubeMove move, int sticker)
{
  ensure_geometry ();
  return destination (move, sticker);
}

CubeStickerSet
cube_move_apply_to_set (CubeMove move, CubeStickerSet set)
{
  CubeStickerSet result = 0;

  ensure_geometry ();
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (set & CUBE_STICKER_BIT (i))
      result |= CUBE_STICKER_BIT (destination (move, i));
  return result;
}

void
cube_move_apply (CubeMove move, CubeStickers *stickers)
{
  CubeStickers before = *stickers;

  ensure_geometry ();
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    stickers->colour[destination (move, i)] = before.colour[i];
}

void
cube_moves_apply (const CubeMove *moves, guint n_moves, CubeStickers *stickers)
{
  for (guint i = 0; i < n_moves; i++)
    cube_move_apply (moves[i], stickers);
}

guint
cube_moves_length (const CubeMove *moves, guint n_moves)
{
  guint length = 0;

  for (guint i = 0; i < n_moves; i++)
    length += cube_move_kind (moves[i]) != CUBE_MOVE_ROTATION;
  return length;
}

char *
cube_moves_to_string (const CubeMove *moves, guint n_moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++) {
    if (i > 0)
      g_string_append_c (text, ' ');
    g_string_append (text, cube_move_name (moves[i]));
  }
  return g_string_free (text, FALSE);
}
