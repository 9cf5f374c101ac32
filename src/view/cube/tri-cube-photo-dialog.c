#include "view/cube/tri-cube-photo-dialog.h"

#include <glib/gi18n-lib.h>

#include "io/camera/camera.h"
#include "model/cube/collector.h"
#include "paint/cube/brush.h"
#include "paint/cube/photo.h"
#include "paint/photo.h"
#include "view/announce.h"
#include "view/cube/tri-cube-reading-view.h"
#include "view/notice.h"
#include "view/picture-input.h"
#include "view/tri-adaptive-bin.h"
#include "view/tri-camera-view.h"
#include "view/tri-figure-view.h"
#include "view/tri-photo-view.h"
#include "vision/cube/live.h"

#define THUMBNAIL_SIZE 44
#define SWATCH_SIZE 28

struct _TriCubePhotoDialog {
  AdwWindow parent_instance;

  TriCubePhotos *photos;
  CubeLook look;
  CubeColourNames names;
  int slot; /* the one on show */
  gboolean offers_removal;
  CubeCollector collector;

  GtkBox *strip;
  GtkToggleButton *thumbnails[CUBE_N_FACES];
  GtkStack *stack;
  TriPhotoView *photo_view;
  TriCubeReadingView *reading_view;
  GtkWidget *corrections;
  GtkBox *swatches;
  GtkLabel *status;
  GtkSpinner *spinner;
  GtkWidget *doubt_button, *accept_button, *camera_button, *open_button;
  GtkToggleButton *camera_toggle;
  TriCameraView *camera_view;
};

G_DEFINE_FINAL_TYPE (TriCubePhotoDialog, tri_cube_photo_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static gboolean
is_live (TriCubePhotoDialog *self)
{
  return gtk_toggle_button_get_active (self->camera_toggle);
}

static void
refresh_thumbnail (TriCubePhotoDialog *self, int index)
{
  const CubePhotoSlot *slot = tri_cube_photos_get_slot (self->photos, index);
  GtkButton *button = GTK_BUTTON (self->thumbnails[index]);
  CubeScene scene = cube_reading_scene (slot->colour, slot->doubtful, &self->look);
  const char *format = slot->photo == NULL ? _ ("Photo %d, missing")
                       : !slot->placed     ? _ ("Photo %d, no face found")
                       : slot->doubtful    ? _ ("Photo %d, with doubtful stickers")
                                           : _ ("Photo %d");
  g_autofree char *label = g_strdup_printf (format, index + 1);
  g_autofree char *suspicion = tri_cube_photos_suspect (self->photos, index);
  g_autofree char *number = g_strdup_printf (slot->doubtful || suspicion != NULL ? "%d ?"
                                             : slot->placed                      ? "%d ✓"
                                                                                 : "%d",
                                             index + 1);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_button_get_child (button))),
                      number);
  scene.look.letters = FALSE;
  if (slot->photo != NULL && !slot->placed)
    scene.marks.wrong = CUBE_STICKER_BIT (CUBE_FACE_STICKERS / 2);
  tri_figure_view_set_figure (
    TRI_FIGURE_VIEW (gtk_widget_get_last_child (gtk_button_get_child (button))),
    slot->placed && !tri_cube_photos_has_cube (self->photos)
      ? photo_figure_new_cutout (slot->photo, &slot->grid)
      : cube_figure_new_reading (&scene));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  suspicion != NULL ? suspicion : label, -1);
  gtk_toggle_button_set_active (self->thumbnails[index],
                                index == (is_live (self) ? self->collector.wanted : self->slot));
}

/* The first doubtful sample after the selected one, going round; -1 if there is none. */
static int
next_doubt (TriCubePhotoDialog *self)
{
  const int selected =
    self->slot * CUBE_FACE_STICKERS + tri_cube_reading_view_get_cell (self->reading_view);

  for (int step = 1; step <= CUBE_N_STICKERS; step++) {
    const int sample = (selected + step) % CUBE_N_STICKERS;
    const CubePhotoSlot *slot =
      tri_cube_photos_get_slot (self->photos, sample / CUBE_FACE_STICKERS);

    if (slot->doubtful & 1U << sample % CUBE_FACE_STICKERS)
      return sample;
  }
  return -1;
}

