#include "view/cube/tri-cube-repair-list.h"

#include "paint/cube/figures.h"
#include "view/tri-figure-view.h"
#include "words/cube/diagnosis.h"

#define PICTURE_WIDTH 96
#define PICTURE_HEIGHT 72

struct _TriCubeRepairList {
  AdwBin parent_instance;

  GtkListBox *rows;

  /* What the rows were made for. */
  CubeStickers cube;
  CubeLook look;
};

G_DEFINE_FINAL_TYPE (TriCubeRepairList, tri_cube_repair_list, ADW_TYPE_BIN)

static GtkWidget *
new_row (const CubeStatus *status, const CubeRepair *repair, const CubeLook *look)
{
  g_autofree char *words = cube_repair_words (&status->names, &status->cube, repair);
  CubeScene scene = cube_scene_of_stickers (&repair->result, look);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *picture;

  /* Rings would not show at this size. */
  scene.marks.dimmed = CUBE_ALL_STICKERS & ~repair->changed;
  picture = tri_figure_view_new (cube_figure_new_net (&scene, words));
  gtk_widget_set_size_request (picture, PICTURE_WIDTH, PICTURE_HEIGHT);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", words, "wrap", TRUE,
                                               "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  return row;
}

static void
on_row_activated (TriCubeRepairList *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "cube.preview", "i",
                              gtk_list_box_row_get_index (row));
}

static void
tri_cube_repair_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_REPAIR_LIST);

  G_OBJECT_CLASS (tri_cube_repair_list_parent_class)->dispose (object);
}

static void
tri_cube_repair_list_class_init (TriCubeRepairListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_repair_list_dispose;

  gtk_widget_class_set_css_name (widget_class, "repairlist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/repair-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeRepairList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
tri_cube_repair_list_init (TriCubeRepairList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
is_up_to_date (TriCubeRepairList *self, const CubeStatus *status, const CubeLook *look)
{
  return cube_stickers_equal (&self->cube, &status->cube) && cube_look_equal (&self->look, look);
}

void
tri_cube_repair_list_show (TriCubeRepairList *self, const CubeStatus *status, const CubeLook *look)
{
  g_return_if_fail (TRI_IS_CUBE_REPAIR_LIST (self));

  if (status->state.previewed < 0)
    return;
  if (!is_up_to_date (self, status, look)) {
    GtkListBoxRow *row;

    self->cube = status->cube;
    self->look = *look;
    while ((row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
      gtk_list_box_remove (self->rows, GTK_WIDGET (row));
    for (int i = 0; i < status->repairs.n; i++)
      gtk_list_box_append (self->rows, new_row (status, &status->repairs.repair[i], look));
  }
  /* The guide card speaks of the one on show. */
  for (int i = 0; i < status->repairs.n; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, i)),
                            i != status->state.previewed);
}
