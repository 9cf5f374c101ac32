#pragma once

#include "view/tri-page.h"

/* Asks for a name, and saves the page as a .triptych document. */
void tri_save_page (TriPage *page);
