#include "view/sudoku/tri-sudoku-chain.h"

#include <glib/gi18n-lib.h>

#include "words/sudoku/eureka.h"
#include "words/sudoku/step.h"

struct _TriSudokuChain {
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkScrolledWindow *scroller;
  GtkListBox *lines;

  char *notation; /* of the chain that the lines were made from */
  gboolean steering;
};

G_DEFINE_FINAL_TYPE (TriSudokuChain, tri_sudoku_chain, ADW_TYPE_BIN)

/* A rule above a line shows that it does not simply follow from the one before. */
static GtkWidget *
line_new (const SudokuShownStep *chain, int link)
{
  g_autofree char *sentence = sudoku_words_link (chain->step, chain->position, link);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", sentence, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  gtk_widget_set_cursor_from_name (row, "pointer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);
  if (sudoku_step_branches_at (chain->step, link - 1))
    gtk_widget_add_css_class (row, "branch");
  return row;
}

static void
fill (TriSudokuChain *self, const SudokuShownStep *chain)
{
  int n = chain->step->n_links;
  g_autofree char *heading = g_strdup_printf (
    ngettext ("%d link: click it to see it", "%d links: click one to see it", n), n);

  gtk_label_set_text (self->heading, heading);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->lines, 0)) != NULL;)
    gtk_list_box_remove (self->lines, GTK_WIDGET (row));
  for (int link = 1; link <= n; link++)
    gtk_list_box_append (self->lines, line_new (chain, link));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_row_selected (TriSudokuChain *self, GtkListBoxRow *row)
{
  if (!self->steering && row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "sudoku.show-link", "i",
                                gtk_list_box_row_get_index (row) + 1);
}

static void
tri_sudoku_chain_finalize (GObject *object)
{
  g_free (TRI_SUDOKU_CHAIN (object)->notation);

  G_OBJECT_CLASS (tri_sudoku_chain_parent_class)->finalize (object);
}

static void
tri_sudoku_chain_class_init (TriSudokuChainClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_chain_finalize;

  gtk_widget_class_set_css_name (widget_class, "sudokuchain");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/chain.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuChain, heading);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuChain, scroller);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuChain, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
tri_sudoku_chain_init (TriSudokuChain *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_sudoku_chain_show (TriSudokuChain *self, const SudokuShownStep *chain)
{
  g_return_if_fail (TRI_IS_SUDOKU_CHAIN (self));

  g_autofree char *before = self->notation;
  graphene_rect_t bounds;

  self->notation = sudoku_words_eureka (chain->step);
  self->steering = TRUE;
  if (g_strcmp0 (before, self->notation) != 0)
    fill (self, chain);

  GtkListBoxRow *row =
    chain->link > 0 ? gtk_list_box_get_row_at_index (self->lines, chain->link - 1) : NULL;

  gtk_list_box_select_row (self->lines, row);
  self->steering = FALSE;
  if (row != NULL &&
      gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->lines), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}
