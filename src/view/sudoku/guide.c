#include "view/sudoku/guide.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "paint/sudoku/figures.h"
#include "paint/sudoku/legend.h"
#include "view/tri-figure-view.h"

#define SAMPLE_WIDTH 48
#define SAMPLE_HEIGHT 22

static const char example_puzzle[] =
  "697.4..8...5..6....24179..5...6.149...........864.7...4..85296....7..3...7..6.814";

static Figure *
draw_example (gboolean with_candidates, const char *caption)
{
  const int cell = sudoku_cell_at (3, 4);
  SudokuGrid givens;
  SudokuScene scene;

  sudoku_grid_from_line (&givens, example_puzzle);
  sudoku_scene_init (&scene, &givens, &givens);
  if (with_candidates) {
    scene.cursor = cell;
    scene.tint_peers = TRUE;
    scene.notes[cell] = sudoku_grid_allowed (&givens, cell);
  } else {
    scene.marks.houses[1] = SUDOKU_HOUSE_BASE;
    scene.marks.houses[SUDOKU_FIRST_COLUMN + 7] = SUDOKU_HOUSE_BASE;
    scene.marks.houses[SUDOKU_FIRST_BOX + 6] = SUDOKU_HOUSE_BASE;
  }
  return sudoku_figure_new_scene (&scene, caption);
}

static void
add_sample (GtkGrid *grid, int row, Figure *figure, const char *meaning)
{
  GtkWidget *sample = g_object_new (
    TRI_TYPE_FIGURE_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "width-request",
    SAMPLE_WIDTH, "height-request", SAMPLE_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);

  tri_figure_view_set_figure (TRI_FIGURE_VIEW (sample), figure);
  gtk_grid_attach (grid, sample, 0, row, 1, 1);
  gtk_grid_attach (
    grid, g_object_new (GTK_TYPE_LABEL, "label", meaning, "wrap", TRUE, "xalign", 0.0, NULL), 1,
    row, 1, 1);
}

static GtkWidget *
legend_new (void)
{
  const struct {
    SudokuMark mark;
    const char *meaning;
  } marks[] = {
    { SUDOKU_MARK_PATTERN, _ ("Part of the pattern") },
    { SUDOKU_MARK_SECOND,
      _ ("A candidate that the sentence singles out, such as one that two groups share") },
    { SUDOKU_MARK_REMOVED, _ ("Removed by this step") },
    { SUDOKU_MARK_PLACED, _ ("Placed by this step") },
    { SUDOKU_MARK_ON, _ ("True, if the chain’s supposition holds") },
    { SUDOKU_MARK_OFF, _ ("False, if the chain’s supposition holds") },
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 10, NULL);
  int row = 0;

  add_sample (grid, row++, sudoku_figure_new_cell_sample (SUDOKU_CELL_PATTERN),
              _ ("A cell of the pattern, or of the orange group"));
  add_sample (grid, row++, sudoku_figure_new_cell_sample (SUDOKU_CELL_SECOND),
              _ ("A cell that the cases turn on, or one of the blue group"));
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    add_sample (grid, row++, sudoku_figure_new_mark_sample (marks[i].mark), marks[i].meaning);
  add_sample (grid, row++, sudoku_figure_new_arrow_sample (TRUE),
              _ ("Strong link: if not that, then this"));
  add_sample (grid, row++, sudoku_figure_new_arrow_sample (FALSE),
              _ ("Weak link: if that, then not this"));
  add_sample (grid, row, sudoku_figure_new_guess_sample (),
              _ ("A guess, or a digit that rests on one"));
  return GTK_WIDGET (grid);
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", legend_new (), NULL);
  gtk_widget_add_css_class (popover, "sudoku-legend");
  gtk_menu_button_set_popover (button, popover);
}

void
sudoku_attach_legend (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, create_popover, NULL, NULL);
}

GtkWidget *
sudoku_guide_new (void)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/sudoku/guide.ui");
  GtkWidget *holder = adw_bin_new ();

  tri_figure_view_set_figure (TRI_FIGURE_VIEW (gtk_builder_get_object (builder, "houses")),
                              draw_example (FALSE, _ ("A row, a column and a box")));
  tri_figure_view_set_figure (TRI_FIGURE_VIEW (gtk_builder_get_object (builder, "candidates")),
                              draw_example (TRUE, _ ("A cell and its candidates")));
  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "legend")), legend_new ());
  adw_bin_set_child (ADW_BIN (holder), GTK_WIDGET (gtk_builder_get_object (builder, "guide")));
  return holder;
}
