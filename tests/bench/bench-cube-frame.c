/* A frame of a turn, full screen at 1920×1080, with all that a step can show. */
#include "paint/cube/board.h"
#include "support/measure.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAMES_PER_MOVE 12
#define TARGET_MS 16

/* The mean over the frames of each face turn, for the slowest turn. */
static double
frame_milliseconds (CubeBoard board, const Palette *palette)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  double slowest = 0;

  cube_board_paint (cr, WIDTH, HEIGHT, palette, &board); /* loads the fonts */
  for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
    double start = measure_cpu_seconds ();

    board.scene.move = cube_move_from_index (move);
    for (int frame = 1; frame <= FRAMES_PER_MOVE; frame++) {
      board.scene.turned = (double) frame / FRAMES_PER_MOVE;
      paint_set_colour (cr, palette->background);
      cairo_paint (cr);
      cube_board_paint (cr, WIDTH, HEIGHT, palette, &board);
    }
    slowest = MAX (slowest, (measure_cpu_seconds () - start) * 1000 / FRAMES_PER_MOVE);
    cube_move_apply (board.scene.move, &board.scene.stickers);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return slowest;
}

int
main (void)
{
  CubeStickers solved = cube_stickers_solved ();
  CubeBoard board = { .scene = cube_scene_of_stickers (&solved, NULL),
                      .arrangement = CUBE_ARRANGEMENT_MOVE,
                      .ribbon.n_moves = 8 };

  board.scene.has_move = TRUE;
  board.scene.marks.piece = cube_sticker_piece (cube_corner_stickers[CUBE_CORNER_URF][0]);
  board.scene.marks.destination = cube_sticker_piece (cube_corner_stickers[CUBE_CORNER_DFR][0]);
  for (int i = 0; i < board.ribbon.n_moves; i++)
    board.ribbon.moves[i] = cube_move_from_index (i);

  measure_at_most ("cube frame, light", frame_milliseconds (board, palette_get (FALSE, FALSE)),
                   TARGET_MS, "ms");
  measure_at_most ("cube frame, dark", frame_milliseconds (board, palette_get (TRUE, FALSE)),
                   TARGET_MS, "ms");
  board.scene.look.letters = TRUE;
  measure_at_most ("cube frame, with letters",
                   frame_milliseconds (board, palette_get (FALSE, FALSE)), TARGET_MS, "ms");
  return measure_exit_status ();
}
