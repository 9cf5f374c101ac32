#include "view/tri-page.h"

#include <glib/gi18n-lib.h>

#include "view/notice.h"
#include "view/tri-figure-view.h"
#include "view/tri-playback-bar.h"
#include "view/tri-progress-strip.h"
#include "view/tri-sentence.h"
#include "view/tri-split-layout.h"

typedef struct {
  AdwBin *board_slot, *modes_slot, *controls_slot, *details_slot;
  GtkLabel *prompt;
  GtkButton *primary_button;
  GtkMenuButton *menu_button;
  TriSentence *sentence;
  TriPlaybackBar *playback_bar;
  TriProgressStrip *model_progress, *export_progress;

  char *title;
  TriPuzzleModel *model;
  GMenuModel *menu;
  TriWorker *export_worker;
  gboolean presenting;
} TriPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TriPage, tri_page, ADW_TYPE_BIN)

typedef enum {
  PROP_TITLE = 1,
  PROP_MODEL,
  PROP_MENU,
  PROP_PRESENTING,
  /* The rest stand for a property of a child. */
  PROP_BOARD,
  PROP_MODES,
  PROP_CONTROLS,
  PROP_DETAILS,
  PROP_PLAYBACK_EXTRAS,
  PROP_PROMPT,
  PROP_PRIMARY_LABEL,
  PROP_PRIMARY_ACTION,
  N_PROPS,
} TriPageProperty;

typedef struct {
  gpointer child;
  const char *property;
} Delegate;

static GParamSpec *properties[N_PROPS];

static TriPagePrivate *
private_of (TriPage *self)
{
  return tri_page_get_instance_private (self);
}

static Delegate
delegate_for (TriPage *self, TriPageProperty property)
{
  TriPagePrivate *priv = private_of (self);
  const Delegate delegates[N_PROPS] = {
    [PROP_BOARD] = { priv->board_slot, "child" },
    [PROP_MODES] = { priv->modes_slot, "child" },
    [PROP_CONTROLS] = { priv->controls_slot, "child" },
    [PROP_DETAILS] = { priv->details_slot, "child" },
    [PROP_PLAYBACK_EXTRAS] = { tri_playback_bar_get_extras_slot (priv->playback_bar), "child" },
    [PROP_PROMPT] = { priv->prompt, "label" },
    [PROP_PRIMARY_LABEL] = { priv->primary_button, "label" },
    [PROP_PRIMARY_ACTION] = { priv->primary_button, "action-name" },
  };

  return delegates[property];
}

static gboolean
has_text (GObject *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static gboolean
shows_panel (GObject *self, gboolean presenting, gboolean has_details)
{
  return !presenting || has_details;
}

static void
show_narration (TriPage *self)
{
  TriPagePrivate *priv = private_of (self);
  const TriNarration *told = tri_puzzle_model_get_narration (priv->model);
  TriOffer next = told->next.label != NULL ? told->next : (TriOffer){ _ ("Solve"), "page.solve" };

  gtk_label_set_text (priv->prompt, told->aside != NULL ? told->aside : told->heading);
  g_object_set (priv->sentence, "text", told->sentence, NULL);
  gtk_button_set_label (priv->primary_button, next.label);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (priv->primary_button), NULL);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (priv->primary_button), next.action);
}

static void
set_model (TriPage *self, TriPuzzleModel *model)
{
  TriPagePrivate *priv = private_of (self);

  g_return_if_fail (priv->model == NULL && TRI_IS_PUZZLE_MODEL (model));

  priv->model = g_object_ref (model);
  tri_playback_bar_set_playback (priv->playback_bar, tri_puzzle_model_get_playback (model));
  tri_progress_strip_set_worker (priv->model_progress, tri_puzzle_model_get_worker (model));
  g_signal_connect_object (model, "changed", G_CALLBACK (show_narration), self, G_CONNECT_SWAPPED);
  show_narration (self);
  g_signal_connect_object (model, "notice", G_CALLBACK (tri_notice), self, G_CONNECT_SWAPPED);
}

/* A menu's widgets are many, and would slow the start. */
static void
build_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != private_of (self)->menu)
    gtk_menu_button_set_menu_model (button, private_of (self)->menu);
}

static GtkWidget *
find_board (GtkWidget *widget)
{
  if (!gtk_widget_should_layout (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (TRI_IS_BOARD (widget))
    return widget;

  GtkWidget *board = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && board == NULL;
       child = gtk_widget_get_next_sibling (child))
    board = find_board (child);
  return board;
}

static void
solve (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_puzzle_model_solve (tri_page_get_model (TRI_PAGE (widget)));
}

static void
next_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_playback_forward (tri_puzzle_model_get_playback (tri_page_get_model (TRI_PAGE (widget))));
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_puzzle_model_clear (tri_page_get_model (TRI_PAGE (widget)));
  tri_page_focus_board (TRI_PAGE (widget));
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
    tri_puzzle_model_write_text (tri_page_get_model (TRI_PAGE (widget)), &error);

  if (text != NULL)
    tri_page_copy_text (TRI_PAGE (widget), text);
  else
    tri_notice (widget, error->message);
}

static void
tri_page_unmap (GtkWidget *widget)
{
  TriPuzzleModel *model = private_of (TRI_PAGE (widget))->model;

  if (model != NULL)
    tri_playback_set_playing (tri_puzzle_model_get_playback (model), FALSE);

  GTK_WIDGET_CLASS (tri_page_parent_class)->unmap (widget);
}

