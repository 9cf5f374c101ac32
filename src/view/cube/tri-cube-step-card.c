#include "view/cube/tri-cube-step-card.h"

#include <glib/gi18n-lib.h>

#include "model/cube/narration.h"
#include "view/tri-sentence.h"
#include "words/cube/methods.h"
#include "words/cube/steps.h"

struct _TriCubeStepCard {
  AdwBin parent_instance;

  TriSentence *title;
  GtkWidget *ring_key, *place_label;
  GtkLabel *piece_label;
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

  g_type_ensure (TRI_TYPE_SENTENCE);
  gtk_widget_class_set_css_name (widget_class, "stepcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/step-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, title);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, ring_key);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, piece_label);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, place_label);
  gtk_widget_class_bind_template_child (widget_class, TriCubeStepCard, explanation);
}

static void
tri_cube_step_card_init (TriCubeStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_texts (TriCubeStepCard *self, const char *title, const char *explanation)
{
  g_object_set (self->title, "text", title, NULL);
  g_object_set (self->explanation, "text", explanation, NULL);
}

static void
show_key (TriCubeStepCard *self, const CubeMarks *marks)
{
  /* It keeps its room, so that the cube below stays still. */
  gtk_widget_set_child_visible (self->ring_key, marks->piece != 0);
  gtk_label_set_text (self->piece_label,
                      marks->destination != 0 ? _ ("the piece") : _ ("what to look for"));
  gtk_widget_set_visible (self->place_label, marks->destination != 0);
}

void
tri_cube_step_card_show (TriCubeStepCard *self, const CubeStatus *status, const CubeMarks *marks)
{
  g_return_if_fail (TRI_IS_CUBE_STEP_CARD (self));

  const CubeSolution *solution = cube_status_followed (status);
  gtk_widget_set_visible (GTK_WIDGET (self), solution != NULL);
  if (solution == NULL)
    return;

  show_key (self, marks);
  if (status->state.position == 0) {
    set_texts (self, cube_method_name (solution->method), cube_method_summary (solution->method));
  } else {
    guint step = cube_solution_step_of_move (solution, status->state.position - 1);
    const char *title =
      cube_stage_name (solution->method, cube_solution_step (solution, step)->stage);
    g_autofree char *explanation = cube_step_words (&status->names, solution, step);

    set_texts (self, title, explanation);
  }
}
