#include "view/sudoku/tri-sudoku-list.h"

#include "view/sudoku/tri-sudoku-row.h"

struct _TriSudokuList {
  AdwBin parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  GtkTreeListModel *tree; /* NULL without folds */
  GPtrArray *opened;      /* the GtkTreeListRow of each fold that the current index opened */
  int current;
  int frames_to_scroll;
  gboolean steering, choosing, owes_scroll;
};

G_DEFINE_FINAL_TYPE (TriSudokuList, tri_sudoku_list, ADW_TYPE_BIN)

enum {
  CHOSEN,
  SEEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static GListModel *
unfold (gpointer item, gpointer data)
{
  GListModel *children = tri_sudoku_item_get_children (item);

  return children != NULL ? g_object_ref (children) : NULL;
}

static gboolean
row_holds (GtkTreeListRow *row, int index)
{
  g_autoptr (TriSudokuItem) item = gtk_tree_list_row_get_item (row);

  return item != NULL && index >= 0 && tri_sudoku_item_holds (item, (guint) index);
}

static void
close_folds_left_behind (TriSudokuList *self)
{
  for (guint i = self->opened->len; i-- > 0;) {
    if (!row_holds (self->opened->pdata[i], self->current)) {
      gtk_tree_list_row_set_expanded (self->opened->pdata[i], FALSE);
      g_ptr_array_remove_index (self->opened, i);
    }
  }
}

/* The innermost row that holds the current index, once the folds around it are open. */
static guint
reveal_current (TriSudokuList *self)
{
  guint found = GTK_INVALID_LIST_POSITION;

  if (self->tree == NULL)
    return self->current >= 0 ? (guint) self->current : found;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->tree)); i++) {
    g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, i);

    if (!row_holds (row, self->current))
      continue;
    found = i;
    if (gtk_tree_list_row_is_expandable (row) && !gtk_tree_list_row_get_expanded (row)) {
      gtk_tree_list_row_set_expanded (row, TRUE);
      g_ptr_array_add (self->opened, g_object_ref (row));
    }
  }
  return found;
}

/* The view can scroll only to rows that have their places, so this lets one frame go by. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TriSudokuList *self = TRI_SUDOKU_LIST (widget);
  guint position = gtk_single_selection_get_selected (self->selection);

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  /* A hidden view that is scrolled comes back with its rows missing. */
  self->owes_scroll = !gtk_widget_get_mapped (widget);
  if (position != GTK_INVALID_LIST_POSITION && !self->owes_scroll)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (TriSudokuList *self)
{
  if (self->frames_to_scroll > 0)
    return;
  self->frames_to_scroll = 2;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static void
tri_sudoku_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tri_sudoku_list_parent_class)->map (widget);
  if (TRI_SUDOKU_LIST (widget)->owes_scroll)
    scroll_soon (TRI_SUDOKU_LIST (widget));
}

static void
on_selection_changed (TriSudokuList *self)
{
  gpointer selected = gtk_single_selection_get_selected_item (self->selection);

  if (self->steering || selected == NULL)
    return;

  g_autoptr (TriSudokuItem) item =
    self->tree != NULL ? gtk_tree_list_row_get_item (selected) : g_object_ref (selected);
  self->choosing = TRUE;
  g_signal_emit (self, signals[CHOSEN], 0, tri_sudoku_item_get_first (item));
  self->choosing = FALSE;
}

static void
on_activated (TriSudokuList *self, guint position)
{
  g_autoptr (GtkTreeListRow) row =
    self->tree != NULL ? gtk_tree_list_model_get_row (self->tree, position) : NULL;

  if (row != NULL)
    gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

static void
on_row_seen (TriSudokuList *self, TriSudokuItem *item, gboolean on_screen)
{
  g_signal_emit (self, signals[SEEN], 0, item, on_screen);
}

static void
set_up_row (TriSudokuList *self, GtkListItem *list_item)
{
  GtkWidget *row = g_object_new (TRI_TYPE_SUDOKU_ROW, NULL);

  g_signal_connect_object (row, "seen", G_CALLBACK (on_row_seen), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (list_item, row);
}

static void
bind_row (TriSudokuList *self, GtkListItem *list_item)
{
  tri_sudoku_row_show (TRI_SUDOKU_ROW (gtk_list_item_get_child (list_item)),
                       gtk_list_item_get_item (list_item));
}

static void
unbind_row (TriSudokuList *self, GtkListItem *list_item)
{
  tri_sudoku_row_show (TRI_SUDOKU_ROW (gtk_list_item_get_child (list_item)), NULL);
}

static void
tri_sudoku_list_finalize (GObject *object)
{
  TriSudokuList *self = TRI_SUDOKU_LIST (object);

  g_ptr_array_unref (self->opened);
  g_clear_object (&self->tree);

  G_OBJECT_CLASS (tri_sudoku_list_parent_class)->finalize (object);
}

static void
tri_sudoku_list_class_init (TriSudokuListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_list_finalize;
  widget_class->map = tri_sudoku_list_map;

  signals[CHOSEN] = g_signal_new ("chosen", TRI_TYPE_SUDOKU_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SEEN] = g_signal_new ("seen", TRI_TYPE_SUDOKU_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, TRI_TYPE_SUDOKU_ITEM, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "sudokulist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/list.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuList, view);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
tri_sudoku_list_init (TriSudokuList *self)
{
  self->opened = g_ptr_array_new_with_free_func (g_object_unref);
  self->current = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_sudoku_list_set_items (TriSudokuList *self, GListModel *items, gboolean folds,
                           const char *label)
{
  g_return_if_fail (TRI_IS_SUDOKU_LIST (self));

  self->current = -1;
  self->steering = TRUE;
  g_ptr_array_set_size (self->opened, 0);
  g_clear_object (&self->tree);
  if (items != NULL && folds)
    self->tree = gtk_tree_list_model_new (g_object_ref (items), FALSE, FALSE, unfold, NULL, NULL);
  gtk_single_selection_set_model (self->selection,
                                  self->tree != NULL ? G_LIST_MODEL (self->tree) : items);
  self->steering = FALSE;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
tri_sudoku_list_set_current (TriSudokuList *self, int index)
{
  g_return_if_fail (TRI_IS_SUDOKU_LIST (self));

  if (self->current == index)
    return;

  self->current = index;
  self->steering = TRUE;
  /* Rows must not move away under the pointer that chose one. */
  if (!self->choosing)
    close_folds_left_behind (self);
  gtk_single_selection_set_selected (self->selection, reveal_current (self));
  self->steering = FALSE;
  if (!self->choosing)
    scroll_soon (self);
}
