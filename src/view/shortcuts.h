/* Tables of keys. One table both works the keys and lists them. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  TRI_KEYS_ALWAYS,     /* before the focused widget sees them */
  TRI_KEYS_PRESENTING, /* the same, but only while presenting */
  TRI_KEYS_GENERAL,    /* unless the focused widget uses them, as a text field does */
  TRI_KEYS_ENTRY,      /* the same, but not while presenting or in a menu: they change the puzzle */
  TRI_KEYS_BOARD,      /* as entry keys, and only while the board has the focus */
} TriKeyScope;

typedef gboolean (*TriKeyCondition) (GtkWidget *owner);

/* A table ends with a row that has no keys. */
typedef struct {
  TriKeyScope scope;
  const char *title; /* marked with N_(); NULL for keys that need no line in the list */
  const char *keys;  /* accelerators, separated by spaces, with the same modifiers if listed */
  const char *action;
  const char *targets;     /* one for each key or one for all, as GVariant text, or NULL */
  TriKeyCondition applies; /* optional */
} TriShortcut;

/* Has `listener` work the table's keys of one scope, by activating actions on `owner` while that is
 * mapped and `is_open`, if given, holds. The table may be freed afterwards. */
void tri_shortcuts_install (const TriShortcut *table, TriKeyScope scope, GtkWidget *listener,
                            GtkWidget *owner, TriKeyCondition is_open);
/* A row's keys, as GtkShortcutLabel reads them. The caller frees the result. */
char *tri_shortcut_describe (const TriShortcut *row);
