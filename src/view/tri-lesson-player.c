#include "view/tri-lesson-player.h"

#include <glib/gi18n-lib.h>

#include "present/show.h"
#include "view/tri-figure-view.h"

struct _TriLessonPlayer {
  AdwBin parent_instance;

  /* NULL until the first lesson, which keeps the window's start quick. */
  TriFigureView *view;
  LessonShow *show;
};

G_DEFINE_FINAL_TYPE (TriLessonPlayer, tri_lesson_player, ADW_TYPE_BIN)

static char *
describe (const LessonShow *show, const SlideScene *scene)
{
  const Slide *slide = lesson_get_slide (show->lesson, show->slide);
  GString *words = g_string_new (scene->title);

  for (guint i = 0; slide->text != NULL && slide->text[i] != NULL; i++)
    if (!slide->gradual || i <= show->click)
      g_string_append_printf (words, "\n%s", slide->text[i]);
  if (scene->caption != NULL)
    g_string_append_printf (words, "\n%s", scene->caption);
  for (guint i = 0; scene->choices != NULL && scene->choices[i] != NULL; i++)
    if (scene->right == 0)
      g_string_append_printf (words, "\n%u: %s", i + 1, scene->choices[i]);
    else if (scene->right == i + 1)
      g_string_append_printf (g_string_append_c (words, '\n'), _ ("The answer: %s"),
                              scene->choices[i]);
  g_string_append_printf (words, "\n%s", scene->footer);
  return g_string_free (words, FALSE);
}

static void
refresh (TriLessonPlayer *self)
{
  SlideScene *scene = lesson_show_make_scene (self->show);
  g_autofree char *words = describe (self->show, scene);

  /* The words become the picture's name, and a screen reader says that whenever it changes. */
  tri_figure_view_set_figure (self->view, slide_figure_new (scene, 0, words));
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonPlayer *self = TRI_LESSON_PLAYER (widget);

  if (g_str_equal (action, "lesson.next"))
    lesson_show_forward (self->show);
  else if (g_str_equal (action, "lesson.previous"))
    lesson_show_back (self->show);
  else if (g_str_equal (action, "lesson.first"))
    lesson_show_go_to (self->show, 0, 0);
  else if (g_str_equal (action, "lesson.last"))
    lesson_show_go_to (self->show, G_MAXUINT, G_MAXUINT);
  else
    lesson_show_choose (self->show, (guint) g_variant_get_int32 (parameter));
  refresh (self);
}

/* While a question stands, a stray click does not give its answer away. */
static void
on_released (TriLessonPlayer *self, int n_presses, double x, double y)
{
  GtkWidget *view = GTK_WIDGET (self->view);

  if (lesson_show_is_asking (self->show))
    lesson_show_point (self->show, gtk_widget_get_width (view), gtk_widget_get_height (view),
                       (PaintPoint){ x, y });
  else
    lesson_show_forward (self->show);
  refresh (self);
}

static void
build (TriLessonPlayer *self)
{
  g_type_ensure (TRI_TYPE_FIGURE_VIEW);

  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/lessons/player.ui");
  GtkGesture *click = gtk_gesture_click_new ();

  self->view = TRI_FIGURE_VIEW (gtk_builder_get_object (builder, "view"));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (click));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (gtk_builder_get_object (builder, "content")));
}

static gboolean
is_unfinished (const LessonShow *show, const Lesson *lesson)
{
  if (show == NULL || lesson_show_is_at_end (show))
    return FALSE;

  g_autoptr (GBytes) given = lesson_to_bytes (show->lesson);
  g_autoptr (GBytes) asked = lesson_to_bytes (lesson);
  return g_bytes_equal (given, asked);
}

static gboolean
tri_lesson_player_grab_focus (GtkWidget *widget)
{
  TriFigureView *view = TRI_LESSON_PLAYER (widget)->view;

  return view != NULL && gtk_widget_grab_focus (GTK_WIDGET (view));
}

/* The view's figure borrows from the show, and has gone by now. */
static void
tri_lesson_player_finalize (GObject *object)
{
  g_clear_pointer (&TRI_LESSON_PLAYER (object)->show, lesson_show_free);

  G_OBJECT_CLASS (tri_lesson_player_parent_class)->finalize (object);
}

static void
tri_lesson_player_class_init (TriLessonPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_lesson_player_finalize;
  widget_class->grab_focus = tri_lesson_player_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "lessonplayer");
  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, move);
  gtk_widget_class_install_action (widget_class, "lesson.previous", NULL, move);
  gtk_widget_class_install_action (widget_class, "lesson.first", NULL, move);
  gtk_widget_class_install_action (widget_class, "lesson.last", NULL, move);
  gtk_widget_class_install_action (widget_class, "lesson.choose", "i", move);
}

static void
tri_lesson_player_init (TriLessonPlayer *self)
{
}

void
tri_lesson_player_start (TriLessonPlayer *self, const Lesson *lesson)
{
  g_return_if_fail (TRI_IS_LESSON_PLAYER (self) && lesson->slides->len > 0);

  LessonShow *earlier = NULL;

  if (self->view == NULL)
    build (self);
  if (!is_unfinished (self->show, lesson)) {
    earlier = self->show;
    self->show = lesson_show_new (lesson);
  }
  refresh (self);
  /* Only now has the view let go of the figure that borrowed from it. */
  g_clear_pointer (&earlier, lesson_show_free);
}

guint
tri_lesson_player_get_place (TriLessonPlayer *self)
{
  g_return_val_if_fail (TRI_IS_LESSON_PLAYER (self), 0);

  return self->show != NULL && !lesson_show_is_at_end (self->show) ? self->show->slide + 1 : 0;
}
