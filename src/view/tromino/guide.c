#include "view/tromino/guide.h"

#include <glib/gi18n-lib.h>

#include "paint/tromino/scene.h"
#include "view/tri-figure-view.h"

GtkWidget *
tromino_guide_new (void)
{
  static const struct {
    const char *id;
    guint64 position;
    const char *caption;
  } pictures[] = {
    { "problem", 0, N_ ("A 4×4 board with one hole") },
    { "idea", 1, N_ ("One tile at the centre gives every quadrant a hole") },
    { "answer", 5, N_ ("The board, covered with five tiles") },
  };
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/tromino/guide.ui");
  g_autoptr (TrominoTrace) trace = tromino_trace_new (
    tromino_board_of_order (2, (TrominoCell){ 0, 3 }), TROMINO_BY_CALL, TROMINO_GRAIN_TILE);

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++) {
    TrominoScene scene = {
      .trace = trace, .position = pictures[i].position, .numbers = TRUE, .bare = TRUE
    };

    tri_figure_view_set_figure (TRI_FIGURE_VIEW (gtk_builder_get_object (builder, pictures[i].id)),
                                tromino_figure_new (&scene, _ (pictures[i].caption)));
  }

  GObject *guide = g_object_ref (gtk_builder_get_object (builder, "guide"));
  g_clear_object (&builder);
  g_object_force_floating (guide);
  return GTK_WIDGET (guide);
}
