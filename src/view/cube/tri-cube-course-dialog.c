#include "view/cube/tri-cube-course-dialog.h"

#include <glib/gi18n-lib.h>

#include "export/cube/sheets.h"
#include "model/cube/dealing.h"
#include "model/cube/tri-cube-model.h"
#include "paint/cube/figures.h"
#include "view/cube/preferences.h"
#include "view/publish.h"
#include "view/tri-figure-view.h"
#include "words/cube/course.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"

#define LIST_PICTURE 44
#define CASE_PICTURE 88

struct _TriCubeCourseDialog {
  AdwWindow parent_instance;

  GtkWidget *back_button, *lesson_buttons, *print_button, *next_button;
  GtkScrolledWindow *scroller;

  TriPage *page;
  GSettings *settings;
  CubeLook look;
  CubeColourNames names;
  guint lesson;
};

G_DEFINE_FINAL_TYPE (TriCubeCourseDialog, tri_cube_course_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
new_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkListBox *
add_list (GtkBox *body, const char *heading)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  if (heading != NULL)
    gtk_box_append (body, new_label (heading, "heading"));
  gtk_box_append (body, list);
  return GTK_LIST_BOX (list);
}

/* Takes the figure. With an action, the row activates it with `target`. Returns the row's box. */
static GtkBox *
add_row (GtkListBox *list, Figure *figure, int size, const char *words, const char *moves,
         const char *action, int target)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", action != NULL, NULL);
  GtkWidget *picture =
    g_object_new (TRI_TYPE_FIGURE_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                  "width-request", size, "height-request", size, "hexpand", FALSE, NULL);

  tri_figure_view_set_figure (TRI_FIGURE_VIEW (picture), figure);
  gtk_box_append (box, picture);
  gtk_box_append (box, GTK_WIDGET (text));
  gtk_box_append (text, new_label (words, "body"));
  if (moves != NULL)
    gtk_box_append (text, new_label (moves, "title-4"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, moves != NULL ? moves : "",
                                  -1);
  if (action != NULL) {
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", target);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  }
  gtk_list_box_append (list, row);
  return box;
}

static const char *
lesson_name (guint lesson)
{
  return lesson == 0
           ? _ ("Pieces and notation")
           : cube_stage_name (cube_lesson_get (lesson)->method, cube_lesson_get (lesson)->stage);
}

static Figure *
new_goal (TriCubeCourseDialog *self, guint lesson)
{
  if (lesson == 0)
    return cube_figure_new_move (cube_move_from_index (0), &self->look, NULL);

  const CubeDiagram goal = cube_diagram_of_goal (cube_lesson_get (lesson)->stage, &self->look);

  return cube_figure_new_diagram (&goal, NULL);
}

static void
fill_list (TriCubeCourseDialog *self, GtkBox *body)
{
  GtkListBox *list = add_list (body, cube_method_name (CUBE_METHOD_LAYERS));

  for (guint lesson = 0; lesson <= CUBE_N_LESSONS; lesson++) {
    if (lesson == CUBE_N_LAYERS_LESSONS + 1)
      list = add_list (body, _ ("Speedcubing"));

    GtkBox *row = add_row (list, new_goal (self, lesson), LIST_PICTURE, lesson_name (lesson), NULL,
                           "course.open", (int) lesson);
    if (cube_settings_get_learnt (self->settings, lesson))
      gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", _ ("✓ Learnt"), "css-classes",
                                         (const char *[]){ "success", NULL }, NULL));
  }
}

static void
fill_notation (TriCubeCourseDialog *self, GtkBox *body)
{
  static const char *const names[] = { "U", "R", "R'", "R2", "F", "D", "L", "B", "y", "x" };
  const CubeStickers solved = cube_stickers_solved ();

  gtk_box_append (body, new_label (cube_pieces_words (), "body"));
  gtk_box_append (body, new_label (cube_notation_words (), "body"));

  GtkListBox *list = add_list (body, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    CubeMove move;

    cube_move_from_name (names[i], &move);
    g_autofree char *words = cube_move_words (&self->names, &solved, move);

    add_row (list, cube_figure_new_move (move, &self->look, NULL), CASE_PICTURE, words,
             cube_move_name (move), NULL, 0);
  }
}

static void
on_learnt_toggled (TriCubeCourseDialog *self, GtkCheckButton *check)
{
  cube_settings_set_learnt (self->settings, self->lesson, gtk_check_button_get_active (check));
}

static void
fill_lesson (TriCubeCourseDialog *self, GtkBox *body)
{
  const CubeStage stage = cube_lesson_get (self->lesson)->stage;
  g_autoptr (GArray) cases = cube_lesson_cases (self->lesson, &self->names);
  g_autofree char *how = cube_lesson_words (self->lesson, &self->names);
  g_autofree char *goal = g_strdup_printf (_ ("Your goal: %s"), cube_stage_goal (stage));
  GtkWidget *learnt =
    g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("I can do this stage"), "active",
                  cube_settings_get_learnt (self->settings, self->lesson), NULL);

  add_row (add_list (body, NULL), new_goal (self, self->lesson), CASE_PICTURE, goal, NULL, NULL, 0);
  gtk_box_append (body, new_label (how, "body"));

  GtkListBox *list = cases->len > 0 ? add_list (body, _ ("Choose a case to try it")) : NULL;
  for (guint i = 0; i < cases->len; i++) {
    const CubeLessonCase *entry = &g_array_index (cases, CubeLessonCase, i);
    const CubeDiagram diagram =
      cube_diagram_of_case (&entry->cube, stage, entry->pieces, &self->look);

    add_row (list, cube_figure_new_diagram (&diagram, NULL), CASE_PICTURE, entry->words,
             entry->moves, "course.try-case", (int) i);
  }
  g_signal_connect_object (learnt, "toggled", G_CALLBACK (on_learnt_toggled), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (body, learnt);
}

