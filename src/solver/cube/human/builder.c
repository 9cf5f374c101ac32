#include "solver/cube/human/builder.h"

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

CubeStickerSet
cube_stickers_that_matter (const CubeStickers *cube, CubeStage stage)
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
record_step (const CubeBuilder *builder, CubeReason reason)
{
  const CubeStickers *cube = &builder->before;
  CubeStep step = { .stage = builder->stage, .reason = reason };

  step.piece = pattern_to_mark (cube, reason.kind, builder->stage);
  for (gsize i = 0; i < G_N_ELEMENTS (builder->pieces); i++)
    if (builder->pieces[i] != 0)
      mark_piece (&step, cube, builder->pieces[i]);
  if (reason.kind == CUBE_REASON_WHOLE_CROSS)
    for (int side = 0; side < CUBE_N_SIDES; side++)
      mark_piece (&step, cube,
                  CUBE_COLOUR_BIT (cube_centre_colour (cube, CUBE_FACE_D)) |
                    CUBE_COLOUR_BIT (cube_centre_colour (cube, cube_side (side))));

  step.matters = step.piece | cube_stickers_that_matter (cube, builder->stage);
  if (reason.kind == CUBE_REASON_HOLD) {
    step.piece = CUBE_STICKER_BIT (cube_face_centre (
      cube_face_of_colour (cube, cube_centre_colour (&builder->cube, CUBE_FACE_D))));
    step.matters = CUBE_ALL_STICKERS;
  }
  cube_solution_add_step (builder->solution, step, builder->moves, builder->n_moves);
}

static void
end_step (CubeBuilder *builder, CubeReason reason)
{
  if (builder->solution != NULL && builder->n_moves > 0)
    record_step (builder, reason);
  builder->before = builder->cube;
  builder->n_moves = 0;
}

static void
turn_to_bottom (CubeBuilder *builder, CubeColour colour)
{
  static const struct {
    CubeFace like;
    int turns;
  } rotations[CUBE_N_FACES] = {
    [CUBE_FACE_U] = { CUBE_FACE_F, 2 },  [CUBE_FACE_R] = { CUBE_FACE_F, 1 },
    [CUBE_FACE_L] = { CUBE_FACE_F, -1 }, [CUBE_FACE_B] = { CUBE_FACE_R, 1 },
    [CUBE_FACE_F] = { CUBE_FACE_R, -1 },
  };
  CubeFace face = cube_face_of_colour (&builder->cube, colour);

  if (colour == CUBE_COLOUR_UNPAINTED || face == CUBE_FACE_D)
    return;
  cube_builder_move (
    builder, cube_move_make (CUBE_MOVE_ROTATION, rotations[face].like, rotations[face].turns));
  cube_builder_end_step (builder, CUBE_REASON_HOLD);
}

CubeOutcome
cube_builder_solve (CubeMethodId id, const CubeStickers *cube, const CubeSolveOptions *options,
                    void (*method) (CubeBuilder *builder))
{
  CubeSolution *solution = cube_solution_new (id, cube);
  CubeBuilder builder = {
    .cube = *cube,
    .before = *cube,
    .solution = solution,
    .positions = &solution->positions,
    .stage = CUBE_STAGE_CROSS,
  };

  if (!cube_stickers_are_solved (cube)) {
    turn_to_bottom (&builder, options->cross_colour);
    method (&builder);
  }
  return (CubeOutcome){ .result = CUBE_RESULT_SOLVED, .solution = solution };
}

CubeBuilder
cube_builder_trial (const CubeBuilder *builder)
{
  CubeBuilder trial = *builder;

  trial.solution = NULL;
  return trial;
}

void
cube_builder_begin_stage (CubeBuilder *builder, CubeStage stage)
{
  builder->stage = stage;
  builder->pieces[0] = builder->pieces[1] = 0;
}

void
cube_builder_move (CubeBuilder *builder, CubeMove move)
{
  g_assert (builder->n_moves < G_N_ELEMENTS (builder->moves));

  cube_move_apply (move, &builder->cube);
  builder->moves[builder->n_moves++] = move;
  builder->length += cube_moves_length (&move, 1);
  *builder->positions += 1;
}

void
cube_builder_turn (CubeBuilder *builder, CubeFace face, int turns)
{
  if (turns % 4 != 0)
    cube_builder_move (builder, cube_move_make (CUBE_MOVE_FACE, face, turns));
}

static int
move_until_within (CubeBuilder *builder, CubeMoveKind kind, CubeFace face, CubeStickerSet from,
                   CubeStickerSet to)
{
  if ((from & ~to) == 0)
    return 0;
  for (gsize i = 1; i < G_N_ELEMENTS (turn_choices); i++) {
    CubeMove move = cube_move_make (kind, face, turn_choices[i]);

    if ((cube_move_apply_to_set (move, from) & ~to) == 0) {
      cube_builder_move (builder, move);
      return turn_choices[i];
    }
  }
  return -1;
}

void
cube_builder_hold (CubeBuilder *builder, CubeStickerSet from, CubeStickerSet to)
{
  move_until_within (builder, CUBE_MOVE_ROTATION, CUBE_FACE_U, from, to);
}

int
cube_builder_carry (CubeBuilder *builder, CubeFace face, CubeStickerSet from, CubeStickerSet to)
{
  return move_until_within (builder, CUBE_MOVE_FACE, face, from, to);
}

void
cube_builder_line_up_top (CubeBuilder *builder, CubeStickerSet stickers)
{
  for (gsize i = 0; i < G_N_ELEMENTS (turn_choices); i++) {
    CubeBuilder trial = cube_builder_trial (builder);

    cube_builder_turn (&trial, CUBE_FACE_U, turn_choices[i]);
    if (cube_stickers_match (&trial.cube, stickers)) {
      cube_builder_turn (builder, CUBE_FACE_U, turn_choices[i]);
      break;
    }
  }
  cube_builder_end_step (builder, CUBE_REASON_TOP_LINE_UP);
}

void
cube_builder_end_step (CubeBuilder *builder, CubeReasonKind kind)
{
  end_step (builder, (CubeReason){ .kind = kind });
}

void
cube_builder_perform (CubeBuilder *builder, CubeReasonKind kind, const CubeFormula *formula,
                      guint rounds)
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
      cube_builder_move (builder, moves[i]);
    end_step (builder, reason);
  }
}

static gboolean
try_piece (CubeBuilder *trial, CubePieceColours piece, CubePlaceFunc *place)
{
  guint length = trial->length;

  trial->pieces[0] = piece;
  place (trial, piece);
  return trial->length > length;
}

/* The least length with which the stage can end, and the piece to take next for it: 0 when all
 * are home. Placing a piece never disturbs one that is home, so there are at most 4! orders. */
static guint
cheapest_order (const CubeBuilder *builder, const CubePieceColours *pieces, CubePlaceFunc *place,
                CubePieceColours *next)
{
  guint best = builder->length;

  *next = 0;
  for (int i = 0; i < CUBE_N_SIDES; i++) {
    CubeBuilder trial = cube_builder_trial (builder);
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
cube_builder_place_all (CubeBuilder *builder, const char *const homes[CUBE_N_SIDES],
                        CubePlaceFunc *place)
{
  CubePieceColours pieces[CUBE_N_SIDES];
  CubePieceColours next;

  for (int i = 0; i < CUBE_N_SIDES; i++)
    pieces[i] = cube_piece_between (&builder->cube, homes[i]);
  do
    cheapest_order (builder, pieces, place, &next);
  while (next != 0 && try_piece (builder, next, place));
}
