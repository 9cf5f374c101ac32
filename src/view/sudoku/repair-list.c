#include "view/sudoku/repair-list.h"

#include "words/sudoku/diagnosis.h"

/* The likeliest come first, and a longer list would be no help. */
#define MAX_REPAIRS 6

void
sudoku_repair_list_show (GtkBox *box, const SudokuDiagnosis *diagnosis)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (int i = 0; i < MAX_REPAIRS; i++, button = gtk_widget_get_next_sibling (button)) {
    if (button == NULL) {
      button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "action-target",
                             g_variant_new_int32 (i), "action-name", "sudoku.repair", NULL);
      gtk_box_append (box, button);
    }
    gtk_widget_set_visible (button, i < diagnosis->n_repairs);
    if (i < diagnosis->n_repairs) {
      g_autofree char *label = sudoku_words_repair (&diagnosis->repairs[i]);

      gtk_button_set_label (GTK_BUTTON (button), label);
      gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
    }
  }
}
