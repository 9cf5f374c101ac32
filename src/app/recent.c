#include "app/recent.h"

#include <glib/gi18n-lib.h>

#include "io/document.h"
#include "io/recent.h"
#include "view/dialog.h"
#include "view/notice.h"

#define PICTURE_SIZE 160
#define PICTURE_MARGIN 6
#define PICTURE_SCALE 2
#define SUMMARY_CHARACTERS 16
#define ENTRIES_KEY "tri-entries"

static cairo_status_t
append_png (gpointer png, const guchar *data, guint length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
paint_picture (TriPage *page)
{
  g_autoptr (Figure) figure = TRI_PAGE_GET_CLASS (page)->capture_figure (page);
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, PICTURE_SIZE * PICTURE_SCALE, PICTURE_SIZE * PICTURE_SCALE);
  cairo_t *cr = cairo_create (surface);
  GByteArray *png = g_byte_array_new ();
  const double margin = PICTURE_MARGIN * PICTURE_SCALE;
  const double side = PICTURE_SIZE * PICTURE_SCALE - 2 * margin;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  figure_paint (figure, cr, (PaintRect){ margin, margin, side, side }, palette_get (FALSE, FALSE));
  cairo_destroy (cr);
  cairo_surface_write_to_png_stream (surface, append_png, png);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (png);
}

GBytes *
tri_recent_describe (TriPage *page)
{
  TriPuzzleModel *model = tri_page_get_model (page);
  g_autoptr (GKeyFile) document = document_new (tri_puzzle_model_get_id (model));
  g_autoptr (GBytes) picture = paint_picture (page);
  g_autofree char *summary = tri_puzzle_model_summarise (model);

  tri_puzzle_model_save_session (model, document);
  recent_describe (document, picture, summary);
  return document_to_bytes (document);
}

static char *
describe_time (GDateTime *time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gboolean is_today = g_date_time_get_year (time) == g_date_time_get_year (now) &&
                      g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now);

  if (is_today)
    /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (time, _ ("Today, %H:%M"));
  /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
  return g_date_time_format (time, _ ("%-d %b, %H:%M"));
}

static void
append_line (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                  "max-width-chars", SUMMARY_CHARACTERS, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
create_choice (const RecentEntry *entry)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (entry->picture, NULL);
  g_autofree char *time = describe_time (entry->time);
  g_auto (GStrv) lines = g_strsplit (entry->summary != NULL ? entry->summary : "", "\n", 2);
  g_autofree char *name = g_strjoin (", ", time, entry->summary, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *picture =
    g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE_SIZE, "halign",
                  GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *choice = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_widget_add_css_class (picture, "card");
  gtk_box_append (GTK_BOX (box), picture);
  for (guint i = 0; lines[i] != NULL; i++)
    append_line (box, lines[i], i == 0 ? "heading" : "body");
  append_line (box, time, "caption");
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return choice;
}

static void
open_choice (GtkFlowBox *choices, GtkFlowBoxChild *choice, TriPage *page)
{
  const GPtrArray *entries = g_object_get_data (G_OBJECT (choices), ENTRIES_KEY);
  const RecentEntry *entry = entries->pdata[gtk_flow_box_child_get_index (choice)];
  g_autoptr (GError) error = NULL;

  if (!tri_puzzle_model_load (tri_page_get_model (page), entry->document, &error))
    tri_notice (GTK_WIDGET (page), error->message);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (choices))));
}

void
tri_recent_present (TriPage *page)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/recent-dialog.ui");
  GObject *choices = gtk_builder_get_object (builder, "choices");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GPtrArray *entries = recent_list (tri_puzzle_model_get_id (tri_page_get_model (page)));

  g_object_set_data_full (choices, ENTRIES_KEY, entries, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (choices, "child-activated", G_CALLBACK (open_choice), page,
                           G_CONNECT_DEFAULT);
  for (guint i = 0; i < entries->len; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (choices), create_choice (entries->pdata[i]));
  if (entries->len > 0) {
    gtk_stack_set_visible_child_name (GTK_STACK (gtk_builder_get_object (builder, "stack")),
                                      "choices");
    gtk_window_set_focus (dialog, gtk_widget_get_first_child (GTK_WIDGET (choices)));
  }
  tri_present_dialog (dialog, GTK_WIDGET (page));
}
