/* Asks for a range of steps, and exports or prints them with a picture and a sentence each. */
#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_HANDOUT_DIALOG (tri_handout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriHandoutDialog, tri_handout_dialog, TRI, HANDOUT_DIALOG, AdwWindow)

/* If the page has no steps yet, it says so instead. */
void tri_handout_dialog_present (TriPage *page);

G_END_DECLS