static void
refresh_status (TriCubePhotoDialog *self)
{
  const gboolean sees = is_live (self) && !tri_camera_view_has_trouble (self->camera_view);
  g_autofree char *status =
    sees ? cube_collector_describe (&self->collector, self->photos, &self->names)
         : tri_cube_photos_describe (self->photos);

  if (sees && !g_str_equal (status, gtk_label_get_text (self->status)))
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_SENTENCE, status);
  gtk_label_set_text (self->status, status);
  tri_camera_style_prompt (self->status, sees);
}

static void
refresh (TriCubePhotoDialog *self)
{
  const CubePhotoSlot *slot = tri_cube_photos_get_slot (self->photos, self->slot);
  const gboolean busy = tri_cube_photos_get_busy (self->photos);
  CubeStickers stickers;
  CubeStickerSet doubtful;

  for (int index = 0; index < CUBE_N_FACES; index++)
    refresh_thumbnail (self, index);
  gtk_stack_set_visible_child_name (self->stack, is_live (self)        ? "camera"
                                                 : slot->photo != NULL ? "photo"
                                                                       : "empty");
  tri_photo_view_show (self->photo_view, slot->photo, &slot->grid, slot->placed,
                       tri_cube_reading_view_get_cell (self->reading_view));
  tri_cube_reading_view_show (self->reading_view, slot, &self->look, &self->names);
  gtk_widget_set_sensitive (self->corrections, slot->placed);
  refresh_status (self);
  gtk_widget_set_visible (self->doubt_button, !is_live (self) && next_doubt (self) >= 0);
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "photos.accept",
                                 tri_cube_photos_get_cube (self->photos, &stickers, &doubtful));
}

static void
show_slot (TriCubePhotoDialog *self, int index)
{
  const guint doubtful = tri_cube_photos_get_slot (self->photos, index)->doubtful;

  /* Its Remove button would now mean another photo. */
  if (self->offers_removal)
    tri_notice_withdraw_undo (GTK_WIDGET (self->stack));
  self->offers_removal = FALSE;
  self->slot = index;
  if (doubtful != 0)
    tri_cube_reading_view_select (self->reading_view, g_bit_nth_lsf (doubtful, -1));
  refresh (self);
}

/* A photo that needs its grid placed stays on show while others arrive. */
static void
on_added (TriCubePhotoDialog *self, int index)
{
  const CubePhotoSlot *shown = tri_cube_photos_get_slot (self->photos, self->slot);

  if (shown->photo != NULL && !shown->placed)
    return;
  show_slot (self, index);

  /* All six together are judged better than one alone. */
  g_autofree char *suspicion = tri_cube_photos_suspect (self->photos, index);
  self->offers_removal = suspicion != NULL && tri_cube_photos_count (self->photos) < CUBE_N_FACES;
  if (self->offers_removal)
    tri_notice_offer (GTK_WIDGET (self->stack), suspicion, _ ("Remove"), "photos.remove");
}

static void
on_changed (TriCubePhotoDialog *self)
{
  if (is_live (self) && !cube_collector_go_on (&self->collector, self->photos)) {
    gtk_toggle_button_set_active (self->camera_toggle, FALSE);
    gtk_widget_grab_focus (self->accept_button);
  }
  refresh (self);
}

static void
on_camera_toggled (TriCubePhotoDialog *self)
{
  cube_collector_clear (&self->collector);
  self->collector = cube_collector_initial ();
  if (is_live (self)) {
    tri_notice_dismiss (GTK_WIDGET (self->stack));
    g_signal_handlers_block_by_func (self->photos, on_changed, self);
    cube_collector_begin (&self->collector, self->photos, self->slot);
    g_signal_handlers_unblock_by_func (self->photos, on_changed, self);
  }
  refresh (self);
}

static gboolean
on_looked (TriCubePhotoDialog *self, const SteadyRun *run)
{
  const gboolean taken = cube_collector_offer (&self->collector, self->photos, run);

  refresh_status (self);
  return taken;
}

static void
on_snapped (TriCubePhotoDialog *self, TriPicture *picture)
{
  const int wanted = self->collector.wanted;
  g_autoptr (GPtrArray) pictures = g_ptr_array_new ();

  g_ptr_array_add (pictures, picture);
  if (wanted >= 0)
    self->collector.asked |= 1U << wanted;
  tri_cube_photos_add (self->photos, pictures, MAX (wanted, 0), wanted >= 0);
}

static void
camera_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_toggle_button_set_active (TRI_CUBE_PHOTO_DIALOG (widget)->camera_toggle, TRUE);
}

static void
on_refused (TriCubePhotoDialog *self, const char *sentence)
{
  tri_notice (GTK_WIDGET (self->stack), sentence);
}

