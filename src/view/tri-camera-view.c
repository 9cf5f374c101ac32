#include "view/tri-camera-view.h"

#include "config.h"
#include "model/tri-camera.h"
#include "model/tri-picture.h"
#include "paint/photo.h"
#include "view/announce.h"
#include "view/tri-figure-view.h"

struct _TriCameraView {
  AdwBin parent_instance;

  TriCamera *camera;
  const SightingKind *kind;
  GSettings *settings;
  gboolean taken;

  GtkStack *stack;
  TriFigureView *preview;
  GtkLabel *trouble;
  GtkDropDown *chooser;
  GtkWidget *controls, *snap_button, *retry_button, *open_button;
};

G_DEFINE_FINAL_TYPE (TriCameraView, tri_camera_view, ADW_TYPE_BIN)

enum {
  SIGNAL_LOOKED,
  SIGNAL_SNAPPED,
  SIGNAL_TROUBLE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
start (TriCameraView *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "camera");

  tri_camera_start (self->camera, name, self->kind);
}

static void
on_chosen (TriCameraView *self)
{
  GtkStringObject *name = gtk_drop_down_get_selected_item (self->chooser);

  if (name == NULL)
    return;
  g_settings_set_string (self->settings, "camera", gtk_string_object_get_string (name));
  start (self);
}

/* The list stays as it is while it can, since it may be in the middle of a choice. */
static void
show_cameras (TriCameraView *self, const CameraStatus *status)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->chooser));
  const guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (list));
  const guint n = status->names != NULL ? g_strv_length (status->names) : 0;
  gboolean same = n == n_listed;

  for (guint i = 0; same && i < n; i++)
    same = g_str_equal (status->names[i], gtk_string_list_get_string (list, i));
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), n > 1);
  if (same)
    return;
  g_signal_handlers_block_by_func (self->chooser, on_chosen, self);
  gtk_string_list_splice (list, 0, n_listed, (const char *const *) status->names);
  gtk_drop_down_set_selected (self->chooser, status->chosen);
  g_signal_handlers_unblock_by_func (self->chooser, on_chosen, self);
}

static void
on_changed (TriCameraView *self)
{
  const CameraStatus *status = tri_camera_get_status (self->camera);
  const gboolean has_trouble = status->trouble != NULL;

  show_cameras (self, status);
  gtk_stack_set_visible_child_name (self->stack, has_trouble ? "trouble" : "waiting");
  gtk_label_set_text (self->trouble, has_trouble ? status->trouble : "");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->controls), has_trouble
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->retry_button, has_trouble);
  gtk_widget_set_visible (self->snap_button, !has_trouble);
  gtk_widget_grab_focus (has_trouble ? self->retry_button : self->snap_button);
  if (has_trouble)
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_NOTICE, status->trouble);
  g_signal_emit (self, signals[SIGNAL_TROUBLE_CHANGED], 0);
}

static void
on_frame (TriCameraView *self)
{
  const CameraStatus *status = tri_camera_get_status (self->camera);
  const SteadyRun *run = &status->run;
  const gboolean is_seen = run->length > 0 && run->strays < 2;

  tri_figure_view_set_figure (
    self->preview,
    photo_figure_new_mirror (status->frame, is_seen ? &run->kept[run->length - 1]->grid : NULL,
                             steady_run_progress (run), self->taken));
  gtk_stack_set_visible_child_name (self->stack, "preview");
}

static void
on_looked (TriCameraView *self)
{
  g_signal_emit (self, signals[SIGNAL_LOOKED], 0, &tri_camera_get_status (self->camera)->run,
                 &self->taken);
}

static void
snap (TriCameraView *self)
{
  Photo *frame = tri_camera_get_status (self->camera)->frame;
  g_autoptr (TriPicture) picture = frame != NULL ? tri_picture_new_for_photo (frame) : NULL;

  if (picture != NULL)
    g_signal_emit (self, signals[SIGNAL_SNAPPED], 0, picture);
}

static void
tri_camera_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tri_camera_view_parent_class)->map (widget);
  start (TRI_CAMERA_VIEW (widget));
}

static void
tri_camera_view_unmap (GtkWidget *widget)
{
  TriCameraView *self = TRI_CAMERA_VIEW (widget);

  tri_camera_stop (self->camera);
  tri_figure_view_set_figure (self->preview, NULL);
  GTK_WIDGET_CLASS (tri_camera_view_parent_class)->unmap (widget);
}

static void
tri_camera_view_dispose (GObject *object)
{
  TriCameraView *self = TRI_CAMERA_VIEW (object);

  if (self->chooser != NULL)
    g_signal_handlers_disconnect_by_data (self->chooser, self);
  g_clear_object (&self->camera);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_CAMERA_VIEW);

  G_OBJECT_CLASS (tri_camera_view_parent_class)->dispose (object);
}

static void
tri_camera_view_class_init (TriCameraViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_camera_view_dispose;
  widget_class->map = tri_camera_view_map;
  widget_class->unmap = tri_camera_view_unmap;

  signals[SIGNAL_LOOKED] = g_signal_new ("looked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  signals[SIGNAL_SNAPPED] = g_signal_new ("snapped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, TRI_TYPE_PICTURE);
  signals[SIGNAL_TROUBLE_CHANGED] =
    g_signal_new ("trouble-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/camera-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, stack);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, preview);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, trouble);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, chooser);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, snap_button);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, open_button);
  gtk_widget_class_bind_template_child (widget_class, TriCameraView, controls);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, snap);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
tri_camera_view_init (TriCameraView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID);
  self->camera = tri_camera_new ();
  g_signal_connect_swapped (self->camera, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->camera, "frame", G_CALLBACK (on_frame), self);
  g_signal_connect_swapped (self->camera, "looked", G_CALLBACK (on_looked), self);
}

void
tri_camera_view_look_for (TriCameraView *self, const SightingKind *kind, const char *open_action)
{
  g_return_if_fail (TRI_IS_CAMERA_VIEW (self));

  self->kind = kind;
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->open_button), open_action);
}

gboolean
tri_camera_view_has_trouble (TriCameraView *self)
{
  g_return_val_if_fail (TRI_IS_CAMERA_VIEW (self), FALSE);

  return tri_camera_get_status (self->camera)->trouble != NULL;
}

void
tri_camera_style_prompt (GtkLabel *prompt, gboolean is_live)
{
  if (is_live)
    gtk_widget_add_css_class (GTK_WIDGET (prompt), "title-4");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (prompt), "title-4");
}
