/* An edge of the cross has a bottom colour and a side colour. Once its side sticker lies on the
 * side of that colour, turning that side takes it home. Every other rule brings it nearer to that:
 * from the bottom layer to the middle or the top, from the middle to the top, along the top.
 *
 * Invariant: a step that moves a finished edge of the cross also moves it back. */
#include "solver/cube/human/layers-cross.h"

typedef struct {
  CubeStickerSet place;
  CubeStickerSet side_sticker;
  CubeFace bottom_facing; /* the face on which its bottom colour lies */
  CubeFace side_facing;
  CubeFace own_side; /* the face whose centre has its side colour */
} Edge;

static Edge
look_at (const CubeStickers *cube, CubePieceColours piece)
{
  CubeColour bottom = cube_centre_colour (cube, CUBE_FACE_D);
  CubeColour side = g_bit_nth_lsf (piece & ~CUBE_COLOUR_BIT (bottom), -1);
  int side_sticker = cube_piece_sticker (cube, piece, side);

  return (Edge){
    .place = cube_piece_place (cube, piece),
    .side_sticker = CUBE_STICKER_BIT (side_sticker),
    .bottom_facing = cube_piece_facing (cube, piece, bottom),
    .side_facing = cube_sticker_face (side_sticker),
    .own_side = cube_face_of_colour (cube, side),
  };
}

static gboolean
has_finished_edge (const CubeStickers *cube, CubeFace side)
{
  const char faces[] = { 'D', cube_face_letter (side), '\0' };

  return cube_stickers_match (cube, cube_place_between (faces));
}

static void
lower (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);

  cube_builder_carry (builder, edge.own_side, edge.place, cube_all_in_layer (-1));
}

static void
line_up (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);

  cube_builder_carry (builder, CUBE_FACE_U, edge.side_sticker, cube_all_on_face (edge.own_side));
}

/* In the top layer with its bottom colour sideways, it goes in through a neighbour of its side. */
static void
tip_in (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);

  if (cube_face_axis (edge.bottom_facing) == cube_face_axis (edge.own_side)) {
    CubeBuilder trial = cube_builder_trial (builder);

    cube_builder_turn (&trial, CUBE_FACE_U, 1);
    edge = look_at (&trial.cube, piece);
    cube_builder_turn (builder, CUBE_FACE_U,
                       has_finished_edge (&builder->cube, edge.bottom_facing) ? -1 : 1);
    cube_builder_end_step (builder, CUBE_REASON_CROSS_LINE_UP);
    edge = look_at (&builder->cube, piece);
  }

  gboolean restore = has_finished_edge (&builder->cube, edge.bottom_facing);
  int turns = cube_builder_carry (builder, edge.bottom_facing, edge.side_sticker,
                                  cube_all_on_face (edge.own_side));

  lower (builder, piece);
  if (restore)
    cube_builder_turn (builder, edge.bottom_facing, -turns);
  cube_builder_end_step (builder, CUBE_REASON_CROSS_TIP_IN);
}

/* From the middle layer, so that its bottom colour comes to face up. */
static void
lift (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);
  gboolean restore = has_finished_edge (&builder->cube, edge.side_facing);
  int turns = cube_builder_carry (builder, edge.side_facing, edge.place, cube_all_in_layer (1));

  if (restore) {
    line_up (builder, piece);
    cube_builder_turn (builder, edge.side_facing, -turns);
  }
  cube_builder_end_step (builder, CUBE_REASON_CROSS_LIFT);
}

/* Out of the bottom layer. The place it leaves was not finished, so nothing needs restoring. */
static void
set_free (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);

  if (edge.bottom_facing == CUBE_FACE_D)
    cube_builder_turn (builder, edge.side_facing, 2);
  else if (cube_builder_carry (builder, edge.bottom_facing, edge.side_sticker,
                               cube_all_on_face (edge.own_side)) < 0)
    cube_builder_turn (builder, edge.bottom_facing, 1);
  cube_builder_end_step (builder, CUBE_REASON_CROSS_FREE);
}

/* How many edges are finished, and one of them. */
static int
count_finished (const CubeStickers *cube, CubePieceColours *example)
{
  int count = 0;

  for (int i = CUBE_N_SIDES - 1; i >= 0; i--)
    if (has_finished_edge (cube, cube_side (i))) {
      *example =
        cube_piece_between (cube, "D") | CUBE_COLOUR_BIT (cube_centre_colour (cube, cube_side (i)));
      count++;
    }
  return count;
}

void
cube_layers_match_cross (CubeBuilder *builder)
{
  int most = -1;
  int best_turns = 0;

  for (int turns = 0; turns < 4; turns++) {
    CubeBuilder trial = cube_builder_trial (builder);
    CubePieceColours example = 0;

    cube_builder_turn (&trial, CUBE_FACE_D, turns);

    int count = count_finished (&trial.cube, &example);
    if (count > most) {
      most = count;
      best_turns = turns;
      builder->pieces[0] = example;
    }
  }
  cube_builder_turn (builder, CUBE_FACE_D, best_turns);
  cube_builder_end_step (builder, CUBE_REASON_CROSS_MATCH);
}

void
cube_layers_place_cross_edge (CubeBuilder *builder, CubePieceColours piece)
{
  for (;;) {
    Edge edge = look_at (&builder->cube, piece);

    if (edge.side_facing == edge.own_side) {
      lower (builder, piece);
      cube_builder_end_step (builder, CUBE_REASON_CROSS_LOWER);
      return;
    }

    if (edge.bottom_facing == CUBE_FACE_U) {
      line_up (builder, piece);
      cube_builder_end_step (builder, CUBE_REASON_CROSS_LINE_UP);
    } else if (edge.side_facing == CUBE_FACE_U) {
      tip_in (builder, piece);
    } else if (edge.place & cube_all_in_layer (0)) {
      lift (builder, piece);
    } else {
      set_free (builder, piece);
    }
  }
}

static void
make_case (CubeBuilder *builder, const char *names)
{
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];
  const guint n_moves = cube_formula_spell (names, moves);

  cube_builder_end_step (builder, CUBE_REASON_CROSS_FIND);
  for (guint i = 0; i < n_moves; i++)
    cube_builder_move (builder, moves[i]);
  cube_builder_end_step (builder, CUBE_REASON_CROSS_CASE);
}

void
cube_layers_place_cross_edge_as_taught (CubeBuilder *builder, CubePieceColours piece)
{
  Edge edge = look_at (&builder->cube, piece);

  if (cube_stickers_match (&builder->cube, edge.place))
    return;
  if (!(edge.place & cube_all_in_layer (1))) {
    const gboolean in_middle = (edge.place & cube_all_in_layer (0)) != 0;

    cube_builder_hold (builder, edge.place, cube_place_between (in_middle ? "FR" : "DF"));
    make_case (builder, in_middle ? "R U R'" : "F2");
    edge = look_at (&builder->cube, piece);
  }
  cube_builder_hold (builder, cube_all_on_face (edge.own_side), cube_all_on_face (CUBE_FACE_F));
  cube_builder_carry (builder, CUBE_FACE_U, cube_piece_place (&builder->cube, piece),
                      cube_place_between ("UF"));
  make_case (builder, edge.bottom_facing == CUBE_FACE_U ? "F2" : "U' R' F R");
}