static void
show (TriCubeCourseDialog *self, int lesson)
{
  GtkBox *body =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                  "css-classes", (const char *[]){ "dialog-body", "course", NULL }, NULL);

  self->lesson = CLAMP (lesson, 0, CUBE_N_LESSONS);
  if (lesson < 0)
    fill_list (self, body);
  else if (lesson == 0)
    fill_notation (self, body);
  else
    fill_lesson (self, body);
  gtk_window_set_title (GTK_WINDOW (self),
                        lesson < 0 ? _ ("Learn to Solve It") : lesson_name (self->lesson));
  gtk_scrolled_window_set_child (
    self->scroller, g_object_new (GTK_TYPE_VIEWPORT, "child", body, "scroll-to-focus", TRUE, NULL));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_visible (self->back_button, lesson >= 0);
  gtk_widget_set_visible (self->lesson_buttons, lesson > 0);
  gtk_widget_set_visible (self->print_button, lesson < 0);
  gtk_widget_set_visible (self->next_button, lesson == 0);
}

static void
open_lesson (GtkWidget *widget, const char *action, GVariant *lesson)
{
  TriCubeCourseDialog *self = TRI_CUBE_COURSE_DIALOG (widget);

  /* The row that had the focus is about to go. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  show (self, g_variant_get_int32 (lesson));
}

static void
finish_notation (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cube_settings_set_learnt (TRI_CUBE_COURSE_DIALOG (widget)->settings, 0, TRUE);
  gtk_widget_activate_action (widget, "course.open", "i", 1);
}

static void
go_to_page (GtkWidget *widget, const char *action, GVariant *index)
{
  TriCubeCourseDialog *self = TRI_CUBE_COURSE_DIALOG (widget);
  TriCubeModel *model = TRI_CUBE_MODEL (tri_page_get_model (self->page));
  const guint lesson = MAX (self->lesson, 1);
  g_autoptr (GArray) cases = cube_lesson_cases (lesson, NULL);
  const guint chosen = index != NULL ? (guint) g_variant_get_int32 (index) : G_MAXUINT;

  if (chosen < cases->len)
    tri_cube_model_replace (
      model, cube_edit_practise (tri_cube_model_get_state (model), lesson,
                                 &g_array_index (cases, CubeLessonCase, chosen).cube));
  else
    cube_deal_lesson (model, lesson, g_random_int (), g_str_equal (action, "course.example"));
  tri_page_focus_board (self->page);
  gtk_window_close (GTK_WINDOW (self));
}

static void
print_method (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriCubeCourseDialog *self = TRI_CUBE_COURSE_DIALOG (widget);
  TriPage *page = self->page;
  ExportBook *book = export_cube_method_new (&self->names, &self->look);

  gtk_window_close (GTK_WINDOW (widget));
  tri_print_book (page, book);
}

static void
tri_cube_course_dialog_dispose (GObject *object)
{
  TriCubeCourseDialog *self = TRI_CUBE_COURSE_DIALOG (object);

  g_clear_object (&self->page);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_CUBE_COURSE_DIALOG);

  G_OBJECT_CLASS (tri_cube_course_dialog_parent_class)->dispose (object);
}

static void
tri_cube_course_dialog_class_init (TriCubeCourseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_course_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/course-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeCourseDialog, back_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCourseDialog, lesson_buttons);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCourseDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCourseDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCourseDialog, scroller);
  gtk_widget_class_install_action (widget_class, "course.open", "i", open_lesson);
  gtk_widget_class_install_action (widget_class, "course.try-case", "i", go_to_page);
  gtk_widget_class_install_action (widget_class, "course.example", NULL, go_to_page);
  gtk_widget_class_install_action (widget_class, "course.practise", NULL, go_to_page);
  gtk_widget_class_install_action (widget_class, "course.next", NULL, finish_notation);
  gtk_widget_class_install_action (widget_class, "course.print", NULL, print_method);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_course_dialog_init (TriCubeCourseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = cube_settings_new ();
  self->look = cube_settings_read (self->settings).look;
}

GtkWindow *
tri_cube_course_dialog_new (TriPage *page, int lesson)
{
  TriCubeCourseDialog *self = g_object_new (TRI_TYPE_CUBE_COURSE_DIALOG, NULL);

  self->page = g_object_ref (page);
  self->names = tri_cube_model_get_status (TRI_CUBE_MODEL (tri_page_get_model (page)))->names;
  show (self, lesson);
  return GTK_WINDOW (self);
}