static void
on_grid_moved (TriCubePhotoDialog *self, const PhotoGrid *grid)
{
  tri_cube_photos_set_grid (self->photos, self->slot, grid);
}

static void
correct (TriCubePhotoDialog *self, guint colour)
{
  tri_cube_photos_correct (self->photos, self->slot,
                           tri_cube_reading_view_get_cell (self->reading_view), colour);
}

static void
add_pictures (GtkWidget *widget, GPtrArray *pictures)
{
  tri_cube_photo_dialog_add (TRI_CUBE_PHOTO_DIALOG (widget), pictures);
}

static void
replace_picture (GtkWidget *widget, GPtrArray *pictures)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (widget);

  tri_cube_photos_add (self->photos, pictures, self->slot, TRUE);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const gboolean replace = g_str_equal (name, "photos.replace");

  tri_pictures_choose (widget, _ ("Open Photos of the Cube"), !replace,
                       replace ? replace_picture : add_pictures);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->thumbnails[self->slot]));
  tri_cube_photos_remove (self->photos, self->slot);
  show_slot (self, self->slot);
}

static void
start_over_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (widget);

  for (int index = 0; index < CUBE_N_FACES; index++)
    tri_cube_photos_remove (self->photos, index);
  show_slot (self, 0);
}

static void
correct_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  correct (TRI_CUBE_PHOTO_DIALOG (widget), g_variant_get_uint32 (parameter));
}

static void
next_doubt_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (widget);
  const int sample = next_doubt (self);

  if (sample < 0)
    return;
  show_slot (self, sample / CUBE_FACE_STICKERS);
  tri_cube_reading_view_select (self->reading_view, sample % CUBE_FACE_STICKERS);
  gtk_widget_grab_focus (GTK_WIDGET (self->reading_view));
}

static void
accept_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (widget);
  CubeStickers stickers;
  CubeStickerSet doubtful;

  if (!tri_cube_photos_get_cube (self->photos, &stickers, &doubtful))
    return;
  g_signal_emit (self, accepted_signal, 0, &stickers, doubtful);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_thumbnail_toggled (TriCubePhotoDialog *self, GtkToggleButton *button)
{
  for (int index = 0; index < CUBE_N_FACES; index++)
    if (self->thumbnails[index] == button && gtk_toggle_button_get_active (button) &&
        index != (is_live (self) ? self->collector.wanted : self->slot)) {
      self->slot = index;
      gtk_toggle_button_set_active (self->camera_toggle, FALSE);
      show_slot (self, index);
    }
}

static GtkWidget *
figure_view_new (Figure *figure, int size)
{
  GtkWidget *view = tri_figure_view_new (figure);

  gtk_widget_set_size_request (view, size, size);
  return view;
}

static void
add_thumbnail (TriCubePhotoDialog *self, int index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_box_append (box, gtk_label_new (NULL));
  gtk_box_append (box, figure_view_new (NULL, THUMBNAIL_SIZE));
  self->thumbnails[index] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                          "group", self->thumbnails[0], NULL);
  g_signal_connect_swapped (self->thumbnails[index], "toggled", G_CALLBACK (on_thumbnail_toggled),
                            self);
  gtk_box_append (self->strip, GTK_WIDGET (self->thumbnails[index]));
}

static void
add_swatch (TriCubePhotoDialog *self, CubeColour colour)
{
  g_autofree char *label =
    g_strdup_printf (_ ("Make the sticker %s"), cube_colour_name (&self->names, colour));
  GtkWidget *button = g_object_new (
    GTK_TYPE_BUTTON, "child",
    figure_view_new (cube_figure_new_swatch (colour, &self->look), SWATCH_SIZE), "has-frame", FALSE,
    "focus-on-click", FALSE, "tooltip-text", label, "action-target", g_variant_new_uint32 (colour),
    "action-name", "photos.correct", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_add_css_class (button, "image-button");
  gtk_box_append (self->swatches, button);
}

static gboolean
is_usual_look (const CubeLook *look)
{
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    const PaintColour a = look->colours[colour], b = cube_look_default ()->colours[colour];

    if (ABS (a.red - b.red) + ABS (a.green - b.green) + ABS (a.blue - b.blue) > 0.02)
      return FALSE;
  }
  return TRUE;
}