static void
tri_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriPage *self = TRI_PAGE (object);

  if (prop_id == PROP_TITLE)
    g_value_set_string (value, private_of (self)->title);
  else if (prop_id == PROP_MODEL)
    g_value_set_object (value, private_of (self)->model);
  else if (prop_id == PROP_MENU)
    g_value_set_object (value, private_of (self)->menu);
  else if (prop_id == PROP_PRESENTING)
    g_value_set_boolean (value, private_of (self)->presenting);
  else if (prop_id < N_PROPS)
    g_object_get_property (delegate_for (self, prop_id).child,
                           delegate_for (self, prop_id).property, value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TriPage *self = TRI_PAGE (object);

  if (prop_id == PROP_TITLE) {
    g_free (private_of (self)->title);
    private_of (self)->title = g_value_dup_string (value);
    gtk_accessible_update_property_value (
      GTK_ACCESSIBLE (self), 1, &(GtkAccessibleProperty){ GTK_ACCESSIBLE_PROPERTY_LABEL }, value);
  } else if (prop_id == PROP_MODEL) {
    set_model (self, g_value_get_object (value));
  } else if (prop_id == PROP_MENU) {
    g_set_object (&private_of (self)->menu, g_value_get_object (value));
  } else if (prop_id == PROP_PRESENTING) {
    tri_page_set_presenting (self, g_value_get_boolean (value));
  } else if (prop_id < N_PROPS) {
    Delegate delegate = delegate_for (self, prop_id);

    g_object_set_property (delegate.child, delegate.property, value);
    /* A slot takes no room while its widget is hidden. */
    if (G_VALUE_HOLDS_OBJECT (value) && GTK_IS_WIDGET (g_value_get_object (value)))
      g_object_bind_property (g_value_get_object (value), "visible", delegate.child, "visible",
                              G_BINDING_SYNC_CREATE);
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_page_dispose (GObject *object)
{
  TriPagePrivate *priv = private_of (TRI_PAGE (object));

  if (priv->export_worker != NULL)
    tri_worker_cancel (priv->export_worker);
  g_clear_object (&priv->export_worker);

  /* AdwBin drops the template's widgets: GTK 4.8 can dispose only of a final class's template. */
  G_OBJECT_CLASS (tri_page_parent_class)->dispose (object);
}

/* The model outlives the widgets, which may look at it while they are taken down. */
static void
tri_page_finalize (GObject *object)
{
  TriPagePrivate *priv = private_of (TRI_PAGE (object));

  g_clear_object (&priv->model);
  g_clear_object (&priv->menu);
  g_free (priv->title);

  G_OBJECT_CLASS (tri_page_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, TRI_TYPE_PUZZLE_MODEL, flags);
  properties[PROP_PRESENTING] =
    g_param_spec_boolean ("presenting", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_MODES] = g_param_spec_object ("modes", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_CONTROLS] = g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_DETAILS] = g_param_spec_object ("details", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PLAYBACK_EXTRAS] =
    g_param_spec_object ("playback-extras", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, "", flags);
  properties[PROP_PRIMARY_LABEL] = g_param_spec_string ("primary-label", NULL, NULL, NULL, flags);
  properties[PROP_PRIMARY_ACTION] = g_param_spec_string ("primary-action", NULL, NULL, NULL, flags);
  properties[PROP_MENU] = g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_page_class_init (TriPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tri_page_get_property;
  object_class->set_property = tri_page_set_property;
  object_class->dispose = tri_page_dispose;
  object_class->finalize = tri_page_finalize;
  widget_class->unmap = tri_page_unmap;
  install_properties (object_class);

  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  g_type_ensure (TRI_TYPE_PLAYBACK_BAR);
  g_type_ensure (TRI_TYPE_PROGRESS_STRIP);
  g_type_ensure (TRI_TYPE_SENTENCE);
  g_type_ensure (TRI_TYPE_SPLIT_LAYOUT);

  gtk_widget_class_set_css_name (widget_class, "puzzlepage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, board_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, modes_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, controls_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, details_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, prompt);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, primary_button);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, sentence);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, playback_bar);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, model_progress);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, export_progress);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, shows_panel);

  gtk_widget_class_install_action (widget_class, "page.solve", NULL, solve);
  gtk_widget_class_install_action (widget_class, "page.next-step", NULL, next_step);
  gtk_widget_class_install_action (widget_class, "page.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "page.copy", NULL, copy);
}

static void
tri_page_init (TriPage *self)
{
  TriPagePrivate *priv = private_of (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (priv->menu_button, build_menu, self, NULL);
  priv->export_worker = tri_worker_new ();
  tri_progress_strip_set_worker (priv->export_progress, priv->export_worker);
}

const char *
tri_page_get_title (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->title;
}

TriPuzzleModel *
tri_page_get_model (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->model;
}

TriWorker *
tri_page_get_export_worker (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->export_worker;
}

gboolean
tri_page_get_presenting (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), FALSE);

  return private_of (self)->presenting;
}

void
tri_page_set_presenting (TriPage *self, gboolean presenting)
{
  g_return_if_fail (TRI_IS_PAGE (self));

  if (private_of (self)->presenting == !!presenting)
    return;

  private_of (self)->presenting = !!presenting;
  if (presenting)
    gtk_widget_add_css_class (GTK_WIDGET (self), "presenting");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "presenting");
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PRESENTING]);
}

void
tri_page_focus_board (TriPage *self)
{
  g_return_if_fail (TRI_IS_PAGE (self));

  GtkWidget *board = find_board (GTK_WIDGET (private_of (self)->board_slot));
  if (board != NULL)
    gtk_widget_grab_focus (board);
}

void
tri_page_copy_text (TriPage *self, const char *text)
{
  g_return_if_fail (TRI_IS_PAGE (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  tri_notice (GTK_WIDGET (self), _ ("Copied."));
}
