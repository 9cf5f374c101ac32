#include <glib/gi18n-lib.h>
#include <math.h>

#include "model/tromino/document.h"
#include "paint/tromino/diagram.h"
#include "paint/tromino/proof.h"
#include "present/source.h"
#include "words/tromino/attempt.h"
#include "words/tromino/step.h"

#define CLOSEST_ORDER 3 /* a dive ends with 8×8 cells in view */

/* The page's own come first, in the order of TrominoFigure. */
typedef enum {
  FIGURE_BOARD,
  FIGURE_CODE,
  FIGURE_TREE,
  FIGURE_STACK,
  FIGURE_COST,
  FIGURE_TILES,
  FIGURE_QUADRANTS,
} FigureIndex;

static const SlideFigureName figures[] = {
  [FIGURE_BOARD] = { "board", N_ ("Board") },
  [FIGURE_CODE] = { "code", N_ ("Code") },
  [FIGURE_TREE] = { "tree", N_ ("Tree") },
  [FIGURE_STACK] = { "stack", N_ ("Stack") },
  [FIGURE_COST] = { "cost", N_ ("Cost") },
  [FIGURE_TILES] = { "tiles", N_ ("The Four Tiles") },
  [FIGURE_QUADRANTS] = { "quadrants", N_ ("Quadrants Apart") },
  { 0 },
};

/* A step is one of the trace's; in Try, a tile more; in a dive, half as much in view. */
typedef struct {
  TrominoState state;
  TrominoTrace *trace;
  TrominoReview review;
  gboolean dives;
} Page;

static gboolean
is_trying (const Page *page)
{
  return page->state.mode == TROMINO_MODE_TRY;
}

static gpointer
read_page (KeyReader *keys, const SolverWatch *watch)
{
  Page *page = g_new0 (Page, 1);

  page->state = tromino_document_read (keys);
  page->trace = tromino_state_make_trace (&page->state);
  page->dives = key_reader_flag (keys, "dive", FALSE);
  if (page->dives && (is_trying (page) || page->trace->order < CLOSEST_ORDER))
    key_reader_refuse (keys, "dive");
  if (keys->error == NULL && is_trying (page) && page->state.challenge == 0)
    page->review = tromino_attempt_review (&page->state.attempt, watch);
  return page;
}

static void
free_page (gpointer data)
{
  g_autofree Page *page = data;

  tromino_trace_unref (page->trace);
}

static SlideSteps
get_steps (gconstpointer data)
{
  const Page *page = data;
  guint64 n_tiles = page->state.attempt.tiles.count;

  if (page->dives)
    return (SlideSteps){ 0, page->trace->order - CLOSEST_ORDER };
  return is_trying (page) ? (SlideSteps){ n_tiles, n_tiles }
                          : (SlideSteps){ page->state.position, page->trace->length };
}

static guint64
position_at (const Page *page, guint64 step)
{
  return is_trying (page) ? 0 : page->dives ? page->state.position : step;
}

static TrominoViewport
viewport_at (const Page *page, guint64 step)
{
  TrominoView view = page->state.view;
  TrominoBoard board = page->trace->board;

  if (!page->dives)
    return (TrominoViewport){ view.zoom, view.row, view.column };

  TrominoCall call = tromino_call_around (board, board.hole, (int) step);
  double half = ldexp (1, call.order - 1);

  return (TrominoViewport){ ldexp (1, (int) step), call.origin.row + half,
                            call.origin.column + half };
}

static TrominoScene
scene_at (const Page *page, guint64 step)
{
  const TrominoState *state = &page->state;
  gboolean as_array = !is_trying (page) && state->figure == TROMINO_FIGURE_CODE &&
                      state->language != TROMINO_LANGUAGE_PSEUDO &&
                      tromino_listing_applies (page->trace);

  return (TrominoScene){
    .trace = page->trace,
    .position = position_at (page, step),
    .viewport = viewport_at (page, step),
    .colouring = state->colouring,
    .numbers = state->numbers,
    .as_array = as_array,
    .shows_holes = state->shows_holes && !tromino_state_is_trying_challenge (state),
    .bare = TRUE,
    /* These figures name cells by their numbers. */
    .keeps_rulers = as_array || state->figure == TROMINO_FIGURE_STACK,
  };
}

static Figure *
draw_board (const Page *page, guint64 step)
{
  TrominoScene scene = scene_at (page, step);
  TrominoAttempt attempt = page->state.attempt;

  if (is_trying (page)) {
    scene.attempt = &attempt;
    scene.review = step == (guint64) attempt.tiles.count ? &page->review : NULL;
    attempt.tiles.count = (int) step;
  }
  return tromino_figure_new (&scene, NULL);
}

static Figure *
draw (gconstpointer data, guint figure, guint64 step)
{
  static const Painter painters[] = {
    [FIGURE_CODE] = tromino_paint_code,
    [FIGURE_TREE] = tromino_paint_tree,
    [FIGURE_STACK] = tromino_paint_stack,
    [FIGURE_COST] = tromino_paint_cost,
  };
  const Page *page = data;
  TrominoScene scene = scene_at (page, step);
  TrominoDiagram diagram = { page->trace, scene.position, scene.colouring, page->state.language,
                             scene.as_array };

  if (figure == FIGURE_BOARD)
    return draw_board (page, step);
  if (figure == FIGURE_TILES)
    return tromino_tiles_figure_new ();
  if (figure == FIGURE_QUADRANTS)
    return tromino_quadrants_figure_new (&scene);
  if (page->trace->length == 0)
    return NULL;
  return figure_new (painters[figure], g_memdup2 (&diagram, sizeof diagram), g_free, 0, NULL);
}

static char *
say (gconstpointer data, guint64 step)
{
  const Page *page = data;

  if (!is_trying (page))
    return tromino_words_step (page->trace, position_at (page, step));
  if (tromino_state_is_trying_challenge (&page->state) ||
      step < (guint64) page->state.attempt.tiles.count)
    return g_strdup (_ ("Cover every cell but the hole."));
  return tromino_words_verdict (&page->state.attempt, &page->review);
}

static gboolean
asks (gconstpointer data, guint64 step)
{
  const Page *page = data;

  return tromino_trace_moment (page->trace, position_at (page, step)).question !=
         TROMINO_ASK_NOTHING;
}

static SlideReply
judge (gconstpointer data, guint64 step, double width, double height, PaintPoint at)
{
  TrominoScene scene = scene_at (data, step);
  TrominoLayout layout = tromino_layout_bare (&scene, width, height, 0);
  TrominoCell cell;

  if (!tromino_layout_cell_at (&layout, at, &cell))
    return SLIDE_REPLY_NONE;
  return tromino_trace_is_answer (scene.trace, scene.position, cell) ? SLIDE_REPLY_RIGHT
                                                                     : SLIDE_REPLY_WRONG;
}

static guint
get_companion (gconstpointer data)
{
  const Page *page = data;

  return position_at (page, page->state.position) > 0 ? page->state.figure : TROMINO_FIGURE_NONE;
}

const SlideSource tromino_slide_source = {
  "tromino", figures, read_page, free_page, get_steps, draw, say, asks, judge, get_companion,
};
