#include "view/cube/dialogs.h"

#include "export/cube/sheets.h"
#include "view/cube/preferences.h"
#include "view/cube/tri-cube-colours-dialog.h"
#include "view/cube/tri-cube-compare-dialog.h"
#include "view/cube/tri-cube-course-dialog.h"
#include "view/cube/tri-cube-legend.h"
#include "view/cube/tri-cube-pattern-dialog.h"
#include "view/cube/tri-cube-photo-dialog.h"
#include "view/cube/tri-cube-slip-dialog.h"
#include "view/cube/tri-cube-table-dialog.h"
#include "view/dialog.h"
#include "view/publish.h"
#include "vision/cube/finder.h"
#include "vision/cube/sample.h"

#define UNFINISHED_KEY "unfinished-photos"

static TriCubeModel *
model_of (TriPage *page)
{
  return TRI_CUBE_MODEL (tri_page_get_model (page));
}

static CubePreferences
read_preferences (void)
{
  g_autoptr (GSettings) settings = cube_settings_new ();

  return cube_settings_read (settings);
}

static void
present (TriPage *page, GtkWindow *dialog)
{
  tri_playback_set_playing (tri_puzzle_model_get_playback (tri_page_get_model (page)), FALSE);
  tri_present_dialog (dialog, GTK_WIDGET (page));
}

static void
show_slips (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  CubePreferences preferences = read_preferences ();

  tri_worker_cancel (tri_puzzle_model_get_worker (tri_page_get_model (page)));
  present (page, tri_cube_slip_dialog_new (model_of (page), &preferences.look));
}

static void
show_course (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  present (page, tri_cube_course_dialog_new (page, -1));
}

static void
show_patterns (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubePreferences preferences = read_preferences ();

  present (page, tri_cube_pattern_dialog_new (model_of (page), &preferences.look));
}

/* So many on from the one that is being practised. */
static void
show_lesson (GSimpleAction *action, GVariant *offset, gpointer page)
{
  gint64 lesson =
    (gint64) tri_cube_model_get_state (model_of (page))->lesson + g_variant_get_int32 (offset);

  present (page, tri_cube_course_dialog_new (page, (int) CLAMP (lesson, 0, CUBE_N_LESSONS)));
}

static void
publish_solution (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeStatus *status = tri_cube_model_get_status (model_of (page));
  const CubePreferences preferences = read_preferences ();
  g_autofree char *name = g_strconcat (tri_page_get_title (page), ".pdf", NULL);

  if (status->state.solution == NULL)
    return;

  ExportBook *book =
    export_cube_solution_new (status->state.solution, &status->names, &preferences.look);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "handout"))
    tri_export_book (page, book, name);
  else
    tri_print_book (page, book);
}

static void
show_colours (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  present (page, tri_cube_colours_dialog_new ());
}

/* A search that improves would not find the row's answer again, so that answer is taken. */
static void
on_method_chosen (TriCubeModel *model, guint method, TriCubeCompareDialog *dialog)
{
  const CubeSolution *shown = tri_cube_compare_dialog_get_solution (dialog, method);

  if (shown != NULL && cube_method_get (method)->improves) {
    tri_cube_model_edit (
      model, cube_edit_follow (tri_cube_model_get_state (model), cube_solution_copy (shown)));
    return;
  }
  tri_cube_model_set_method (model, method);
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
}

static void
show_comparison (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeStatus *status = tri_cube_model_get_status (model_of (page));
  const CubeSolution *followed = status->state.solution;
  CubeStickers cube = cube_status_cube_to_solve (status);
  GtkWindow *dialog = tri_cube_compare_dialog_new (&cube, status->cross_colour);

  /* The answer on the page stops changing, and stands in its method's row. */
  tri_worker_cancel (tri_puzzle_model_get_worker (tri_page_get_model (page)));
  tri_puzzle_model_changed (tri_page_get_model (page));
  if (followed != NULL && cube_stickers_equal (&followed->start, &cube) &&
      cube_solution_solves (followed))
    tri_cube_compare_dialog_set_solution (TRI_CUBE_COMPARE_DIALOG (dialog), followed);
  g_signal_connect_object (dialog, "method-chosen", G_CALLBACK (on_method_chosen), model_of (page),
                           G_CONNECT_SWAPPED);
  present (page, dialog);
}

static void
show_large_table (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  present (page, tri_cube_table_dialog_new (model_of (page)));
}

static void
show_notation (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/cube/notation-dialog.ui");

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "legend")), tri_cube_legend_new ());
  present (page, GTK_WINDOW (gtk_builder_get_object (builder, "dialog")));
}

static void
on_photos_accepted (TriPage *page, const CubeStickers *cube, CubeStickerSet doubtful)
{
  TriCubeModel *model = model_of (page);

  g_object_set_data (G_OBJECT (page), UNFINISHED_KEY, NULL);
  /* Another puzzle's picture may have turned the page meanwhile. */
  gtk_widget_activate_action (GTK_WIDGET (page), "win.page", "s", "cube");
  tri_cube_model_replace (model,
                          cube_edit_set_cube (tri_cube_model_get_state (model), cube, doubtful));
}

/* The faces of a scan that was closed are kept, if they leave room for the pictures that come. */
static TriCubePhotoDialog *
present_photo_dialog (TriPage *page, guint n_coming)
{
  CubePreferences preferences = read_preferences ();
  TriCubePhotos *kept = g_object_get_data (G_OBJECT (page), UNFINISHED_KEY);
  const gboolean goes_on = kept != NULL && tri_cube_photos_count (kept) + n_coming <= CUBE_N_FACES;
  TriCubePhotoDialog *dialog = tri_cube_photo_dialog_new (preferences.rgb, goes_on ? kept : NULL);

  g_object_set_data_full (G_OBJECT (page), UNFINISHED_KEY,
                          g_object_ref (tri_cube_photo_dialog_get_photos (dialog)), g_object_unref);
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_photos_accepted), page,
                           G_CONNECT_SWAPPED);
  present (page, GTK_WINDOW (dialog));
  return dialog;
}

static void
show_photos (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  present_photo_dialog (page, 0);
}

/* Any squared paper has nine white stickers. */
TriClaim
cube_dialogs_claim_picture (const Photo *photo)
{
  CubeSample samples[CUBE_FACE_STICKERS];
  PhotoGrid grid;

  if (!photo_find_face (photo, &grid))
    return TRI_CLAIM_NONE;
  photo_sample_face (photo, &grid, samples);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    if (cube_sample_guess (samples[cell], NULL) != CUBE_COLOUR_WHITE)
      return TRI_CLAIM_SURE;
  return TRI_CLAIM_PERHAPS;
}

void
cube_dialogs_take_pictures (TriPage *page, GPtrArray *pictures)
{
  GtkWindow *open = tri_raise_dialog (TRI_TYPE_CUBE_PHOTO_DIALOG);

  tri_cube_photo_dialog_add (open != NULL ? TRI_CUBE_PHOTO_DIALOG (open)
                                          : present_photo_dialog (page, pictures->len),
                             pictures);
}

void
cube_dialogs_add_actions (GActionMap *actions, TriPage *page)
{
  static const GActionEntry entries[] = {
    { "course", show_course },       { "lesson", show_lesson, "i" },
    { "handout", publish_solution }, { "print-solution", publish_solution },
    { "photos", show_photos },       { "slip", show_slips },
    { "colours", show_colours },     { "compare", show_comparison },
    { "notation", show_notation },   { "large-table", show_large_table },
    { "patterns", show_patterns },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
}
