#include "app/tri-handout-dialog.h"

#include <glib/gi18n-lib.h>

#include "export/handout.h"
#include "view/dialog.h"
#include "view/notice.h"
#include "view/publish.h"
#include "words/list.h"

#define SUGGESTED_STEPS 150

struct _TriHandoutDialog {
  AdwWindow parent_instance;

  /* Entries, since a spin button's doubles cannot name every step of a large board. */
  GtkEditable *first_row, *last_row;
  GtkLabel *summary;

  TriPage *page;
};

typedef struct {
  guint64 first, last;
} StepRange;

G_DEFINE_FINAL_TYPE (TriHandoutDialog, tri_handout_dialog, ADW_TYPE_WINDOW)

static TriPlayback *
playback_of (TriPage *page)
{
  return tri_puzzle_model_get_playback (tri_page_get_model (page));
}

static gboolean
read_step (GtkEditable *row, guint64 least, guint64 most, guint64 *step)
{
  g_autofree char *text = g_utf8_normalize (gtk_editable_get_text (row), -1, G_NORMALIZE_NFKC);

  return least <= most &&
         g_ascii_string_to_unsigned (g_strstrip (text), 10, least, most, step, NULL);
}

static void
write_step (GtkEditable *row, guint64 step)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, step);

  gtk_editable_set_text (row, text);
}

static ExportBook *
make_own_book (TriPage *page, StepRange range)
{
  TriPageClass *class = TRI_PAGE_GET_CLASS (page);

  return class->make_handout != NULL ? class->make_handout (page, range.first, range.last) : NULL;
}

static guint64
count_pages (TriPage *page, StepRange range)
{
  g_autoptr (ExportBook) book = make_own_book (page, range);

  return book != NULL ? book->n_pages : export_handout_count_pages (range.last - range.first + 1);
}

static ExportBook *
make_book (TriPage *page, StepRange range)
{
  ExportBook *book = make_own_book (page, range);

  if (book != NULL)
    return book;

  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);

  for (guint64 step = range.first; step <= range.last; step++)
    g_ptr_array_add (figures, TRI_PAGE_GET_CLASS (page)->make_step_figure (page, step));
  return export_handout_new (tri_page_get_title (page), figures, range.first);
}

static gboolean
read_range (TriHandoutDialog *self, StepRange *range, GError **error)
{
  guint64 length = tri_playback_get_length (playback_of (self->page));

  if (read_step (self->first_row, 0, length, &range->first) &&
      read_step (self->last_row, range->first, length, &range->last))
    return export_check_pages (count_pages (self->page, *range), EXPORT_PDF, error);

  g_autofree char *most = words_number (length);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("Give two steps from 0 to %s, the earlier one first."), most);
  return FALSE;
}

static void
on_range_changed (TriHandoutDialog *self)
{
  g_autoptr (GError) error = NULL;
  StepRange range = { 0 };
  gboolean valid = read_range (self, &range, &error);
  guint pages = valid ? (guint) count_pages (self->page, range) : 0;
  g_autofree char *size = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u page, with a picture and a sentence for each step.",
                 "%u pages, with a picture and a sentence for each step.", pages),
    pages);

  gtk_label_set_text (self->summary, valid ? size : error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ valid ? "dim-label" : "error", NULL });
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handout.export", valid);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handout.print", valid);
}

static void
publish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriHandoutDialog *self = TRI_HANDOUT_DIALOG (widget);
  g_autoptr (TriPage) page = g_object_ref (self->page);
  g_autofree char *name = g_strconcat (tri_page_get_title (page), ".pdf", NULL);
  StepRange range = { 0 };

  /* A result may have arrived behind the dialog, and changed the steps. */
  if (!read_range (self, &range, NULL)) {
    on_range_changed (self);
    return;
  }

  ExportBook *book = make_book (page, range);
  gtk_window_close (GTK_WINDOW (self));
  if (g_str_equal (action, "handout.print"))
    tri_print_book (page, book);
  else
    tri_export_book (page, book, name);
}

static void
tri_handout_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_HANDOUT_DIALOG);
  g_clear_object (&TRI_HANDOUT_DIALOG (object)->page);

  G_OBJECT_CLASS (tri_handout_dialog_parent_class)->dispose (object);
}

static void
tri_handout_dialog_class_init (TriHandoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_handout_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/handout-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriHandoutDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, TriHandoutDialog, last_row);
  gtk_widget_class_bind_template_child (widget_class, TriHandoutDialog, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_range_changed);
  gtk_widget_class_install_action (widget_class, "handout.export", NULL, publish);
  gtk_widget_class_install_action (widget_class, "handout.print", NULL, publish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_handout_dialog_init (TriHandoutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_handout_dialog_present (TriPage *page)
{
  g_return_if_fail (TRI_IS_PAGE (page));

  guint64 length = tri_playback_get_length (playback_of (page));
  guint64 position = tri_playback_get_position (playback_of (page));
  if (length == 0) {
    tri_notice (GTK_WIDGET (page),
                _ ("A handout shows the steps of a solution, and there are none yet."));
    return;
  }

  /* A page may have a handout of its own. */
  if (g_action_group_has_action (tri_page_get_actions (page), "handout")) {
    g_action_group_activate_action (tri_page_get_actions (page), "handout", NULL);
    return;
  }

  TriHandoutDialog *self = g_object_new (TRI_TYPE_HANDOUT_DIALOG, NULL);
  guint64 first = length <= SUGGESTED_STEPS || position == length ? 0 : position;

  self->page = g_object_ref (page);
  tri_playback_set_playing (playback_of (page), FALSE);
  write_step (self->first_row, first);
  write_step (self->last_row, MIN (length, first + SUGGESTED_STEPS));
  tri_present_dialog (GTK_WINDOW (self), GTK_WIDGET (page));
}
