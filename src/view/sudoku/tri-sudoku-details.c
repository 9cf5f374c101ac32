#include "view/sudoku/tri-sudoku-details.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/outline.h"
#include "model/sudoku/tri-sudoku-puzzle-items.h"
#include "view/sudoku/tri-sudoku-list.h"
#include "words/list.h"

struct _TriSudokuDetails {
  AdwBin parent_instance;

  GtkWidget *header, *missing_note;
  GtkLabel *heading;
  TriSudokuList *puzzle_list, *open_list, *step_list;

  TriSudokuModel *model;
  TriSudokuPuzzleItems *puzzles;
  /* What the lists were made from. */
  SudokuTrace *trace;
  GPtrArray *open_steps;
  gboolean stepping; /* a place before the end of this trace has been seen */
};

G_DEFINE_FINAL_TYPE (TriSudokuDetails, tri_sudoku_details, ADW_TYPE_BIN)

static gboolean
refresh_puzzles (TriSudokuDetails *self, const SudokuState *state, SudokuDetail detail)
{
  guint n = state->list != NULL ? sudoku_puzzle_list_get_length (state->list) : 0;
  guint total = state->list != NULL ? state->list->n_before + n + state->list->n_after : 0;

  tri_sudoku_puzzle_items_show (self->puzzles, state);
  gtk_widget_set_visible (self->missing_note, detail == SUDOKU_DETAIL_PUZZLES && total > n);
  if (detail != SUDOKU_DETAIL_PUZZLES)
    return FALSE;

  g_autofree char *number = words_number (n);
  g_autofree char *whole = words_number (total);
  g_autofree char *heading =
    /* Translators: %1$s is how many are shown; %2$s how many there are. */
    total > n ? g_strdup_printf (ngettext ("%1$s of %2$s puzzle", "%1$s of %2$s puzzles", total),
                                 number, whole)
              : g_strdup_printf (ngettext ("%s puzzle", "%s puzzles", n), number);
  gtk_label_set_text (self->heading, heading);
  tri_sudoku_list_set_current (self->puzzle_list, (int) state->list_index);
  return TRUE;
}

static gboolean
refresh_open_steps (TriSudokuDetails *self, SudokuDetail detail)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (self->model);
  GPtrArray *steps = status->open_steps;

  if (steps != self->open_steps) {
    g_autoptr (GListModel) items = steps != NULL ? sudoku_outline_open_steps (steps) : NULL;

    g_clear_pointer (&self->open_steps, g_ptr_array_unref);
    self->open_steps = steps != NULL ? g_ptr_array_ref (steps) : NULL;
    tri_sudoku_list_set_items (self->open_list, items, TRUE, _ ("Open steps"));
  }
  if (detail != SUDOKU_DETAIL_OPEN_STEPS)
    return FALSE;

  g_autofree char *heading =
    steps == NULL
      ? g_strdup (_ ("Looking for steps…"))
      : g_strdup_printf (ngettext ("%u step is open", "%u steps are open", steps->len), steps->len);
  gtk_label_set_text (self->heading, heading);
  tri_sudoku_list_set_current (self->open_list, status->open_index);
  return TRUE;
}

static gboolean
refresh_steps (TriSudokuDetails *self)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (self->model);
  SudokuTrace *trace = status->trace;
  guint step = status->state.place.step;

  if (sudoku_status_trace (status) == NULL)
    return FALSE;
  if (trace != self->trace) {
    g_autoptr (GListModel) items = sudoku_outline_trace (trace);

    g_clear_pointer (&self->trace, sudoku_trace_unref);
    self->trace = sudoku_trace_ref (trace);
    self->stepping = FALSE;
    tri_sudoku_list_set_items (self->step_list, items, TRUE, _ ("Steps"));
  }

  /* Whoever asked for the solution at once sees the list from its top, as an overview. */
  self->stepping |= step != SUDOKU_PLACE_END;
  if (self->stepping)
    tri_sudoku_list_set_current (self->step_list,
                                 (int) MIN (step, sudoku_trace_length (trace) + 1) - 1);
  return TRUE;
}

static void
refresh (TriSudokuDetails *self)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  SudokuDetail detail = sudoku_status_detail (tri_sudoku_model_get_status (self->model));
  gboolean puzzles = refresh_puzzles (self, state, detail);
  gboolean open_steps = refresh_open_steps (self, detail);
  gboolean steps = refresh_steps (self) && detail == SUDOKU_DETAIL_STEPS;

  gtk_widget_set_visible (self->header, puzzles || open_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->puzzle_list), puzzles);
  gtk_widget_set_visible (GTK_WIDGET (self->open_list), open_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->step_list), steps);
  gtk_widget_set_visible (GTK_WIDGET (self), puzzles || open_steps || steps);
}

static void
on_puzzles_changed (TriSudokuDetails *self)
{
  tri_sudoku_list_set_current (self->puzzle_list, -1);
}

static void
on_puzzle_chosen (TriSudokuDetails *self, guint index)
{
  tri_sudoku_model_replace (self->model,
                            sudoku_edit_take_from_list (tri_sudoku_model_get_state (self->model),
                                                        index, SUDOKU_MODE_ENTER));
}

static void
on_puzzle_seen (TriSudokuDetails *self, TriSudokuItem *item, gboolean on_screen)
{
  tri_sudoku_puzzle_items_set_wanted (self->puzzles, item, on_screen);
}

static void
on_open_step_chosen (TriSudokuDetails *self, guint index)
{
  tri_sudoku_model_show_open_step (self->model, index);
}

static void
on_step_chosen (TriSudokuDetails *self, guint index)
{
  tri_sudoku_model_look (self->model,
                         sudoku_edit_explain_at (tri_sudoku_model_get_state (self->model),
                                                 (SudokuPlace){ index + 1, 0 }));
}

static void
on_close_clicked (TriSudokuDetails *self)
{
  gboolean is_playing = tri_sudoku_model_get_state (self->model)->mode == SUDOKU_MODE_PLAY;

  gtk_widget_activate_action (GTK_WIDGET (self),
                              is_playing ? "sudoku.listing" : "sudoku.close-list", NULL);
}

static void
tri_sudoku_details_finalize (GObject *object)
{
  TriSudokuDetails *self = TRI_SUDOKU_DETAILS (object);

  g_clear_pointer (&self->trace, sudoku_trace_unref);
  g_clear_pointer (&self->open_steps, g_ptr_array_unref);
  g_clear_object (&self->puzzles);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (tri_sudoku_details_parent_class)->finalize (object);
}

static void
tri_sudoku_details_class_init (TriSudokuDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_details_finalize;

  g_type_ensure (TRI_TYPE_SUDOKU_LIST);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/details.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, header);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, heading);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, missing_note);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, puzzle_list);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, open_list);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuDetails, step_list);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzle_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzle_seen);
  gtk_widget_class_bind_template_callback (widget_class, on_open_step_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_step_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
}

static void
tri_sudoku_details_init (TriSudokuDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_sudoku_details_set_model (TriSudokuDetails *self, TriSudokuModel *model)
{
  g_return_if_fail (TRI_IS_SUDOKU_DETAILS (self) && self->model == NULL);

  self->model = g_object_ref (model);
  self->puzzles = tri_sudoku_puzzle_items_new ();
  tri_sudoku_list_set_items (self->puzzle_list, G_LIST_MODEL (self->puzzles), FALSE, _ ("Puzzles"));
  g_signal_connect_object (self->puzzles, "items-changed", G_CALLBACK (on_puzzles_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
