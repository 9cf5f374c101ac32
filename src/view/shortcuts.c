#include "view/shortcuts.h"

#include "view/key-position.h"

/* A longer run is listed by its ends. */
#define MOST_LISTED_KEYS 6

typedef struct {
  GtkWidget *owner; /* weak */
  TriKeyCondition is_open, applies;
  guint keyval;
  GdkModifierType modifiers;
  GtkShortcutAction *action;
  GVariant *target;
} Key;

static void
key_free (gpointer data)
{
  Key *key = data;

  g_clear_weak_pointer (&key->owner);
  g_object_unref (key->action);
  g_clear_pointer (&key->target, g_variant_unref);
  g_free (key);
}

static gboolean
activate (GtkWidget *listener, GVariant *arguments, gpointer data)
{
  const Key *key = data;

  return key->owner != NULL && gtk_widget_get_mapped (key->owner) &&
         (key->is_open == NULL || key->is_open (key->owner)) &&
         (key->applies == NULL || key->applies (key->owner)) &&
         gtk_shortcut_action_activate (key->action, 0, key->owner, key->target);
}

/* GTK's triggers miss Shift with a letter of another script, digits that need Shift, and the
 * keypad. Those are tried again as the plain key in that place. */
static gboolean
on_key_missed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
               GPtrArray *keys)
{
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  guint plain = tri_key_get_plain (gtk_event_controller_get_current_event (controller));

  for (guint i = 0; i < keys->len; i++) {
    Key *key = keys->pdata[i];

    if (key->keyval == plain && key->modifiers == held && activate (NULL, NULL, key))
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void
add_row (GPtrArray *keys, const TriShortcut *row, GtkWidget *owner, TriKeyCondition is_open)
{
  g_auto (GStrv) names = g_strsplit (row->keys, " ", -1);
  g_auto (GStrv) targets = g_strsplit (row->targets != NULL ? row->targets : "", " ", -1);
  guint n_targets = g_strv_length (targets);

  for (guint i = 0; names[i] != NULL; i++) {
    Key *key = g_new (Key, 1);

    *key = (Key){ .is_open = is_open,
                  .applies = row->applies,
                  .action = gtk_named_action_new (row->action) };
    g_set_weak_pointer (&key->owner, owner);
    if (n_targets > 0)
      key->target = g_variant_parse (NULL, targets[MIN (i, n_targets - 1)], NULL, NULL, NULL);
    if (!gtk_accelerator_parse (names[i], &key->keyval, &key->modifiers))
      g_critical ("“%s” is not an accelerator", names[i]);
    g_ptr_array_add (keys, key);
  }
}

void
tri_shortcuts_install (const TriShortcut *table, TriKeyScope scope, GtkWidget *listener,
                       GtkWidget *owner, TriKeyCondition is_open)
{
  GtkPropagationPhase phase =
    scope == TRI_KEYS_ALWAYS || scope == TRI_KEYS_PRESENTING ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (key_free);

  for (const TriShortcut *row = table; row->keys != NULL; row++)
    if (row->scope == scope)
      add_row (keys, row, owner, is_open);
  if (keys->len == 0)
    return;

  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkEventController *missed = gtk_event_controller_key_new ();

  for (guint i = 0; i < keys->len; i++) {
    Key *key = keys->pdata[i];

    /* As a trigger, Shift with a digit would take the plain digits of a French layout. */
    if (key->modifiers != GDK_SHIFT_MASK || key->keyval < GDK_KEY_0 || key->keyval > GDK_KEY_9)
      gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new (gtk_keyval_trigger_new (key->keyval, key->modifiers),
                          gtk_callback_action_new (activate, key, NULL)));
  }
  g_signal_connect (missed, "key-pressed", G_CALLBACK (on_key_missed), keys);
  g_object_set_data_full (G_OBJECT (missed), "keys", g_ptr_array_ref (keys),
                          (GDestroyNotify) g_ptr_array_unref);

  /* The controller that is added last runs first. */
  gtk_event_controller_set_propagation_phase (missed, phase);
  gtk_event_controller_set_propagation_phase (shortcuts, phase);
  gtk_widget_add_controller (listener, missed);
  gtk_widget_add_controller (listener, shortcuts);
}

char *
tri_shortcut_describe (const TriShortcut *row)
{
  g_auto (GStrv) names = g_strsplit (row->keys, " ", -1);
  guint n = g_strv_length (names);
  GString *text = g_string_new (names[0]);

  for (guint i = n > MOST_LISTED_KEYS ? n - 1 : 1; i < n; i++) {
    const char *modifiers_end = strrchr (names[i], '>');

    g_string_append (text, n > MOST_LISTED_KEYS ? "..." : "+");
    g_string_append (text, modifiers_end != NULL ? modifiers_end + 1 : names[i]);
  }
  return g_string_free (text, FALSE);
}
