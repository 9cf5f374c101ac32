#include "app/lessons/tri-lessons-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/help.h"
#include "app/lessons/lessons.h"
#include "app/lessons/tri-lesson-editor.h"
#include "io/files.h"
#include "io/own-lessons.h"
#include "present/built-in.h"
#include "view/dialog.h"
#include "view/notice.h"

/* An action's target counts through the built-in lessons, and on through the person's own. */
struct _TriLessonsDialog {
  AdwWindow parent_instance;

  GtkListBox *built_in_list, *own_list;

  TriWindow *window;
  GPtrArray *built_in, *own;
  GFile *removed; /* the last */
};

G_DEFINE_FINAL_TYPE (TriLessonsDialog, tri_lessons_dialog, ADW_TYPE_WINDOW)

static void
add_item (GMenu *menu, const char *label, const char *action, guint index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", index);
  g_menu_append_item (menu, item);
}

static void
add_row (TriLessonsDialog *self, guint index, const char *title, const char *subtitle)
{
  gboolean is_own = index >= self->built_in->len;
  g_autoptr (GMenu) menu = g_menu_new ();
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, NULL);
  GtkWidget *more =
    g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                  "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("More Options"), NULL);

  add_item (menu, _ ("Present"), "lessons.present", index);
  add_item (menu, is_own ? _ ("Edit") : _ ("Edit a Copy"), "lessons.edit", index);
  add_item (menu, _ ("Export as PDF…"), "lessons.export", index);
  if (is_own)
    add_item (menu, _ ("Remove"), "lessons.remove", index);
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (more), G_MENU_MODEL (menu));
  gtk_popover_set_has_arrow (gtk_menu_button_get_popover (GTK_MENU_BUTTON (more)), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (more), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("More Options"), -1);

  g_object_set (row, "title", title, "subtitle", subtitle, "icon-name",
                is_own ? "document-edit-symbolic" : "media-playback-start-symbolic", NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row),
                                  is_own ? "lessons.edit" : "lessons.present");
  adw_action_row_add_suffix (row, more);
  gtk_list_box_append (is_own ? self->own_list : self->built_in_list, GTK_WIDGET (row));
}

static void
list_own (TriLessonsDialog *self)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->own_list, 0)) != NULL;)
    gtk_list_box_remove (self->own_list, GTK_WIDGET (row));
  g_clear_pointer (&self->own, g_ptr_array_unref);
  self->own = own_lessons_list ();
  for (guint i = 0; i < self->own->len; i++) {
    const OwnLesson *lesson = self->own->pdata[i];
    guint count = lesson->slides != NULL ? g_strv_length (lesson->slides) : 0;
    g_autofree char *size = g_strdup_printf (ngettext ("%u slide", "%u slides", count), count);

    add_row (self, self->built_in->len + i, lesson->title,
             lesson->slides != NULL ? size : _ ("It cannot be read."));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->own_list), self->own->len > 0);
}

static GFile *
find_own (TriLessonsDialog *self, guint index)
{
  guint place = index - self->built_in->len;

  return index >= self->built_in->len && place < self->own->len
           ? ((const OwnLesson *) self->own->pdata[place])->file
           : NULL;
}

static void
use (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonsDialog *self = TRI_LESSONS_DIALOG (widget);
  guint index = g_variant_get_uint32 (parameter);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GFile) own = NULL;

  if (index < self->built_in->len) {
    contents = g_bytes_ref (((const BuiltInLesson *) self->built_in->pdata[index])->contents);
    own = own_lessons_name_new ();
  } else if (g_set_object (&own, find_own (self, index))) {
    contents = io_read_file (own, DOCUMENT_MAX_BYTES, NULL, &error);
  }
  if (error != NULL)
    tri_notice (widget, error->message);
  if (contents == NULL)
    return;
  tri_use_lesson (self->window, contents, own,
                  g_str_equal (action, "lessons.present")  ? TRI_LESSON_PRESENT
                  : g_str_equal (action, "lessons.export") ? TRI_LESSON_EXPORT
                  : index < self->built_in->len            ? TRI_LESSON_EDIT_COPY
                                                           : TRI_LESSON_EDIT);
  gtk_window_close (GTK_WINDOW (self));
}

