/* Offers to open what is intact of a document that was refused. The file is left as it is. */
#pragma once

#include "app/tri-window.h"

/* Shows the refusal with the offer. FALSE, and nothing is shown, if there is nothing to offer. */
gboolean tri_offer_salvage (TriWindow *window, GBytes *contents, const char *refusal);
