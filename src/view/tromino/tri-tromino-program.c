#include "view/tromino/tri-tromino-program.h"

#include <glib/gi18n-lib.h>

#include "view/tromino/tri-tromino-diagram.h"
#include "words/tromino/program.h"

/* From top to bottom. */
typedef enum {
  PART_CODE,
  PART_TREE_HEADING,
  PART_TREE,
  PART_COST_HEADING,
  PART_COUNTS,
  PART_CHART,
  PART_MORAL,
  N_PARTS,
} Part;

typedef struct {
  int heights[N_PARTS]; /* 0 for a part that is left out */
  int spare;            /* negative where the parts need more than there is */
} Plan;

struct _TriTrominoProgram {
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
  GtkBox *first_row;
  GtkMenuButton *options;
  GtkLabel *tree_title, *stack_title;
  GtkButton *turn_button;
  GtkLabel *lines[TROMINO_MAX_CODE_LINES];

  TriTrominoModel *model;
  gboolean presenting, concluded, cost_first;
};

G_DEFINE_FINAL_TYPE (TriTrominoProgram, tri_tromino_program, GTK_TYPE_WIDGET)

static int
least_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
add_part (TriTrominoProgram *self, Plan *plan, Part part, int width)
{
  plan->heights[part] = least_size (self->parts[part], GTK_ORIENTATION_VERTICAL, width);
  plan->spare -= plan->heights[part];
}

static gboolean
add_part_if_it_fits (TriTrominoProgram *self, Plan *plan, Part part, int width)
{
  if (least_size (self->parts[part], GTK_ORIENTATION_VERTICAL, width) > plan->spare)
    return FALSE;
  add_part (self, plan, part, width);
  return TRUE;
}

static void
grow_diagram (TriTrominoProgram *self, Plan *plan, Part part)
{
  int room = plan->heights[part] + plan->spare;

  if (plan->heights[part] == 0)
    return;
  plan->heights[part] = tri_tromino_diagram_fit (TRI_TROMINO_DIAGRAM (self->parts[part]), room);
  plan->spare = room - plan->heights[part];
}

static Plan
plan_calls_first (TriTrominoProgram *self, int width, int height)
{
  Plan plan = { .spare = height };

  for (Part part = PART_CODE; part <= PART_TREE; part++)
    add_part (self, &plan, part, width);

  gboolean charted = add_part_if_it_fits (self, &plan, PART_COUNTS, width) &&
                     add_part_if_it_fits (self, &plan, PART_CHART, width);
  grow_diagram (self, &plan, PART_TREE);
  grow_diagram (self, &plan, PART_CHART);
  if (charted)
    add_part_if_it_fits (self, &plan, PART_MORAL, width);
  return plan;
}

static Plan
plan_cost_first (TriTrominoProgram *self, int width, int height)
{
  Plan plan = { .spare = height };

  for (Part part = PART_COST_HEADING; part <= PART_MORAL; part++)
    add_part (self, &plan, part, width);
  add_part_if_it_fits (self, &plan, PART_CODE, width);
  grow_diagram (self, &plan, PART_CHART);
  return plan;
}

static void
tri_tromino_program_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  TriTrominoProgram *self = TRI_TROMINO_PROGRAM (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (Part part = 0; part < N_PARTS; part++)
      *minimum = MAX (*minimum, least_size (self->parts[part], orientation, -1));
  else if (self->cost_first)
    *minimum = -plan_cost_first (self, for_size, 0).spare;
  else
    *minimum = -plan_calls_first (self, for_size, 0).spare;
  *natural = *minimum;
}

static GtkSizeRequestMode
tri_tromino_program_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tri_tromino_program_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TriTrominoProgram *self = TRI_TROMINO_PROGRAM (widget);
  GtkWidget *button = GTK_WIDGET (self->turn_button);
  Plan plan = plan_calls_first (self, width, height);
  gboolean crowded =
    gtk_widget_get_visible (self->parts[PART_MORAL]) && plan.heights[PART_MORAL] == 0;
  int button_width = least_size (button, GTK_ORIENTATION_HORIZONTAL, -1);
  int button_height = least_size (button, GTK_ORIENTATION_VERTICAL, -1);
  int y = 0;

  if (crowded && self->cost_first)
    plan = plan_cost_first (self, width, height);
  gtk_widget_set_child_visible (button, crowded);
  for (Part part = 0; part < N_PARTS; y += plan.heights[part++]) {
    gtk_widget_set_child_visible (self->parts[part], plan.heights[part] > 0);
    if (plan.heights[part] == 0)
      continue;
    gtk_widget_size_allocate (self->parts[part],
                              &(GtkAllocation){ 0, y, width, plan.heights[part] }, -1);
    if (part == PART_TREE_HEADING || part == PART_COST_HEADING)
      gtk_widget_size_allocate (button,
                                &(GtkAllocation){ width - button_width,
                                                  y + plan.heights[part] - button_height,
                                                  button_width, button_height },
                                -1);
  }
}