static void
tri_cube_photo_dialog_dispose (GObject *object)
{
  TriCubePhotoDialog *self = TRI_CUBE_PHOTO_DIALOG (object);

  if (self->photos != NULL)
    g_signal_handlers_disconnect_by_data (self->photos, self);
  g_clear_object (&self->photos);
  cube_collector_clear (&self->collector);

  G_OBJECT_CLASS (tri_cube_photo_dialog_parent_class)->dispose (object);
}

static void
tri_cube_photo_dialog_class_init (TriCubePhotoDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_photo_dialog_dispose;

  accepted_signal = g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT64);

  g_type_ensure (TRI_TYPE_PHOTO_VIEW);
  g_type_ensure (TRI_TYPE_CUBE_READING_VIEW);
  g_type_ensure (TRI_TYPE_ADAPTIVE_BIN);
  g_type_ensure (TRI_TYPE_CAMERA_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/photo-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, strip);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, photo_view);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, reading_view);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, corrections);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, swatches);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, status);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, doubt_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, accept_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, camera_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, camera_toggle);
  gtk_widget_class_bind_template_child (widget_class, TriCubePhotoDialog, camera_view);
  gtk_widget_class_bind_template_callback (widget_class, on_camera_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_looked);
  gtk_widget_class_bind_template_callback (widget_class, on_snapped);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_moved);
  gtk_widget_class_bind_template_callback (widget_class, correct);
  gtk_widget_class_bind_template_callback (widget_class, refresh);

  gtk_widget_class_install_action (widget_class, "photos.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "photos.replace", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "photos.camera", NULL, camera_action);
  gtk_widget_class_install_action (widget_class, "photos.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "photos.start-over", NULL, start_over_action);
  gtk_widget_class_install_action (widget_class, "photos.correct", "u", correct_action);
  gtk_widget_class_install_action (widget_class, "photos.next-doubt", NULL, next_doubt_action);
  gtk_widget_class_install_action (widget_class, "photos.accept", NULL, accept_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "photos.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "photos.accept", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_photo_dialog_init (TriCubePhotoDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int index = 0; index < CUBE_N_FACES; index++)
    add_thumbnail (self, index);
  self->collector = cube_collector_initial ();
  tri_camera_view_look_for (self->camera_view, &cube_face_sighting, "photos.open");
  gtk_widget_set_visible (GTK_WIDGET (self->camera_toggle), camera_is_supported ());
  gtk_widget_set_visible (self->camera_button, camera_is_supported ());
  gtk_window_set_focus (GTK_WINDOW (self),
                        camera_is_supported () ? self->camera_button : self->open_button);
  tri_pictures_accept (GTK_WIDGET (self), GTK_WIDGET (self->stack), add_pictures);
}

TriCubePhotoDialog *
tri_cube_photo_dialog_new (const guint32 rgb[CUBE_N_COLOURS], TriCubePhotos *unfinished)
{
  TriCubePhotoDialog *self = g_object_new (TRI_TYPE_CUBE_PHOTO_DIALOG, NULL);

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    self->look.colours[colour] = (PaintColour) PAINT_RGB (rgb[colour]);
  self->look.letters = TRUE;
  self->names = cube_colour_names_from_rgb (rgb);
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    add_swatch (self, cube_brush_order[i]);

  self->photos = unfinished != NULL ? g_object_ref (unfinished) : tri_cube_photos_new ();
  /* Cameras see the usual colours otherwise than the screen shows them, and the scan knows how. */
  tri_cube_photos_set_look (self->photos, is_usual_look (&self->look) ? NULL : rgb);
  g_signal_connect_swapped (self->photos, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->photos, "added", G_CALLBACK (on_added), self);
  g_signal_connect_swapped (self->photos, "refused", G_CALLBACK (on_refused), self);
  while (self->slot < CUBE_N_FACES - 1 &&
         tri_cube_photos_get_slot (self->photos, self->slot)->placed)
    self->slot++;
  refresh (self);
  if (tri_cube_photos_count (self->photos) > 0)
    tri_notice_offer (GTK_WIDGET (self->stack), _ ("The faces so far were kept."), _ ("Start Over"),
                      "photos.start-over");
  return self;
}

void
tri_cube_photo_dialog_add (TriCubePhotoDialog *self, const GPtrArray *pictures)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTO_DIALOG (self));

  gtk_toggle_button_set_active (self->camera_toggle, FALSE);
  tri_cube_photos_add (self->photos, pictures, self->slot, FALSE);
}

TriCubePhotos *
tri_cube_photo_dialog_get_photos (TriCubePhotoDialog *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTO_DIALOG (self), NULL);

  return self->photos;
}
