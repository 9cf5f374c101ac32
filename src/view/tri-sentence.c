#include "view/tri-sentence.h"

#define SHRINK_BY 0.94F
#define SMALLEST_SCALE 0.3F

/* The height comes from the style sheet, in ems. */
struct _TriSentence {
  GtkWidget parent_instance;

  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (TriSentence, tri_sentence, GTK_TYPE_WIDGET)

enum {
  PROP_TEXT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_text (TriSentence *self, const char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (GTK_LABEL (self->label))) == 0)
    return;
  gtk_label_set_text (GTK_LABEL (self->label), text);
  /* A screen reader speaks a status whose name changes. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
tri_sentence_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = TRI_SENTENCE (widget)->label;
  int least_width = 0, label_width = 0, label_height = 0;
  float scale = 1;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  while (TRUE) {
    label_width = MAX (least_width, (int) (width / scale));
    gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, label_width, &label_height, NULL, NULL,
                        NULL);
    if (label_height * scale <= height || scale < SMALLEST_SCALE)
      break;
    scale *= SHRINK_BY;
  }
  gtk_widget_allocate (label, label_width, MAX (label_height, (int) (height / scale)), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
tri_sentence_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_TEXT)
    g_value_set_string (value, gtk_label_get_text (GTK_LABEL (TRI_SENTENCE (object)->label)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_sentence_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_TEXT)
    set_text (TRI_SENTENCE (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_sentence_dispose (GObject *object)
{
  g_clear_pointer (&TRI_SENTENCE (object)->label, gtk_widget_unparent);

  G_OBJECT_CLASS (tri_sentence_parent_class)->dispose (object);
}

static void
tri_sentence_class_init (TriSentenceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tri_sentence_get_property;
  object_class->set_property = tri_sentence_set_property;
  object_class->dispose = tri_sentence_dispose;
  widget_class->size_allocate = tri_sentence_size_allocate;

  properties[PROP_TEXT] =
    g_param_spec_string ("text", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "sentence");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
tri_sentence_init (TriSentence *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, NULL);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
}
