#include "app/lessons/tri-lesson-editor.h"

#include <glib/gi18n-lib.h>

#include "app/help.h"
#include "app/lessons/lessons.h"
#include "app/lessons/tri-slide-form.h"
#include "app/saver.h"
#include "io/own-lessons.h"
#include "view/dialog.h"
#include "view/notice.h"
#include "view/tri-figure-view.h"

#define SAVE_DELAY_MS 700
#define SLIDE_ASPECT (16.0 / 9)

struct _TriLessonEditor {
  AdwWindow parent_instance;

  GtkEditable *title_entry;
  GtkSingleSelection *selection;
  GtkListView *strip;
  TriFigureView *preview;
  TriSlideForm *form;
  GtkStack *stack;

  TriWindow *window;
  Lesson *lesson;
  GFile *file;
  TriHistory *history; /* of lessons, each wrapped as bytes */
  const char *typing;  /* the key whose changes make one step of undo; interned */
  TriWorker *worker;
  guint click; /* of the chosen slide, in the preview */
  guint save_source;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (TriLessonEditor, tri_lesson_editor, ADW_TYPE_WINDOW)

static guint
get_chosen (TriLessonEditor *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

static void
save_now (TriLessonEditor *self)
{
  if (self->save_source == 0)
    return;

  g_autoptr (GBytes) contents = lesson_to_bytes (self->lesson);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->save_source, g_source_remove);
  if (self->file == NULL)
    self->file = own_lessons_name_new ();
  if (own_lessons_write (self->file, contents, &error))
    return;

  g_autofree char *sentence =
    g_strdup_printf (_ ("Your work is not being kept for next time. %s"), error->message);
  tri_notice (gtk_widget_get_mapped (GTK_WIDGET (self)) ? GTK_WIDGET (self)
                                                        : GTK_WIDGET (self->window),
              sentence);
}

static void
save_soon (TriLessonEditor *self)
{
  if (self->save_source == 0)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, (GSourceOnceFunc) save_now, self);
}

static void
show_slide (TriLessonEditor *self, TriFigureView *view, guint index, guint click)
{
  const Slide *slide = lesson_get_slide (self->lesson, index);
  SlideScene *scene = slide_make_scene (slide, click);

  if (view == self->preview && slide->n_clicks > 1)
    /* Translators: which of a slide's presses of the clicker is shown. */
    scene->footer = g_strdup_printf (_ ("Click %1$u of %2$u"), click + 1, slide->n_clicks);
  tri_figure_view_set_figure (view, slide_figure_new (scene, SLIDE_ASPECT, slide->title));
  /* The figure borrows from it. */
  g_object_set_data_full (G_OBJECT (view), "slide", slide_ref (slide),
                          (GDestroyNotify) slide_unref);
}

static gboolean
number_thumbnail (GBinding *binding, const GValue *position, GValue *label, gpointer unused)
{
  g_value_take_string (label, g_strdup_printf ("%u", g_value_get_uint (position) + 1));
  return TRUE;
}

static void
on_thumbnail_setup (TriLessonEditor *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2), *number = gtk_label_new (NULL);

  gtk_box_append (GTK_BOX (box), tri_figure_view_new (NULL));
  gtk_box_append (GTK_BOX (box), number);
  g_object_bind_property_full (item, "position", number, "label", G_BINDING_SYNC_CREATE,
                               number_thumbnail, NULL, NULL, NULL);
  gtk_list_item_set_child (item, box);
}

