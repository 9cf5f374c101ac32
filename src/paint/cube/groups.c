/* Thistlethwaite's method: its groups, and the edges that its first phase puts right. */
#include <glib/gi18n-lib.h>

#include "paint/cube/diagram.h"
#include "paint/cube/net.h"
#include "solver/cube/pieces.h"
#include "solver/cube/search/thistlethwaite.h"
#include "words/list.h"

#define N_GROUPS (CUBE_THISTLETHWAITE_PHASES + 1)
/* In text sizes: */
#define GROUP_HEIGHT 3.3
#define GROUP_WIDTH 15.5

/* The largest passes 64 bits, but it is a whole number of thousands. */
static char *
name_size (int group)
{
  guint64 size = 1;

  for (int phase = MAX (group, 1); phase < CUBE_THISTLETHWAITE_PHASES; phase++)
    size *= cube_thistlethwaite_cases[phase];
  if (group > 0)
    return words_number (size);

  g_autofree char *thousands = words_number (size / 100 * cube_thistlethwaite_cases[0] / 10);

  return g_strconcat (thousands, C_ ("thousands separator", ","), "000", NULL);
}

/* Each size is written out, so the length of its box is its logarithm. */
static void
paint_group (cairo_t *cr, const Palette *palette, int group, PaintPoint at, double em,
             gboolean is_current)
{
  const char *const moves[N_GROUPS] = { "U  D  R  L  F  B", "U  D  R  L  F2  B2",
                                        "U  D  R2  L2  F2  B2", "U2  D2  R2  L2  F2  B2",
                                        C_ ("cube group", "Solved") };
  g_autofree char *size = name_size (group);
  g_autoptr (PangoLayout) layout =
    paint_layout_new (cr, size, (PaintTextStyle){ em, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  paint_set_colour (cr, is_current ? palette->ink : palette->muted);
  paint_text (cr, moves[group], (PaintPoint){ at.x, at.y + 0.7 * em },
              (PaintTextStyle){ 0.95 * em, 0, PANGO_ALIGN_CENTER });
  paint_set_colour (cr, paint_colour_with_alpha (is_current ? palette->accent : palette->muted,
                                                 is_current ? 1 : 0.14));
  paint_rounded_rect (
    cr, (PaintRect){ at.x - (width + em) / 2, at.y + 1.4 * em, width + em, 1.5 * em }, 0.3 * em);
  cairo_fill (cr);
  paint_set_colour (cr, is_current ? palette->background : palette->ink);
  paint_layout (cr, layout, (PaintPoint){ at.x, at.y + 2.15 * em });
}

void
cube_paint_groups (cairo_t *cr, double width, double height, const Palette *palette,
                   gconstpointer diagram)
{
  const CubeSearchDiagram *shown = diagram;
  const CubeSolution *solution = shown->solution;
  double em = MIN (height / N_GROUPS / GROUP_HEIGHT, width / GROUP_WIDTH);
  int reached = N_GROUPS - 1;

  if (shown->step < solution->moves->len)
    reached =
      (int) cube_solution_step (solution, cube_solution_step_of_move (solution, shown->step))
        ->stage -
      CUBE_STAGE_PHASE_1;
  for (int group = 0; group <= reached; group++)
    paint_group (
      cr, palette, group,
      (PaintPoint){ width / 2, height / 2 + (group - N_GROUPS / 2.0) * GROUP_HEIGHT * em }, em,
      group == reached);
}

void
cube_paint_bad_edges (cairo_t *cr, double width, double height, const Palette *palette,
                      gconstpointer diagram)
{
  const CubeSearchDiagram *shown = diagram;
  CubeStickers cube = cube_solution_state (shown->solution, shown->step);
  CubeScene scene = cube_scene_of_stickers (&cube, NULL);
  CubePieces pieces = cube_pieces_solved ();
  PaintRect net = paint_rect_fit ((PaintRect){ 0, 0, width, height }, CUBE_NET_ASPECT);
  double face = net.height / 3;
  int n_bad = 0;

  cube_pieces_from_stickers (&cube, &pieces);
  for (int place = 0; place < CUBE_N_CORNERS; place++)
    scene.marks.dimmed |= cube_sticker_piece (cube_corner_stickers[place][0]);
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    n_bad += pieces.flip[place];
    if (pieces.flip[place])
      scene.marks.wrong |= cube_sticker_piece (cube_edge_stickers[place][0]);
  }
  cube_net_paint (cr, net, palette, &scene);
  for (CubeFace side = CUBE_FACE_U; side <= CUBE_FACE_B; side++) {
    PaintRect centre = cube_net_sticker_rect (net, cube_face_centre (side));
    const char letter[] = { cube_face_letter (side), '\0' };

    paint_set_colour (
      cr, cube_look_ink (cube_look_fill (&scene.look, cube.colour[cube_face_centre (side)])));
    paint_text (cr, letter, paint_rect_centre (centre),
                (PaintTextStyle){ 0.7 * centre.height, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
  }

  /* In the corner that the net leaves empty. */
  g_autofree char *count = g_strdup_printf (ngettext ("%d bad edge", "%d bad edges", n_bad), n_bad);

  paint_set_colour (cr, n_bad > 0 ? palette->removed : palette->placed);
  paint_fitted_text (cr, count, (PaintPoint){ net.x + 3 * face, net.y + face / 2 },
                     (PaintTextStyle){ 0.28 * face, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER },
                     1.8 * face);
}
