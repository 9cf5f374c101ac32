#include "view/sudoku/tri-sudoku-scan-dialog.h"

#include <glib/gi18n-lib.h>

#include "io/camera/camera.h"
#include "model/sudoku/tri-sudoku-scanner.h"
#include "view/action-map.h"
#include "view/announce.h"
#include "view/notice.h"
#include "view/picture-input.h"
#include "view/shortcuts.h"
#include "view/sudoku/tri-sudoku-review-view.h"
#include "view/tri-adaptive-bin.h"
#include "view/tri-camera-view.h"
#include "view/tri-photo-view.h"

typedef enum {
  STAGE_EMPTY,
  STAGE_CAMERA,
  STAGE_CORNERS,
  STAGE_REVIEW,
} Stage;

struct _TriSudokuScanDialog {
  AdwWindow parent_instance;

  TriSudokuScanner *scanner;
  Stage stage;

  GtkStack *stack;
  GtkWidget *camera_button;
  TriCameraView *camera_view;
  TriPhotoView *photo_view;
  TriSudokuReviewView *picture_view, *reading_view;
  GtkBox *digits;
  GtkWidget *footer, *tools, *again_button, *read_button, *accept_button;
  GtkButton *switch_button, *confirm_button;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (TriSudokuScanDialog, tri_sudoku_scan_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static const SudokuShot *
shot_of (gpointer self)
{
  return tri_sudoku_scanner_get_shot (TRI_SUDOKU_SCAN_DIALOG (self)->scanner);
}

static char *
describe (TriSudokuScanDialog *self)
{
  if (tri_sudoku_scanner_get_busy (self->scanner))
    return g_strdup (_ ("Reading the picture…"));
  if (self->stage == STAGE_REVIEW)
    return sudoku_review_describe (&shot_of (self)->review);
  if (self->stage == STAGE_CAMERA && !tri_camera_view_has_trouble (self->camera_view))
    return g_strdup (_ ("Hold the whole grid up to the camera, and keep it still."));
  if (self->stage != STAGE_CORNERS)
    return g_strdup ("");
  return g_strdup (shot_of (self)->straight == NULL
                     ? _ ("No Sudoku was found in the picture. If it shows one, drag the four "
                          "corners onto its corners.")
                     : _ ("Drag the four corners onto the Sudoku’s corners."));
}

static void
refresh_review (TriSudokuScanDialog *self)
{
  const SudokuReview *review = &shot_of (self)->review;
  const int digit = review->record.digits.cells[review->cursor];
  const gboolean doubts = sudoku_cells_any (review->doubtful);
  g_autofree char *switching = digit == 0 ? g_strdup (_ ("This Is Mine"))
                               : review->record.givens.cells[review->cursor] == 0
                                 ? g_strdup_printf (_ ("This %d Is Printed"), digit)
                                 : g_strdup_printf (_ ("This %d Is Mine"), digit);

  tri_sudoku_review_view_show_picture (self->picture_view, review, shot_of (self)->straight);
  tri_sudoku_review_view_show_reading (self->reading_view, review);
  gtk_button_set_label (self->switch_button, switching);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scan.switch", digit != 0);
  gtk_button_set_label (self->confirm_button, doubts ? _ ("It Is Right") : _ ("It All Matches"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->confirm_button),
                                  doubts ? "scan.confirm" : "scan.accept");
}

static void
refresh (TriSudokuScanDialog *self)
{
  static const char *const pages[] = { "empty", "camera", "corners", "review" };
  const SudokuShot *shot = shot_of (self);
  const gboolean reviews = self->stage == STAGE_REVIEW;
  const gboolean has_corrections = tri_sudoku_scanner_get_can_undo (self->scanner);
  g_autofree char *status = describe (self);

  gtk_stack_set_visible_child_name (self->stack, pages[self->stage]);
  tri_photo_view_show (self->photo_view, shot->photo, &shot->corners, TRUE, -1);
  if (reviews)
    refresh_review (self);
  gtk_widget_set_visible (self->tools, reviews);
  gtk_widget_set_visible (self->again_button, self->stage != STAGE_EMPTY);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scan.corners", reviews);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scan.camera",
                                 camera_is_supported () && self->stage != STAGE_CAMERA);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scan.undo", has_corrections);
  gtk_window_set_hide_on_close (GTK_WINDOW (self), has_corrections && self->stage != STAGE_CAMERA);
  gtk_widget_set_visible (self->accept_button, reviews);
  gtk_widget_set_visible (self->read_button, self->stage == STAGE_CORNERS);
  gtk_widget_set_visible (self->footer, *status != '\0');
  tri_camera_style_prompt (self->status, !reviews);
  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_SENTENCE, status);
  gtk_label_set_text (self->status, status);
}

