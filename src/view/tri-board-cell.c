#include "view/tri-board-cell.h"

#include "view/announce.h"

struct _TriBoardCell {
  GtkWidget parent_instance;

  char *label;
};

G_DEFINE_FINAL_TYPE (TriBoardCell, tri_board_cell, GTK_TYPE_WIDGET)

static guint activated_signal;

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, activated_signal, 0);
}

static void
tri_board_cell_finalize (GObject *object)
{
  g_free (TRI_BOARD_CELL (object)->label);

  G_OBJECT_CLASS (tri_board_cell_parent_class)->finalize (object);
}

static void
tri_board_cell_class_init (TriBoardCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_board_cell_finalize;

  activated_signal = g_signal_new ("activated", TRI_TYPE_BOARD_CELL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "boardcell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "cell.activate", NULL, activate);
}

static void
tri_board_cell_init (TriBoardCell *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
tri_board_cell_new (guint row, guint column)
{
  GtkWidget *self = g_object_new (TRI_TYPE_BOARD_CELL, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_INDEX,
                                  (int) row + 1, GTK_ACCESSIBLE_RELATION_COL_INDEX,
                                  (int) column + 1, -1);
  return self;
}

void
tri_board_cell_set_label (TriBoardCell *self, const char *label)
{
  g_return_if_fail (TRI_IS_BOARD_CELL (self));

  if (g_strcmp0 (self->label, label) == 0)
    return;
  g_free (self->label);
  self->label = g_strdup (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  /* Orca reads a cell when the focus comes, but not when it changes. */
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_CELL, label);
}
