/* Cubes as the nodes of a graph: one with its neighbours, and the layers of a search. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/cube/diagram.h"
#include "paint/cube/solid.h"
#include "solver/cube/search/bidirectional.h"
#include "words/list.h"

#define MOST_DOTS 4000
#define STICKER_INSET 0.08

/* The layers of a search stand side by side, one for each move of the solution. */
typedef struct {
  cairo_t *cr;
  const Palette *palette;
  double em;
  double left, pitch;  /* of the layers */
  double middle, rise; /* a layer reaches `rise` further from the middle than the last */
  int n_layers;
} Chart;

/* Without the light and shadow of cube_solid_paint(), which a score of cubes has no time for. */
static void
paint_node (cairo_t *cr, const Palette *palette, const CubeStickers *cube, PaintPoint at,
            double size)
{
  CubeScene scene = cube_scene_of_stickers (cube, NULL);
  CubeProjection projection =
    cube_solid_projection ((PaintRect){ at.x - size / 2, at.y - size / 2, size, size }, &scene);

  for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_F; face++) {
    static const int corners[] = { 0, 2, 8, 6 };

    cairo_new_sub_path (cr);
    for (int i = 0; i < 4; i++) {
      PaintPoint corner =
        cube_solid_sticker_quad (&projection, (int) face * CUBE_FACE_STICKERS + corners[i])
          .corners[i];

      cairo_line_to (cr, corner.x, corner.y);
    }
  }
  paint_set_colour (cr, cube_look_body (palette));
  cairo_fill (cr);

  for (int sticker = 0; cube_sticker_face (sticker) <= CUBE_FACE_F; sticker++) {
    CubeQuad quad = cube_solid_sticker_quad (&projection, sticker);

    for (int i = 0; i < 4; i++) {
      PaintPoint corner = quad.corners[i], opposite = quad.corners[(i + 2) % 4];

      cairo_line_to (cr, corner.x + STICKER_INSET * (opposite.x - corner.x),
                     corner.y + STICKER_INSET * (opposite.y - corner.y));
    }
    paint_set_colour (cr, cube_look_fill (&scene.look, cube->colour[sticker]));
    cairo_fill (cr);
  }
}