static void
on_thumbnail_bind (TriLessonEditor *self, GtkListItem *item)
{
  show_slide (self, TRI_FIGURE_VIEW (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
              gtk_list_item_get_position (item), 0);
}

static void
preview_click (TriLessonEditor *self, guint click)
{
  self->click = MIN (click, lesson_get_slide (self->lesson, get_chosen (self))->n_clicks - 1);
  show_slide (self, self->preview, get_chosen (self), self->click);
}

static void
on_preview_clicked (TriLessonEditor *self)
{
  preview_click (self,
                 (self->click + 1) % lesson_get_slide (self->lesson, get_chosen (self))->n_clicks);
}

static void
on_chosen (TriLessonEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint chosen = get_chosen (self);

  if (self->is_refreshing || self->lesson == NULL)
    return;

  guint count = self->lesson->slides->len;
  g_autofree char *removed = lesson_get_removed (self->lesson);

  self->typing = NULL;
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "slides" : "empty");
  gtk_widget_action_set_enabled (widget, "editor.present", count > 0);
  gtk_widget_action_set_enabled (widget, "editor.export", count > 0);
  gtk_widget_action_set_enabled (widget, "editor.add", count < LESSON_MAX_SLIDES);
  gtk_widget_action_set_enabled (widget, "editor.restore",
                                 removed != NULL && count < LESSON_MAX_SLIDES);
  gtk_widget_action_set_enabled (widget, "editor.remove", chosen < count);
  gtk_widget_action_set_enabled (widget, "editor.earlier", chosen < count && chosen > 0);
  gtk_widget_action_set_enabled (widget, "editor.later", chosen < count && chosen + 1 < count);
  if (chosen >= count)
    return;
  preview_click (self, 0);
  tri_slide_form_fill (self->form, lesson_get_slide (self->lesson, chosen));
  gtk_widget_activate_action (GTK_WIDGET (self->strip), "list.scroll-to-item", "u", chosen);
}

/* Replaces only the thumbnails that differ, so that the strip holds still, and chooses the first of
 * them. The items hold nothing: a thumbnail finds its slide by its position. */
static void
update_strip (TriLessonEditor *self, const GPtrArray *before)
{
  GListStore *store = G_LIST_STORE (gtk_single_selection_get_model (self->selection));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const GPtrArray *now = self->lesson->slides;
  guint first = 0, old_end = before->len, new_end = now->len;

  while (first < MIN (old_end, new_end) && before->pdata[first] == now->pdata[first])
    first++;
  for (; first < MIN (old_end, new_end) && before->pdata[old_end - 1] == now->pdata[new_end - 1];
       new_end--)
    old_end--;
  if (first == old_end && first == new_end)
    return;
  while (items->len < new_end - first)
    g_ptr_array_add (items, g_object_new (G_TYPE_OBJECT, NULL));
  self->is_refreshing = TRUE;
  g_list_store_splice (store, first, old_end - first, items->pdata, items->len);
  gtk_single_selection_set_selected (self->selection, MIN (first, now->len - 1));
  self->is_refreshing = FALSE;
}

static void
refresh (TriLessonEditor *self, guint chosen)
{
  self->is_refreshing = TRUE;
  gtk_single_selection_set_selected (self->selection, MIN (chosen, self->lesson->slides->len - 1));
  gtk_editable_set_text (self->title_entry, self->lesson->title);
  self->is_refreshing = FALSE;
  on_chosen (self);
}

static GBytes *
wrap_lesson (const Lesson *lesson)
{
  return g_bytes_new_with_free_func (lesson, sizeof *lesson, (GDestroyNotify) lesson_unref,
                                     lesson_ref (lesson));
}

/* Takes the lesson. */
static void
become (TriLessonEditor *self, Lesson *lesson)
{
  g_autoptr (Lesson) before = self->lesson;

  self->lesson = lesson;
  update_strip (self, before->slides);
  tri_notice_withdraw_undo (GTK_WIDGET (self->stack));
  save_soon (self);
}

/* The same, as a step of undo. `typing` names what is being typed, or is NULL. */
static void
edit (TriLessonEditor *self, Lesson *lesson, const char *typing)
{
  g_autoptr (GBytes) before = wrap_lesson (self->lesson);

  if (typing == NULL || g_intern_string (typing) != self->typing)
    tri_history_record (self->history, before);
  self->typing = g_intern_string (typing);
  become (self, lesson);
}

static void
travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);
  g_autoptr (GBytes) present = wrap_lesson (self->lesson);
  g_autoptr (GBytes) other =
    (g_str_equal (action, "win.undo") ? tri_history_undo : tri_history_redo) (self->history,
                                                                              present);

  if (other == NULL)
    return;
  become (self, lesson_ref (g_bytes_get_data (other, NULL)));
  refresh (self, get_chosen (self));
}