static void
go_to (TriSudokuScanDialog *self, Stage stage)
{
  self->stage = stage;
  refresh (self);
  if (stage == STAGE_REVIEW)
    gtk_widget_grab_focus (GTK_WIDGET (self->reading_view));
  else if (stage == STAGE_CORNERS)
    gtk_widget_grab_focus (GTK_WIDGET (self->photo_view));
}

static void
on_shot_taken (TriSudokuScanDialog *self)
{
  go_to (self, shot_of (self)->straight != NULL ? STAGE_REVIEW : STAGE_CORNERS);
  if (tri_sudoku_scanner_get_can_undo (self->scanner))
    tri_notice_offer (GTK_WIDGET (self->stack), _ ("Your corrections were replaced."), _ ("Undo"),
                      "scan.undo");
}

static void
on_refused (TriSudokuScanDialog *self, const char *sentence)
{
  tri_notice (GTK_WIDGET (self->stack), sentence);
}

static gboolean
on_looked (TriSudokuScanDialog *self, const SteadyRun *run)
{
  tri_sudoku_scanner_offer (self->scanner, run);
  return FALSE;
}

static void
on_snapped (TriSudokuScanDialog *self, TriPicture *picture)
{
  tri_sudoku_scanner_open (self->scanner, picture);
}

static void
on_grid_moved (TriSudokuScanDialog *self, const PhotoGrid *grid)
{
  tri_sudoku_scanner_set_corners (self->scanner, grid);
}

static void
on_cell_chosen (TriSudokuScanDialog *self, int cell)
{
  SudokuReview review = shot_of (self)->review;

  review.cursor = cell;
  tri_sudoku_scanner_set_review (self->scanner, &review);
  gtk_widget_grab_focus (GTK_WIDGET (self->reading_view));
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *offset)
{
  const int cursor = shot_of (widget)->review.cursor;
  int down = 0, right = 0;

  g_variant_get (offset, "(ii)", &right, &down);
  on_cell_chosen (TRI_SUDOKU_SCAN_DIALOG (widget),
                  sudoku_cell_at (CLAMP (sudoku_row_of (cursor) + down, 0, SUDOKU_SIZE - 1),
                                  CLAMP (sudoku_column_of (cursor) + right, 0, SUDOKU_SIZE - 1)));
}

static void
mend_action (GtkWidget *widget, const char *name, GVariant *digit)
{
  SudokuReview review = shot_of (widget)->review;

  if (digit != NULL)
    sudoku_review_type (&review, CLAMP (g_variant_get_int32 (digit), 0, SUDOKU_SIZE));
  else if (g_str_equal (name, "scan.switch"))
    sudoku_review_switch (&review);
  else
    sudoku_review_confirm (&review);
  tri_notice_withdraw_undo (GTK_WIDGET (TRI_SUDOKU_SCAN_DIALOG (widget)->stack));
  tri_sudoku_scanner_set_review (TRI_SUDOKU_SCAN_DIALOG (widget)->scanner, &review);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriSudokuScanDialog *self = TRI_SUDOKU_SCAN_DIALOG (widget);

  tri_notice_withdraw_undo (GTK_WIDGET (self->stack));
  tri_sudoku_scanner_undo (self->scanner);
  go_to (self, STAGE_REVIEW);
}

static void
accept_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriSudokuScanDialog *self = TRI_SUDOKU_SCAN_DIALOG (widget);

  if (self->stage == STAGE_CORNERS)
    tri_sudoku_scanner_read_at_corners (self->scanner);
  if (self->stage != STAGE_REVIEW)
    return;
  g_signal_emit (self, accepted_signal, 0, &shot_of (self)->review.record);
  gtk_window_set_hide_on_close (GTK_WINDOW (self), FALSE);
  gtk_window_close (GTK_WINDOW (self));
}

static void
stage_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  go_to (TRI_SUDOKU_SCAN_DIALOG (widget),
         g_str_equal (name, "scan.camera") ? STAGE_CAMERA : STAGE_CORNERS);
}

/* A reading that is still there is gone back to, and not thrown away with the dialog. */
static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TriSudokuScanDialog *self = TRI_SUDOKU_SCAN_DIALOG (widget);

  if (self->stage != STAGE_REVIEW && shot_of (self)->straight != NULL)
    go_to (self, STAGE_REVIEW);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_pictures (GtkWidget *widget, GPtrArray *pictures)
{
  tri_sudoku_scan_dialog_open (TRI_SUDOKU_SCAN_DIALOG (widget), pictures);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tri_pictures_choose (widget, _ ("Open a Picture of a Sudoku"), FALSE, on_pictures);
}

static gboolean
is_reviewing (GtkWidget *widget)
{
  return TRI_SUDOKU_SCAN_DIALOG (widget)->stage == STAGE_REVIEW;
}

static gboolean
has_doubts (GtkWidget *widget)
{
  return is_reviewing (widget) && sudoku_cells_any (shot_of (widget)->review.doubtful);
}

