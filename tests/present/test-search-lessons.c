#include <string.h>

#include "model/cube/state.h"
#include "model/sudoku/status.h"
#include "paint/sudoku/diagram.h"
#include "present/built-in.h"
#include "present/lesson.h"
#include "solver/cube/method.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/puzzles.h"
#include "words/list.h"

static Lesson *
read_lesson (const char *id)
{
  g_autoptr (GBytes) contents = built_in_lesson_find (id, NULL);

  return lesson_read (contents, NULL, NULL);
}

static const Slide *
find_slide (const Lesson *lesson, const char *title)
{
  for (guint i = 0; i < lesson->slides->len; i++)
    if (g_str_equal (lesson_get_slide (lesson, i)->title, title))
      return lesson_get_slide (lesson, i);
  g_assert_not_reached ();
}

/* It paints something, and nothing that the edge of its room would cut off. */
static void
assert_fits (const Figure *figure, double width, double height)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  PaintRect ink;

  figure->painter (cr, width, height, palette_get (FALSE, FALSE), figure->scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat (ink.width, >, 0);
  g_assert_cmpfloat (MIN (ink.x, ink.y), >=, -2);
  g_assert_cmpfloat (MAX (ink.x + ink.width - width, ink.y + ink.height - height), <=, 2);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_figures_fit (gconstpointer id)
{
  g_autoptr (Lesson) lesson = read_lesson (id);

  for (guint i = 0; i < lesson->slides->len; i++) {
    const Slide *slide = lesson_get_slide (lesson, i);

    g_assert_cmpstr (slide->damage, ==, NULL);

    g_autoptr (SlideScene) scene = slide_make_scene (slide, slide->n_clicks - 1);
    SlideLayout layout = slide_layout (scene, 1024, 768);

    for (guint n = 0; n < scene->n_figures; n++)
      if (slide->figures[n] > 0 && slide->figures[n] != SLIDE_TEXT_FIGURE)
        assert_fits (scene->figures[n], layout.figures[n].width, layout.figures[n].height);
  }
}

static void
test_any_search_fits_a_panel (void)
{
  static const char *const puzzles[] = { TEST_BLANK, TEST_SOLUTION, TEST_MISTYPED, TEST_HARD };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles) * SUDOKU_N_STRATEGIES; i++) {
    SudokuGrid givens = test_grid_parse (puzzles[i / SUDOKU_N_STRATEGIES]);
    g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, 5000, NULL);
    const SudokuRun *run = &runs->of[i % SUDOKU_N_STRATEGIES];

    for (guint64 step = 0; step < 7 * run->end.step + 2; step = 7 * step + 2) {
      SudokuBacktrack search;

      sudoku_run_replay (run, step, &search);
      for (SudokuFigure kind = SUDOKU_FIGURE_CODE; kind < SUDOKU_FIGURE_NONE; kind++) {
        g_autoptr (Figure) figure = sudoku_figure_new_diagram (kind, runs, &search);

        assert_fits (figure, 300, 180);
      }
    }
  }
}

static SudokuBacktrackEvent
event_at (const Slide *slide, guint click)
{
  SudokuStatus status = *(const SudokuStatus *) slide_get_state (slide);

  sudoku_status_jump (&status, slide_get_step (slide, click));
  return status.search.event;
}

/* Captions are written by hand, so a change to the search could leave them behind. */
static void
test_backtracking_captions_hold (void)
{
  g_autoptr (Lesson) lesson = read_lesson ("backtracking");
  const Slide *fewest = find_slide (lesson, "Fewest candidates first");
  const SudokuRuns *runs = ((const SudokuStatus *) slide_get_state (fewest))->runs;

  for (int i = SUDOKU_FIRST_EMPTY; i <= SUDOKU_FEWEST_CANDIDATES; i++) {
    g_autofree char *count = words_number (runs->of[i].end.positions);

    g_assert_nonnull (strstr (fewest->captions[0], count));
  }
  g_assert_cmpint (event_at (find_slide (lesson, "A dead end"), 0), ==, SUDOKU_BACKTRACK_DEAD_END);
  g_assert_cmpint (event_at (find_slide (lesson, "A dead end"), 1), ==, SUDOKU_BACKTRACK_BACK_UP);
  g_assert_cmpint (event_at (find_slide (lesson, "Think before guessing"), 1), ==,
                   SUDOKU_BACKTRACK_SINGLE);
  g_assert_cmpint (event_at (find_slide (lesson, "Think before guessing"), 2), ==,
                   SUDOKU_BACKTRACK_WRITE);
}

static void
test_listed_candidates_hold (void)
{
  g_autoptr (Lesson) lesson = read_lesson ("backtracking");
  const Slide *slide = find_slide (lesson, "Which cell next?");
  const SudokuGrid *givens =
    &((const SudokuStatus *) slide_get_state (slide))->state.game.record.givens;

  g_assert_cmpuint (g_strv_length (slide->text), ==, 3);
  for (GStrv line = slide->text; *line != NULL; line++) {
    const char *colon = strchr (*line, ':');
    int cell = (strchr (*line, ',')[-1] - '1') * SUDOKU_SIZE + colon[-1] - '1';

    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
      g_assert_cmpint (strchr (colon, '0' + digit) != NULL, ==,
                       sudoku_digits_has (sudoku_grid_allowed (givens, cell), digit));
  }
}

static void
test_the_short_scramble (void)
{
  g_autoptr (Lesson) lesson = read_lesson ("cube-search");
  const Slide *slide = find_slide (lesson, "Search from both ends");
  const CubeSolution *shown = ((const CubeState *) slide_get_state (slide))->solution;
  g_auto (CubeOutcome) found = cube_solve (CUBE_METHOD_BIDIRECTIONAL, &shown->start, NULL);

  g_assert_cmpuint (found.solution->moves->len, ==, shown->moves->len);
}

static void
test_figures_need_their_method (void)
{
  g_autoptr (Lesson) lesson = read_lesson ("cube-search");
  g_autoptr (Slide) long_way =
    slide_with_key (find_slide (lesson, "Four small searches"), "figures", "frontiers");
  g_autoptr (Slide) no_phases =
    slide_with_key (find_slide (lesson, "Search from both ends"), "figures", "groups");

  g_assert_nonnull (long_way->damage);
  g_assert_nonnull (no_phases->damage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/search-lessons/backtracking-fits", "backtracking", test_figures_fit);
  g_test_add_data_func ("/search-lessons/cube-search-fits", "cube-search", test_figures_fit);
  g_test_add_func ("/search-lessons/any-search-fits-a-panel", test_any_search_fits_a_panel);
  g_test_add_func ("/search-lessons/backtracking-captions-hold", test_backtracking_captions_hold);
  g_test_add_func ("/search-lessons/the-short-scramble", test_the_short_scramble);
  g_test_add_func ("/search-lessons/figures-need-their-method", test_figures_need_their_method);
  g_test_add_func ("/lesson/listed-candidates", test_listed_candidates_hold);
  return g_test_run ();
}
