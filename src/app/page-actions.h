#pragma once

#include "app/tri-window.h"

/* Adds the "win." actions, which all act on the visible page. */
void tri_add_page_actions (TriWindow *window);
