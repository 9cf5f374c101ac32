#include "view/tromino/tri-tromino-worksheet-dialog.h"

#include <glib/gi18n-lib.h>

#include "export/tromino/paper.h"
#include "view/dialog.h"
#include "view/publish.h"
#include "words/tromino/names.h"

/* The page's size follows these, if it is another and has a worksheet. */
static const int sides[] = { 4, 8, 16, 32 };
#define USUAL_SIZE 1

struct _TriTrominoWorksheetDialog {
  AdwWindow parent_instance;

  GtkEditable *title_row;
  AdwComboRow *size_row;
  GtkSpinButton *count;
  GtkSwitch *answers;

  TriPage *page; /* its window owns the dialog */
  TrominoWorksheet sheet;
};

G_DEFINE_FINAL_TYPE (TriTrominoWorksheetDialog, tri_tromino_worksheet_dialog, ADW_TYPE_WINDOW)

static void
publish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriTrominoWorksheetDialog *self = TRI_TROMINO_WORKSHEET_DIALOG (widget);
  TriPage *page = self->page;
  TrominoWorksheet sheet = self->sheet;
  g_autofree char *name = g_strconcat (_ ("Tromino tiling"), ".pdf", NULL);
  guint size = adw_combo_row_get_selected (self->size_row);

  if (size < G_N_ELEMENTS (sides))
    sheet.rows = sheet.columns = sides[size];
  gtk_spin_button_update (self->count);
  sheet.title = gtk_editable_get_text (self->title_row);
  sheet.n_boards = gtk_spin_button_get_value_as_int (self->count);
  sheet.with_answers = gtk_switch_get_active (self->answers);

  ExportBook *book = tromino_worksheet_new (&sheet, NULL);

  gtk_window_close (GTK_WINDOW (self));
  if (g_str_equal (action, "worksheet.print"))
    tri_print_book (page, book);
  else
    tri_export_book (page, book, name);
}

static void
tri_tromino_worksheet_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_TROMINO_WORKSHEET_DIALOG);

  G_OBJECT_CLASS (tri_tromino_worksheet_dialog_parent_class)->dispose (object);
}

static void
tri_tromino_worksheet_dialog_class_init (TriTrominoWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_worksheet_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/app/triptych/Triptych/tromino/worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoWorksheetDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoWorksheetDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoWorksheetDialog, answers);
  gtk_widget_class_install_action (widget_class, "worksheet.export", NULL, publish);
  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, publish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_tromino_worksheet_dialog_init (TriTrominoWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, TROMINO_WORKSHEET_MOST_BOARDS);
  gtk_spin_button_set_increments (self->count, 1, TROMINO_WORKSHEET_PER_PAGE);
  gtk_spin_button_set_value (self->count, TROMINO_WORKSHEET_PER_PAGE);
}

static void
offer_size (TriTrominoWorksheetDialog *self, int rows, int columns)
{
  gtk_string_list_take (GTK_STRING_LIST (adw_combo_row_get_model (self->size_row)),
                        tromino_words_size (rows, columns));
}

void
tri_tromino_worksheet_dialog_present (TriPage *page, int rows, int columns)
{
  g_return_if_fail (TRI_IS_PAGE (page));

  TrominoWorksheet sheet = {
    .rows = rows, .columns = columns, .n_boards = 1, .seed = g_random_int ()
  };
  g_autoptr (ExportBook) trial = tromino_worksheet_new (&sheet, NULL);
  TriTrominoWorksheetDialog *self = g_object_new (TRI_TYPE_TROMINO_WORKSHEET_DIALOG, NULL);
  guint chosen = trial != NULL ? G_N_ELEMENTS (sides) : USUAL_SIZE;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
    offer_size (self, sides[i], sides[i]);
    if (rows == sides[i] && columns == sides[i])
      chosen = i;
  }
  if (chosen == G_N_ELEMENTS (sides))
    offer_size (self, rows, columns);
  adw_combo_row_set_selected (self->size_row, chosen);
  self->page = page;
  self->sheet = sheet;
  tri_present_dialog (GTK_WINDOW (self), GTK_WIDGET (page));
}
