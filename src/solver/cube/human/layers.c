/* The layer method. The cube is built from the bottom up in seven stages. Each looks for a piece
 * or a pattern, turns the cube in the hand until that lies where a formula expects it, and makes
 * the formula.
 *
 * Invariant: a formula takes the cube apart on the way, but by its end has put back all that was
 * finished before. So what is solved only grows. */
#include "solver/cube/human/layers.h"

#include "solver/cube/human/layers-cross.h"

static void
perform (CubeHand *hand, CubeReasonKind kind, CubeLayersFormula formula, guint rounds)
{
  cube_hand_perform (hand, kind, cube_formula_get (CUBE_FORMULAS_LAYERS, formula), rounds);
}

static CubeFace
bottom_colour_facing (const CubeHand *hand, CubePieceColours corner)
{
  return cube_piece_facing (&hand->cube, corner, cube_centre_colour (&hand->cube, CUBE_FACE_D));
}

/* The right-hand formula swaps the corners above and in the front right slot, and twists them. Six
 * rounds undo it, so its reverse stands in for five rounds, and twice its reverse for four. */
static void
place_corner (CubeHand *hand, CubePieceColours corner)
{
  CubeStickerSet slot = cube_place_between ("DFR");
  CubeStickerSet place = cube_piece_place (&hand->cube, corner);

  if (cube_stickers_match (&hand->cube, place))
    return;

  if (place & cube_all_in_layer (-1)) {
    cube_hand_hold (hand, place, slot);
    cube_hand_end_step (hand, CUBE_REASON_CORNER_FIND);
    if (cube_piece_home (&hand->cube, corner) == slot) {
      gboolean right = bottom_colour_facing (hand, corner) == CUBE_FACE_R;

      perform (hand, CUBE_REASON_CORNER_TWIST,
               right ? CUBE_FORMULA_RIGHT_HAND : CUBE_FORMULA_REVERSE, 2);
      return;
    }
    perform (hand, CUBE_REASON_CORNER_LIFT, CUBE_FORMULA_RIGHT_HAND, 1);
  }

  cube_hand_hold (hand, cube_piece_home (&hand->cube, corner), slot);
  cube_hand_carry (hand, CUBE_FACE_U, cube_piece_place (&hand->cube, corner),
                   cube_place_between ("UFR"));
  cube_hand_end_step (hand, CUBE_REASON_CORNER_LINE_UP);

  CubeFace facing = bottom_colour_facing (hand, corner);
  perform (hand, CUBE_REASON_CORNER_INSERT,
           facing == CUBE_FACE_F ? CUBE_FORMULA_REVERSE : CUBE_FORMULA_RIGHT_HAND,
           facing == CUBE_FACE_U ? 3 : 1);
}

/* Putting any edge into a slot lifts out the one that was there. */
static void
place_middle_edge (CubeHand *hand, CubePieceColours edge)
{
  CubeStickerSet place = cube_piece_place (&hand->cube, edge);

  if (cube_stickers_match (&hand->cube, place))
    return;

  if (place & cube_all_in_layer (0)) {
    cube_hand_hold (hand, place, cube_place_between ("FR"));
    cube_hand_end_step (hand, CUBE_REASON_EDGE_FIND);
    perform (hand, CUBE_REASON_EDGE_LIFT, CUBE_FORMULA_EDGE_RIGHT, 1);
    place = cube_piece_place (&hand->cube, edge);
  }

  CubePieceColours side = cube_piece_on (&hand->cube, place & ~cube_all_on_face (CUBE_FACE_U));
  CubeFace own_side = cube_face_of_colour (&hand->cube, g_bit_nth_lsf (side, -1));

  cube_hand_hold (hand, cube_all_on_face (own_side), cube_all_on_face (CUBE_FACE_F));
  cube_hand_carry (hand, CUBE_FACE_U, cube_piece_place (&hand->cube, edge),
                   cube_place_between ("UF"));
  cube_hand_end_step (hand, CUBE_REASON_EDGE_LINE_UP);

  gboolean right = cube_piece_home (&hand->cube, edge) == cube_place_between ("FR");
  perform (hand, CUBE_REASON_EDGE_INSERT, right ? CUBE_FORMULA_EDGE_RIGHT : CUBE_FORMULA_EDGE_LEFT,
           1);
}

/* A dot becomes an L, an L at the back and left a line, and a line from left to right the cross. */
static void
make_top_cross (CubeHand *hand)
{
  CubeTopShape shape;

  while ((shape = cube_top_shape (&hand->cube)) != CUBE_TOP_CROSS) {
    cube_hand_hold (hand, cube_top_pattern (&hand->cube) & cube_all_edges (),
                    cube_place_between ("UL") |
                      cube_place_between (shape == CUBE_TOP_LINE ? "UR" : "UB"));
    cube_hand_end_step (hand, CUBE_REASON_TOP_CROSS_HOLD);
    perform (hand, CUBE_REASON_TOP_CROSS, CUBE_FORMULA_TOP_CROSS, 1);
  }
}

