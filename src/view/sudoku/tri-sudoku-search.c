#include "view/sudoku/tri-sudoku-search.h"

#include "paint/sudoku/diagram.h"
#include "view/tri-figure-view.h"
#include "words/sudoku/backtrack.h"

struct _TriSudokuSearch {
  AdwBin parent_instance;

  GtkMenuButton *strategy_button;
  GMenu *strategies;
  TriFigureView *diagram;
};

G_DEFINE_FINAL_TYPE (TriSudokuSearch, tri_sudoku_search, ADW_TYPE_BIN)

static void
tri_sudoku_search_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_SUDOKU_SEARCH);

  G_OBJECT_CLASS (tri_sudoku_search_parent_class)->dispose (object);
}

static void
tri_sudoku_search_class_init (TriSudokuSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_search_dispose;
  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "sudokusearch");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/search.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuSearch, strategy_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuSearch, strategies);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuSearch, diagram);
}

static void
tri_sudoku_search_init (TriSudokuSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++) {
    g_autofree char *action = g_strconcat ("sudoku.strategy::", sudoku_strategy_ids[i], NULL);

    g_menu_append (self->strategies, sudoku_words_strategy ((SudokuStrategy) i), action);
  }
}

GtkWidget *
tri_sudoku_search_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_SEARCH, NULL);
}

void
tri_sudoku_search_show (TriSudokuSearch *self, const SudokuStatus *status)
{
  g_return_if_fail (TRI_IS_SUDOKU_SEARCH (self));

  const SudokuWatching *watching = &status->state.options.watching;
  gboolean has_figure = status->runs != NULL && watching->figure != SUDOKU_FIGURE_NONE;

  gtk_menu_button_set_label (self->strategy_button, sudoku_words_strategy (watching->strategy));
  gtk_widget_set_visible (GTK_WIDGET (self->diagram), has_figure);
  if (has_figure)
    tri_figure_view_set_figure (
      self->diagram, sudoku_figure_new_diagram (watching->figure, status->runs, &status->search));
}
