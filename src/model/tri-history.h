/* Undo and redo over snapshots that it does not look into. */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define TRI_TYPE_HISTORY (tri_history_get_type ())
G_DECLARE_FINAL_TYPE (TriHistory, tri_history, TRI, HISTORY, GObject)

TriHistory *tri_history_new (void);

/* Notes the state before an edit, and forgets what could be redone. */
void tri_history_record (TriHistory *self, GBytes *before);
/* Each trades the present state for its neighbour, which the caller frees; NULL if there is none.
 */
GBytes *tri_history_undo (TriHistory *self, GBytes *present);
GBytes *tri_history_redo (TriHistory *self, GBytes *present);
void tri_history_clear (TriHistory *self);

G_END_DECLS
