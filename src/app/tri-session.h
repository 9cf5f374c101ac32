/* Brings the window back as it was left, and keeps a document of all its pages up to date.
 * It also fills Recent, and gives the window the action "recent". */
#pragma once

#include "app/tri-window.h"

G_BEGIN_DECLS

#define TRI_TYPE_SESSION (tri_session_get_type ())
G_DECLARE_FINAL_TYPE (TriSession, tri_session, TRI, SESSION, GObject)

/* Restores a new window, which must outlive the session. */
TriSession *tri_session_new (TriWindow *window);
/* Writes what is not yet written, and returns when that is done. */
void tri_session_flush (TriSession *self);

G_END_DECLS
