#include "view/sudoku/tri-sudoku-techniques-dialog.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/jobs.h"
#include "model/sudoku/making.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "paint/sudoku/figures.h"
#include "solver/sudoku/generate.h"
#include "solver/sudoku/logic/example.h"
#include "view/sudoku/guide.h"
#include "view/tri-adaptive-bin.h"
#include "view/tri-figure-view.h"
#include "words/sudoku/techniques.h"

struct _TriSudokuTechniquesDialog {
  AdwWindow parent_instance;

  AdwLeaflet *leaflet;
  GtkListBox *list;
  GtkScrolledWindow *list_scroller;
  GtkLabel *name, *how, *sentence;
  TriFigureView *example;
  GtkCheckButton *use_button;
  GtkWidget *practise_button, *all_on_button;
  GtkMenuButton *legend_button;

  TriSudokuModel *model;
  SudokuTechnique shown;
  GtkLabel *standing[SUDOKU_N_TECHNIQUES]; /* each row's rating, or that it is off */
};

G_DEFINE_FINAL_TYPE (TriSudokuTechniquesDialog, tri_sudoku_techniques_dialog, ADW_TYPE_WINDOW)

static SudokuTechniques
chosen_techniques (TriSudokuTechniquesDialog *self)
{
  return tri_sudoku_model_get_state (self->model)->options.techniques;
}

static void
refresh_switches (TriSudokuTechniquesDialog *self)
{
  SudokuTechniques chosen = chosen_techniques (self);

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    g_autofree char *rating = sudoku_words_rating (sudoku_technique_rating (technique));

    gtk_label_set_text (self->standing[technique], sudoku_techniques_has (chosen, technique)
                                                     ? rating
                                                     : C_ ("technique", "Off"));
  }
  gtk_check_button_set_active (self->use_button, sudoku_techniques_has (chosen, self->shown));
  gtk_widget_set_visible (self->all_on_button, chosen != SUDOKU_ALL_TECHNIQUES);
}

static void
on_row_selected (TriSudokuTechniquesDialog *self, GtkListBoxRow *row)
{
  SudokuPosition position;

  if (row == NULL || self->model == NULL)
    return;
  self->shown = (SudokuTechnique) gtk_list_box_row_get_index (row);

  g_autoptr (SudokuStep) step = sudoku_technique_example (self->shown, &position);
  Figure *figure = sudoku_figure_new_step (&position, step, sudoku_is_seen_by_eye (self->shown));

  gtk_label_set_text (self->name, sudoku_words_technique (self->shown));
  gtk_label_set_text (self->how, sudoku_words_how_it_works (self->shown));
  gtk_label_set_text (self->sentence, figure->caption);
  tri_figure_view_set_figure (self->example, figure);
  gtk_widget_set_visible (self->practise_button, sudoku_can_practise (self->shown));
  refresh_switches (self);
}

static void
on_row_activated (TriSudokuTechniquesDialog *self)
{
  adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void
on_list_clicked (TriSudokuTechniquesDialog *self)
{
  if (!adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_BACK))
    on_row_activated (self);
}

static void
on_use_toggled (TriSudokuTechniquesDialog *self)
{
  SudokuTechniques bit = sudoku_technique_bit (self->shown);

  tri_sudoku_model_set_techniques (self->model, gtk_check_button_get_active (self->use_button)
                                                  ? chosen_techniques (self) | bit
                                                  : chosen_techniques (self) & ~bit);
}

static void
on_all_on_clicked (TriSudokuTechniquesDialog *self)
{
  tri_sudoku_model_set_techniques (self->model, SUDOKU_ALL_TECHNIQUES);
}

static void
on_practise_clicked (TriSudokuTechniquesDialog *self)
{
  sudoku_make_practice (self->model, self->shown, g_random_int ());
  gtk_window_close (GTK_WINDOW (self));
}

/* Waits for the frame in which the rows have their places. */
static gboolean
scroll_to_shown (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TriSudokuTechniquesDialog *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->list_scroller);
  double middle = gtk_adjustment_get_upper (adjustment) * (self->shown + 0.5) / SUDOKU_N_TECHNIQUES;

  if (gtk_widget_get_height (GTK_WIDGET (self->list)) == 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (adjustment, middle - gtk_adjustment_get_page_size (adjustment) / 2);
  return G_SOURCE_REMOVE;
}

static void
add_row (TriSudokuTechniquesDialog *self, SudokuTechnique technique)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  self->standing[technique] = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                            (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", sudoku_words_technique (technique),
                                     "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (box, GTK_WIDGET (self->standing[technique]));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sudoku_words_technique (technique), -1);
  gtk_list_box_append (self->list, row);
}

static void
tri_sudoku_techniques_dialog_dispose (GObject *object)
{
  TriSudokuTechniquesDialog *self = TRI_SUDOKU_TECHNIQUES_DIALOG (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_SUDOKU_TECHNIQUES_DIALOG);

  G_OBJECT_CLASS (tri_sudoku_techniques_dialog_parent_class)->dispose (object);
}

static void
tri_sudoku_techniques_dialog_class_init (TriSudokuTechniquesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_techniques_dialog_dispose;

  g_type_ensure (TRI_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/app/triptych/Triptych/sudoku/techniques-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, leaflet);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, list_scroller);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, name);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, how);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, sentence);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, example);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, practise_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, all_on_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuTechniquesDialog, legend_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_list_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_use_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_all_on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_practise_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_sudoku_techniques_dialog_init (TriSudokuTechniquesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  sudoku_attach_legend (self->legend_button);
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    add_row (self, technique);
}

GtkWindow *
tri_sudoku_techniques_dialog_new (TriSudokuPage *page, SudokuTechnique shown)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_PAGE (page), NULL);

  TriSudokuTechniquesDialog *self = g_object_new (TRI_TYPE_SUDOKU_TECHNIQUES_DIALOG, NULL);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) shown);

  self->model = g_object_ref (TRI_SUDOKU_MODEL (tri_page_get_model (TRI_PAGE (page))));
  g_signal_connect_swapped (self->model, "notify::techniques-off", G_CALLBACK (refresh_switches),
                            self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_to_shown, self, NULL);
  gtk_list_box_select_row (self->list, row);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (row));
  return GTK_WINDOW (self);
}
