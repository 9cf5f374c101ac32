#include "model/cube/draft.h"

#include "solver/cube/move.h"

static const CubeFace entry_faces[CUBE_N_FACES] = { CUBE_FACE_F, CUBE_FACE_R, CUBE_FACE_B,
                                                    CUBE_FACE_L, CUBE_FACE_U, CUBE_FACE_D };

static gboolean
is_centre (int sticker)
{
  return sticker == cube_face_centre (cube_sticker_face (sticker));
}

static gboolean
face_is_blank (const CubeStickers *stickers, CubeFace face)
{
  int first = (int) face * CUBE_FACE_STICKERS;

  for (int sticker = first; sticker < first + CUBE_FACE_STICKERS; sticker++)
    if (!is_centre (sticker) && stickers->colour[sticker] != CUBE_COLOUR_UNPAINTED)
      return FALSE;
  return TRUE;
}

CubeDraft
cube_draft_blank (void)
{
  CubeDraft draft = { .stickers = cube_stickers_solved () };

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (!is_centre (sticker))
      draft.stickers.colour[sticker] = CUBE_COLOUR_UNPAINTED;
  return draft;
}

gboolean
cube_draft_is_blank (const CubeDraft *draft)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    if (!face_is_blank (&draft->stickers, face))
      return FALSE;
  return TRUE;
}

/* A centre is only a guess until it, or anything on its face, has been painted. */
static gboolean
centre_is_guessed (const CubeDraft *draft, CubeFace face)
{
  return (draft->chosen_centres & CUBE_STICKER_BIT (cube_face_centre (face))) == 0 &&
         face_is_blank (&draft->stickers, face);
}

/* How many guesses the usual cube, held so, would keep; -1 if it contradicts the person. */
static int
agreement (const CubeDraft *draft, const CubeStickers *held)
{
  int kept = 0;

  for (int face = 0; face < CUBE_N_FACES; face++) {
    int centre = cube_face_centre (face);

    if (held->colour[centre] == draft->stickers.colour[centre])
      kept += face == CUBE_FACE_U ? 2 : 1;
    else if (!centre_is_guessed (draft, face))
      return -1;
  }
  return kept;
}

static gboolean
guess_usual_centres (CubeDraft *draft)
{
  CubeStickers solved = cube_stickers_solved (), best = solved;
  int best_agreement = -1;

  for (int front = 0; front < CUBE_N_FACES; front++) {
    CubeStickers held = cube_entry_held (&solved, front);

    for (int roll = 0; roll < 4; roll++) {
      if (agreement (draft, &held) > best_agreement) {
        best_agreement = agreement (draft, &held);
        best = held;
      }
      cube_move_apply (cube_move_make (CUBE_MOVE_ROTATION, CUBE_FACE_F, 1), &held);
    }
  }
  if (best_agreement < 0)
    return FALSE;
  for (int face = 0; face < CUBE_N_FACES; face++)
    draft->stickers.colour[cube_face_centre (face)] = best.colour[cube_face_centre (face)];
  return TRUE;
}

/* For a cube with another scheme: a guess that had the new colour takes the one set free. */
static void
hand_over_colour (CubeDraft *draft, CubeColour taken, CubeColour freed)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    if (centre_is_guessed (draft, face) && draft->stickers.colour[cube_face_centre (face)] == taken)
      draft->stickers.colour[cube_face_centre (face)] = freed;
}

void
cube_draft_paint (CubeDraft *draft, int sticker, CubeColour colour)
{
  CubeColour old = draft->stickers.colour[sticker];

  draft->stickers.colour[sticker] = colour;
  draft->doubtful &= ~CUBE_STICKER_BIT (sticker);
  if (!is_centre (sticker))
    return;
  draft->chosen_centres |= CUBE_STICKER_BIT (sticker);
  if (colour != old && colour != CUBE_COLOUR_UNPAINTED && !guess_usual_centres (draft))
    hand_over_colour (draft, colour, old);
}

CubeStickers
cube_draft_solved (const CubeDraft *draft)
{
  CubeStickers solved;
  guint colours = 0;

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    solved.colour[sticker] = draft->stickers.colour[cube_face_centre (cube_sticker_face (sticker))];
    colours |= 1U << solved.colour[sticker];
  }
  return colours == (1U << CUBE_N_COLOURS) - 1 ? solved : cube_stickers_solved ();
}

int
cube_entry_sticker (int place)
{
  return (int) entry_faces[place / CUBE_FACE_STICKERS] * CUBE_FACE_STICKERS +
         place % CUBE_FACE_STICKERS;
}

int
cube_entry_place (int sticker)
{
  int place = 0;

  while (cube_entry_sticker (place) != sticker)
    place++;
  return place;
}

int
cube_entry_neighbour (int sticker, int right, int down)
{
  static const int lefts[CUBE_N_FACES] = { 3, 6, 3, 3, 0, 9 };
  static const int tops[CUBE_N_FACES] = { 0, 3, 3, 6, 3, 3 };
  CubeFace face = cube_sticker_face (sticker);
  int x = lefts[face] + sticker % 3 + right;
  int y = tops[face] + sticker % CUBE_FACE_STICKERS / 3 + down;

  for (int other = 0; other < CUBE_N_FACES; other++)
    if (x >= lefts[other] && x < lefts[other] + 3 && y >= tops[other] && y < tops[other] + 3)
      return other * CUBE_FACE_STICKERS + y % 3 * 3 + x % 3;
  return sticker;
}

CubeStickers
cube_entry_held (const CubeStickers *stickers, CubeFace face)
{
  static const struct {
    CubeFace round;
    int turns;
  } rotations[CUBE_N_FACES] = {
    [CUBE_FACE_R] = { CUBE_FACE_U, 1 }, [CUBE_FACE_B] = { CUBE_FACE_U, 2 },
    [CUBE_FACE_L] = { CUBE_FACE_U, 3 }, [CUBE_FACE_U] = { CUBE_FACE_R, 3 },
    [CUBE_FACE_D] = { CUBE_FACE_R, 1 },
  };
  CubeStickers held = *stickers;

  if (face != CUBE_FACE_F)
    cube_move_apply (
      cube_move_make (CUBE_MOVE_ROTATION, rotations[face].round, rotations[face].turns), &held);
  return held;
}
