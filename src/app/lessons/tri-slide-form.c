#include "app/lessons/tri-slide-form.h"

#include <glib/gi18n-lib.h>

#define CAPTION_FIELD 1
#define LINES_HEIGHT 88
#define N_USUAL_FIELDS 2 /* the rest are folded away */

static const struct {
  const char *key, *label;
  gboolean has_lines;
} fields[] = {
  { "title", N_ ("Title") },
  [CAPTION_FIELD] = { "caption",
                      N_ ("Caption: a line for each click, or empty for the page’s own words"),
                      TRUE },
  { "clicks", N_ ("Steps to click through, such as 0-5;end") },
  { "text", N_ ("Text to show as a figure"), TRUE },
  { "question", N_ ("Question to ask first") },
  { "choices", N_ ("Answers to choose from, a line each"), TRUE },
  { "answer", N_ ("Number of the right answer") },
};

struct _TriSlideForm {
  AdwBin parent_instance;

  GtkTextBuffer *buffers[G_N_ELEMENTS (fields)];
  GtkFlowBox *figures; /* of check buttons, each named by its figure's id */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (TriSlideForm, tri_slide_form, ADW_TYPE_BIN)

static guint edited_signal;

static void
on_text_changed (TriSlideForm *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  for (gsize i = 0; !self->is_filling && i < G_N_ELEMENTS (fields); i++)
    if (self->buffers[i] == buffer)
      g_signal_emit (self, edited_signal, 0, fields[i].key, text);
}

static GtkWidget *
get_figure_button (TriSlideForm *self, int index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->figures, index);

  return child != NULL ? gtk_flow_box_child_get_child (child) : NULL;
}

/* A slide takes no more figures than fit. Returns their ids as a list. */
static char *
review_figures (TriSlideForm *self)
{
  GString *ids = g_string_new (NULL);
  GtkWidget *button;
  guint count = 0;

  for (int i = 0; (button = get_figure_button (self, i)) != NULL; i++) {
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (button))) {
      g_string_append_printf (ids, "%s;", gtk_widget_get_name (button));
      count++;
    }
  }
  for (int i = 0; (button = get_figure_button (self, i)) != NULL; i++)
    gtk_widget_set_sensitive (button, count < SLIDE_MAX_FIGURES ||
                                        gtk_check_button_get_active (GTK_CHECK_BUTTON (button)));
  return g_string_free (ids, FALSE);
}

static void
on_figure_toggled (TriSlideForm *self)
{
  g_autofree char *ids = review_figures (self);

  g_signal_emit (self, edited_signal, 0, "figures", ids);
}

static void
offer_figure (TriSlideForm *self, const Slide *slide, guint figure, const SlideFigureName *name)
{
  GtkWidget *button = gtk_check_button_new_with_label (_ (name->title));

  gtk_widget_set_name (button, name->id);
  for (guint i = 0; i < slide->n_figures; i++)
    if (slide->figures[i] == figure)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (button), TRUE);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_figure_toggled), self);
  gtk_flow_box_append (self->figures, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
add_field (TriSlideForm *self, GtkBox *box, gsize index)
{
  const char *label = _ (fields[index].label);
  GtkWidget *view =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  self->buffers[index] = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_signal_connect_swapped (self->buffers[index], "changed", G_CALLBACK (on_text_changed), self);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "wrap", TRUE,
                                     "css-classes", (const char *[]){ "field-name", NULL }, NULL));
  /* By itself, a text view that wraps keeps the height of its last text. */
  gtk_box_append (
    box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vscrollbar-policy",
                       fields[index].has_lines ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL,
                       "min-content-height", fields[index].has_lines ? LINES_HEIGHT : -1, NULL));
}

static void
tri_slide_form_class_init (TriSlideFormClass *klass)
{
  edited_signal = g_signal_new ("edited", TRI_TYPE_SLIDE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "slideform");
}

static void
tri_slide_form_init (TriSlideForm *self)
{
  GtkBox *usual = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *more = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    add_field (self, i < N_USUAL_FIELDS ? usual : more, i);
  self->figures = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "min-children-per-line", 2, "max-children-per-line", 3, NULL);
  gtk_box_prepend (more, GTK_WIDGET (self->figures));
  gtk_box_append (usual, g_object_new (GTK_TYPE_EXPANDER, "label",
                                       _ ("Figures, Steps and Question"), "child", more, NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (usual));
}

void
tri_slide_form_fill (TriSlideForm *self, const Slide *slide)
{
  g_return_if_fail (TRI_IS_SLIDE_FORM (self));

  self->is_filling = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autofree char *text = slide_get_key (slide, fields[i].key);

    gtk_text_buffer_set_text (self->buffers[i], text, -1);
  }
  self->is_filling = FALSE;

  for (GtkWidget *button; (button = get_figure_button (self, 0)) != NULL;)
    gtk_flow_box_remove (self->figures, button);
  for (guint i = 0; slide->source != NULL && slide->source->figures[i].id != NULL; i++)
    if (slide_has_figure (slide, i))
      offer_figure (self, slide, i, &slide->source->figures[i]);
  offer_figure (self, slide, SLIDE_TEXT_FIGURE, &(SlideFigureName){ "text", N_ ("Text") });
  g_free (review_figures (self));
}

guint
tri_slide_form_get_caption_line (TriSlideForm *self)
{
  g_return_val_if_fail (TRI_IS_SLIDE_FORM (self), 0);

  GtkTextBuffer *buffer = self->buffers[CAPTION_FIELD];
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return (guint) gtk_text_iter_get_line (&cursor);
}
