/* The layer method. The cube is built from the bottom up in seven stages. Each looks for a piece
 * or a pattern, turns the cube in the hand until that lies where a formula expects it, and makes
 * the formula.
 *
 * Invariant: a formula takes the cube apart on the way, but by its end has put back all that was
 * finished before. So what is solved only grows. */
#include "solver/cube/human/layers.h"

#include "solver/cube/human/layers-cross.h"

static void
perform (CubeBuilder *builder, CubeReasonKind kind, CubeLayersFormula formula, guint rounds)
{
  cube_builder_perform (builder, kind, cube_formula_get (CUBE_FORMULAS_LAYERS, formula), rounds);
}

static CubeFace
bottom_colour_facing (const CubeBuilder *builder, CubePieceColours corner)
{
  return cube_piece_facing (&builder->cube, corner,
                            cube_centre_colour (&builder->cube, CUBE_FACE_D));
}

/* The right-hand formula swaps the corners above and in the front right slot, and twists them. Six
 * rounds undo it, so its reverse stands in for five rounds, and twice its reverse for four. */
static void
place_corner (CubeBuilder *builder, CubePieceColours corner)
{
  CubeStickerSet slot = cube_place_between ("DFR");
  CubeStickerSet place = cube_piece_place (&builder->cube, corner);

  if (cube_stickers_match (&builder->cube, place))
    return;

  if (place & cube_all_in_layer (-1)) {
    cube_builder_hold (builder, place, slot);
    cube_builder_end_step (builder, CUBE_REASON_CORNER_FIND);
    if (cube_piece_home (&builder->cube, corner) == slot) {
      gboolean right = bottom_colour_facing (builder, corner) == CUBE_FACE_R;

      perform (builder, CUBE_REASON_CORNER_TWIST,
               right ? CUBE_FORMULA_RIGHT_HAND : CUBE_FORMULA_REVERSE, 2);
      return;
    }
    perform (builder, CUBE_REASON_CORNER_LIFT, CUBE_FORMULA_RIGHT_HAND, 1);
  }

  cube_builder_hold (builder, cube_piece_home (&builder->cube, corner), slot);
  cube_builder_carry (builder, CUBE_FACE_U, cube_piece_place (&builder->cube, corner),
                      cube_place_between ("UFR"));
  cube_builder_end_step (builder, CUBE_REASON_CORNER_LINE_UP);

  CubeFace facing = bottom_colour_facing (builder, corner);
  perform (builder, CUBE_REASON_CORNER_INSERT,
           facing == CUBE_FACE_F ? CUBE_FORMULA_REVERSE : CUBE_FORMULA_RIGHT_HAND,
           facing == CUBE_FACE_U ? 3 : 1);
}

/* The course has one way out of the bottom layer, however the corner lies there. */
static void
place_corner_as_taught (CubeBuilder *builder, CubePieceColours corner)
{
  CubeStickerSet place = cube_piece_place (&builder->cube, corner);

  if ((place & cube_all_in_layer (-1)) && !cube_stickers_match (&builder->cube, place)) {
    cube_builder_hold (builder, place, cube_place_between ("DFR"));
    cube_builder_end_step (builder, CUBE_REASON_CORNER_FIND);
    perform (builder, CUBE_REASON_CORNER_LIFT, CUBE_FORMULA_RIGHT_HAND, 1);
  }
  place_corner (builder, corner);
}

/* Putting any edge into a slot lifts out the one that was there. */
static void
place_middle_edge (CubeBuilder *builder, CubePieceColours edge)
{
  CubeStickerSet place = cube_piece_place (&builder->cube, edge);

  if (cube_stickers_match (&builder->cube, place))
    return;

  if (place & cube_all_in_layer (0)) {
    cube_builder_hold (builder, place, cube_place_between ("FR"));
    cube_builder_end_step (builder, CUBE_REASON_EDGE_FIND);
    perform (builder, CUBE_REASON_EDGE_LIFT, CUBE_FORMULA_EDGE_RIGHT, 1);
    place = cube_piece_place (&builder->cube, edge);
  }

  CubePieceColours side = cube_piece_on (&builder->cube, place & ~cube_all_on_face (CUBE_FACE_U));
  CubeFace own_side = cube_face_of_colour (&builder->cube, g_bit_nth_lsf (side, -1));

  cube_builder_hold (builder, cube_all_on_face (own_side), cube_all_on_face (CUBE_FACE_F));
  cube_builder_carry (builder, CUBE_FACE_U, cube_piece_place (&builder->cube, edge),
                      cube_place_between ("UF"));
  cube_builder_end_step (builder, CUBE_REASON_EDGE_LINE_UP);

  gboolean right = cube_piece_home (&builder->cube, edge) == cube_place_between ("FR");
  perform (builder, CUBE_REASON_EDGE_INSERT,
           right ? CUBE_FORMULA_EDGE_RIGHT : CUBE_FORMULA_EDGE_LEFT, 1);
}

/* The course lifts an edge out only when every edge in the top layer belongs there. */
static void
place_middle_edge_as_taught (CubeBuilder *builder, CubePieceColours edge)
{
  const CubeStickers *cube = &builder->cube;
  const CubeStickerSet top_colour =
    cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U));

  if ((cube_piece_place (cube, edge) & cube_all_in_layer (1)) ||
      cube_set_size (top_colour & cube_all_edges () & cube_all_in_layer (1)) == CUBE_N_SIDES)
    place_middle_edge (builder, edge);
}