/* Turns the cube, by as little as will do, until one of these stickers lies on `target`. */
static void
hold_any_on (CubeHand *hand, CubeStickerSet stickers, CubeStickerSet target)
{
  static const int turns[] = { 1, -1, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns) && !(stickers & target); i++) {
    CubeMove rotation = cube_move_make (CUBE_MOVE_ROTATION, CUBE_FACE_U, turns[i]);

    if (cube_move_apply_to_set (rotation, stickers) & target) {
      cube_hand_move (hand, rotation);
      return;
    }
  }
}

/* Sune twists every top corner but the one at the front left. Held by these rules, no corner up or
 * two up become one up, and from one up the face takes one or two more. */
static void
make_top_face (CubeHand *hand)
{
  static const CubeFace facing_by_count[] = { CUBE_FACE_L, CUBE_FACE_U, CUBE_FACE_F };
  CubeColour top = cube_centre_colour (&hand->cube, CUBE_FACE_U);
  int up;

  while ((up = cube_set_size (cube_top_pattern (&hand->cube) & cube_all_corners ())) <= 2) {
    hold_any_on (hand, cube_stickers_of_colour (&hand->cube, top),
                 cube_place_between ("UFL") & cube_all_on_face (facing_by_count[up]));
    cube_hand_end_step (hand, CUBE_REASON_TOP_FACE_HOLD);
    perform (hand, CUBE_REASON_TOP_FACE, CUBE_FORMULA_SUNE, 1);
  }
}

/* The corners are in order when every side has headlights. Otherwise one side has, or none. */
static void
order_top_corners (CubeHand *hand)
{
  CubeStickerSet headlights;

  while (cube_set_size (headlights = cube_top_headlights (&hand->cube)) < 2 * CUBE_N_SIDES) {
    cube_hand_hold (hand, headlights, cube_all_on_face (CUBE_FACE_B));
    cube_hand_end_step (hand, CUBE_REASON_TOP_CORNERS_HOLD);
    perform (hand, CUBE_REASON_TOP_CORNERS, CUBE_FORMULA_CORNER_CYCLE, 1);
  }
  cube_hand_line_up_top (hand, cube_all_corners ());
}

/* The formula sends the front edge to the right, that one to the left, and that one to the front.
 */
static void
order_top_edges (CubeHand *hand)
{
  while (!cube_stickers_are_solved (&hand->cube)) {
    CubeStickerSet finished = cube_top_finished_rows (&hand->cube);

    cube_hand_hold (hand, finished, cube_all_on_face (CUBE_FACE_B));
    cube_hand_end_step (hand, CUBE_REASON_TOP_EDGES_HOLD);

    gboolean twice = finished != 0 && cube_piece_on (&hand->cube, cube_place_between ("UF")) !=
                                        cube_piece_between (&hand->cube, "UR");
    perform (hand, CUBE_REASON_TOP_EDGES, CUBE_FORMULA_EDGE_CYCLE, twice ? 2 : 1);
  }
}

static void
solve (CubeHand *hand)
{
  static const char *const cross[] = { "DF", "DR", "DB", "DL" };
  static const char *const corners[] = { "DFR", "DRB", "DLF", "DBL" };
  static const char *const edges[] = { "FR", "FL", "BR", "BL" };

  cube_layers_match_cross (hand);
  cube_hand_place_all (hand, cross, cube_layers_place_cross_edge);
  cube_hand_begin_stage (hand, CUBE_STAGE_FIRST_CORNERS);
  cube_hand_place_all (hand, corners, place_corner);
  cube_hand_begin_stage (hand, CUBE_STAGE_MIDDLE_EDGES);
  cube_hand_place_all (hand, edges, place_middle_edge);
  cube_hand_begin_stage (hand, CUBE_STAGE_TOP_CROSS);
  make_top_cross (hand);
  cube_hand_begin_stage (hand, CUBE_STAGE_TOP_FACE);
  make_top_face (hand);
  cube_hand_begin_stage (hand, CUBE_STAGE_TOP_CORNERS);
  order_top_corners (hand);
  cube_hand_begin_stage (hand, CUBE_STAGE_TOP_EDGES);
  order_top_edges (hand);
}

CubeOutcome
cube_layers_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  return cube_hand_solve (CUBE_METHOD_LAYERS, cube, options, solve);
}
