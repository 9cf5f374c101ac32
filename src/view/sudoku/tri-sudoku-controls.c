#include "view/sudoku/tri-sudoku-controls.h"

#include <glib/gi18n-lib.h>

#include "view/sudoku/tri-sudoku-pad.h"
#include "view/sudoku/tri-sudoku-timer.h"
#include "words/sudoku/diagnosis.h"
#include "words/sudoku/techniques.h"

/* The likeliest come first, and a longer list would be no help. */
#define MAX_REPAIRS 6

struct _TriSudokuControls {
  AdwBin parent_instance;

  TriSudokuPad *pad;
  TriSudokuTimer *timer;
  GtkWidget *ways, *by_eye_button, *candidates_button;
  GtkWidget *sources, *hint_row, *hint_how_button;
  GtkMenuButton *new_button;
  GtkWidget *rating_row, *timer_slot, *how_button, *compare_button, *repairs;
  GtkLabel *rating, *needs, *repairs_heading;
  GtkBox *repair_list;
  GtkWidget *repair_buttons[MAX_REPAIRS];

  TriSudokuModel *model;
};

G_DEFINE_FINAL_TYPE (TriSudokuControls, tri_sudoku_controls, ADW_TYPE_BIN)

static void
refresh_rating (TriSudokuControls *self, SudokuMode mode, gboolean browsing)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (self->model);
  const SudokuRating *rating = status->rating;
  gboolean unique = sudoku_status_solution (status) != NULL;
  gboolean has_steps = rating != NULL && rating->needed != 0;
  g_autofree char *level = rating != NULL ? sudoku_words_level_and_rating (rating->rating) : NULL;

  gtk_widget_set_visible (self->rating_row, unique && !browsing);
  gtk_label_set_text (self->rating, level != NULL ? level : _ ("Rating…"));
  gtk_widget_set_visible (self->how_button, mode == SUDOKU_MODE_EXPLAIN);

  /* To a player, the list of techniques would give too much away. */
  gtk_widget_set_visible (GTK_WIDGET (self->needs),
                          has_steps && mode == SUDOKU_MODE_ENTER && !browsing);
  if (has_steps) {
    g_autofree char *techniques = sudoku_words_techniques (rating->needed);
    g_autofree char *needs = g_strdup_printf (_ ("Techniques needed: %s."), techniques);

    gtk_label_set_text (self->needs, needs);
  }
}

/* Whether there are any. */
static gboolean
refresh_repairs (TriSudokuControls *self)
{
  const SudokuDiagnosis *diagnosis = tri_sudoku_model_get_status (self->model)->diagnosis;
  int n = diagnosis != NULL ? diagnosis->n_repairs : 0;
  g_autofree char *heading =
    n > MAX_REPAIRS
      ? g_strdup_printf (ngettext ("The likeliest of %d change that leaves one solution:",
                                   "The likeliest of %d changes that leave one solution:", n),
                         n)
      : g_strdup (
          ngettext ("This change leaves one solution:", "Each of these leaves one solution:", n));

  gtk_label_set_text (self->repairs_heading, heading);
  for (int i = 0; i < MAX_REPAIRS; i++) {
    g_autofree char *label = i < n ? sudoku_words_repair (&diagnosis->repairs[i]) : NULL;

    gtk_widget_set_visible (self->repair_buttons[i], label != NULL);
    if (label != NULL)
      gtk_button_set_label (GTK_BUTTON (self->repair_buttons[i]), label);
  }
  gtk_widget_set_visible (self->repairs, n > 0);
  return n > 0;
}

static void
refresh (TriSudokuControls *self)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->model);
  const SudokuRecord *record = &state->game.record;
  const SudokuStatus *status = tri_sudoku_model_get_status (self->model);
  const SudokuHint *hint = status->hint;
  int n_givens = sudoku_grid_count_filled (&record->givens);
  /* The primary button may be saying the same. */
  const char *primary =
    tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (self->model))->next.action;
  const char *new_label =
    !g_strcmp0 (primary, "sudoku.new") ? _ ("Choose Level") : _ ("New Puzzle");
  gboolean entering = state->mode == SUDOKU_MODE_ENTER;
  gboolean explaining = state->mode == SUDOKU_MODE_EXPLAIN;
  /* Whoever is choosing from a list needs room for it more than keys. */
  gboolean browsing = entering && sudoku_state_is_in_list (state);
  gboolean listing = state->mode == SUDOKU_MODE_PLAY && state->options.lists_steps;
  gboolean has_repairs = refresh_repairs (self);

  gtk_widget_set_visible (GTK_WIDGET (self->pad), !explaining && !browsing && !listing);
  tri_sudoku_pad_update (self->pad, !entering,
                         tri_sudoku_model_get_state (self->model)->options.notes_mode,
                         &record->digits);
  gtk_widget_set_visible (self->ways, explaining && sudoku_status_solution (status) != NULL);

  gtk_widget_set_visible (self->sources, (!explaining || n_givens == 0) && hint == NULL &&
                                           !has_repairs && !browsing && !listing);
  gtk_menu_button_set_label (self->new_button, new_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->new_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  new_label, -1);
  gtk_widget_set_visible (self->hint_row,
                          hint != NULL && !!g_strcmp0 (primary, "sudoku.dismiss-hint"));
  gtk_widget_set_visible (self->hint_how_button,
                          hint != NULL && hint->step != NULL &&
                            sudoku_status_hint_stage (status) != SUDOKU_HINT_WHERE);
  gtk_widget_set_visible (self->compare_button, !explaining && n_givens >= SUDOKU_FEWEST_GIVENS &&
                                                  sudoku_status_rivals (status) != NULL);
  gtk_widget_set_visible (self->timer_slot, state->mode == SUDOKU_MODE_PLAY);
  refresh_rating (self, state->mode, browsing);
}

static void
tri_sudoku_controls_finalize (GObject *object)
{
  g_clear_object (&TRI_SUDOKU_CONTROLS (object)->model);

  G_OBJECT_CLASS (tri_sudoku_controls_parent_class)->finalize (object);
}

static void
tri_sudoku_controls_class_init (TriSudokuControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_controls_finalize;

  g_type_ensure (TRI_TYPE_SUDOKU_PAD);
  g_type_ensure (TRI_TYPE_SUDOKU_TIMER);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, pad);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, timer);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, timer_slot);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, ways);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, by_eye_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, candidates_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, sources);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, hint_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, hint_how_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, new_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, rating_row);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, how_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, compare_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, repairs);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, rating);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, needs);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, repairs_heading);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuControls, repair_list);
}

static void
tri_sudoku_controls_init (TriSudokuControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MAX_REPAIRS; i++) {
    self->repair_buttons[i] =
      g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "action-target",
                    g_variant_new_int32 (i), "action-name", "sudoku.repair", NULL);
    gtk_box_append (self->repair_list, self->repair_buttons[i]);
  }
}

void
tri_sudoku_controls_set_up (TriSudokuControls *self, TriSudokuModel *model, GSettings *settings,
                            GMenuModel *new_menu)
{
  g_return_if_fail (TRI_IS_SUDOKU_CONTROLS (self) && self->model == NULL);

  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  self->model = g_object_ref (model);
  gtk_menu_button_set_menu_model (self->new_button, new_menu);
  tri_sudoku_timer_set_model (self->timer, model);
  g_settings_bind (settings, "show-timer", self->timer, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_object_bind_property (model, "by-eye", self->by_eye_button, "active", both_ways);
  g_object_bind_property (model, "by-eye", self->candidates_button, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
