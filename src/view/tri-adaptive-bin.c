#include "view/tri-adaptive-bin.h"

#include "view/style-class.h"

#define PHONE_SIDE 340 /* less a window's frame, held either way */
#define NARROW_BELOW 560
#define STACKED_BELOW 660
#define SHORT_BELOW 700

static const struct {
  const char *name;
  int longer_side, shorter_side;
} roomy_classes[] = { { "large", 1500, 950 }, { "huge", 2800, 1700 } };

struct _TriAdaptiveBin {
  AdwBin parent_instance;

  gboolean narrow, stacked;
  guint frames_until_styled; /* a window is measured before its new style classes take effect */
};

G_DEFINE_FINAL_TYPE (TriAdaptiveBin, tri_adaptive_bin, ADW_TYPE_BIN)

enum {
  PROP_NARROW = 1,
  PROP_STACKED,
  PROP_FLOW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_flag (TriAdaptiveBin *self, gboolean *flag, GParamSpec *pspec, gboolean value)
{
  if (*flag == value)
    return;
  *flag = value;
  tri_set_style_class (self, pspec->name, value);
  g_object_notify_by_pspec (G_OBJECT (self), pspec);
  if (flag == &self->stacked)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLOW]);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (--TRI_ADAPTIVE_BIN (widget)->frames_until_styled > 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
adapt (TriAdaptiveBin *self, int width, int height)
{
  if (!self->narrow && width < NARROW_BELOW) {
    if (self->frames_until_styled == 0)
      gtk_widget_add_tick_callback (GTK_WIDGET (self), count_frame, NULL, NULL);
    self->frames_until_styled = 2;
  }
  set_flag (self, &self->narrow, properties[PROP_NARROW], width < NARROW_BELOW);
  set_flag (self, &self->stacked, properties[PROP_STACKED],
            width < STACKED_BELOW || width < height);
  tri_set_style_class (self, "short", height < SHORT_BELOW);
  for (gsize i = 0; i < G_N_ELEMENTS (roomy_classes); i++)
    tri_set_style_class (self, roomy_classes[i].name,
                         MAX (width, height) >= roomy_classes[i].longer_side &&
                           MIN (width, height) >= roomy_classes[i].shorter_side);
}

static void
tri_adaptive_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  const TriAdaptiveBin *self = TRI_ADAPTIVE_BIN (widget);
  int needed = 0;

  /* The child needs less once it has been told to, so until then it is not asked. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL && self->narrow && self->frames_until_styled == 0)
    gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, &needed, NULL, NULL,
                        NULL);
  *minimum = *natural = MAX (needed, PHONE_SIDE);
}

static void
tri_adaptive_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int least = 0;

  adapt (TRI_ADAPTIVE_BIN (widget), width, height);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least), -1, NULL);
}

static void
tri_adaptive_bin_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const TriAdaptiveBin *self = TRI_ADAPTIVE_BIN (object);

  if (prop_id == PROP_FLOW)
    g_value_set_enum (value, self->stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  else if (prop_id < N_PROPS)
    g_value_set_boolean (value, prop_id == PROP_NARROW ? self->narrow : self->stacked);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_adaptive_bin_class_init (TriAdaptiveBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_adaptive_bin_get_property;
  widget_class->measure = tri_adaptive_bin_measure;
  widget_class->size_allocate = tri_adaptive_bin_size_allocate;

  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags);
  properties[PROP_STACKED] = g_param_spec_boolean ("stacked", NULL, NULL, FALSE, flags);
  properties[PROP_FLOW] =
    g_param_spec_enum ("flow", NULL, NULL, GTK_TYPE_ORIENTATION, GTK_ORIENTATION_HORIZONTAL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_adaptive_bin_init (TriAdaptiveBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
