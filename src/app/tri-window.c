#include "app/tri-window.h"

#include "app/opener.h"
#include "app/page-actions.h"
#include "view/cube/tri-cube-page.h"
#include "view/sudoku/tri-sudoku-page.h"
#include "view/tromino/tri-tromino-page.h"

/* From this height on, presenting uses its larger type. */
#define TALL_SCREEN 1000

struct _TriWindow {
  AdwApplicationWindow parent_instance;

  GtkNotebook *notebook;

  GBindingGroup *history_bindings;
  gboolean presenting;
  gboolean focus_was_in_popover;
};

G_DEFINE_FINAL_TYPE (TriWindow, tri_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_PAGE = 1,
  PROP_PRESENTING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
add_page (TriWindow *self, GType type)
{
  TriPage *page = g_object_new (type, NULL);
  GtkWidget *label = gtk_label_new (tri_page_get_title (page));

  gtk_notebook_append_page (self->notebook, GTK_WIDGET (page), label);
  /* Otherwise every tab is called "Tab". */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (label)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, tri_page_get_title (page), -1);
  g_object_bind_property (self, "presenting", page, "presenting", G_BINDING_DEFAULT);
}

/* Focus given before the window is mapped would be moved on after its first frame. */
static void
focus_board (TriWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tri_page_focus_board (tri_window_get_page (self));
}

static gboolean
has_focus_in_popover (TriWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self);
}

/* A menu that was used with the mouse gives the keys back to the board, not to its button. */
static void
on_focus_changed (TriWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    return;

  gboolean left_popover = self->focus_was_in_popover && !has_focus_in_popover (self);
  self->focus_was_in_popover = has_focus_in_popover (self);
  if (left_popover && !gtk_window_get_focus_visible (GTK_WINDOW (self)))
    focus_board (self);
}

static void
on_page_changed (TriWindow *self)
{
  TriPage *page = tri_window_get_page (self);

  if (page == NULL || self->history_bindings == NULL)
    return;
  g_binding_group_set_source (self->history_bindings,
                              tri_puzzle_model_get_history (tri_page_get_model (page)));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
  focus_board (self);
}

static gboolean
is_on_tall_screen (TriWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  GdkMonitor *monitor =
    surface != NULL
      ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
      : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return screen.height >= TALL_SCREEN;
}

static void
set_presenting (TriWindow *self, gboolean presenting)
{
  if (self->presenting == presenting)
    return;

  self->presenting = presenting;
  if (presenting && is_on_tall_screen (self))
    gtk_widget_add_css_class (GTK_WIDGET (self), "tall");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "tall");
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
on_key_pressed (TriWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  TriPage *page = tri_window_get_page (self);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (self->presenting && keyval == GDK_KEY_Escape) {
    set_presenting (self, FALSE);
    return GDK_EVENT_STOP;
  }

  if (self->presenting || has_focus_in_popover (self) || GTK_IS_EDITABLE (focus) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 ||
      TRI_PAGE_GET_CLASS (page)->enter_key == NULL)
    return GDK_EVENT_PROPAGATE;
  return TRI_PAGE_GET_CLASS (page)->enter_key (page, keyval, keycode, state);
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

  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TriWindow, notebook);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_fullscreen_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_property_action (widget_class, "window.present", "presenting");
}

static void
tri_window_init (TriWindow *self)
{
  static const GActionEntry entries[] = { { "page", go_to_page, "s" } };
  GActionMap *actions = G_ACTION_MAP (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  tri_add_page_actions (self);
  tri_accept_drops (self);

  self->history_bindings = g_binding_group_new ();
  g_binding_group_bind (self->history_bindings, "can-undo",
                        g_action_map_lookup_action (actions, "undo"), "enabled",
                        G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->history_bindings, "can-redo",
                        g_action_map_lookup_action (actions, "redo"), "enabled",
                        G_BINDING_SYNC_CREATE);

  add_page (self, TRI_TYPE_TROMINO_PAGE);
  add_page (self, TRI_TYPE_SUDOKU_PAGE);
  add_page (self, TRI_TYPE_CUBE_PAGE);
  on_page_changed (self);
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

  return TRI_PAGE (gtk_notebook_get_nth_page (self->notebook, (int) index));
}

TriPage *
tri_window_find_page (TriWindow *self, const char *id)
{
  g_return_val_if_fail (TRI_IS_WINDOW (self), NULL);

  for (guint i = 0; tri_window_get_nth_page (self, i) != NULL; i++) {
    TriPage *page = tri_window_get_nth_page (self, i);

    if (g_strcmp0 (id, tri_puzzle_model_get_id (tri_page_get_model (page))) == 0)
      return page;
  }
  return NULL;
}

void
tri_window_show_page (TriWindow *self, TriPage *page)
{
  g_return_if_fail (TRI_IS_WINDOW (self));

  gtk_notebook_set_current_page (self->notebook,
                                 gtk_notebook_page_num (self->notebook, GTK_WIDGET (page)));
  focus_board (self);
}