/* A dot becomes an L, an L at the back and left a line, and a line from left to right the cross. */
static void
make_top_cross (CubeBuilder *builder)
{
  CubeTopShape shape;

  while ((shape = cube_top_shape (&builder->cube)) != CUBE_TOP_CROSS) {
    cube_builder_hold (builder, cube_top_pattern (&builder->cube) & cube_all_edges (),
                       cube_place_between ("UL") |
                         cube_place_between (shape == CUBE_TOP_LINE ? "UR" : "UB"));
    cube_builder_end_step (builder, CUBE_REASON_TOP_CROSS_HOLD);
    perform (builder, CUBE_REASON_TOP_CROSS, CUBE_FORMULA_TOP_CROSS, 1);
  }
}

/* Turns the cube, by as little as will do, until one of these stickers lies on `target`. */
static void
hold_any_on (CubeBuilder *builder, CubeStickerSet stickers, CubeStickerSet target)
{
  static const int turns[] = { 1, -1, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns) && !(stickers & target); i++) {
    CubeMove rotation = cube_move_make (CUBE_MOVE_ROTATION, CUBE_FACE_U, turns[i]);

    if (cube_move_apply_to_set (rotation, stickers) & target) {
      cube_builder_move (builder, rotation);
      return;
    }
  }
}

/* Sune twists every top corner but the one at the front left. Held by these rules, no corner up or
 * two up become one up, and from one up the face takes one or two more. */
static void
make_top_face (CubeBuilder *builder)
{
  static const CubeFace facing_by_count[] = { CUBE_FACE_L, CUBE_FACE_U, CUBE_FACE_F };
  CubeColour top = cube_centre_colour (&builder->cube, CUBE_FACE_U);
  int up;

  while ((up = cube_set_size (cube_top_pattern (&builder->cube) & cube_all_corners ())) <= 2) {
    hold_any_on (builder, cube_stickers_of_colour (&builder->cube, top),
                 cube_place_between ("UFL") & cube_all_on_face (facing_by_count[up]));
    cube_builder_end_step (builder, CUBE_REASON_TOP_FACE_HOLD);
    perform (builder, CUBE_REASON_TOP_FACE, CUBE_FORMULA_SUNE, 1);
  }
}

/* The corners are in order when every side has headlights. Otherwise one side has, or none. */
static void
order_top_corners (CubeBuilder *builder)
{
  CubeStickerSet headlights;

  while (cube_set_size (headlights = cube_top_headlights (&builder->cube)) < 2 * CUBE_N_SIDES) {
    cube_builder_hold (builder, headlights, cube_all_on_face (CUBE_FACE_B));
    cube_builder_end_step (builder, CUBE_REASON_TOP_CORNERS_HOLD);
    perform (builder, CUBE_REASON_TOP_CORNERS, CUBE_FORMULA_CORNER_CYCLE, 1);
  }
  cube_builder_line_up_top (builder, cube_all_corners ());
}

/* The formula sends the front edge to the right, that one to the left, and that one to the front.
 */
static void
order_top_edges (CubeBuilder *builder)
{
  while (!cube_stickers_are_solved (&builder->cube)) {
    CubeStickerSet finished = cube_top_finished_rows (&builder->cube);

    cube_builder_hold (builder, finished, cube_all_on_face (CUBE_FACE_B));
    cube_builder_end_step (builder, CUBE_REASON_TOP_EDGES_HOLD);

    gboolean twice = finished != 0 && cube_piece_on (&builder->cube, cube_place_between ("UF")) !=
                                        cube_piece_between (&builder->cube, "UR");
    perform (builder, CUBE_REASON_TOP_EDGES, CUBE_FORMULA_EDGE_CYCLE, twice ? 2 : 1);
  }
}

static void
solve_stages (CubeBuilder *builder, CubePlaceFunc *cross_edge, CubePlaceFunc *corner,
              CubePlaceFunc *middle_edge)
{
  static const char *const cross[] = { "DF", "DR", "DB", "DL" };
  static const char *const corners[] = { "DFR", "DRB", "DLF", "DBL" };
  static const char *const edges[] = { "FR", "FL", "BR", "BL" };

  cube_builder_place_all (builder, cross, cross_edge);
  cube_builder_begin_stage (builder, CUBE_STAGE_FIRST_CORNERS);
  cube_builder_place_all (builder, corners, corner);
  cube_builder_begin_stage (builder, CUBE_STAGE_MIDDLE_EDGES);
  cube_builder_place_all (builder, edges, middle_edge);
  cube_builder_begin_stage (builder, CUBE_STAGE_TOP_CROSS);
  make_top_cross (builder);
  cube_builder_begin_stage (builder, CUBE_STAGE_TOP_FACE);
  make_top_face (builder);
  cube_builder_begin_stage (builder, CUBE_STAGE_TOP_CORNERS);
  order_top_corners (builder);
  cube_builder_begin_stage (builder, CUBE_STAGE_TOP_EDGES);
  order_top_edges (builder);
}

static void
solve (CubeBuilder *builder)
{
  cube_layers_match_cross (builder);
  solve_stages (builder, cube_layers_place_cross_edge, place_corner, place_middle_edge);
}

static void
solve_as_taught (CubeBuilder *builder)
{
  solve_stages (builder, cube_layers_place_cross_edge_as_taught, place_corner_as_taught,
                place_middle_edge_as_taught);
}

CubeOutcome
cube_layers_solve (const CubeStickers *cube, const CubeSolveOptions *options)
{
  return cube_builder_solve (CUBE_METHOD_LAYERS, cube, options, solve);
}

CubeOutcome
cube_layers_solve_as_taught (const CubeStickers *cube, const CubeSolveOptions *options)
{
  return cube_builder_solve (CUBE_METHOD_LAYERS, cube, options, solve_as_taught);
}