#define DIGITS "0 1 2 3 4 5 6 7 8 9"

static const TriShortcut keys[] = {
  { TRI_KEYS_BOARD, NULL, "Left Right Up Down", "scan.move", TRI_ARROW_TARGETS, is_reviewing },
  { TRI_KEYS_BOARD, NULL, "Return", "scan.confirm", NULL, has_doubts },
  { TRI_KEYS_BOARD, NULL, "Return", "scan.accept" },
  { TRI_KEYS_GENERAL, NULL, DIGITS, "scan.type", DIGITS, is_reviewing },
  { TRI_KEYS_GENERAL, NULL, "period space Delete BackSpace", "scan.type", "0", is_reviewing },
  { TRI_KEYS_GENERAL, NULL, "o", "scan.switch", NULL, is_reviewing },
  { TRI_KEYS_GENERAL, NULL, "<Control>Return", "scan.accept" },
  { TRI_KEYS_GENERAL, NULL, "<Control>o", "scan.open" },
  { TRI_KEYS_GENERAL, NULL, "<Control>z", "scan.undo" },
  { TRI_KEYS_GENERAL, NULL, "Escape", "scan.cancel" },
  { 0 },
};

static void
tri_sudoku_scan_dialog_dispose (GObject *object)
{
  g_clear_object (&TRI_SUDOKU_SCAN_DIALOG (object)->scanner);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_SUDOKU_SCAN_DIALOG);

  G_OBJECT_CLASS (tri_sudoku_scan_dialog_parent_class)->dispose (object);
}

static void
tri_sudoku_scan_dialog_class_init (TriSudokuScanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_scan_dialog_dispose;

  accepted_signal = g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (TRI_TYPE_ADAPTIVE_BIN);
  g_type_ensure (TRI_TYPE_CAMERA_VIEW);
  g_type_ensure (TRI_TYPE_PHOTO_VIEW);
  g_type_ensure (TRI_TYPE_SUDOKU_REVIEW_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/scan-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, photo_view);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, picture_view);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, reading_view);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, digits);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, tools);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, again_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, read_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, accept_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, switch_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, status);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, camera_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuScanDialog, camera_view);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_looked);
  gtk_widget_class_bind_template_callback (widget_class, on_snapped);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_chosen);

  gtk_widget_class_install_action (widget_class, "scan.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "scan.corners", NULL, stage_action);
  gtk_widget_class_install_action (widget_class, "scan.camera", NULL, stage_action);
  gtk_widget_class_install_action (widget_class, "scan.move", "(ii)", move_action);
  gtk_widget_class_install_action (widget_class, "scan.type", "i", mend_action);
  gtk_widget_class_install_action (widget_class, "scan.switch", NULL, mend_action);
  gtk_widget_class_install_action (widget_class, "scan.confirm", NULL, mend_action);
  gtk_widget_class_install_action (widget_class, "scan.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "scan.accept", NULL, accept_action);
  gtk_widget_class_install_action (widget_class, "scan.cancel", NULL, cancel_action);
}

static void
tri_sudoku_scan_dialog_init (TriSudokuScanDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  for (int digit = SUDOKU_SIZE; digit >= 1; digit--)
    gtk_box_prepend (self->digits,
                     g_object_new (GTK_TYPE_BUTTON, "label", (char[]){ (char) ('0' + digit), '\0' },
                                   "focusable", FALSE, "action-target", g_variant_new_int32 (digit),
                                   "action-name", "scan.type", NULL));
  tri_shortcuts_install (keys, TRI_KEYS_BOARD, GTK_WIDGET (self->stack), widget, NULL);
  tri_shortcuts_install (keys, TRI_KEYS_GENERAL, widget, widget, NULL);
  tri_camera_view_look_for (self->camera_view, &sudoku_sighting, "scan.open");
  gtk_widget_set_visible (self->camera_button, camera_is_supported ());
  tri_pictures_accept (widget, GTK_WIDGET (self->stack), on_pictures);

  self->scanner = tri_sudoku_scanner_new ();
  g_signal_connect_swapped (self->scanner, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->scanner, "taken", G_CALLBACK (on_shot_taken), self);
  g_signal_connect_swapped (self->scanner, "refused", G_CALLBACK (on_refused), self);
  refresh (self);
}

GtkWindow *
tri_sudoku_scan_dialog_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_SCAN_DIALOG, NULL);
}

void
tri_sudoku_scan_dialog_open (TriSudokuScanDialog *self, GPtrArray *pictures)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCAN_DIALOG (self) && pictures->len > 0);

  if (pictures->len > 1)
    on_refused (self, _ ("Only the first file was opened: puzzles open one file at a time."));
  tri_sudoku_scanner_open (self->scanner, pictures->pdata[0]);
}
