#include <glib/gi18n-lib.h>

#include "model/cube/document.h"
#include "model/cube/following.h"
#include "paint/cube/diagram.h"
#include "paint/cube/figures.h"
#include "present/cube/picture.h"
#include "present/source.h"
#include "solver/cube/search/bidirectional.h"

enum {
  BOARD,
  NET,
  GRAPH,
  ONE_FRONTIER,
  TWO_FRONTIERS,
  GROUPS,
  BAD_EDGES,
};

static const SlideFigureName figures[] = {
  [BOARD] = { "board", N_ ("Board") },
  [NET] = { "net", N_ ("Unfolded Cube") },
  [GRAPH] = { "graph", N_ ("Neighbours") },
  [ONE_FRONTIER] = { "frontier", N_ ("Search From One End") },
  [TWO_FRONTIERS] = { "frontiers", N_ ("Search From Both Ends") },
  [GROUPS] = { "groups", N_ ("Groups") },
  [BAD_EDGES] = { "bad-edges", N_ ("Bad Edges") },
  { 0 },
};

static gpointer
read_state (KeyReader *keys, const SolverWatch *watch)
{
  CubeState state = cube_document_read (keys);

  return g_memdup2 (&state, sizeof state);
}

static void
free_state (gpointer state)
{
  cube_state_clear (state);
  g_free (state);
}

static const CubeSolution *
followed (const CubeState *state)
{
  return state->mode == CUBE_MODE_FOLLOW ? state->solution : NULL;
}

static SlideSteps
get_steps (gconstpointer data)
{
  const CubeState *state = data;

  return followed (state) != NULL ? (SlideSteps){ state->position, state->solution->moves->len }
                                  : (SlideSteps){ 0 };
}

static Figure *
draw_search (const CubeSolution *solution, guint figure, guint step)
{
  /* Breadth-first search would have found any shorter way. */
  guint distance = solution->shortest ? solution->moves->len : G_MAXUINT;
  const Painter painters[] = {
    [GRAPH] = cube_paint_graph,
    [ONE_FRONTIER] = distance <= CUBE_KNOWN_DISTANCE ? cube_paint_one_frontier : NULL,
    [TWO_FRONTIERS] = distance <= CUBE_BIDIRECTIONAL_REACH ? cube_paint_two_frontiers : NULL,
    [GROUPS] = solution->method == CUBE_METHOD_THISTLETHWAITE ? cube_paint_groups : NULL,
    [BAD_EDGES] = cube_paint_bad_edges,
  };
  CubeSearchDiagram diagram = { solution, step };

  if (painters[figure] == NULL)
    return NULL;
  return figure_new (painters[figure], g_memdup2 (&diagram, sizeof diagram), g_free, 0, NULL);
}

/* In the usual colours, so that a lesson looks the same wherever it is opened. */
static Figure *
draw (gconstpointer state, guint figure, guint64 step)
{
  const CubeSolution *solution = followed (state);
  CubePreferences usual = { .look = *cube_look_default () };
  CubeStickers cube =
    solution != NULL ? cube_solution_state (solution, (guint) step) : cube_state_cube (state);
  CubeScene scene = cube_scene_of_stickers (&cube, NULL);

  if (figure == NET)
    return cube_figure_new_net (&scene, NULL);
  if (figure != BOARD)
    return solution != NULL ? draw_search (solution, figure, (guint) step) : NULL;
  if (solution == NULL)
    return cube_figure_new_state (&cube, 0, NULL, NULL);

  CubeBoard picture = cube_picture_of_position (solution, (guint) step, &usual);
  if (picture.scene.has_move)
    picture.ribbon = cube_ribbon_of_move (solution, (guint) step);
  return cube_figure_new_board (&picture, NULL);
}

static char *
say (gconstpointer state, guint64 step)
{
  return followed (state) != NULL ? cube_narrate_position (NULL, followed (state), (guint) step)
                                  : NULL;
}

const SlideSource cube_slide_source = {
  "cube", figures, read_state, free_state, get_steps, draw, say,
};
