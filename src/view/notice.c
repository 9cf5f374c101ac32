#include "view/notice.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "view/announce.h"

#define NOTICE_KEY "tri-notice"
#define LEAST_MS 2000
#define OFFER_MS 7000
#define TOAST_CHROME 110 /* pixels around the text */
#define BUTTON_CHROME 36
#define LEAST_CHARACTERS 10
#define MOST_CHARACTERS 70
#define SPARE_CHARACTERS 6 /* for the word that does not fit at a line's end */
#define MS_PER_BYTE 70

/* An overlay's one toast. A new sentence goes into it, so that the latest is never kept waiting. */
typedef struct {
  AdwToastOverlay *overlay;
  AdwToast *toast;
  guint timeout;
} Notice;

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkRoot *root = gtk_widget_get_root (widget);

  for (GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
       window != NULL && !ADW_IS_TOAST_OVERLAY (overlay);
       window = gtk_window_get_transient_for (window)) {
    if (ADW_IS_APPLICATION_WINDOW (window))
      overlay = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
    else if (ADW_IS_WINDOW (window))
      overlay = adw_window_get_content (ADW_WINDOW (window));
    if (ADW_IS_BIN (overlay))
      overlay = adw_bin_get_child (ADW_BIN (overlay));
    if (GTK_IS_OVERLAY (overlay))
      overlay = gtk_widget_get_last_child (overlay);
  }
  return ADW_IS_TOAST_OVERLAY (overlay) ? ADW_TOAST_OVERLAY (overlay) : NULL;
}

static void
notice_free (gpointer data)
{
  Notice *notice = data;

  g_clear_handle_id (&notice->timeout, g_source_remove);
  g_signal_handlers_disconnect_by_data (notice->toast, notice);
  g_object_unref (notice->toast);
  g_free (notice);
}

static void
on_dismissed (Notice *notice)
{
  g_object_set_data (G_OBJECT (notice->overlay), NOTICE_KEY, NULL);
}

static void
on_timeout (gpointer data)
{
  Notice *notice = data;

  notice->timeout = 0;
  adw_toast_dismiss (notice->toast);
}

/* libadwaita 1.2 crashes when a toast is dismissed as it slides in, so there it does not slide. */
static void
add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (overlay));
  gboolean holds_still =
    adw_get_minor_version () <= 2 && adw_get_enable_animations (GTK_WIDGET (overlay));

  if (holds_still)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  if (holds_still)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

static int
measure_text (GtkWindow *window, const char *text)
{
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (GTK_WIDGET (window), text);
  int width = 0;

  pango_layout_get_pixel_size (line, &width, NULL);
  return width;
}

/* A toast does not wrap its title to the window by itself. */
static void
fit_to_window (AdwToast *toast, GParamSpec *pspec, GtkWindow *window)
{
  GtkLabel *label = GTK_LABEL (adw_toast_get_custom_title (toast));
  const char *button = adw_toast_get_button_label (toast);
  PangoFontMetrics *metrics =
    pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (window)), NULL, NULL);
  int each = PANGO_PIXELS_CEIL (MAX (pango_font_metrics_get_approximate_char_width (metrics),
                                     pango_font_metrics_get_approximate_digit_width (metrics)));
  int width = gtk_widget_get_width (GTK_WIDGET (window));

  pango_font_metrics_unref (metrics);
  /* The default size follows the person's resizing, a moment ahead of the allocation. */
  if (width == 0 || pspec != NULL)
    gtk_window_get_default_size (window, &width, &(int){ 0 });
  width -= TOAST_CHROME + (button != NULL ? BUTTON_CHROME + measure_text (window, button) : 0);

  /* GTK evens out the lines, so the toast is made no wider than they will be. */
  int most = CLAMP (width / each, LEAST_CHARACTERS, MOST_CHARACTERS);
  int length = measure_text (window, gtk_label_get_text (label)) / each + 1;

  gtk_label_set_max_width_chars (
    label, MIN (most, length / ((length + most - 1) / most) + SPARE_CHARACTERS));
  /* Its margin changes with the window's form too, which GTK would notice a frame late. */
  gtk_widget_queue_resize (GTK_WIDGET (label));
}

static Notice *
notice_new (AdwToastOverlay *overlay)
{
  Notice *notice = g_new0 (Notice, 1);
  /* A toast's own title is markup and one line; a cause may be long and hold anything. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, NULL);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (overlay)));

  notice->overlay = overlay;
  notice->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
  g_signal_connect_object (window, "notify::default-width", G_CALLBACK (fit_to_window),
                           notice->toast, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (notice->toast, "dismissed", G_CALLBACK (on_dismissed), notice);
  g_object_set_data_full (G_OBJECT (overlay), NOTICE_KEY, notice, notice_free);
  add_toast (overlay, g_object_ref (notice->toast));
  return notice;
}

static const Notice *
find_notice (GtkWidget *widget)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  return overlay != NULL ? g_object_get_data (G_OBJECT (overlay), NOTICE_KEY) : NULL;
}

void
tri_notice_offer (GtkWidget *widget, const char *sentence, const char *label, const char *action)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  AdwToastOverlay *overlay = find_overlay (widget);
  if (overlay == NULL)
    return;

  g_autofree char *text = g_utf8_make_valid (sentence, -1);
  Notice *notice = g_object_get_data (G_OBJECT (overlay), NOTICE_KEY);
  if (notice == NULL)
    notice = notice_new (overlay);

  GtkLabel *title = GTK_LABEL (adw_toast_get_custom_title (notice->toast));

  gtk_label_set_text (title, text);
  adw_toast_set_button_label (notice->toast, label);
  adw_toast_set_action_name (notice->toast, action);
  fit_to_window (notice->toast, NULL, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (overlay))));
  g_clear_handle_id (&notice->timeout, g_source_remove);
  notice->timeout = g_timeout_add_once (
    (label != NULL ? OFFER_MS : LEAST_MS) + strlen (text) * MS_PER_BYTE, on_timeout, notice);
  tri_announce (GTK_WIDGET (overlay), TRI_SPEECH_NOTICE, text);
}

void
tri_notice (GtkWidget *widget, const char *sentence)
{
  tri_notice_offer (widget, sentence, NULL, NULL);
}

void
tri_notice_offer_undo (GtkWidget *widget, const char *sentence)
{
  tri_notice_offer (widget, sentence, _ ("Undo"), "win.undo");
}

void
tri_notice_withdraw_undo (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  const Notice *notice = find_notice (widget);

  if (notice != NULL && adw_toast_get_button_label (notice->toast) != NULL)
    adw_toast_dismiss (notice->toast);
}

void
tri_notice_dismiss (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  const Notice *notice = find_notice (widget);

  if (notice != NULL && gtk_widget_get_width (adw_toast_get_custom_title (notice->toast)) > 0)
    adw_toast_dismiss (notice->toast);
}
