#include "view/sudoku/tri-sudoku-details.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/outline.h"
#include "model/sudoku/sources.h"
#include "view/sudoku/tri-sudoku-list.h"
#include "words/list.h"

struct _TriSudokuDetails {
  AdwBin parent_instance;

  GtkWidget *header, *missing_note;
  GtkLabel *heading;
  TriSudokuList *puzzle_list, *open_list, *step_list;

  TriSudokuModel *model;
  /* What the lists were made from. */
  SudokuTrace *trace;
  GPtrArray *open_steps;
  gboolean stepping; /* a place before the end of this trace has been seen */
};

G_DEFINE_FINAL_TYPE (TriSudokuDetails, tri_sudoku_details, ADW_TYPE_BIN)

static gboolean
refresh_puzzles (TriSudokuDetails *self, const SudokuState *state)
{
  TriSudokuShelf *shelf = tri_sudoku_model_get_shelf (self->model);
  guint n = g_list_model_get_n_items (G_LIST_MODEL (shelf));
  guint total = n + tri_sudoku_shelf_count_missing (shelf);

  gtk_widget_set_visible (self->missing_note, state->mode == SUDOKU_MODE_ENTER && total > n);
  if (state->mode != SUDOKU_MODE_ENTER || n == 0)
    return FALSE;

  g_autofree char *number = words_number (n);
  g_autofree char *whole = words_number (total);
  g_autofree char *heading =
    total > n ? g_strdup_printf (ngettext ("%1$s of %2$s puzzle", "%1$s of %2$s puzzles", total),
                                 number, whole)
              : g_strdup_printf (ngettext ("%s puzzle", "%s puzzles", n), number);
  gtk_label_set_text (self->heading, heading);
  tri_sudoku_list_set_current (self->puzzle_list,
                               tri_sudoku_shelf_find_current (shelf, &state->game.record.givens));
  return TRUE;
}

static gboolean
refresh_open_steps (TriSudokuDetails *self, const SudokuState *state)
{
  TriSudokuCoach *coach = tri_sudoku_model_get_coach (self->model);
  GPtrArray *steps = tri_sudoku_coach_get_open_steps (coach);

  if (steps != self->open_steps) {
    g_autoptr (GListModel) items = steps != NULL ? sudoku_outline_open_steps (steps) : NULL;

    g_clear_pointer (&self->open_steps, g_ptr_array_unref);
    self->open_steps = steps != NULL ? g_ptr_array_ref (steps) : NULL;
    tri_sudoku_list_set_items (self->open_list, items, TRUE, _ ("Open steps"));
  }
  if (state->mode != SUDOKU_MODE_PLAY || !tri_sudoku_coach_get_listing (coach))
    return FALSE;

  g_autofree char *heading =
    steps == NULL
      ? g_strdup (_ ("Looking for steps…"))
      : g_strdup_printf (ngettext ("%u step is open", "%u steps are open", steps->len), steps->len);
  gtk_label_set_text (self->heading, heading);
  tri_sudoku_list_set_current (self->open_list, tri_sudoku_coach_get_open_index (coach));
  return TRUE;
}

static gboolean
refresh_steps (TriSudokuDetails *self)
{
  TriSudokuLesson *lesson = tri_sudoku_model_get_lesson (self->model);
  SudokuTrace *trace = tri_sudoku_lesson_get_trace (lesson);
  guint step = tri_sudoku_lesson_get_place (lesson).step;

  if (trace == NULL)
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
  gboolean puzzles = refresh_puzzles (self, state);
  gboolean open_steps = refresh_open_steps (self, state);
  gboolean steps = refresh_steps (self);

  gtk_widget_set_visible (self->header, puzzles || open_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->puzzle_list), puzzles);
  gtk_widget_set_visible (GTK_WIDGET (self->open_list), open_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->step_list), steps);
  gtk_widget_set_visible (GTK_WIDGET (self), puzzles || open_steps || steps);
}

static void
on_shelf_changed (TriSudokuDetails *self)
{
  tri_sudoku_list_set_current (self->puzzle_list, -1);
}

static void
on_puzzle_chosen (TriSudokuDetails *self, guint index)
{
  sudoku_source_take_from_shelf (self->model, index, SUDOKU_MODE_ENTER);
}

static void
on_puzzle_seen (TriSudokuDetails *self, TriSudokuItem *item, gboolean on_screen)
{
  tri_sudoku_shelf_set_wanted (tri_sudoku_model_get_shelf (self->model), item, on_screen);
}

static void
on_open_step_chosen (TriSudokuDetails *self, guint index)
{
  tri_sudoku_coach_show_open_step (tri_sudoku_model_get_coach (self->model), index);
}

static void
on_step_chosen (TriSudokuDetails *self, guint index)
{
  tri_sudoku_lesson_go_to (tri_sudoku_model_get_lesson (self->model),
                           (SudokuPlace){ index + 1, 0 });
}

static void
on_close_clicked (TriSudokuDetails *self)
{
  if (tri_sudoku_model_get_state (self->model)->mode == SUDOKU_MODE_PLAY) {
    g_object_set (self->model, "listing", FALSE, NULL);
    return;
  }
  tri_sudoku_shelf_set_collection (tri_sudoku_model_get_shelf (self->model), NULL);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self->model));
}

static void
tri_sudoku_details_finalize (GObject *object)
{
  TriSudokuDetails *self = TRI_SUDOKU_DETAILS (object);

  g_clear_pointer (&self->trace, sudoku_trace_unref);
  g_clear_pointer (&self->open_steps, g_ptr_array_unref);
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

  TriSudokuShelf *shelf = tri_sudoku_model_get_shelf (model);

  self->model = g_object_ref (model);
  tri_sudoku_list_set_items (self->puzzle_list, G_LIST_MODEL (shelf), FALSE, _ ("Puzzles"));
  g_signal_connect_object (shelf, "items-changed", G_CALLBACK (on_shelf_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
