#include "view/tri-page.h"

#include <glib/gi18n-lib.h>

#include "io/recent.h"
#include "view/notice.h"
#include "view/style-class.h"
#include "view/tri-figure-view.h"
#include "view/tri-guide-card.h"
#include "view/tri-playback-bar.h"
#include "view/tri-progress-strip.h"
#include "view/tri-split-layout.h"
#include "view/ways-in.h"

typedef struct {
  AdwBin *board_slot, *modes_slot, *ways_slot, *details_slot, *playback_slot;
  GtkWidget *panel, *leave_button;
  TriSplitLayout *split;
  TriGuideCard *card;
  TriProgressStrip *model_progress, *export_progress;

  char *title;
  TriPuzzleModel *model;
  GActionGroup *actions;
  GMenuModel *ways, *new_menu, *options_menu;
  TriWorker *export_worker;
  gboolean presenting, narrow, stacked;
} TriPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TriPage, tri_page, ADW_TYPE_BIN)

typedef enum {
  PROP_TITLE = 1,
  PROP_MODEL,
  PROP_BOARD,
  PROP_MODES,
  PROP_BADGE,
  PROP_DETAILS,
  PROP_WAYS,
  PROP_NEW_MENU,
  PROP_OPTIONS_MENU,
  PROP_PRESENTING,
  PROP_NARROW,
  PROP_STACKED,
  N_PROPS,
} TriPageProperty;

static TriPagePrivate *
private_of (TriPage *self)
{
  return tri_page_get_instance_private (self);
}

/* The ways in and the playback bar are made when first needed, which keeps the start quick. */
static void
refresh (TriPage *self)
{
  TriPagePrivate *priv = private_of (self);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  const TriNarration *told = tri_puzzle_model_get_narration (priv->model);

  if (told->is_empty && adw_bin_get_child (priv->ways_slot) == NULL)
    adw_bin_set_child (priv->ways_slot, tri_ways_in_new (priv->ways));
  if (told->shows_steps && adw_bin_get_child (priv->playback_slot) == NULL) {
    GtkWidget *bar = tri_playback_bar_new (tri_puzzle_model_get_playback (priv->model));

    adw_bin_set_child (priv->playback_slot, bar);
  }
  if (told->shows_steps)
    tri_playback_bar_set_narrow (TRI_PLAYBACK_BAR (adw_bin_get_child (priv->playback_slot)),
                                 priv->narrow);
  tri_set_style_class (self, "opening", told->is_empty);
  tri_set_style_class (self, "stepping", told->shows_steps);
  gtk_widget_set_visible (GTK_WIDGET (priv->playback_slot), told->shows_steps);
  gtk_widget_set_visible (GTK_WIDGET (priv->ways_slot), told->is_empty);
  gtk_widget_set_visible (priv->leave_button, priv->presenting);
  gtk_widget_set_visible (priv->panel, !priv->presenting || !told->is_board_alone);
  gtk_widget_set_visible (GTK_WIDGET (priv->modes_slot), !told->is_empty && !priv->presenting);
  /* The clicker and the playback bar take the place of the buttons. */
  if (priv->presenting && told->shows_steps) {
    tri_guide_card_show (priv->card, &(TriNarration){ told->heading, told->sentence, told->aside });
  } else if (told->is_empty && recent_has_entries (tri_puzzle_model_get_id (priv->model))) {
    TriNarration with_recent = *told;

    with_recent.links[1] = (TriOffer){ _ ("Reopen Recent Work…"), "win.recent" };
    tri_guide_card_show (priv->card, &with_recent);
  } else {
    tri_guide_card_show (priv->card, told);
  }
  TRI_PAGE_GET_CLASS (self)->refresh (self);
}

static void
on_edited (TriPage *self, const char *discarded)
{
  if (discarded != NULL)
    tri_notice_offer_undo (GTK_WIDGET (self), discarded);
  else
    tri_notice_withdraw_undo (GTK_WIDGET (self));
}

