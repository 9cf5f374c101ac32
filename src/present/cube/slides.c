#include <glib/gi18n-lib.h>

#include "model/cube/document.h"
#include "model/cube/following.h"
#include "paint/cube/figures.h"
#include "present/cube/picture.h"
#include "present/source.h"

static const SlideFigureName figures[] = { { "board", N_ ("Board") }, { 0 } };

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

/* In the usual colours, so that a lesson looks the same wherever it is opened. */
static Figure *
draw (gconstpointer state, guint figure, guint64 step)
{
  const CubeSolution *solution = followed (state);
  CubePreferences usual = { .look = *cube_look_default () };

  if (solution == NULL) {
    CubeStickers cube = cube_state_cube (state);

    return cube_figure_new_state (&cube, 0, NULL, NULL);
  }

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
