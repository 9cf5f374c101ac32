#include "app/tri-window.h"

#include <glib/gi18n-lib.h>

#include "app/opener.h"
#include "app/page-actions.h"
#include "view/cube/tri-cube-page.h"
#include "view/sudoku/tri-sudoku-page.h"
#include "view/tromino/tri-tromino-page.h"

/* From this height on, presenting uses its larger type. */
#define TALL_SCREEN 1000

static const struct {
  const char *id;
  const char *title;
  GType (*get_type) (void);
} puzzles[] = {
  { "tromino", N_ ("Tromino"), tri_tromino_page_get_type },
  { "sudoku", N_ ("Sudoku"), tri_sudoku_page_get_type },
  { "cube", N_ ("Cube"), tri_cube_page_get_type },
};

struct _TriWindow {
  AdwApplicationWindow parent_instance;

  GtkNotebook *notebook; /* of an AdwBin for each page */
  GMenuModel *main_menu;
  GtkMenuButton *menu_button;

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
make_page (TriWindow *self, guint index)
{
  TriPage *page = g_object_new (puzzles[index].get_type (), "title", _ (puzzles[index].title),
                                "visible", FALSE, NULL);

  adw_bin_set_child (get_holder (self, index), GTK_WIDGET (page));
  g_object_bind_property (self, "presenting", page, "presenting", G_BINDING_SYNC_CREATE);
  g_signal_emit (self, page_made_signal, 0, page);
}

/* A menu's widgets are many, and would slow the start. */
static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

/* Focus given before the window is mapped would be moved on after its first frame. */
static void
focus_board (TriWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    tri_page_focus_board (tri_window_get_page (self));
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
  if (self->history_bindings == NULL)
    return;

  TriPage *page = tri_window_get_page (self);
  /* GTK would go on styling and measuring the other pages, and offer them to screen readers. */
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    GtkWidget *each = adw_bin_get_child (get_holder (self, i));

    if (each != NULL)
      gtk_widget_set_visible (each, each == GTK_WIDGET (page));
  }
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

  page_made_signal = g_signal_new ("page-made", TRI_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, TRI_TYPE_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TriWindow, notebook);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TriWindow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped);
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
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->main_menu, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    add_tab (self, _ (puzzles[i].title));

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

  if (index >= G_N_ELEMENTS (puzzles))
    return NULL;
  if (adw_bin_get_child (get_holder (self, index)) == NULL)
    make_page (self, index);
  return TRI_PAGE (adw_bin_get_child (get_holder (self, index)));
}

TriPage *
tri_window_find_page (TriWindow *self, const char *id)
{
  g_return_val_if_fail (TRI_IS_WINDOW (self), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    if (g_strcmp0 (id, puzzles[i].id) == 0)
      return tri_window_get_nth_page (self, i);
  }
  return NULL;
}

void
tri_window_show_page (TriWindow *self, TriPage *page)
{
  g_return_if_fail (TRI_IS_WINDOW (self));

  int index = gtk_notebook_page_num (self->notebook, gtk_widget_get_parent (GTK_WIDGET (page)));
  if (index == gtk_notebook_get_current_page (self->notebook))
    on_page_changed (self);
  else
    gtk_notebook_set_current_page (self->notebook, index);
}
