#include "solver/cube/human/hand.h"

/* Fewest and smallest turns first. */
static const int turn_choices[] = { 0, 1, 3, 2 };

static CubeStickerSet
finished_pieces (const CubeStickers *cube, CubeStickerSet among)
{
  CubeStickerSet finished = 0;

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if ((among & CUBE_STICKER_BIT (i)) && cube_stickers_match (cube, cube_sticker_piece (i)))
      finished |= CUBE_STICKER_BIT (i);
  return finished;
}

/* What has been built, and what the stage goes by. */
static CubeStickerSet
stickers_that_matter (const CubeStickers *cube, CubeStage stage)
{
  CubeStickerSet centres = CUBE_ALL_STICKERS & ~cube_all_corners () & ~cube_all_edges ();
  CubeStickerSet lower = CUBE_ALL_STICKERS & ~cube_all_in_layer (1);
  CubeStickerSet top = cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U));

  switch (stage) {
  case CUBE_STAGE_CROSS:
    return centres | finished_pieces (cube, cube_all_in_layer (-1) & cube_all_edges ());
  case CUBE_STAGE_FIRST_CORNERS:
    return centres | finished_pieces (cube, cube_all_in_layer (-1));
  case CUBE_STAGE_MIDDLE_EDGES:
  case CUBE_STAGE_F2L:
    return centres | finished_pieces (cube, lower);
  case CUBE_STAGE_TOP_CROSS:
    return lower | (top & ~cube_all_corners ());
  case CUBE_STAGE_TOP_FACE:
  case CUBE_STAGE_OLL:
    return lower | top;
  case CUBE_STAGE_TOP_CORNERS:
    return lower | top | cube_all_corners ();
  default:
    return CUBE_ALL_STICKERS;
  }
}

/* A step that is about no one piece marks the pattern to look for. */
static CubeStickerSet
pattern_to_mark (const CubeStickers *cube, CubeReasonKind kind, CubeStage stage)
{
  CubeStickerSet top = cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U));

  if (kind == CUBE_REASON_TOP_LINE_UP)
    return 0;
  switch (stage) {
  case CUBE_STAGE_TOP_CROSS:
    return cube_top_pattern (cube) & ~cube_all_corners ();
  case CUBE_STAGE_TOP_FACE:
    return top & cube_all_corners ();
  case CUBE_STAGE_TOP_CORNERS:
    return cube_top_headlights (cube);
  case CUBE_STAGE_TOP_EDGES:
    return cube_top_finished_rows (cube);
  case CUBE_STAGE_OLL:
    return top;
  default:
    return 0;
  }
}

static void
mark_piece (CubeStep *step, const CubeStickers *cube, CubePieceColours piece)
{
  step->piece |= cube_piece_place (cube, piece);
  step->destination |= cube_piece_home (cube, piece);
}

static void
record_step (const CubeHand *hand, CubeReason reason)
{
  const CubeStickers *cube = &hand->before;
  CubeStep step = { .stage = hand->stage, .reason = reason };

  step.piece = pattern_to_mark (cube, reason.kind, hand->stage);
  for (gsize i = 0; i < G_N_ELEMENTS (hand->pieces); i++)
    if (hand->pieces[i] != 0)
      mark_piece (&step, cube, hand->pieces[i]);
  if (reason.kind == CUBE_REASON_WHOLE_CROSS)
    for (int side = 0; side < CUBE_N_SIDES; side++)
      mark_piece (&step, cube,
                  CUBE_COLOUR_BIT (cube_centre_colour (cube, CUBE_FACE_D)) |
                    CUBE_COLOUR_BIT (cube_centre_colour (cube, cube_side (side))));

  step.matters = step.piece | stickers_that_matter (cube, hand->stage);
  if (reason.kind == CUBE_REASON_HOLD) {
    step.piece = CUBE_STICKER_BIT (
      cube_face_centre (cube_face_of_colour (cube, cube_centre_colour (&hand->cube, CUBE_FACE_D))));
    step.matters = CUBE_ALL_STICKERS;
  }
  cube_solution_add_step (hand->solution, step, hand->moves, hand->n_moves);
}

static void
end_step (CubeHand *hand, CubeReason reason)
{
  if (hand->solution != NULL && hand->n_moves > 0)
    record_step (hand, reason);
  hand->before = hand->cube;
  hand->n_moves = 0;
}

static void
turn_to_bottom (CubeHand *hand, CubeColour colour)
{
  static const struct {
    CubeFace like;
    int turns;
  } rotations[CUBE_N_FACES] = {
    [CUBE_FACE_U] = { CUBE_FACE_F, 2 },  [CUBE_FACE_R] = { CUBE_FACE_F, 1 },
    [CUBE_FACE_L] = { CUBE_FACE_F, -1 }, [CUBE_FACE_B] = { CUBE_FACE_R, 1 },
    [CUBE_FACE_F] = { CUBE_FACE_R, -1 },
  };
  CubeFace face = cube_face_of_colour (&hand->cube, colour);

  if (colour == CUBE_COLOUR_UNPAINTED || face == CUBE_FACE_D)
    return;
  cube_hand_move (hand,
                  cube_move_make (CUBE_MOVE_ROTATION, rotations[face].like, rotations[face].turns));
  cube_hand_end_step (hand, CUBE_REASON_HOLD);
}

