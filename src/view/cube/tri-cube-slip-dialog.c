#include "view/cube/tri-cube-slip-dialog.h"

#include <glib/gi18n-lib.h>

#include "io/camera/camera.h"
#include "model/cube/photo-guess.h"
#include "paint/cube/brush.h"
#include "paint/cube/figures.h"
#include "paint/cube/net.h"
#include "solver/cube/entry/place.h"
#include "view/announce.h"
#include "view/cube/preferences.h"
#include "view/cube/tri-cube-photo-dialog.h"
#include "view/dialog.h"
#include "view/tri-figure-view.h"
#include "words/cube/moves.h"
#include "words/list.h"

#define SWATCH_SIZE 40

struct _TriCubeSlipDialog {
  AdwWindow parent_instance;

  GtkLabel *sentence;
  TriFigureView *picture;
  GtkBox *palette;
  GtkWidget *camera_button, *carry_on_button, *back_button;
  GtkButton *enter_button;

  TriCubeModel *model;
  TriCubePhotos *photos;      /* of a scan that has not named the slip yet */
  GArray *guesses, *matching; /* CubeGuess */
  CubeScene known;            /* its cursor is -1 once nothing more is asked */
  GArray *given;              /* int: the stickers that the cursor has left, in order */
};

G_DEFINE_FINAL_TYPE (TriCubeSlipDialog, tri_cube_slip_dialog, ADW_TYPE_WINDOW)

static void
paint_face (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer data)
{
  const CubeScene *scene = data;

  cube_face_paint (cr, (PaintRect){ 0, 0, width, height }, palette, scene,
                   cube_sticker_face (scene->cursor));
}

static void
refresh (TriCubeSlipDialog *self)
{
  const CubeStatus *status = tri_cube_model_get_status (self->model);
  const gboolean asks = self->known.cursor >= 0, found = !asks && self->matching->len > 0;
  g_autofree char *sentence = NULL;
  Figure *figure;

  if (asks) {
    const CubeStickers held =
      cube_entry_held (&self->known.stickers, cube_sticker_face (self->known.cursor));

    sentence =
      words_then (g_strdup (self->given->len < CUBE_FACE_STICKERS ? _ ("Turn no layer.")
                                                                  : _ ("One more face will tell.")),
                  cube_face_hold_words (&status->names, &held));
    figure = figure_new (paint_face, g_memdup2 (&self->known, sizeof self->known), g_free, 1, NULL);
  } else if (found) {
    const CubeGuess *guess = &g_array_index (self->matching, CubeGuess, 0);

    sentence = words_then (cube_guess_words (guess, status->state.position),
                           cube_hold_words (&status->names, &guess->cube));
    sentence = words_then (sentence, g_strdup (_ ("Does it look like this?")));
    figure = cube_figure_new_state (&guess->cube, 0, &self->known.look, NULL);
  } else {
    sentence = g_strdup (
      _ ("No single slip gives these colours. Correct them, or enter the rest of the cube."));
    figure = cube_figure_new_net (&self->known, NULL);
  }
  if (!g_str_equal (sentence, gtk_label_get_text (self->sentence)))
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_SENTENCE, sentence);
  gtk_label_set_text (self->sentence, sentence);
  gtk_button_set_label (self->enter_button,
                        found ? _ ("No, Enter All Faces") : _ ("Enter All Faces"));
  tri_figure_view_set_figure (self->picture, figure);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), asks);
  gtk_widget_set_visible (self->camera_button, !found && camera_is_supported ());
  gtk_widget_set_visible (self->carry_on_button, found);
  gtk_widget_set_sensitive (self->back_button, self->given->len > 0);
  if (found)
    gtk_widget_grab_focus (self->carry_on_button);
}

static void
ask_next_face (TriCubeSlipDialog *self)
{
  g_clear_pointer (&self->matching, g_array_unref);
  self->matching = cube_guesses_matching (self->guesses, &self->known.stickers);
  self->known.cursor =
    self->matching->len > 1
      ? cube_guesses_best_face (self->matching, &self->known.stickers) * CUBE_FACE_STICKERS
      : -1;
}

/* The centre keeps its colour, whatever is given for it. */
static void
give (TriCubeSlipDialog *self, CubeColour colour)
{
  const int sticker = self->known.cursor;

  if (sticker < 0)
    return;
  if (!cube_sticker_is_centre (sticker))
    self->known.stickers.colour[sticker] = colour;
  g_array_append_val (self->given, sticker);
  if (++self->known.cursor % CUBE_FACE_STICKERS == 0)
    ask_next_face (self);
  refresh (self);
}

/* As on the page, typing gives all nine stickers of a face. Clicking passes over the centre. */
static void
on_colour (GtkWidget *widget, const char *action, GVariant *colour)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);

  give (self, g_variant_get_uint32 (colour) % CUBE_N_COLOURS);
  if (g_str_equal (action, "slip.click") && self->known.cursor >= 0 &&
      cube_sticker_is_centre (self->known.cursor))
    give (self, CUBE_COLOUR_UNPAINTED);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);

  if (self->given->len == 0)
    return;
  do {
    self->known.cursor = g_array_index (self->given, int, self->given->len - 1);
    g_array_set_size (self->given, self->given->len - 1);
  } while (cube_sticker_is_centre (self->known.cursor));
  self->known.stickers.colour[self->known.cursor] = CUBE_COLOUR_UNPAINTED;
  refresh (self);
}