static void
offer_travel (TriLessonEditor *self)
{
  gboolean can_undo = FALSE, can_redo = FALSE;

  g_object_get (self->history, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo", can_undo);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo", can_redo);
}

static void
on_title_changed (TriLessonEditor *self)
{
  if (!self->is_refreshing)
    edit (self, lesson_with_title (self->lesson, gtk_editable_get_text (self->title_entry)),
          LESSON_PAGE);
}

static void
on_slide_edited (TriLessonEditor *self, const char *key, const char *value)
{
  guint chosen = get_chosen (self);
  g_autoptr (Slide) slide = slide_with_key (lesson_get_slide (self->lesson, chosen), key, value);

  edit (self, lesson_splice (self->lesson, chosen, 1, slide), key);
  /* The picture follows what is being written. */
  preview_click (self, g_str_equal (key, "caption")
                         ? tri_slide_form_get_caption_line (self->form) + (slide->question != NULL)
                       : g_str_equal (key, "question") ? 0
                                                       : self->click);
}

static void
receive_slide (gpointer receiver, gpointer result, gboolean last)
{
  TriLessonEditor *self = receiver;
  g_autoptr (Slide) slide = result;
  guint place = self->lesson->slides->len > 0 ? get_chosen (self) + 1 : 0;

  edit (self, lesson_splice (self->lesson, place, 0, slide), NULL);
  refresh (self, place);
  tri_notice_offer_undo (GTK_WIDGET (self),
                         _ ("The new slide shows the puzzle behind this window."));
}

static void
add_slide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const TriJobKind kind = { tri_job_make_slide, receive_slide,
                                   (GDestroyNotify) g_key_file_unref,
                                   (GDestroyNotify) slide_unref };
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);

  tri_worker_start (self->worker, &kind, tri_capture_slide (self->window), self, NULL);
}

static void
remove_slide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);
  guint chosen = get_chosen (self);
  const char *title = lesson_get_slide (self->lesson, chosen)->title;
  g_autofree char *sentence =
    /* Translators: a slide's number and its title. */
    title != NULL ? g_strdup_printf (_ ("Slide %1$u, “%2$s”, was removed."), chosen + 1, title)
                  : g_strdup_printf (_ ("Slide %u was removed."), chosen + 1);

  edit (self, lesson_remove (self->lesson, chosen), NULL);
  refresh (self, chosen);
  tri_notice_offer_undo (widget, sentence);
}

static gpointer
read_slide (TriJob *job, gpointer group)
{
  return slide_read (group, tri_job_get_watch (job));
}

static void
receive_restored (gpointer receiver, gpointer result, gboolean last)
{
  TriLessonEditor *self = receiver;
  g_autoptr (Slide) slide = result;
  g_autofree char *removed = lesson_get_removed (self->lesson);

  /* Another slide may have come or gone while this one was read. */
  if (g_strcmp0 (removed, slide->group) != 0)
    return;
  edit (self, lesson_restore (self->lesson, slide), NULL);
  refresh (self, get_chosen (self));
}

static void
restore_slide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const TriJobKind kind = { read_slide, receive_restored, g_free,
                                   (GDestroyNotify) slide_unref };
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);

  tri_worker_start (self->worker, &kind, lesson_get_removed (self->lesson), self, NULL);
}

static void
move_slide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);
  guint from = get_chosen (self), to = g_str_equal (action, "editor.later") ? from + 1 : from - 1;
  g_autoptr (Lesson) without = lesson_splice (self->lesson, from, 1, NULL);

  edit (self, lesson_splice (without, to, 0, lesson_get_slide (self->lesson, from)), NULL);
  refresh (self, to);
}

static void
save_as_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (widget);
  g_autofree char *name = tri_lesson_suggest_name (self->lesson, DOCUMENT_SUFFIX);
  g_autoptr (Lesson) lesson = lesson_forget_removed (self->lesson);

  tri_save_document (widget, name, lesson_to_bytes (lesson));
}

