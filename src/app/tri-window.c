#include "app/tri-window.h"

#include <glib/gi18n-lib.h>

#include "app/lessons/lessons.h"
#include "app/opener.h"
#include "app/page-actions.h"
#include "app/puzzles.h"
#include "app/window-keys.h"
#include "view/notice.h"
#include "view/resting-pointer.h"
#include "view/style-class.h"
#include "view/tri-adaptive-bin.h"
#include "view/tri-lesson-player.h"

struct _TriWindow {
  AdwApplicationWindow parent_instance;

  GtkNotebook *notebook; /* of an AdwBin for each page */
  GtkWidget *player;     /* visible in the notebook's place while a lesson is given */
  TriAdaptiveBin *adaptive;
  GMenuModel *main_menu, *narrow_menu, *shared_new_menu;
  GtkMenuButton *menu_button, *new_button, *options_button;

  GBindingGroup *history_bindings;
  gboolean presenting;
  gboolean resumes_lesson; /* presenting does, from leaving one until the page is used */
  gboolean focus_was_in_popover;
  gconstpointer tabbed_to; /* the focused widget, if the keys moved the focus there */
};

G_DEFINE_FINAL_TYPE (TriWindow, tri_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_PAGE = 1,
  PROP_PRESENTING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint page_made_signal;

static void
add_tab (TriWindow *self, const char *title)
{
  GtkWidget *label = gtk_label_new (title);

  gtk_notebook_append_page (self->notebook, adw_bin_new (), label);
  /* Otherwise every tab is called "Tab". */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (label)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static AdwBin *
get_holder (TriWindow *self, guint index)
{
  return ADW_BIN (gtk_notebook_get_nth_page (self->notebook, (int) index));
}

static void
stop_resuming (TriWindow *self)
{
  if (self->resumes_lesson)
    tri_notice_withdraw_undo (GTK_WIDGET (self));
  self->resumes_lesson = FALSE;
}

static void
make_page (TriWindow *self, guint index)
{
  TriPage *page = g_object_new (tri_puzzles[index].get_type (), "title",
                                _ (tri_puzzles[index].title), "visible", FALSE, NULL);
  TriPuzzleModel *model = tri_page_get_model (page);

  g_signal_connect_object (model, "edited", G_CALLBACK (stop_resuming), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tri_puzzle_model_get_playback (model), "notify::position",
                           G_CALLBACK (stop_resuming), self, G_CONNECT_SWAPPED);
  g_object_bind_property (self, "presenting", page, "presenting", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->adaptive, "narrow", page, "narrow", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->adaptive, "stacked", page, "stacked", G_BINDING_SYNC_CREATE);
  adw_bin_set_child (get_holder (self, index), GTK_WIDGET (page));
  g_signal_emit (self, page_made_signal, 0, page);
}

/* Focus given before the window is mapped would be moved on after its first frame. */
static void
focus_board (TriWindow *self)
{
  if (gtk_widget_get_mapped (self->player))
    gtk_widget_grab_focus (self->player);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tri_page_focus_board (tri_window_get_page (self));
}

static gboolean
take_focus_from_button (gpointer button)
{
  TriWindow *self = TRI_WINDOW (gtk_widget_get_root (button));

  if (self != NULL && gtk_widget_get_focus_child (button) != NULL &&
      gtk_window_get_focus (GTK_WINDOW (self)) != self->tabbed_to &&
      !gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (button))))
    focus_board (self);
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 leaves the focus in a submenu that has closed, where no key works. Later versions put it
 * on the button once this signal is over. */
static void
take_focus_from_menu (GtkPopover *popover, GtkWidget *button)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (popover)) != NULL)
    gtk_widget_grab_focus (button);
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_button, g_object_ref (button), g_object_unref);
}

/* GTK draws no lines between sections that lie within a section. */
static void
append_sections (GMenu *menu, GMenuModel *sections)
{
  for (int i = 0; i < g_menu_model_get_n_items (sections); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (sections, i);

    g_menu_append_item (menu, item);
  }
}

