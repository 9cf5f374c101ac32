#include "view/sudoku/tri-sudoku-row.h"

struct _TriSudokuRow {
  AdwBin parent_instance;

  GtkTreeExpander *expander;
  GtkLabel *title, *detail;
  TriSudokuItem *item;
};

G_DEFINE_FINAL_TYPE (TriSudokuRow, tri_sudoku_row, ADW_TYPE_BIN)

static guint seen_signal;

static void
announce (TriSudokuRow *self, gboolean on_screen)
{
  if (self->item != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, seen_signal, 0, self->item, on_screen);
}

static void
show_detail (TriSudokuRow *self)
{
  const char *detail = tri_sudoku_item_get_detail (self->item);
  GtkWidget *list_item = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *name = g_strjoin (", ", tri_sudoku_item_get_title (self->item), detail, NULL);

  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  /* The focus lies on the list's own item, so that is what a screen reader names. */
  if (list_item != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (list_item), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
}

static void
let_go (TriSudokuRow *self)
{
  announce (self, FALSE);
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_object (&self->item);
}

static void
tri_sudoku_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tri_sudoku_row_parent_class)->map (widget);

  announce (TRI_SUDOKU_ROW (widget), TRUE);
}

static void
tri_sudoku_row_unmap (GtkWidget *widget)
{
  TriSudokuRow *self = TRI_SUDOKU_ROW (widget);

  if (self->item != NULL)
    g_signal_emit (self, seen_signal, 0, self->item, FALSE);

  GTK_WIDGET_CLASS (tri_sudoku_row_parent_class)->unmap (widget);
}

static void
tri_sudoku_row_dispose (GObject *object)
{
  let_go (TRI_SUDOKU_ROW (object));

  G_OBJECT_CLASS (tri_sudoku_row_parent_class)->dispose (object);
}

static void
tri_sudoku_row_class_init (TriSudokuRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_row_dispose;
  widget_class->map = tri_sudoku_row_map;
  widget_class->unmap = tri_sudoku_row_unmap;

  seen_signal = g_signal_new ("seen", TRI_TYPE_SUDOKU_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, TRI_TYPE_SUDOKU_ITEM, G_TYPE_BOOLEAN);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/row.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuRow, expander);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuRow, title);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuRow, detail);
}

static void
tri_sudoku_row_init (TriSudokuRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_sudoku_row_show (TriSudokuRow *self, GObject *object)
{
  g_return_if_fail (TRI_IS_SUDOKU_ROW (self));

  GtkTreeListRow *tree_row = GTK_IS_TREE_LIST_ROW (object) ? GTK_TREE_LIST_ROW (object) : NULL;

  let_go (self);
  gtk_tree_expander_set_list_row (self->expander, tree_row);
  if (object == NULL)
    return;

  self->item = tree_row != NULL ? gtk_tree_list_row_get_item (tree_row)
                                : TRI_SUDOKU_ITEM (g_object_ref (object));
  gtk_label_set_text (self->title, tri_sudoku_item_get_title (self->item));
  g_signal_connect_swapped (self->item, "notify::detail", G_CALLBACK (show_detail), self);
  show_detail (self);
  announce (self, TRUE);
}
