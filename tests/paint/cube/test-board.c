#include <math.h>

#include "paint/cube/figures.h"
#include "paint/cube/net.h"
#include "paint/cube/pick.h"
#include "paint/cube/solid.h"
#include "solver/cube/pieces.h"

#define WIDTH 640
#define HEIGHT 400

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static CubeBoard
random_board (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  CubePieces pieces = cube_pieces_random (random);
  CubeStickers stickers = cube_pieces_to_stickers (&pieces, NULL);

  return (CubeBoard){ .scene = cube_scene_of_stickers (&stickers, NULL) };
}

static cairo_surface_t *
render_at (const CubeBoard *board, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cube_board_paint (cr, width, height, palette_get (FALSE, FALSE), board);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_surface_t *
render (const CubeBoard *board)
{
  return render_at (board, WIDTH, HEIGHT);
}

static const guchar *
pixel_at (cairo_surface_t *surface, PaintPoint point)
{
  return cairo_image_surface_get_data (surface) +
         (int) point.y * cairo_image_surface_get_stride (surface) + (int) point.x * 4;
}

/* The nearest of the six colours. */
static CubeColour
colour_at (cairo_surface_t *surface, PaintPoint point)
{
  const guchar *pixel = pixel_at (surface, point);
  CubeColour best = CUBE_COLOUR_UNPAINTED;
  double least = 0.3;

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    PaintColour fill = cube_look_default ()->colours[colour];
    double distance = hypot (hypot (fill.red - pixel[2] / 255.0, fill.green - pixel[1] / 255.0),
                             fill.blue - pixel[0] / 255.0);

    if (distance < least) {
      least = distance;
      best = colour;
    }
  }
  return best;
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b, PaintRect within)
{
  int count = 0;

  for (int y = (int) within.y; y < within.y + within.height; y++)
    for (int x = (int) within.x; x < within.x + within.width; x++)
      count +=
        memcmp (pixel_at (a, (PaintPoint){ x, y }), pixel_at (b, (PaintPoint){ x, y }), 4) != 0;
  return count;
}