static void
set_removed (TriLessonsDialog *self, gboolean removed)
{
  g_autoptr (GError) error = NULL;
  GtkWidget *within = GTK_WIDGET (self->built_in_list);

  if (self->removed == NULL)
    return;
  if (!own_lessons_set_removed (self->removed, removed, &error))
    tri_notice (within, error->message);
  else if (removed)
    tri_notice_offer_undo (within, _ ("The lesson was removed."));
  else
    tri_notice_withdraw_undo (within);
  if (!removed || error != NULL)
    g_clear_object (&self->removed);
  list_own (self);
}

static void
remove_own (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonsDialog *self = TRI_LESSONS_DIALOG (widget);

  g_set_object (&self->removed, find_own (self, g_variant_get_uint32 (parameter)));
  set_removed (self, TRUE);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_removed (TRI_LESSONS_DIALOG (widget), FALSE);
}

static void
begin_own (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriWindow *window = TRI_LESSONS_DIALOG (widget)->window;
  g_autoptr (Lesson) lesson = lesson_new (_ ("My lesson"));
  g_autoptr (GFile) own = own_lessons_name_new ();

  gtk_window_close (GTK_WINDOW (widget));
  tri_lesson_editor_present (window, lesson, own, 0);
}

static void
open_cube_course (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriWindow *window = TRI_LESSONS_DIALOG (widget)->window;
  TriPage *page = tri_window_find_page (window, "cube");

  gtk_window_close (GTK_WINDOW (widget));
  tri_window_show_page (window, page);
  g_action_group_activate_action (tri_page_get_actions (page), "course", NULL);
}

static void
show_guide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_show_lesson_guide (GTK_WINDOW (widget));
}

static void
tri_lessons_dialog_dispose (GObject *object)
{
  TriLessonsDialog *self = TRI_LESSONS_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_LESSONS_DIALOG);
  g_clear_pointer (&self->built_in, g_ptr_array_unref);
  g_clear_pointer (&self->own, g_ptr_array_unref);
  g_clear_object (&self->removed);

  G_OBJECT_CLASS (tri_lessons_dialog_parent_class)->dispose (object);
}

static void
tri_lessons_dialog_class_init (TriLessonsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_lessons_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/lessons/list.ui");
  gtk_widget_class_bind_template_child (widget_class, TriLessonsDialog, built_in_list);
  gtk_widget_class_bind_template_child (widget_class, TriLessonsDialog, own_list);
  gtk_widget_class_install_action (widget_class, "lessons.present", "u", use);
  gtk_widget_class_install_action (widget_class, "lessons.edit", "u", use);
  gtk_widget_class_install_action (widget_class, "lessons.export", "u", use);
  gtk_widget_class_install_action (widget_class, "lessons.remove", "u", remove_own);
  gtk_widget_class_install_action (widget_class, "lessons.new", NULL, begin_own);
  gtk_widget_class_install_action (widget_class, "lessons.cube-course", NULL, open_cube_course);
  gtk_widget_class_install_action (widget_class, "lessons.guide", NULL, show_guide);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "lessons.guide", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_lessons_dialog_init (TriLessonsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->built_in = built_in_lessons_list ();
  for (guint i = 0; i < self->built_in->len; i++) {
    const BuiltInLesson *lesson = self->built_in->pdata[i];

    add_row (self, i, lesson->title, lesson->summary);
  }
  list_own (self);
}

void
tri_lessons_dialog_present (TriWindow *window)
{
  TriLessonsDialog *self = g_object_new (TRI_TYPE_LESSONS_DIALOG, NULL);

  self->window = window;
  gtk_window_set_focus (GTK_WINDOW (self),
                        GTK_WIDGET (gtk_list_box_get_row_at_index (self->built_in_list, 0)));
  tri_present_dialog (GTK_WINDOW (self), GTK_WIDGET (window));
}
