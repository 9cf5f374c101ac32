/* The windows that only tell: the guide, the keys and About. */
#pragma once

#include "view/tri-page.h"

void tri_show_guide (GtkWindow *parent, TriPage *page);
void tri_show_lesson_guide (GtkWindow *parent);
void tri_show_keys (GtkWindow *parent, TriPage *page);
void tri_show_about (GtkWindow *parent);