/* A menu's widgets are many, so it is built when it is opened, for the page that is then shown. */
static void
build_menu (GtkMenuButton *button, gpointer data)
{
  TriWindow *self = data;
  TriPage *page = tri_window_get_page (self);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (button == self->menu_button) {
    if (tri_page_get_narrow (page))
      append_sections (menu, self->narrow_menu);
    append_sections (menu, self->main_menu);
  } else if (button == self->options_button) {
    append_sections (menu, tri_page_get_options_menu (page));
  } else {
    append_sections (menu, tri_page_get_new_menu (page));
    append_sections (menu, self->shared_new_menu);
  }
  /* The main menu's items for other pages hide, since their actions are missing. */
  for (guint i = 0; i < tri_n_puzzles; i++)
    gtk_widget_insert_action_group (GTK_WIDGET (button), tri_puzzles[i].id, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (button),
                                  tri_puzzle_model_get_id (tri_page_get_model (page)),
                                  tri_page_get_actions (page));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));

  GtkPopover *popover = gtk_menu_button_get_popover (button);
  g_signal_connect_after (popover, "closed", G_CALLBACK (take_focus_from_menu), button);
  /* With no compositor, the room beside the arrow is drawn black. */
  gtk_popover_set_has_arrow (
    popover, gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (self))));
}

/* The focus shows once a key moves it. Shown at once, it would have the board painted twice. */
static void
on_mapped (TriWindow *self)
{
  gtk_window_set_focus_visible (GTK_WINDOW (self), FALSE);
  focus_board (self);
}

static gboolean
has_focus_in_popover (TriWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self);
}

static void
on_focus_moved (TriWindow *self)
{
  if (!has_focus_in_popover (self))
    self->tabbed_to = gtk_window_get_focus (GTK_WINDOW (self));
}

/* A menu gives the keys back to the board, unless the person had tabbed to its button. */
static void
on_focus_changed (TriWindow *self)
{
  const GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus == NULL)
    return;

  gboolean was_in_popover = self->focus_was_in_popover;
  self->focus_was_in_popover = has_focus_in_popover (self);
  if (self->focus_was_in_popover || focus == self->tabbed_to)
    return;
  self->tabbed_to = NULL;
  if (was_in_popover)
    focus_board (self);
}

static void
on_page_changed (TriWindow *self)
{
  if (self->history_bindings == NULL)
    return;

  stop_resuming (self);

  TriPage *page = tri_window_get_page (self);
  /* GTK would go on styling and measuring the other pages, and offer them to screen readers. */
  for (guint i = 0; i < tri_n_puzzles; i++) {
    GtkWidget *each = adw_bin_get_child (get_holder (self, i));

    if (each != NULL)
      gtk_widget_set_visible (each, each == GTK_WIDGET (page));
  }
  g_binding_group_set_source (self->history_bindings,
                              tri_puzzle_model_get_history (tri_page_get_model (page)));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
  focus_board (self);
}

static void
show_player (TriWindow *self, gboolean shown)
{
  gtk_widget_set_visible (self->player, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->notebook), !shown);
}

static void
leave_lesson (TriWindow *self)
{
  guint place = tri_lesson_player_get_place (TRI_LESSON_PLAYER (self->player));
  g_autofree char *sentence =
    g_strdup_printf (_ ("F5, or choosing the lesson again, goes on from slide %u."), place);

  show_player (self, FALSE);
  self->resumes_lesson = place > 0;
  if (self->resumes_lesson)
    tri_notice_offer (GTK_WIDGET (self), sentence, _ ("Resume"), "window.present");
}

static void
set_presenting (TriWindow *self, gboolean presenting)
{
  if (self->presenting == presenting)
    return;

  self->presenting = presenting;
  if (presenting && self->resumes_lesson) {
    stop_resuming (self);
    show_player (self, TRUE);
  } else if (!presenting && gtk_widget_get_visible (self->player)) {
    leave_lesson (self);
  }
  tri_set_style_class (self->adaptive, "presenting", presenting);
  if (presenting)
    gtk_window_fullscreen (GTK_WINDOW (self));
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PRESENTING]);
  focus_board (self);
}

static void
on_fullscreen_changed (TriWindow *self)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (self)))
    set_presenting (self, FALSE);
}

static gboolean
shows_page (GtkWidget *self)
{
  return !gtk_widget_get_visible (TRI_WINDOW (self)->player);
}

static gboolean
presents_page (GtkWidget *self)
{
  return TRI_WINDOW (self)->presenting && shows_page (self);
}

static void
open_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TriWindow *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  GtkMenuButton *button = g_str_equal (name, "new-menu")       ? self->new_button
                          : g_str_equal (name, "options-menu") ? self->options_button
                                                               : self->menu_button;

  if (!self->presenting)
    gtk_menu_button_popup (button);
}

static void
go_to_page (GSimpleAction *action, GVariant *id, gpointer self)
{
  TriPage *page = tri_window_find_page (self, g_variant_get_string (id, NULL));

  if (page != NULL)
    tri_window_show_page (self, page);
}

