#include <string.h>

#include "io/cube/table-cache.h"
#include "model/tri-worker.h"
#include "support/cube/model.h"
#include "support/loop.h"
#include "view/cube/tri-cube-compare-dialog.h"
#include "view/cube/tri-cube-compare-row.h"
#include "view/cube/tri-cube-guide.h"

/* The first label under the widget whose text has `part` in it, or NULL. */
static GtkWidget *
find_label (GtkWidget *widget, const char *part)
{
  GtkWidget *found = NULL;

  if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), part) != NULL)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, part);
  return found;
}

static GtkWidget *
row_named (GtkWindow *dialog, const char *name)
{
  return gtk_widget_get_ancestor (find_label (GTK_WIDGET (dialog), name),
                                  TRI_TYPE_CUBE_COMPARE_ROW);
}

static GtkWindow *
open_dialog (const char *scramble)
{
  CubeStickers cube = test_cube_to_stickers (test_cube_from_moves (scramble));
  GtkWindow *dialog = tri_cube_compare_dialog_new (&cube, CUBE_COLOUR_WHITE);

  gtk_window_present (dialog);
  return dialog;
}

static guint
count_windows (void)
{
  return g_list_model_get_n_items (gtk_window_get_toplevels ());
}

static void
on_chosen (GtkWindow *dialog, guint method, guint *chosen)
{
  *chosen = method;
}

static void
test_compare_and_choose (void)
{
  GtkWindow *dialog = open_dialog ("z2 R U2 R' U' R U' R'");
  GtkWidget *layers = row_named (dialog, "Layer by layer");
  GtkWidget *bidirectional = row_named (dialog, "Bidirectional");
  guint chosen = CUBE_N_METHODS;

  TEST_WAIT_UNTIL (find_label (bidirectional, "positions searched") != NULL);
  g_assert_nonnull (find_label (bidirectional, "7 moves"));
  g_assert_nonnull (find_label (layers, "7 moves"));
  g_assert_nonnull (find_label (layers, "Top\u00a0face\u00a07"));

  g_signal_connect (dialog, "method-chosen", G_CALLBACK (on_chosen), &chosen);
  gtk_widget_activate (row_named (dialog, "CFOP"));
  g_assert_cmpuint (chosen, ==, CUBE_METHOD_CFOP);
  TEST_WAIT_UNTIL (count_windows () == 0);
}

static void
test_close_while_searching (void)
{
  GtkWindow *dialog = open_dialog ("D2 R' F L2 U B' R2 D F' U2 L B2 R U' F2 D' B L'");

  TEST_WAIT_UNTIL (find_label (row_named (dialog, "Two-phase"), "searched") != NULL);
  gtk_window_close (dialog);
  TEST_WAIT_UNTIL (count_windows () == 0);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_fewest_moves_comes_first (void)
{
  GtkWindow *dialog = open_dialog ("D2 R' F L2 U B' R2 D F' U2 L B2 R U' F2 D' B L'");
  GtkWidget *row = row_named (dialog, "Fewest moves");
  guint chosen = CUBE_N_METHODS;

  g_assert_cmpint (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)), ==, 0);
  g_assert_nonnull (find_label (row, "Choose this to search"));
  g_signal_connect (dialog, "method-chosen", G_CALLBACK (on_chosen), &chosen);
  tri_cube_compare_row_set_outcome (
    TRI_CUBE_COMPARE_ROW (row),
    &(CubeOutcome){ .result = CUBE_RESULT_TOO_FAR, .at_least = 16, .best_length = 19 });
  g_assert_nonnull (find_label (row, "16 to 19 moves"));
  g_assert_nonnull (find_label (row, "Choose this to search"));
  gtk_widget_activate (row);
  g_assert_cmpuint (chosen, ==, CUBE_METHOD_OPTIMAL);
  TEST_WAIT_UNTIL (count_windows () == 0);
  tri_worker_wait_for_all ();
}

static void
test_guide (void)
{
  GtkWidget *guide = g_object_ref_sink (tri_cube_guide_new ());

  g_assert_nonnull (find_label (guide, "43,252,003,274,489,856,000"));
  g_assert_nonnull (find_label (guide, "Rw"));
  g_assert_nonnull (find_label (guide, "Thistlethwaite"));
  g_assert_finalize_object (guide);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  table_cache_install ();
  g_test_add_func ("/cube/compare/compare-and-choose", test_compare_and_choose);
  g_test_add_func ("/cube/compare/close-while-searching", test_close_while_searching);
  g_test_add_func ("/cube/compare/fewest-moves", test_fewest_moves_comes_first);
  g_test_add_func ("/cube/guide/content", test_guide);
  return g_test_run ();
}
