#include "view/cube/tri-cube-move-list.h"

#include <glib/gi18n-lib.h>

#include "view/style-class.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"

#define CHIPS_PER_ROW 8
/* Making and styling all the chips of a long solution at once would stall the window. */
#define CHIPS_PER_FRAME 24
/* The shares of the view's spare height that are kept above and below the current chip. */
#define SHARE_ABOVE 0.2
#define SHARE_BELOW 0.5

struct _TriCubeMoveList {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *stages;

  CubeSolution *solution;
  GPtrArray *chips; /* a button for each move so far, owned by its grid */
  guint position;   /* the number of the current move, from 1 */

  /* While the list is being filled. */
  guint filling_id, n_steps_added;
  GtkGrid *open_grid; /* takes the next move, unless that begins a formula or a stage */
  int n_in_grid;
};

G_DEFINE_FINAL_TYPE (TriCubeMoveList, tri_cube_move_list, ADW_TYPE_BIN)

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
add_stage_heading (TriCubeMoveList *self, CubeStage stage)
{
  guint length = cube_solution_stage_length (self->solution, stage);
  g_autofree char *count =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u move", "%u moves", length), length);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = new_label (cube_stage_name (self->solution->method, stage), "heading");
  GtkWidget *total = gtk_label_new (count);

  gtk_widget_add_css_class (heading, "stage");
  gtk_widget_add_css_class (total, "dim-label");
  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (GTK_BOX (heading), name);
  gtk_box_append (GTK_BOX (heading), total);
  gtk_box_append (self->stages, heading);
}

static void
on_chip_clicked (TriCubeMoveList *self, GtkWidget *chip)
{
  guint index;

  if (g_ptr_array_find (self->chips, chip, &index))
    gtk_widget_activate_action (GTK_WIDGET (self), "cube.seek", "u", index);
}

static void
style_chip (TriCubeMoveList *self, guint move)
{
  tri_set_style_class (self->chips->pdata[move], "made", move + 1 < self->position);
  tri_set_style_class (self->chips->pdata[move], "current", move + 1 == self->position);
}

static void
add_grid (TriCubeMoveList *self)
{
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_START, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_box_append (self->stages, grid);
  self->open_grid = GTK_GRID (grid);
  self->n_in_grid = 0;
}

/* The playback's keys reach every move, so the chips are left out of the Tab order. */
static void
add_chip (TriCubeMoveList *self, CubeMove move)
{
  int place = self->n_in_grid++;
  g_autofree char *meaning = cube_move_meaning (move);
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "label", cube_move_name (move), "focusable",
                                  FALSE, "focus-on-click", FALSE, "tooltip-text", meaning, NULL);

  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (on_chip_clicked), self);
  gtk_grid_attach (self->open_grid, chip, place % CHIPS_PER_ROW, place / CHIPS_PER_ROW, 1, 1);
  g_ptr_array_add (self->chips, chip);
  style_chip (self, self->chips->len - 1);
}

/* A formula stands whole under its name; the moves between formulas run together. */
static void
add_step (TriCubeMoveList *self, guint index)
{
  const CubeStep *step = cube_solution_step (self->solution, index);
  g_autofree char *formula = cube_step_formula_label (step);
  gboolean begins_stage =
    !cube_solution_is_plain (self->solution) &&
    (index == 0 || step->stage != cube_solution_step (self->solution, index - 1)->stage);

  if (begins_stage)
    add_stage_heading (self, step->stage);
  if (formula != NULL)
    gtk_box_append (self->stages, new_label (formula, "formula"));
  if (begins_stage || formula != NULL) {
    add_grid (self);
  } else if (self->open_grid == NULL) {
    add_grid (self);
    gtk_widget_add_css_class (GTK_WIDGET (self->open_grid), "lead-in");
  }
  for (guint move = step->first_move; move < step->first_move + step->n_moves; move++)
    add_chip (self, cube_solution_moves (self->solution)[move]);
  if (formula != NULL)
    self->open_grid = NULL;
}

static gboolean
on_tick_while_filling (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TriCubeMoveList *self = TRI_CUBE_MOVE_LIST (widget);
  guint enough = self->chips->len + CHIPS_PER_FRAME;

  while (self->n_steps_added < self->solution->steps->len) {
    if (self->chips->len >= enough)
      return G_SOURCE_CONTINUE;
    add_step (self, self->n_steps_added++);
  }
  self->filling_id = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to_current (TriCubeMoveList *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *content = gtk_widget_get_parent (GTK_WIDGET (self->stages));
  graphene_rect_t chip;

  if (self->position == 0) {
    gtk_adjustment_set_value (scroll, 0);
  } else if (self->position <= self->chips->len &&
             gtk_widget_compute_bounds (self->chips->pdata[self->position - 1], content, &chip)) {
    double spare = gtk_adjustment_get_page_size (scroll) - chip.size.height;

    gtk_adjustment_clamp_page (scroll, chip.origin.y - spare * SHARE_ABOVE,
                               chip.origin.y + chip.size.height + spare * SHARE_BELOW);
  }
}

static gboolean
on_tick_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  scroll_to_current (TRI_CUBE_MOVE_LIST (widget));
  return G_SOURCE_REMOVE;
}

/* The adjustment changes in the middle of a layout, when the chips are not yet in place. */
static void
on_resized (TriCubeMoveList *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick_after_layout, NULL, NULL);
}

static gboolean
is_same_solution (const CubeSolution *a, const CubeSolution *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->method == b->method && a->steps->len == b->steps->len &&
         a->moves->len == b->moves->len &&
         memcmp (a->moves->data, b->moves->data, a->moves->len * sizeof (CubeMove)) == 0;
}

static void
set_solution (TriCubeMoveList *self, const CubeSolution *solution)
{
  GtkWidget *child;

  if (self->filling_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->filling_id);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->stages))) != NULL)
    gtk_box_remove (self->stages, child);
  g_ptr_array_set_size (self->chips, 0);
  g_clear_pointer (&self->solution, cube_solution_free);
  self->open_grid = NULL;
  self->position = self->filling_id = self->n_steps_added = 0;
  if (solution != NULL) {
    self->solution = cube_solution_copy (solution);
    self->filling_id =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick_while_filling, NULL, NULL);
  }
}

static void
tri_cube_move_list_dispose (GObject *object)
{
  /* Otherwise the template and the bin would both unparent it. */
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_MOVE_LIST);

  G_OBJECT_CLASS (tri_cube_move_list_parent_class)->dispose (object);
}

static void
tri_cube_move_list_finalize (GObject *object)
{
  TriCubeMoveList *self = TRI_CUBE_MOVE_LIST (object);

  g_clear_pointer (&self->solution, cube_solution_free);
  g_ptr_array_unref (self->chips);

  G_OBJECT_CLASS (tri_cube_move_list_parent_class)->finalize (object);
}

static void
tri_cube_move_list_class_init (TriCubeMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_move_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = tri_cube_move_list_finalize;

  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeMoveList, scroller);
  gtk_widget_class_bind_template_child (widget_class, TriCubeMoveList, stages);
}

static void
tri_cube_move_list_init (TriCubeMoveList *self)
{
  self->chips = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}

void
tri_cube_move_list_show (TriCubeMoveList *self, const CubeSolution *solution, guint position)
{
  g_return_if_fail (TRI_IS_CUBE_MOVE_LIST (self));

  if (!is_same_solution (self->solution, solution))
    set_solution (self, solution);
  if (solution == NULL || position == self->position)
    return;

  self->position = position;
  for (guint i = 0; i < self->chips->len; i++)
    style_chip (self, i);
  scroll_to_current (self);
}