static void
carry_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);

  if (self->matching->len > 0 && tri_cube_model_get_state (self->model)->solution != NULL)
    tri_cube_model_carry_on (self->model, &g_array_index (self->matching, CubeGuess, 0));
  gtk_window_close (GTK_WINDOW (self));
}

static void
enter_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);

  tri_cube_model_edit (self->model, cube_edit_enter_again (tri_cube_model_get_state (self->model),
                                                           &self->known.stickers));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_face_seen (GtkWindow *scanner)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (gtk_window_get_transient_for (scanner));
  const CubeGuess *guess = self != NULL && self->photos != NULL
                             ? cube_guess_from_photos (self->guesses, self->photos)
                             : NULL;

  if (guess == NULL)
    return;
  g_array_set_size (self->matching, 0);
  g_array_append_vals (self->matching, guess, 1);
  g_clear_object (&self->photos);
  self->known.cursor = -1;
  refresh (self);
  tri_close_dialog_soon (scanner);
}

/* No slip explains it, so the cube starts afresh from how it is. */
static void
on_cube_seen (TriCubeSlipDialog *self, const CubeStickers *cube, CubeStickerSet doubtful)
{
  tri_cube_model_replace (
    self->model, cube_edit_set_cube (tri_cube_model_get_state (self->model), cube, doubtful));
  tri_close_dialog_soon (GTK_WINDOW (self));
}

static void
scan (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);
  g_autoptr (GSettings) settings = cube_settings_new ();
  const CubePreferences preferences = cube_settings_read (settings);
  TriCubePhotoDialog *scanner = tri_cube_photo_dialog_new (preferences.rgb, self->photos);

  g_set_object (&self->photos, tri_cube_photo_dialog_get_photos (scanner));
  g_signal_connect_object (self->photos, "changed", G_CALLBACK (on_face_seen), scanner,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scanner, "accepted", G_CALLBACK (on_cube_seen), widget,
                           G_CONNECT_SWAPPED);
  tri_present_dialog (GTK_WINDOW (scanner), widget);
  gtk_widget_activate_action (GTK_WIDGET (scanner), "photos.camera", NULL);
}

static void
tri_cube_slip_dialog_dispose (GObject *object)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (object);

  g_clear_object (&self->model);
  g_clear_object (&self->photos);
  g_clear_pointer (&self->guesses, g_array_unref);
  g_clear_pointer (&self->matching, g_array_unref);
  g_clear_pointer (&self->given, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_SLIP_DIALOG);

  G_OBJECT_CLASS (tri_cube_slip_dialog_parent_class)->dispose (object);
}

static void
tri_cube_slip_dialog_class_init (TriCubeSlipDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_slip_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/slip-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, sentence);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, palette);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, carry_on_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, back_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, enter_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, camera_button);
  gtk_widget_class_install_action (widget_class, "slip.scan", NULL, scan);
  gtk_widget_class_install_action (widget_class, "slip.type", "u", on_colour);
  gtk_widget_class_install_action (widget_class, "slip.click", "u", on_colour);
  gtk_widget_class_install_action (widget_class, "slip.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "slip.carry-on", NULL, carry_on);
  gtk_widget_class_install_action (widget_class, "slip.enter-again", NULL, enter_again);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "slip.back", NULL);
  for (guint colour = 0; colour < CUBE_N_COLOURS; colour++)
    gtk_widget_class_add_binding_action (widget_class, g_ascii_tolower (cube_look_letter (colour)),
                                         0, "slip.type", "u", colour);
}

static void
tri_cube_slip_dialog_init (TriCubeSlipDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->given = g_array_new (FALSE, FALSE, sizeof (int));
}

static void
add_swatch (TriCubeSlipDialog *self, CubeColour colour, const char *name)
{
  GtkWidget *swatch = tri_figure_view_new (cube_figure_new_swatch (colour, &self->known.look));
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "child", swatch, "has-frame", FALSE, "action-target",
                  g_variant_new_uint32 (colour), "action-name", "slip.click", NULL);

  gtk_widget_set_size_request (swatch, SWATCH_SIZE, SWATCH_SIZE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (self->palette, button);
}

GtkWindow *
tri_cube_slip_dialog_new (TriCubeModel *model, const CubeLook *look)
{
  const CubeStatus *status = tri_cube_model_get_status (model);

  g_return_val_if_fail (status->state.solution != NULL, NULL);

  TriCubeSlipDialog *self = g_object_new (TRI_TYPE_CUBE_SLIP_DIALOG, NULL);

  self->model = g_object_ref (model);
  self->guesses = cube_guesses_new (status->state.solution, status->state.position);
  self->known = cube_scene_of_stickers (&status->cube, look);
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
    if (!cube_sticker_is_centre (sticker))
      self->known.stickers.colour[sticker] = CUBE_COLOUR_UNPAINTED;
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    add_swatch (self, cube_brush_order[i], cube_colour_name (&status->names, cube_brush_order[i]));
  ask_next_face (self);
  refresh (self);
  return GTK_WINDOW (self);
}
