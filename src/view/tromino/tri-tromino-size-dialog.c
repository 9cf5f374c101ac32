#include "view/tromino/tri-tromino-size-dialog.h"

struct _TriTrominoSizeDialog {
  AdwWindow parent_instance;

  GtkSpinButton *order, *rows, *columns, *hole_row, *hole_column;

  TriTrominoModel *model;
  TrominoBoard shown_board;
  TrominoMode shown_mode;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (TriTrominoSizeDialog, tri_tromino_size_dialog, ADW_TYPE_WINDOW)

/* The order of the largest 2^k board that fits within so many cells. */
static int
order_within (int side)
{
  return g_bit_nth_msf (side, -1);
}

static void
show_number (GtkSpinButton *spin, int value, int least, int most)
{
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, least, most, 1, 10, 0);
}

static void
refresh (TriTrominoSizeDialog *self)
{
  const TrominoState *state = tri_tromino_model_get_state (self->model);
  TrominoBoard board = state->attempt.board;
  gboolean trying = state->mode == TROMINO_MODE_TRY;
  int longest = trying ? TROMINO_AREA_SIDE : TROMINO_MAX_SIDE;

  /* A number that is being typed survives the steps of a playback. */
  if (tromino_board_equal (board, self->shown_board) && state->mode == self->shown_mode)
    return;
  self->shown_board = board;
  self->shown_mode = state->mode;

  self->refreshing = TRUE;
  show_number (self->order, order_within (MAX (board.rows, board.columns)), 0,
               trying ? order_within (TROMINO_AREA_SIDE) : TROMINO_MAX_ORDER);
  /* Setting the same value only writes the text again. */
  gtk_spin_button_set_value (self->order, gtk_spin_button_get_value (self->order));
  show_number (self->rows, board.rows, 1, MAX (board.rows, longest));
  show_number (self->columns, board.columns, 1, MAX (board.columns, longest));
  show_number (self->hole_row, board.hole.row + 1, 1, board.rows);
  show_number (self->hole_column, board.hole.column + 1, 1, board.columns);
  self->refreshing = FALSE;
}

static void
on_order_changed (TriTrominoSizeDialog *self)
{
  int side = 1 << gtk_spin_button_get_value_as_int (self->order);

  if (!self->refreshing)
    tri_tromino_model_edit (
      self->model, tromino_edit_resize (tri_tromino_model_get_state (self->model), side, side));
}

/* A rectangle has no order. */
static gboolean
write_order (TriTrominoSizeDialog *self)
{
  if (self->model == NULL || tromino_board_order (self->shown_board) >= 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (self->order), "");
  return TRUE;
}

/* Text that is no number leaves the board as it is, and any number makes it that order. */
static int
read_order (TriTrominoSizeDialog *self, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->order));
  guint64 typed = 0;
  double most = 0;

  gtk_spin_button_get_range (self->order, NULL, &most);
  *value = gtk_spin_button_get_value (self->order);
  if (self->model != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &typed, NULL)) {
    *value = MIN ((double) typed, most);
    tri_tromino_model_edit (self->model,
                            tromino_edit_resize (tri_tromino_model_get_state (self->model),
                                                 1 << (int) *value, 1 << (int) *value));
  }
  return TRUE;
}

static void
on_sides_changed (TriTrominoSizeDialog *self)
{
  /* Coming from a large order, the other side shrinks to what a rectangle may have. */
  if (!self->refreshing)
    tri_tromino_model_edit (
      self->model, tromino_edit_resize (
                     tri_tromino_model_get_state (self->model),
                     MIN (gtk_spin_button_get_value_as_int (self->rows), TROMINO_MAX_SIDE),
                     MIN (gtk_spin_button_get_value_as_int (self->columns), TROMINO_MAX_SIDE)));
}

static void
on_hole_changed (TriTrominoSizeDialog *self)
{
  if (!self->refreshing)
    tri_tromino_model_edit (
      self->model, tromino_edit_move_hole (
                     tri_tromino_model_get_state (self->model),
                     (TrominoCell){ gtk_spin_button_get_value_as_int (self->hole_row) - 1,
                                    gtk_spin_button_get_value_as_int (self->hole_column) - 1 }));
}

static void
tri_tromino_size_dialog_dispose (GObject *object)
{
  TriTrominoSizeDialog *self = TRI_TROMINO_SIZE_DIALOG (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  self->refreshing = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_TROMINO_SIZE_DIALOG);

  G_OBJECT_CLASS (tri_tromino_size_dialog_parent_class)->dispose (object);
}

static void
tri_tromino_size_dialog_class_init (TriTrominoSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_size_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/size-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoSizeDialog, order);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoSizeDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoSizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoSizeDialog, hole_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoSizeDialog, hole_column);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, write_order);
  gtk_widget_class_bind_template_callback (widget_class, read_order);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_hole_changed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_tromino_size_dialog_init (TriTrominoSizeDialog *self)
{
  self->refreshing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_placeholder_text (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->order))),
                                 "–");
}

GtkWindow *
tri_tromino_size_dialog_new (TriTrominoModel *model)
{
  TriTrominoSizeDialog *self = g_object_new (TRI_TYPE_TROMINO_SIZE_DIALOG, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WINDOW (self);
}
