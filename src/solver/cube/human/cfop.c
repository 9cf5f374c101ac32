/* CFOP trades thinking for memory. After a shortest cross, each bottom corner goes in together
 * with the edge above it, and the last layer takes two formulas. All three are looked up: there are
 * 41 cases of a pair, 57 of the top colour, and 21 of the order of the top pieces.
 *
 * Invariant, as in the layer method: a formula puts back all that was finished before it. */
#include "solver/cube/human/cfop.h"

#include "solver/cube/human/cases.h"
#include "solver/cube/human/cross-table.h"
#include "solver/cube/human/hand.h"

static void
make_cross (CubeHand *hand)
{
  CubeMove moves[CUBE_CROSS_MAX_MOVES];
  guint n_moves = cube_cross_shortest (&hand->cube, moves);

  for (guint i = 0; i < n_moves; i++)
    cube_hand_move (hand, moves[i]);
  cube_hand_end_step (hand, CUBE_REASON_WHOLE_CROSS);
}

static void
solve_case (CubeHand *hand, CubeFormulaSet set, CubeReasonKind line_up, CubeReasonKind kind)
{
  const CubeCase *found = cube_case_find (set, &hand->cube);

  if (found == NULL)
    return;
  cube_hand_turn (hand, CUBE_FACE_U, found->top_turns);
  cube_hand_end_step (hand, line_up);
  cube_hand_perform (hand, kind, found->formula, 1);
}

static CubeStickerSet
pair_place (const CubeHand *hand)
{
  return cube_piece_place (&hand->cube, hand->pieces[0]) |
         cube_piece_place (&hand->cube, hand->pieces[1]);
}

static CubeStickerSet
pair_home (const CubeHand *hand)
{
  return cube_piece_home (&hand->cube, hand->pieces[0]) |
         cube_piece_home (&hand->cube, hand->pieces[1]);
}

/* The stickers of the pair that are in other slots than its own. */
static CubeStickerSet
trapped (const CubeHand *hand)
{
  return pair_place (hand) & ~pair_home (hand) & ~cube_all_in_layer (1);
}

static CubeStickerSet
front_right_slot (void)
{
  return cube_place_between ("DFR") | cube_place_between ("FR");
}

/* Opens the slot that traps a piece, turns the piece away, and closes the slot. */
static void
lift (CubeHand *hand, int top_turns)
{
  cube_hand_hold (hand, cube_sticker_piece (__builtin_ctzll (trapped (hand))), front_right_slot ());
  cube_hand_turn (hand, CUBE_FACE_R, 1);
  cube_hand_turn (hand, CUBE_FACE_U, top_turns);
  cube_hand_turn (hand, CUBE_FACE_R, -1);
  cube_hand_end_step (hand, CUBE_REASON_PAIR_LIFT);
}

static void insert_pair (CubeHand *hand);

/* Of the three ways to lift, at most two drop the pair's other piece into the slot instead. */
static int
cheapest_lift (const CubeHand *hand)
{
  guint best_length = G_MAXUINT;
  int best = 1;

  for (int top_turns = 1; top_turns <= 3; top_turns++) {
    CubeHand trial = cube_hand_trial (hand);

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
insert_pair (CubeHand *hand)
{
  while (trapped (hand) != 0)
    lift (hand, cheapest_lift (hand));
  cube_hand_hold (hand, pair_home (hand), front_right_slot ());
  solve_case (hand, CUBE_FORMULAS_F2L, CUBE_REASON_PAIR_LINE_UP, CUBE_REASON_PAIR_INSERT);
}

static void
place_pair (CubeHand *hand, CubePieceColours corner)
{
  hand->pieces[1] = corner & ~CUBE_COLOUR_BIT (cube_centre_colour (&hand->cube, CUBE_FACE_D));
  if (!cube_stickers_match (&hand->cube, pair_place (hand)))
    insert_pair (hand);
}

static void
solve (CubeHand *hand)
{
  static const char *const corners[] = { "DFR", "DRB", "DLF", "DBL" };

  make_cross (hand);
  cube_hand_begin_stage (hand, CUBE_STAGE_F2L);
  cube_hand_place_all (hand, corners, place_pair);
  cube_hand_begin_stage (hand, CUBE_STAGE_OLL);
  solve_case (hand, CUBE_FORMULAS_OLL, CUBE_REASON_CASE_LINE_UP, CUBE_REASON_OLL);
  cube_hand_begin_stage (hand, CUBE_STAGE_PLL);
  solve_case (hand, CUBE_FORMULAS_PLL, CUBE_REASON_CASE_LINE_UP, CUBE_REASON_PLL);
  cube_hand_line_up_top (hand, CUBE_ALL_STICKERS);
}

CubeOutcome
cube_cfop_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  return cube_hand_solve (CUBE_METHOD_CFOP, cube, options, solve);
}