static void
paint_edge (cairo_t *cr, const Palette *palette, PaintPoint from, PaintPoint to, double em,
            gboolean is_lit)
{
  paint_set_colour (cr, is_lit ? palette->accent : palette->rule);
  cairo_set_line_width (cr, em * (is_lit ? 0.22 : 0.08));
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

static void
paint_move (cairo_t *cr, const Palette *palette, CubeMove move, PaintPoint at, double em,
            gboolean is_lit)
{
  paint_set_colour (cr, is_lit ? palette->accent : palette->background);
  paint_rounded_rect (cr, (PaintRect){ at.x - 0.85 * em, at.y - 0.65 * em, 1.7 * em, 1.3 * em },
                      0.4 * em);
  cairo_fill (cr);
  paint_set_colour (cr, is_lit ? palette->background : palette->ink);
  paint_text (cr, cube_move_name (move), at,
              (PaintTextStyle){ em, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
}

/* Two rows of nine, a face's three turns together. */
void
cube_paint_graph (cairo_t *cr, double width, double height, const Palette *palette,
                  gconstpointer diagram)
{
  const CubeSearchDiagram *shown = diagram;
  const int per_row = CUBE_N_FACE_MOVES / 2;
  CubeStickers cube = cube_solution_state (shown->solution, shown->step);
  int next = shown->step < shown->solution->moves->len
               ? cube_move_index (cube_solution_moves (shown->solution)[shown->step])
               : -1;
  double pitch = width / per_row, size = MIN (1.08 * pitch, height / 4.4), em = 0.27 * size;
  PaintPoint centre = { width / 2, height / 2 };

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (int i = 0; i < CUBE_N_FACE_MOVES; i++) {
    double way = i < per_row ? -1 : 1;
    PaintPoint at = { (i % per_row + 0.5) * pitch, centre.y + way * (height - size) / 2 };
    PaintPoint label = { at.x, at.y - way * (size / 2 + 0.5 * em) };
    CubeStickers neighbour = cube;

    cube_move_apply (cube_move_from_index (i), &neighbour);
    paint_edge (cr, palette, centre, (PaintPoint){ label.x, label.y - way * 0.6 * em }, em,
                i == next);
    paint_move (cr, palette, cube_move_from_index (i), label, em, i == next);
    paint_node (cr, palette, &neighbour, at, size);
  }
  paint_node (cr, palette, &cube, centre, 1.5 * size);
  cairo_restore (cr);
}

/* `distance` need not be whole. `way` is 1 from the left end and -1 from the right. */
static double
x_at (const Chart *chart, double distance, int way)
{
  return chart->left + (way > 0 ? distance : chart->n_layers - distance) * chart->pitch;
}

static void
add_layers (const Chart *chart, int from, int to, int way)
{
  cairo_move_to (chart->cr, x_at (chart, from, way), chart->middle - from * chart->rise);
  cairo_line_to (chart->cr, x_at (chart, to, way), chart->middle - to * chart->rise);
  cairo_line_to (chart->cr, x_at (chart, to, way), chart->middle + to * chart->rise);
  cairo_line_to (chart->cr, x_at (chart, from, way), chart->middle + from * chart->rise);
  cairo_close_path (chart->cr);
}

/* A dot for each cube, while they can be told apart. */
static void
paint_layer (const Chart *chart, int distance, int way, PaintColour colour)
{
  const double golden_ratio = (sqrt (5) - 1) / 2;
  guint64 count = cube_states_at_distance[distance];
  double side = chart->em * 0.24 / sqrt (distance * distance * distance);
  cairo_t *cr = chart->cr;

  add_layers (chart, distance - 1, distance, way);
  paint_set_colour (cr, count > MOST_DOTS ? paint_colour_mix (colour, chart->palette->on_fill,
                                                              0.13 * (distance - 3))
                                          : paint_colour_with_alpha (colour, 0.3 + 0.1 * distance));
  cairo_fill (cr);
  for (guint64 i = 0; count <= MOST_DOTS && i < count; i++) {
    /* The root spreads them evenly over a layer that widens. */
    double out =
      sqrt (pow (distance - 1, 2) + (2 * distance - 1) * ((double) i + 0.5) / (double) count);
    double up = (2 * fmod ((double) i * golden_ratio, 1) - 1) * (out * chart->rise - side);

    cairo_rectangle (cr, x_at (chart, out, way) - side / 2, chart->middle + up - side / 2, side,
                     side);
  }
  paint_set_colour (cr, chart->palette->ink);
  cairo_save (cr);
  /* Smoothing thousands of dots takes most of a frame. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Returns how many cubes it holds. */
static guint64
paint_frontier (const Chart *chart, int depth, int way, double foot)
{
  guint64 total = 1;

  for (int distance = 1; distance <= depth; distance++) {
    g_autofree char *count = words_number (cube_states_at_distance[distance]);

    total += cube_states_at_distance[distance];
    paint_layer (chart, distance, way, chart->palette->fills[way < 0]);
    paint_set_colour (chart->cr, chart->palette->ink);
    paint_fitted_text (chart->cr, count, (PaintPoint){ x_at (chart, distance - 0.5, way), foot },
                       (PaintTextStyle){ chart->em, 0, PANGO_ALIGN_CENTER }, 0.96 * chart->pitch);
  }
  return total;
}

static void
paint_search (cairo_t *cr, double width, double height, const Palette *palette,
              const CubeSearchDiagram *shown, gboolean from_both_ends)
{
  const CubeSolution *solution = shown->solution;
  int n = (int) solution->moves->len, backward = from_both_ends ? (int) shown->step / 2 : 0;
  double size = MIN (width / 7, height / 2.5), em = MIN (width / 34, height / 14),
         foot = height - 0.7 * em;
  Chart chart = { cr,
                  palette,
                  em,
                  0.85 * size,
                  (width - 1.7 * size) / n,
                  (height - 1.6 * em) / 2,
                  (height - 1.6 * em) / 2 / n,
                  n };
  CubeStickers goal = cube_solution_state (solution, n);

  if (from_both_ends) {
    add_layers (&chart, 0, n, 1);
    paint_set_colour (cr,
                      paint_colour_with_alpha (palette->ink, palette->high_contrast ? 0.2 : 0.05));
    cairo_fill (cr);
  }

  guint64 total = paint_frontier (&chart, (int) shown->step - backward, 1, foot) +
                  (from_both_ends ? paint_frontier (&chart, backward, -1, foot) : 0);
  g_autofree char *number = words_number (total);

  paint_set_colour (cr, palette->muted);
  paint_text (cr, _ ("Cubes to remember"), (PaintPoint){ 0, 0.7 * em },
              (PaintTextStyle){ .size = em });
  paint_set_colour (cr, palette->ink);
  paint_text (cr, number, (PaintPoint){ 0, 2.3 * em },
              (PaintTextStyle){ 1.7 * em, PANGO_WEIGHT_BOLD });
  if ((int) shown->step == n) {
    paint_edge (cr, palette, (PaintPoint){ size / 2, chart.middle },
                (PaintPoint){ width - size / 2, chart.middle }, em, TRUE);
    for (int i = 0; i < n; i++)
      paint_move (cr, palette, cube_solution_moves (solution)[i],
                  (PaintPoint){ x_at (&chart, i + 0.5, 1), chart.middle },
                  MIN (em, chart.pitch / 2), TRUE);
  }
  paint_node (cr, palette, &solution->start, (PaintPoint){ 0.43 * size, chart.middle }, size);
  paint_node (cr, palette, &goal, (PaintPoint){ width - 0.43 * size, chart.middle }, size);
}

void
cube_paint_one_frontier (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer diagram)
{
  paint_search (cr, width, height, palette, diagram, FALSE);
}

void
cube_paint_two_frontiers (cairo_t *cr, double width, double height, const Palette *palette,
                          gconstpointer diagram)
{
  paint_search (cr, width, height, palette, diagram, TRUE);
}
