/* CFOP trades thinking for memory. After a shortest cross, each bottom corner goes in together
 * with the edge above it, and the last layer takes two formulas. All three are looked up: there are
 * 41 cases of a pair, 57 of the top colour, and 21 of the order of the top pieces.
 *
 * Invariant, as in the layer method: a formula puts back all that was finished before it. */
#include "solver/cube/human/cfop.h"

#include "solver/cube/human/builder.h"
#include "solver/cube/human/cases.h"
#include "solver/cube/human/cross-table.h"

static void
make_cross (CubeBuilder *builder)
{
  CubeMove moves[CUBE_CROSS_MAX_MOVES];
  guint n_moves = cube_cross_shortest (&builder->cube, moves);

  for (guint i = 0; i < n_moves; i++)
    cube_builder_move (builder, moves[i]);
  cube_builder_end_step (builder, CUBE_REASON_WHOLE_CROSS);
}

static void
solve_case (CubeBuilder *builder, CubeFormulaSet set, CubeReasonKind line_up, CubeReasonKind kind)
{
  const CubeCase *found = cube_case_find (set, &builder->cube);

  if (found == NULL)
    return;
  cube_builder_turn (builder, CUBE_FACE_U, found->top_turns);
  cube_builder_end_step (builder, line_up);
  cube_builder_perform (builder, kind, found->formula, 1);
}

static CubeStickerSet
pair_place (const CubeBuilder *builder)
{
  return cube_piece_place (&builder->cube, builder->pieces[0]) |
         cube_piece_place (&builder->cube, builder->pieces[1]);
}

static CubeStickerSet
pair_home (const CubeBuilder *builder)
{
  return cube_piece_home (&builder->cube, builder->pieces[0]) |
         cube_piece_home (&builder->cube, builder->pieces[1]);
}

/* The stickers of the pair that are in other slots than its own. */
static CubeStickerSet
trapped (const CubeBuilder *builder)
{
  return pair_place (builder) & ~pair_home (builder) & ~cube_all_in_layer (1);
}

static CubeStickerSet
front_right_slot (void)
{
  return cube_place_between ("DFR") | cube_place_between ("FR");
}

/* Opens the slot that traps a piece, turns the piece away, and closes the slot. */
static void
lift (CubeBuilder *builder, int top_turns)
{
  cube_builder_hold (builder, cube_sticker_piece (__builtin_ctzll (trapped (builder))),
                     front_right_slot ());
  cube_builder_turn (builder, CUBE_FACE_R, 1);
  cube_builder_turn (builder, CUBE_FACE_U, top_turns);
  cube_builder_turn (builder, CUBE_FACE_R, -1);
  cube_builder_end_step (builder, CUBE_REASON_PAIR_LIFT);
}

static void insert_pair (CubeBuilder *builder);

/* Of the three ways to lift, at most two drop the pair's other piece into the slot instead. */
static int
cheapest_lift (const CubeBuilder *builder)
{
  guint best_length = G_MAXUINT;
  int best = 1;

  for (int top_turns = 1; top_turns <= 3; top_turns++) {
    CubeBuilder trial = cube_builder_trial (builder);

    lift (&trial, top_turns);
    if (pair_place (&trial) & front_right_slot ())
      continue;
    insert_pair (&trial);
    if (trial.length < best_length) {
      best_length = trial.length;
      best = top_turns;
    }
  }
  return best;
}

static void
insert_pair (CubeBuilder *builder)
{
  while (trapped (builder) != 0)
    lift (builder, cheapest_lift (builder));
  cube_builder_hold (builder, pair_home (builder), front_right_slot ());
  solve_case (builder, CUBE_FORMULAS_F2L, CUBE_REASON_PAIR_LINE_UP, CUBE_REASON_PAIR_INSERT);
}

static void
place_pair (CubeBuilder *builder, CubePieceColours corner)
{
  builder->pieces[1] = corner & ~CUBE_COLOUR_BIT (cube_centre_colour (&builder->cube, CUBE_FACE_D));
  if (!cube_stickers_match (&builder->cube, pair_place (builder)))
    insert_pair (builder);
}

static void
solve (CubeBuilder *builder)
{
  static const char *const corners[] = { "DFR", "DRB", "DLF", "DBL" };

  make_cross (builder);
  cube_builder_begin_stage (builder, CUBE_STAGE_F2L);
  cube_builder_place_all (builder, corners, place_pair);
  cube_builder_begin_stage (builder, CUBE_STAGE_OLL);
  solve_case (builder, CUBE_FORMULAS_OLL, CUBE_REASON_CASE_LINE_UP, CUBE_REASON_OLL);
  cube_builder_begin_stage (builder, CUBE_STAGE_PLL);
  solve_case (builder, CUBE_FORMULAS_PLL, CUBE_REASON_CASE_LINE_UP, CUBE_REASON_PLL);
  cube_builder_line_up_top (builder, CUBE_ALL_STICKERS);
}

CubeOutcome
cube_cfop_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  return cube_builder_solve (CUBE_METHOD_CFOP, cube, options, solve);
}