CubeOutcome
cube_hand_solve (CubeMethodId id, const CubeStickers *cube, const CubeSolveOptions *options,
                 void (*method) (CubeHand *hand))
{
  CubeSolution *solution = cube_solution_new (id, cube);
  CubeHand hand = {
    .cube = *cube,
    .before = *cube,
    .solution = solution,
    .positions = &solution->positions,
    .stage = CUBE_STAGE_CROSS,
  };

  if (!cube_stickers_are_solved (cube)) {
    turn_to_bottom (&hand, options->cross_colour);
    method (&hand);
  }
  return (CubeOutcome){ .result = CUBE_RESULT_SOLVED, .solution = solution };
}

CubeHand
cube_hand_trial (const CubeHand *hand)
{
  CubeHand trial = *hand;

  trial.solution = NULL;
  return trial;
}

void
cube_hand_begin_stage (CubeHand *hand, CubeStage stage)
{
  hand->stage = stage;
  hand->pieces[0] = hand->pieces[1] = 0;
}

void
cube_hand_move (CubeHand *hand, CubeMove move)
{
  g_assert (hand->n_moves < G_N_ELEMENTS (hand->moves));

  cube_move_apply (move, &hand->cube);
  hand->moves[hand->n_moves++] = move;
  hand->length += cube_moves_length (&move, 1);
  *hand->positions += 1;
}

void
cube_hand_turn (CubeHand *hand, CubeFace face, int turns)
{
  if (turns % 4 != 0)
    cube_hand_move (hand, cube_move_make (CUBE_MOVE_FACE, face, turns));
}

static int
move_until_within (CubeHand *hand, CubeMoveKind kind, CubeFace face, CubeStickerSet from,
                   CubeStickerSet to)
{
  if ((from & ~to) == 0)
    return 0;
  for (gsize i = 1; i < G_N_ELEMENTS (turn_choices); i++) {
    CubeMove move = cube_move_make (kind, face, turn_choices[i]);

    if ((cube_move_apply_to_set (move, from) & ~to) == 0) {
      cube_hand_move (hand, move);
      return turn_choices[i];
    }
  }
  return -1;
}

void
cube_hand_hold (CubeHand *hand, CubeStickerSet from, CubeStickerSet to)
{
  move_until_within (hand, CUBE_MOVE_ROTATION, CUBE_FACE_U, from, to);
}

int
cube_hand_carry (CubeHand *hand, CubeFace face, CubeStickerSet from, CubeStickerSet to)
{
  return move_until_within (hand, CUBE_MOVE_FACE, face, from, to);
}

void
cube_hand_line_up_top (CubeHand *hand, CubeStickerSet stickers)
{
  for (gsize i = 0; i < G_N_ELEMENTS (turn_choices); i++) {
    CubeHand trial = cube_hand_trial (hand);

    cube_hand_turn (&trial, CUBE_FACE_U, turn_choices[i]);
    if (cube_stickers_match (&trial.cube, stickers)) {
      cube_hand_turn (hand, CUBE_FACE_U, turn_choices[i]);
      break;
    }
  }
  cube_hand_end_step (hand, CUBE_REASON_TOP_LINE_UP);
}

void
cube_hand_end_step (CubeHand *hand, CubeReasonKind kind)
{
  end_step (hand, (CubeReason){ .kind = kind });
}

void
cube_hand_perform (CubeHand *hand, CubeReasonKind kind, const CubeFormula *formula, guint rounds)
{
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];
  guint n_moves = cube_formula_spell (formula->moves, moves);

  for (guint round = 1; round <= rounds; round++) {
    CubeReason reason = { .kind = kind, .formula = formula };

    if (rounds > 1) {
      reason.round = round;
      reason.rounds = rounds;
    }
    for (guint i = 0; i < n_moves; i++)
      cube_hand_move (hand, moves[i]);
    end_step (hand, reason);
  }
}

static gboolean
try_piece (CubeHand *trial, CubePieceColours piece, CubePlaceFunc *place)
{
  guint length = trial->length;

  trial->pieces[0] = piece;
  place (trial, piece);
  return trial->length > length;
}

/* The least length with which the stage can end, and the piece to take next for it: 0 when all
 * are home. Placing a piece never disturbs one that is home, so there are at most 4! orders. */
static guint
cheapest_order (const CubeHand *hand, const CubePieceColours *pieces, CubePlaceFunc *place,
                CubePieceColours *next)
{
  guint best = hand->length;

  *next = 0;
  for (int i = 0; i < CUBE_N_SIDES; i++) {
    CubeHand trial = cube_hand_trial (hand);
    CubePieceColours after;

    if (!try_piece (&trial, pieces[i], place))
      continue;

    guint length = cheapest_order (&trial, pieces, place, &after);
    if (*next == 0 || length < best) {
      best = length;
      *next = pieces[i];
    }
  }
  return best;
}

void
cube_hand_place_all (CubeHand *hand, const char *const homes[CUBE_N_SIDES], CubePlaceFunc *place)
{
  CubePieceColours pieces[CUBE_N_SIDES];
  CubePieceColours next;

  for (int i = 0; i < CUBE_N_SIDES; i++)
    pieces[i] = cube_piece_between (&hand->cube, homes[i]);
  do
    cheapest_order (hand, pieces, place, &next);
  while (next != 0 && try_piece (hand, next, place));
}
