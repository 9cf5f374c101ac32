#pragma once

#include "view/tri-page.h"

/* Asks for a name, and saves the page as a .triptych document. */
void tri_save_page (TriPage *page);
/* The same for any document. Takes the contents. */
void tri_save_document (GtkWidget *owner, const char *suggested_name, GBytes *contents);
