#include "view/sudoku/tri-sudoku-worksheet-dialog.h"

#include <glib/gi18n-lib.h>

#include "export/sudoku/worksheet.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "view/sudoku/worksheet-job.h"
#include "words/sudoku/techniques.h"

/* The choices of the first row, after one for each level. */
enum {
  SOURCE_RISING = SUDOKU_N_LEVELS,
  SOURCE_TECHNIQUE,
  SOURCE_AT_HAND,
};

static const guint per_page_choices[] = { 1, 2, 4, 6 };

struct _TriSudokuWorksheetDialog {
  AdwWindow parent_instance;

  GtkEditable *title_row;
  AdwComboRow *source_row, *technique_row, *per_page_row;
  GtkStringList *sources, *techniques;
  GtkSpinButton *count_button;
  GtkSwitch *answers_switch;
  GtkLabel *summary;

  TriSudokuPage *page;
  GArray *at_hand; /* of SudokuGrid: the board's puzzle, and those after it in its collection */
};

G_DEFINE_FINAL_TYPE (TriSudokuWorksheetDialog, tri_sudoku_worksheet_dialog, ADW_TYPE_WINDOW)

/* All but the title and the grids. */
static SudokuWorksheetOrder
read_order (TriSudokuWorksheetDialog *self)
{
  guint source = adw_combo_row_get_selected (self->source_row);
  guint count = (guint) gtk_spin_button_get_value_as_int (self->count_button);
  guint per_page = adw_combo_row_get_selected (self->per_page_row);

  return (SudokuWorksheetOrder){
    .easiest = source < SUDOKU_N_LEVELS ? source : SUDOKU_LEVEL_EASY,
    .hardest = source < SUDOKU_N_LEVELS ? source : SUDOKU_LEVEL_EXTREME,
    .practises = source == SOURCE_TECHNIQUE,
    .technique = adw_combo_row_get_selected (self->technique_row),
    .count = source == SOURCE_AT_HAND ? MIN (count, self->at_hand->len) : count,
    .per_page = per_page_choices[MIN (per_page, G_N_ELEMENTS (per_page_choices) - 1)],
    .with_answers = gtk_switch_get_active (self->answers_switch),
  };
}

static void
on_choice_changed (TriSudokuWorksheetDialog *self)
{
  if (self->page == NULL)
    return;

  SudokuWorksheetOrder order = read_order (self);
  guint pages =
    (guint) sudoku_worksheet_count_pages (order.count, order.per_page, order.with_answers);
  g_autofree char *summary =
    g_strdup_printf (ngettext ("That makes %u page.", "That makes %u pages.", pages), pages);

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->technique_row), order.practises);
  gtk_widget_set_sensitive (GTK_WIDGET (self->count_button),
                            adw_combo_row_get_selected (self->source_row) != SOURCE_AT_HAND ||
                              self->at_hand->len > 1);
}

static void
finish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriSudokuWorksheetDialog *self = TRI_SUDOKU_WORKSHEET_DIALOG (widget);

  gtk_spin_button_update (self->count_button);

  SudokuWorksheetOrder order = read_order (self);
  order.title = g_strdup (gtk_editable_get_text (self->title_row));
  order.seed = g_random_int ();
  order.print = g_str_equal (action, "worksheet.print");
  if (adw_combo_row_get_selected (self->source_row) == SOURCE_AT_HAND)
    order.grids = g_array_copy (self->at_hand);
  g_settings_set_uint (tri_sudoku_page_get_settings (self->page), "worksheet-per-page",
                       order.per_page);
  sudoku_start_worksheet (TRI_PAGE (self->page), &order);
  gtk_window_close (GTK_WINDOW (self));
}

static void
offer_puzzles_at_hand (TriSudokuWorksheetDialog *self, TriSudokuModel *model)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  SudokuRecord record = state->game.record;
  double most = 0;

  gtk_spin_button_get_range (self->count_button, NULL, &most);
  if (sudoku_state_is_in_list (state)) {
    const SudokuCollection *collection = state->list->collection;
    guint end = MIN (sudoku_collection_get_length (collection), state->list_index + (guint) most);

    for (guint i = state->list_index; i < end; i++) {
      sudoku_collection_get (collection, i, &record);
      g_array_append_val (self->at_hand, record.givens);
    }
    gtk_string_list_append (self->sources, _ ("The collection, from here on"));
  } else if (sudoku_status_solution (tri_sudoku_model_get_status (model)) != NULL) {
    g_array_append_val (self->at_hand, record.givens);
    gtk_string_list_append (self->sources, _ ("The one on the board"));
  }
}

static void
recall_choices (TriSudokuWorksheetDialog *self, GSettings *settings)
{
  g_autofree char *level_id = g_settings_get_string (settings, "level");
  SudokuLevel level = SUDOKU_LEVEL_EASY;

  sudoku_level_from_id (level_id, &level);
  adw_combo_row_set_selected (self->source_row, level);
  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++) {
    if (per_page_choices[i] == g_settings_get_uint (settings, "worksheet-per-page"))
      adw_combo_row_set_selected (self->per_page_row, i);
  }
  g_settings_bind (settings, "worksheet-puzzles", self->count_button, "value",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "worksheet-answers", self->answers_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
tri_sudoku_worksheet_dialog_dispose (GObject *object)
{
  TriSudokuWorksheetDialog *self = TRI_SUDOKU_WORKSHEET_DIALOG (object);

  g_clear_object (&self->page);
  g_clear_pointer (&self->at_hand, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_SUDOKU_WORKSHEET_DIALOG);

  G_OBJECT_CLASS (tri_sudoku_worksheet_dialog_parent_class)->dispose (object);
}

static void
tri_sudoku_worksheet_dialog_class_init (TriSudokuWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_worksheet_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, source_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, sources);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, technique_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, techniques);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, count_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, answers_switch);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuWorksheetDialog, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, finish);
  gtk_widget_class_install_action (widget_class, "worksheet.export", NULL, finish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_sudoku_worksheet_dialog_init (TriSudokuWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->at_hand = g_array_new (FALSE, FALSE, sizeof (SudokuGrid));
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    gtk_string_list_append (self->sources, sudoku_words_level (level));
  gtk_string_list_append (self->sources, _ ("From easy to extreme"));
  gtk_string_list_append (self->sources, _ ("For one technique"));
  /* Search, which cannot be practised, is the last. */
  for (SudokuTechnique technique = 0; technique < SUDOKU_SEARCH; technique++)
    gtk_string_list_append (self->techniques, sudoku_words_technique (technique));
}

GtkWindow *
tri_sudoku_worksheet_dialog_new (TriSudokuPage *page)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_PAGE (page), NULL);

  TriSudokuWorksheetDialog *self = g_object_new (TRI_TYPE_SUDOKU_WORKSHEET_DIALOG, NULL);

  offer_puzzles_at_hand (self, TRI_SUDOKU_MODEL (tri_page_get_model (TRI_PAGE (page))));
  recall_choices (self, tri_sudoku_page_get_settings (page));
  adw_combo_row_set_selected (self->technique_row, SUDOKU_POINTING);
  self->page = g_object_ref (page);
  on_choice_changed (self);
  return GTK_WINDOW (self);
}