static PaintPoint
rect_middle (PaintRect rect)
{
  return (PaintPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static PaintPoint
solid_middle (const CubeProjection *projection, int sticker)
{
  CubeQuad quad = cube_solid_sticker_quad (projection, sticker);

  return (PaintPoint){ (quad.corners[0].x + quad.corners[2].x) / 2,
                       (quad.corners[0].y + quad.corners[2].y) / 2 };
}

static CubeProjection
projection_of (const CubeBoard *board)
{
  return cube_solid_projection (cube_board_layout (board, WIDTH, HEIGHT).solid, &board->scene);
}

static void
test_flat_stickers_are_where_they_are_picked (void)
{
  for (int arrangement = 0; arrangement <= CUBE_ARRANGEMENT_ONE_FACE; arrangement++) {
    CubeBoard board = random_board (arrangement);
    board.arrangement = arrangement;
    board.face = CUBE_FACE_B;
    CubeBoardLayout layout = cube_board_layout (&board, WIDTH, HEIGHT);
    g_autoptr (cairo_surface_t) surface = render (&board);

    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
      gboolean is_large = layout.face.width > 0 && cube_sticker_face (sticker) == board.face;

      if (!is_large && layout.net.width == 0)
        continue;

      PaintPoint middle = rect_middle (is_large ? cube_face_sticker_rect (layout.face, sticker)
                                                : cube_net_sticker_rect (layout.net, sticker));

      g_assert_cmpint (cube_board_pick_flat (&board, &layout, middle), ==, sticker);
      g_assert_cmpint (colour_at (surface, middle), ==, board.scene.stickers.colour[sticker]);
    }
    g_assert_cmpint (cube_board_pick_flat (&board, &layout, (PaintPoint){ 1, 1 }), ==, -1);
  }
}

static void
test_large_face_lies_between_its_neighbours (void)
{
  /* Above, right, below and left of U, as the net has it. */
  static const CubeColour expected[] = { CUBE_COLOUR_BLUE, CUBE_COLOUR_RED, CUBE_COLOUR_GREEN,
                                         CUBE_COLOUR_ORANGE };
  static const PaintPoint sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  CubeBoard board = random_board (1);
  board.arrangement = CUBE_ARRANGEMENT_ONE_FACE;
  board.face = CUBE_FACE_U;
  PaintRect centre = cube_face_sticker_rect (cube_board_layout (&board, WIDTH, HEIGHT).face, 4);
  g_autoptr (cairo_surface_t) surface = render (&board);

  for (int i = 0; i < 4; i++) {
    PaintPoint bar = { rect_middle (centre).x + sides[i].x * centre.width * 1.82,
                       rect_middle (centre).y + sides[i].y * centre.width * 1.82 };

    g_assert_cmpint (colour_at (surface, bar), ==, expected[i]);
  }
}

static void
test_every_holding_shows_its_face_upright (void)
{
  for (int face = 0; face < CUBE_N_FACES; face++) {
    CubeBoard board = random_board (face);
    CubeProjection front = projection_of (&board);

    board.scene.camera.hold = cube_camera_hold_for (face);
    CubeProjection held = projection_of (&board);
    g_autoptr (cairo_surface_t) surface = render (&board);
    for (int i = 0; i < CUBE_FACE_STICKERS; i++) {
      PaintPoint middle = solid_middle (&front, CUBE_FACE_F * CUBE_FACE_STICKERS + i);
      int sticker = face * CUBE_FACE_STICKERS + i;

      g_assert_cmpint (cube_pick_sticker (&held, middle), ==, sticker);
      g_assert_cmpint (colour_at (surface, middle), ==, board.scene.stickers.colour[sticker]);
    }
  }
}

/* Checks the direction of every animation and the order in which the slabs hide each other. */
static void
test_finished_turn_looks_like_the_turned_cube (void)
{
  static const CubeLayers layer_sets[] = { 1, 2, 3, 4, 6, 7 };

  for (int i = 0; i < CUBE_N_AXES * 6 * 3; i++) {
    CubeMove move = { i % 3, layer_sets[i / 3 % 6], i / 18 + 1 };
    CubeBoard board = random_board (i);
    CubeStickers after = board.scene.stickers;

    cube_move_apply (move, &after);
    board.scene.move = move;
    board.scene.turned = 1;
    if (i % 2 == 1)
      board.scene.camera.eye = (CubeAngles){ 3.8, -0.5 };

    CubeProjection projection = projection_of (&board);
    g_autoptr (cairo_surface_t) surface = render (&board);
    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      if (cube_projection_shows_face (&projection, cube_sticker_face (sticker)))
        g_assert_cmpint (colour_at (surface, solid_middle (&projection, sticker)), ==,
                         after.colour[sticker]);
  }
}

static void
assert_drag_turns (const char *expected, int from, int to)
{
  CubeBoard board = random_board (1);
  CubeProjection projection = projection_of (&board);
  PaintPoint start = solid_middle (&projection, from), end = solid_middle (&projection, to);
  PaintPoint drag = { end.x - start.x, end.y - start.y };
  CubeMove move = cube_pick_move (&projection, from, drag);

  g_assert_cmpstr (cube_move_name (move), ==, expected);
  g_assert_cmpfloat (cube_pick_share (&projection, from, move, drag), >, 0.4);
}

static void
test_drag_picks_the_layer_under_the_finger (void)
{
  assert_drag_turns ("R", 26, 20);
  assert_drag_turns ("R'", 20, 26);
  assert_drag_turns ("U", 20, 18);
  assert_drag_turns ("D", 24, 26);
  assert_drag_turns ("M", 19, 25);
  assert_drag_turns ("F", 6, 8);
  assert_drag_turns ("B", 17, 11);
}

static void
test_each_mark_has_its_own_shape_on_both_views (void)
{
  enum {
    N_LOOKS = 8
  };
  const int sticker = 20;
  CubeBoard plain = random_board (3);
  CubeBoardLayout layout = cube_board_layout (&plain, WIDTH, HEIGHT);
  cairo_surface_t *surfaces[N_LOOKS];

  for (int i = 0; i < N_LOOKS; i++) {
    CubeBoard board = plain;
    CubeMarks *marks = &board.scene.marks;
    CubeStickerSet *const sets[] = { &marks->piece,    &marks->destination, &marks->wrong,
                                     &marks->doubtful, &marks->suggested,   &marks->dimmed };

    if (i < (int) G_N_ELEMENTS (sets))
      *sets[i] = CUBE_STICKER_BIT (sticker);
    board.scene.look.letters = i == N_LOOKS - 1;
    surfaces[i] = render (&board);
    for (int j = 0; j < i; j++) {
      g_assert_cmpint (count_differences (surfaces[i], surfaces[j], layout.solid), >, 20);
      g_assert_cmpint (
        count_differences (surfaces[i], surfaces[j], cube_net_sticker_rect (layout.net, sticker)),
        >, 8);
    }
  }
  for (int i = 0; i < N_LOOKS; i++)
    cairo_surface_destroy (surfaces[i]);
}

static void
test_marks_ride_on_the_piece_and_stay_on_the_slot (void)
{
  CubeStickers start = cube_stickers_solved ();
  g_autoptr (CubeSolution) solution = cube_solution_new (CUBE_METHOD_LAYERS, &start);
  const CubeMove moves[] = { cube_move_make (CUBE_MOVE_FACE, CUBE_FACE_U, 1),
                             cube_move_make (CUBE_MOVE_ROTATION, CUBE_FACE_U, 1) };
  const CubeStickerSet uf = cube_sticker_piece (7), ul = cube_sticker_piece (3),
                       ub = cube_sticker_piece (1);

  cube_solution_add_step (solution, (CubeStep){ .piece = uf, .destination = uf, .matters = uf },
                          moves, 2);
  CubeMarks turned = cube_scene_of_move (solution, 0, 1, NULL).marks;
  g_assert_cmphex (turned.piece, ==, ul);
  g_assert_cmphex (turned.destination, ==, uf);
  g_assert_cmphex (turned.dimmed, ==, CUBE_ALL_STICKERS & ~ul);
  CubeMarks rotated = cube_scene_of_move (solution, 1, 2, NULL).marks;
  g_assert_cmphex (rotated.piece, ==, ub);
  g_assert_cmphex (rotated.destination, ==, ul);
}

/* Neither the arrow nor the case lies on a sticker. */
static void
test_arrow_leaves_every_colour_to_be_seen (void)
{
  for (int index = 0; index < CUBE_N_FACE_MOVES; index++) {
    CubeBoard board = random_board (index);
    board.arrangement = CUBE_ARRANGEMENT_MOVE;
    board.has_case = board.scene.has_move = TRUE;
    board.pinned.scene = board.scene;
    board.scene.move = cube_move_from_index (index);
    CubeProjection projection = projection_of (&board);
    g_autoptr (cairo_surface_t) surface = render (&board);

    for (int sticker = 0; sticker < 3 * CUBE_FACE_STICKERS; sticker++) {
      CubeQuad quad = cube_solid_sticker_quad (&projection, sticker);
      PaintPoint middle = solid_middle (&projection, sticker);
      int n_true = 0;

      for (int i = 0; i < 4; i++)
        n_true += colour_at (surface, (PaintPoint){ 0.4 * middle.x + 0.6 * quad.corners[i].x,
                                                    0.4 * middle.y + 0.6 * quad.corners[i].y }) ==
                  board.scene.stickers.colour[sticker];
      g_assert_cmpint (n_true, ==, 4);
    }
  }
}

static void
test_arrow_stays_on_the_board (void)
{
  const int side = 200;

  for (int index = 0; index < CUBE_N_FACE_MOVES; index++) {
    CubeBoard board = random_board (index);

    board.arrangement = CUBE_ARRANGEMENT_MOVE;
    g_autoptr (cairo_surface_t) bare = render_at (&board, side, side);
    board.scene.has_move = TRUE;
    board.scene.move = cube_move_from_index (index);
    g_autoptr (cairo_surface_t) shown = render_at (&board, side, side);

    g_assert_cmpint (count_differences (bare, shown, (PaintRect){ 1, 1, side - 2, side - 2 }), ==,
                     count_differences (bare, shown, (PaintRect){ 0, 0, side, side }));
  }
}

static gboolean
is_arrow (cairo_surface_t *surface, PaintPoint point)
{
  return (*(const guint32 *) pixel_at (surface, point) & 0xffffff) == 0xff4fd8;
}

/* The arrow continues the row that the sentence names, and its head is at the end that it names. */
static void
test_arrow_points_as_the_sentence_says (void)
{
  static const struct {
    const char *move;
    CubePoint edge, outward; /* where the row meets the cube's outline */
    gboolean leaves;
  } cases[] = {
    { "F", { { -1.5, 1.5, 1 } }, { { -1, 0, 0 } }, FALSE },
    { "B", { { -1.5, 1.5, -1 } }, { { -1, 0, 0 } }, TRUE },
    { "U", { { -1.5, 1, 1.5 } }, { { -1, 0, 0 } }, TRUE },
    { "D", { { -1.5, -1, 1.5 } }, { { -1, 0, 0 } }, FALSE },
    { "R", { { 1, -1.5, 1.5 } }, { { 0, -1, 0 } }, FALSE },
    { "L", { { -1, -1.5, 1.5 } }, { { 0, -1, 0 } }, TRUE },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    CubeBoard board = random_board (1);

    board.arrangement = CUBE_ARRANGEMENT_MOVE;
    board.scene.has_move = cube_move_from_name (cases[i / 2].move, &board.scene.move);
    if (i % 2 == 1)
      board.scene.move = cube_move_inverse (board.scene.move);

    const CubeProjection projection = projection_of (&board);
    const CubePoint edge = cases[i / 2].edge;
    const PaintPoint from = cube_projection_apply (&projection, edge);
    const PaintPoint to =
      cube_projection_apply (&projection, cube_point_step (edge, cases[i / 2].outward, 1));
    const double angle = atan2 (to.y - from.y, to.x - from.x);
    const PaintPoint unit = { cos (angle) * projection.scale, sin (angle) * projection.scale };
    const gboolean leaves = cases[i / 2].leaves == (i % 2 == 0);
    g_autoptr (cairo_surface_t) surface = render (&board);

    for (int is_far = 0; is_far < 2; is_far++) {
      const double out = is_far ? 0.83 : 0.55;
      const PaintPoint on = { from.x + out * unit.x, from.y + out * unit.y };

      g_assert_true (is_arrow (surface, on));
      g_assert_cmpint (
        is_arrow (surface, (PaintPoint){ on.x + 0.23 * unit.y, on.y - 0.23 * unit.x }), ==,
        is_far == leaves);
    }
  }
}

static void
test_any_size_can_be_painted (void)
{
  static const int sizes[][2] = { { 0, 0 }, { 1, 1 }, { 3, 900 }, { 900, 3 }, { 40, 30 } };

  for (int i = 0; i < (int) G_N_ELEMENTS (sizes) * 4; i++) {
    CubeBoard board = random_board (i);

    board.arrangement = i % 4;
    board.scene.has_move = board.has_case = board.has_frontiers = TRUE;
    board.scene.move = cube_move_from_index (i % 18);
    board.scene.marks.destination = CUBE_ALL_STICKERS;
    board.pinned = (CubeDiagram){ board.scene, i % 3 == 0 };
    board.ribbon = (CubeRibbon){ .moves = { board.scene.move }, .n_moves = 1 };
    cairo_surface_destroy (render_at (&board, sizes[i / 4][0], sizes[i / 4][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/board/flat", test_flat_stickers_are_where_they_are_picked);
  g_test_add_func ("/cube/board/neighbours", test_large_face_lies_between_its_neighbours);
  g_test_add_func ("/cube/board/holding", test_every_holding_shows_its_face_upright);
  g_test_add_func ("/cube/board/turns", test_finished_turn_looks_like_the_turned_cube);
  g_test_add_func ("/cube/board/drag", test_drag_picks_the_layer_under_the_finger);
  g_test_add_func ("/cube/board/marks", test_each_mark_has_its_own_shape_on_both_views);
  g_test_add_func ("/cube/board/riding", test_marks_ride_on_the_piece_and_stay_on_the_slot);
  g_test_add_func ("/cube/board/arrow-room", test_arrow_stays_on_the_board);
  g_test_add_func ("/cube/board/arrow", test_arrow_leaves_every_colour_to_be_seen);
  g_test_add_func ("/cube/board/arrow-way", test_arrow_points_as_the_sentence_says);
  g_test_add_func ("/cube/board/sizes", test_any_size_can_be_painted);
  return g_test_run ();
}
