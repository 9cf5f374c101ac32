/* Takes whatever is opened, dropped or pasted to the page that it belongs to. */
#pragma once

#include "app/tri-window.h"

/* `files` holds GFile. */
void tri_open_files (TriWindow *window, GListModel *files);
void tri_open_chosen_files (TriWindow *window);
void tri_open_clipboard (TriWindow *window);
void tri_accept_drops (TriWindow *window);