static void
export_pdf (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_export_lesson (TRI_LESSON_EDITOR (widget)->window, TRI_LESSON_EDITOR (widget)->lesson);
}

static void
give (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TriWindow *window = TRI_LESSON_EDITOR (widget)->window;
  g_autoptr (Lesson) lesson = lesson_ref (TRI_LESSON_EDITOR (widget)->lesson);

  gtk_window_close (GTK_WINDOW (widget));
  tri_window_give_lesson (window, lesson);
}

static void
show_guide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_show_lesson_guide (GTK_WINDOW (widget));
}

static void
tri_lesson_editor_dispose (GObject *object)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (object);

  save_now (self);
  self->is_refreshing = TRUE;
  tri_worker_cancel (self->worker);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_LESSON_EDITOR);

  G_OBJECT_CLASS (tri_lesson_editor_parent_class)->dispose (object);
}

static void
tri_lesson_editor_finalize (GObject *object)
{
  TriLessonEditor *self = TRI_LESSON_EDITOR (object);

  g_clear_pointer (&self->lesson, lesson_unref);
  g_clear_object (&self->file);
  g_object_unref (self->history);
  g_object_unref (self->worker);

  G_OBJECT_CLASS (tri_lesson_editor_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys;
  } actions[] = {
    { "editor.present", give, "F5" },
    { "editor.export", export_pdf, "<Control>e" },
    { "editor.save", save_as_file, "<Control>s" },
    { "editor.add", add_slide, "<Control><Shift>l" },
    { "editor.remove", remove_slide, "Delete" },
    { "editor.restore", restore_slide, "<Control><Shift>t" },
    { "editor.earlier", move_slide, "<Alt>Left" },
    { "editor.later", move_slide, "<Alt>Right" },
    { "editor.guide", show_guide, "F1" },
    { "win.undo", travel, "<Control>z" },
    { "win.redo", travel, "<Control><Shift>z" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    GdkModifierType modifiers = 0;
    guint key = 0;

    gtk_accelerator_parse (actions[i].keys, &key, &modifiers);
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
    gtk_widget_class_add_binding_action (widget_class, key, modifiers, actions[i].name, NULL);
  }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_lesson_editor_class_init (TriLessonEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_lesson_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = tri_lesson_editor_finalize;

  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  g_type_ensure (TRI_TYPE_SLIDE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/lessons/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, title_entry);
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, selection);
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, strip);
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, form);
  gtk_widget_class_bind_template_child (widget_class, TriLessonEditor, stack);
  gtk_widget_class_bind_template_callback (widget_class, save_now);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_thumbnail_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_thumbnail_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_slide_edited);
  install_actions (widget_class);
}

static void
tri_lesson_editor_init (TriLessonEditor *self)
{
  self->history = tri_history_new ();
  g_signal_connect_swapped (self->history, "notify", G_CALLBACK (offer_travel), self);
  offer_travel (self);
  self->worker = tri_worker_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tri_lesson_editor_present (TriWindow *window, const Lesson *lesson, GFile *own, guint chosen)
{
  TriLessonEditor *self = g_object_new (TRI_TYPE_LESSON_EDITOR, NULL);
  g_autofree char *damage = NULL;
  guint whole = 0;

  while (whole < lesson->slides->len && (damage = lesson_describe_damage (lesson, whole)) == NULL)
    whole++;
  self->window = window;
  self->lesson = lesson_ref (lesson);
  /* Written anew, it is the latest: the one that Add as a Slide adds to. */
  if (g_set_object (&self->file, own))
    save_soon (self);
  g_signal_connect_object (window, "unmap", G_CALLBACK (save_now), self, G_CONNECT_SWAPPED);
  update_strip (self, &(GPtrArray){ 0 });
  refresh (self, damage != NULL ? whole : chosen);
  gtk_window_set_focus (GTK_WINDOW (self),
                        lesson->slides->len > 0 ? GTK_WIDGET (self->strip) : NULL);
  tri_present_dialog (GTK_WINDOW (self), GTK_WIDGET (window));
  if (damage != NULL)
    tri_notice (GTK_WIDGET (self), damage);
}