static void
set_model (TriPage *self, TriPuzzleModel *model)
{
  TriPagePrivate *priv = private_of (self);

  g_return_if_fail (priv->model == NULL && TRI_IS_PUZZLE_MODEL (model));

  priv->model = g_object_ref (model);
  tri_progress_strip_set_worker (priv->model_progress, tri_puzzle_model_get_worker (model));
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notice", G_CALLBACK (tri_notice), self, G_CONNECT_SWAPPED);
}

/* The slot takes no room while its widget is hidden. */
static void
fill_slot (AdwBin *slot, GtkWidget *child)
{
  adw_bin_set_child (slot, child);
  g_object_bind_property (child, "visible", slot, "visible", G_BINDING_SYNC_CREATE);
}

static void
set_form (TriPage *self, gboolean *flag, gboolean value)
{
  TriPagePrivate *priv = private_of (self);

  if (*flag == value)
    return;
  *flag = value;
  if (flag == &priv->stacked) {
    tri_split_layout_set_stacked (priv->split, value);
    tri_guide_card_set_compact (priv->card, value);
  }
  refresh (self);
}

static gboolean
takes_entry (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  return !private_of (TRI_PAGE (page))->presenting &&
         (focus == NULL || gtk_widget_get_native (focus) == gtk_widget_get_native (page));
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

/* A page stays in its window, whose keys it then shares. */
static void
tri_page_root (GtkWidget *widget)
{
  const TriShortcut *table = TRI_PAGE_GET_CLASS (widget)->shortcuts;

  GTK_WIDGET_CLASS (tri_page_parent_class)->root (widget);

  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  tri_shortcuts_install (table, TRI_KEYS_GENERAL, window, widget, NULL);
  tri_shortcuts_install (table, TRI_KEYS_ENTRY, window, widget, takes_entry);
  tri_shortcuts_install (table, TRI_KEYS_BOARD,
                         GTK_WIDGET (private_of (TRI_PAGE (widget))->board_slot), widget,
                         takes_entry);
  refresh (TRI_PAGE (widget));
}

static void
tri_page_unmap (GtkWidget *widget)
{
  tri_playback_set_playing (tri_puzzle_model_get_playback (private_of (TRI_PAGE (widget))->model),
                            FALSE);
  tri_notice_withdraw_undo (widget);

  GTK_WIDGET_CLASS (tri_page_parent_class)->unmap (widget);
}

static void
tri_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TriPage *self = TRI_PAGE (object);
  TriPagePrivate *priv = private_of (self);

  switch ((TriPageProperty) prop_id) {
  case PROP_TITLE:
    priv->title = g_value_dup_string (value);
    break;
  case PROP_MODEL:
    set_model (self, g_value_get_object (value));
    break;
  case PROP_BOARD:
    adw_bin_set_child (priv->board_slot, g_value_get_object (value));
    break;
  case PROP_MODES:
    adw_bin_set_child (priv->modes_slot, g_value_get_object (value));
    break;
  case PROP_BADGE:
    fill_slot (tri_guide_card_get_badge_slot (priv->card), g_value_get_object (value));
    break;
  case PROP_DETAILS:
    fill_slot (priv->details_slot, g_value_get_object (value));
    break;
  case PROP_WAYS:
    g_set_object (&priv->ways, g_value_get_object (value));
    break;
  case PROP_NEW_MENU:
    g_set_object (&priv->new_menu, g_value_get_object (value));
    break;
  case PROP_OPTIONS_MENU:
    g_set_object (&priv->options_menu, g_value_get_object (value));
    break;
  case PROP_PRESENTING:
    set_form (self, &priv->presenting, g_value_get_boolean (value));
    break;
  case PROP_NARROW:
    set_form (self, &priv->narrow, g_value_get_boolean (value));
    break;
  case PROP_STACKED:
    set_form (self, &priv->stacked, g_value_get_boolean (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_page_dispose (GObject *object)
{
  TriPagePrivate *priv = private_of (TRI_PAGE (object));

  if (priv->export_worker != NULL)
    g_object_run_dispose (G_OBJECT (priv->export_worker));
  g_clear_object (&priv->export_worker);
  g_clear_object (&priv->actions);

  /* AdwBin drops the template's widgets: GTK 4.8 can dispose only of a final class's template. */
  G_OBJECT_CLASS (tri_page_parent_class)->dispose (object);
}

/* The model outlives the widgets, which may look at it while they are taken down. */
static void
tri_page_finalize (GObject *object)
{
  TriPagePrivate *priv = private_of (TRI_PAGE (object));

  g_clear_object (&priv->model);
  g_clear_object (&priv->ways);
  g_clear_object (&priv->new_menu);
  g_clear_object (&priv->options_menu);
  g_free (priv->title);

  G_OBJECT_CLASS (tri_page_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags | G_PARAM_CONSTRUCT_ONLY),
    [PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, TRI_TYPE_PUZZLE_MODEL, flags),
    [PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_MODES] = g_param_spec_object ("modes", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_BADGE] = g_param_spec_object ("badge", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_DETAILS] = g_param_spec_object ("details", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_WAYS] = g_param_spec_object ("ways", NULL, NULL, G_TYPE_MENU_MODEL, flags),
    [PROP_NEW_MENU] = g_param_spec_object ("new-menu", NULL, NULL, G_TYPE_MENU_MODEL, flags),
    [PROP_OPTIONS_MENU] =
      g_param_spec_object ("options-menu", NULL, NULL, G_TYPE_MENU_MODEL, flags),
    [PROP_PRESENTING] = g_param_spec_boolean ("presenting", NULL, NULL, FALSE, flags),
    [PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags),
    [PROP_STACKED] = g_param_spec_boolean ("stacked", NULL, NULL, FALSE, flags),
  };

  for (guint prop_id = PROP_TITLE; prop_id < N_PROPS; prop_id++)
    g_object_class_install_property (object_class, prop_id, properties[prop_id]);
}

static void
tri_page_class_init (TriPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tri_page_set_property;
  object_class->dispose = tri_page_dispose;
  object_class->finalize = tri_page_finalize;
  widget_class->root = tri_page_root;
  widget_class->unmap = tri_page_unmap;
  install_properties (object_class);

  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  g_type_ensure (TRI_TYPE_GUIDE_CARD);
  g_type_ensure (TRI_TYPE_PROGRESS_STRIP);
  g_type_ensure (TRI_TYPE_SPLIT_LAYOUT);

  gtk_widget_class_set_css_name (widget_class, "puzzlepage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, board_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, modes_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, ways_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, details_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, playback_slot);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, split);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, leave_button);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, card);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, model_progress);
  gtk_widget_class_bind_template_child_private (widget_class, TriPage, export_progress);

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
  priv->export_worker = tri_worker_new_queue ();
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

void
tri_page_set_actions (TriPage *self, GActionGroup *actions)
{
  g_return_if_fail (TRI_IS_PAGE (self) && private_of (self)->actions == NULL);

  private_of (self)->actions = g_object_ref (actions);
  gtk_widget_insert_action_group (GTK_WIDGET (self),
                                  tri_puzzle_model_get_id (private_of (self)->model), actions);
}

GActionGroup *
tri_page_get_actions (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->actions;
}

GMenuModel *
tri_page_get_new_menu (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->new_menu;
}

GMenuModel *
tri_page_get_options_menu (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), NULL);

  return private_of (self)->options_menu;
}

gboolean
tri_page_get_presenting (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), FALSE);

  return private_of (self)->presenting;
}

gboolean
tri_page_get_narrow (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), FALSE);

  return private_of (self)->narrow;
}

gboolean
tri_page_get_stacked (TriPage *self)
{
  g_return_val_if_fail (TRI_IS_PAGE (self), FALSE);

  return private_of (self)->stacked;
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
