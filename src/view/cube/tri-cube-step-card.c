#include "view/cube/tri-cube-step-card.h"

#include <glib/gi18n-lib.h>

#include "model/cube/narration.h"
#include "paint/cube/figures.h"
#include "view/tri-figure-view.h"
#include "view/tri-sentence.h"
#include "words/cube/methods.h"
#include "words/cube/steps.h"

struct _TriCubeStepCard {
  AdwBin parent_instance;

  TriFigureView *start;
  TriSentence *title;
  GtkWidget *ring_key;
  TriSentence *explanation;
};

G_DEFINE_FINAL_TYPE (TriCubeStepCard, tri_cube_step_card, ADW_TYPE_BIN)

static void
tri_cube_step_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_STEP_CARD);

  G_OBJECT_CLASS (tri_cube_step_card_parent_class)->dispose (object);
}

static void
tri_cube_step_card_class_init (TriCubeStepCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_step_card_dispose;

  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  g_type_ensure (TRI_TYPE_SENTENCE);
  gtk_widget_class_set_css_name (widget_class, "stepcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/step-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, start);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, title);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, ring_key);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, explanation);
}

static void
tri_cube_step_card_init (TriCubeStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_texts (TriCubeStepCard *self, const char *title, const char *explanation, gboolean has_rings)
{
  g_object_set (self->title, "text", title, NULL);
  g_object_set (self->explanation, "text", explanation, NULL);
  /* It keeps its room, so that the cube below stays still. */
  gtk_widget_set_child_visible (self->ring_key, has_rings);
}

/* The words tell what to look for before the step, while the board has moved on. */
static void
show_start (TriCubeStepCard *self, const CubeSolution *solution, guint step, const CubeLook *look)
{
  guint first = cube_solution_step (solution, step)->first_move;
  CubeScene scene = cube_scene_of_move (solution, first, first, look);

  scene.has_move = FALSE;
  scene.look.letters = FALSE;
  tri_figure_view_set_figure (
    self->start, cube_figure_new_solid (&scene, _("The cube at the start of this step")));
}

void
tri_cube_step_card_show (TriCubeStepCard *self, const CubeStatus *status, const CubeLook *look)
{
  g_return_if_fail (TRI_IS_CUBE_STEP_CARD (self));

  const CubeSolution *solution = cube_status_followed (status);
  gtk_widget_set_visible (GTK_WIDGET (self), solution != NULL);
  if (solution == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->start), status->record.position > 0);
  if (status->record.position == 0) {
    set_texts (self, cube_method_name (solution->method), cube_method_summary (solution->method),
               FALSE);
  } else {
    guint step = cube_solution_step_of_move (solution, status->record.position - 1);
    g_autofree char *title = cube_narrate_step_title (solution, step);
    g_autofree char *explanation = cube_step_words (&status->names, solution, step);

    show_start (self, solution, step, look);
    set_texts (self, title, explanation, cube_solution_step (solution, step)->destination != 0);
  }
}