static void
set_cost_first (TriTrominoProgram *self, gboolean cost_first)
{
  self->cost_first = cost_first;
  gtk_button_set_label (self->turn_button,
                        cost_first ? C_ ("tromino", "‹ Calls") : C_ ("tromino", "Cost ›"));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_turn_clicked (TriTrominoProgram *self)
{
  set_cost_first (self, !self->cost_first);
}

static void
set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
show_code (TriTrominoProgram *self, const TrominoCode *code)
{
  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    GtkLabel *label = self->lines[i];

    gtk_widget_set_visible (GTK_WIDGET (label), i < code->count);
    if (i >= code->count)
      continue;
    gtk_label_set_label (label, code->lines[i].text);
    set_class (label, "indented", code->lines[i].indent > 0);
    set_class (label, "lit", code->lines[i].lit);
    gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    code->lines[i].lit ? _ ("The current line") : "", -1);
  }
}

static void
refresh (TriTrominoProgram *self)
{
  const TrominoTrace *trace = tri_tromino_model_get_status (self->model)->trace;
  TrominoMoment moment =
    tromino_trace_moment (trace, tri_tromino_model_get_state (self->model)->position);
  TrominoCode code = tromino_words_code (trace, &moment);
  g_autofree char *counts = tromino_words_counts (trace, &moment);

  show_code (self, &code);
  gtk_menu_button_set_label (self->options,
                             trace->schedule == TROMINO_BY_LEVEL ? _ ("By Level") : _ ("By Call"));
  gtk_widget_set_visible (GTK_WIDGET (self->options), trace->order >= 0 && !self->presenting);
  gtk_label_set_label (self->tree_title, trace->order < 0 ? _ ("Pieces") : _ ("Recursion"));
  gtk_label_set_label (self->stack_title, trace->order < 0                      ? ""
                                          : trace->schedule == TROMINO_BY_LEVEL ? _ ("Levels")
                                                                                : _ ("Call Stack"));
  gtk_label_set_label (GTK_LABEL (self->parts[PART_COUNTS]), counts);

  gtk_widget_set_visible (self->parts[PART_TREE_HEADING], trace->n_tiles > 0);
  gtk_widget_set_visible (self->parts[PART_TREE], trace->n_tiles > 0);
  gtk_widget_set_visible (self->parts[PART_COUNTS], trace->obstacle == TROMINO_OBSTACLE_NONE);
  gtk_widget_set_visible (self->parts[PART_CHART], trace->order > 0);
  gtk_widget_set_visible (self->parts[PART_MORAL], trace->order > 0);

  /* At the end the stack is empty, and a clicker alone must reach the cost. */
  gboolean concluded = moment.finished && trace->order > 0;
  if (self->concluded != concluded || (self->cost_first && trace->order <= 0))
    set_cost_first (self, concluded);
  self->concluded = concluded;
}

static void
tri_tromino_program_dispose (GObject *object)
{
  TriTrominoProgram *self = TRI_TROMINO_PROGRAM (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_TROMINO_PROGRAM);

  G_OBJECT_CLASS (tri_tromino_program_parent_class)->dispose (object);
}

static void
tri_tromino_program_class_init (TriTrominoProgramClass *klass)
{
  static const char *const ids[N_PARTS] = { "code",   "tree_heading", "tree", "cost_heading",
                                            "counts", "chart",        "moral" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_program_dispose;
  widget_class->get_request_mode = tri_tromino_program_get_request_mode;
  widget_class->measure = tri_tromino_program_measure;
  widget_class->size_allocate = tri_tromino_program_size_allocate;

  g_type_ensure (TRI_TYPE_TROMINO_DIAGRAM);
  gtk_widget_class_set_css_name (widget_class, "trominoprogram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/program.ui");
  for (Part part = 0; part < N_PARTS; part++)
    gtk_widget_class_bind_template_child_full (widget_class, ids[part], FALSE,
                                               G_STRUCT_OFFSET (TriTrominoProgram, parts) +
                                                 part * (gssize) sizeof (gpointer));
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, first_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, options);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree_title);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, stack_title);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, turn_button);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
}

static void
tri_tromino_program_init (TriTrominoProgram *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The headings stand over pictures that do not mirror. */
  gtk_widget_set_direction (self->parts[PART_TREE_HEADING], GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->parts[PART_COST_HEADING], GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->tree_title), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->stack_title), GTK_TEXT_DIR_LTR);

  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    self->lines[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "hexpand", TRUE,
                                   "css-classes", (const char *[]){ "line", NULL }, NULL);
    if (i == 0)
      gtk_box_prepend (self->first_row, GTK_WIDGET (self->lines[i]));
    else
      gtk_box_append (GTK_BOX (self->parts[PART_CODE]), GTK_WIDGET (self->lines[i]));
  }
  set_cost_first (self, FALSE);
}

void
tri_tromino_program_set_model (TriTrominoProgram *self, TriTrominoModel *model)
{
  g_return_if_fail (TRI_IS_TROMINO_PROGRAM (self) && self->model == NULL);

  self->model = g_object_ref (model);
  tri_tromino_diagram_set_up (TRI_TROMINO_DIAGRAM (self->parts[PART_TREE]),
                              TRI_TROMINO_DIAGRAM_TREE, model);
  tri_tromino_diagram_set_up (TRI_TROMINO_DIAGRAM (self->parts[PART_CHART]),
                              TRI_TROMINO_DIAGRAM_CHART, model);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (refresh), self);
  refresh (self);
}

void
tri_tromino_program_set_presenting (TriTrominoProgram *self, gboolean presenting)
{
  g_return_if_fail (TRI_IS_TROMINO_PROGRAM (self));

  if (self->presenting == presenting)
    return;
  self->presenting = presenting;
  refresh (self);
}
