#include "paint/sudoku/diagram.h"

#include "paint/code.h"

/* In text sizes, for each strategy: its name, its bar and its count. */
#define COST_HEIGHT 4.6
#define COST_WIDTH 14.0

void
sudoku_scene_init_search (SudokuScene *scene, const SudokuGrid *givens,
                          const SudokuBacktrack *search)
{
  const SudokuChoice *choice = sudoku_backtrack_choice (search);

  sudoku_scene_init (scene, givens, &search->grid);
  scene->coordinates = TRUE;
  if (choice == NULL || sudoku_backtrack_is_over (search))
    return;

  gboolean has_guessed = FALSE;

  for (int i = 0; i < search->depth; i++) {
    has_guessed |= !search->path[i].is_single;
    if (has_guessed && search->grid.cells[search->path[i].cell] != 0)
      sudoku_cells_add (&scene->tentative, search->path[i].cell);
  }
  if (search->event == SUDOKU_BACKTRACK_CLASH) {
    SudokuClash clash = sudoku_backtrack_clash (search);

    scene->digits.cells[choice->cell] = choice->digit;
    scene->wrong =
      sudoku_cells_or (sudoku_cells_only (choice->cell), sudoku_cells_only (clash.cells[1]));
    scene->tentative = sudoku_cells_minus (scene->tentative, scene->wrong);
    scene->marks.houses[clash.house] = SUDOKU_HOUSE_BASE;
  } else if (search->event == SUDOKU_BACKTRACK_DEAD_END) {
    scene->marks.cells[choice->cell] = SUDOKU_CELL_BROKEN;
    return;
  } else if (search->event == SUDOKU_BACKTRACK_BACK_UP) {
    scene->erased = sudoku_cells_only (choice->cell);
    scene->notes[choice->cell] = sudoku_digit_bit (choice->digit);
    scene->marks.candidates[choice->cell][choice->digit - 1] = SUDOKU_MARK_REMOVED;
  } else if (search->event == SUDOKU_BACKTRACK_CHOOSE && search->strategy != SUDOKU_FIRST_EMPTY) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      if (search->grid.cells[cell] == 0)
        scene->notes[cell] = sudoku_grid_allowed (&search->grid, cell);
  }
  scene->selected = sudoku_cells_only (choice->cell);
}

static void
paint_listing (cairo_t *cr, double width, double height, const Palette *palette,
               gconstpointer diagram)
{
  CodeListing code = sudoku_words_backtrack_code (&((const SudokuDiagram *) diagram)->search);

  paint_code (cr, width, height, palette, &code, 0);
}

static void
paint_cost (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer diagram)
{
  const SudokuDiagram *shown = diagram;
  double em = MIN (height / SUDOKU_N_STRATEGIES / COST_HEIGHT, width / COST_WIDTH);
  double top = (height - SUDOKU_N_STRATEGIES * COST_HEIGHT * em) / 2;
  guint32 most = 1;

  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++)
    most = MAX (most, shown->runs->of[i].end.positions);
  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++, top += COST_HEIGHT * em) {
    const SudokuRun *run = &shown->runs->of[i];
    g_autofree char *cost = sudoku_words_run_cost (run);
    double length = MAX (width * run->end.positions / most, 0.12 * em);

    paint_set_colour (cr, palette->muted);
    paint_fitted_text (cr, sudoku_words_strategy (run->end.strategy),
                       (PaintPoint){ 0, top + 0.8 * em }, (PaintTextStyle){ .size = em }, width);
    paint_set_colour (cr, palette->ink);
    paint_fitted_text (cr, cost, (PaintPoint){ 0, top + 2.05 * em },
                       (PaintTextStyle){ 1.1 * em, PANGO_WEIGHT_BOLD }, width);
    paint_set_colour (cr, run->end.strategy == shown->search.strategy ? palette->accent
                                                                      : palette->muted);
    paint_rounded_rect (cr, (PaintRect){ 0, top + 2.9 * em, length, 0.9 * em }, 0.15 * em);
    cairo_fill (cr);
  }
}

static void
free_diagram (gpointer diagram)
{
  sudoku_runs_unref (((SudokuDiagram *) diagram)->runs);
  g_free (diagram);
}

Figure *
sudoku_figure_new_diagram (SudokuFigure figure, SudokuRuns *runs, const SudokuBacktrack *search)
{
  static const Painter painters[] = {
    [SUDOKU_FIGURE_CODE] = paint_listing,
    [SUDOKU_FIGURE_TREE] = sudoku_paint_tree,
    [SUDOKU_FIGURE_COST] = paint_cost,
  };
  SudokuDiagram diagram = { sudoku_runs_ref (runs), *search };
  g_autofree char *spoken = sudoku_words_figure (figure, runs, search);

  return figure_new (painters[figure], g_memdup2 (&diagram, sizeof diagram), free_diagram, 0,
                     spoken);
}