static void
tri_window_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriWindow *self = TRI_WINDOW (object);

  switch (prop_id) {
  case PROP_PAGE:
    g_value_set_object (value, tri_window_get_page (self));
    break;
  case PROP_PRESENTING:
    g_value_set_boolean (value, self->presenting);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_window_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_PRESENTING)
    set_presenting (TRI_WINDOW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_window_dispose (GObject *object)
{
  TriWindow *self = TRI_WINDOW (object);

  g_clear_object (&self->history_bindings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_WINDOW);

  G_OBJECT_CLASS (tri_window_parent_class)->dispose (object);
}

static void
tri_window_class_init (TriWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tri_window_get_property;
  object_class->set_property = tri_window_set_property;
  object_class->dispose = tri_window_dispose;

  properties[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, TRI_TYPE_PAGE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PRESENTING] =
    g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  page_made_signal = g_signal_new ("page-made", TRI_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, TRI_TYPE_PAGE);

  g_type_ensure (TRI_TYPE_ADAPTIVE_BIN);
  g_type_ensure (TRI_TYPE_LESSON_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TriWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, player);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, narrow_menu);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, options_button);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, shared_new_menu);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, adaptive);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fullscreen_changed);
  gtk_widget_class_install_property_action (widget_class, "window.present", "presenting");
}

static void
tri_window_init (TriWindow *self)
{
  static const GActionEntry entries[] = {
    { "page", go_to_page, "s" },
    { "new-menu", open_menu },
    { "options-menu", open_menu },
    { "main-menu", open_menu },
  };
  GActionMap *actions = G_ACTION_MAP (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  tri_watch_resting_pointer (GTK_WINDOW (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->new_button, build_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->options_button, build_menu, self, NULL);
  for (gsize i = 0; i < tri_n_puzzles; i++)
    add_tab (self, _ (tri_puzzles[i].title));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  tri_add_page_actions (self);
  tri_add_lesson_actions (self);
  tri_install_window_keys (GTK_WINDOW (self), self->player, shows_page, presents_page);
  tri_accept_drops (self);

  self->history_bindings = g_binding_group_new ();
  g_binding_group_bind (self->history_bindings, "can-undo",
                        g_action_map_lookup_action (actions, "undo"), "enabled",
                        G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->history_bindings, "can-redo",
                        g_action_map_lookup_action (actions, "redo"), "enabled",
                        G_BINDING_SYNC_CREATE);
}

TriWindow *
tri_window_new (GtkApplication *application)
{
  return g_object_new (TRI_TYPE_WINDOW, "application", application, NULL);
}

TriPage *
tri_window_get_page (TriWindow *self)
{
  g_return_val_if_fail (TRI_IS_WINDOW (self), NULL);

  int current = self->notebook != NULL ? gtk_notebook_get_current_page (self->notebook) : -1;
  return current >= 0 ? tri_window_get_nth_page (self, (guint) current) : NULL;
}

TriPage *
tri_window_get_nth_page (TriWindow *self, guint index)
{
  g_return_val_if_fail (TRI_IS_WINDOW (self), NULL);

  if (index >= tri_n_puzzles)
    return NULL;
  if (adw_bin_get_child (get_holder (self, index)) == NULL)
    make_page (self, index);
  return TRI_PAGE (adw_bin_get_child (get_holder (self, index)));
}

TriPage *
tri_window_find_page (TriWindow *self, const char *id)
{
  g_return_val_if_fail (TRI_IS_WINDOW (self), NULL);

  for (guint i = 0; i < tri_n_puzzles; i++) {
    if (g_strcmp0 (id, tri_puzzles[i].id) == 0)
      return tri_window_get_nth_page (self, i);
  }
  return NULL;
}

void
tri_window_show_page (TriWindow *self, TriPage *page)
{
  g_return_if_fail (TRI_IS_WINDOW (self));

  if (!shows_page (GTK_WIDGET (self)))
    set_presenting (self, FALSE);

  int index = gtk_notebook_page_num (self->notebook, gtk_widget_get_parent (GTK_WIDGET (page)));
  if (index == gtk_notebook_get_current_page (self->notebook))
    on_page_changed (self);
  else
    gtk_notebook_set_current_page (self->notebook, index);
}

void
tri_window_give_lesson (TriWindow *self, const Lesson *lesson)
{
  g_return_if_fail (TRI_IS_WINDOW (self));

  tri_lesson_player_start (TRI_LESSON_PLAYER (self->player), lesson);
  show_player (self, TRUE);
  set_presenting (self, TRUE);
  focus_board (self);
}
